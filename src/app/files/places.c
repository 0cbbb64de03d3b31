#include "app/files/places.h"

#include "app/files/location.h"
#include "base/file.h"
#include "base/str.h"
#include "platform/folders.h"
#include "ui/label.h"

#include <string.h>

static const char LIST[] = "places";
static const float ROW = 36;

static const char *const USER_FOLDER_NAMES[] = {
    [FOLDER_HOME] = "Home",
    [FOLDER_DESKTOP] = "Desktop",
    [FOLDER_DOCUMENTS] = "Documents",
    [FOLDER_DOWNLOADS] = "Downloads",
};

/* A folder is listed once: a desktop that has no Documents gives the home folder for it. */
static void add_place(void *context, const char *name, const char *path) {
    Places *places = context;
    char *folder = location_of(NULL, path);
    const Place *holder = places_holding(places, folder);
    if (holder && string_equal(holder->folder, folder))
        free(folder);
    else
        ARRAY_PUSH(&places->all, (Place){.name = format_label("%s", name), .folder = folder});
}

Places places_find(const char *saves_folder) {
    Places places = {0};
    add_place(&places, "Saved games", saves_folder);
    ARRAY_PUSH(&places.all, (Place){.name = format_label("Recent")});
    for (int i = 0; i < COUNT_OF(USER_FOLDER_NAMES); i++) {
        char *path = folders_find((UserFolder)i);
        if (path && file_info(path).kind == FILE_FOLDER)
            add_place(&places, USER_FOLDER_NAMES[i], path);
        free(path);
    }
    folders_list_drives(add_place, &places);
    return places;
}

void places_free(Places *places) {
    for (size_t i = 0; i < places->all.count; i++)
        free(places->all.items[i].folder);
    ARRAY_FREE(&places->all);
}

const Place *places_holding(const Places *places, const char *folder) {
    const Place *innermost = NULL;
    for (size_t i = 0; i < places->all.count; i++) {
        const Place *place = &places->all.items[i];
        if (!folder && !place->folder)
            return place;
        if (!folder || !place->folder || !location_is_within(folder, place->folder))
            continue;
        if (!innermost || strlen(place->folder) > strlen(innermost->folder))
            innermost = place;
    }
    return innermost;
}

const Place *places_draw(Places *places, Ui *ui, Rect rect, const char *folder) {
    const Place *current = places_holding(places, folder);
    if (!ui_has_focus(ui, LIST))
        places->list.selected = current ? (int)(current - places->all.items) : -1;
    const ListView view = list_begin(ui, LIST, &places->list, rect, (int)places->all.count, ROW);
    for (int i = view.first; i < view.end; i++) {
        const Place *place = &places->all.items[i];
        const Rect row = rect_inset(list_row(&view, i), SPACE_HALF, 0);
        if (place == current)
            ui_label_colored(ui, row, STYLE_STRONG, ALIGN_LEFT, ui->theme->accent,
                             place->name.text);
        else
            ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, place->name.text);
    }
    list_end(ui);
    return view.clicked || view.activated ? &places->all.items[places->list.selected] : NULL;
}
