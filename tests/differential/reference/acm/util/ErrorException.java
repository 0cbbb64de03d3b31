package acm.util;

/** What the course's library throws, also when Karel crashes. */
public class ErrorException extends RuntimeException {
    public ErrorException(String message) { super(message); }
}
