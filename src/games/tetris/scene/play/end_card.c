#include "games/tetris/scene/play/end_card.h"

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/view/review_view.h"

static const float GRAPH_HEIGHT = 64;
static const float VERSUS_GRAPH_HEIGHT = 44;
static const float GRAPH_GAP = 2;

static int32_t draw_graph(Ui *ui, Rect *rest, const TetrisReview *review, float height) {
    int32_t pointed_ms = 0;
    const Rect rect = cut_top(rest, height, GRAPH_GAP);
    const Touch touch = tetris_review_graph(ui, rect, review, review->length_ms, &pointed_ms);
    const Label caption = touch.hovered
                              ? format_label("Watch from %s", format_clock(pointed_ms).text)
                              : format_label("Stack height. Click to watch.");
    ui_label(ui, cut_top(rest, CAPTION_HEIGHT, SPACE), STYLE_SMALL, ALIGN_CENTER, caption.text);
    return touch.clicked ? pointed_ms : TETRIS_NO_MOMENT;
}

static void draw_buttons(Host *host, Ui *ui, Rect rest) {
    Rect row = cut_top(&rest, CONTROL_HEIGHT, SPACE);
    const Rect replay = cut_left(&row, ui_button_width(ui, "Replay"), SPACE);
    host_button(host, replay, TETRIS_DO_WATCH, "Replay", BUTTON_PLAIN);
    host_button(host, row, TETRIS_DO_NEW, NULL, BUTTON_PRIMARY);
}

int32_t tetris_end_card_draw(TetrisPlay *play, Ui *ui, Rect room) {
    const TetrisMatch *match = &play->record.match;
    const bool versus = match->players > 1;
    const float graph_height = versus ? VERSUS_GRAPH_HEIGHT : GRAPH_HEIGHT;
    const float buttons_height = SPACE + CONTROL_HEIGHT;
    ResultEntry *entry = &play->host->result;
    const float entry_height = result_entry_height(entry);
    const float entry_gap = entry_height > 0 ? SPACE_GAP : 0;
    const float height =
        entry_height + entry_gap + graph_height + GRAPH_GAP + CAPTION_HEIGHT + buttons_height;
    Rect rest = tetris_review_banner(ui, room, match, &play->review, play->rounds_won, height);
    result_entry_draw(entry, ui, cut_top(&rest, entry_height, entry_gap));
    const int32_t clicked_ms = draw_graph(ui, &rest, &play->review, graph_height);
    draw_buttons(play->host, ui, rest);
    return clicked_ms;
}
