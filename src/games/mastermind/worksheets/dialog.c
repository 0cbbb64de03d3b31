#include "games/mastermind/worksheets/dialog.h"

#include "engine/print/worksheet_dialog.h"
#include "games/mastermind/worksheets/pages.h"

static const char COUNT_KEY[] = "mastermind.sheets.count";
static const char LEVEL_KEY[] = "mastermind.sheets.difficulty";

enum {
    USUAL_COUNT = 2 * PUZZLE_SHEET_PER_PAGE,
    MOST_AT_ONCE = 24, /* more are made in the background */
};

typedef struct {
    PuzzleOrder order; /* the sheet has its own copy, which a job may be reading */
    PuzzleSheet sheet;
} Choices;

static bool choose(void *context, Ui *ui, Rect *form) {
    static const char *const MEANINGS[LEVEL_COUNT] = {
        [LEVEL_EASY] = "Each step needs only one row.",
        [LEVEL_MEDIUM] = "Some steps compare two rows, or ask \"what if?\"",
        [LEVEL_HARD] = "It takes several suppositions, some of them long.",
        [LEVEL_RISING] = "From easy to hard, in order.",
    };
    PuzzleOrder *order = &((Choices *)context)->order;
    bool changed = worksheet_choose_level(ui, form, &order->level);
    ui_label(ui, cut_top(form, CAPTION_HEIGHT, SPACE_GAP), STYLE_SMALL, ALIGN_LEFT,
             MEANINGS[order->level]);
    changed |= worksheet_choose_count_and_paper(ui, form, "How many puzzles", &order->count,
                                                PUZZLE_SHEET_MOST, &order->paper);
    return changed;
}

static bool prepare(void *context, uint64_t seed) {
    Choices *choices = context;
    choices->order.seed = seed;
    choices->sheet.order = choices->order;
    return choices->order.count <= MOST_AT_ONCE;
}

static bool make(void *context, Progress progress, Error *error) {
    (void)error;
    return mastermind_worksheet_make(&((Choices *)context)->sheet, progress);
}

static Printout printout(const void *context) {
    return mastermind_worksheet_printout(&((const Choices *)context)->sheet);
}

static int question_pages(const void *context) {
    return mastermind_worksheet_puzzle_pages(&((const Choices *)context)->sheet);
}

static void release(void *context, Settings *settings) {
    Choices *choices = context;
    settings_set_int(settings, COUNT_KEY, choices->order.count);
    settings_set_text(settings, LEVEL_KEY, WORKSHEET_LEVEL_NAMES[choices->order.level]);
    worksheet_remember_paper(settings, choices->order.paper);
    mastermind_worksheet_free(&choices->sheet);
    free(choices);
}

static const WorksheetKind KIND = {
    .things = "puzzles",
    .usual_title = PUZZLE_SHEET_TITLE,
    .settings = "mastermind.sheets",
    .choose = choose,
    .prepare = prepare,
    .make = make,
    .printout = printout,
    .question_pages = question_pages,
    .release = release,
};

void mastermind_show_worksheets(Host *host) {
    const Settings *settings = host->settings;
    Choices *choices = NEW(Choices);
    choices->order = (PuzzleOrder){
        .count = settings_int(settings, COUNT_KEY, 1, PUZZLE_SHEET_MOST, USUAL_COUNT),
        .level = (WorksheetLevel)settings_choice(settings, LEVEL_KEY, WORKSHEET_LEVEL_NAMES,
                                                 LEVEL_COUNT, LEVEL_RISING),
        .paper = worksheet_remembered_paper(settings),
    };
    const WorksheetForm form = {
        .kind = &KIND,
        .context = choices,
        .title = choices->sheet.title,
        .answers = &choices->sheet.answers,
    };
    worksheet_dialog_show(host, &form);
}
