/* Watch: the scene's maze being made or solved step by step, or its heat map. A MazeWatch owns what
 * it holds, which is nothing while another mode is in front. */
#pragma once

#include "games/maze/rules/carver.h"
#include "games/maze/rules/heat.h"
#include "games/maze/rules/search.h"
#include "games/maze/scene/mode.h"

typedef enum { STAGE_MAKE, STAGE_SOLVE, STAGE_RACE, STAGE_HEAT } MazeStage;

typedef struct {
    MazeSearch search;
    MazeLinks way; /* once it is found */
} MazeLane;

typedef struct {
    MazeStage stage;
    Maze carved;
    MazeCarver carver;
    MazeLane lanes[2];
    int lane_count;
    MazeHeat heat;
    bool ready; /* false if there was no memory for it */
    /* at the chosen speed; as fast as frames allow */
    bool running;
    bool rushing;
    int64_t owed; /* thousandths of a step */
} MazeWatch;

extern const MazeModeVtable MAZE_WATCH_MODE;

bool maze_watch_is_over(const MazeWatch *watch);

void maze_watch_draw_board(MazeScene *scene, Ui *ui, Rect rect);
void maze_watch_draw_figures(MazeScene *scene, Ui *ui, Rect rect);
void maze_watch_draw_controls(MazeScene *scene, MazeForm *form);
