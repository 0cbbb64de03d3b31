#include "engine/documents.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"

int documents_list(const Host *host, Document documents[MAX_DOCUMENTS]) {
    const Scene *scene = host->scene;
    return scene && scene->vtable->documents ? scene->vtable->documents(scene, documents) : 0;
}

DocumentSet documents_edited(const Host *host) {
    Document documents[MAX_DOCUMENTS];
    DocumentSet set = 0;
    for (int i = documents_list(host, documents); i-- > 0;)
        set |= documents[i].edited ? 1U << i : 0;
    return set;
}

DocumentSet documents_with_files(const Host *host) {
    Document documents[MAX_DOCUMENTS];
    DocumentSet set = 0;
    for (int i = documents_list(host, documents); i-- > 0;)
        set |= documents[i].path ? 1U << i : 0;
    return set;
}

int documents_current(const Host *host, Document *document) {
    Document documents[MAX_DOCUMENTS];
    const int count = documents_list(host, documents);
    for (int i = 0; i < count; i++) {
        if (documents[i].current) {
            *document = documents[i];
            return i;
        }
    }
    return -1;
}

Label document_name(const Document *document) {
    if (document->path)
        return format_label("%s", path_name(document->path));
    return format_label("the %s", document->kind);
}

/* A run of questions and dialogs about one or more documents. Each step either opens a dialog whose
 * callback is the next step, or ends the run. */
typedef struct {
    Host *host;
    SaveCheck check; /* its set holds the documents still to come */
    int document;    /* the one in hand */
    bool written;
} Saving;

static void ask_about_next(Saving *saving);

static Document document_in_hand(const Saving *saving) {
    Document documents[MAX_DOCUMENTS] = {0};
    documents_list(saving->host, documents);
    return documents[saving->document];
}

static void finish(Saving *saving, bool go_on) {
    const SaveCheck check = saving->check;
    free(saving);
    if (check.on_done)
        check.on_done(check.context, go_on);
}

static bool write_to(void *context, const char *path, Error *error) {
    Saving *saving = context;
    Scene *scene = saving->host->scene;
    saving->written = scene->vtable->write_document(scene, saving->document, path, error);
    if (saving->written)
        host_file_written(saving->host, "Saved", path, "");
    return saving->written;
}

static void go_on_if_written(void *context) {
    Saving *saving = context;
    if (saving->written)
        ask_about_next(saving);
    else
        finish(saving, false);
}

/* A project may keep each kind of document in a folder named for it, such as worlds/, beside its
 * other files or beside their src/. Without one, it is the neighbour's own folder. */
static char *folder_for_kind(const char *neighbour, const char *kind) {
    char *beside = path_folder(neighbour);
    char *above = string_equal_folded(path_name(beside), "src") ? path_folder(beside) : NULL;
    const char *const roots[] = {beside, above};
    char *found = NULL;
    for (int i = 0; !found && i < COUNT_OF(roots) && roots[i]; i++) {
        char *folder = path_join(roots[i], format_label("%ss", kind).text);
        if (file_info(folder).kind == FILE_FOLDER)
            found = folder;
        else
            free(folder);
    }
    free(above);
    if (!found)
        return beside;
    free(beside);
    return found;
}

/* Its own folder or, for a new one, a place in the project of the nearest document before it that
 * has a file, so that a program finds its world. NULL if there is none. The caller frees it. */
static char *folder_to_offer(const Saving *saving) {
    Document documents[MAX_DOCUMENTS] = {0};
    documents_list(saving->host, documents);
    const Document *own = &documents[saving->document];
    if (own->path)
        return path_folder(own->path);
    for (int i = saving->document - 1; i >= 0; i--) {
        if (documents[i].path)
            return folder_for_kind(documents[i].path, own->kind);
    }
    return NULL;
}

static void ask_for_name(Saving *saving) {
    const Document document = document_in_hand(saving);
    const Label title = format_label("Save %s", document.kind);
    const char *own_name = document.path ? path_name(document.path) : NULL;
    char *folder = folder_to_offer(saving);
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = title.text,
        .verb = "Save",
        .extensions = document.extensions,
        .folder = folder,
        .suggested = document.suggested.text[0] ? document.suggested.text : own_name,
        .on_choose = write_to,
        .on_close = go_on_if_written,
        .context = saving,
    };
    saving->written = false;
    host_ask_file(saving->host, &request);
    free(folder);
}

static void ask_for_name_if_agreed(void *context, int answer) {
    if (answer == ANSWER_CANCEL)
        finish(context, false);
    else
        ask_for_name(context);
}

static void write_in_place(Saving *saving) {
    Error error;
    char cause[ERROR_TEXT_SIZE];
    /* Writing gives the document a new copy of its path. */
    char *path = string_copy(document_in_hand(saving).path);
    const bool written = write_to(saving, path, &error);
    free(path);
    if (written) {
        ask_about_next(saving);
        return;
    }
    const Question question = {
        .title = "It cannot be saved there",
        .message = error_sentence(&error, cause, sizeof cause),
        .answers = {"Save as…"},
        .on_answer = ask_for_name_if_agreed,
        .context = saving,
    };
    host_ask(saving->host, &question);
}

static void answer_caution(void *context, int answer) {
    if (answer == 1)
        write_in_place(context);
    else
        ask_for_name_if_agreed(context, answer);
}

static void ask_before_writing(Saving *saving, const Document *document) {
    char *message =
        string_printf("%s Saving replaces what %s holds now.", document->caution, document->path);
    const Question question = {
        .title = "Write over the file?",
        .message = message,
        .answers = {"Save as…", "Replace"},
        .on_answer = answer_caution,
        .context = saving,
    };
    host_ask(saving->host, &question);
    free(message);
}

static void save_in_hand(Saving *saving) {
    const Document document = document_in_hand(saving);
    if (!document.path)
        ask_for_name(saving);
    else if (document.caution)
        ask_before_writing(saving, &document);
    else
        write_in_place(saving);
}

static void answer_save_changes(void *context, int answer) {
    if (answer == ANSWER_CANCEL)
        finish(context, false);
    else if (answer == 0)
        save_in_hand(context);
    else
        ask_about_next(context);
}

static void ask_about_next(Saving *saving) {
    SaveCheck *check = &saving->check;
    check->documents &= documents_edited(saving->host);
    if (!check->documents) {
        finish(saving, true);
        return;
    }
    saving->document = __builtin_ctz(check->documents);
    check->documents &= ~(1U << saving->document);

    const Document document = document_in_hand(saving);
    char *message =
        string_printf("Your changes to %s have not been saved.%s%s", document_name(&document).text,
                      check->remark ? " " : "", check->remark ? check->remark : "");
    const Question question = {
        .title = "Save your changes?",
        .message = message,
        .answers = {"Save", check->skip ? check->skip : "Discard"},
        .on_answer = answer_save_changes,
        .context = saving,
    };
    host_ask(saving->host, &question);
    free(message);
}

static Saving *start(Host *host, int document) {
    Saving *saving = NEW(Saving);
    saving->host = host;
    saving->document = document;
    return saving;
}

void documents_save(Host *host, int document) {
    save_in_hand(start(host, document));
}

void documents_save_as(Host *host, int document) {
    ask_for_name(start(host, document));
}

void documents_check(Host *host, const SaveCheck *check) {
    Saving *saving = start(host, 0);
    saving->check = *check;
    ask_about_next(saving);
}
