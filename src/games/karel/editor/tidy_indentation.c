/* Indentation for a language whose blocks it makes. Each statement stays in its block, and each
 * block is set in by one step. */
#include "games/karel/editor/tidy_lines.h"

#include <string.h>

enum { PYTHON_TAB_WIDTH = 8 };

/* Python measures each indentation twice, with a tab as 8 columns and as 1, and the two must put
 * the lines in the same order. */
typedef struct {
    int columns;
    int blanks;
} Depth;

typedef struct {
    const TidyLines *lines;
    int step;
    ARRAY(Depth) blocks; /* those that are open; the first is the file */
    int brackets;
    char last;                 /* of the code so far */
    const TidyLine *statement; /* the first line of the one being read */
} Layout;

static Depth depth_of(const char *text, const TidyLine *line) {
    Depth depth = {0};
    for (size_t at = line->start; at < line->code;
         at += lexicon_blank(text + at, line->code - at)) {
        depth.columns += text[at] == '\t' ? PYTHON_TAB_WIDTH - depth.columns % PYTHON_TAB_WIDTH : 1;
        depth.blanks++;
        if (text[at] == '\f')
            depth = (Depth){0};
    }
    return depth;
}

static int innermost(const Layout *layout) {
    return (int)layout->blocks.count - 1;
}

/* Returns what is wrong with the line, or NULL. */
static const char *enter_block(Layout *layout, Depth depth) {
    static const char MIXED[] = "mixes tabs and spaces unlike the lines above";
    const Depth outer = ARRAY_LAST(&layout->blocks);
    const bool deeper = depth.columns > outer.columns;
    if (deeper != (layout->last == ':'))
        return deeper ? "is indented, but no block begins there" : "should begin a block";
    if (deeper) {
        ARRAY_PUSH(&layout->blocks, depth);
        return depth.blanks > outer.blanks ? NULL : MIXED;
    }
    while (ARRAY_LAST(&layout->blocks).columns > depth.columns)
        layout->blocks.count--;
    if (ARRAY_LAST(&layout->blocks).columns != depth.columns)
        return "lines up with no block above it";
    return ARRAY_LAST(&layout->blocks).blanks == depth.blanks ? NULL : MIXED;
}

static int comment_level(const Layout *layout, Depth depth) {
    int level = innermost(layout);
    if (layout->last == ':')
        return level + 1;
    while (layout->blocks.items[level].columns > depth.columns)
        level--;
    return level;
}

/* A line that carries a statement on moves with that statement's first. */
static int continued_indent(const Layout *layout, const TidyLine *line) {
    const TidyLine *first = layout->statement;
    const bool closes = strchr(")]}", layout->lines->code[line->code]) != NULL;
    return first->wanted + MAX(line->width - first->width, closes ? 0 : layout->step);
}

static const char *choose_indent(Layout *layout, TidyLine *line) {
    const Depth depth = depth_of(layout->lines->text, line);
    if (layout->brackets > 0 || layout->last == '\\') {
        line->wanted = continued_indent(layout, line);
        return NULL;
    }
    if (line->kind == LINE_COMMENT) {
        line->wanted = comment_level(layout, depth) * layout->step;
        return NULL;
    }
    if (layout->lines->code[line->code] == '\\')
        return "begins with a backslash";
    const char *fault = enter_block(layout, depth);
    line->wanted = innermost(layout) * layout->step;
    layout->statement = line;
    return fault;
}

static void read_code(Layout *layout, const TidyLine *line) {
    for (size_t at = line->code; at < line->end; at++) {
        const char sign = layout->lines->code[at];
        layout->brackets += strchr("([{", sign) != NULL;
        layout->brackets -= layout->brackets > 0 && strchr(")]}", sign);
    }
    if (line->last || layout->last == '\\')
        layout->last = line->last;
}

bool tidy_by_indentation(TidyLines *lines, int step, Error *error) {
    Layout layout = {.lines = lines, .step = step, .statement = lines->lines.items};
    const char *fault = NULL;
    int number = 0;
    ARRAY_PUSH(&layout.blocks, (Depth){0});
    while (!fault && (size_t)number < lines->lines.count) {
        TidyLine *line = &lines->lines.items[number++];
        if (line->kind == LINE_CODE || line->kind == LINE_COMMENT)
            fault = choose_indent(&layout, line);
        read_code(&layout, line);
    }
    ARRAY_FREE(&layout.blocks);
    if (!fault && layout.brackets > 0) {
        number = (int)(layout.statement - lines->lines.items) + 1;
        fault = "opens a bracket that is never closed";
    }
    return !fault || error_at(error, number, "line %d %s", number, fault);
}
