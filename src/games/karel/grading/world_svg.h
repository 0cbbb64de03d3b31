/* A world as an SVG element for an HTML page. The page must hold KAREL_SVG_SHAPES once, and have
 * KAREL_SVG_STYLE in its style sheet with the variables --ink, --muted, --panel, --accent and
 * --bad. */
#pragma once

#include "games/karel/goals/goal.h"

enum { SVG_MAX_SIDE = 25 };

extern const char KAREL_SVG_SHAPES[];
extern const char KAREL_SVG_STYLE[];

typedef struct {
    const World *world;
    int focus; /* of a world with more than SVG_MAX_SIDE corners a side, only the part round this
                  corner is shown */
    bool shows_karel;
    bool crashed;
    const KarelGoal *goal; /* NULL, or the goal whose differences are framed */
} WorldSvg;

char *karel_world_svg(const WorldSvg *picture); /* the caller frees it */

/* The first corner whose pile or colour is wrong, or else Karel's. */
int karel_svg_first_difference(const World *world, const KarelGoal *goal);

/* The goal of the run that ended in `end`, which for a random world is that draw's. */
char *karel_goal_svg(const KarelGoal *goal, const World *end, int focus);
