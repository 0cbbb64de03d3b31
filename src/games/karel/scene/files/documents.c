#include "games/karel/scene/files/documents.h"

#include "base/file_identity.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/scene/files/known.h"

static const char CHANGED[] = "Another program has written to it.";

static const char *caution_if_unknown(const Settings *settings, const char *path) {
    if (!path || karel_knows_file(settings, path))
        return NULL;
    return "A saved game named this file. You have not opened it here yourself.";
}

static Document describe_program(const KarelStudio *studio, Language language) {
    const KarelDraft *draft = &studio->drafts[language];
    const bool compiled = language == studio->language && karel_studio_is_compiled(studio);
    return (Document){
        .kind = "program",
        .extensions = language_extension(language),
        .path = draft->on_disk ? draft->name : NULL,
        .suggested = karel_draft_suggested_name(draft, compiled ? studio->source.program : NULL),
        .edited = karel_studio_is_unsaved(studio, language),
        .caution = draft->disk == DISK_CHANGED ? CHANGED : NULL,
    };
}

/* Ctrl+S means the world in the world editor. Elsewhere it means the program's file, so that saving
 * from habit never writes an experiment over a course's world; only without such a file does it
 * fall to an edited world. */
static int current_document(const KarelStudio *studio, bool building) {
    if (building)
        return WORLD_DOCUMENT;
    if (studio->drafts[studio->language].on_disk)
        return (int)studio->language;
    return studio->world_file.path && karel_studio_world_is_unsaved(studio) ? WORLD_DOCUMENT : -1;
}

const char *karel_world_extensions(const KarelStudio *studio) {
    static const char *const LISTS[WORLD_FORMAT_COUNT] = {
        [WORLD_FORMAT_STANFORD] = WORLD_EXTENSIONS,
        [WORLD_FORMAT_KWLD] = ".kwld .w .json",
        [WORLD_FORMAT_REEBORG] = ".json .w .kwld"};
    return LISTS[world_format_of_world(&studio->stage.start)];
}

int karel_documents_list(const KarelStudio *studio, const Settings *settings, bool building,
                         Document documents[MAX_DOCUMENTS]) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        documents[language] = describe_program(studio, language);
    documents[WORLD_DOCUMENT] = (Document){
        .kind = "world",
        .extensions = karel_world_extensions(studio),
        .path = studio->world_file.path,
        .edited = karel_studio_world_is_unsaved(studio),
        .caution = studio->world_file.changed ? CHANGED : NULL,
    };
    const int current = current_document(studio, building);
    for (int i = 0; i < KAREL_DOCUMENT_COUNT; i++) {
        documents[i].current = i == current;
        if (!documents[i].caution)
            documents[i].caution = caution_if_unknown(settings, documents[i].path);
    }
    return KAREL_DOCUMENT_COUNT;
}

/* The shell asks about a change that a poll has seen. This is for one that came after the last
 * poll. */
static bool refuse_late_change(const char *own_path, const char *path, Error *error) {
    char *whole = karel_whole_path(path);
    const bool is_own = string_equal(whole, own_path);
    free(whole);
    if (!is_own)
        return true;
    error_set(error, "another program has just changed this file. Save again to replace it");
    return error_in_file(error, path);
}

static bool write_program(KarelDraft *draft, const char *path, Error *error) {
    const Language own = draft->document.language;
    Language named;
    if (language_of_file(path, &named) && named != own &&
        !(draft->on_disk && file_is_same(path, draft->name))) {
        return error_set(error, "this is a %s program, so its name should end in %s",
                         language_name(own), language_extension(own));
    }
    const bool was_changed = draft->disk == DISK_CHANGED;
    karel_draft_poll(draft);
    if (draft->disk == DISK_CHANGED && !was_changed &&
        !refuse_late_change(draft->name, path, error))
        return false;
    return karel_draft_write(draft, path, error);
}

static void tell_caveat(Host *host, const Error *caveat) {
    if (caveat->message[0])
        host_alert(host, "The world is saved, with a limit", caveat);
}

static bool write_world(KarelStudio *studio, Host *host, const char *path, Error *error) {
    WorldLink *link = &studio->world_file;
    const bool was_changed = link->changed;
    karel_link_poll(link);
    if (link->changed && !was_changed && !refuse_late_change(link->path, path, error))
        return false;
    Error caveat;
    if (!karel_studio_write_world(studio, path, &caveat, error))
        return false;
    tell_caveat(host, &caveat);
    return true;
}

bool karel_document_write(KarelStudio *studio, Host *host, int document, const char *path,
                          Error *error) {
    const bool written = document == WORLD_DOCUMENT
                             ? write_world(studio, host, path, error)
                             : write_program(&studio->drafts[document], path, error);
    if (!written)
        return false;
    if (document == (int)studio->language)
        karel_studio_note_renaming(studio);
    char *whole = karel_whole_path(path);
    karel_remember_file(host->settings, whole);
    free(whole);
    return true;
}

/* A world that a run or the player's hand has changed is a picture of the moment: the file does not
 * become the world's own. */
static bool write_shown_world(KarelStudio *studio, Host *host, const char *path, Error *error) {
    const World *shown = karel_run_world(&studio->run);
    if (world_equal(shown, &studio->stage.start) || (!studio->run.machine && !studio->run.driven))
        return karel_document_write(studio, host, WORLD_DOCUMENT, path, error);
    const WorldDialect dialect = language_dialect(studio->language);
    Error caveat;
    char *text = karel_link_write(&studio->world_file, path, shown, dialect, studio->stage.text,
                                  &caveat, error);
    const bool written = text != NULL;
    if (written)
        tell_caveat(host, &caveat);
    free(text);
    return written;
}

bool karel_write_by_extension(KarelStudio *studio, Host *host, const char *path, Error *error) {
    const bool written =
        world_format_of_file(path, NULL)
            ? write_shown_world(studio, host, path, error)
            : karel_document_write(studio, host, (int)studio->language, path, error);
    if (written)
        host_file_written(host, "Saved", path, "");
    return written;
}
