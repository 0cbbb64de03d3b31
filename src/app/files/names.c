#include "app/files/names.h"

#include "app/files/kinds.h"
#include "app/files/location.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/file_request.h"
#include "engine/save.h"
#include "platform/folders.h"

#include <string.h>

char *name_tidy(const char *typed) {
    char *name = string_trimmed(typed);
    const size_t length = strlen(name);
    if (length > 2 && name[0] == '"' && name[length - 1] == '"') {
        memmove(name, name + 1, length - 2);
        name[length - 2] = '\0';
    }
    const bool from_home = name[0] == '~' && (!name[1] || path_is_separator(name[1]));
    char *home = from_home ? folders_find(FOLDER_HOME) : NULL;
    if (!home)
        return name;
    char *whole = string_printf("%s%s", home, name + 1);
    free(home);
    free(name);
    return whole;
}

static void refuse_kind(const char *name, const char *written, Error *error) {
    Buffer choices = {0};
    kinds_spell_out(written, &choices);
    error_set(error, "A %s file cannot be written here. End the name in %s.", path_extension(name),
              buffer_text(&choices));
    buffer_free(&choices);
}

/* What the name of a file to write lacks at its end: nothing, or the default extension. */
static bool choose_ending(const NameRules *rules, const char *name, Label *ending, Error *error) {
    *ending = (Label){0};
    const char *asked = rules->extensions;
    if (!asked)
        return true;
    char *written = string_printf("%s %s", asked, rules->also_written ? rules->also_written : "");
    const bool is_whole = extensions_match(written, name);
    const bool is_refused = !is_whole && kind_is_named(name);
    if (is_refused)
        refuse_kind(name, written, error);
    else if (!is_whole)
        kinds_next(&asked, ending);
    free(written);
    return !is_refused;
}

char *name_to_write(const NameRules *rules, const char *name, Error *error) {
    const char *last = path_name(name);
    Label ending;
    if (last[0] == '.' && !strchr(last + 1, '.') && extensions_match(rules->extensions, last)) {
        error_set(error, "Type a name for the file.");
        return NULL;
    }
    if (!path_check_name(last, error) || !choose_ending(rules, last, &ending, error))
        return NULL;
    char *whole = string_printf("%s%s", name, ending.text);
    char *path =
        path_check_name(path_name(whole), error) ? location_of(rules->folder, whole) : NULL;
    free(whole);
    return path;
}

typedef char *(*Find)(const char *path);

static char *find_exact(const char *path) {
    return file_exists(path) ? string_copy(path) : NULL;
}

/* A name in another letter case, if the folder has just one such. */
static char *find_folded(const char *path) {
    char *folder = path_folder(path);
    FileNames names;
    const char *match = NULL;
    int count = 0;
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        if (string_equal_folded(names.items[i], path_name(path))) {
            match = names.items[i];
            count++;
        }
    }
    char *found = count == 1 ? path_join(folder, match) : NULL;
    file_names_free(&names);
    free(folder);
    return found;
}

static char *find_in(Find find, const char *folder, const char *name, const char *ending) {
    char *whole = string_printf("%s%s", name, ending);
    char *path = location_of(folder, whole);
    char *found = find(path);
    free(path);
    free(whole);
    return found;
}

static char *find_save(Find find, const NameRules *rules, const char *name) {
    const char *ending = kind_is_save(name) ? "" : SAVE_EXTENSION;
    char *found = find_in(find, rules->folder, name, ending);
    for (int i = 0; i < COUNT_OF(rules->save_folders) && !found && !path_has_folder(name); i++) {
        if (rules->save_folders[i])
            found = find_in(find, rules->save_folders[i], name, ending);
    }
    return found;
}

static char *find_folder(Find find, const NameRules *rules, const char *name) {
    char *found = find_in(find, rules->folder, name, "");
    if (!found || file_info(found).kind == FILE_FOLDER)
        return found;
    free(found);
    return NULL;
}

/* A whole name means just that file. Else a saved game goes before any other file or folder of the
 * name, so that what was saved under a name always loads under it. Where a folder will do, "week1"
 * is the folder before it is "week1.zip". */
static char *find_any(Find find, const NameRules *rules, const char *name) {
    const char *extensions = rules->extensions;
    char *found = NULL;
    if (extensions_match(extensions, name))
        found = find_in(find, rules->folder, name, "");
    if (!found && extensions_match(extensions, SAVE_EXTENSION))
        found = find_save(find, rules, name);
    if (!found && rules->takes_folders)
        found = find_folder(find, rules, name);
    for (Label extension; !found && kinds_next(&extensions, &extension);)
        found = find_in(find, rules->folder, name, extension.text);
    return found ? found : find_in(find, rules->folder, name, "");
}

char *name_to_open(const NameRules *rules, const char *name, Error *error) {
    NameRules from_working_folder = *rules;
    from_working_folder.folder = NULL;
    char *found = find_any(find_exact, rules, name);
    if (!found)
        found = find_any(find_exact, &from_working_folder, name);
    if (!found)
        found = find_any(find_folded, rules, name);
    if (!found) {
        const char *where = path_has_folder(name) ? "" : " in this folder";
        error_set(error, "There is nothing called “%s”%s.", name, where);
    }
    return found;
}
