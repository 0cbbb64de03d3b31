/* A page to print, drawn with the same calls into a PDF file and into the window's preview. Lengths
 * are points, from the top left. A game describes its pages as a Printout. */
#pragma once

#include "base/array.h"
#include "platform/geometry.h"
#include "platform/text_layout.h"

static const float POINTS_PER_MM = 72 / 25.4F;
static const Color PAGE_GREY = 0xFF555555U; /* for small print that a copier still shows */

typedef enum { PAPER_A4, PAPER_LETTER, PAPER_COUNT } Paper;
extern const char *const PAPER_NAMES[PAPER_COUNT]; /* "a4", "letter" */
Vec paper_size(Paper paper);                       /* upright */

/* A straight line, or with a radius an arc from `angle`, clockwise for a positive sweep. */
typedef struct {
    Vec from;
    Vec to;
    Vec center;
    float radius;
    float angle;
    float sweep;
} PageLine;

typedef ARRAY(PageLine) PageLines;

typedef struct Page Page;

/* What a PDF file and the preview each supply. Lines have round ends. */
typedef struct {
    void (*stroke)(Page *page, const PageLine *lines, size_t count, float width, Color color);
    void (*fill)(Page *page, const Vec *corners, int count, Color color);
    /* `at` is the left end of the baseline. */
    void (*text)(Page *page, const TextLayout *layout, float size, Vec at, Color color);
} PageVtable;

struct Page {
    const PageVtable *vtable;
    Fonts *fonts;
    Vec size;
};

/* It borrows its title and context. */
typedef struct {
    const char *title;
    Vec size;
    int page_count;
    bool (*draw)(const void *context, Page *page, int index, Error *error); /* from 0 */
    const void *context;
} Printout;

void page_stroke(Page *page, const PageLine *lines, size_t count, float width, Color color);
void page_line(Page *page, Vec from, Vec to, float width, Color color);
void page_ring(Page *page, Vec center, float radius, float width, Color color);
void page_fill(Page *page, const Vec *corners, int count, Color color);
void page_fill_rect(Page *page, Rect rect, Color color);

typedef enum { PAGE_LEFT, PAGE_CENTER, PAGE_RIGHT } PageAlign;

/* One line in any script, its capitals centred from top to bottom. What is too wide is set smaller,
 * and at last cut short. Returns its width. */
float page_text(Page *page, Rect rect, Font font, PageAlign align, Color color, const char *text);

/* Text wrapped at blanks from the top of `rect`, as far as there is room. Returns its height. */
float page_paragraph(Page *page, Rect rect, Font font, Color color, const char *text);

void page_disc(Page *page, Vec center, float radius, Color color);
void page_box(Page *page, Rect rect, float width, Color color); /* an outline */
