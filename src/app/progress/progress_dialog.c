#include "app/progress/progress_dialog.h"

#include "app/progress/panels.h"
#include "games/games.h"

static const Vec LARGEST = {1200, 720};
/* What the dialog's frame and the paper round it take of the screen. */
static const Vec BETWEEN_BARS = {128, 184};
static const Vec OVER_BARS = {64, 102};
static const float LEAST_HEIGHT = 498;
static const float TILE_HEIGHT = 76;
static const float TILE_GAP = 12;
static const float COLUMN_GAP = 32;
static const float LEFT_SHARE = 0.3F;
static const float TOP_SHARE = 0.53F;
static const float LEAST_BESTS = 112;
static const char TABS[] = "games";

/* What is selected in the open tab. */
typedef struct {
    List bests;
    List recent;
    Scroll totals;
    GraphCursor cursor;
} Selection;

typedef struct {
    Dialog dialog;
    Switcher *switcher;
    GameSummary *summaries; /* one for each game */
    int game;
    Selection selection;
    char *replay; /* the path of the one to open, once the dialog has gone */
} ProgressDialog;

/* The graph starts at the last score, and with the mode that the game's tile shows. */
static void choose_game(ProgressDialog *own, int game) {
    const GameSummary *summary = &own->summaries[game];
    const ModeSummary *mode = summary_mode(summary, summary->standing.graph.text);
    own->game = game;
    own->selection = (Selection){.bests.selected = mode ? (int)(mode - summary->modes.items) : 0,
                                 .recent.selected = -1,
                                 .cursor.index = INT32_MAX};
}

static void draw_tabs(ProgressDialog *own, Ui *ui, Rect rect) {
    const int count = games_count();
    const Touch touch = ui_area(ui, TABS, rect, AREA_FOCUSABLE | AREA_NO_CLICK | AREA_KEEPS_FOCUS);
    if (touch.focused && ui_take_key(ui, KEY_LEFT))
        choose_game(own, (own->game + count - 1) % count);
    if (touch.focused && ui_take_key(ui, KEY_RIGHT))
        choose_game(own, (own->game + 1) % count);
    for (int i = 0; i < count; i++) {
        const Rect tile = layout_column(rect, i, count, TILE_GAP);
        const bool hovered = touch.hovered && rect_contains(tile, touch.pointer);
        if (hovered && touch.pressed)
            choose_game(own, i);
        progress_tile(ui, tile, games_get(i)->title, &own->summaries[i], i == own->game, hovered);
        if (touch.focused && i == own->game)
            ui_focus_ring(ui, tile, CONTROL_RADIUS);
    }
}

static void draw_recent(ProgressDialog *own, Ui *ui, Rect rect) {
    const uint64_t replay =
        progress_recent(ui, rect, &own->summaries[own->game], &own->selection.recent);
    if (replay)
        own->replay = journal_replay_path(own->switcher->front->host.journal, replay);
}

static void draw_bests_and_graph(ProgressDialog *own, Ui *ui, Rect bests, Rect graph) {
    const GameSummary *summary = &own->summaries[own->game];
    Selection *selection = &own->selection;
    const ListView view = progress_bests(ui, bests, summary, &selection->bests);
    if (summary->modes.count == 0) {
        progress_empty(ui, graph, NULL, "No graph yet", "Each ranked game adds a point to it.");
        return;
    }
    if (view.changed)
        selection->cursor.index = INT32_MAX;
    const ModeSummary *mode = &summary->modes.items[selection->bests.selected];
    if ((progress_graph(ui, graph, mode, &selection->cursor) || view.activated) &&
        mode->best_replay)
        own->replay = boards_replay_path(own->switcher->front->host.boards, mode->best_replay);
}

static void draw_page(ProgressDialog *own, Ui *ui, Rect page) {
    const Game *game = games_get(own->game);
    const GameSummary *summary = &own->summaries[own->game];
    /* Without leader boards there are no bests or graphs. */
    if (!game->board_named) {
        progress_total_cards(ui, cut_top(&page, PROGRESS_CARDS_HEIGHT, TILE_GAP), summary);
        draw_recent(own, ui, page);
        return;
    }
    const bool unplayed = summary->last_played == 0;
    if (!unplayed || summary->total_count > 0) {
        Rect left = cut_left(&page, floorf(page.w * LEFT_SHARE), COLUMN_GAP);
        const float top = floorf(page.h * TOP_SHARE);
        const float spare = left.h - SPACE - progress_totals_height(summary);
        const float bests = CLAMP(spare, LEAST_BESTS, top);
        if (!unplayed)
            draw_bests_and_graph(own, ui, cut_top(&left, bests, SPACE), cut_top(&page, top, SPACE));
        progress_totals(ui, left, summary, &own->selection.totals);
    }
    if (unplayed)
        progress_empty(ui, page, game, "Nothing here yet",
                       "Finish a game, and your bests, graphs and replays appear here.");
    else
        draw_recent(own, ui, page);
}

static Label grand_total(const ProgressDialog *own) {
    int64_t finished = 0;
    int64_t time_ms = 0;
    for (int i = 0; i < games_count(); i++) {
        finished += own->summaries[i].finished;
        time_ms += own->summaries[i].time_ms;
    }
    if (finished == 0)
        return (Label){.text = ""};
    return format_label("In all: %s finished, %s played",
                        format_counted(finished, "game", "games").text,
                        summary_duration(time_ms).text);
}

/* It stands between the window's bars, or in a small window hides them. */
static Vec size_for(Rect screen) {
    const Vec between = {floorf(screen.w - BETWEEN_BARS.x), floorf(screen.h - BETWEEN_BARS.y)};
    const Vec size =
        between.y >= LEAST_HEIGHT ? between : (Vec){screen.w - OVER_BARS.x, screen.h - OVER_BARS.y};
    return (Vec){fminf(size.x, LARGEST.x), fminf(size.y, LARGEST.y)};
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    ProgressDialog *own = (ProgressDialog *)dialog;
    dialog->size = size_for(ui->screen);
    Rect foot = cut_bottom(&body, CONTROL_HEIGHT, SPACE);
    draw_tabs(own, ui, cut_top(&body, TILE_HEIGHT, TILE_GAP));
    draw_page(own, ui, body);
    const bool closed = ui_dialog_button(ui, &foot, "Close", BUTTON_PRIMARY, NULL);
    ui_label(ui, foot, STYLE_MUTED, ALIGN_LEFT, grand_total(own).text);
    return !closed && !own->replay;
}

static void release(Dialog *dialog) {
    ProgressDialog *own = (ProgressDialog *)dialog;
    GameSlot *slot = &own->switcher->slots[own->game];
    Error error;
    if (own->replay && slot_open_replay(slot, own->replay, &error))
        switcher_show(own->switcher, slot);
    else if (own->replay)
        host_alert(&slot->host, "That replay cannot be opened", &error);
    for (int i = 0; i < games_count(); i++)
        summary_free(&own->summaries[i]);
    free(own->summaries);
    free(own->replay);
}

void progress_dialog_open(DialogStack *dialogs, Switcher *switcher) {
    Host *front = &switcher->front->host;
    result_entry_accept(&front->result);
    boards_refresh(front->boards);
    journal_refresh(front->journal);
    ProgressDialog *own = NEW(ProgressDialog);
    *own = (ProgressDialog){
        .dialog = {.title = format_label("Progress"),
                   .size = size_for(front->ui->screen),
                   .draw = draw,
                   .release = release,
                   .focus = TABS,
                   .dismissible = true},
        .switcher = switcher,
        .summaries = memory_new((size_t)games_count(), sizeof(GameSummary)),
    };
    int latest = 0;
    for (int i = 0; i < games_count(); i++) {
        own->summaries[i] = summary_of(&switcher->slots[i].host);
        if (own->summaries[i].last_played > own->summaries[latest].last_played)
            latest = i;
    }
    choose_game(own,
                switcher_is_home(switcher) ? latest : (int)(switcher->front - switcher->slots));
    dialogs_push(dialogs, &own->dialog);
}
