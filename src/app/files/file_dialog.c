#include "app/files/file_dialog.h"

#include "app/files/browser.h"
#include "app/files/kinds.h"
#include "app/files/location.h"
#include "app/files/name_prompt.h"
#include "app/files/recent.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "ui/message.h"

typedef struct {
    Dialog dialog;
    DialogStack *stack;
    FileRequest request;
    Settings *settings;
    char *saves_folder;
    FileBrowser *browser;
    /* Of the latest choice, which a question above the dialog may be about. */
    const char *path;
} FileDialog;

/* The saves folder is made when something is first put in it. */
static bool prepare_folder(const FileDialog *own, Error *error) {
    return !location_is_within(own->path, own->saves_folder) ||
           file_make_folders(own->saves_folder, error);
}

static void deliver(FileDialog *own) {
    Error error;
    const FileRequest *request = &own->request;
    const bool writes = request->purpose == FILE_TO_WRITE;
    const bool is_ready = !writes || prepare_folder(own, &error);
    if (is_ready && request->on_choose(request->context, own->path, &error)) {
        recent_note(own->settings, own->path, writes ? FILE_WAS_WRITTEN : FILE_WAS_OPENED);
        own->dialog.closed = true;
    } else {
        file_browser_set_problem(own->browser, &error);
    }
}

static void replace_if_agreed(void *context, int answer) {
    if (answer == 0)
        deliver(context);
}

static void ask_to_replace(FileDialog *own) {
    char *message = string_printf("“%s” already exists. What it holds now would be lost.",
                                  path_name(own->path));
    message_ask(own->stack, &(Question){.title = "Replace the file?",
                                        .message = message,
                                        .answers = {"Replace"},
                                        .on_answer = replace_if_agreed,
                                        .context = own});
    free(message);
}

static void delete_if_agreed(void *context, int answer) {
    FileDialog *own = context;
    Error error;
    if (answer != 0)
        return;
    if (file_delete(own->path, &error))
        file_browser_show(own->browser, own->path);
    else
        file_browser_set_problem(own->browser, &error);
}

static void ask_to_delete(FileDialog *own) {
    char *name = path_stem(own->path);
    char *message = string_printf("“%s” would be gone for good.", name);
    message_ask(own->stack, &(Question){.title = "Delete the saved game?",
                                        .message = message,
                                        .answers = {"Delete"},
                                        .on_answer = delete_if_agreed,
                                        .context = own});
    free(message);
    free(name);
}

static bool make_folder(void *context, const char *name, Error *error) {
    FileDialog *own = context;
    if (!path_check_name(name, error) || !prepare_folder(own, error))
        return false;
    char *path = path_join(own->path, name);
    /* Quadrille's own folder is not listed, so what the user put there would seem lost. */
    const bool is_profile =
        string_equal(own->path, own->saves_folder) && string_equal_folded(name, "profile");
    const bool made = file_exists(path) || is_profile
                          ? error_set(error, "There is already something called “%s”.", name)
                          : file_make_folders(path, error);
    if (made)
        file_browser_show(own->browser, path);
    free(path);
    return made;
}

static bool rename_save(void *context, const char *name, Error *error) {
    FileDialog *own = context;
    char *folder = location_parent(own->path);
    char *whole = string_printf("%s%s", name, kind_is_save(name) ? "" : SAVE_EXTENSION);
    char *path = path_join(folder, whole);
    const bool is_valid = path_check_name(name, error) && path_check_name(whole, error);
    const bool renamed = is_valid && file_rename(own->path, path, error);
    if (renamed) {
        recent_rename(own->settings, own->path, path);
        file_browser_show(own->browser, path);
    }
    free(path);
    free(whole);
    free(folder);
    return renamed;
}

static void ask_for_new_name(FileDialog *own) {
    char *name = path_stem(own->path);
    name_prompt_open(own->stack, &(NamePrompt){.title = "Rename the saved game",
                                               .verb = "Rename",
                                               .initial = name,
                                               .on_name = rename_save,
                                               .context = own});
    free(name);
}

static void ask_for_folder_name(FileDialog *own) {
    name_prompt_open(own->stack, &(NamePrompt){.title = "New folder",
                                               .verb = "Create",
                                               .initial = "",
                                               .on_name = make_folder,
                                               .context = own});
}

static void accept(FileDialog *own) {
    if (own->request.purpose == FILE_TO_WRITE && file_info(own->path).kind == FILE_REGULAR)
        ask_to_replace(own);
    else
        deliver(own);
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    FileDialog *own = (FileDialog *)dialog;
    const BrowserChoice choice = file_browser_draw(own->browser, ui, body);
    own->path = choice.path;
    switch (choice.action) {
    case BROWSER_NOTHING: break;
    case BROWSER_CANCEL: return false;
    case BROWSER_CHOOSE: accept(own); break;
    case BROWSER_NEW_FOLDER: ask_for_folder_name(own); break;
    case BROWSER_RENAME: ask_for_new_name(own); break;
    case BROWSER_DELETE: ask_to_delete(own); break;
    }
    return true;
}

static void release(Dialog *dialog) {
    FileDialog *own = (FileDialog *)dialog;
    file_browser_destroy(own->browser);
    if (own->request.on_close)
        own->request.on_close(own->request.context);
    file_request_free(&own->request);
    free(own->saves_folder);
}

void file_dialog_open(const Host *host, const FileRequest *request, const char *also_written) {
    FileDialog *own = NEW(FileDialog);
    *own = (FileDialog){
        .dialog = {.title = format_label("%s", request->title),
                   .size = FILE_BROWSER_SIZE,
                   .draw = draw,
                   .release = release,
                   .focus = FILE_BROWSER_FIELD},
        .stack = host->dialogs,
        .request = file_request_copy(request),
        .settings = host->settings,
        .saves_folder = location_of(NULL, host->saves_folder),
    };
    const FileContext context = {
        .settings = host->settings,
        .saves_folder = host->saves_folder,
        .also_written = also_written,
    };
    own->browser = file_browser_create(&own->request, &context);
    dialogs_push(own->stack, &own->dialog);
    /* In a small window, news of the last file would lie over the buttons. */
    toast_show(host->toast, "");
}
