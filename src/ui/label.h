/* Text in the shared styles. */
#pragma once

#include "ui/ui.h"

typedef enum {
    STYLE_CAPTION, /* 12, semibold, muted: a panel's or control's title */
    STYLE_SMALL,   /* 12, muted */
    STYLE_BODY,    /* 14 */
    STYLE_MUTED,   /* 14, muted */
    STYLE_STRONG,  /* 14, semibold */
    STYLE_NUMBER,  /* 14, semibold, digits of equal width */
    STYLE_HEADING, /* 18, semibold */
    STYLE_TITLE,   /* 22, semibold */
    STYLE_FIGURE,  /* 36, semibold, digits of equal width */
    STYLE_CODE,    /* 14, monospaced */
} TextStyle;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

Font ui_font(TextStyle style);
float ui_text_width(Ui *ui, TextStyle style, const char *text);

/* One line, centred from top to bottom in `rect`. What does not fit ends in an ellipsis. Each
 * returns the width. */
float ui_label(Ui *ui, Rect rect, TextStyle style, Align align, const char *text);
float ui_label_colored(Ui *ui, Rect rect, TextStyle style, Align align, Color color,
                       const char *text);
float ui_label_font(Ui *ui, Rect rect, Font font, Align align, Color color, const char *text);

/* Text wrapped at words and at '\n', from the top of `rect`, its last line cut short if the room
 * runs out. Each returns the height. A colour of 0 is the style's own. */
float ui_paragraph(Ui *ui, Rect rect, TextStyle style, Align align, Color color, const char *text);
float ui_paragraph_height(Ui *ui, float width, TextStyle style, const char *text);
