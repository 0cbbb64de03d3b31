import stanford.karel.*;

public class Broken extends Karel {
    public void run() {
        mvoe();
    }
}
