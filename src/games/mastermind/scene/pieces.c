#include "games/mastermind/scene/pieces.h"

#include "base/format.h"

static const Color PEG_COLORS[CODE_MAX_COLORS] = {0xFFE5484D, 0xFFF0803C, 0xFFF5C93A, 0xFF3DAA5C, 0xFF3E7BF0,
                                                  0xFF8B5CE0, 0xFF3CC8DC, 0xFFF59AC8, 0xFFF4F4F0, 0xFF2A2E38};
static const Color HINT_COLORS[] = {[HINT_BLACK] = 0xFF1D2330, [HINT_GREY] = 0xFF717784};

static const float LETTER_SHARE = 0.43F, SMALLEST_LETTER = 11, HINT_LETTER_GAIN = 1.3F;
static const float FIRST_SIZE = 0.6F;     /* of a piece that is arriving */
static const float READABLE_CONTRAST = 4; /* of a letter on its peg */
static const float FAINT_CONTRAST = 1.4F; /* a piece this close to the panel's colour gets an edge */

Font mastermind_piece_font(float side) {
    return (Font){FACE_BOLD, fmaxf(SMALLEST_LETTER, roundf(side * LETTER_SHARE)), true};
}

static bool is_faint(const Ui *ui, Color color) { return color_contrast(color, ui->theme->panel) < FAINT_CONTRAST; }

static Rect arriving(Rect rect, float shown) {
    const float size = lerp(FIRST_SIZE, 1, shown);
    return rect_around(rect_center(rect), rect.w * size, rect.h * size);
}

static void draw_lettered_tile(Ui *ui, Rect rect, Rect tile, int color, float look) {
    const Color fill = PEG_COLORS[color];
    const Color ink = color_contrast(fill, COLOR_BLACK) >= READABLE_CONTRAST ? COLOR_BLACK : COLOR_WHITE;
    const char letter[] = {(char)(code_letter(color) - 'a' + 'A'), '\0'};
    ui_tile(ui, tile, PEG_ROUNDNESS, color_mix(ui->theme->panel, fill, look));
    if (is_faint(ui, fill)) draw_outline(ui->draw, tile, tile.w * PEG_ROUNDNESS, 1, ui->theme->muted);
    ui_label_font(ui, rect, mastermind_piece_font(rect.w), ALIGN_CENTER, color_fade(ink, look), letter);
}

void mastermind_draw_peg(Ui *ui, Rect rect, int color, float look) { draw_lettered_tile(ui, rect, rect, color, look); }

void mastermind_draw_arriving_peg(Ui *ui, Rect rect, int color, float shown) {
    draw_lettered_tile(ui, rect, arriving(rect, shown), color, 1);
}

void mastermind_draw_hint_disc(Ui *ui, Rect rect, HintKind kind) {
    draw_disc(ui->draw, rect_center(rect), rect.w / 2, HINT_COLORS[kind]);
    if (is_faint(ui, HINT_COLORS[kind])) draw_ring(ui->draw, rect_center(rect), rect.w / 2, 1, ui->theme->muted);
}

void mastermind_draw_hint(Ui *ui, Rect rect, HintKind kind, int count, float shown) {
    mastermind_draw_hint_disc(ui, arriving(rect, shown), kind);
    ui_label_font(ui, rect, mastermind_piece_font(rect.w * HINT_LETTER_GAIN), ALIGN_CENTER, COLOR_WHITE,
                  format_label("%d", count).text);
}
