#include "games/maze/rules/sight.h"

#include <math.h>

/* A ray takes the passage that is within 35 degrees of it, for as long as the cells' centres stay
 * near it. That lets it down a row of triangles, and a little way round a ring. */
static const double LEAST_COSINE = 0.82;
static const double FURTHEST_ASIDE = 0.6;

MazeRay maze_ray(const Maze *maze, MazeCell from, int number) {
    const Grid grid = maze_grid(maze);
    const double angle = GRID_TURN * number / MAZE_RAYS;
    return (MazeRay){.grid = grid,
                     .origin = grid_center(&grid, from),
                     .direction = {cos(angle), sin(angle)},
                     .cell = from};
}

bool maze_ray_next(const Maze *maze, MazeRay *ray) {
    const unsigned exits = maze_links_at(maze, maze->open, ray->cell);
    const int side =
        grid_side_towards(&ray->grid, ray->cell, exits, ray->direction, LEAST_COSINE, 0);
    if (side == NO_SIDE)
        return false;
    const MazeCell next = maze_neighbor(maze, ray->cell, (MazeDirection)side);
    const MazePoint at = grid_center(&ray->grid, next);
    if (fabs((at.x - ray->origin.x) * ray->direction.y -
             (at.y - ray->origin.y) * ray->direction.x) > FURTHEST_ASIDE)
        return false;
    ray->cell = next;
    ray->side = (MazeDirection)side;
    return true;
}

void maze_list_in_sight(const Maze *maze, MazeCell from, SquareList *cells) {
    ARRAY_PUSH(cells, from);
    for (unsigned exits = maze_links_at(maze, maze->open, from); exits != 0; exits &= exits - 1)
        ARRAY_PUSH(cells, maze_neighbor(maze, from, maze_first_direction(exits)));
    for (int number = 0; number < MAZE_RAYS; number++) {
        MazeRay ray = maze_ray(maze, from, number);
        for (MazeCell before = from; maze_ray_next(maze, &ray); before = ray.cell) {
            ARRAY_PUSH(cells, ray.cell);
            /* A bridge that the ray has gone under is halfway between. */
            const MazeCell step = ray.side % 2 ? (MazeCell)maze->cols : 1;
            if (ray.grid.under && MAX(before, ray.cell) - MIN(before, ray.cell) == 2 * step)
                ARRAY_PUSH(cells, MIN(before, ray.cell) + step);
        }
    }
}
