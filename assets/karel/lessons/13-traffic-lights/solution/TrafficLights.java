import stanford.karel.*;

public class TrafficLights extends SuperKarel {
    public void run() {
        while (frontIsClear()) {
            paintLight();
            move();
        }
        paintLight();
    }

    private void paintLight() {
        if (beepersPresent()) {
            paintCorner(RED);
        } else {
            paintCorner(GREEN);
        }
    }
}
