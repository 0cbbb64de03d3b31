/* The one maze in the window, which is played, watched or edited, and the ways in which it is
 * replaced. A MazeSession owns the three modes and the work in the background. None of those
 * knows of it or of the others. It must not move. */
#pragma once

#include "games/maze/maze_file.h"
#include "games/maze/save.h"
#include "games/maze/scene/edit/edit.h"
#include "games/maze/scene/exporting.h"
#include "games/maze/scene/journey/map.h"
#include "games/maze/scene/making.h"
#include "games/maze/scene/play/play.h"
#include "games/maze/scene/watch/watch.h"

typedef enum {
    USE_IN_THIS_MODE,
    USE_IN_PLAY,
    USE_AS_DRAFT, /* one step of the editor's history, inside the shape that it has */
} MazeUse;

/* A maze to generate, and what it is for. */
typedef struct {
    MazeOrigin origin;
    bool fog;
    MazeUse use;
    bool fitted; /* a difficulty has yet to choose the size and the seed */
    bool named;  /* by a seed or a code, so it can be asked for again in fog */
} MazePlan;

typedef struct {
    Host *host;
    MazeOptions options;
    MazeMode mode;
    MazeCamera camera;
    MazePlay play;
    MazeWatch watch;
    MazeEdit edit;
    JourneyMap map; /* while it is open it hides the mode, whose time stands still */
    MazeFile file;
    MazeStencil stencil; /* of the options' word or picture */
    MazeMaking making;
    MazePlan plan; /* of `making` */
    MazeExporting exporting;
} MazeSession;

/* Starts with a new maze of the remembered options. */
void maze_session_init(MazeSession *session, Host *host);
void maze_session_free(MazeSession *session);

/* The maze on the board: the editor's while that is in front. */
const Maze *maze_session_maze(const MazeSession *session);

/* Whether the editor is in front, with a maze that differs from the walk's. */
bool maze_session_has_draft(const MazeSession *session);

/* Each starts on another maze. On failure the game in progress is untouched. maze_session_begin
 * takes the maze over either way, and maze_session_make may go on in the background. */
bool maze_session_begin(MazeSession *session, Maze *maze, const MazeOrigin *origin, Error *error);
bool maze_session_make(MazeSession *session, const MazePlan *plan, Error *error);
bool maze_session_load(MazeSession *session, const cJSON *state, Error *error);

void maze_session_save(const MazeSession *session, cJSON *state);

/* Takes over the stencil for the next mazes that are cut to a word or a picture. */
void maze_session_set_stencil(MazeSession *session, MazeStencil stencil, const char *name);

/* Sets the options to those of the maze on the board, so that the next new one is of its kind. */
void maze_session_follow_maze(MazeSession *session);

/* Leaving the editor starts a walk on what it made. */
void maze_session_switch(MazeSession *session, MazeMode mode);

/* At the level on the board, or else at the one that is next. */
void maze_session_open_map(MazeSession *session);

/* Starts Watch's stage again, with the present options. */
void maze_session_watch(MazeSession *session);

/* The work that the board waits for, or NULL. */
const Job *maze_session_job(const MazeSession *session);
void maze_session_poll(MazeSession *session);
void maze_session_cancel(MazeSession *session);
