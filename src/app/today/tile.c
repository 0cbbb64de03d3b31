#include "app/today/tile.h"

#include "ui/art.h"
#include "ui/widgets.h"

enum { TILE_LINES = 3 };
static const Font TITLE_FONT = {.face = FACE_BOLD, .size = 16};
static const Font DETAIL_FONT = {.face = FACE_REGULAR, .size = 13};
static const float NARROW = 200;
static const float NARROW_PADDING = 12;
static const float BADGE_RADIUS = 10;
static const float TICK_SIZE = 9;
static const float HOVER_MIX = 0.06F;

/* A tick for a win, and a dash for a try that ended otherwise. */
static void draw_badge(Ui *ui, Vec center, bool won) {
    const Theme *theme = ui->theme;
    draw_disc(ui->draw, center, BADGE_RADIUS, won ? theme->good : theme->muted);
    if (won)
        ui_tick(ui, center, TICK_SIZE, theme->panel);
    else
        draw_round(ui->draw, rect_around(center, TICK_SIZE, 2), 1, theme->panel);
}

static void draw_text_of(const DailyTile *tile, const FirstTry *first, Ui *ui, Rect rect) {
    const Theme *theme = ui->theme;
    const DailyGame daily = tile->game->daily(tile->day);
    const bool ended = first_try_has_ended(first);
    const Rect text = rect_inset(rect, rect.w < NARROW ? NARROW_PADDING : SPACE_GAP, SPACE);
    const Font title_font = rect.w < NARROW ? ui_font(STYLE_STRONG) : TITLE_FONT;
    const Font detail_font = rect.w < NARROW ? ui_font(STYLE_SMALL) : DETAIL_FONT;
    Rect title = layout_row(text, 0, TILE_LINES, 0);
    if (ended)
        draw_badge(ui, rect_center(cut_right(&title, 2 * BADGE_RADIUS, 0)),
                   first->state == TRY_WON);
    ui_label_font(ui, title, title_font, ALIGN_LEFT, theme->ink, daily.title.text);
    ui_label_font(ui, layout_row(text, 1, TILE_LINES, 0), detail_font, ALIGN_LEFT, theme->muted,
                  ended ? first->text.text : daily.detail.text);
    const char *verb = first->state == TRY_OPEN ? "Continue" : "Play";
    ui_label_colored(ui, layout_row(text, 2, TILE_LINES, 0), STYLE_STRONG, ALIGN_LEFT,
                     theme->accent, ended ? "Try again" : verb);
}

bool daily_tile_draw(const DailyTile *tile, Ui *ui, Rect rect) {
    const Theme *theme = ui->theme;
    const FirstTry first = daily_record_get(tile->record, tile->game->id, tile->day);
    const Touch touch =
        ui_area(ui, format_label("daily %s", tile->game->id).text, rect, tile->flags);
    if (first_try_has_ended(&first)) {
        ui_tooltip(ui, format_label("%s. Another try does not count.", first.text.text).text);
    }
    const Color fill = tile->is_next ? theme->tint : theme->sunken;
    draw_round(ui->draw, rect, CONTROL_RADIUS,
               touch.held ? color_mix(fill, theme->ink, HOVER_MIX) : fill);
    if (tile->is_chosen || touch.focused)
        ui_focus_ring(ui, rect, CONTROL_RADIUS);
    else if (touch.hovered)
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 1, theme->muted);
    if (ui->drawing)
        draw_text_of(tile, &first, ui, rect);
    return touch.clicked;
}
