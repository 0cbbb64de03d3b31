/* Asks who played a game that has made the top ten, and enters it. */
#include "app/dialogs/name_dialog.h"

#include "app/dialogs/board_dialog.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/save.h"
#include "ui/art.h"
#include "ui/text_field.h"

#include <time.h>

/* Long enough to see the end of the game, and for a last key press not to land in the dialog. */
enum { OFFER_DELAY_MS = 800 };
static const char FIELD[] = "Your name";
static const char NAME_SETTING[] = "player";
/* Another running copy may have filled the board since the game ended. */
static const char *const PLACES[BOARD_PLACES + 1] = {"first", "second", "third",   "fourth",
                                                     "fifth", "sixth",  "seventh", "eighth",
                                                     "ninth", "tenth",  "no"};
static const Vec SIZE = {400, 148};

typedef struct {
    Dialog dialog;
    Offer offer;
    int place;
    TextField field;
} NameDialog;

/* The replay's number, or 0 if it cannot be kept. */
static uint64_t store_replay(const Offer *offer) {
    Host *host = offer->host;
    Error error;
    const uint64_t number = random_next(host->seeds) | 1;
    char *path = boards_replay_path(host->boards, number);
    char *folder = path_folder(path);
    cJSON *document = save_wrap(host->game->id, offer->result.detail.text,
                                cJSON_Duplicate(offer->result.replay, true));
    const bool stored = file_make_folders(folder, &error) && save_write(path, document, &error);
    if (!stored)
        host_toast(host, "The replay cannot be kept: %s", error.message);
    cJSON_Delete(document);
    free(folder);
    free(path);
    return stored ? number : 0;
}

static int enter(const Offer *offer, const char *typed) {
    const Result *result = &offer->result;
    Host *host = offer->host;
    BoardEntry entry = {.name = "",
                        .score = result->score,
                        .tiebreak = result->tiebreak,
                        .when = time(NULL),
                        .detail = result->detail,
                        .replay = result->replay ? store_replay(offer) : 0};
    char *name = string_trimmed(typed);
    utf8_copy(entry.name, sizeof entry.name, name[0] ? name : "Player");
    if (name[0])
        settings_set_text(host->settings, NAME_SETTING, entry.name);
    free(name);
    return boards_add(host->boards, &result->board, &entry);
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    NameDialog *own = (NameDialog *)dialog;
    const Result *result = &own->offer.result;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    char *line = string_printf("%s takes %s place in %s.",
                               score_label(result->board.score, result->score).text,
                               PLACES[MIN(own->place, BOARD_PLACES)], result->board.title.text);
    const float height = ui_paragraph_height(ui, body.w, STYLE_BODY, line);
    ui_paragraph(ui, cut_top(&body, height, SPACE), STYLE_BODY, ALIGN_LEFT, 0, line);
    free(line);
    dialog->size.y = SIZE.y - CAPTION_HEIGHT + height;
    ui_text_field(ui, ui_field(ui, &body, FIELD), FIELD, &own->field, NULL);
    if (!ui_dialog_button(ui, &row, "Add", BUTTON_PRIMARY, NULL))
        return !ui_dialog_button(ui, &row, "Skip", BUTTON_PLAIN, NULL);
    const int place = enter(&own->offer, text_edit_text(&own->field.edit));
    if (place >= 0)
        board_dialog_open(own->offer.host, &result->board, place);
    return place < 0;
}

static void leave(Dialog *dialog) {
    const NameDialog *own = (NameDialog *)dialog;
    enter(&own->offer, text_edit_text(&own->field.edit));
}

static void release(Dialog *dialog) {
    NameDialog *own = (NameDialog *)dialog;
    cJSON_Delete(own->offer.result.replay);
    text_edit_free(&own->field.edit);
}

static int place_of(Host *app, const Result *result) {
    boards_refresh(app->boards);
    return board_place(boards_get(app->boards, &result->board), result->score, result->tiebreak);
}

void board_offer(Offers *offers, Host *app, const Result *result) {
    if (place_of(app, result) < BOARD_PLACES)
        ARRAY_PUSH(offers, (Offer){app, *result, app->ui->now + OFFER_DELAY_MS});
    else
        cJSON_Delete(result->replay);
}

static void open_offer(Offers *offers) {
    Host *app = offers->items[0].host;
    NameDialog *own = NEW(NameDialog);
    char name[PLAYER_NAME_BYTES + 1];
    own->offer = offers->items[0];
    ARRAY_REMOVE(offers, 0);
    own->place = place_of(app, &own->offer.result);
    own->dialog =
        (Dialog){.title = format_label(own->place == 0 ? "A new best!" : "In the top ten!"),
                 .size = SIZE,
                 .draw = draw,
                 .release = release,
                 .leave = leave,
                 .dismissible = true,
                 .urgent = true,
                 .focus = FIELD};
    utf8_copy(name, sizeof name, settings_text(app->settings, NAME_SETTING, ""));
    text_edit_set(&own->field.edit, name);
    own->field.edit.anchor = 0;
    own->field.edit.limit = PLAYER_NAME_BYTES;
    dialogs_push(app->dialogs, &own->dialog);
}

bool board_open_due_offers(Offers *offers, bool covered) {
    if (offers->count == 0 || offers->items[0].host->ui->now < offers->items[0].due)
        return false;
    if (covered)
        offers->items[0].due = offers->items[0].host->ui->now + OFFER_DELAY_MS;
    else
        open_offer(offers);
    return !covered;
}

void board_settle_offers(Offers *offers, DialogStack *dialogs) {
    while (offers->count > 0)
        open_offer(offers);
    dialogs_cancel_all(dialogs);
    ARRAY_FREE(offers);
}
