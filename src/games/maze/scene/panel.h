/* The column beside the maze, and the controls that its modes share. Each control stands for
 * actions, and shows their labels and state. In a low window the controls go without captions. */
#pragma once

#include "games/maze/scene/scene.h"

struct MazeForm {
    MazeScene *scene;
    Ui *ui;
    Rect rest;
    bool roomy;
};

void maze_panel_draw(MazeScene *scene, Ui *ui, Rect rect);

/* These are cut from the top of the form. */
void maze_form_segments(MazeForm *form, const char *name, const char *const *labels,
                        int first_action, int count);
void maze_form_choice(MazeForm *form, const char *caption, int first_action, int count);
void maze_form_toggle(MazeForm *form, int action);
void maze_form_size(MazeForm *form);
void maze_form_loops(MazeForm *form);

/* `shown` is the value in words. Returns true when it changes. */
bool maze_form_slider(MazeForm *form, const char *caption, const char *shown, int *value, int high,
                      int step);

/* A NULL label is the action's own. */
typedef struct {
    int action;
    const char *label;
    ButtonKind kind;
} MazeButton;

/* Two rows of buttons at the bottom of the form. Returns the room left above them. */
Rect maze_form_foot(MazeForm *form, const MazeButton *upper, int upper_count,
                    const MazeButton *lower, int lower_count);
