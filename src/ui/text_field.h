/* A box for one line of text. The caller keeps the TextField: zeroed it is empty, and
 * text_edit_free on its `edit` releases it. Enter, Tab and Esc are left to the caller and the
 * dialog. */
#pragma once

#include "ui/text_edit.h"

typedef struct {
    TextEdit edit;
    float scroll;
} TextField;

/* Returns true when the text changed. `placeholder` shows while it is empty, and may be NULL. */
bool ui_text_field(Ui *ui, Rect rect, const char *name, TextField *field, const char *placeholder);
