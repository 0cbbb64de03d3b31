/* What each of Play, Watch and Edit supplies to the scene. */
#pragma once

#include "engine/action.h"
#include "ui/ui.h"

typedef struct MazeScene MazeScene;
typedef struct MazeForm MazeForm;

typedef struct {
    void (*enter)(
        MazeScene *scene); /* it has come to the front, or is in front and the maze is another */
    void (*leave)(MazeScene *scene);
    void (*draw_board)(MazeScene *scene, Ui *ui, Rect rect);   /* inside the large panel */
    void (*draw_figures)(MazeScene *scene, Ui *ui, Rect rect); /* the upper card beside it */
    void (*draw_controls)(MazeScene *scene, MazeForm *form);   /* in the lower card */
    void (*act)(MazeScene *scene, int action,
                bool pressed); /* for the actions that exist only in it */
    ActionState (*action_state)(const MazeScene *scene, int action);
    void (*advance)(MazeScene *scene, int ms);
} MazeModeVtable;

const MazeModeVtable *maze_mode(const MazeScene *scene);
