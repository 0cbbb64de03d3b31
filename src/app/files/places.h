/* The short cuts at the left of the file browser: saved games, recent files, the user's own
 * folders and the drives. */
#pragma once

#include "base/array.h"
#include "ui/scroll.h"

typedef struct {
    Label name;
    char *folder; /* a location; NULL for Recent */
} Place;

typedef struct {
    ARRAY(Place) all;
    List list;
} Places;

/* Finds those that exist. Release with places_free. */
Places places_find(const char *saves_folder);
void places_free(Places *places);

/* The innermost place that holds a folder, or Recent for NULL. NULL if none does. */
const Place *places_holding(const Places *places, const char *folder);

/* Lights the place that holds `folder`. Returns the one chosen in this pass, or NULL. */
const Place *places_draw(Places *places, Ui *ui, Rect rect, const char *folder);
