/* What a game tells the shell of the player's doings: how one game ended, and where the player
 * stands over all. */
#pragma once

#include "engine/board.h"
#include "engine/scene.h"

typedef enum {
    GAME_WON,      /* the goal was reached */
    GAME_FINISHED, /* it has no goal and ran its course, as a game for points does */
    GAME_LOST,
    GAME_GIVEN_UP,  /* the player asked for the answer */
    GAME_ABANDONED, /* another game took its place after its first move */
    GAME_ENDING_COUNT,
} GameEnding;

typedef struct {
    /* Games that can be compared share a mode. A mode with a leader board is that board's kind.
     * Any other has an id of the same form: "maze-journey". */
    BoardKind mode;
    /* What the scene's `share` gave when the game began. */
    Share share;
    GameEnding ending;
    /* Of the mode's ScoreKind. It means something only if the game was won or finished. */
    int64_t score;
    /* How long it was played. */
    int64_t time_ms;
    /* It was aided, or is not comparable with others of its mode: it counts as played, but is no
     * best and is on no graph. */
    bool unranked;
    /* "0:48, three stars", "4 guesses", "Topped out after 12 rows" */
    Label text;
    /* The result for someone who has yet to play this game. It gives nothing away. */
    Label boast;
    /* NULL, or a few lines to go below that, which give nothing away either. They are borrowed. */
    const char *picture;
    /* NULL, or a state that the scene's `load` takes and that shows the game again without its
     * ending a second time. It is taken over. */
    cJSON *replay;
} GameOutcome;

static inline bool game_ending_has_score(GameEnding ending) {
    return ending == GAME_WON || ending == GAME_FINISHED;
}

/* For a game's home card. All of it may be left zeroed. */
typedef struct {
    /* "Level 23 of 60 · 51 stars" */
    Label line;
    /* A bar, if `total` is above 0; */
    int done;
    int total;
    /* or else the id of a mode whose results are drawn as a line. */
    Label graph;
    /* What comes next, such as "Level 24", and the game's action that starts it; "" for nothing. */
    Label next;
    int next_action;
} Standing;

/* A line of the Progress screen: "Longest streak" and "12", or "Lessons", "7 of 24" and a bar. */
typedef struct {
    Label name;
    Label value;
    int done;
    int total; /* 0 for no bar */
} Feat;

enum { MAX_FEATS = 12 };

/* The game that everyone is given on one date. */
typedef struct {
    Share share;  /* for the scene's `start_shared`; its `share` must then give the same */
    Label title;  /* "Hexagon maze" */
    Label detail; /* "The same bricks for everyone" */
} DailyGame;

/* How far the game that is being played has come, whatever the scene shows in front of it. By this
 * the shell tells the first try at a daily game from one that has gone back. */
typedef struct {
    Share share; /* less whatever can be changed in the course of a game */
    int moves;   /* 0 before the first; only an undo makes it fall */
    bool aided;  /* by a hint, a coach or the like */
    bool over;
} Attempt;
