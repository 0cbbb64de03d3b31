/* Leader boards: ten places for each kind of comparable game, in a profile file each. Boards owns
 * those it has read. */
#pragma once

#include "base/array.h"
#include "base/format.h"
#include "base/random.h"
#include "engine/profile.h"
#include "ui/ui.h"

typedef enum {
    SCORE_POINTS,  /* most is best: "12,400" */
    SCORE_TIME,    /* milliseconds, least is best: "0:41.27" */
    SCORE_GUESSES, /* least is best: "4 guesses" */
} ScoreKind;

typedef struct {
    Label id;    /* the file's name, of small letters, digits and dashes, the game's id first:
                    "tetris-classic-20x10" */
    Label title; /* "Classic, 20 × 10" */
    ScoreKind score;
} BoardKind;

enum {
    BOARD_PLACES = 10,
    PLAYER_NAME_BYTES = 60,
};

typedef struct {
    char name[PLAYER_NAME_BYTES + 1];
    int64_t score;
    int64_t tiebreak;
    int64_t when; /* seconds since 1970 */
    Label detail;
    uint64_t replay; /* names its replay file; 0 for none */
} BoardEntry;

typedef struct {
    BoardKind kind;
    BoardEntry entries[BOARD_PLACES];
    int count;
} Board;

typedef struct Boards Boards;

Boards *boards_create(const Profile *profile);
void boards_destroy(Boards *boards);

/* Read once and kept, so it can be asked for on every frame. Valid until boards_destroy. */
const Board *boards_get(Boards *boards, const BoardKind *kind);

/* The ids of all the boards that are stored. Release them with ARRAY_FREE. */
typedef ARRAY(Label) BoardIds;
BoardIds boards_list(const Boards *boards);

/* Has each board read again when it is next asked for, since another copy may have added to it. */
void boards_refresh(Boards *boards);

/* The place from 0 that a result would take; BOARD_PLACES if none. */
int board_place(const Board *board, int64_t score, int64_t tiebreak);

/* Returns the entry's place, BOARD_PLACES if others have pushed it out, or -1 if it could not be
 * stored. */
int boards_add(Boards *boards, const BoardKind *kind, const BoardEntry *entry);

/* Where an entry's replay is kept, as a save. The caller frees the path. */
char *boards_replay_path(const Boards *boards, uint64_t replay);

Label score_label(ScoreKind kind, int64_t score);

/* As many places as fit in `rect`, ROW_HEIGHT each. With `current`, "This game" is shown lit at its
 * place. */
void board_draw(Ui *ui, Rect rect, const Board *board, const int64_t *current);
