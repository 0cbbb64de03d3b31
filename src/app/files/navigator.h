/* Where the file browser is, what it lists there, and what a typed name means there. It draws
 * nothing. A `char *` result is the caller's to free. */
#pragma once

#include "app/files/listing.h"
#include "engine/file_request.h"
#include "engine/settings.h"

/* What the shell adds to a request. The strings are copied. */
typedef struct {
    Settings *settings;
    const char *saves_folder;
    /* The kinds that a name to write may end in besides the request's own; or NULL. */
    const char *also_written;
} FileContext;

typedef struct {
    const FileRequest *request;
    const Settings *settings;
    char *also_written;
    char *saves_folder;
    /* Where a saved game was last written, if that is another folder; else NULL. */
    char *other_saves_folder;
    /* Where a relative name starts; NULL in Recent. */
    char *folder;
    /* What is listed: that folder, or the one that a typed path leads to. */
    char *shown;
    char *part; /* of a name, to which the list is narrowed */
    bool every_kind;
    Listing listing;
    char unreadable[ERROR_TEXT_SIZE]; /* why the shown folder cannot be listed; or "" */
} Navigator;

/* Starts where the request says, or where its kind was last used. `request` must outlive it. */
void navigator_init(Navigator *navigator, const FileRequest *request, const FileContext *context);
void navigator_free(Navigator *navigator);

/* To a folder, or with NULL to Recent, listed whole. */
void navigator_go(Navigator *navigator, const char *folder);

/* Narrows the list to a typed name, and follows a typed path into its folder. */
void navigator_follow(Navigator *navigator, const char *typed);

/* Makes the shown folder the one where names start, and leaves the list as it is. */
void navigator_stay(Navigator *navigator);

void navigator_list_every_kind(Navigator *navigator, bool every_kind);
bool navigator_shows_saves(const Navigator *navigator);

/* What to say in place of an empty list. */
const char *navigator_why_empty(const Navigator *navigator);

/* The file or folder that a typed name means; NULL with the reason if it means none. */
char *navigator_resolve(const Navigator *navigator, const char *typed, Error *error);
