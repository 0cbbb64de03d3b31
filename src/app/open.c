#include "app/open.h"

#include "app/files/file_dialog.h"
#include "app/files/recent.h"
#include "app/today/turns.h"
#include "base/str.h"
#include "engine/documents.h"
#include "engine/save.h"
#include "engine/share.h"
#include "games/games.h"
#include "platform/picture.h"

#include <string.h>

static const char CANNOT_OPEN[] = "That file cannot be opened";

typedef enum { OPEN_DONE, OPEN_FAILED, OPEN_ASKING } Outcome;

static void opening_free(Opening *opening) {
    free(opening->name);
    free(opening->text);
}

static void drop_waiting(Opener *opener) {
    while (opener->waiting.count > 0)
        opening_free(&ARRAY_POP(&opener->waiting));
}

void opener_free(Opener *opener) {
    drop_waiting(opener);
    ARRAY_FREE(&opener->waiting);
}

/* Cancel also drops the files that came with the one asked about, such as its world. */
static void note_answer(void *context, bool go_on) {
    Opener *opener = context;
    opener->asking = false;
    if (go_on)
        opener->waiting.items[0].agreed = true;
    else
        drop_waiting(opener);
}

/* If edits are in the way, shows them and asks. Returns whether it did. */
static bool ask_first(Opener *opener, const Opening *opening, GameSlot *slot,
                      DocumentSet replaced) {
    const DocumentSet at_risk = opening->agreed ? 0 : replaced & slot_work_at_risk(slot);
    if (!at_risk)
        return false;
    switcher_show(opener->switcher, slot);
    opener->asking = true;
    documents_check(&slot->host,
                    &(SaveCheck){.documents = at_risk, .on_done = note_answer, .context = opener});
    return true;
}

static Outcome finish(Opener *opener, GameSlot *slot, cJSON *before, bool succeeded) {
    if (!slot_finish_change(slot, before, succeeded))
        return OPEN_FAILED;
    switcher_show(opener->switcher, slot);
    return OPEN_DONE;
}

static bool is_sound(const Game *game, const cJSON *state, Error *error) {
    if (game->check)
        return game->check(state, error);
    cJSON *json = cJSON_CreateObject();
    Buffer text = {0};
    const bool sound = game->show(state, json, &text, error);
    buffer_free(&text);
    cJSON_Delete(json);
    return sound;
}

static Outcome load_save(Opener *opener, const Opening *opening, const Save *save, Error *error) {
    const int index = games_find_for_save(save->game, error);
    if (index < 0)
        return OPEN_FAILED;
    GameSlot *slot = &opener->switcher->slots[index];
    Scene *scene = slot_scene(slot);
    cJSON *before = host_state(&slot->host);

    /* Nobody is asked on behalf of a save that is damaged, or that holds those very edits. */
    if (documents_edited(&slot->host) && !cJSON_Compare(before, save->state, true)) {
        const bool sound = is_sound(slot->host.game, save->state, error);
        if (!sound || ask_first(opener, opening, slot, ALL_DOCUMENTS)) {
            cJSON_Delete(before);
            return sound ? OPEN_ASKING : OPEN_FAILED;
        }
    }
    return finish(opener, slot, before, scene->vtable->load(scene, save->state, error));
}

/* The surest of the games whose claim beats `best`, or NULL. `text` is NULL for a folder. */
static GameSlot *surest_claimant(Switcher *switcher, const char *path, const Text *text,
                                 Claim best) {
    GameSlot *surest = NULL;
    for (GameSlot *slot = switcher->slots; slot < switcher->home && best < CLAIM_BY_NAME; slot++) {
        const Game *game = slot->host.game;
        Claim claim = CLAIM_NO;
        if (text && game->claim)
            claim = game->claim(path, text);
        if (!text && game->claim_folder)
            claim = game->claim_folder(path);
        if (claim > best) {
            best = claim;
            surest = slot;
        }
    }
    return surest;
}

/* Files that arrive together, such as a program and its world, are one change for Ctrl+Z. */
static cJSON *state_before_file(const Host *host) {
    const bool same_change =
        host->history.just_replaced && host->history.replaced_at == host->ui->now;
    return same_change ? NULL : host_state(host);
}

static Outcome open_decoded(Opener *opener, const Opening *opening, const Text *text,
                            Error *error) {
    const Claim as_save = save_claim(opening->name, text);
    GameSlot *slot = surest_claimant(opener->switcher, opening->name, text, as_save);
    if (!slot && as_save != CLAIM_NO) {
        Save save;
        const bool parsed = save_parse(text, &save, error);
        const Outcome outcome = parsed ? load_save(opener, opening, &save, error) : OPEN_FAILED;
        save_free(&save);
        return outcome;
    }
    if (!slot) {
        error_set(error, text->length ? "this is not a save, a maze, a world or a program"
                                      : "this file is empty");
        return OPEN_FAILED;
    }
    Scene *scene = slot_scene(slot);
    const DocumentSet replaced = scene->vtable->replaced_by
                                     ? scene->vtable->replaced_by(scene, opening->name, text)
                                     : ALL_DOCUMENTS;
    if (ask_first(opener, opening, slot, replaced))
        return OPEN_ASKING;
    cJSON *before = state_before_file(&slot->host);
    return finish(opener, slot, before, scene->vtable->open(scene, opening->name, text, error));
}

/* A folder replaces nothing until something in it is chosen. One that no game claims is browsed. */
static Outcome open_folder(Opener *opener, const char *path, Error *error) {
    GameSlot *slot = surest_claimant(opener->switcher, path, NULL, CLAIM_NO);
    if (!slot) {
        open_by_dialog(opener, path);
        return OPEN_DONE;
    }
    Scene *scene = slot_scene(slot);
    return finish(opener, slot, NULL, scene->vtable->open_folder(scene, path, error));
}

static int read_code(const char *code, Share *share, Error *error) {
    for (int i = 0; i < games_count(); i++) {
        if (share_is_for(games_get(i)->id, code))
            return share_read(games_get(i)->id, code, share, error) ? i : -1;
    }
    error_set(error, code[0] ? "this is no game's code" : "type or paste a code first");
    return -1;
}

bool open_is_code(const char *text) {
    Share share;
    return read_code(text, &share, NULL) >= 0;
}

/* A first try that is open goes on where it stands. */
static Outcome start_daily(Opener *opener, const Opening *opening, GameSlot *slot, int day,
                           Error *error) {
    daily_try_follow(&slot->daily, &slot->host);
    if (!turns_has_first_try(slot, day)) {
        if (ask_first(opener, opening, slot, ALL_DOCUMENTS))
            return OPEN_ASKING;
        if (!turns_start_daily(slot, day, error))
            return OPEN_FAILED;
    }
    switcher_show(opener->switcher, slot);
    return OPEN_DONE;
}

static Outcome start_code(Opener *opener, const Opening *opening, Error *error) {
    Share share;
    const int index = read_code(opening->name, &share, error);
    if (index < 0)
        return OPEN_FAILED;
    GameSlot *slot = &opener->switcher->slots[index];
    Scene *scene = slot_scene(slot);
    if (!scene->vtable->start_shared) {
        error_set(error, "%s has no codes", slot->host.game->title);
        return OPEN_FAILED;
    }
    const int day = daily_day_of(slot->host.game, &share);
    if (day != NO_DAY)
        return start_daily(opener, opening, slot, day, error);
    if (ask_first(opener, opening, slot, ALL_DOCUMENTS))
        return OPEN_ASKING;
    cJSON *before = host_state(&slot->host);
    return finish(opener, slot, before, scene->vtable->start_shared(scene, &share, error));
}

static bool is_folder_or_zip(const char *path) {
    const FileKind kind = file_info(path).kind;
    return kind == FILE_FOLDER || (kind == FILE_REGULAR && string_ends_with_folded(path, ".zip"));
}

/* A file is read anew after a question, since the answer may have been to save over it. A picture
 * goes to its game as an empty text, and is read there. */
static Outcome attempt(Opener *opener, const Opening *opening, Error *error) {
    if (opening->kind == OPENING_CODE)
        return start_code(opener, opening, error);
    const bool on_disk = opening->kind == OPENING_PATH;
    Text text = {0};
    Outcome outcome = OPEN_FAILED;
    GameSlot *front = opener->switcher->front;
    Scene *scene = front->host.scene;
    if (on_disk && scene && scene->vtable->takes && scene->vtable->takes(scene, opening->name))
        outcome = finish(opener, front, NULL, scene->vtable->take(scene, opening->name, error));
    else if (on_disk && is_folder_or_zip(opening->name))
        outcome = open_folder(opener, opening->name, error);
    else if (on_disk && picture_recognize_file(opening->name))
        outcome = open_decoded(opener, opening, &(Text){.chars = (char[]){""}}, error);
    else if (on_disk ? text_read_file(opening->name, SAVE_MAX_BYTES, &text, error)
                     : text_decode(opening->text, strlen(opening->text), &text, error))
        outcome = open_decoded(opener, opening, &text, error);
    text_free(&text);
    if (outcome == OPEN_FAILED)
        error_in_file(error, opening->name);
    if (outcome == OPEN_DONE && on_disk)
        recent_note(opener->switcher->front->host.settings, opening->name, FILE_WAS_OPENED);
    return outcome;
}

/* Takes the opening over. */
static bool open_or_wait(Opener *opener, Opening opening, Error *error) {
    const bool must_wait = opener->waiting.count > 0;
    const Outcome outcome = must_wait ? OPEN_ASKING : attempt(opener, &opening, error);
    if (outcome == OPEN_ASKING)
        ARRAY_PUSH(&opener->waiting, opening);
    else
        opening_free(&opening);
    return outcome != OPEN_FAILED;
}

bool opener_step(Opener *opener) {
    if (opener->asking || opener->waiting.count == 0)
        return false;
    Error error;
    Opening *first = &opener->waiting.items[0];
    const Outcome outcome = attempt(opener, first, &error);
    if (outcome == OPEN_FAILED)
        host_alert(&opener->switcher->front->host, "That cannot be opened", &error);
    if (outcome != OPEN_ASKING) {
        opening_free(first);
        ARRAY_REMOVE(&opener->waiting, 0);
    }
    return true;
}

bool open_text(Opener *opener, const char *name, const char *text, Error *error) {
    const Opening opening = {
        .kind = OPENING_TEXT, .name = string_copy(name), .text = string_copy(text)};
    return open_or_wait(opener, opening, error);
}

bool open_code(Opener *opener, const char *code, Error *error) {
    return open_or_wait(opener, (Opening){.kind = OPENING_CODE, .name = string_copy(code)}, error);
}

void open_daily(Opener *opener, int game, int day) {
    Error error;
    const DailyGame daily = games_get(game)->daily(day);
    if (!open_code(opener, share_write(games_get(game)->id, &daily.share).text, &error))
        host_alert(&opener->switcher->front->host, "That game cannot be started", &error);
}

/* Standard input or a pipe can be read only once. */
static bool open_stream(Opener *opener, const char *path, Error *error) {
    Console console = {.in = stdin};
    Text text;
    if (!console_read_text(&console, path, SAVE_MAX_BYTES, &text, error))
        return false;
    const bool opened = open_text(opener, console_file_name(path), text.chars, error);
    text_free(&text);
    return opened;
}

bool open_path(Opener *opener, const char *path, Error *error) {
    if (string_equal(path, "-") || file_info(path).kind == FILE_SPECIAL)
        return open_stream(opener, path, error);
    return open_or_wait(opener, (Opening){.kind = OPENING_PATH, .name = string_copy(path)}, error);
}

bool open_path_or_alert(Opener *opener, const char *path, Error *error) {
    if (open_path(opener, path, error))
        return true;
    host_alert(&opener->switcher->front->host, CANNOT_OPEN, error);
    return false;
}

static bool open_chosen(void *context, const char *path, Error *error) {
    Opener *opener = context;
    if (file_info(path).kind == FILE_FOLDER &&
        !surest_claimant(opener->switcher, path, NULL, CLAIM_NO))
        return error_set(error, "this folder holds no Karel programs, worlds or lessons");
    return open_path(opener, path, error);
}

void open_by_dialog(Opener *opener, const char *folder) {
    Buffer extensions = {0};
    buffer_add(&extensions, SAVE_EXTENSION);
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        for (int type = 0; type < game->file_type_count; type++) {
            if (game->file_types[type].opened)
                buffer_printf(&extensions, " %s", game->file_types[type].extension);
        }
    }
    const FileRequest request = {
        .purpose = FILE_TO_OPEN,
        .title = "Load game",
        .verb = "Load",
        .extensions = buffer_text(&extensions),
        .folder = folder,
        .takes_folders = true,
        .on_choose = open_chosen,
        .context = opener,
    };
    file_dialog_open(&opener->switcher->front->host, &request, NULL);
    buffer_free(&extensions);
}
