/* Most of String's methods are written in C. */
public final class String implements Comparable<String>, CharSequence {
    static final Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;

    static String valueOf(boolean value) { return Native.text(value); }
    static String valueOf(char value) { return Native.text(value); }
    static String valueOf(int value) { return Native.text(value); }
    static String valueOf(long value) { return Native.text(value); }
    static String valueOf(float value) { return Native.text(value); }
    static String valueOf(double value) { return Native.text(value); }
    static String valueOf(char[] characters) { return Native.fromCharacters(characters, 0, characters.length); }
    static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    static String valueOf(char[] characters, int start, int count) { return Native.fromCharacters(characters, start, count); }
    static String format(Locale locale, String format, Object... values) { return format(format, values); }
    static String copyValueOf(char[] characters) { return valueOf(characters); }
    static String format(String format, Object... values) { return Native.format(format, plain(values)); }
    private static Object[] plain(Object[] values) {
        Object[] plain = new Object[values.length];
        for (int i = 0; i < plain.length; i++)
            plain[i] = values[i] == null || Native.isBox(values[i]) ? values[i] : values[i].toString();
        return plain;
    }
    static String join(CharSequence separator, CharSequence... parts) { return join(separator, Arrays.asList(parts)); }
    static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    String toUpperCase(Locale locale) { return toUpperCase(); }
    String toLowerCase(Locale locale) { return toLowerCase(); }
    String formatted(Object... values) { return format(this, values); }
    char[] toCharArray() {
        char[] characters = new char[length()];
        Native.toCharacters(this, characters, 0);
        return characters;
    }
    CharSequence subSequence(int start, int end) { return substring(start, end); }
    boolean contains(CharSequence part) { return contains(part.toString()); }
    boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    boolean startsWith(String prefix, int at) { return at >= 0 && at <= length() && substring(at).startsWith(prefix); }
    int codePointAt(int at) {
        char high = charAt(at);
        boolean pair = high >> 10 == 0x36 && at + 1 < length() && charAt(at + 1) >> 10 == 0x37;
        return pair ? (high - 0xD7C0 << 10) + charAt(at + 1) - 0xDC00 : high;
    }
    int indexOf(int codePoint) { return indexOf(Character.toString(codePoint)); }
    int indexOf(int codePoint, int from) { return indexOf(Character.toString(codePoint), from); }
    int lastIndexOf(int codePoint) { return lastIndexOf(Character.toString(codePoint)); }
    int lastIndexOf(int codePoint, int from) { return lastIndexOf(Character.toString(codePoint), from); }
    int lastIndexOf(String part, int from) {
        return from < 0 ? -1 : substring(0, (int) Math.min(length(), (long) from + part.length())).lastIndexOf(part);
    }
    String stripLeading() { return substring(isBlank() ? length() : indexOf(strip())); }
    String stripTrailing() { return substring(0, isBlank() ? 0 : indexOf(strip()) + strip().length()); }
    String intern() { return Interned.find(this); }
    boolean matches(String regex) { return new Regex(regex, this).matchesAll(); }
    String[] split(String regex) { return split(regex, 0); }
    String[] split(String regex, int limit) { return new Regex(regex, this).split(limit); }
    String replaceAll(String regex, String replacement) { return new Regex(regex, this).replace(replacement, true); }
    String replaceFirst(String regex, String replacement) { return new Regex(regex, this).replace(replacement, false); }
}

/* What `new String(...)` calls. */
class NewString {
    static String String() { return String(""); }
    static String String(String text) { return String(text.toCharArray()); }
    static String String(StringBuilder text) { return text.toString(); }
    static String String(char[] characters) { return Native.fromCharacters(characters, 0, characters.length); }
    static String String(char[] characters, int start, int count) { return Native.fromCharacters(characters, start, count); }
}

class Interned {
    static HashMap<String, String> known = new HashMap<>();

    static String find(String text) {
        String literal = Native.literal(text);
        return literal != null ? literal : known.computeIfAbsent(text, same -> same);
    }
}

public interface CharSequence {
    int length();
    char charAt(int at);
    CharSequence subSequence(int start, int end);
    default boolean isEmpty() { return length() == 0; }
    default IntStream chars() { return IntStream.range(0, length()).map(at -> charAt(at)); }
}

public class StringBuilder implements CharSequence, Comparable<StringBuilder> {
    private char[] characters = new char[16];
    private int size;

    StringBuilder() {}
    StringBuilder(int capacity) {}
    StringBuilder(CharSequence text) { append(text.toString()); }

    private void reserve(int wanted) {
        if (wanted > characters.length) characters = Native.resized(characters, Math.max(wanted, 2 * size));
    }
    private void checkIndex(int at) {
        if (at < 0 || at >= size) throw new StringIndexOutOfBoundsException("index " + at + ", length " + size);
    }
    StringBuilder append(char c) {
        if (size == characters.length) reserve(size + 1);
        characters[size++] = c;
        return this;
    }
    StringBuilder append(String text) {
        if (text == null) text = "null";
        int end = size + text.length();
        if (end > characters.length) reserve(end);
        Native.toCharacters(text, characters, size);
        size = end;
        return this;
    }
    StringBuilder append(boolean value) { return append(String.valueOf(value)); }
    StringBuilder append(int value) { return append(String.valueOf(value)); }
    StringBuilder append(long value) { return append(String.valueOf(value)); }
    StringBuilder append(float value) { return append(String.valueOf(value)); }
    StringBuilder append(double value) { return append(String.valueOf(value)); }
    StringBuilder append(char[] value) { return append(String.valueOf(value)); }
    StringBuilder append(Object value) { return append(String.valueOf(value)); }
    StringBuilder insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, char value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, int value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, long value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, float value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, double value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    StringBuilder insert(int at, String text) {
        if (at < 0 || at > size) throw new StringIndexOutOfBoundsException("offset " + at + ", length " + size);
        return replace(at, at, text == null ? "null" : text);
    }
    StringBuilder replace(int start, int end, String text) {
        end = Math.min(end, size);
        if (start < 0 || start > end)
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + size);
        int growth = text.length() - (end - start);
        reserve(size + growth);
        System.arraycopy(characters, end, characters, end + growth, size - end);
        Native.toCharacters(text, characters, start);
        size += growth;
        return this;
    }
    StringBuilder delete(int start, int end) { return replace(start, end, ""); }
    StringBuilder deleteCharAt(int at) { checkIndex(at); return delete(at, at + 1); }
    /* The two halves of a surrogate pair keep their order. */
    StringBuilder reverse() {
        for (int i = 0, k = size - 1; i < k; i++, k--) swap(i, k);
        for (int i = 0; i + 1 < size; i++)
            if (characters[i] >> 10 == 0x37 && characters[i + 1] >> 10 == 0x36) swap(i, ++i);
        return this;
    }
    private void swap(int i, int k) { char c = characters[i]; characters[i] = characters[k]; characters[k] = c; }
    int length() { return size; }
    void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        while (size < length) append((char) 0);
        size = length;
    }
    char charAt(int at) { checkIndex(at); return characters[at]; }
    void setCharAt(int at, char c) { checkIndex(at); characters[at] = c; }
    int indexOf(String part) { return toString().indexOf(part); }
    int indexOf(String part, int from) { return toString().indexOf(part, from); }
    int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    String substring(int start) { return toString().substring(start); }
    String substring(int start, int end) { return toString().substring(start, end); }
    CharSequence subSequence(int start, int end) { return substring(start, end); }
    int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
    String toString() { return Native.fromCharacters(characters, 0, size); }
}

public class StringBuffer extends StringBuilder {
    StringBuffer() {}
    StringBuffer(int capacity) {}
    StringBuffer(CharSequence text) { super(text); }
}
