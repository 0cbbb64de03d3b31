#include "games/maze/formats/read.h"

#include "games/maze/formats/blocks.h"
#include "games/maze/formats/drawing.h"
#include "games/maze/formats/grid_text.h"
#include "games/maze/formats/letters.h"

#include <string.h>

enum { HEADER_NUMBERS = 6 };

typedef struct {
    MazeLikeness (*likeness)(const Text *text);
    bool (*read)(const Text *text, MazeReading *reading, Error *error);
} Form;

/* Of equally likely forms the first is taken, and it is the one to explain a text that is like
 * none. */
static const Form FORMS[] = {
    [NOTATION_LETTERS] = {.likeness = maze_letters_likeness, .read = maze_letters_read},
    [NOTATION_DRAWING] = {.likeness = maze_drawing_likeness, .read = maze_drawing_read},
    [NOTATION_BLOCKS] = {.likeness = maze_blocks_likeness, .read = maze_blocks_read},
    [NOTATION_GRID] = {.likeness = maze_grid_text_likeness, .read = maze_grid_text_read},
};

static const Form *likeliest(const Text *text, MazeLikeness *best) {
    /* The grid form names itself, and its rows of # could be taken for blocks. */
    *best = maze_grid_text_likeness(text);
    const Form *form = &FORMS[*best == LIKENESS_CLEAR ? NOTATION_GRID : 0];
    for (int i = 0; i < COUNT_OF(FORMS) && *best != LIKENESS_CLEAR; i++) {
        const MazeLikeness likeness = FORMS[i].likeness(text);
        if (likeness <= *best)
            continue;
        *best = likeness;
        form = &FORMS[i];
    }
    return form;
}

MazeLikeness maze_likeness(const Text *text) {
    MazeLikeness likeness;
    likeliest(text, &likeness);
    return likeness;
}

/* More of those digits than a header of wall letters can hold, and nothing else but separators. */
static bool is_grid_of_bits(const Text *text) {
    if (strspn(text->chars, "01,[] \t\n") < text->length)
        return false;
    size_t digits = 0;
    for (size_t i = 0; i < text->length; i++)
        digits += text->chars[i] == '0' || text->chars[i] == '1';
    return digits > HEADER_NUMBERS;
}

/* A complaint about the header alone would puzzle someone whose maze is in a form that is not read.
 */
static void add_advice(const Text *text, MazeLikeness likeness, Error *error) {
    const char *advice = NULL;
    if (is_grid_of_bits(text))
        advice =
            "If this is a grid of 0 and 1, write # for each solid square and . for each open one";
    else if (likeness == LIKENESS_NONE && strspn(text->chars, " \t\n") < text->length)
        advice = "A maze is wall letters, a drawing with + or o for posts, or blocks with # for "
                 "solid squares";
    if (advice)
        error_at_column(error, error->line, error->column, "%s. %s", error->message, advice);
}

bool maze_read(const Text *text, MazeReading *reading, Error *error) {
    MazeLikeness likeness;
    const Form *form = likeliest(text, &likeness);
    reading->notation = (MazeNotation)(form - FORMS);
    if (form->read(text, reading, error))
        return true;
    maze_free(&reading->maze);
    if (error)
        add_advice(text, likeness, error);
    return false;
}
