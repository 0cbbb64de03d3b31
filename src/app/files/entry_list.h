/* A listing's matches as rows of name, kind and date. */
#pragma once

#include "app/files/listing.h"
#include "ui/scroll.h"

/* The control's name, for the focus. */
static const char ENTRY_LIST[] = "files";

/* `if_empty` is shown when there are no rows. */
ListView entry_list_draw(Ui *ui, Rect rect, List *list, Listing *listing, const char *if_empty);

/* Selects a row and scrolls to it. */
void entry_list_select(List *list, int match, float view_height);
