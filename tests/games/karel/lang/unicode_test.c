/* Case, classes and names beyond ASCII. The expected output is CPython's and the JDK's. */
#include "games/karel/lang/programs.h"

#define assert_python_prints(values, printed) assert_python("print(" values ")", printed "\n")
#define assert_java_prints(value, printed) assert_java("System.out.print(" value ");", printed)

static void python_changes_case_in_full(void **state) {
    assert_python_prints("'Ελλάδα'.upper(), 'ς'.upper(), 'Straße'.upper()", "ΕΛΛΆΔΑ Σ STRASSE");
    assert_python_prints("'ΟΔΟΣ ΣΑΣ. Σ'.lower(), len('İ'.lower())", "οδος σας. σ 2");
    assert_python_prints("'ǆep ﬁne o\\'ș'.title(), 'ßΑΣ'.capitalize()", "ǅep Fine O'Ș Ssας");
    assert_python_prints("'ßȘǅ𐐨'.swapcase(), 'Maß ΟΣ ς'.casefold()", "SSșǅ𐐀 mass οσ σ");
}

static void python_knows_the_classes_of_characters(void **state) {
    assert_python_prints("'ș'.isalpha(), '한글'.isalpha(), '։'.isalpha(), ''.isalpha()",
                         "True True False False");
    assert_python_prints("[c.isdecimal() + c.isdigit() + c.isnumeric() for c in '٣²½五x']",
                         "[3, 2, 1, 1, 0]");
    assert_python_prints("'Ș1'.isupper(), 'ß'.islower(), 'ǅa Ș'.istitle(), 'ȘȘ'.istitle()",
                         "True True True False");
    assert_python_prints("''.isascii(), 'é'.isascii(), '_é1'.isidentifier(), '1é'.isidentifier()",
                         "True False True False");
    assert_python_prints("int(' ٤٢ '), float('１.５')", "42 1.5");
}

static void python_splits_at_its_own_white_space(void **state) {
    assert_python_prints("'a\\x1cb\\u2003c\\u200bd'.split()", "['a', 'b', 'c\\u200bd']");
    assert_python_prints("'a\\u2028b\\x0cc\\r\\nd\\x1fe'.splitlines()",
                         "['a', 'b', 'c', 'd\\x1fe']");
    assert_python_prints("['\\x85\\ufeffa\\u1680'.strip()]", "['\\ufeffa']");
}

static void python_escapes_what_cannot_be_seen(void **state) {
    assert_python_prints("['é\\xad😀' + chr(0xD800) + chr(0xE0001)]",
                         "['é\\xad😀\\ud800\\U000e0001']");
    assert_python_prints("f'{\"éЖ\"!a}'", "'\\xe9\\u0416'");
}

static void names_follow_each_language(void **state) {
    assert_python("\u00B5 = 1\nse\u0301 = 2\nनाम = 3\nprint(\u03BC, s\u00E9, नाम)", "1 2 3\n");
    assert_contains(messages_of("t.py", "a€ = 1"), "a name cannot have a `€` in Python");
    assert_contains(messages_of("t.py", "a։ = 1"), "`։` has no meaning");
    assert_java("int €ș = 4; System.out.print(€ș);", "4");
}

static void java_strings_change_case_in_full(void **state) {
    assert_java_prints("\"Ελλάδα ς ß 𐐨\".toUpperCase()", "ΕΛΛΆΔΑ Σ SS 𐐀");
    assert_java_prints("\"ΟΔΟΣ Σ Ș\".toLowerCase()", "οδος σ ș");
    assert_java_prints("String.format(\"%S|%S\", \"șß\", \"\")", "ȘSS|");
}

static void java_compares_one_character_for_one(void **state) {
    assert_java_prints("\"ΟΔΟΣ𐐀\".equalsIgnoreCase(\"οδος𐐨\")", "true");
    assert_java_prints("\"ß\".equalsIgnoreCase(\"SS\")", "false");
    assert_java_prints("\"Șa\".compareToIgnoreCase(\"șC\")", "-2");
    assert_java_prints("\"ab\".compareToIgnoreCase(\"A\")", "1");
}

static void java_characters_have_simple_case_and_classes(void **state) {
    assert_java_prints("\"\" + Character.toUpperCase('ß') + Character.toUpperCase('ά')", "ßΆ");
    assert_java_prints("Character.toUpperCase(97) + \" \" + Character.toLowerCase(-1)", "65 -1");
    assert_java_prints("Character.isLetter('ș') && Character.isDigit('٣')", "true");
    assert_java_prints("Character.isWhitespace('\\u00A0') || Character.isDigit('²')", "false");
    assert_java_prints("\"\\u2003a\\u0001\".strip().length() + Integer.parseInt(\"٤٠\")", "42");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(python_changes_case_in_full),
        cmocka_unit_test(python_knows_the_classes_of_characters),
        cmocka_unit_test(python_splits_at_its_own_white_space),
        cmocka_unit_test(python_escapes_what_cannot_be_seen),
        cmocka_unit_test(names_follow_each_language),
        cmocka_unit_test(java_strings_change_case_in_full),
        cmocka_unit_test(java_compares_one_character_for_one),
        cmocka_unit_test(java_characters_have_simple_case_and_classes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
