#include "app/files/navigator.h"

#include "app/files/location.h"
#include "app/files/names.h"
#include "app/files/recent.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"

/* Either may be NULL. */
static bool same_folder(const char *a, const char *b) {
    return a && b ? string_equal(a, b) : a == b;
}

/* `text` may be NULL, or what is held already. */
static void keep_copy(char **held, const char *text) {
    char *copy = text ? string_copy(text) : NULL;
    free(*held);
    *held = copy;
}

static bool opens_saves(const Navigator *navigator) {
    const FileRequest *request = navigator->request;
    return request->purpose == FILE_TO_OPEN &&
           extensions_match(request->extensions, SAVE_EXTENSION);
}

/* To write, or to choose a folder, it is the folders of the recent files that help. */
static void read_recent(Navigator *navigator) {
    FileNames paths = recent_paths(navigator->settings);
    navigator->listing.order = ORDER_AS_ADDED;
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const bool as_it_is =
            navigator->request->purpose == FILE_TO_OPEN || file_info(path).kind == FILE_FOLDER;
        char *folder = as_it_is ? NULL : location_parent(path);
        listing_add(&navigator->listing, folder ? folder : path);
        free(folder);
    }
    file_names_free(&paths);
}

static void read_folder(Navigator *navigator) {
    Listing *listing = &navigator->listing;
    Error error;
    const bool is_saves = navigator_shows_saves(navigator);
    listing->order = is_saves ? ORDER_NEWEST_FIRST : ORDER_BY_NAME;
    if (listing_add_folder(listing, navigator->shown, is_saves ? "profile" : NULL, &error))
        return;
    /* The saves folder is made by the first save. */
    if (is_saves && !file_exists(navigator->shown))
        return;
    error.file[0] = '\0';
    error_sentence(&error, navigator->unreadable, sizeof navigator->unreadable);
}

/* A bare name finds these from any folder, so they are listed as it is typed. */
static void read_saves_elsewhere(Navigator *navigator) {
    const char *const folders[] = {navigator->other_saves_folder, navigator->saves_folder};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (folders[i] && !string_equal(folders[i], navigator->shown))
            listing_add_saves_elsewhere(&navigator->listing, folders[i]);
    }
}

static void show(Navigator *navigator, const char *folder) {
    keep_copy(&navigator->shown, folder);
    listing_free(&navigator->listing);
    navigator->unreadable[0] = '\0';
    if (!navigator->shown) {
        read_recent(navigator);
        return;
    }
    read_folder(navigator);
    if (opens_saves(navigator) && same_folder(navigator->shown, navigator->folder))
        read_saves_elsewhere(navigator);
}

/* Whoever has typed the name of a new file may still want to click on a folder for it. */
static void narrow(Navigator *navigator) {
    const FileRequest *request = navigator->request;
    const ListingFilter filter = {
        .part = navigator->part,
        .extensions = navigator->every_kind ? NULL : request->extensions,
        .only_folders = request->purpose == FOLDER_TO_OPEN,
        .every_folder = request->purpose == FILE_TO_WRITE,
    };
    listing_narrow(&navigator->listing, &filter);
}

void navigator_go(Navigator *navigator, const char *folder) {
    keep_copy(&navigator->folder, folder);
    keep_copy(&navigator->part, "");
    show(navigator, navigator->folder);
    narrow(navigator);
}

static char *first_folder(const FileRequest *request, const Settings *settings) {
    if (request->folder && file_info(request->folder).kind == FILE_FOLDER)
        return location_of(NULL, request->folder);
    return recent_folder(settings, request->purpose, request->extensions);
}

void navigator_init(Navigator *navigator, const FileRequest *request, const FileContext *context) {
    *navigator = (Navigator){
        .request = request,
        .settings = context->settings,
        .saves_folder = location_of(NULL, context->saves_folder),
        .other_saves_folder = recent_folder(context->settings, FILE_TO_WRITE, SAVE_EXTENSION),
    };
    keep_copy(&navigator->also_written, context->also_written);
    if (same_folder(navigator->other_saves_folder, navigator->saves_folder))
        keep_copy(&navigator->other_saves_folder, NULL);
    char *folder = first_folder(request, context->settings);
    navigator_go(navigator, folder ? folder : navigator->saves_folder);
    free(folder);
}

void navigator_free(Navigator *navigator) {
    listing_free(&navigator->listing);
    free(navigator->also_written);
    free(navigator->saves_folder);
    free(navigator->other_saves_folder);
    free(navigator->folder);
    free(navigator->shown);
    free(navigator->part);
}

static const char *start_of_names(const Navigator *navigator) {
    return navigator->folder ? navigator->folder : navigator->saves_folder;
}

void navigator_follow(Navigator *navigator, const char *typed) {
    char *name = name_tidy(typed);
    const char *part = path_name(name);
    char *way = string_copy_part(name, (size_t)(part - name));
    char *typed_folder = way[0] ? location_of(start_of_names(navigator), way) : NULL;
    const char *folder = typed_folder ? typed_folder : navigator->folder;
    if (!same_folder(folder, navigator->shown))
        show(navigator, folder);
    keep_copy(&navigator->part, part);
    narrow(navigator);
    free(typed_folder);
    free(way);
    free(name);
}

void navigator_stay(Navigator *navigator) {
    keep_copy(&navigator->folder, navigator->shown);
}

void navigator_list_every_kind(Navigator *navigator, bool every_kind) {
    navigator->every_kind = every_kind;
    narrow(navigator);
}

bool navigator_shows_saves(const Navigator *navigator) {
    return same_folder(navigator->shown, navigator->saves_folder);
}

const char *navigator_why_empty(const Navigator *navigator) {
    if (navigator->unreadable[0])
        return navigator->unreadable;
    if (navigator->part[0] && navigator->listing.entries.count > 0)
        return navigator->request->purpose == FILE_TO_WRITE ? "No file has that name yet"
                                                            : "No names like that";
    if (!navigator->shown || navigator_shows_saves(navigator))
        return "Nothing here yet";
    if (navigator->request->purpose == FOLDER_TO_OPEN)
        return "No folders in here";
    return navigator->every_kind ? "This folder is empty" : "No files of this kind here";
}

/* A bare name to write is always a new file's, even beside a folder of that name. */
static char *find_named_folder(const Navigator *navigator, const char *name) {
    const bool is_way =
        path_has_folder(name) || string_equal(name, "..") || string_equal(name, ".");
    const bool is_open = navigator->request->purpose == FILE_TO_OPEN;
    /* To open, "~/friday" is the saved game of that name before it is a folder. */
    if (!is_way || (is_open && path_name(name)[0] && path_name(name)[0] != '.'))
        return NULL;
    char *path = location_of(start_of_names(navigator), name);
    if (file_info(path).kind == FILE_FOLDER)
        return path;
    free(path);
    return NULL;
}

static char *find_recent(const Navigator *navigator, const char *name) {
    const Listing *listing = &navigator->listing;
    for (size_t i = 0; i < listing->matches.count; i++) {
        const Entry *entry = listing->matches.items[i];
        if (string_equal_folded(entry->shown, name))
            return string_copy(entry->path);
    }
    return NULL;
}

static char *find_file(const Navigator *navigator, const char *name, Error *error) {
    const FileRequest *request = navigator->request;
    const NameRules rules = {
        .folder = start_of_names(navigator),
        .extensions = request->purpose == FOLDER_TO_OPEN ? NULL : request->extensions,
        .also_written = navigator->also_written,
        .takes_folders = request->takes_folders,
        .save_folders = {navigator->other_saves_folder, navigator->saves_folder},
    };
    if (request->purpose != FILE_TO_WRITE) {
        char *recent = navigator->shown ? NULL : find_recent(navigator, name);
        return recent ? recent : name_to_open(&rules, name, error);
    }
    if (navigator->folder || path_is_absolute(name))
        return name_to_write(&rules, name, error);
    error_set(error, "Choose a folder first.");
    return NULL;
}

char *navigator_resolve(const Navigator *navigator, const char *typed, Error *error) {
    char *name = name_tidy(typed);
    char *path = NULL;
    if (!name[0]) {
        error_set(error, "Type a name first.");
    } else {
        path = find_named_folder(navigator, name);
        if (!path)
            path = find_file(navigator, name, error);
    }
    free(name);
    return path;
}
