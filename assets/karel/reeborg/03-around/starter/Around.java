public class Around extends Karel {
    public void run() {
        put();
        // Now go round until you meet the token.
    }
}
