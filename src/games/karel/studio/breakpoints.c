#include "games/karel/studio/breakpoints.h"

void karel_breakpoints_resolve(KarelBreakpoints *breakpoints, const CodeDocument *document,
                               const Program *program) {
    breakpoints->count = 0;
    for (int line = 0; line < code_line_count(document); line++) {
        if (!document->lines.items[line].breakpoint)
            continue;
        const SourcePlace place = program_statement_place(program, 0, line + 1);
        if (place.line > 0)
            ARRAY_PUSH(breakpoints, place.offset);
    }
}

static int compare_offsets(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool holds_at(void *context, SourcePlace statement) {
    const KarelBreakpoints *breakpoints = context;
    return statement.file == 0 && bsearch(&statement.offset, breakpoints->items, breakpoints->count,
                                          sizeof(int), compare_offsets);
}

MachineUntil karel_breakpoints_add(KarelBreakpoints *breakpoints, MachineUntil until) {
    until.breakpoint = breakpoints->count > 0 ? holds_at : NULL;
    until.context = breakpoints;
    return until;
}

void karel_breakpoints_toggle(CodeDocument *document, const Program *program, int line) {
    CodeLine *lines = document->lines.items;
    const int holds =
        program && !lines[line].breakpoint ? program_statement_place(program, 0, line + 1).line : 0;
    if (holds > 0 && holds <= code_line_count(document))
        line = holds - 1;
    lines[line].breakpoint = !lines[line].breakpoint;
}

bool karel_breakpoints_exist(const CodeDocument *document) {
    for (int line = 0; line < code_line_count(document); line++) {
        if (document->lines.items[line].breakpoint)
            return true;
    }
    return false;
}

void karel_breakpoints_clear(CodeDocument *document) {
    for (int line = 0; line < code_line_count(document); line++)
        document->lines.items[line].breakpoint = false;
}
