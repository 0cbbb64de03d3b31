#include "games/maze/scene/actions.h"
#include "games/maze/scene/making.h"
#include "games/maze/scene/sounds.h"

enum { SQUARES_JUDGED_IN_A_FRAME = 400000 };

bool maze_edit_has_draft(const MazeScene *scene) {
    return scene->mode == MODE_EDIT && scene->edit.differs;
}

static void judge(MazeScene *scene) {
    if (scene->edit.editor.verdict != VERDICT_PENDING)
        return;
    maze_editor_judge(&scene->edit.editor, SQUARES_JUDGED_IN_A_FRAME);
    scene->revision += scene->edit.editor.verdict != VERDICT_PENDING;
}

void maze_edit_changed(MazeScene *scene) {
    scene->edit.differs = !maze_equal(&scene->edit.editor.maze, &scene->walk.maze);
    scene->revision++;
    judge(scene);
}

static void enter(MazeScene *scene) {
    MazeEdit *edit = &scene->edit;
    Error error;
    if (!edit->editor.maze.open.pairs) {
        *edit = (MazeEdit){
            .tool = edit->tool, .way_hidden = edit->way_hidden, .cursor = scene->walk.player};
        if (!maze_editor_open(&edit->editor, &scene->walk.maze, &error)) {
            scene->mode = MODE_PLAY;
            host_alert(scene->scene.host, "The maze cannot be edited", &error);
            return;
        }
    }
    if (scene->walk.origin.generated || scene->walk.started)
        maze_play_note_study(scene);
    maze_edit_changed(scene);
}

static void leave(MazeScene *scene) {
    scene->edit.drag = DRAG_NONE;
}

static ActionState action_state(const MazeScene *scene, int action) {
    const MazeEdit *edit = &scene->edit;
    const Maze *maze = &edit->editor.maze;
    const bool solid = maze_is_solid(maze, edit->cursor);
    const bool on_end = edit->cursor == maze->start || edit->cursor == maze->finish;
    MazeDirection side;
    if (maze_is_arrow(action, MAZE_FIRST_WALL, &side)) {
        const bool movable = !solid && maze_inner_sides(maze, edit->cursor) >> side & 1U;
        return (ActionState){
            .disabled = movable ? NULL : "The outer wall and the walls of solid squares stay"};
    }
    switch (action) {
    case MAZE_EDIT_SOLID:
        return (ActionState){.disabled =
                                 on_end ? "S and F cannot be solid: move them first" : NULL};
    case MAZE_EDIT_START:
    case MAZE_EDIT_FINISH:
        return (ActionState){.disabled = solid ? "S and F cannot be inside a solid square" : NULL};
    case MAZE_EDIT_UNDO:
        return (ActionState){.disabled =
                                 edit->editor.undo.count > 0 ? NULL : "There is nothing to undo"};
    case MAZE_EDIT_REDO:
        return (ActionState){.disabled =
                                 edit->editor.redo.count > 0 ? NULL : "There is nothing to redo"};
    case MAZE_EDIT_WAY: return (ActionState){.checked = !edit->way_hidden};
    default: return (ActionState){.checked = action == MAZE_FIRST_TOOL + (int)edit->tool};
    }
}

static void move_cursor(MazeEdit *edit, MazeDirection direction) {
    const Maze *maze = &edit->editor.maze;
    const int col = maze_col(maze, edit->cursor) + maze_dx(direction);
    const int row = maze_row(maze, edit->cursor) + maze_dy(direction);
    edit->cursor = maze_square(maze, CLAMP(col, 0, maze->cols - 1), CLAMP(row, 0, maze->rows - 1));
}

static void act_at_cursor(MazeScene *scene, int action) {
    MazeEdit *edit = &scene->edit;
    MazeEditor *editor = &edit->editor;
    MazeDirection direction = MAZE_EAST;
    const bool arrow = maze_is_arrow(action, MAZE_FIRST_CURSOR, &direction);
    edit->cursor_shown = true;
    scene->camera.roaming = false;
    if (arrow && !scene->holding) {
        move_cursor(edit, direction);
    } else if (arrow || maze_is_arrow(action, MAZE_FIRST_WALL, &direction)) {
        maze_editor_set_wall(editor, edit->cursor, direction,
                             maze_is_open(&editor->maze, edit->cursor, direction));
    } else if (action == MAZE_EDIT_SOLID) {
        maze_editor_set_solid(editor, edit->cursor, !maze_is_solid(&editor->maze, edit->cursor));
    } else {
        maze_editor_move_end(editor, action == MAZE_EDIT_FINISH, edit->cursor);
    }
}

static void act(MazeScene *scene, int action, bool pressed) {
    MazeEdit *edit = &scene->edit;
    const uint64_t before = edit->editor.revision;
    if (!pressed)
        return;
    maze_editor_begin_stroke(&edit->editor);
    switch (action) {
    case MAZE_EDIT_GENERATE: maze_make_in_draft(scene); return;
    case MAZE_EDIT_CLEAR: maze_editor_clear_walls(&edit->editor); break;
    case MAZE_EDIT_UNDO: maze_editor_undo(&edit->editor); break;
    case MAZE_EDIT_REDO: maze_editor_redo(&edit->editor); break;
    case MAZE_EDIT_WAY: edit->way_hidden = !edit->way_hidden; break;
    default:
        if (action_is_among(action, MAZE_FIRST_TOOL, MAZE_TOOL_COUNT))
            edit->tool = (MazeTool)(action - MAZE_FIRST_TOOL);
        else
            act_at_cursor(scene, action);
    }
    if (edit->editor.revision == before)
        return;
    host_play(scene->scene.host,
              action == MAZE_EDIT_UNDO ? &MAZE_SOUND_UNDO : &MAZE_SOUND_STEPS[0]);
    maze_edit_changed(scene);
}

static void advance(MazeScene *scene, int ms) {
    (void)ms;
    judge(scene);
}

const MazeModeVtable MAZE_EDIT_MODE = {.enter = enter,
                                       .leave = leave,
                                       .draw_board = maze_edit_draw_board,
                                       .draw_figures = maze_edit_draw_figures,
                                       .draw_controls = maze_edit_draw_controls,
                                       .act = act,
                                       .action_state = action_state,
                                       .advance = advance};
