/* The body of the file dialog: a name field above places, the way to the shown folder, and its
 * files. It only reads the disk, and returns what the user chose to its owner. */
#pragma once

#include "app/files/navigator.h"
#include "ui/ui.h"

typedef struct FileBrowser FileBrowser;

/* The control that should start with the focus. */
static const char FILE_BROWSER_FIELD[] = "File name";
static const Vec FILE_BROWSER_SIZE = {712, 414};

typedef enum {
    BROWSER_NOTHING,
    BROWSER_CANCEL,
    BROWSER_CHOOSE,     /* the path answers the request; a file to write may exist already */
    BROWSER_NEW_FOLDER, /* in the folder at the path */
    BROWSER_RENAME,     /* the saved game at the path */
    BROWSER_DELETE,
} BrowserAction;

typedef struct {
    BrowserAction action;
    const char *path; /* valid until the next choice */
} BrowserChoice;

/* `request` must outlive it. Its callbacks are not used. */
FileBrowser *file_browser_create(const FileRequest *request, const FileContext *context);
void file_browser_destroy(FileBrowser *browser);

BrowserChoice file_browser_draw(FileBrowser *browser, Ui *ui, Rect body);

/* Says why the last choice could not be carried out. */
void file_browser_set_problem(FileBrowser *browser, const Error *error);

/* After a change on the disk: goes into a folder, or to a file. One that is gone is not picked. */
void file_browser_show(FileBrowser *browser, const char *path);
