/* Finds where a program breaks the rules of style. */
#include "games/karel/style/rules.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/style/outline.h"

#include <string.h>

enum {
    FINDINGS_PER_RULE = 5,
    NAME_SHOWN = 32,
};

typedef struct {
    const StyleRules *rules;
    StyleFindings findings;
    int counts[STYLE_RULE_COUNT];
    int file;
} Checking;

static void report(Checking *checking, StyleRule rule, int line, Label message) {
    if (!checking->rules->items[rule].on || checking->counts[rule]++ >= FINDINGS_PER_RULE)
        return;
    const StyleFinding finding = {
        .rule = rule, .file = line > 0 ? checking->file : 0, .line = line, .message = message};
    ARRAY_PUSH(&checking->findings, finding);
}

static Label name_of(const OutlineToken *token) {
    const Label whole = format_label("%.*s", token->length, token->text);
    Label name = {.text = ""};
    utf8_copy(name.text, NAME_SHOWN, whole.text);
    return name;
}

static bool is_assignment(const Outline *outline, int position, bool by_indentation) {
    static const char *const SYMBOLS[] = {"+=", "-=", "*=", "/=", "%=", "++", "--", ":="};
    if (karel_outline_is(outline, position, "=")) /* in Python's brackets, it names an argument */
        return !by_indentation || outline->tokens.items[position].depth == 0;
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (karel_outline_is(outline, position, SYMBOLS[i]))
            return true;
    }
    return false;
}

/* Java's main(String[] args) and Python's `self` are no variables of the student's choosing. */
static void check_parameters(Checking *checking, const Outline *outline,
                             const OutlineFunction *function) {
    const OutlineToken *name = &outline->tokens.items[function->name];
    if (karel_outline_is(outline, function->name, "main"))
        return;
    for (int i = function->name + 1; i < function->body; i++) {
        const OutlineToken *token = &outline->tokens.items[i];
        if (token->is_word && token->depth > name->depth && !karel_outline_is(outline, i, "self")) {
            report(checking, STYLE_NO_VARIABLES, name->line,
                   format_label("`%s` has a parameter, and variables are not allowed",
                                name_of(name).text));
            return;
        }
    }
}

/* The counter of a `for` loop is allowed, as in Stanford's course. */
static void check_variables(Checking *checking, const Outline *outline, bool by_indentation) {
    const OutlineToken *tokens = outline->tokens.items;
    const int count = (int)outline->tokens.count;
    size_t next_function = 0;
    for (int i = 0; i < count; i++) {
        while (next_function < outline->functions.count &&
               outline->functions.items[next_function].name <= i) {
            const OutlineFunction *function = &outline->functions.items[next_function++];
            check_parameters(checking, outline, function);
            i = MAX(i, MIN(function->body, count - 1));
        }
        if (karel_outline_is(outline, i, "for") && karel_outline_is(outline, i + 1, "(")) {
            const int outside = tokens[++i].depth;
            while (i + 1 < count && tokens[i + 1].depth > outside)
                i++;
        } else if (is_assignment(outline, i, by_indentation)) {
            report(checking, STYLE_NO_VARIABLES, tokens[i].line,
                   format_label("this sets a variable, and variables are not allowed"));
        }
    }
}

/* Lines of code below the heading: not comments, blank lines or lone braces. */
static void check_lengths(Checking *checking, const Outline *outline) {
    const OutlineToken *tokens = outline->tokens.items;
    const int most = checking->rules->items[STYLE_MAX_FUNCTION_LINES].number;
    int *lines_before = memory_new(outline->tokens.count + 1, sizeof *lines_before);
    int last_line = 0;
    for (size_t i = 0; i < outline->tokens.count; i++) {
        const bool counts = tokens[i].is_word && tokens[i].line > last_line;
        lines_before[i + 1] = lines_before[i] + counts;
        last_line = counts ? tokens[i].line : last_line;
    }
    for (size_t i = 0; i < outline->functions.count; i++) {
        const OutlineFunction *function = &outline->functions.items[i];
        const int lines = lines_before[function->end] - lines_before[function->body];
        if (lines > most) {
            report(checking, STYLE_MAX_FUNCTION_LINES, tokens[function->name].line,
                   format_label("`%s` has %d lines, and %d is the most allowed",
                                name_of(&tokens[function->name]).text, lines, most));
        }
    }
    free(lines_before);
}

static void check_widths(Checking *checking, const char *text) {
    const int most = checking->rules->items[STYLE_MAX_LINE_LENGTH].number;
    for (int line = 1; *text; line++) {
        const size_t length = strcspn(text, "\n");
        const int width = (int)utf8_count(text, length);
        if (width > most) {
            report(checking, STYLE_MAX_LINE_LENGTH, line,
                   format_label("this line has %d characters, and %d is the most allowed", width,
                                most));
        }
        text += length + (text[length] == '\n');
    }
}

/* A line that holds no code, such as one of a docstring, or that has a comment after its code. */
static bool has_own_comment(Language language, const char *text, const char *starter) {
    const bool has_docstrings = language_info(language)->blocks == BLOCKS_BY_INDENTATION;
    uint8_t *kinds = memory_new(strlen(text) + 1, 1);
    SyntaxState state = 0;
    bool found = false;
    while (!found && *text) {
        const size_t length = strcspn(text, "\n");
        state = highlight_line(language, text, length, state, kinds);
        const size_t first = strspn(text, " \t");
        const uint8_t *comment = memchr(kinds, SYNTAX_COMMENT, length);
        if (has_docstrings && first < length && kinds[first] == SYNTAX_STRING)
            comment = kinds + first;
        if (comment) {
            const size_t start = (size_t)(comment - kinds);
            char *words = string_copy_part(text + start, length - start);
            found = words[strspn(words, " \t#/*\"'")] && !(starter && strstr(starter, words));
            free(words);
        }
        text += length + (text[length] == '\n');
    }
    free(kinds);
    return found;
}

StyleFindings karel_style_check(const StyleRules *rules, const Program *program,
                                const char *starter) {
    Checking checking = {.rules = rules};
    if (!karel_style_any(rules))
        return checking.findings;
    const Language language = language_of_program(program);
    int functions = 0;
    bool commented = false;
    for (; checking.file < program_file_count(program); checking.file++) {
        const char *text = program_file_text(program, checking.file);
        Outline outline = karel_outline(language, text);
        check_variables(&checking, &outline,
                        language_info(language)->blocks == BLOCKS_BY_INDENTATION);
        check_lengths(&checking, &outline);
        check_widths(&checking, text);
        functions += (int)outline.functions.count;
        commented = commented || has_own_comment(language, text, starter);
        karel_outline_free(&outline);
    }
    const int fewest = rules->items[STYLE_MIN_FUNCTIONS].number;
    if (functions < fewest) {
        report(&checking, STYLE_MIN_FUNCTIONS, 0,
               format_label("the program has %s, and needs at least %d",
                            format_counted(functions, "function", "functions").text, fewest));
    }
    if (!commented)
        report(&checking, STYLE_COMMENTS, 0,
               format_label("the program needs a comment that the starter lacks"));
    return checking.findings;
}
