/* Editing the sandbox by pointer and keys: the paint, the cursor and the queue's field. A zeroed
 * editor is ready, and train_editor_free releases it. */
#pragma once

#include "games/tetris/scene/view/display.h"
#include "games/tetris/train/sandbox.h"
#include "ui/text_field.h"

typedef struct {
    int paint; /* its place in the palette */
    TetrisCell cursor;
    bool shows_cursor; /* the keys were used last */
    char stroke;       /* what the pointer paints while its button is down */
    bool stroke_changed;
    TextField queue;
    uint64_t queue_revision; /* of the training, when the field last agreed with it */
    bool queue_typed;        /* and that was by typing */
    Error problem;           /* with what is typed; no message if there is none */
} TrainEditor;

void train_editor_free(TrainEditor *editor);

void train_editor_begin(TrainEditor *editor, Training *training);
void train_editor_move(TrainEditor *editor, int cols, int rows);
void train_editor_paint(TrainEditor *editor, Training *training); /* or rubs out, at the cursor */
void train_editor_next_paint(TrainEditor *editor);
void train_editor_focus_queue(Ui *ui);

/* Lets the pointer paint the sandbox's well, which begins the editing, and draws the cursor. */
void train_editor_well(TrainEditor *editor, Training *training, const TetrisDisplay *display);

/* Cuts its panel off the bottom of `column`, and returns the room in it for one button. */
Rect train_editor_panel(TrainEditor *editor, Training *training, const TetrisDisplay *display,
                        Rect *column);
