#include "app/recovery.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"

#include <time.h>

static const char FOLDER[] = "Recovered";

/* "Karel 2027-01-31 18.02", with a number after it if that is taken. */
static char *new_path(const char *folder, const char *title) {
    const time_t now = time(NULL);
    Label date = {.text = ""};
    strftime(date.text, sizeof date.text, "%Y-%m-%d %H.%M", localtime(&now));
    char *path = string_printf("%s/%s %s%s", folder, title, date.text, SAVE_EXTENSION);
    for (int number = 2; file_exists(path); number++) {
        free(path);
        path = string_printf("%s/%s %s (%d)%s", folder, title, date.text, number, SAVE_EXTENSION);
    }
    return path;
}

bool recovery_keep(Host *host, const cJSON *save, const char *news, Error *error) {
    char *folder = path_join(host->saves_folder, FOLDER);
    char *path = new_path(folder, host->game->title);
    const bool kept = file_make_folders(folder, error) && save_write(path, save, error);
    if (kept) {
        char *name = path_stem(path);
        char *text = string_printf("%s is kept as “%s” in Saved games › %s.", news, name, FOLDER);
        toast_show_file(host->toast, text, path);
        free(text);
        free(name);
    }
    free(path);
    free(folder);
    return kept;
}
