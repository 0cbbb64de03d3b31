#include "games/mastermind/worksheets/pages.h"

#include "engine/share.h"
#include "games/mastermind/options.h"
#include "ui/layout.h"

enum {
    COLUMNS = 2,
    ANSWERS_PER_PAGE = 12,
};

static const float GAP = 10;
static const float LINE_HEIGHT = 14;
static const float PEG = 22;
static const float PEG_GAP = 4;
static const float NUMBER_WIDTH = 14;
static const float ANSWER_NUMBER_WIDTH = 32;
static const float DOT_RADIUS = 4;
static const float DOT_STEP = 12;
static const float THIN = 0.7F;
static const float THICK = 1.6F;
static const Font RULES_FONT = {.face = FACE_REGULAR, .size = 10};
static const Font NUMBER_FONT = {.face = FACE_BOLD, .size = 12};
static const Font PEG_FONT = {.face = FACE_BOLD, .size = 13};
static const Font SMALL_FONT = {.face = FACE_REGULAR, .size = 8};

static const char RULES[] = "One code fits each puzzle: four different colors out of Red, Orange, "
                            "Yellow, Green, Blue and Violet.";

/* Cuts its room from the left of the line. */
static void draw_dot(Page *page, Rect *line, bool solid) {
    const Vec center = rect_center(cut_left(line, DOT_STEP, 0));
    if (solid)
        page_disc(page, center, DOT_RADIUS, COLOR_BLACK);
    page_ring(page, center, DOT_RADIUS, THIN, COLOR_BLACK);
}

static void draw_words(Page *page, Rect *line, Font font, const char *text) {
    cut_left(line, page_text(page, *line, font, PAGE_LEFT, COLOR_BLACK, text), GAP);
}

static void draw_rules(Page *page, Rect *body) {
    page_text(page, cut_top(body, LINE_HEIGHT, 2), RULES_FONT, PAGE_LEFT, COLOR_BLACK, RULES);
    Rect line = cut_top(body, LINE_HEIGHT, 2);
    draw_dot(page, &line, true);
    draw_words(page, &line, RULES_FONT, " a right color in the right place");
    draw_dot(page, &line, false);
    draw_words(page, &line, RULES_FONT, " a right color in a wrong place");
    page_text(page, cut_top(body, LINE_HEIGHT, 2 * GAP), RULES_FONT, PAGE_LEFT, COLOR_BLACK,
              "The dots do not say which letters earned them, and a letter that is repeated counts "
              "once.");
}

static void draw_letter(Page *page, Rect rect, Font font, int color) {
    const char letter[] = {(char)(code_letter(color) - 'a' + 'A'), '\0'};
    page_text(page, rect, font, PAGE_CENTER, COLOR_BLACK, letter);
}

static void draw_code(Page *page, Rect *line, Code code) {
    for (int i = 0; i < code.length; i++) {
        const Rect box = cut_left(line, PEG, PEG_GAP);
        page_box(page, box, THIN, COLOR_BLACK);
        draw_letter(page, box, PEG_FONT, code.pegs[i]);
    }
}

static void draw_row(Page *page, Rect line, int index, const Guess *row) {
    const int dots = row->hints.black + row->hints.grey;
    page_text(page, cut_left(&line, NUMBER_WIDTH, 0), SMALL_FONT, PAGE_LEFT, COLOR_BLACK,
              format_count(index + 1).text);
    draw_code(page, &line, row->code);
    cut_left(&line, PEG_GAP, 0);
    for (int i = 0; i < dots; i++)
        draw_dot(page, &line, i < row->hints.black);
    if (dots == 0)
        draw_words(page, &line, RULES_FONT, "none right");
}

/* Boxes for the answer, and the colours to cross out on the way. */
static void draw_blanks(Page *page, Rect line, Variant variant) {
    page_text(page, cut_left(&line, NUMBER_WIDTH, 0), NUMBER_FONT, PAGE_LEFT, COLOR_BLACK, "?");
    for (int i = 0; i < variant.pegs; i++)
        page_box(page, cut_left(&line, PEG, PEG_GAP), THICK, COLOR_BLACK);
    cut_left(&line, PEG_GAP, 0);
    for (int color = 0; color < variant.colors; color++)
        draw_letter(page, cut_left(&line, LINE_HEIGHT, 2), RULES_FONT, color);
}

static void draw_puzzle(Page *page, Rect place, const SheetPuzzle *puzzle, int number) {
    static const char *const LEVELS[] = {"Easy", "Medium", "Hard"};
    const Round *round = &puzzle->round;
    const Share share = mastermind_share(round);
    Rect label = cut_top(&place, LINE_HEIGHT, PEG_GAP);
    draw_words(page, &label, NUMBER_FONT, format_label("%d", number).text);
    draw_words(page, &label, SMALL_FONT, LEVELS[puzzle->level]);
    draw_words(page, &label, SMALL_FONT, share_write("mastermind", &share).text);
    for (int i = 0; i < round->given; i++)
        draw_row(page, cut_top(&place, PEG, PEG_GAP), i, &round->guesses[i]);
    cut_top(&place, PEG_GAP, 0);
    draw_blanks(page, cut_top(&place, PEG, 0), round->variant);
}

static void draw_answer(Page *page, Rect place, const SheetPuzzle *puzzle, int number) {
    Rect line = {place.x, place.y, place.w, PEG};
    page_text(page, cut_left(&line, ANSWER_NUMBER_WIDTH, 0), NUMBER_FONT, PAGE_LEFT, COLOR_BLACK,
              format_label("%d", number).text);
    draw_code(page, &line, puzzle->round.secret);
    cut_left(&place, line.x - place.x, GAP);
    page_paragraph(page, place, SMALL_FONT, COLOR_BLACK, puzzle->opening);
}

static int pages_for(const PuzzleSheet *sheet, int per_page) {
    return (sheet->order.count + per_page - 1) / per_page;
}

int mastermind_worksheet_puzzle_pages(const PuzzleSheet *sheet) {
    return pages_for(sheet, PUZZLE_SHEET_PER_PAGE);
}

static int count_pages(const PuzzleSheet *sheet) {
    return mastermind_worksheet_puzzle_pages(sheet) +
           (sheet->answers ? pages_for(sheet, ANSWERS_PER_PAGE) : 0);
}

static void draw_puzzles(const PuzzleSheet *sheet, Page *page, int first) {
    Rect body = heading_body(page->size);
    draw_rules(page, &body);
    for (int i = 0; i < MIN(PUZZLE_SHEET_PER_PAGE, sheet->order.count - first); i++) {
        const Rect row = layout_row(body, i / COLUMNS, PUZZLE_SHEET_PER_PAGE / COLUMNS, GAP);
        draw_puzzle(page, layout_column(row, i % COLUMNS, COLUMNS, 2 * GAP),
                    &sheet->puzzles.items[first + i], first + i + 1);
    }
}

static void draw_answers(const PuzzleSheet *sheet, Page *page, int first) {
    Rect body = heading_body(page->size);
    page_text(page, cut_top(&body, LINE_HEIGHT, GAP), RULES_FONT, PAGE_LEFT, COLOR_BLACK,
              "Each answer, and how the reasoning begins.");
    for (int i = 0; i < MIN(ANSWERS_PER_PAGE, sheet->order.count - first); i++)
        draw_answer(page, layout_row(body, i, ANSWERS_PER_PAGE, PEG_GAP),
                    &sheet->puzzles.items[first + i], first + i + 1);
}

static bool draw_page(const void *context, Page *page, int index, Error *error) {
    (void)error;
    const PuzzleSheet *sheet = context;
    const int answer_page = index - mastermind_worksheet_puzzle_pages(sheet);
    heading_draw(page, &(Heading){.title = sheet->title,
                                  .remark = answer_page >= 0 ? "Answers" : NULL,
                                  .page = index,
                                  .page_count = count_pages(sheet)});
    if (answer_page >= 0)
        draw_answers(sheet, page, answer_page * ANSWERS_PER_PAGE);
    else
        draw_puzzles(sheet, page, index * PUZZLE_SHEET_PER_PAGE);
    return true;
}

Printout mastermind_worksheet_printout(const PuzzleSheet *sheet) {
    return (Printout){.title = sheet->title,
                      .size = paper_size(sheet->order.paper),
                      .page_count = count_pages(sheet),
                      .draw = draw_page,
                      .context = sheet};
}
