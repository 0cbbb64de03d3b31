#include "games/tetris/scene/replay/replay_bar.h"

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/view/review_view.h"
#include "ui/art.h"

static const float HEIGHT = 68;
static const float WIDEST = 1120;
static const float PLAY_WIDTH = 76;
static const float SPEED_WIDTH = 52;
static const float TIME_WIDTH = 92;

static Rect control(Rect strip) {
    return layout_center(strip, strip.w, CONTROL_HEIGHT);
}

static void draw_transport(const TetrisViewer *viewer, Ui *ui, Rect *rest) {
    const Rect pause = control(cut_left(rest, PLAY_WIDTH, SPACE));
    const Rect slower = control(cut_left(rest, CONTROL_HEIGHT, 0));
    const Rect speed = cut_left(rest, SPEED_WIDTH, 0);
    const Rect faster = control(cut_left(rest, CONTROL_HEIGHT, SPACE));
    host_button(viewer->host, pause, TETRIS_DO_PAUSE, NULL, BUTTON_PLAIN);
    host_button(viewer->host, slower, TETRIS_DO_SLOWER, "−", BUTTON_QUIET);
    ui_label(ui, speed, STYLE_NUMBER, ALIGN_CENTER, tetris_viewer_speed_label(viewer).text);
    host_button(viewer->host, faster, TETRIS_DO_QUICKER, "+", BUTTON_QUIET);
}

/* Enough for the last moment, so that the timeline keeps its length as the time runs. */
static float time_width(const TetrisViewer *viewer, Ui *ui) {
    const Label length = format_clock(viewer->review.length_ms);
    const Label widest = format_label("%s / %s", length.text, length.text);
    return fmaxf(TIME_WIDTH, ceilf(ui_text_width(ui, STYLE_NUMBER, widest.text))) + SPACE;
}

static void draw_time(const TetrisViewer *viewer, Ui *ui, Rect rect) {
    const Label time = format_label("%s / %s", format_clock(tetris_viewer_time(viewer)).text,
                                    format_clock(viewer->review.length_ms).text);
    const TetrisOptions *options = tetris_match_options(&viewer->record.match);
    Rect rest = layout_center(rect, rect.w, 2 * CAPTION_HEIGHT);
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, 0), STYLE_NUMBER, ALIGN_LEFT, time.text);
    ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT,
             format_label("%s replay", TETRIS_MODE_TITLES[options->mode]).text);
}

void tetris_replay_bar_draw(TetrisViewer *viewer, Ui *ui, Rect *area) {
    cut_bottom(area, SPACE, 0);
    const Rect strip = rect_inset(cut_bottom(area, HEIGHT, 0), SPACE_GAP, 0);
    const Rect bar = layout_center(strip, WIDEST, HEIGHT);
    Rect rest = rect_inset(ui_panel(ui, bar, NULL), 0, -SPACE);
    draw_transport(viewer, ui, &rest);
    const Rect close = cut_right(&rest, ui_button_width(ui, "Close"), SPACE);
    const Rect take_over = cut_right(&rest, ui_button_width(ui, "Take over"), SPACE);
    host_button(viewer->host, control(take_over), TETRIS_DO_TAKE_OVER, NULL, BUTTON_PRIMARY);
    host_button(viewer->host, control(close), TETRIS_DO_CLOSE_REPLAY, "Close", BUTTON_PLAIN);

    const Rect time = cut_right(&rest, time_width(viewer, ui), SPACE_GAP);
    int32_t pointed_ms = 0;
    const Touch touch =
        tetris_review_graph(ui, rest, &viewer->review, tetris_viewer_time(viewer), &pointed_ms);
    if (touch.pressed || touch.moved)
        tetris_viewer_seek(viewer, pointed_ms);
    viewer->dragged = touch.held;
    draw_time(viewer, ui, time);
}
