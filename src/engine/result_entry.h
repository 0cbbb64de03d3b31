/* A finished game on its way to the leader board: the part of a game's end card that shows the
 * place and asks for a name. Whoever goes on without answering is entered under the name that the
 * field holds, which starts as the one last used. */
#pragma once

#include "engine/board.h"
#include "engine/settings.h"
#include "ui/text_field.h"
#include "ui/toast.h"

/* The card should be at least this wide inside. */
static const float RESULT_ENTRY_MIN_WIDTH = 200;

typedef struct {
    BoardKind board;
    int64_t score;
    /* Between equal scores the smaller wins, then the earlier. */
    int64_t tiebreak;
    /* "46 rows" */
    Label detail;
    /* NULL, or a state that the scene's `load` takes. It is taken over, and kept with the entry. */
    cJSON *replay;
    /* It is entered like any other, but is too small a feat to be called a best. */
    bool trivial;
} Result;

typedef enum { ENTRY_NONE, ENTRY_ASKING, ENTRY_ENTERED, ENTRY_SKIPPED } EntryState;

/* Set the first five members, and leave the rest zeroed. Release it with result_entry_end. */
typedef struct {
    const char *game;
    Boards *boards;
    Settings *settings;
    Random *random;
    Toast *toast;

    EntryState state;
    Result result;
    int place;
    TextField name;
    int64_t focus_due; /* when the field takes the keyboard; 0 once it has */
} ResultEntry;

/* Ends the one before. The state stays ENTRY_NONE if the result is not in the top ten. */
void result_entry_begin(ResultEntry *entry, const Result *result, int64_t now);

/* The room to leave for it on the card; 0 while there is nothing to show. */
float result_entry_height(const ResultEntry *entry);
void result_entry_draw(ResultEntry *entry, Ui *ui, Rect rect);

/* A key went to the game. The field keeps out of the way for as long as keys keep coming. */
void result_entry_note_key(ResultEntry *entry, int64_t now);

/* Enters a result that is still being asked about. The card goes on showing its place. */
void result_entry_accept(ResultEntry *entry);

/* The same, for a card that is going away. */
void result_entry_end(ResultEntry *entry);
