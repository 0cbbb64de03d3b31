#include "games/mastermind/scene/pieces.h"

#include "base/format.h"

static const Color PEG_COLORS[CODE_MAX_COLORS] = {
    0xFFE5484D, /* red */
    0xFFF0803C, /* orange */
    0xFFF5C93A, /* yellow */
    0xFF3DAA5C, /* green */
    0xFF3E7BF0, /* blue */
    0xFF8B5CE0, /* violet */
    0xFF3CC8DC, /* cyan */
    0xFFF59AC8, /* pink */
    0xFFF4F4F0, /* white */
    0xFF2A2E38, /* black */
};

static const float LETTER_SHARE = 0.43F;
static const float SMALLEST_LETTER = 11;
static const float DIGIT_GAIN = 1.3F;
static const float HINT_LETTER_GAIN = 1.3F;
static const float HINT_RING_SHARE = 0.06F;
static const float THINNEST_RING = 1.5F;
static const float CODE_GAP = 3;
static const float FIRST_SIZE = 0.6F;        /* of a piece that is arriving */
static const float READABLE_CONTRAST = 4.5F; /* of a letter on its peg */

/* A piece this close to the panel's colour gets an edge. */
static const float FAINT_CONTRAST = 1.4F;

Font mastermind_piece_font(float side) {
    const float size = fmaxf(SMALLEST_LETTER, roundf(side * LETTER_SHARE));
    return (Font){.face = FACE_BOLD, .size = size, .tabular = true};
}

static bool is_faint(const Ui *ui, Color color) {
    return color_contrast(color, ui->theme->panel) < FAINT_CONTRAST;
}

static Rect arriving(Rect rect, float shown) {
    const float size = lerp(FIRST_SIZE, 1, shown);
    return rect_around(rect_center(rect), rect.w * size, rect.h * size);
}

static void draw_digit_tile(Ui *ui, Rect rect, Rect tile, int color, float strength) {
    const Theme *theme = ui->theme;
    const char digit[] = {code_digit(color), '\0'};
    const float radius = tile.w * PEG_ROUNDNESS;
    draw_round(ui->draw, tile, radius, color_mix(theme->panel, theme->trail, strength));
    ui_label_font(ui, rect, mastermind_piece_font(rect.w * DIGIT_GAIN), ALIGN_CENTER,
                  color_fade(theme->ink, sqrtf(strength)), digit);
}

static void draw_lettered_tile(Ui *ui, bool digits, Rect rect, Rect tile, int color,
                               float strength) {
    if (digits) {
        draw_digit_tile(ui, rect, tile, color, strength);
        return;
    }
    const Color fill = color_mix(ui->theme->panel, PEG_COLORS[color], strength);
    const Color ink =
        color_contrast(fill, COLOR_BLACK) >= READABLE_CONTRAST ? COLOR_BLACK : COLOR_WHITE;
    const char letter[] = {(char)(code_letter(color) - 'a' + 'A'), '\0'};
    ui_tile(ui, tile, PEG_ROUNDNESS, fill);
    if (is_faint(ui, PEG_COLORS[color]))
        draw_outline(ui->draw, tile, tile.w * PEG_ROUNDNESS, 1, ui->theme->muted);
    ui_label_font(ui, rect, mastermind_piece_font(rect.w), ALIGN_CENTER,
                  color_fade(ink, sqrtf(strength)), letter);
}

void mastermind_draw_peg(Ui *ui, bool digits, Rect rect, int color, float strength) {
    draw_lettered_tile(ui, digits, rect, rect, color, strength);
}

void mastermind_draw_arriving_peg(Ui *ui, bool digits, Rect rect, int color, float shown) {
    draw_lettered_tile(ui, digits, rect, arriving(rect, shown), color, 1);
}

float mastermind_code_width(int pegs, float side) {
    return (float)pegs * (side + CODE_GAP) - CODE_GAP;
}

void mastermind_draw_code(Ui *ui, bool digits, Rect rect, Code code) {
    for (int i = 0; i < code.length; i++)
        mastermind_draw_peg(ui, digits, cut_left(&rect, rect.h, CODE_GAP), code.pegs[i], 1);
}

void mastermind_draw_padlock(Ui *ui, Rect peg) {
    const float share = 0.24F;
    const float smallest = 6;
    const float inset = 0.45F;
    const float body = 0.52F;
    const float bow = 0.36F;
    const float radius = fmaxf(smallest, roundf(peg.w * share));
    const Vec at = {roundf(rect_right(peg) - radius * inset),
                    roundf(rect_bottom(peg) - radius * inset)};
    const Vec bow_center = {at.x, at.y - radius * share};
    const float bow_weight = fmaxf(1, radius * bow * bow);
    const Rect lock = {at.x - radius / 2, at.y - radius * share / 2, radius,
                       radius * (body + share / 2)};
    draw_disc(ui->draw, at, radius, ui->theme->ink);
    draw_ring(ui->draw, bow_center, radius * bow, bow_weight, ui->theme->panel);
    draw_round(ui->draw, lock, 1, ui->theme->panel);
}

void mastermind_draw_crossed_peg(Ui *ui, bool digits, Rect peg, int color) {
    const float strength = 0.45F;
    const float margin = 0.14F;
    const float weight = 0.05F;
    const Rect box = rect_inset(peg, peg.w * margin, peg.h * margin);
    mastermind_draw_peg(ui, digits, peg, color, strength);
    draw_line(ui->draw, (Vec){box.x, rect_bottom(box)}, (Vec){rect_right(box), box.y},
              fmaxf(1, peg.w * weight), ui->theme->ink);
}

void mastermind_draw_hint_disc(Ui *ui, Rect rect, HintKind kind) {
    const float ring = fmaxf(THINNEST_RING, rect.w * HINT_RING_SHARE);
    if (kind == HINT_BLACK)
        draw_disc(ui->draw, rect_center(rect), rect.w / 2, ui->theme->ink);
    else
        draw_ring(ui->draw, rect_center(rect), rect.w / 2, ring, ui->theme->muted);
}

void mastermind_draw_hint(Ui *ui, Rect rect, HintKind kind, int count, float shown) {
    mastermind_draw_hint_disc(ui, arriving(rect, shown), kind);
    ui_label_font(ui, rect, mastermind_piece_font(rect.w * HINT_LETTER_GAIN), ALIGN_CENTER,
                  kind == HINT_BLACK ? ui->theme->panel : ui->theme->ink,
                  format_label("%d", count).text);
}

Label mastermind_marks_label(Variant variant, Hints hints) {
    return variant.digits ? variant_hints_label(variant, hints)
                          : format_label("%d solid, %d hollow", hints.black, hints.grey);
}
