#include "app/chrome/home_card.h"

#include "ui/art.h"
#include "ui/graph.h"
#include "ui/widgets.h"

static const float NARROW_CARD = 240;
static const float NARROW_TEXT = 210;
static const float PICTURE_MARGIN = 12;
static const float PICTURE_SHAPE = 0.85F;
static const float TEXT_MARGIN = 20;
static const float TEXT_HEIGHT = 140;
static const float TITLE_HEIGHT = 32;
static const float LINE_HEIGHT = 22;
static const float BAR_HEIGHT = 5;

float home_card_height(float width) {
    return floorf((width - 2 * PICTURE_MARGIN) * PICTURE_SHAPE) + 2 * PICTURE_MARGIN + TEXT_HEIGHT;
}

bool home_card_has_next_step(const HomeCard *card) {
    return !card->waiting && card->standing.next.text[0] && card->standing.done > 0;
}

static void draw_picture(const Game *game, Ui *ui, Rect rect) {
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    draw_clip_push(ui->draw, rect);
    if (ui->drawing && game->draw_card)
        game->draw_card(ui, rect);
    draw_clip_pop(ui->draw);
}

static void draw_line_of(Ui *ui, Rect rect, const char *text) {
    const bool fits = rect.w >= NARROW_TEXT && ui_text_width(ui, STYLE_MUTED, text) <= rect.w;
    ui_label(ui, rect, fits ? STYLE_MUTED : STYLE_SMALL, ALIGN_LEFT, text);
}

static Label waiting_line(const HomeCard *card, Ui *ui, float width) {
    const Label line = format_label("In progress: %s", card->progress.text);
    return ui_text_width(ui, STYLE_SMALL, line.text) <= width ? line : card->progress;
}

/* A newcomer sees the tagline alone. A game in progress has the room of the bar or graph until
 * there is one. */
static void draw_standing(const HomeCard *card, const Game *game, Ui *ui, Rect rect) {
    const Standing *standing = &card->standing;
    draw_line_of(ui, cut_top(&rect, LINE_HEIGHT, 0),
                 standing->line.text[0] ? standing->line.text : game->tagline);
    if (standing->total > 0 && standing->done > 0) {
        ui_progress(ui, layout_center(rect, rect.w, BAR_HEIGHT),
                    (float)standing->done / (float)standing->total);
    } else if (card->score_count > 1) {
        ui_sparkline(ui, rect_inset(rect, 0, SPACE_HALF), card->scores, card->score_count);
    } else if (card->waiting) {
        ui_label_colored(ui, cut_top(&rect, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT,
                         ui->theme->ink, waiting_line(card, ui, rect.w).text);
    }
}

static CardTouch draw_buttons(const HomeCard *card, Ui *ui, Rect row, bool chosen) {
    CardTouch touch = CARD_UNTOUCHED;
    if (home_card_has_next_step(card)) {
        const char *next = card->standing.next.text;
        const float width = fmaxf(floorf((row.w - SPACE) / 2),
                                  ceilf(ui_text_width(ui, STYLE_STRONG, next)) + SPACE_GAP);
        if (ui_button(ui, cut_right(&row, width, SPACE), next, BUTTON_PLAIN, NULL))
            touch = CARD_NEXT_STEP;
    }
    if (ui_button(ui, row, card->waiting ? "Continue" : "Play",
                  chosen ? BUTTON_PRIMARY : BUTTON_PLAIN, NULL))
        touch = CARD_PLAY;
    if (card->waiting)
        ui_tooltip(ui, format_label("In progress: %s", card->progress.text).text);
    return touch;
}

CardTouch home_card_draw(const HomeCard *card, const Game *game, Ui *ui, Rect rect, bool chosen) {
    const Touch touch = ui_area(ui, game->id, rect, 0);
    ui_panel(ui, rect, NULL);
    if (chosen)
        ui_focus_ring(ui, rect, PANEL_RADIUS);
    else if (touch.hovered)
        draw_outline(ui->draw, rect, PANEL_RADIUS, 1, ui->theme->muted);

    const bool narrow = rect.w < NARROW_CARD;
    Rect text =
        rect_inset(cut_bottom(&rect, TEXT_HEIGHT, 0), narrow ? PICTURE_MARGIN : TEXT_MARGIN, 0);
    draw_picture(game, ui, rect_inset(rect, PICTURE_MARGIN, PICTURE_MARGIN));
    cut_bottom(&text, narrow ? PICTURE_MARGIN : SPACE_GAP, 0);
    ui_label(ui, cut_top(&text, TITLE_HEIGHT, 0), STYLE_TITLE, ALIGN_LEFT, game->title);
    const Rect buttons = cut_bottom(&text, CONTROL_HEIGHT, SPACE_HALF);
    draw_standing(card, game, ui, text);
    const CardTouch pressed = draw_buttons(card, ui, buttons, chosen);
    return touch.clicked ? CARD_PLAY : pressed;
}
