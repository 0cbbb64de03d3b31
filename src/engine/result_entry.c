#include "engine/result_entry.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/save.h"
#include "ui/pass.h"
#include "ui/widgets.h"

#include <time.h>

enum {
    /* Long enough to see the end of the game, and to start the next one at once. */
    FOCUS_DELAY_MS = 800,
    /* A pause this long means that the player has stopped playing. */
    KEY_PAUSE_MS = 400,
};
static const float PLACE_HEIGHT = 24;
static const float CAPTION_ROW = 24;
static const float ADD_WIDTH = 56;
static const float SKIP_WIDTH = 48;
static const char FIELD[] = "Your name";
static const char NAME_SETTING[] = "player";
static const char UNNAMED[] = "Player";

/* Another running copy may have filled the board since the game ended. */
static const char *const PLACES[BOARD_PLACES + 1] = {
    "First",   "Second", "Third", "Fourth", "Fifth", "Sixth",
    "Seventh", "Eighth", "Ninth", "Tenth",  "No",
};

void result_entry_begin(ResultEntry *entry, const Result *result, int64_t now) {
    result_entry_end(entry);
    boards_refresh(entry->boards);
    const Board *board = boards_get(entry->boards, &result->board);
    entry->place = board_place(board, result->score, result->tiebreak);
    if (entry->place == BOARD_PLACES) {
        cJSON_Delete(result->replay);
        return;
    }
    entry->state = ENTRY_ASKING;
    entry->result = *result;
    entry->focus_due = now + FOCUS_DELAY_MS;

    char name[PLAYER_NAME_BYTES + 1];
    utf8_copy(name, sizeof name, settings_text(entry->settings, NAME_SETTING, ""));
    text_edit_set(&entry->name.edit, name);
    entry->name.edit.anchor = 0;
    entry->name.edit.limit = PLAYER_NAME_BYTES;
}

/* The replay's number, or 0 if it cannot be kept. */
static uint64_t store_replay(const ResultEntry *entry) {
    Error error;
    const Result *result = &entry->result;
    const uint64_t number = random_next(entry->random) | 1;
    char *path = boards_replay_path(entry->boards, number);
    char *folder = path_folder(path);
    cJSON *state = cJSON_Duplicate(result->replay, true);
    cJSON *save = save_wrap(entry->game, result->detail.text, state);
    const bool stored = file_make_folders(folder, &error) && save_write(path, save, &error);
    if (!stored) {
        char *news = string_printf("The replay cannot be kept: %s", error.message);
        toast_show(entry->toast, news);
        free(news);
    }
    cJSON_Delete(save);
    free(folder);
    free(path);
    return stored ? number : 0;
}

/* If the board cannot be written the player has been told, and is still being asked. */
void result_entry_accept(ResultEntry *entry) {
    if (entry->state != ENTRY_ASKING)
        return;
    const Result *result = &entry->result;
    BoardEntry row = {
        .score = result->score,
        .tiebreak = result->tiebreak,
        .when = time(NULL),
        .detail = result->detail,
        .replay = result->replay ? store_replay(entry) : 0,
    };
    char *name = string_trimmed(text_edit_text(&entry->name.edit));
    utf8_copy(row.name, sizeof row.name, name[0] ? name : UNNAMED);
    if (name[0])
        settings_set_text(entry->settings, NAME_SETTING, row.name);
    free(name);

    const int place = boards_add(entry->boards, &result->board, &row);
    if (place < 0)
        return;
    entry->place = place;
    entry->state = ENTRY_ENTERED;
    text_edit_set(&entry->name.edit, row.name);
}

void result_entry_end(ResultEntry *entry) {
    result_entry_accept(entry);
    cJSON_Delete(entry->result.replay);
    text_edit_free(&entry->name.edit);
    entry->result = (Result){0};
    entry->name = (TextField){0};
    entry->state = ENTRY_NONE;
}

void result_entry_note_key(ResultEntry *entry, int64_t now) {
    if (entry->state == ENTRY_ASKING && entry->focus_due)
        entry->focus_due = MAX(entry->focus_due, now + KEY_PAUSE_MS);
}

/* The same in every state, so that the card does not jump under the pointer. */
float result_entry_height(const ResultEntry *entry) {
    return entry->state == ENTRY_NONE ? 0 : PLACE_HEIGHT + CAPTION_ROW + 2 + CONTROL_HEIGHT;
}

static void draw_place(const ResultEntry *entry, Ui *ui, Rect rect) {
    const bool best = entry->place == 0 && !entry->result.trivial;
    const Label line = format_label("%s%s place", best ? "A new best! " : "", PLACES[entry->place]);
    const Color color = best ? ui->theme->good : ui->theme->ink;
    ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_CENTER, color, line.text);
}

static void take_focus_when_due(ResultEntry *entry, Ui *ui) {
    if (!entry->focus_due)
        return;
    if (ui->now < entry->focus_due) {
        ui_wake_in(ui, entry->focus_due - ui->now);
        return;
    }
    entry->focus_due = 0;
    ui_focus(ui, FIELD);
}

static void draw_question(ResultEntry *entry, Ui *ui, Rect rect) {
    Rect caption = cut_top(&rect, CAPTION_ROW, 2);
    const Rect skip = cut_right(&caption, SKIP_WIDTH, 0);
    const Rect add = cut_right(&rect, ADD_WIDTH, SPACE);
    take_focus_when_due(entry, ui);
    ui_label(ui, caption, STYLE_CAPTION, ALIGN_LEFT, FIELD);
    ui_text_field(ui, rect, FIELD, &entry->name, UNNAMED);
    const bool focused = ui_has_focus(ui, FIELD);
    if (focused)
        entry->focus_due = 0;

    const bool confirmed = focused && ui_take_key(ui, KEY_ENTER);
    if (ui_button(ui, add, "Add", BUTTON_PLAIN, NULL) || confirmed)
        result_entry_accept(entry);
    if (ui_button(ui, skip, "Skip", BUTTON_QUIET, NULL))
        entry->state = ENTRY_SKIPPED;
    ui_tooltip(ui, "Leave this game off the leader board");
    if (entry->state != ENTRY_ASKING)
        ui_focus(ui, NULL);
}

void result_entry_draw(ResultEntry *entry, Ui *ui, Rect rect) {
    if (entry->state == ENTRY_NONE)
        return;
    draw_place(entry, ui, cut_top(&rect, PLACE_HEIGHT, 0));
    if (entry->state == ENTRY_ASKING) {
        draw_question(entry, ui, rect);
    } else if (entry->state == ENTRY_SKIPPED) {
        ui_label(ui, rect, STYLE_MUTED, ALIGN_CENTER, "Left off the leader board");
    } else {
        cut_top(&rect, SPACE_HALF, 0);
        ui_label(ui, cut_top(&rect, CAPTION_ROW, 0), STYLE_MUTED, ALIGN_CENTER,
                 "On the leader board as");
        ui_label(ui, cut_top(&rect, CAPTION_ROW, 0), STYLE_STRONG, ALIGN_CENTER,
                 text_edit_text(&entry->name.edit));
    }
}
