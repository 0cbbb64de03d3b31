#include "app/dialogs/file_names.h"

#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "games/games.h"

#include <string.h>

/* Steps through ".svg .png": start with the whole text. */
static bool next_extension(const char **rest, Label *extension) {
    if (!*rest)
        return false;
    *rest += strspn(*rest, " ");
    const int length = (int)strcspn(*rest, " ");
    *extension = format_label("%.*s", length, *rest);
    *rest += length;
    return length > 0;
}

static bool has_extension(const char *name, const char *extensions) {
    for (Label extension; next_extension(&extensions, &extension);) {
        if (string_ends_with_folded(name, extension.text))
            return true;
    }
    return false;
}

/* Without outer blanks, or the quotes that a copied path comes in, and with ~ spelt out. */
static char *tidy(const char *typed) {
    char *name = string_trimmed(typed);
    const size_t length = strlen(name);
    if (length > 2 && name[0] == '"' && name[length - 1] == '"') {
        memmove(name, name + 1, length - 2);
        name[length - 2] = '\0';
    }
    if (name[0] != '~' || !path_is_separator(name[1]))
        return name;
    char *home = os_environment("HOME");
    if (!home)
        home = os_environment("USERPROFILE");
    char *whole = string_printf("%s%s", home ? home : "~", name + 1);
    free(home);
    free(name);
    return whole;
}

static char *to_write(const NameRules *rules, const char *path, Error *error) {
    const char *extensions = rules->extensions;
    const char *name = path_name(path);
    Label first = {.text = ""};
    if (!has_extension(name, extensions))
        next_extension(&extensions, &first);
    char *whole = string_printf("%s%s", path, first.text);
    const bool nameless = !name[0] || (name[0] == '.' && !strchr(name + 1, '.') && !first.text[0]);
    if (nameless ? error_set(error, "Type a name for the file.")
                 : path_check_name(name, error) && path_check_name(path_name(whole), error)) {
        return whole;
    }
    free(whole);
    return NULL;
}

/* A name in another letter case, if the folder has just one such. */
static char *find_folded(const char *path) {
    char *folder = path_folder(path);
    char *found = NULL;
    FileNames names = {0};
    int count = 0;
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        if (string_equal_folded(names.items[i], path_name(path)) && count++ == 0)
            found = path_join(folder, names.items[i]);
    }
    file_names_free(&names);
    free(folder);
    if (count == 1)
        return found;
    free(found);
    return NULL;
}

static char *find_exact(const char *path) {
    return file_exists(path) ? string_copy(path) : NULL;
}

/* A save goes before a file of the bare name, since that is what saving under the name wrote. */
static char *find_with(char *(*find)(const char *path), const NameRules *rules, const char *path) {
    const char *extensions = rules->purpose == FILE_TO_OPEN ? rules->extensions : NULL;
    char *found = has_extension(path, extensions) ? find(path) : NULL;
    for (Label extension; !found && next_extension(&extensions, &extension);) {
        char *longer = string_printf("%s%s", path, extension.text);
        found = find(longer);
        free(longer);
    }
    return found ? found : find(path);
}

static char *to_open(const NameRules *rules, const char *name, const char *path, Error *error) {
    char *found = find_with(find_exact, rules, path);
    if (!found)
        found = find_with(find_exact, rules, name);
    if (!found)
        found = find_with(find_folded, rules, path);
    if (!found)
        error_set(error, "There is nothing called “%s”%s.", name,
                  path_has_folder(name) ? "" : " in this folder");
    return found;
}

char *file_name_resolve(const NameRules *rules, const char *typed, Error *error) {
    char *name = tidy(typed);
    char *result = NULL;
    char *path = path_has_folder(name) ? string_copy(name) : path_join(rules->folder, name);
    if (!name[0])
        error_set(error, "Type a name first.");
    else
        result = rules->purpose == FILE_TO_WRITE ? to_write(rules, path, error)
                                                 : to_open(rules, name, path, error);
    free(path);
    free(name);
    return result;
}

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->entries.count; i++) {
        free(listing->entries.items[i].name);
        free(listing->entries.items[i].shown);
    }
    ARRAY_FREE(&listing->entries);
    ARRAY_FREE(&listing->matches);
    free(listing->folder);
    listing->folder = NULL;
}

static int compare_listed(const void *first, const void *second) {
    const Listed *a = first;
    const Listed *b = second;
    if (a->info.kind != b->info.kind)
        return a->info.kind == FILE_FOLDER ? 1 : -1;
    if (a->info.kind == FILE_FOLDER || a->info.modified == b->info.modified)
        return string_compare_folded(a->name, b->name);
    return a->info.modified > b->info.modified ? -1 : 1;
}

static bool is_wanted(const NameRules *rules, const char *folder, const char *name, FileKind kind) {
    if (kind == FILE_FOLDER)
        return !string_equal(name, "profile") || !string_equal(folder, rules->folder);
    return kind == FILE_REGULAR && rules->purpose != FOLDER_TO_OPEN &&
           (!rules->extensions || has_extension(name, rules->extensions));
}

static void read_folder(Listing *listing, const NameRules *rules, const char *folder) {
    FileNames names = {0};
    listing_free(listing);
    listing->folder = string_copy(folder);
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = path_join(folder, name);
        const FileInfo info = file_info(path);
        free(path);
        if (!is_wanted(rules, folder, name, info.kind))
            continue;
        const bool is_save =
            info.kind == FILE_REGULAR && string_ends_with_folded(name, SAVE_EXTENSION);
        ARRAY_PUSH(
            &listing->entries,
            (Listed){string_copy(name), is_save ? path_stem(name) : string_copy(name), info});
    }
    if (listing->entries.count > 1)
        qsort(listing->entries.items, listing->entries.count, sizeof(Listed), compare_listed);
    file_names_free(&names);
}

void listing_update(Listing *listing, const NameRules *rules, const char *typed) {
    char *name = tidy(typed);
    const char *part = path_name(name);
    char *folder = path_has_folder(name) ? string_copy_part(name, (size_t)(part - name))
                                         : string_copy(rules->folder);
    if (!listing->folder || !string_equal(folder, listing->folder))
        read_folder(listing, rules, folder);
    listing->matches.count = 0;
    for (size_t i = 0; i < listing->entries.count; i++) {
        const Listed *entry = &listing->entries.items[i];
        if (string_contains_folded(strchr(part, '.') ? entry->name : entry->shown, part))
            ARRAY_PUSH(&listing->matches, i);
    }
    free(folder);
    free(name);
}

static Label describe(const char *path, const Listed *entry) {
    Label id;
    Label progress;
    if (entry->info.kind == FILE_FOLDER)
        return format_label("Folder");
    if (string_equal(entry->name, entry->shown))
        return format_label("%s KB",
                            format_count((int64_t)((entry->info.size + KIB - 1) / KIB)).text);
    const int game = save_peek(path, &id, &progress) ? games_find(id.text) : -1;
    if (game < 0)
        return format_label("Unreadable");
    return format_label("%s%s%s", games_get(game)->title, progress.text[0] ? " · " : "",
                        progress.text);
}

const Listed *listing_get(Listing *listing, int match) {
    Listed *entry = &listing->entries.items[listing->matches.items[match]];
    if (!entry->described) {
        char *path = path_join(listing->folder, entry->name);
        entry->description = describe(path, entry);
        entry->described = true;
        free(path);
    }
    return entry;
}

char *listing_pick(const Listing *listing, const NameRules *rules, int match) {
    const Listed *entry = &listing->entries.items[listing->matches.items[match]];
    const bool is_folder = entry->info.kind == FILE_FOLDER;
    /* The save "a.w.quadrille" must not be taken for the world "a.w". */
    const char *name = has_extension(entry->shown, rules->extensions) ? entry->name : entry->shown;
    if (!is_folder && string_equal(listing->folder, rules->folder))
        return string_copy(name);
    char *path = path_join(listing->folder, name);
    char *picked = string_printf("%s%s", path, is_folder ? "/" : "");
    free(path);
    return picked;
}
