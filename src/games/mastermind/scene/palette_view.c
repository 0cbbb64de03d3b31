#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/drag.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/views.h"

static const float LARGEST_STEP = 96;
static const float STEP_PER_PITCH =
    1.31F; /* the colours are a little larger than the board's pegs */
static const float TILE_SHARE = 0.82F;
static const float RESTING_LOOK = 0.35F;
static const float CURSOR_SIZE = 10;
static const float CURSOR_GAP = 12;

/* The colours' tiles, from the top of `room` down. */
typedef struct {
    Rect room;
    float step;
    float side;
} Column;

static Column fit_column(const Ui *ui, const MastermindLayout *layout, Rect room) {
    const float wanted =
        fminf(fmaxf(layout->pitch * STEP_PER_PITCH, LARGEST_STEP / 2), LARGEST_STEP);
    const float step = draw_floor(ui->draw, fminf(wanted, room.h / (float)layout->variant.colors));
    return (Column){.room = room, .step = step, .side = 2 * roundf(step * TILE_SHARE / 2)};
}

static Rect slot_rect(const Column *column, float index) {
    return (Rect){column->room.x, column->room.y + index * column->step, column->room.w,
                  column->step};
}

static Rect tile_rect(const Column *column, float index) {
    return layout_center(slot_rect(column, index), column->side, column->side);
}

static void draw_color(MastermindScene *scene, Ui *ui, const MastermindLayout *layout,
                       const Column *column, int color) {
    const Touch touch = ui_area(ui, MASTERMIND_ACTIONS[MASTERMIND_PICK + color].label,
                                slot_rect(column, (float)color), 0);
    Rect tile = tile_rect(column, (float)color);
    const char *resting = mastermind_action_state(&scene->base, MASTERMIND_NEXT).disabled;
    if (resting) {
        ui_tooltip(ui, resting);
        mastermind_draw_peg(ui, tile, color, RESTING_LOOK);
        return;
    }
    const Gesture gesture = mastermind_follow_peg(scene, ui, layout, &touch, color, NO_FRAME);
    if (gesture == GESTURE_CLICK)
        host_trigger(scene->base.host, MASTERMIND_PICK + color);
    if (gesture == GESTURE_RIGHT_CLICK)
        mastermind_cross(scene, color);
    if (touch.hovered) {
        const float inset = touch.held ? 1 : -2;
        tile = rect_inset(tile, inset, inset);
    }
    if (scene->state.round.crossed >> color & 1)
        mastermind_draw_crossed_peg(ui, tile, color);
    else
        mastermind_draw_peg(ui, tile, color, 1);
}

static void draw_cursor(Ui *ui, const Column *column, int color) {
    const Rect tile = tile_rect(column, ui_glide(ui, "mastermind.cursor", (float)color));
    ui_chevron(ui, (Vec){rect_right(tile) + CURSOR_GAP, rect_center(tile).y}, CURSOR_SIZE, 1, 0,
               ui->theme->accent);
}

/* With a short row the button looks disabled, but a click still gets the answer that Enter gets. */
static void draw_guess_button(const MastermindScene *scene, Ui *ui, Rect rect, bool in_play) {
    const int action = (int)mastermind_submit_action(&scene->state.round);
    const char *label = mastermind_action_state(&scene->base, action).label;
    const char *shortfall = in_play ? mastermind_row_shortfall(&scene->state.round) : NULL;
    if (!shortfall) {
        host_button(scene->base.host, rect, action, NULL, in_play ? BUTTON_PRIMARY : BUTTON_PLAIN);
        return;
    }
    ui_button(ui, rect, label ? label : MASTERMIND_ACTIONS[action].label, BUTTON_PLAIN, shortfall);
    if (ui_area(ui, "short row", rect, 0).clicked)
        host_trigger(scene->base.host, action);
    ui_tooltip(ui, shortfall);
}

void mastermind_draw_palette(MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const bool in_play = round_state(&scene->state.round) == ROUND_PLAYING && !scene->state.paused;
    Rect rest = ui_panel(ui, layout->palette, "COLORS");
    const Rect guess = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Rect clear = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Column column = fit_column(ui, layout, rest);
    for (int color = 0; color < layout->variant.colors; color++)
        draw_color(scene, ui, layout, &column, color);
    if (in_play)
        draw_cursor(ui, &column, scene->state.cursor);
    host_button(scene->base.host, clear, MASTERMIND_CLEAR, NULL, BUTTON_PLAIN);
    draw_guess_button(scene, ui, guess, in_play);
}
