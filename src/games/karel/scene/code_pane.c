#include "games/karel/scene/code_pane.h"

#include "base/path.h"
#include "base/utf8.h"

#include <string.h>

#define CODE_AREA "Program"
#define HEADER_HEIGHT 48.0F
#define LINE_HEIGHT 21.0F
#define NUMBER_SIZE 12.0F
#define MARK_HEIGHT 2.0F
enum { TAB_COLUMNS = 4, CONTEXT_LINES = 2, GUTTER_MIN_DIGITS = 3, SIDEWAYS_COLUMNS = 6 };

/* What is the same for every line of one pass. */
typedef struct {
    const char *text;
    Language language;
    SourcePlace place; /* line 0 if none is lit */
    bool failed;       /* there */
    float advance;     /* of one column */
    float gutter;
} Listing;

static int column_after(uint32_t character, int column) {
    return character == '\t' ? (column / TAB_COLUMNS + 1) * TAB_COLUMNS : column + 1;
}

static int count_columns(const char *line, size_t length) {
    int column = 0;
    for (size_t at = 0; at < length;) column = column_after(utf8_next(line, length, &at), column);
    return column;
}

static void index_lines(CodePane *pane, const Listing *listing) {
    CodeLine line = {0};
    pane->lines.count = 0;
    pane->widest = 0;
    do {
        const char *chars = listing->text + line.offset;
        line.length = strcspn(chars, "\n");
        ARRAY_PUSH(&pane->lines, line);
        const int columns = count_columns(chars, line.length);
        pane->widest = MAX(pane->widest, columns);
        line.state = highlight_line(listing->language, chars, line.length, line.state, NULL);
        line.offset += line.length + (chars[line.length] == '\n');
    } while (listing->text[line.offset]);
}

static Color syntax_color(const Theme *theme, uint8_t kind) {
    const Color colors[SYNTAX_KINDS] = {
        [SYNTAX_PLAIN] = theme->ink,      [SYNTAX_KEYWORD] = theme->keyword, [SYNTAX_COMMAND] = theme->accent,
        [SYNTAX_CONDITION] = theme->good, [SYNTAX_CONSTANT] = theme->number, [SYNTAX_NUMBER] = theme->number,
        [SYNTAX_STRING] = theme->string,  [SYNTAX_COMMENT] = theme->muted,   [SYNTAX_INVALID] = theme->bad};
    return colors[kind];
}

/* Draws runs of one colour, each at its column, as far as the clip reaches. */
static void draw_code(Ui *ui, const Listing *listing, CodeLine line, Vec at) {
    const char *chars = listing->text + line.offset;
    uint8_t *kinds = memory_new(line.length + 1, 1);
    highlight_line(listing->language, chars, line.length, line.state, kinds);
    const int last_column = (int)((rect_right(draw_clip(ui->draw)) - at.x) / listing->advance);
    int column = 0;
    for (size_t end = 0; end < line.length && column <= last_column;) {
        const size_t start = end;
        const Vec pen = {at.x + (float)column * listing->advance, at.y};
        do {
            column = column_after(utf8_next(chars, line.length, &end), column);
        } while (chars[start] != '\t' && end < line.length && chars[end] != '\t' && kinds[end] == kinds[start] &&
                 column <= last_column);
        if (chars[start] == '\t') continue;
        draw_text(ui->draw, ui_font(STYLE_CODE), pen, chars + start, end - start,
                  syntax_color(ui->theme, kinds[start]));
    }
    free(kinds);
}

/* Underlines the very command, since a line may hold several. */
static void draw_mark(Ui *ui, const Listing *listing, CodeLine line, Vec at) {
    const char *chars = listing->text + line.offset;
    const size_t offset = MAX((size_t)listing->place.offset, line.offset) - line.offset;
    const float left = (float)count_columns(chars, MIN(offset, line.length));
    const float right = (float)count_columns(chars, MIN(offset + (size_t)listing->place.length, line.length));
    const Rect mark = {at.x + left * listing->advance, at.y + LINE_HEIGHT / 2 - MARK_HEIGHT,
                       (right - left) * listing->advance, MARK_HEIGHT};
    if (right > left) draw_rect(ui->draw, mark, listing->failed ? ui->theme->bad : ui->theme->accent);
}

static void draw_row(const CodePane *pane, Ui *ui, const Listing *listing, int index, Rect row) {
    const Theme *theme = ui->theme;
    const bool lit = listing->place.line == index + 1;
    if (lit) draw_rect(ui->draw, row, listing->failed ? theme->bad_tint : theme->tint);
    const Rect number = cut_left(&row, listing->gutter - SPACE_GAP, SPACE_GAP);
    ui_label_font(ui, number, (Font){FACE_MONO, NUMBER_SIZE, false}, ALIGN_RIGHT, lit ? theme->ink : theme->muted,
                  format_label("%d", index + 1).text);
    const Vec at = {row.x - pane->sideways, rect_center(row).y};
    draw_clip_push(ui->draw, rect_inset(row, -MARK_HEIGHT, 0));
    if (lit) draw_mark(ui, listing, pane->lines.items[index], at);
    draw_code(ui, listing, pane->lines.items[index], at);
    draw_clip_pop(ui->draw);
}

static void follow(CodePane *pane, const Listing *listing, Rect view) {
    const SourcePlace place = listing->place;
    const bool same = place.line == pane->followed.line && place.offset == pane->followed.offset &&
                      place.file == pane->followed.file && view.h == pane->view_height;
    pane->followed = place;
    pane->view_height = view.h;
    if (same || place.line == 0 || (size_t)place.line > pane->lines.count) return;
    scroll_reveal(&pane->scroll, view.h, SPACE + (float)(place.line - 1 - CONTEXT_LINES) * LINE_HEIGHT,
                  (2 * CONTEXT_LINES + 1) * LINE_HEIGHT);
    const float x = (float)(place.column - 1) * listing->advance;
    const float room = view.w - listing->gutter - SIDEWAYS_COLUMNS * listing->advance;
    if (x < pane->sideways || x > pane->sideways + room) pane->sideways = x <= room ? 0 : x - room / 2;
}

/* Long lines are reached by dragging the text, or with the arrows while it has the focus. */
static void handle_input(CodePane *pane, Ui *ui, const Listing *listing, Rect view) {
    const Touch touch = ui_area(ui, CODE_AREA, view, AREA_FOCUSABLE);
    if (touch.moved) pane->sideways -= touch.delta.x;
    if (touch.focused) {
        scroll_by_keys(ui, &pane->scroll, view.h);
        if (ui_take_key(ui, KEY_LEFT)) pane->sideways -= SIDEWAYS_COLUMNS * listing->advance;
        if (ui_take_key(ui, KEY_RIGHT)) pane->sideways += SIDEWAYS_COLUMNS * listing->advance;
    }
    const float hidden = (float)pane->widest * listing->advance + listing->gutter + SPACE - view.w;
    pane->sideways = CLAMP(pane->sideways, 0, fmaxf(hidden, 0));
    if (touch.hovered && hidden > SPACE) ui_set_cursor(ui, CURSOR_MOVE);
}

static void draw_listing(CodePane *pane, Ui *ui, const Listing *listing, Rect view) {
    const int count = (int)pane->lines.count;
    follow(pane, listing, view);
    handle_input(pane, ui, listing, view);
    const Rect content = scroll_begin(ui, &pane->scroll, view, (float)count * LINE_HEIGHT + 2 * SPACE);
    const float top = content.y + SPACE;
    for (int i = (int)fmaxf(0, (view.y - top) / LINE_HEIGHT); ui->drawing && i < count; i++) {
        const Rect row = {content.x, top + (float)i * LINE_HEIGHT, content.w, LINE_HEIGHT};
        if (row.y >= rect_bottom(view)) break;
        draw_row(pane, ui, listing, i, row);
    }
    scroll_end(ui);
    if (ui_has_focus(ui, CODE_AREA)) ui_focus_ring(ui, rect_inset(view, SPACE_HALF, SPACE_HALF), SPACE_HALF);
}

static void draw_header(Ui *ui, Rect header, const char *name, Language language) {
    draw_rect(ui->draw, cut_bottom(&header, 1, 0), ui->theme->border);
    header = rect_inset(header, SPACE_GAP, 0);
    const float used = ui_label(ui, header, STYLE_MUTED, ALIGN_RIGHT, language_name(language));
    cut_right(&header, used, SPACE_GAP);
    ui_label(ui, header, STYLE_STRONG, ALIGN_LEFT, path_name(name));
}

void karel_code_pane_draw(CodePane *pane, const KarelStudio *studio, Ui *ui, Rect rect) {
    const KarelSource *source = &studio->source;
    const Machine *machine = studio->run.machine;
    Listing listing = {.language = source->language, .advance = ui_text_width(ui, STYLE_CODE, "0")};
    if (machine) listing.place = machine_place(machine);
    listing.failed = karel_run_ended(&studio->run);
    const int file = listing.place.line > 0 ? listing.place.file : 0;
    listing.text = file > 0 ? program_file_text(source->program, file) : source->text;
    if (pane->lines.count == 0 || file != pane->file) index_lines(pane, &listing);
    pane->file = file;
    const size_t digits = strlen(format_label("%d", (int)pane->lines.count).text);
    listing.gutter = (float)MAX(digits, (size_t)GUTTER_MIN_DIGITS) * listing.advance + SPACE_GAP + SPACE;
    draw_header(ui, cut_top(&rect, HEADER_HEIGHT, 0),
                file > 0 ? program_file_name(source->program, file) : source->name, source->language);
    draw_listing(pane, ui, &listing, rect);
}

void karel_code_pane_page(CodePane *pane, int pages) {
    pane->scroll.offset += (float)pages * (pane->view_height - CONTEXT_LINES * LINE_HEIGHT);
}

void karel_code_pane_free(CodePane *pane) {
    ARRAY_FREE(&pane->lines);
    *pane = (CodePane){0};
}
