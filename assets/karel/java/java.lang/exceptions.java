/* C reads the first two fields. A hint is what the student is told if nothing catches this. */
public class Throwable {
    private String message, hint;
    private Throwable cause;

    Throwable() {}
    Throwable(String message) { this.message = message; }
    Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; }
    Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }

    private Throwable hinted(String hint) { this.hint = hint; return this; }
    String getMessage() { return message; }
    String getLocalizedMessage() { return getMessage(); }
    Throwable getCause() { return cause; }
    Throwable initCause(Throwable cause) { this.cause = cause; return this; }
    Throwable fillInStackTrace() { return this; }
    void printStackTrace() { Native.printLine(toString()); }
    String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }
}

public class Exception extends Throwable {
    Exception() {}
    Exception(String message) { super(message); }
    Exception(String message, Throwable cause) { super(message, cause); }
    Exception(Throwable cause) { super(cause); }
}

public class Error extends Throwable {
    Error() {}
    Error(String message) { super(message); }
    Error(String message, Throwable cause) { super(message, cause); }
    Error(Throwable cause) { super(cause); }
}

public class RuntimeException extends Exception {
    RuntimeException() {}
    RuntimeException(String message) { super(message); }
    RuntimeException(String message, Throwable cause) { super(message, cause); }
    RuntimeException(Throwable cause) { super(cause); }
}

public class IllegalArgumentException extends RuntimeException {
    IllegalArgumentException() {}
    IllegalArgumentException(String message) { super(message); }
    IllegalArgumentException(String message, Throwable cause) { super(message, cause); }
    IllegalArgumentException(Throwable cause) { super(cause); }
}

public class IllegalStateException extends RuntimeException {
    IllegalStateException() {}
    IllegalStateException(String message) { super(message); }
    IllegalStateException(String message, Throwable cause) { super(message, cause); }
    IllegalStateException(Throwable cause) { super(cause); }
}

public class UnsupportedOperationException extends RuntimeException {
    UnsupportedOperationException() {}
    UnsupportedOperationException(String message) { super(message); }
    UnsupportedOperationException(String message, Throwable cause) { super(message, cause); }
    UnsupportedOperationException(Throwable cause) { super(cause); }
}

public class ArithmeticException extends RuntimeException {
    ArithmeticException() {}
    ArithmeticException(String message) { super(message); }
}

public class ArrayStoreException extends RuntimeException {
    ArrayStoreException() {}
    ArrayStoreException(String message) { super(message); }
}

public class ClassCastException extends RuntimeException {
    ClassCastException() {}
    ClassCastException(String message) { super(message); }
}

public class NegativeArraySizeException extends RuntimeException {
    NegativeArraySizeException() {}
    NegativeArraySizeException(String message) { super(message); }
}

public class NullPointerException extends RuntimeException {
    NullPointerException() {}
    NullPointerException(String message) { super(message); }
}

public class IndexOutOfBoundsException extends RuntimeException {
    IndexOutOfBoundsException() {}
    IndexOutOfBoundsException(String message) { super(message); }
}

public class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
    ArrayIndexOutOfBoundsException() {}
    ArrayIndexOutOfBoundsException(String message) { super(message); }
}

public class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    StringIndexOutOfBoundsException() {}
    StringIndexOutOfBoundsException(String message) { super(message); }
}

public class NumberFormatException extends IllegalArgumentException {
    NumberFormatException() {}
    NumberFormatException(String message) { super(message); }
}

public class InterruptedException extends Exception {
    InterruptedException() {}
    InterruptedException(String message) { super(message); }
}

public class CloneNotSupportedException extends Exception {
    CloneNotSupportedException() {}
    CloneNotSupportedException(String message) { super(message); }
}

public class StackOverflowError extends Error {
    StackOverflowError() {}
    StackOverflowError(String message) { super(message); }
}

public class OutOfMemoryError extends Error {
    OutOfMemoryError() {}
    OutOfMemoryError(String message) { super(message); }
}

public class AssertionError extends Error {
    AssertionError() {}
    AssertionError(Object detail) { super(String.valueOf(detail)); }
}
