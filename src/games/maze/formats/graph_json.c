#include "games/maze/formats/graph_json.h"

/* `positions` is NULL where no cell is solid. */
static unsigned position_of(const uint32_t *positions, MazeCell cell) {
    return positions ? positions[cell] : cell;
}

static void write_cells(const Maze *maze, uint32_t *positions, MazeSink *sink) {
    const Grid grid = maze_grid(maze);
    uint32_t count = 0;
    for (MazeCell cell = 0; cell < grid.cells && !sink->stopped; cell++) {
        if (maze_is_solid(maze, cell))
            continue;
        const MazePoint at = grid_center(&grid, cell);
        sink->share_done = (double)cell / grid.cells / 2;
        maze_sink_printf(sink, "%s[%s,%s]", count > 0 ? "," : "", maze_decimal(at.x).text,
                         maze_decimal(at.y).text);
        if (positions)
            positions[cell] = count;
        count++;
    }
}

static void write_passages(const Maze *maze, const uint32_t *positions, MazeSink *sink) {
    const unsigned kept = (1U << maze_links_per_cell(maze)) - 1;
    const char *comma = "";
    for (MazeCell cell = 0; cell < maze_squares(maze) && !sink->stopped; cell++) {
        sink->share_done = ((double)cell / maze_squares(maze) + 1) / 2;
        for (unsigned sides = maze_links_at(maze, maze->open, cell) & kept; sides != 0;
             sides &= sides - 1) {
            const MazeCell next = maze_neighbor(maze, cell, maze_first_direction(sides));
            maze_sink_printf(sink, "%s[%u,%u]", comma, position_of(positions, MIN(cell, next)),
                             position_of(positions, MAX(cell, next)));
            comma = ",";
        }
    }
}

static void write_way(const Maze *maze, const MazeRoute *way, const uint32_t *positions,
                      MazeSink *sink) {
    MazeCell cell = maze->start;
    maze_sink_printf(sink, ",\"way\":[%u", position_of(positions, cell));
    for (size_t i = 0; i < way->count && !sink->stopped; i++) {
        cell = maze_neighbor(maze, cell, maze_route_at(way, i));
        maze_sink_printf(sink, ",%u", position_of(positions, cell));
    }
    maze_sink_printf(sink, "]");
}

bool maze_graph_json_write(const Maze *maze, const MazeRoute *way, MazeSink *sink, Error *error) {
    uint32_t *positions =
        maze->solid ? memory_try(maze_squares(maze), sizeof *positions, error) : NULL;
    if (maze->solid && !positions)
        return false;
    maze_sink_printf(sink, "{\"grid\":\"%s\",\"cells\":[", GRID_NAMES[maze->grid.kind]);
    write_cells(maze, positions, sink);
    maze_sink_printf(sink, "],\"passages\":[");
    write_passages(maze, positions, sink);
    maze_sink_printf(sink, "],\"start\":%u,\"finish\":%u", position_of(positions, maze->start),
                     position_of(positions, maze->finish));
    if (way)
        write_way(maze, way, positions, sink);
    maze_sink_printf(sink, "}\n");
    maze_sink_flush(sink);
    free(positions);
    return true;
}
