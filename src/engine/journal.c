#include "engine/journal.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/journal_file.h"
#include "engine/save.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <string.h>

struct Journal {
    const Profile *profile;
    Random names; /* of replay files, which no other copy may choose too */
    JournalPages pages;
    bool fresh;
};

static bool check(const cJSON *data, Error *error) {
    JournalPages pages = {0};
    const bool sound = journal_pages_read(data, &pages, error);
    journal_pages_free(&pages);
    return sound;
}

static const ProfileFile JOURNAL_FILE = {.name = "journal", .check = check};

Journal *journal_create(const Profile *profile) {
    Journal *journal = NEW(Journal);
    *journal = (Journal){.profile = profile, .names = random_seeded(clock_entropy())};
    return journal;
}

void journal_destroy(Journal *journal) {
    journal_pages_free(&journal->pages);
    free(journal);
}

void journal_refresh(Journal *journal) {
    journal_pages_free(&journal->pages);
    journal->fresh = false;
}

static const JournalPages *pages_of(Journal *journal) {
    if (!journal->fresh) {
        cJSON *data = profile_read(journal->profile, &JOURNAL_FILE);
        journal_pages_read(data, &journal->pages, NULL);
        cJSON_Delete(data);
        journal->fresh = true;
    }
    return &journal->pages;
}

static JournalPage *find_page(const JournalPages *pages, const char *game) {
    for (size_t i = 0; i < pages->count; i++) {
        if (string_equal(pages->items[i].game.text, game))
            return &pages->items[i];
    }
    return NULL;
}

static JournalMode *find_mode(const JournalPage *page, const char *id) {
    for (size_t i = 0; i < page->modes.count; i++) {
        if (string_equal(page->modes.items[i].kind.id.text, id))
            return &page->modes.items[i];
    }
    return NULL;
}

const JournalPage *journal_page(Journal *journal, const char *game) {
    static const JournalPage BLANK = {0};
    const JournalPage *page = find_page(pages_of(journal), game);
    return page ? page : &BLANK;
}

const JournalMode *journal_mode(Journal *journal, const char *id) {
    const JournalPages *pages = pages_of(journal);
    const JournalMode *mode = NULL;
    for (size_t i = 0; !mode && i < pages->count; i++)
        mode = find_mode(&pages->items[i], id);
    return mode;
}

int journal_recent_scores(Journal *journal, const char *id, int64_t *scores, int most) {
    const JournalMode *mode = journal_mode(journal, id);
    const int kept = mode ? (int)mode->scores.count : 0;
    const int count = MIN(kept, most);
    for (int i = 0; i < count; i++)
        scores[i] = mode->scores.items[kept - count + i].score;
    return count;
}

char *journal_replay_path(const Journal *journal, uint64_t replay) {
    const Label name = format_label("recent-games/%016" PRIx64, replay);
    return profile_path(journal->profile, name.text, SAVE_EXTENSION);
}

/* The replay's number, or 0 if it is too large or cannot be written. The journal's own file is
 * about to be written beside it, and that reports any trouble with the disk. */
static uint64_t store_replay(Journal *journal, const char *game, const GameOutcome *outcome) {
    Error error;
    const uint64_t number = random_next(&journal->names) | 1;
    cJSON *save = save_wrap(game, outcome->text.text, outcome->replay);
    char *text = json_print(save, false);
    char *path = journal_replay_path(journal, number);
    char *folder = path_folder(path);
    const bool stored = strlen(text) <= JOURNAL_REPLAY_BYTES && file_make_folders(folder, &error) &&
                        save_write_text(path, text, &error);
    free(folder);
    free(path);
    free(text);
    cJSON_Delete(save);
    return stored ? number : 0;
}

static void remove_replay(const Journal *journal, uint64_t replay) {
    if (!replay)
        return;
    char *path = journal_replay_path(journal, replay);
    file_remove(path);
    free(path);
}

static void add_score(JournalPage *page, const BoardKind *kind, DatedScore score) {
    if (!find_mode(page, kind->id.text) && page->modes.count < JOURNAL_MODES)
        ARRAY_PUSH(&page->modes, (JournalMode){.kind = *kind, .best = score});
    const JournalMode *found = find_mode(page, kind->id.text);
    if (!found)
        return;
    JournalMode mode = *found;
    if (score_beats(mode.kind.score, score.score, mode.best.score))
        mode.best = score;
    mode.kind.title = kind->title;
    if (mode.scores.count == JOURNAL_SCORES)
        ARRAY_REMOVE(&mode.scores, 0);
    ARRAY_PUSH(&mode.scores, score);

    JournalMode *modes = page->modes.items;
    memmove(modes + 1, modes, (size_t)(found - modes) * sizeof *modes);
    modes[0] = mode;
    if (page->modes.count > JOURNAL_GRAPHS)
        ARRAY_FREE(&modes[JOURNAL_GRAPHS].scores);
}

/* Returns the replay of the entry that made way, or 0. */
static uint64_t add_entry(JournalPage *page, const JournalEntry *entry) {
    const bool full = page->recent.count == JOURNAL_RECENT;
    const uint64_t dropped = full ? ARRAY_POP(&page->recent).replay : 0;
    ARRAY_PUSH(&page->recent, *entry);
    JournalEntry *recent = page->recent.items;
    memmove(recent + 1, recent, (page->recent.count - 1) * sizeof *recent);
    recent[0] = *entry;
    return dropped;
}

typedef struct {
    const char *game;
    const GameOutcome *outcome;
    JournalEntry entry;
    uint64_t dropped_replay;
} Addition;

static void add_game(cJSON *data, void *context) {
    Addition *addition = context;
    const GameOutcome *outcome = addition->outcome;
    JournalPages pages = {0};
    journal_pages_read(data, &pages, NULL);
    if (!find_page(&pages, addition->game))
        ARRAY_PUSH(&pages, (JournalPage){.game = format_label("%s", addition->game)});
    JournalPage *page = find_page(&pages, addition->game);
    page->finished = MIN(page->finished + 1, JSON_MAX_INT);
    page->won = MIN(page->won + (outcome->ending == GAME_WON), JSON_MAX_INT);
    page->time_ms = MIN(page->time_ms + CLAMP(outcome->time_ms, 0, JSON_MAX_INT), JSON_MAX_INT);
    if (!outcome->unranked && game_ending_has_score(outcome->ending)) {
        const DatedScore score = {.score = CLAMP(outcome->score, 0, JSON_MAX_INT),
                                  .when = addition->entry.when};
        add_score(page, &outcome->mode, score);
    }
    addition->dropped_replay = add_entry(page, &addition->entry);
    journal_pages_write(&pages, data);
    journal_pages_free(&pages);
}

void journal_add(Journal *journal, const char *game, const GameOutcome *outcome, int64_t when) {
    if (outcome->ending == GAME_ABANDONED) {
        cJSON_Delete(outcome->replay);
        return;
    }
    Addition addition = {
        .game = game,
        .outcome = outcome,
        .entry = {.mode = outcome->mode.title,
                  .ending = outcome->ending,
                  .unranked = outcome->unranked,
                  .text = outcome->text,
                  .when = CLAMP(when, 0, JOURNAL_LATEST_DATE),
                  .replay = outcome->replay ? store_replay(journal, game, outcome) : 0},
    };
    const bool written = profile_update(journal->profile, &JOURNAL_FILE, add_game, &addition);
    remove_replay(journal, written ? addition.dropped_replay : addition.entry.replay);
    journal_refresh(journal);
}
