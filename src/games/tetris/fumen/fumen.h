/* Fumen: the codes in which players swap wells and openers. A code has pages, each with a field and
 * perhaps a brick and a comment. Version 115 is read and written, and 110 read. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "games/tetris/rules/well.h"

enum {
    FUMEN_COLS = 10,
    FUMEN_MAX_PAGES = 2000,
    FUMEN_MAX_BYTES = 1024 * 1024,
};

typedef struct {
    /* Of 20 rows, without the brick. A field has 23, so it may reach into the hidden ones. */
    TetrisWell well;
    char garbage[FUMEN_COLS + 1]; /* the row that waits under the floor */
    TetrisBrick brick;            /* its vtable is NULL if there is none */
    char *comment;                /* UTF-8 */

    /* What happens between this page and the next, in this order. */
    bool locks; /* the brick is placed and full rows clear; without this nothing happens */
    bool rises;
    bool mirrors;
} FumenPage;

/* A zeroed Fumen has no pages. It owns their comments. */
typedef ARRAY(FumenPage) Fumen;

/* Whether the text holds a code, alone or in an address. It may still be damaged. */
bool fumen_recognize(const char *text);

bool fumen_read(const char *text, Fumen *fumen, Error *error);

/* The caller frees the code. */
char *fumen_write(const Fumen *fumen);
void fumen_free(Fumen *fumen);

/* Adds a locking page. The well has ten columns and any number of rows, of which the lowest 23 are
 * kept. `brick` may be NULL. */
void fumen_add_page(Fumen *fumen, const TetrisWell *well, const TetrisBrick *brick,
                    const char *comment);

/* The code of a well and the bricks that are then placed in it, a page for each. With no bricks it
 * is the well's alone. The caller frees it. */
char *fumen_of_way(const TetrisWell *well, const TetrisBrick *bricks, int count,
                   const char *comment);

/* A queue, which a page gives as the comment "#Q=[hold](current)next". */
enum { FUMEN_MAX_QUEUE = 1000 };
typedef struct {
    char hold;                        /* a brick's letter, or 0 */
    char bricks[FUMEN_MAX_QUEUE + 1]; /* the current one first */
} FumenQueue;

/* False if the comment is not a queue. */
bool fumen_queue_read(const char *comment, FumenQueue *queue);
char *fumen_queue_write(const FumenQueue *queue); /* the caller frees it */
