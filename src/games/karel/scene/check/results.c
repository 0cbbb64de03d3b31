#include "games/karel/scene/check/results.h"

#include "games/karel/scene/world/preview.h"
#include "platform/clock.h"
#include "ui/art.h"

static const char CARDS[] = "Results";
static const char OTHER_FOLDER[] = "Another folder…";
static const float DIALOG_WIDTH = 860;
static const float DIALOG_HEIGHT = 470;
static const float CARD_HEIGHT = 204;
static const float LINE_HEIGHT = 20;
static const float DETAIL_HEIGHT = 36; /* two lines */
static const float MARK_SIZE = 12;
enum {
    MOST_COLUMNS = 4,
    SLICE_US = 8000,
    STEPS_PER_PIECE = 4096, /* between readings of the clock */
};

static void free_rasters(CheckResults *results) {
    for (size_t i = 0; i < results->rasters.count; i++)
        karel_raster_free(&results->rasters.items[i]);
    ARRAY_FREE(&results->rasters);
}

void karel_results_free(CheckResults *results) {
    free_rasters(results);
    karel_folder_check_free(&results->check);
    *results = (CheckResults){0};
}

static int count_of(const CheckResults *results) {
    return (int)results->check.results.count;
}

static int columns_of(const CheckResults *results) {
    return CLAMP(count_of(results), 2, MOST_COLUMNS);
}

static float content_height(const CheckResults *results) {
    const int rows = (count_of(results) + columns_of(results) - 1) / columns_of(results);
    return (float)rows * (CARD_HEIGHT + SPACE) - SPACE;
}

static float note_height(const CheckResults *results) {
    return results->check.own_first && count_of(results) > 1 ? LINE_HEIGHT + SPACE : 0;
}

DialogRequest karel_results_begin(CheckResults *results) {
    free_rasters(results);
    for (int i = 0; i < count_of(results); i++)
        ARRAY_PUSH(&results->rasters, (WorldRaster){0});
    results->scroll = (Scroll){0};
    results->selected = 0;
    const float height =
        note_height(results) + content_height(results) + SPACE + SPACE + CONTROL_HEIGHT;
    return (DialogRequest){.title = "Check in every world",
                           .width = DIALOG_WIDTH,
                           .height = fminf(DIALOG_HEIGHT + note_height(results), height),
                           .focus = CARDS};
}

static void carry_on(FolderCheck *check, Ui *ui) {
    const int64_t deadline = clock_us() + SLICE_US;
    while (ui->drawing && !karel_folder_check_is_done(check) && clock_us() < deadline)
        karel_folder_check_advance(check, STEPS_PER_PIECE);
    if (!karel_folder_check_is_done(check))
        ui_wake_in(ui, 0);
}

static Label summarize(const FolderCheck *check) {
    int met = 0;
    int goalless = 0;
    if (!karel_folder_check_is_done(check))
        return format_label("Running world %zu of %zu…", check->done + 1, check->results.count);
    for (size_t i = 0; i < check->done; i++) {
        const WorldResult *result = &check->results.items[i];
        met += result->grade == GRADE_PASSED && result->has_goal;
        goalless += result->grade == GRADE_PASSED && !result->has_goal;
    }
    const int counts[] = {met, goalless, (int)check->done - met - goalless};
    static const char *const OUTCOMES[] = {"met the goal", "finished with no goal", "failed"};
    Label summary = format_counted((int64_t)check->done, "world", "worlds");
    for (int i = 0, listed = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] > 0)
            summary = format_label("%s%s %d %s", summary.text, listed++ ? "," : ":", counts[i],
                                   OUTCOMES[i]);
    }
    return summary;
}

static void draw_verdict(Ui *ui, Rect row, const WorldResult *result) {
    static const char *const VERDICTS[GRADE_COUNT] = {[GRADE_PASSED] = "Goal met",
                                                      [GRADE_MISSED] = "Goal missed",
                                                      [GRADE_CRASHED] = "Crashed",
                                                      [GRADE_LIMIT] = "Did not stop",
                                                      [GRADE_INVALID] = "Cannot be read"};
    const bool passed = result->grade == GRADE_PASSED;
    if (passed && !result->has_goal) {
        ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, "Finished");
        return;
    }
    const Color color = passed ? ui->theme->good : ui->theme->bad;
    (passed ? ui_tick : ui_cross)(ui, rect_center(cut_left(&row, MARK_SIZE, SPACE)), MARK_SIZE,
                                  color);
    ui_label_colored(ui, row, STYLE_BODY, ALIGN_LEFT, color, VERDICTS[result->grade]);
}

/* Messages mark code with backquotes, which a card has no room to set apart. The caller frees it.
 */
static char *plain_detail(const WorldResult *result) {
    Buffer plain = {0};
    for (const char *at = result->detail; *at; at++) {
        if (*at != '`')
            buffer_add_char(&plain, *at);
    }
    return buffer_take(&plain);
}

static void draw_outcome(WorldRaster *raster, Ui *ui, Rect rest, const WorldResult *result) {
    char *detail = plain_detail(result);
    const bool has_picture = result->end.avenues > 0;
    ui_tooltip(ui, result->grade == GRADE_PASSED ? NULL : detail);
    draw_verdict(ui, cut_top(&rest, LINE_HEIGHT, 0), result);
    ui_paragraph(ui, has_picture ? cut_top(&rest, DETAIL_HEIGHT, SPACE_HALF) : rest, STYLE_SMALL,
                 ALIGN_LEFT, 0, detail);
    if (has_picture && ui->drawing)
        karel_draw_small_world(raster, ui, rest, &result->end, true);
    free(detail);
}

/* True if it is clicked. */
static bool draw_card(CheckResults *results, Ui *ui, Rect card, int index) {
    const Theme *theme = ui->theme;
    const WorldResult *result = &results->check.results.items[index];
    const Touch touch = ui_area(ui, format_label("World %d", index).text, card, AREA_KEEPS_FOCUS);
    if (index == results->selected)
        draw_outline(ui->draw, card, CONTROL_RADIUS, 2, theme->accent);
    else
        draw_outline(ui->draw, card, CONTROL_RADIUS, 1, touch.hovered ? theme->ink : theme->border);
    if (touch.hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    Rect rest = rect_inset(card, SPACE + SPACE_HALF, SPACE);
    ui_label(ui, cut_top(&rest, LINE_HEIGHT, 0), STYLE_STRONG, ALIGN_LEFT, result->name);
    if ((size_t)index < results->check.done)
        draw_outcome(&results->rasters.items[index], ui, rest, result);
    else
        ui_label(ui, cut_top(&rest, LINE_HEIGHT, 0), STYLE_MUTED, ALIGN_LEFT,
                 (size_t)index == results->check.done ? "Running…" : "Waiting");
    return touch.clicked;
}

static void select_by_keys(CheckResults *results, Ui *ui, float view_height) {
    const int columns = columns_of(results);
    const int count = count_of(results);
    const struct {
        Key key;
        int by;
    } moves[] = {{.key = KEY_LEFT, .by = -1},     {.key = KEY_RIGHT, .by = 1},
                 {.key = KEY_UP, .by = -columns}, {.key = KEY_DOWN, .by = columns},
                 {.key = KEY_HOME, .by = -count}, {.key = KEY_END, .by = count}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (!ui_take_key(ui, moves[i].key))
            continue;
        results->selected = CLAMP(results->selected + moves[i].by, 0, count - 1);
        const int row = results->selected / columns;
        scroll_reveal(&results->scroll, view_height, (float)row * (CARD_HEIGHT + SPACE),
                      CARD_HEIGHT);
    }
}

/* True if a card was chosen. */
static bool draw_cards(CheckResults *results, Ui *ui, Rect view) {
    const int columns = columns_of(results);
    bool chosen = false;
    if (ui_area(ui, CARDS, view, AREA_FOCUSABLE | AREA_NO_CLICK).focused)
        select_by_keys(results, ui, view.h);
    const Rect content = scroll_begin(ui, &results->scroll, view, content_height(results));
    for (int i = 0; i < count_of(results); i++) {
        const int row = i / columns;
        const float top = content.y + (float)row * (CARD_HEIGHT + SPACE);
        const Rect strip = {content.x, top, content.w, CARD_HEIGHT};
        if (top > rect_bottom(view) || rect_bottom(strip) < view.y) {
            karel_raster_free(&results->rasters.items[i]);
        } else if (draw_card(results, ui, layout_column(strip, i % columns, columns, SPACE), i)) {
            results->selected = i;
            chosen = true;
        }
    }
    scroll_end(ui);
    return chosen;
}

ResultsChoice karel_results_draw(CheckResults *results, Ui *ui, Rect body) {
    carry_on(&results->check, ui);
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE + SPACE);
    if (note_height(results) > 0) {
        ui_label(
            ui, cut_top(&body, LINE_HEIGHT, SPACE), STYLE_MUTED, ALIGN_LEFT,
            "The first is this program's own world. The others may be meant for other problems.");
    }
    const bool clicked = draw_cards(results, ui, body);
    const Rect other = cut_left(&row, ui_button_width(ui, OTHER_FOLDER), SPACE_GAP);
    if (ui_button(ui, other, OTHER_FOLDER, BUTTON_PLAIN, NULL))
        return RESULTS_OTHER_FOLDER;
    ui_tooltip(ui, results->check.folder);
    if (ui_dialog_button(ui, &row, "Open this run", BUTTON_PRIMARY, NULL) || clicked)
        return RESULTS_OPEN_RUN;
    if (ui_dialog_button(ui, &row, "Close", BUTTON_PLAIN, NULL))
        return RESULTS_CLOSE;
    ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, summarize(&results->check).text);
    return RESULTS_STAY;
}
