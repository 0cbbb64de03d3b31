#include "games/karel/editor/tidy.h"

#include "games/karel/editor/tidy_lines.h"
#include "games/karel/lang/compile.h"

enum { WIDEST_STEP = 8 };

typedef struct {
    int step;
    bool tabs;
} Habit;

/* The step by which most of the file's blocks are set in, or else the language's usual one. */
static Habit find_habit(const TidyLines *lines, int usual) {
    int steps[WIDEST_STEP + 1] = {0};
    int tabs = 0;
    int blocks = 0;
    const TidyLine *above = NULL;
    for (size_t i = 0; i < lines->lines.count; i++) {
        const TidyLine *line = &lines->lines.items[i];
        if (line->kind != LINE_CODE)
            continue;
        if (above && (above->last == '{' || above->last == ':') && line->width > above->width) {
            blocks++;
            tabs += lines->text[line->start] == '\t';
            steps[line->width - above->width > WIDEST_STEP ? 0 : line->width - above->width]++;
        }
        above = line;
    }
    if (2 * tabs > blocks)
        return (Habit){.step = TIDY_TAB_WIDTH, .tabs = true};
    for (int step = 2; step <= WIDEST_STEP; step++) {
        if (2 * steps[step] > blocks)
            return (Habit){.step = step};
    }
    return (Habit){.step = usual};
}

static bool write_lines(const TidyLines *lines, Habit habit, Buffer *out, Error *error) {
    for (size_t i = 0; i < lines->lines.count && out->length <= PROGRAM_MAX_BYTES; i++) {
        const TidyLine *line = &lines->lines.items[i];
        const size_t from = line->kind == LINE_IN_STRING ? line->start : line->code;
        int width = line->wanted;
        for (; habit.tabs && width >= TIDY_TAB_WIDTH; width -= TIDY_TAB_WIDTH)
            buffer_add_char(out, '\t');
        buffer_printf(out, "%*s%.*s%s", width, "", (int)(line->end - from), lines->text + from,
                      i + 1 < lines->lines.count ? "\n" : "");
    }
    return out->length <= PROGRAM_MAX_BYTES ||
           error_set(error, "the program would be longer than %d MB", PROGRAM_MAX_BYTES / MIB);
}

static void replace_text(CodeDocument *document, const char *text) {
    const int index = code_line_at(document, document->edit.caret);
    const size_t to_end =
        code_line_start(document, index) + code_line(document, index).length - document->edit.caret;
    code_document_rewrite(document, text);
    const Line line = code_line(document, index);
    const size_t column = line.length - MIN(to_end, line.length - code_indent(line));
    text_edit_move(&document->edit, code_line_start(document, index) + column, false);
}

bool code_tidy(CodeDocument *document, Error *error) {
    const LanguageInfo *language = language_info(document->language);
    TidyLines lines = tidy_lines_read(language->lexicon, code_text(document));
    const Habit habit = find_habit(&lines, language->indent_width);
    Buffer text = {0};
    bool tidied = true;
    if (language->blocks == BLOCKS_BY_BRACES)
        tidy_by_braces(&lines, habit.step);
    else
        tidied = tidy_by_indentation(&lines, habit.step, error);
    tidied = tidied && write_lines(&lines, habit, &text, error);
    tidy_lines_free(&lines);
    if (tidied && !string_equal(buffer_text(&text), code_text(document)))
        replace_text(document, buffer_text(&text));
    buffer_free(&text);
    return tidied;
}
