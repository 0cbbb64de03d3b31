/* The bar that finds and replaces text. Case counts only if what is query has a capital.
 * A zeroed FindBar is closed; find_bar_free releases it. */
#pragma once

#include "games/karel/editor/document.h"
#include "ui/text_field.h"

typedef struct {
    bool open;
    bool replacing;
    bool wants_focus;
    TextField query;
    TextField replacement;
    ARRAY(size_t) matches; /* their offsets, in order */
    uint64_t matched;      /* stands for the text and the word that they are of */
} FindBar;

void find_bar_free(FindBar *bar);

/* A selection within one line becomes what is query. */
void find_bar_open(FindBar *bar, const CodeDocument *document, bool replacing);

/* Selects the next match, or with -1 the one before, round and round. */
void find_bar_step(FindBar *bar, CodeDocument *document, int direction);

/* Cuts its room off the top of `rest` while it is open. Returns true when it has just closed. */
bool find_bar_draw(FindBar *bar, CodeDocument *document, Ui *ui, Rect *rest);

/* The position among the matches of the first that starts at or after `offset`. */
size_t find_bar_first_from(const FindBar *bar, size_t offset);
