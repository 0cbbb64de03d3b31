#include "app/files/browser.h"

#include "app/files/entry_list.h"
#include "app/files/kinds.h"
#include "app/files/location.h"
#include "app/files/path_bar.h"
#include "app/files/places.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "ui/art.h"
#include "ui/dialog.h"
#include "ui/text_field.h"

static const Key RENAME_KEY = KEY_F1 + 1;
static const float PLACES_WIDTH = 152;
static const float PATH_BAR_HEIGHT = 32;
static const float TALLEST_PROBLEM = 84;

struct FileBrowser {
    Navigator navigator;
    Places places;
    TextField field;
    List list;
    float list_height;
    /* The selected row was clicked or stepped to, so it is what the main button means. A row that
     * is lit only because Tab came by is not. */
    bool picked;
    /* The folder has changed, and with it the controls: the one with the focus may be gone. */
    bool moved;
    char problem[ERROR_TEXT_SIZE];
    BrowserAction action; /* of this pass */
    char *path;
};

static FilePurpose purpose_of(const FileBrowser *browser) {
    return browser->navigator.request->purpose;
}

static const char *typed_text(const FileBrowser *browser) {
    return text_edit_text(&browser->field.edit);
}

static const Entry *picked_entry(FileBrowser *browser) {
    if (!browser->picked || browser->list.selected < 0)
        return NULL;
    return listing_get(&browser->navigator.listing, browser->list.selected);
}

static bool is_folder(const Entry *entry) {
    return entry && entry->info.kind == FILE_FOLDER;
}

static bool is_save(const Entry *entry) {
    return entry && !is_folder(entry) && kind_is_save(entry->path);
}

static void choose(FileBrowser *browser, BrowserAction action, const char *path) {
    free(browser->path);
    browser->path = string_copy(path);
    browser->action = action;
}

void file_browser_set_problem(FileBrowser *browser, const Error *error) {
    error_sentence(error, browser->problem, sizeof browser->problem);
}

static void forget_selection(FileBrowser *browser) {
    browser->list = (List){.selected = -1};
    browser->picked = false;
    browser->problem[0] = '\0';
}

static void set_name(FileBrowser *browser, const char *name) {
    char *copy = string_copy(name);
    utf8_mend(copy);
    text_edit_set(&browser->field.edit, copy);
    free(copy);
}

/* The name of a new file goes along into the next folder. */
static void go(FileBrowser *browser, const char *folder) {
    const bool is_new_name = purpose_of(browser) == FILE_TO_WRITE;
    if (!is_new_name || path_has_folder(typed_text(browser)))
        set_name(browser, is_new_name ? path_name(typed_text(browser)) : "");
    navigator_go(&browser->navigator, folder);
    forget_selection(browser);
    browser->moved = true;
}

/* The list is not narrowed to a picked name, so that the arrows can go on through it. */
static void pick(FileBrowser *browser, int match) {
    entry_list_select(&browser->list, match, browser->list_height);
    browser->picked = true;
    browser->problem[0] = '\0';
    const Entry *entry = picked_entry(browser);
    if (is_folder(entry) && purpose_of(browser) == FILE_TO_WRITE)
        return;
    navigator_stay(&browser->navigator);
    /* The save "a.w.quadrille" must not be taken for the world "a.w". */
    set_name(browser, kind_is_named(entry->shown) ? path_name(entry->path) : entry->shown);
}

static void activate(FileBrowser *browser, const Entry *entry) {
    if (is_folder(entry))
        go(browser, entry->path);
    else
        choose(browser, BROWSER_CHOOSE, entry->path);
}

static void confirm_typed(FileBrowser *browser) {
    Error error;
    char *path = navigator_resolve(&browser->navigator, typed_text(browser), &error);
    if (!path) {
        file_browser_set_problem(browser, &error);
    } else if (file_info(path).kind == FILE_FOLDER && purpose_of(browser) != FOLDER_TO_OPEN) {
        set_name(browser, "");
        go(browser, path);
    } else {
        choose(browser, BROWSER_CHOOSE, path);
    }
    free(path);
}

/* The folder that "Open this folder" means, or NULL where the button would only be in the way. */
static const char *folder_on_offer(FileBrowser *browser) {
    const Navigator *navigator = &browser->navigator;
    const Entry *entry = picked_entry(browser);
    const bool only_folders = purpose_of(browser) == FOLDER_TO_OPEN;
    if (!only_folders && !navigator->request->takes_folders)
        return NULL;
    if (is_folder(entry))
        return entry->path;
    return only_folders || !navigator_shows_saves(navigator) ? navigator->shown : NULL;
}

static void confirm(FileBrowser *browser) {
    const Entry *entry = picked_entry(browser);
    /* Where files are chosen too, a picked folder is entered, and only the one shown is chosen. */
    const bool means_folder = purpose_of(browser) == FOLDER_TO_OPEN || !entry;
    const char *folder = means_folder ? folder_on_offer(browser) : NULL;
    if (folder && (entry || !typed_text(browser)[0]))
        choose(browser, BROWSER_CHOOSE, folder);
    else if (entry)
        activate(browser, entry);
    else
        confirm_typed(browser);
}

/* They come before the field, which has no use for Delete with the caret at its end. */
static void take_keys(FileBrowser *browser, Ui *ui) {
    const Entry *entry = picked_entry(browser);
    const TextEdit *edit = &browser->field.edit;
    const bool in_field = ui_has_focus(ui, FILE_BROWSER_FIELD);
    const bool erases = in_field && text_edit_selection_start(edit) < edit->text.length;
    if (is_save(entry) && ui_take_key(ui, RENAME_KEY))
        choose(browser, BROWSER_RENAME, entry->path);
    if (is_save(entry) && !erases && ui_take_key(ui, KEY_DELETE))
        choose(browser, BROWSER_DELETE, entry->path);

    const int last = (int)browser->navigator.listing.matches.count - 1;
    if (!in_field || last < 0)
        return;
    if (ui_take_key(ui, KEY_DOWN))
        pick(browser, MIN(browser->list.selected + 1, last));
    if (ui_take_key(ui, KEY_UP))
        pick(browser, MAX(browser->list.selected - 1, 0));
}

static void draw_field(FileBrowser *browser, Ui *ui, Rect *body) {
    const char *title = purpose_of(browser) == FOLDER_TO_OPEN ? "Folder" : FILE_BROWSER_FIELD;
    if (!ui_text_field(ui, ui_field(ui, body, title), FILE_BROWSER_FIELD, &browser->field, NULL))
        return;
    navigator_follow(&browser->navigator, typed_text(browser));
    forget_selection(browser);
}

static void draw_places(FileBrowser *browser, Ui *ui, Rect rect) {
    const Place *place = places_draw(&browser->places, ui, rect, browser->navigator.shown);
    if (place)
        go(browser, place->folder);
}

/* Below the list, so that no row moves between the two clicks of a double click. */
static void draw_problem(const FileBrowser *browser, Ui *ui, Rect *rest) {
    if (!browser->problem[0])
        return;
    const float height = ui_paragraph_height(ui, rest->w, STYLE_BODY, browser->problem);
    dialog_problem(ui, cut_bottom(rest, fminf(height, TALLEST_PROBLEM), SPACE), browser->problem);
}

static void draw_entries(FileBrowser *browser, Ui *ui, Rect rect) {
    Navigator *navigator = &browser->navigator;
    const bool focused = ui_has_focus(ui, ENTRY_LIST);
    if (!focused && !browser->picked)
        browser->list.selected = -1;
    const bool had_selection = browser->list.selected >= 0;
    browser->list_height = rect.h;
    const ListView view = entry_list_draw(ui, rect, &browser->list, &navigator->listing,
                                          navigator_why_empty(navigator));
    if (view.clicked || view.activated || (view.changed && had_selection))
        pick(browser, browser->list.selected);
    if (view.activated)
        activate(browser, picked_entry(browser));
}

static void draw_path_bar(FileBrowser *browser, Ui *ui, Rect rect) {
    static const char NEW_FOLDER[] = "New folder";
    const Navigator *navigator = &browser->navigator;
    const Rect button = cut_right(&rect, ui_button_width(ui, NEW_FOLDER) - SPACE_GAP, SPACE);
    const Place *place = places_holding(&browser->places, navigator->shown);
    char *folder = path_bar_draw(ui, rect, navigator->shown, place);
    if (folder)
        go(browser, folder);
    free(folder);
    if (navigator->shown && ui_button(ui, button, NEW_FOLDER, BUTTON_QUIET, NULL))
        choose(browser, BROWSER_NEW_FOLDER, navigator->shown);
}

static void draw_kind_switch(FileBrowser *browser, Ui *ui, Rect rect) {
    bool every_kind = browser->navigator.every_kind;
    if (purpose_of(browser) != FILE_TO_OPEN)
        return;
    rect = rect_inset(rect, SPACE + SPACE_HALF, 0);
    if (ui_toggle(ui, rect, "All files", &every_kind, NULL)) {
        navigator_list_every_kind(&browser->navigator, every_kind);
        forget_selection(browser);
    }
}

static bool left_button(Ui *ui, Rect *row, const char *label) {
    const Rect rect = cut_left(row, ui_button_width(ui, label), SPACE);
    return ui_button(ui, rect, label, BUTTON_PLAIN, NULL);
}

static void draw_buttons(FileBrowser *browser, Ui *ui, Rect row) {
    const Entry *entry = picked_entry(browser);
    const char *folder = folder_on_offer(browser);
    if (is_save(entry)) {
        if (left_button(ui, &row, "Rename…"))
            choose(browser, BROWSER_RENAME, entry->path);
        if (left_button(ui, &row, "Delete…"))
            choose(browser, BROWSER_DELETE, entry->path);
    } else if (folder && left_button(ui, &row, "Open this folder")) {
        choose(browser, BROWSER_CHOOSE, folder);
    }
    const bool enters = is_folder(entry) && purpose_of(browser) != FOLDER_TO_OPEN;
    const char *verb = enters ? "Open" : browser->navigator.request->verb;
    if (ui_dialog_button(ui, &row, verb, BUTTON_PRIMARY, NULL))
        confirm(browser);
    if (ui_dialog_button(ui, &row, "Cancel", BUTTON_PLAIN, NULL))
        browser->action = BROWSER_CANCEL;
}

/* Whoever is typing goes on typing. Else the files are what is wanted next, if there are any. */
static void settle_focus(FileBrowser *browser, Ui *ui) {
    const bool has_rows = browser->navigator.listing.matches.count > 0;
    if (browser->moved && !ui_has_focus(ui, FILE_BROWSER_FIELD))
        ui_focus(ui, has_rows ? ENTRY_LIST : FILE_BROWSER_FIELD);
    browser->moved = false;
}

BrowserChoice file_browser_draw(FileBrowser *browser, Ui *ui, Rect body) {
    browser->action = BROWSER_NOTHING;
    take_keys(browser, ui);
    draw_field(browser, ui, &body);
    Rect buttons = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    const Rect corner = cut_left(&buttons, PLACES_WIDTH, SPACE_GAP);
    const Rect side = cut_left(&body, PLACES_WIDTH, SPACE_GAP);
    const Rect bar = cut_top(&body, PATH_BAR_HEIGHT + SPACE_HALF, SPACE);

    /* In the order of Tab, so that Left and Right lead between the places and the files. */
    draw_places(browser, ui, side);
    draw_problem(browser, ui, &body);
    draw_entries(browser, ui, body);
    draw_path_bar(browser, ui, layout_center(bar, bar.w, PATH_BAR_HEIGHT));
    draw_kind_switch(browser, ui, corner);
    draw_buttons(browser, ui, buttons);
    settle_focus(browser, ui);
    return (BrowserChoice){.action = browser->action, .path = browser->path};
}

void file_browser_show(FileBrowser *browser, const char *path) {
    if (file_info(path).kind == FILE_FOLDER) {
        go(browser, path);
        return;
    }
    set_name(browser, "");
    go(browser, browser->navigator.shown);
    const int match = listing_find(&browser->navigator.listing, path);
    if (match >= 0)
        pick(browser, match);
}

FileBrowser *file_browser_create(const FileRequest *request, const FileContext *context) {
    FileBrowser *browser = NEW(FileBrowser);
    navigator_init(&browser->navigator, request, context);
    browser->places = places_find(context->saves_folder);
    forget_selection(browser);
    if (request->suggested) {
        set_name(browser, request->suggested);
        text_edit_select_all(&browser->field.edit);
    }
    return browser;
}

void file_browser_destroy(FileBrowser *browser) {
    navigator_free(&browser->navigator);
    places_free(&browser->places);
    text_edit_free(&browser->field.edit);
    free(browser->path);
    free(browser);
}
