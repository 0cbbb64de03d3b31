public class NoSuchElementException extends RuntimeException {
    NoSuchElementException() {}
    NoSuchElementException(String message) { super(message); }
}

public class ConcurrentModificationException extends RuntimeException {
    ConcurrentModificationException() {}
    ConcurrentModificationException(String message) { super(message); }
}

public class EmptyStackException extends RuntimeException {
    EmptyStackException() {}
    EmptyStackException(String message) { super(message); }
}
