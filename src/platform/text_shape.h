/* Turns a line of text into glyphs. text_layout.h is the way to it from other layers. */
#pragma once

#include "platform/typeface.h"

/* The layout points to `text`. The caller frees its arrays. */
TextLayout text_shape(Typefaces *typefaces, Font font, TextDirection direction, const char *text,
                      size_t length);
