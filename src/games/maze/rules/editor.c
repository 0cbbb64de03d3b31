#include "games/maze/rules/editor.h"

#include "games/maze/rules/bridges.h"

/* The history is whole mazes, which at three bits a square is 40 strokes of the largest and 1,000
 * of an ordinary one.
 */
enum {
    MOST_STROKES = 1000,
    MOST_SQUARES_KEPT = 40 * MAZE_MAX_PLAYED_SQUARES,
};

static void forget(MazeHistory *history) {
    for (size_t i = 0; i < history->count; i++)
        maze_free(&history->items[i]);
    ARRAY_FREE(history);
}

static void note_change(MazeEditor *editor) {
    editor->revision++;
    editor->verdict = VERDICT_PENDING;
    maze_flood_free(&editor->flood);
    free(editor->way.pairs);
    editor->way.pairs = NULL;
}

bool maze_editor_open(MazeEditor *editor, const Maze *maze, Error *error) {
    *editor = (MazeEditor){0};
    return maze_copy(&editor->maze, maze, error);
}

void maze_editor_free(MazeEditor *editor) {
    note_change(editor);
    forget(&editor->undo);
    forget(&editor->redo);
    maze_free(&editor->maze);
}

void maze_editor_begin_stroke(MazeEditor *editor) {
    editor->in_stroke = false;
}

/* Call before a change. Without the memory to take it back, it is not made. */
static bool prepare(MazeEditor *editor) {
    Maze before;
    if (!editor->in_stroke) {
        if (!maze_copy(&before, &editor->maze, NULL))
            return false;
        const size_t most = MIN((size_t)MOST_STROKES, MOST_SQUARES_KEPT / maze_squares(&before));
        if (editor->undo.count >= most) {
            maze_free(&editor->undo.items[0]);
            ARRAY_REMOVE(&editor->undo, 0);
        }
        ARRAY_PUSH(&editor->undo, before);
        forget(&editor->redo);
    }
    editor->in_stroke = true;
    note_change(editor);
    return true;
}

static void make_crossroads(Maze *maze, Square square, MazeDirection side) {
    const MazeCell bridge = maze_bridge_at(maze, square, side);
    if (bridge != NO_CELL)
        maze_set_bridge(maze, bridge, UNDER_NONE);
}

bool maze_editor_turn_bridge(MazeEditor *editor, Square square) {
    Maze *maze = &editor->maze;
    if (!maze_can_bridge(maze, square) || !prepare(editor))
        return false;
    maze_set_bridge(maze, square,
                    (GridUnder)((maze_under(maze, square) + 1) % (UNDER_VERTICAL + 1)));
    return true;
}

bool maze_editor_set_wall(MazeEditor *editor, Square square, MazeDirection side, bool wall) {
    Maze *maze = &editor->maze;
    if (!maze_can_open(maze, square, side))
        return false;
    if (maze_is_open(maze, square, side) != wall || !prepare(editor))
        return false;
    make_crossroads(maze, square, side);
    bits_flip(maze->open.pairs, maze_link(maze, square, side));
    return true;
}

bool maze_editor_set_solid(MazeEditor *editor, Square square, bool solid) {
    Maze *maze = &editor->maze;
    if (maze_is_solid(maze, square) == solid || square == maze->start || square == maze->finish)
        return false;
    if (!prepare(editor))
        return false;
    for (MazeDirection side = MAZE_EAST; side < MAZE_DIRECTIONS; side++)
        make_crossroads(maze, square, side);
    if (solid)
        return maze_make_solid(maze, square, NULL);
    bits_clear(maze->solid, square);
    for (unsigned sides = maze_inner_sides(maze, square); sides != 0; sides &= sides - 1) {
        maze_carve(maze, square, maze_first_direction(sides));
    }
    return true;
}

bool maze_editor_move_end(MazeEditor *editor, bool finish, Square square) {
    Square *end = finish ? &editor->maze.finish : &editor->maze.start;
    if (*end == square || maze_is_solid(&editor->maze, square) || !prepare(editor))
        return false;
    *end = square;
    return true;
}

bool maze_editor_clear_walls(MazeEditor *editor) {
    Maze cleared;
    if (!maze_copy(&cleared, &editor->maze, NULL))
        return false;
    const uint64_t before = editor->revision;
    maze_open_all(&cleared);
    maze_editor_replace(editor, &cleared);
    return editor->revision != before;
}

void maze_editor_replace(MazeEditor *editor, Maze *maze) {
    maze_editor_begin_stroke(editor);
    if (!maze_equal(maze, &editor->maze) && prepare(editor)) {
        const Maze old = editor->maze;
        editor->maze = *maze;
        *maze = old;
    }
    maze_free(maze);
    maze_editor_begin_stroke(editor);
}

static bool travel(MazeEditor *editor, MazeHistory *from, MazeHistory *to) {
    if (from->count == 0)
        return false;
    ARRAY_PUSH(to, editor->maze);
    editor->maze = ARRAY_POP(from);
    maze_editor_begin_stroke(editor);
    note_change(editor);
    return true;
}

bool maze_editor_undo(MazeEditor *editor) {
    return travel(editor, &editor->undo, &editor->redo);
}
bool maze_editor_redo(MazeEditor *editor) {
    return travel(editor, &editor->redo, &editor->undo);
}

static void draw_way(MazeEditor *editor) {
    MazeRoute route;
    if (!maze_flood_route(&editor->flood, &editor->maze, editor->maze.finish, &route, NULL))
        return;
    editor->way = maze_links_new(&editor->maze, NULL);
    if (editor->way.pairs)
        maze_route_draw(&route, &editor->maze, editor->way);
    maze_route_free(&route);
}

void maze_editor_check(MazeEditor *editor, uint64_t squares) {
    const Maze *maze = &editor->maze;
    MazeFlood *flood = &editor->flood;
    if (editor->verdict != VERDICT_PENDING)
        return;
    if (!flood->marks)
        maze_flood_start(flood, maze, maze->start, maze->finish, NULL);
    if (!flood->marks || !maze_flood_run(flood, maze, squares))
        return;
    editor->verdict = maze_flood_reached(flood, maze->finish) ? VERDICT_SOLVABLE : VERDICT_NO_WAY;
    editor->moves = flood->last_distance;
    editor->dead_ends = maze_count_dead_ends(maze);
    if (editor->verdict == VERDICT_SOLVABLE)
        draw_way(editor);
    maze_flood_free(flood);
}
