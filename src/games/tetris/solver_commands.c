#include "games/tetris/solver_commands.h"
#include "base/file.h"

#include "base/escape.h"
#include "games/tetris/fumen/fumen.h"
#include "games/tetris/rules/practice.h"
#include "games/tetris/solver/pattern.h"
#include "games/tetris/well_option.h"

#include <string.h>

static const char TOO_LONG[] = "the search is too long: try a lower height or a fuller well";

static bool read_well(const Args *args, Console *console, TetrisSetup *setup, Error *error) {
    tetris_setup_init(setup, tetris_default_options(TETRIS_MARATHON), 0);
    return tetris_well_option_read(args_text(args, "--well", ""), console, setup, error);
}

/* `solver` stays NULL for a well that no height can clear, since its cells are odd in number. */
static bool start_solver(const Args *args, const TetrisWell *well, PerfectClearSolver **solver,
                         Error *error) {
    const int height = (int)args_int(args, "--height", perfect_clear_default_height(well));
    *solver = height ? perfect_clear_create(well, height, error) : NULL;
    return !height || *solver;
}

static PerfectClearHold hold_of(const Args *args) {
    return args_has(args, "--no-hold") ? HOLD_FORBIDDEN : HOLD_ALLOWED;
}

static void print_rows(const TetrisWell *well, FILE *out) {
    for (int row = tetris_well_top(well); row < well->rows; row++)
        fprintf(out, "%s\n", tetris_well_row(well, row));
}

/* The stack with the brick in it, in small letters. */
static void print_brick(TetrisWell well, const TetrisBrick *brick, FILE *out) {
    for (int i = 0; brick->vtable && i < BRICK_SEGMENTS; i++) {
        const TetrisCell cell = brick->segments[i];
        well.cells[WELL_HIDDEN_ROWS + cell.row][cell.col] =
            (char)(brick->vtable->letter - 'A' + 'a');
    }
    print_rows(&well, out);
}

static void print_way(TetrisWell well, const PerfectClearWay *way, const char *code, FILE *out) {
    for (int i = 0; i < way->count; i++) {
        fprintf(out, "%d. %c\n", i + 1, way->bricks[i].vtable->letter);
        print_brick(well, &way->bricks[i], out);
        fputc('\n', out);
        tetris_well_freeze(&well, &way->bricks[i]);
    }
    fprintf(out, "A perfect clear with %s: %s\n",
            format_counted(way->count, "brick", "bricks").text, code);
}

static void print_way_json(const PerfectClearWay *way, const char *code, Console *console) {
    cJSON *json = cJSON_CreateObject();
    json_add_bool(json, "solvable", way->count > 0);
    cJSON *steps = cJSON_AddArrayToObject(json, "steps");
    for (int i = 0; i < way->count; i++) {
        const TetrisBrick *brick = &way->bricks[i];
        cJSON *step = cJSON_CreateObject();
        json_add_string(step, "kind", format_label("%c", brick->vtable->letter).text);
        cJSON *cells = cJSON_AddArrayToObject(step, "cells");
        for (int k = 0; k < BRICK_SEGMENTS; k++) {
            const int cell[] = {brick->segments[k].col, brick->segments[k].row};
            cJSON_AddItemToArray(cells, cJSON_CreateIntArray(cell, 2));
        }
        cJSON_AddItemToArray(steps, step);
    }
    json_add_string(json, "fumen", code);
    console_print_json(console, json);
}

static void print_no_way(const PerfectClearSolver *solver, const char *bricks, FILE *out) {
    const int needed = solver ? perfect_clear_bricks_needed(solver) : 0;
    if (!solver)
        fputs("No perfect clear: the well has an odd number of cells.\n", out);
    else if (strlen(bricks) < (size_t)needed)
        fprintf(out, "No perfect clear: it takes %d bricks.\n", needed);
    else
        fputs("No perfect clear with these bricks.\n", out);
}

static bool read_bricks(const Args *args, TetrisSetup *setup, Error *error) {
    Error cause;
    return tetris_practice_read_bricks(setup, args_text(args, "--bricks", ""), &cause) ||
           error_set(error, "--bricks: %s", cause.message);
}

ExitStatus tetris_run_solve(const Args *args, Console *console) {
    Error error;
    TetrisSetup setup;
    PerfectClearSolver *solver = NULL;
    if (!read_well(args, console, &setup, &error) || !read_bricks(args, &setup, &error) ||
        !start_solver(args, &setup.well, &solver, &error))
        return console_fail(console, &error);
    PerfectClearWay way = {0};
    if (solver && perfect_clear_solve(solver, setup.bricks, hold_of(args), (Progress){0}, &way) ==
                      PERFECT_CLEAR_STOPPED) {
        perfect_clear_destroy(solver);
        error_set(&error, "%s", TOO_LONG);
        return console_fail(console, &error);
    }
    char *code = fumen_of_way(&setup.well, way.bricks, way.count, "");
    if (args_has(args, "--json"))
        print_way_json(&way, code, console);
    else if (way.count > 0)
        print_way(setup.well, &way, code, console->out);
    else
        print_no_way(solver, setup.bricks, console->out);
    free(code);
    perfect_clear_destroy(solver);
    return way.count > 0 ? EXIT_YES : EXIT_NO;
}

static bool read_pattern(const Args *args, Pattern *pattern, Error *error) {
    Error cause;
    return pattern_read(args_text(args, "--pattern", ""), pattern, &cause) ||
           error_set(error, "--pattern: %s", cause.message);
}

static bool count_solved(const Args *args, const Pattern *pattern, PerfectClearSolver *solver,
                         Console *console, int64_t *solved, Error *error) {
    const int needed = perfect_clear_bricks_needed(solver);
    if (pattern->length < needed)
        return error_set(error, "--pattern has %s, but the clear takes %d",
                         format_counted(pattern->length, "brick", "bricks").text, needed);
    *solved = pattern_count_solved(pattern, solver, hold_of(args),
                                   console_progress_for(console, "Searching"));
    console_progress_end(console);
    return *solved >= 0 || error_set(error, "%s", TOO_LONG);
}

ExitStatus tetris_run_chance(const Args *args, Console *console) {
    Error error;
    TetrisSetup setup;
    Pattern pattern;
    PerfectClearSolver *solver = NULL;
    int64_t solved = 0;
    const bool counted =
        read_well(args, console, &setup, &error) && read_pattern(args, &pattern, &error) &&
        start_solver(args, &setup.well, &solver, &error) &&
        (!solver || count_solved(args, &pattern, solver, console, &solved, &error));
    perfect_clear_destroy(solver);
    if (!counted)
        return console_fail(console, &error);
    if (args_has(args, "--json"))
        fprintf(console->out, "{\"solved\":%lld,\"total\":%lld}\n", (long long)solved,
                (long long)pattern.queues);
    else
        fprintf(console->out, "%s of %s have a perfect clear: %.2f%%\n", format_count(solved).text,
                format_counted(pattern.queues, "queue", "queues").text,
                PERCENT * (double)solved / (double)pattern.queues);
    return EXIT_YES;
}

static void print_pages_json(const Fumen *fumen, Console *console) {
    cJSON *json = cJSON_CreateObject();
    cJSON *pages = cJSON_AddArrayToObject(json, "pages");
    for (size_t i = 0; i < fumen->count; i++) {
        const TetrisWell *well = &fumen->items[i].well;
        cJSON *page = cJSON_CreateObject();
        cJSON *rows = cJSON_AddArrayToObject(page, "well");
        for (int row = tetris_well_top(well); row < well->rows; row++)
            cJSON_AddItemToArray(rows, cJSON_CreateString(tetris_well_row(well, row)));
        json_add_string(page, "comment", fumen->items[i].comment);
        cJSON_AddItemToArray(pages, page);
    }
    console_print_json(console, json);
}

static void print_pages(const Fumen *fumen, FILE *out) {
    for (size_t i = 0; i < fumen->count; i++) {
        const FumenPage *page = &fumen->items[i];
        Buffer comment = {0};
        escape_terminal(&comment, page->comment);
        fprintf(out, "%sPage %zu%s%s\n", i > 0 ? "\n" : "", i + 1, comment.length ? ": " : "",
                buffer_text(&comment));
        buffer_free(&comment);
        print_brick(page->well, &page->brick, out);
    }
}

static bool print_fumen(const Args *args, Console *console, Error *error) {
    const char *operand = args->operands.items[0];
    Text text = {0};
    Fumen fumen = {0};
    const bool is_file = !strcmp(operand, "-") || file_exists(operand);
    const bool read =
        (!is_file || console_read_text(console, operand, FUMEN_MAX_BYTES, &text, error)) &&
        fumen_read(is_file ? text.chars : operand, &fumen, error);
    if (read && args_has(args, "--json"))
        print_pages_json(&fumen, console);
    else if (read)
        print_pages(&fumen, console->out);
    fumen_free(&fumen);
    text_free(&text);
    return read;
}

static bool print_code(const Args *args, Console *console, Error *error) {
    TetrisSetup setup;
    if (!read_well(args, console, &setup, error))
        return false;
    char *code = fumen_of_way(&setup.well, NULL, 0, "");
    if (args_has(args, "--json"))
        fprintf(console->out, "{\"fumen\":\"%s\"}\n", code);
    else
        fprintf(console->out, "%s\n", code);
    free(code);
    return true;
}

ExitStatus tetris_run_fumen(const Args *args, Console *console) {
    Error error;
    const bool writes = args_has(args, "--well");
    if (writes == (args->operands.count > 0))
        error_set(&error, "give either a fumen to read, or --well FILE to write one");
    else if (writes ? print_code(args, console, &error) : print_fumen(args, console, &error))
        return EXIT_YES;
    return console_fail(console, &error);
}
