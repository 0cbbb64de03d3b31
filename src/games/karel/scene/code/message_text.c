#include "games/karel/scene/code/message_text.h"

#include "base/grapheme.h"
#include "platform/draw_text.h"
#include "ui/label.h"

#include <ctype.h>
#include <string.h>

static const float LINE_HEIGHT = 20;
static const float CODE_SIZE = 13;
/* In a list, so that a wrapped line does not read as another item. */
static const float HANGING_INDENT = 12;

/* As in "(5, 1)", which should stay on one line. */
static bool is_inside_corner(const char *text, size_t at) {
    return at >= 2 && text[at - 1] == ',' && isdigit((unsigned char)text[at - 2]) &&
           isdigit((unsigned char)text[at + 1]);
}

/* How much of a stretch fits in `room`: whole words, or on a line of its own at least a character.
 */
static size_t fitting(Ui *ui, Font font, const char *text, size_t length, float room, bool alone) {
    const size_t fits = text_fitting_length(draw_fonts(ui->draw), font, text, length, room);
    if (fits == length)
        return length;
    for (size_t at = fits + 1; at-- > 0;) {
        if (text[at] == ' ' && !is_inside_corner(text, at))
            return at + 1;
    }
    if (!alone)
        return 0;
    return fits > 0 ? fits : grapheme_next(text, length, 0);
}

/* The text is set a stretch at a time, each in one font: up to the next backquote or line end, or
 * as much of that as fits. A backquote without a partner on its line is plain text. */
float karel_message_text(Ui *ui, Rect rect, const char *text, bool shown) {
    const float hang = strchr(text, '\n') ? HANGING_INDENT : 0;
    Vec pen = {0, 0};
    float line_start = 0;
    for (bool code = false; *text;) {
        if (*text == '`' && (code || text[1 + strcspn(text + 1, "`\n")] == '`')) {
            code = !code;
            text++;
            continue;
        }
        const Font font = code ? (Font){.face = FACE_MONO, .size = CODE_SIZE, .tabular = false}
                               : ui_font(STYLE_BODY);
        const size_t length = *text == '\n' ? 0 : 1 + strcspn(text + 1, "`\n");
        const size_t taken = fitting(ui, font, text, length, rect.w - pen.x, pen.x == line_start);
        const Vec at = {rect.x + pen.x, rect.y + pen.y + LINE_HEIGHT / 2};
        if (shown)
            draw_text(ui->draw, font, at, text, taken, code ? ui->theme->accent : ui->theme->ink);
        pen.x += draw_text_width(ui->draw, font, text, taken);
        text += length == 0 ? 1 : taken;
        if (taken == length && length > 0)
            continue;
        line_start = length == 0 ? 0 : hang;
        pen = (Vec){line_start, pen.y + LINE_HEIGHT};
    }
    return pen.y + LINE_HEIGHT;
}
