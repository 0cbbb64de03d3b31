#include "games/maze/scene/edit/edit.h"

#include "games/maze/rules/bridges.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/sounds.h"

enum { SQUARES_CHECKED_IN_A_FRAME = 400000 };

static bool is_open(const MazeEdit *edit) {
    return edit->editor.maze.cols > 0;
}

void maze_edit_check(MazeEdit *edit) {
    if (edit->editor.verdict != VERDICT_PENDING)
        return;
    maze_editor_check(&edit->editor, SQUARES_CHECKED_IN_A_FRAME);
    if (edit->editor.verdict != VERDICT_PENDING)
        maze_camera_invalidate(edit->camera);
}

void maze_edit_changed(MazeEdit *edit) {
    edit->differs = !maze_equal(&edit->editor.maze, edit->original);
    edit->unsaved = !maze_equal(&edit->editor.maze, &edit->saved);
    maze_camera_invalidate(edit->camera);
    maze_edit_check(edit);
}

bool maze_edit_open(MazeEdit *edit, const Maze *original, Square cursor, Error *error) {
    edit->original = original;
    if (!is_open(edit)) {
        maze_free(&edit->saved);
        if (!edit->unsaved && !maze_copy(&edit->saved, original, error))
            return false;
        if (!maze_editor_open(&edit->editor, original, error))
            return false;
        edit->cursor = cursor;
        edit->cursor_shown = false;
    }
    edit->drag = DRAG_NONE;
    maze_edit_changed(edit);
    return true;
}

void maze_edit_close(MazeEdit *edit) {
    maze_editor_free(&edit->editor);
    maze_free(&edit->saved);
    edit->differs = false;
    edit->unsaved = false;
}

void maze_edit_replace(MazeEdit *edit, Maze *maze) {
    maze_editor_replace(&edit->editor, maze);
    maze_edit_changed(edit);
}

void maze_edit_note_saved(MazeEdit *edit, Maze *maze) {
    maze_free(&edit->saved);
    edit->saved = *maze;
    *maze = (Maze){0};
    edit->unsaved = is_open(edit) && !maze_equal(&edit->editor.maze, &edit->saved);
}

void maze_edit_restore(MazeEdit *edit, bool unsaved) {
    maze_free(&edit->saved);
    edit->unsaved = unsaved;
    if (!unsaved && is_open(edit))
        maze_copy(&edit->saved, &edit->editor.maze, NULL);
}

/* NO_SIDE if the cursor's cell has none there. */
static int side_for_arrow(const MazeEdit *edit, MazeDirection arrow) {
    const Grid grid = maze_grid(&edit->editor.maze);
    return grid.vtable->side_for_arrow(&grid, edit->cursor, (int)arrow);
}

static const char *why_not_wall(const MazeEdit *edit, MazeDirection arrow) {
    const Maze *maze = &edit->editor.maze;
    const int side = side_for_arrow(edit, arrow);
    if (side == NO_SIDE)
        return "This cell has no wall there";
    if (maze_can_open(maze, edit->cursor, (MazeDirection)side))
        return NULL;
    return maze_under(maze, edit->cursor) != UNDER_NONE
               ? "A bridge keeps its sides"
               : "The outer wall and the walls of solid cells stay";
}

static const char *why_not_bridge(const MazeEdit *edit) {
    const Maze *maze = &edit->editor.maze;
    if (!maze->grid.under)
        return "Only a weave has bridges";
    return maze_can_bridge(maze, edit->cursor) ? NULL : "A bridge needs a plain cell on each side";
}

static const char *why_disabled(const MazeEdit *edit, int action) {
    const MazeEditor *editor = &edit->editor;
    const Maze *maze = &editor->maze;
    const bool on_end = edit->cursor == maze->start || edit->cursor == maze->finish;
    MazeDirection side;
    if (!is_open(edit))
        return NULL;
    if (maze_is_arrow(action, MAZE_FIRST_WALL, &side))
        return why_not_wall(edit, side);
    switch (action) {
    case MAZE_EDIT_BRIDGE: return why_not_bridge(edit);
    case MAZE_EDIT_SOLID: return on_end ? "S and F cannot be solid: move them first" : NULL;
    case MAZE_EDIT_START:
    case MAZE_EDIT_FINISH:
        return maze_is_solid(maze, edit->cursor) ? "S and F cannot be inside a solid cell" : NULL;
    case MAZE_EDIT_UNDO: return editor->undo.count > 0 ? NULL : "There is nothing to undo";
    case MAZE_EDIT_REDO: return editor->redo.count > 0 ? NULL : "There is nothing to redo";
    default: return NULL;
    }
}

ActionState maze_edit_action_state(const MazeEdit *edit, int action) {
    const bool checked =
        action == MAZE_EDIT_WAY ? !edit->way_hidden : action == MAZE_FIRST_TOOL + (int)edit->tool;
    return (ActionState){.disabled = why_disabled(edit, action), .checked = checked};
}

static void move_cursor(MazeEdit *edit, MazeDirection direction) {
    const Maze *maze = &edit->editor.maze;
    if (maze->grid.kind == GRID_CIRCLE) {
        GridNeighbors around;
        const int side = side_for_arrow(edit, direction);
        maze->grid.vtable->neighbors(&maze->grid, edit->cursor, &around);
        if (maze_has_direction(around.inner, (MazeDirection)side))
            edit->cursor = around.cells[side];
        return;
    }
    const int col = maze_col(maze, edit->cursor) + maze_dx(direction);
    const int row = maze_row(maze, edit->cursor) + maze_dy(direction);
    edit->cursor = maze_square(maze, CLAMP(col, 0, maze->cols - 1), CLAMP(row, 0, maze->rows - 1));
}

static void act_at_cursor(MazeEdit *edit, int action, bool walling) {
    MazeEditor *editor = &edit->editor;
    MazeDirection direction = MAZE_EAST;
    const bool arrow = maze_is_arrow(action, MAZE_FIRST_CURSOR, &direction);
    edit->cursor_shown = true;
    edit->camera->detached = false;
    if (arrow && !walling) {
        move_cursor(edit, direction);
    } else if (arrow || maze_is_arrow(action, MAZE_FIRST_WALL, &direction)) {
        const MazeDirection side = (MazeDirection)side_for_arrow(edit, direction);
        if (!why_not_wall(edit, direction))
            maze_editor_set_wall(editor, edit->cursor, side,
                                 maze_is_open(&editor->maze, edit->cursor, side));
    } else if (action == MAZE_EDIT_BRIDGE) {
        maze_editor_turn_bridge(editor, edit->cursor);
    } else if (action == MAZE_EDIT_SOLID) {
        maze_editor_set_solid(editor, edit->cursor, !maze_is_solid(&editor->maze, edit->cursor));
    } else {
        maze_editor_move_end(editor, action == MAZE_EDIT_FINISH, edit->cursor);
    }
}

void maze_edit_press(MazeEdit *edit, int action, bool walling) {
    const uint64_t before = edit->editor.revision;
    maze_editor_begin_stroke(&edit->editor);
    switch (action) {
    case MAZE_EDIT_CLEAR: maze_editor_clear_walls(&edit->editor); break;
    case MAZE_EDIT_UNDO: maze_editor_undo(&edit->editor); break;
    case MAZE_EDIT_REDO: maze_editor_redo(&edit->editor); break;
    case MAZE_EDIT_WAY: edit->way_hidden = !edit->way_hidden; break;
    default:
        if (action_is_among(action, MAZE_FIRST_TOOL, MAZE_TOOL_COUNT))
            edit->tool = (MazeTool)(action - MAZE_FIRST_TOOL);
        else
            act_at_cursor(edit, action, walling);
    }
    if (edit->editor.revision == before)
        return;
    host_play(edit->host, action == MAZE_EDIT_UNDO ? &MAZE_SOUND_UNDO : &MAZE_SOUND_STEPS[0]);
    maze_edit_changed(edit);
}
