/* The context of an immediate-mode interface. A screen is one function that lays out, draws and
 * asks its controls what happened. That function runs once for each event that a control might
 * take, with drawing muted, and once more with no event for the frame that is shown. So it must
 * change state only in answer to a control.
 *
 * Controls are told apart by a name; equal names in one pass are numbered in order. Tab moves the
 * keyboard's focus among them. A click does not, except into text, so that the arrows and Space go
 * on playing the game. */
#pragma once

#include "platform/draw.h"
#include "platform/input.h"
#include "ui/layout.h"
#include "ui/theme.h"

typedef struct UiState UiState;

typedef struct {
    DrawList *draw;
    const Theme *theme;
    Rect screen;
    int64_t now; /* steady milliseconds, for motion only: a game's clock is its scene's `advance` */
    bool drawing;        /* false while drawing is muted: a large picture can be skipped */
    bool reduced_motion; /* the player wants no sliding, shaking or particles */
    bool patterns;       /* the player wants more than colour to tell pieces apart */
    UiState *state;
} Ui;

/* Asks for another frame within `ms`; 0 means the next one. It holds until that frame, so ask on
 * every pass for as long as something moves. When nobody asks, the program sleeps. */
void ui_wake_in(Ui *ui, int64_t ms);

/* How far a motion that began at `start` (a value of ui->now) has come, from 0 to 1, eased out.
 * Asks for frames until it ends. Always 1 with reduced motion, and for a start of 0. */
float ui_motion(Ui *ui, int64_t start, int duration_ms);

/* A value that glides to `target` over MOTION_MS, remembered under `name` for as long as it is
 * asked for. */
float ui_glide(Ui *ui, const char *name, float target);

enum {
    /* Tab stops here. */
    AREA_FOCUSABLE = 1,
    /* Also takes the focus on a click, and while it has it letters and Space are text. */
    AREA_TEXT = 2,
    /* Takes the wheel. */
    AREA_WHEEL = 4,
    /* Leaves Enter and Space alone while it has the focus. */
    AREA_NO_CLICK = 8,
    /* A click on it does not give the keyboard back to the game, as any other click does. */
    AREA_KEEPS_FOCUS = 16,
    /* Tab comes here after all the others. */
    AREA_LAST = 32,
    /* The pointer passes through it. */
    AREA_WHEEL_ONLY = 64,
};

/* What the pointer and keyboard did to an area in this pass. */
typedef struct {
    bool hovered;
    bool pressed;  /* a button went down on it just now */
    bool held;     /* and is still down, wherever the pointer has gone; true when pressed too */
    bool moved;    /* the pointer moved just now while held */
    bool released; /* the button came up just now, anywhere */
    bool clicked;  /* the left button came up inside it, or it has the focus and Enter or Space was
                      pressed */
    bool focused;
    PointerButton button;
    int clicks;
    Key modifiers;
    /* now, where it was pressed, and the last move */
    Vec pointer;
    Vec origin;
    Vec delta;
    Vec wheel;
} Touch;

/* The raw material of every control, and of a game's board. Where areas overlap, the later one gets
 * the pointer. */
Touch ui_area(Ui *ui, const char *name, Rect rect, unsigned flags);

/* Keys and text for the control that has the focus. What it does not take goes on to the shortcuts
 * and the game. */
const Event *ui_event(const Ui *ui); /* kind EVENT_NONE if there is none, or it is taken */
void ui_take_event(Ui *ui);
bool ui_take_key(Ui *ui, Key key); /* takes the event if it is that key going down */

void ui_focus(Ui *ui, const char *name); /* NULL gives the keyboard back to the game */
bool ui_has_focus(const Ui *ui, const char *name);
bool ui_is_typing(const Ui *ui);

void ui_set_cursor(Ui *ui, Cursor cursor);
void ui_set_caret(Ui *ui, Rect caret); /* where an input method should open */

/* Shows `text` near the area that ui_area or a control was last called for, once the pointer or the
 * focus has rested on it. NULL or "" shows nothing. */
void ui_tooltip(Ui *ui, const char *text);

const char *ui_clipboard(Ui *ui); /* valid UTF-8 with LF line ends, valid until the next call */
void ui_set_clipboard(Ui *ui, const char *text);
