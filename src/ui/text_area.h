/* A box for a few paragraphs, wrapped at words. The caller keeps the TextArea: zeroed it is empty,
 * and text_edit_free on its `edit` releases it. Enter starts a line; Tab and Esc are left alone. */
#pragma once

#include "ui/scroll.h"
#include "ui/text_edit.h"

typedef struct {
    TextEdit edit;
    Scroll scroll;
} TextArea;

/* Returns true when the text changed. `placeholder` shows while it is empty, and may be NULL. */
bool ui_text_area(Ui *ui, Rect rect, const char *name, TextArea *area, const char *placeholder);
