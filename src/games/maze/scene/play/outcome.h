/* Tells the shell when a walk begins and how it ends. A MazeReport is a plain value. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/levels.h"

typedef struct {
    Share share; /* as the walk began, since fog can change it */
    bool began;
    bool ended;
} MazeReport;

/* For a walk that has been made, loaded or restarted. */
MazeReport maze_report_open(const MazeWalk *walk);

/* Each reports once, however often it is called. A walk begins with a step, a hint or the way. */
void maze_report_begin(MazeReport *report, Host *host, const MazeWalk *walk);

/* A walk that is not won is given up if its way was shown, and else abandoned. */
void maze_report_end(MazeReport *report, Host *host, const MazeWalk *walk, int stars);
