"""Programs that ask the case and the classes of every character that Quadrille, CPython and the JDK all know.

A program prints a character's answers only where they differ from those of the one before, which keeps the output
short. The line that differs starts with the character's number.
"""

import sys
import unicodedata
from collections.abc import Callable, Iterable
from itertools import groupby

from cases import Case, Outcome
from samples import program_file, sample_world

CHARACTERS_PER_PROGRAM = 16384

DEFINED = """
for (int code = 0; code <= 0x10FFFF; code++)
    if (Character.isDefined(code) != Character.isDefined(code - 1)) p("" + code);
"""

# Beside a letter or a sigma, a character also shows whether it ends a word.
PYTHON = """
def numbers(text, c):
    return "same" if text == c else [ord(each) for each in text]

def answers(c):
    cases = [c.upper(), c.lower(), c.title(), c.capitalize(), c.swapcase(), c.casefold()]
    classes = [c.isalpha(), c.isalnum(), c.isdecimal(), c.isdigit(), c.isnumeric(), c.isspace(), c.isprintable(),
               c.isascii(), c.isupper(), c.islower(), c.istitle(), c.isidentifier(), ("a" + c).isidentifier()]
    words = [(c + "a").title()[-1], ("A" + c).istitle(), (c + "Σ").lower()[-1], ("A" + c + "Σ").lower()[-1],
             ("AΣ" + c).lower()[1], ("AΣ" + c + "A").lower()[1]]
    between = "a" + c + "b"
    blanks = [len(between.split()), len(between.splitlines()), len(c.strip()), len(repr(c))]
    return [[numbers(each, c) for each in cases], classes, words, blanks, c.isdecimal() and int(c)]

ends = [ENDS]
last = None
for i in range(0, len(ends), 2):
    for code in range(ends[i], ends[i + 1]):
        found = answers(chr(code))
        if found != last:
            print(f"U+{code:04X}", found)
        last = found
"""

JAVA = """
int[] ends = {ENDS};
String last = "";
for (int i = 0; i < ends.length; i += 2) {
    for (int code = ends[i]; code < ends[i + 1]; code++) {
        String found = strings(text(code)) + classes(code) + simple(code);
        if (!found.equals(last)) p(String.format("U+%04X %s", code, found));
        last = found;
    }
}
---
String text(int code) {
    if (code < 0x10000) return "" + (char) code;
    return "" + (char) (0xD800 + (code - 0x10000) / 1024) + (char) (0xDC00 + code % 1024);
}
String numbers(String text, String c) {
    String all = "";
    if (!text.equals(c)) for (char unit : text.toCharArray()) all += (int) unit + ",";
    return all + "; ";
}
String strings(String c) {
    String upper = c.toUpperCase(), lower = c.toLowerCase();
    return numbers(upper, c) + numbers(lower, c) + c.equalsIgnoreCase(upper) + " " + c.equalsIgnoreCase(lower) + " "
        + c.compareToIgnoreCase(upper) + " " + c.isBlank() + " " + c.strip().isEmpty() + " " + c.trim().isEmpty() + "; ";
}
String classes(int c) {
    boolean[] all = {Character.isDigit(c), Character.isLetter(c), Character.isLetterOrDigit(c),
        Character.isAlphabetic(c), Character.isUpperCase(c), Character.isLowerCase(c), Character.isTitleCase(c),
        Character.isWhitespace(c), Character.isSpaceChar(c)};
    return Arrays.toString(all);
}
String simple(int c) {
    String moves = " " + (Character.toUpperCase(c) - c) + " " + (Character.toLowerCase(c) - c) + " "
        + (Character.toTitleCase(c) - c);
    if (c >= 0x10000) return moves;
    return moves + " " + (Character.toUpperCase((char) c) - c) + " " + (Character.toLowerCase((char) c) - c)
        + (Character.isDigit((char) c) ? " " + Integer.parseInt(text(c)) : "");
}
"""


def make_case(language: str, name: str, text: str) -> Case:
    return Case(f"{language}-{name}", program_file(language, text), sample_world(), must_finish=True)


def known_to(run_java: Callable[[Case], Outcome]) -> set[int]:
    """The characters that are assigned in the version of Unicode that one implementation of Java follows."""
    outcome = run_java(make_case("java", "defined", DEFINED))
    if outcome.ending != "finished":
        sys.exit(f"Listing the known characters ends as {outcome.ending}: {outcome.message}")
    ends = [int(line) for line in outcome.output.split()]
    return {code for first, end in zip(ends[::2], ends[1::2], strict=True) for code in range(first, end)}


def known_to_cpython() -> set[int]:
    return {code for code in range(sys.maxunicode + 1) if unicodedata.category(chr(code)) != "Cn"}


def range_ends(codes: Iterable[int]) -> list[int]:
    """The first of each run of consecutive numbers, and the number after its last."""
    ends = []
    for _, pairs in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in pairs]
        ends += [run[0], run[-1] + 1]
    return ends


def load(language: str, known: set[int]) -> list[Case]:
    codes = sorted(known)
    template = {"java": JAVA, "python": PYTHON}[language]
    cases = []
    for start in range(0, len(codes), CHARACTERS_PER_PROGRAM):
        ends = range_ends(codes[start : start + CHARACTERS_PER_PROGRAM])
        text = template.replace("ENDS", ", ".join(map(str, ends)))
        cases.append(make_case(language, f"characters-{ends[0]:04X}", text))
    return cases
