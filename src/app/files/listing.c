#include "app/files/listing.h"

#include "app/files/kinds.h"
#include "app/files/location.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/file_request.h"
#include "platform/folders.h"

#include <string.h>

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->entries.count; i++) {
        free(listing->entries.items[i].path);
        free(listing->entries.items[i].shown);
    }
    ARRAY_FREE(&listing->entries);
    ARRAY_FREE(&listing->matches);
    *listing = (Listing){0};
}

/* Takes `path` over. */
static void add_entry(Listing *listing, char *path, bool elsewhere) {
    char *shown = kind_is_save(path) ? path_stem(path) : string_copy(location_name(path));
    utf8_mend(shown);
    listing->matches.count = 0;
    ARRAY_PUSH(&listing->entries, (Entry){.path = path, .shown = shown, .elsewhere = elsewhere});
}

void listing_add(Listing *listing, const char *path) {
    for (size_t i = 0; i < listing->entries.count; i++) {
        if (string_equal(listing->entries.items[i].path, path))
            return;
    }
    add_entry(listing, string_copy(path), false);
}

bool listing_add_folder(Listing *listing, const char *folder, const char *left_out, Error *error) {
    FileNames names;
    const bool listed = file_list(folder, &names, error);
    for (size_t i = 0; i < names.count; i++) {
        if (!left_out || !string_equal(names.items[i], left_out))
            add_entry(listing, path_join(folder, names.items[i]), false);
    }
    file_names_free(&names);
    return listed;
}

void listing_add_saves_elsewhere(Listing *listing, const char *folder) {
    FileNames names;
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        if (kind_is_save(names.items[i]))
            add_entry(listing, path_join(folder, names.items[i]), true);
    }
    file_names_free(&names);
}

static bool has_part(const Entry *entry, const char *part) {
    if (!part[0])
        return !entry->elsewhere;
    return string_contains_folded(strchr(part, '.') ? path_name(entry->path) : entry->shown, part);
}

static FileKind examine(Entry *entry) {
    if (!entry->examined) {
        entry->info = file_info(entry->path);
        entry->hidden = folders_is_hidden(entry->path);
        entry->examined = true;
    }
    return entry->hidden ? FILE_MISSING : entry->info.kind;
}

static bool is_wanted_file(const Entry *entry, const ListingFilter *filter) {
    if (filter->only_folders)
        return false;
    return !filter->extensions || extensions_match(filter->extensions, entry->path);
}

/* Folders, then files, then saves from elsewhere. */
static int group_of(const Entry *entry) {
    return entry->elsewhere ? 2 : entry->info.kind != FILE_FOLDER;
}

/* The entries lie in the order of their names already. */
static int compare_by_name(const void *first, const void *second) {
    const Entry *a = *(Entry *const *)first;
    const Entry *b = *(Entry *const *)second;
    if (group_of(a) != group_of(b))
        return group_of(a) - group_of(b);
    return (a > b) - (a < b);
}

static int compare_newest_first(const void *first, const void *second) {
    const Entry *a = *(Entry *const *)first;
    const Entry *b = *(Entry *const *)second;
    const bool both_files = group_of(a) == group_of(b) && a->info.kind != FILE_FOLDER;
    if (both_files && a->info.modified != b->info.modified)
        return a->info.modified > b->info.modified ? -1 : 1;
    return compare_by_name(first, second);
}

void listing_narrow(Listing *listing, const ListingFilter *filter) {
    int fitting = 0;
    listing->matches.count = 0;
    listing->cut_short = false;
    for (size_t i = 0; i < listing->entries.count; i++) {
        Entry *entry = &listing->entries.items[i];
        const bool fits = has_part(entry, filter->part);
        if (!fits && !(filter->every_folder && i < LISTING_MOST))
            continue;
        if (fits && ++fitting > LISTING_MOST) {
            listing->cut_short = true;
            break;
        }
        const FileKind kind = examine(entry);
        if (kind == FILE_FOLDER || (kind == FILE_REGULAR && fits && is_wanted_file(entry, filter)))
            ARRAY_PUSH(&listing->matches, entry);
    }
    if (listing->matches.count > 1 && listing->order != ORDER_AS_ADDED) {
        qsort(listing->matches.items, listing->matches.count, sizeof(Entry *),
              listing->order == ORDER_BY_NAME ? compare_by_name : compare_newest_first);
    }
}

/* Among paths from many folders, the folder tells two of one name apart. */
static Label describe(const Listing *listing, const Entry *entry) {
    const Label kind =
        entry->info.kind == FILE_FOLDER ? format_label("Folder") : kind_describe(entry->path);
    const bool from_many = listing->order == ORDER_AS_ADDED && !kind_is_save(entry->path);
    char *folder = from_many ? location_parent(entry->path) : NULL;
    const Label description =
        folder ? format_label("%s in %s", kind.text, location_name(folder)) : kind;
    free(folder);
    return description;
}

const Entry *listing_get(Listing *listing, int match) {
    Entry *entry = listing->matches.items[match];
    if (!entry->description.text[0])
        entry->description = describe(listing, entry);
    return entry;
}

int listing_find(const Listing *listing, const char *path) {
    for (size_t i = 0; i < listing->matches.count; i++) {
        if (string_equal(listing->matches.items[i]->path, path))
            return (int)i;
    }
    return -1;
}
