#include "app/quit.h"

#include "app/saving.h"
#include "base/str.h"
#include "engine/documents.h"

void quit_begin(Quit *quit) {
    if (quit->state != QUIT_NOT_WANTED)
        return;
    dialogs_cancel_all(quit->switcher->front->host.dialogs);
    quit->state = QUIT_CHECKING;
    quit->slot = quit->switcher->slots;
}

void quit_at_once(Quit *quit) {
    quit->state = QUIT_NOW;
}

static void go_on_if_agreed(void *context, bool go_on) {
    Quit *quit = context;
    if (quit->state == QUIT_NOW)
        return;
    slot_note_change(quit->slot);
    quit->state = go_on ? QUIT_CHECKING : QUIT_NOT_WANTED;
    quit->slot++;
}

static void go_on_if_saved(void *context) {
    const Quit *quit = context;
    go_on_if_agreed(context, slot_is_saved(quit->slot));
}

static void answer_lost_game(void *context, int answer) {
    Quit *quit = context;
    if (answer == 0)
        saving_save_game(quit->slot, go_on_if_saved, quit);
    else
        go_on_if_agreed(quit, answer != ANSWER_CANCEL);
}

static void ask_about_lost_game(Quit *quit) {
    Host *host = &quit->slot->host;
    char *message =
        string_printf("%s cannot be kept for next time: %s. It can be saved in another folder.",
                      host->game->title, quit->slot->resume.failure.message);
    const Question question = {
        .title = "Quit and lose this game?",
        .message = message,
        .answers = {"Save game…", "Quit anyway"},
        .on_answer = answer_lost_game,
        .context = quit,
    };
    host_ask(host, &question);
    free(message);
}

static void ask_about_documents(Quit *quit, DocumentSet documents, bool kept) {
    const SaveCheck check = {
        .documents = documents,
        .skip = kept ? "Quit without saving" : "Discard",
        .remark = kept ? "If you quit they will wait for you here, but the file will not have them."
                       : "Quadrille cannot write to its own folder, so it cannot keep them for "
                         "next time.",
        .on_done = go_on_if_agreed,
        .context = quit,
    };
    documents_check(&quit->slot->host, &check);
}

/* Edits that have no file of their own are safe enough in the resume file, or in a saved game. */
static void check_slot(Quit *quit) {
    GameSlot *slot = quit->slot;
    Host *host = &slot->host;
    const bool resumable = resume_flush(&slot->resume, host);
    const bool kept =
        resumable || !host->scene->vtable->in_progress(host->scene) || slot_is_saved(slot);
    const DocumentSet asked_about = kept ? documents_with_files(host) : ALL_DOCUMENTS;
    const DocumentSet documents = documents_edited(host) & asked_about;
    if (kept && !documents) {
        quit->slot++;
        return;
    }
    quit->state = QUIT_ASKING;
    switcher_show(quit->switcher, slot);
    if (documents)
        ask_about_documents(quit, documents, resumable);
    else
        ask_about_lost_game(quit);
}

bool quit_step(Quit *quit) {
    if (quit->state != QUIT_CHECKING)
        return false;
    if (quit->slot == quit->switcher->home)
        quit->state = QUIT_NOW;
    else
        check_slot(quit);
    return true;
}
