/* Regular expressions for String's split, matches and replaceAll. It backtracks over the pattern's
 * own text: `match` tries the pattern from one place against the text from another, and `rest` says
 * what has to follow. */
class Regex {
    String pattern, text;
    int[] starts = new int[10], ends = new int[10];

    Regex(String pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        if (endOfChoice(0, false) < pattern.length()) throw refuse("it has a `)` with no `(`");
    }

    Throwable refuse(String why) {
        return new IllegalArgumentException("the regular expression \"" + pattern + "\" cannot be used: " + why);
    }

    int endOfAtom(int at) {
        char c = pattern.charAt(at);
        int end = at + 1;
        if (c == '\\') end++;
        if (c == '(') end = endOfChoice(pattern.startsWith("?:", end) ? end + 2 : end, false) + 1;
        if (c == '[') {
            if (pattern.startsWith("^", end)) end++;
            do {
                if (pattern.startsWith("[", end) || pattern.startsWith("&&", end)) throw refuse("nested classes are not supported");
                end += pattern.startsWith("\\", end) ? 2 : 1;
            } while (end < pattern.length() && pattern.charAt(end) != ']');
            end++;
        }
        if ("*+?{".indexOf(c) >= 0) throw refuse("it has a `" + c + "` with nothing to repeat, or a kind of group that is not supported");
        if (end > pattern.length()) throw refuse("its `" + c + "` is not finished");
        return end;
    }
    int endOfQuantifier(int at) {
        if (at == pattern.length() || "*+?{".indexOf(pattern.charAt(at)) < 0) return at;
        int end = pattern.charAt(at) == '{' ? pattern.indexOf('}', at) + 1 : at + 1;
        if (end == 0) throw refuse("its `{` is not finished");
        return pattern.startsWith("?", end) ? end + 1 : end;
    }
    /* The next `)`, or with `one` the next `|` too, that is not inside something else. */
    int endOfChoice(int at, boolean one) {
        while (at < pattern.length() && pattern.charAt(at) != ')' && !(one && pattern.charAt(at) == '|'))
            at = pattern.charAt(at) == '|' ? at + 1 : endOfQuantifier(endOfAtom(at));
        return at;
    }
    int groupNumber(int open) {
        int number = 0;
        for (int at = 0; at <= open; at = "\\[".indexOf(pattern.charAt(at)) >= 0 ? endOfAtom(at) : at + 1)
            if (pattern.charAt(at) == '(' && !pattern.startsWith("?", at + 1)) number++;
        return number;
    }

    static boolean isWord(char c) { return c == '_' || (c < 128 && Character.isLetterOrDigit(c)); }
    boolean isWordAt(int at) { return at >= 0 && at < text.length() && isWord(text.charAt(at)); }
    char escaped(char letter) {
        int known = "tnrf".indexOf(letter);
        if (known < 0 && Character.isLetterOrDigit(letter)) throw refuse("`\\" + letter + "` is not supported");
        return known < 0 ? letter : "\t\n\r\f".charAt(known);
    }
    boolean fitsEscape(char letter, char c) {
        return switch (letter) {
            case 'd' -> c >= '0' && c <= '9';
            case 's' -> c == ' ' || (c >= '\t' && c <= '\r');
            case 'w' -> isWord(c);
            case 'D', 'S', 'W' -> !fitsEscape(Character.toLowerCase(letter), c);
            default -> c == escaped(letter);
        };
    }
    boolean fitsClass(int at, int end, char c) {
        if (pattern.charAt(at) == '^') return !fitsList(at + 1, end, c);
        return fitsList(at, end, c);
    }
    boolean fitsList(int at, int end, char c) {
        while (at < end) {
            boolean escape = pattern.charAt(at) == '\\';
            char low = pattern.charAt(escape ? at + 1 : at);
            at += escape ? 2 : 1;
            if (at + 1 < end && pattern.charAt(at) == '-' && !(escape && Character.isLetter(low))) {
                at += pattern.charAt(at + 1) == '\\' ? 3 : 2;
                if (c >= low && c <= pattern.charAt(at - 1)) return true;
            } else if (escape ? fitsEscape(low, c) : c == low) {
                return true;
            }
        }
        return false;
    }

    boolean matchGroup(int open, int from, IntPredicate rest) {
        if (pattern.startsWith("?:", open + 1)) return matchChoice(open + 3, from, rest);
        int number = Math.min(groupNumber(open), 9);
        return matchChoice(open + 1, from, to -> {
            int start = starts[number], end = ends[number];
            starts[number] = from;
            ends[number] = to;
            if (rest.test(to)) return true;
            starts[number] = start;
            ends[number] = end;
            return false;
        });
    }
    boolean matchAtom(int at, int end, int from, IntPredicate rest) {
        char kind = pattern.charAt(at);
        if (kind == '(') return matchGroup(at, from, rest);
        if (kind == '^') return from == 0 && rest.test(from);
        if (kind == '$') return (from == text.length() || text.substring(from).equals("\n")) && rest.test(from);
        if (pattern.startsWith("\\b", at)) return isWordAt(from - 1) != isWordAt(from) && rest.test(from);
        if (from == text.length()) return false;
        char c = text.charAt(from);
        boolean fits = kind == '.' ? c != '\n' && c != '\r'
            : kind == '[' ? fitsClass(at + 1, end - 1, c)
            : kind == '\\' ? fitsEscape(pattern.charAt(at + 1), c) : c == kind;
        return fits && rest.test(from + 1);
    }
    boolean repeat(int at, int end, int least, int most, boolean lazy, int from, IntPredicate rest) {
        if (lazy && least <= 0 && rest.test(from)) return true;
        IntPredicate again = to -> to == from ? rest.test(to) : repeat(at, end, least - 1, most - 1, lazy, to, rest);
        if (most > 0 && matchAtom(at, end, from, again)) return true;
        return !lazy && least <= 0 && rest.test(from);
    }
    boolean match(int at, int stop, int from, IntPredicate rest) {
        if (at == stop) return rest.test(from);
        int end = endOfAtom(at), next = endOfQuantifier(end);
        IntPredicate then = to -> match(next, stop, to, rest);
        if (next == end) return matchAtom(at, end, from, then);
        char sign = pattern.charAt(end);
        int least = sign == '+' ? 1 : 0, most = sign == '?' ? 1 : Integer.MAX_VALUE;
        if (sign == '{') {
            String counts = pattern.substring(end + 1, pattern.indexOf('}', end));
            int comma = counts.indexOf(',');
            least = Integer.parseInt(comma < 0 ? counts : counts.substring(0, comma));
            if (!counts.endsWith(",")) most = Integer.parseInt(counts.substring(comma + 1));
        }
        return repeat(at, end, least, most, next > end + 1 && pattern.charAt(next - 1) == '?', from, then);
    }
    boolean matchChoice(int at, int from, IntPredicate rest) {
        int stop = endOfChoice(at, true);
        return match(at, stop, from, rest) || (pattern.startsWith("|", stop) && matchChoice(stop + 1, from, rest));
    }

    boolean matchesAll() { return matchChoice(0, 0, to -> to == text.length()); }

    /* Finds the next match, as group 0. One that is empty is not found twice. */
    boolean find(boolean first) {
        for (int from = first ? 0 : ends[0] == starts[0] ? ends[0] + 1 : ends[0]; from <= text.length(); from++) {
            Native.fill(starts, 0, 10, 0);
            Native.fill(ends, 0, 10, 0);
            starts[0] = from;
            if (matchChoice(0, from, to -> (ends[0] = to) >= 0)) return true;
        }
        return false;
    }
    String[] split(int limit) {
        ArrayList<String> parts = new ArrayList<>();
        int done = 0;
        for (boolean first = true; (limit <= 0 || parts.size() < limit - 1) && find(first); first = false) {
            if (ends[0] == 0) continue;
            parts.add(text.substring(done, starts[0]));
            done = ends[0];
        }
        parts.add(text.substring(done));
        while (limit == 0 && done > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }
    String replace(String replacement, boolean all) {
        if (!find(true)) return text;
        StringBuilder result = new StringBuilder();
        int done = 0;
        do {
            result.append(text.substring(done, starts[0]));
            for (int i = 0; i < replacement.length(); i++) {
                char c = replacement.charAt(i);
                int group = c == '$' && i + 1 < replacement.length() ? Character.digit(replacement.charAt(++i), 10) : -1;
                if (c == '$' && group < 0) throw new IllegalArgumentException("Illegal group reference");
                if (c == '$') result.append(text.substring(starts[group], ends[group]));
                else result.append(c == '\\' ? replacement.charAt(++i) : c);
            }
            done = ends[0];
        } while (all && find(false));
        return result.append(text.substring(done)).toString();
    }
}
