/* A line of text in any script, shaped into runs of glyphs. It needs no window, so a file format
 * can set the same text as the screen. Lengths are shares of the font's size, which makes a layout
 * the same at every scale. Offsets are bytes of the text. Control characters are set as blanks. */
#pragma once

#include "base/array.h"
#include "platform/font.h"

/* The direction of the line as a whole. Words always run their own way. */
typedef enum {
    TEXT_LABEL, /* right to left only if all its letters are: a name may start an English line */
    TEXT_PROSE, /* that of its first letter */
    TEXT_LEFT_TO_RIGHT,
} TextDirection;

/* An OpenType file, as FT_New_Memory_Face takes it. It lasts as long as its Fonts. */
typedef struct {
    const uint8_t *bytes;
    size_t length;
    int index;  /* of the face within the file */
    int number; /* counts the files of one Fonts from 0 */
} FontFile;

typedef struct {
    uint32_t id;      /* in its run's font; 0 where no font has the character */
    uint32_t cluster; /* where the text that it stands for starts */
    /* from the left end of the baseline; y grows downwards */
    float x;
    float y;
} TextGlyph;

/* Text of one font, script and direction. */
typedef struct {
    const FontFile *font;
    size_t start;
    size_t end;
    size_t first_glyph;
    size_t glyph_count;
    bool right_to_left; /* its clusters then fall from glyph to glyph */
} TextRun;

/* What a reader takes for one character: a grapheme cluster. Those of a ligature share its room. */
typedef struct {
    uint32_t start;
    uint32_t end;
    uint32_t place; /* counted from the left */
    float left;
    float right;
    bool right_to_left;
} TextCharacter;

typedef struct {
    ARRAY(TextRun) runs;             /* from left to right */
    ARRAY(TextGlyph) glyphs;         /* from left to right */
    ARRAY(TextCharacter) characters; /* in the order of the text */
    Face face;
    const char *text;
    size_t length;
    float width;
    bool right_to_left;
} TextLayout;

/* The Fonts own the layout. It is valid until the next draw_begin on a list with these Fonts. */
NEVER_NULL const TextLayout *text_layout(Fonts *fonts, Font font, TextDirection direction,
                                         const char *text, size_t length);

/* How many bytes of whole characters from the start fit in `width`, which is in the units of the
 * font's size. Of a long text it shapes only about as much as fits. */
size_t text_fitting_length(Fonts *fonts, Font font, const char *text, size_t length, float width);
