public class KarelTheRobot extends Karel {
    void say(String message) { Native.printLine(message); }
}
