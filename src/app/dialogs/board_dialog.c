#include "app/dialogs/board_dialog.h"

#include "base/str.h"
#include "ui/scroll.h"

#include <time.h>

static const float WIDTH = 560;
static const float ROW = 32;
static const float PLACE_WIDTH = 28;
static const float DATE_WIDTH = 92;
static const float SCORE_WIDTH = 96;
static const float NAME_SHARE = 0.5F;

typedef struct {
    Dialog dialog;
    Host *host;
    BoardKind kind;
    List list;
} BoardDialog;

static void draw_entry(Ui *ui, Rect row, const Board *board, int place) {
    const BoardEntry *entry = &board->entries[place];
    ui_label(ui, cut_left(&row, PLACE_WIDTH, 0), STYLE_MUTED, ALIGN_LEFT,
             format_count(place + 1).text);
    ui_label(ui, cut_right(&row, DATE_WIDTH, SPACE), STYLE_SMALL, ALIGN_RIGHT,
             format_date(entry->when, time(NULL)).text);
    ui_label(ui, cut_right(&row, SCORE_WIDTH, SPACE), STYLE_NUMBER, ALIGN_RIGHT,
             score_label(board->kind.score, entry->score).text);
    ui_label(ui, cut_left(&row, row.w * NAME_SHARE, SPACE), STYLE_STRONG, ALIGN_LEFT, entry->name);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, entry->detail.text);
}

static bool has_replays(const Board *board) {
    for (int i = 0; i < board->count; i++) {
        if (board->entries[i].replay)
            return true;
    }
    return false;
}

static void open_replay(Host *host, uint64_t replay) {
    char *path = boards_replay_path(host->boards, replay);
    host_open_path(host, path);
    free(path);
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    BoardDialog *own = (BoardDialog *)dialog;
    const Board *board = boards_get(own->host->boards, &own->kind);
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    dialog->size.y =
        ROW_HEIGHT + SPACE_HALF + ROW * (float)MAX(board->count, 2) + SPACE_GAP + CONTROL_HEIGHT;
    const Rect title = cut_top(&body, ROW_HEIGHT, SPACE_HALF);
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, own->kind.title.text);
    draw_rect(ui->draw, (Rect){title.x, rect_bottom(title) - 1, title.w, 1}, ui->theme->border);

    const ListView view =
        list_begin(ui, "entries", &own->list, rect_inset(body, -SPACE, 0), board->count, ROW);
    for (int i = view.first; i < view.end; i++)
        draw_entry(ui, list_row(&view, i), board, i);
    list_end(ui);
    if (board->count == 0)
        ui_label(ui, body, STYLE_MUTED, ALIGN_CENTER,
                 "No entries yet. Finish a game to be the first.");

    if (ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL))
        return false;
    const uint64_t replay = own->list.selected >= 0 ? board->entries[own->list.selected].replay : 0;
    const bool asked =
        has_replays(board) && ui_dialog_button(ui, &row, "Watch replay", BUTTON_PLAIN,
                                               replay ? NULL : "Choose an entry that has a replay");
    if (!replay || !(asked || view.activated))
        return true;
    open_replay(own->host, replay);
    return false;
}

void board_dialog_open(Host *host, const BoardKind *kind) {
    const ResultEntry *entry = &host->result;
    const bool just_entered =
        entry->state == ENTRY_ENTERED && string_equal(entry->result.board.id.text, kind->id.text);
    BoardDialog *own = NEW(BoardDialog);
    *own = (BoardDialog){
        .dialog = {.title = format_label("Leader board"),
                   .size = {WIDTH, 0},
                   .draw = draw,
                   .dismissible = true},
        .host = host,
        .kind = *kind,
        .list = {.selected = just_entered && entry->place < BOARD_PLACES ? entry->place : -1}};
    boards_refresh(host->boards);
    dialogs_push(host->dialogs, &own->dialog);
}
