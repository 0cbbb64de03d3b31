/* The controls in the column beside the maze, which the modes share. Each stands for actions, and
 * shows their labels and state. In a low window the controls go without captions. */
#pragma once

#include "engine/host.h"
#include "games/maze/save.h"
#include "games/maze/scene/options.h"

typedef struct {
    Host *host;
    Ui *ui;
    Rect rest; /* the room that is left */
    bool roomy;
} MazeForm;

/* Cuts the room for the card of figures from the top of the column. */
Rect maze_cut_figures(Rect *column);

/* Draws a card with the choice of mode at its top. */
MazeForm maze_form_begin(Host *host, Ui *ui, Rect rect);

ActionState maze_form_state(const MazeForm *form, int action);

/* These are cut from the top of the form. */
void maze_form_segments(MazeForm *form, const char *name, const char *const *labels,
                        int first_action, int count);
void maze_form_choice(MazeForm *form, const char *caption, int first_action, int count);
void maze_form_generator(MazeForm *form);
void maze_form_toggle(MazeForm *form, int action);

/* `options` are for the next new maze, and `origin` is that of the maze on the board. */
void maze_form_size(MazeForm *form, const MazeOptions *options, const MazeOrigin *origin,
                    MazeMode mode);

/* Sliders have more values than there are actions, so they return the value that is now chosen.
 * `shown` is the value in words. */
int maze_form_slider(MazeForm *form, const char *caption, const char *shown, int value, int high,
                     int step);
int maze_form_loops(MazeForm *form, int loops);

/* The room for a row of buttons, from the bottom of the form. */
Rect maze_form_cut_row(MazeForm *form);

typedef struct {
    int action;
    ButtonKind kind;
    const char *label; /* NULL for the action's own */
} MazeButton;

/* A row of buttons at the bottom of the form; or two rows, which Tab visits from the upper. */
void maze_form_buttons(MazeForm *form, const MazeButton *buttons, int count);
void maze_form_foot(MazeForm *form, const MazeButton *upper, int upper_count,
                    const MazeButton *lower, int lower_count);
