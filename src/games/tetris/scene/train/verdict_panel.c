#include "games/tetris/scene/train/verdict_panel.h"

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/view/presses.h"
#include "ui/art.h"

static const float DETAIL_HEIGHT = 48;
static const float MARK_RADIUS = 10;

typedef enum { MARK_NONE, MARK_GOOD, MARK_BAD } Mark;

typedef struct {
    const char *title;
    Mark mark;
    Label headline;
    Label detail;
    bool shows_presses; /* in place of the detail */
    int buttons[2];
} Status;

static void say(Status *status, Mark mark, const char *headline, const char *detail) {
    status->mark = mark;
    status->headline = format_label("%s", headline);
    status->detail = format_label("%s", detail);
}

/* A wasted key is told at once, before the brick lands. */
static void describe_finesse(const Training *training, const FinesseWay *shortest, Status *status) {
    const Slip *slip = &training->slip;
    const int wasted = training->attempt.steering - shortest->steering;
    status->title = "TARGET";
    status->buttons[1] = TETRIS_DO_NEXT_DRILL;
    if (wasted > 0)
        say(status, MARK_BAD, tetris_presses_wasted(wasted).text, "");
    else if (slip->misplaced)
        say(status, MARK_BAD, "Not the target", "");
    else if (slip->wasted > 0)
        say(status, MARK_BAD, tetris_presses_wasted(slip->wasted).text, "");
    else
        say(status, MARK_NONE, "Drop it on the ticks",
            "Use the fewest keys. A held key counts once.");
    status->shows_presses |= status->mark == MARK_BAD;
}

static void describe_opener(const Training *training, Status *status) {
    const TrainOpener *opener = &training->opener;
    status->title = "FUMEN";
    if (opener->pages.count == 0) {
        say(status, MARK_NONE, "No opener yet", "Copy a fumen code or address, and paste it.");
        status->buttons[0] = TETRIS_DO_PASTE;
        return;
    }
    const Label page = format_label("Page %d of %zu", opener->page + 1, opener->pages.count);
    if (training->verdict == VERDICT_SOLVED) {
        say(status, MARK_GOOD, "Opener complete", "Once more, from the start.");
    } else if (training->slip.misplaced) {
        say(status, MARK_BAD, "Not there", "");
        status->shows_presses = true;
    } else if (training->way.count > 0) {
        say(status, MARK_NONE, page.text, "Place the brick from memory.");
    } else {
        say(status, MARK_NONE, page.text,
            opener->pages.items[opener->page].brick.vtable ? "Its brick cannot be played there."
                                                           : "It has no brick to place.");
        status->buttons[0] = TETRIS_DO_REDO;
    }
}

static void describe_possible(const Training *training, Status *status) {
    const Label bricks = format_counted(training->way.count, "brick", "bricks");
    if (training->kind == DRILL_SANDBOX)
        say(status, MARK_GOOD, "Perfect clear", format_label("Possible with %s", bricks.text).text);
    else
        say(status, MARK_GOOD, "Still possible", format_label("%s to go", bricks.text).text);
}

static void describe_impossible(const Training *training, Status *status) {
    if (training->kind == DRILL_SANDBOX) {
        say(status, MARK_NONE, "No perfect clear", "None within four rows, or seven bricks.");
        return;
    }
    const bool by_hold = training->now.swapped;
    say(status, MARK_BAD, training->now.bricks[0] ? "No longer possible" : "Out of bricks",
        by_hold ? "Take the hold back, or try again." : "Take a brick back, or try again.");
    status->buttons[0] = TETRIS_DO_UNDO;
    status->buttons[1] = TETRIS_DO_RETRY;
}

static void describe_search(const Training *training, Status *status) {
    const bool dealing = training->drills[training->kind].history.count == 0;
    status->title = "FROM HERE";
    switch (training->verdict) {
    case VERDICT_AWAITED: say(status, MARK_NONE, dealing ? "Dealing…" : "Looking…", ""); break;
    case VERDICT_POSSIBLE: describe_possible(training, status); break;
    case VERDICT_IMPOSSIBLE: describe_impossible(training, status); break;
    case VERDICT_UNKNOWN: say(status, MARK_NONE, "Cannot tell", "The search is too long."); break;
    case VERDICT_SOLVED: say(status, MARK_GOOD, "Solved", "Here comes the next."); return;
    }
    if (training->board.game.over) {
        say(status, MARK_BAD, "No room", "The next brick cannot enter the well.");
        status->buttons[0] = TETRIS_DO_UNDO;
    }
}

static void draw_headline(Ui *ui, Rect line, const Status *status) {
    if (status->mark != MARK_NONE) {
        const Vec center = rect_center(cut_left(&line, 2 * MARK_RADIUS, SPACE));
        const bool good = status->mark == MARK_GOOD;
        draw_disc(ui->draw, center, MARK_RADIUS, good ? ui->theme->good : ui->theme->bad);
        (good ? ui_tick : ui_cross)(ui, center, good ? MARK_RADIUS : SPACE, ui->theme->panel);
    }
    ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, status->headline.text);
}

void train_verdict_panel(const TetrisTrainer *trainer, Ui *ui, Rect *column) {
    const Training *training = trainer->training;
    const FinesseWay *presses = &training->presses;
    Status status = {.shows_presses = training->shows_way,
                     .buttons = {TETRIS_DO_SHOW_WAY, TETRIS_DO_EDIT}};
    if (training->kind == DRILL_FINESSE)
        describe_finesse(training, presses, &status);
    else if (training->kind == DRILL_OPENER)
        describe_opener(training, &status);
    else
        describe_search(training, &status);

    status.shows_presses &= training->knows_presses && training_has_brick(training);
    float detail_height = DETAIL_HEIGHT;
    if (status.shows_presses)
        detail_height =
            fmaxf(detail_height,
                  tetris_presses_height(trainer->host, column->w - 2 * SPACE_GAP, presses));
    const float height = ROW_HEIGHT + detail_height + 2 * CONTROL_HEIGHT + SPACE + SPACE_HALF;
    Rect rest = ui_panel(ui, cut_bottom(column, ui_panel_height(height), SPACE_GAP), status.title);
    draw_headline(ui, cut_top(&rest, ROW_HEIGHT, 0), &status);
    const Rect detail = cut_top(&rest, detail_height, SPACE_HALF);
    if (status.shows_presses)
        tetris_presses_draw(trainer->host, detail, ALIGN_LEFT, presses);
    else
        ui_paragraph(ui, detail, STYLE_MUTED, ALIGN_LEFT, 0, status.detail.text);
    for (int i = 0; i < COUNT_OF(status.buttons); i++)
        host_button(trainer->host, cut_top(&rest, CONTROL_HEIGHT, SPACE), status.buttons[i], NULL,
                    BUTTON_PLAIN);
}
