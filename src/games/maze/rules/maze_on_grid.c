/* The calls of maze.h for a maze that is not of plain squares. */
#include "games/maze/rules/maze.h"

static size_t link_of(const Maze *maze, MazeCell cell, unsigned side, const GridNeighbors *around) {
    const size_t links = maze_links_per_cell(maze);
    return side < links ? cell * links + side : around->cells[side] * links + around->backs[side];
}

MazeCell maze_grid_neighbor(const Maze *maze, MazeCell cell, MazeDirection side) {
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    return around.cells[side];
}

MazeDirection maze_grid_back(const Maze *maze, MazeCell cell, MazeDirection side) {
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    return (MazeDirection)around.backs[side];
}

size_t maze_grid_link(const Maze *maze, MazeCell cell, MazeDirection side) {
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    return link_of(maze, cell, side, &around);
}

unsigned maze_links_among(const Maze *maze, MazeLinks links, MazeCell cell,
                          const GridNeighbors *around) {
    unsigned found = 0;
    for (unsigned sides = around->inner; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        found |= bits_get(links.pairs, link_of(maze, cell, side, around)) << side;
    }
    return found;
}

unsigned maze_grid_links_at(const Maze *maze, MazeLinks links, MazeCell cell) {
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    return maze_links_among(maze, links, cell, &around);
}

static unsigned sides_in(const GridNeighbors *around, unsigned sides, const uint8_t *bits) {
    unsigned found = 0;
    for (; sides != 0; sides &= sides - 1) {
        const MazeDirection side = maze_first_direction(sides);
        found |= bits_get(bits, around->cells[side]) << side;
    }
    return found;
}

unsigned maze_grid_sides_in(const Maze *maze, MazeCell cell, unsigned sides, const uint8_t *bits) {
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    return sides_in(&around, sides, bits);
}

unsigned maze_grid_inner_sides(const Maze *maze, MazeCell cell) {
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    return maze->solid ? around.inner ^ sides_in(&around, around.inner, maze->solid) : around.inner;
}
