#include "games/maze/formats/read.h"

#include "games/maze/formats/blocks.h"
#include "games/maze/formats/drawing.h"
#include "games/maze/formats/letters.h"

typedef struct {
    MazeLikeness (*likeness)(const Text *text);
    bool (*read)(const Text *text, MazeReading *reading, Error *error);
} Form;

/* Of equally likely forms the first is taken, and it is the one to explain a text that is like none. */
static const Form FORMS[] = {
    {maze_letters_likeness, maze_letters_read},
    {maze_drawing_likeness, maze_drawing_read},
    {maze_blocks_likeness, maze_blocks_read},
};

static const Form *likeliest(const Text *text, MazeLikeness *best) {
    const Form *form = &FORMS[0];
    *best = LIKENESS_NONE;
    for (int i = 0; i < COUNT_OF(FORMS) && *best != LIKENESS_CLEAR; i++) {
        const MazeLikeness likeness = FORMS[i].likeness(text);
        if (likeness <= *best) continue;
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

bool maze_read(const Text *text, MazeReading *reading, Error *error) {
    MazeLikeness likeness;
    const bool read = likeliest(text, &likeness)->read(text, reading, error);
    if (!read) maze_free(&reading->maze);
    return read;
}
