#include "games/maze/formats/read.h"

#include "games/maze/formats/blocks.h"
#include "games/maze/formats/drawing.h"
#include "games/maze/formats/ends.h"
#include "games/maze/formats/grid_text.h"
#include "games/maze/formats/letters.h"
#include "games/maze/formats/pictures/picture_maze.h"
#include "games/maze/formats/png_record.h"
#include "games/maze/formats/tables/table_maze.h"

#include <string.h>

typedef struct {
    MazeNotation notation;
    MazeLikeness (*likeness)(const Text *text);
    bool (*read)(const Text *text, MazeReading *reading, Error *error);
} Form;

/* Of equally likely forms the first is taken. The grid form names itself, and its rows of # could
 * be taken for blocks. Walls of + could be taken for a drawing. */
enum { FORM_GRID, FORM_LETTERS, FORM_TABLE, FORM_DRAWING, FORM_BLOCKS, FORM_COUNT };
static const Form FORMS[FORM_COUNT] = {
    {.notation = NOTATION_GRID, .likeness = maze_grid_text_likeness, .read = maze_grid_text_read},
    {.notation = NOTATION_LETTERS, .likeness = maze_letters_likeness, .read = maze_letters_read},
    {.notation = NOTATION_FOREIGN, .likeness = maze_table_likeness, .read = maze_table_read},
    {.notation = NOTATION_DRAWING, .likeness = maze_drawing_likeness, .read = maze_drawing_read},
    {.notation = NOTATION_BLOCKS, .likeness = maze_blocks_likeness, .read = maze_blocks_read},
};

/* Wall letters explain a text that is like no form. Rows of 0 and 1 begin with a number as they do,
 * and are the likelier unless there is a row of letters. */
static const Form *likeliest(const Text *text, MazeLikeness *best) {
    const Form *form = &FORMS[FORM_LETTERS];
    *best = LIKENESS_NONE;
    for (int i = 0; i < FORM_COUNT && *best != LIKENESS_CLEAR; i++) {
        const MazeLikeness likeness = FORMS[i].likeness(text);
        const bool outdoes_letters =
            i == FORM_TABLE && likeness == LIKENESS_SOME && maze_letters_has_more_numbers(text);
        if (likeness <= *best && !outdoes_letters)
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

/* A complaint about the header alone would puzzle someone whose maze is in a form that is not read.
 */
static void add_advice(const Text *text, MazeLikeness likeness, const MazeReading *reading,
                       Error *error) {
    const char *advice = NULL;
    if (reading->notation == NOTATION_BLOCKS && reading->wall_choice_count > 0)
        advice = "If other characters are solid, give them with --walls";
    else if (likeness == LIKENESS_NONE && !reading->walls &&
             strspn(text->chars, " \t\n") < text->length)
        advice = "A maze is wall letters, a drawing with + or o for posts, blocks with # for "
                 "solid squares, or a picture";
    if (advice)
        error_at_column(error, error->line, error->column, "%s. %s", error->message, advice);
}

static bool conclude(MazeReading *reading, bool read, Error *error) {
    if (read && maze_ends_place_given(reading, error))
        return true;
    maze_free(&reading->maze);
    return false;
}

bool maze_read(const Text *text, MazeReading *reading, Error *error) {
    MazeLikeness likeness;
    const Form *form = likeliest(text, &likeness);
    const bool has_own_walls = likeness == LIKENESS_CLEAR && form != &FORMS[FORM_TABLE] &&
                               form != &FORMS[FORM_BLOCKS] && form != &FORMS[FORM_DRAWING];
    if (reading->walls && !has_own_walls)
        form = &FORMS[FORM_TABLE];
    reading->notation = form->notation;
    Error cause = {0};
    const bool read = form->read(text, reading, &cause);
    const bool is_blocks = form == &FORMS[FORM_BLOCKS];
    const bool all_open =
        read && (is_blocks || form == &FORMS[FORM_TABLE]) && !maze_has_solid(&reading->maze);
    if (is_blocks && (all_open || (!read && cause.column > 0)))
        maze_table_suggest_walls(text, reading);
    if (all_open)
        error_set(maze_warning(reading), "nothing in this maze is solid, so it may have been "
                                         "misread; --walls gives the solid characters");
    if (!read)
        add_advice(text, likeness, reading, &cause);
    if (!read && error)
        *error = cause;
    return conclude(reading, read, error);
}

static bool read_picture(const uint8_t *bytes, size_t length, MazeReading *reading, Error *error) {
    Picture picture = {0};
    reading->notation = NOTATION_FOREIGN;
    const bool read = maze_png_record_read(bytes, length, reading) ||
                      (picture_decode(bytes, length, &picture, error) &&
                       maze_picture_read(&picture, reading, error));
    picture_free(&picture);
    return conclude(reading, read, error);
}

bool maze_read_bytes(char *bytes, size_t length, MazeReading *reading, Error *error) {
    if (picture_recognize(bytes, length)) {
        const bool read = read_picture((const uint8_t *)bytes, length, reading, error);
        free(bytes);
        return read;
    }
    Text text = {0};
    const bool read = text_adopt(bytes, length, &text, error) && maze_read(&text, reading, error);
    text_free(&text);
    return read;
}
