#include "app/progress/summary.h"

#include "base/str.h"

#include <string.h>

enum { SIXTY = 60 };

Label summary_duration(int64_t ms) {
    const int64_t seconds = ms / MS_PER_SECOND;
    const int64_t minutes = seconds / SIXTY;
    if (minutes == 0)
        return format_label("%d s", (int)seconds);
    if (minutes < SIXTY)
        return format_label("%d min", (int)minutes);
    return format_label("%s h %d min", format_count(minutes / SIXTY).text, (int)(minutes % SIXTY));
}

const ModeSummary *summary_mode(const GameSummary *summary, const char *id) {
    for (size_t i = 0; i < summary->modes.count; i++) {
        if (string_equal(summary->modes.items[i].kind.id.text, id))
            return &summary->modes.items[i];
    }
    return NULL;
}

static int earlier_first(const void *left, const void *right) {
    const DatedScore *a = left;
    const DatedScore *b = right;
    if (a->when != b->when)
        return a->when < b->when ? -1 : 1;
    return (a->score > b->score) - (a->score < b->score);
}

static int later_mode_first(const void *left, const void *right) {
    const ModeSummary *a = left;
    const ModeSummary *b = right;
    const int64_t a_when = ARRAY_LAST(&a->scores).when;
    const int64_t b_when = ARRAY_LAST(&b->scores).when;
    if (a_when != b_when)
        return a_when > b_when ? -1 : 1;
    return strcmp(a->kind.id.text, b->kind.id.text);
}

/* The board's entries from before the journal's first score come first on the graph, unless the
 * journal has dropped the scores between the two. `own` may be NULL. */
static DatedScores merge_scores(const Board *board, const JournalMode *own) {
    const size_t kept = own ? own->scores.count : 0;
    DatedScores scores = {0};
    for (int i = 0; kept < JOURNAL_SCORES && i < board->count; i++) {
        const BoardEntry *entry = &board->entries[i];
        if (kept == 0 || entry->when < own->scores.items[0].when)
            ARRAY_PUSH(&scores, (DatedScore){.score = entry->score, .when = entry->when});
    }
    if (scores.count > 1)
        qsort(scores.items, scores.count, sizeof *scores.items, earlier_first);
    for (size_t i = 0; i < kept; i++)
        ARRAY_PUSH(&scores, own->scores.items[i]);
    if (own && scores.count == 0)
        ARRAY_PUSH(&scores, own->best);
    return scores;
}

static void add_mode(GameSummary *summary, const Board *board, const JournalMode *own) {
    if (!own && board->count == 0)
        return;
    ModeSummary mode = {.kind = own ? own->kind : board->kind, .scores = merge_scores(board, own)};
    const BoardEntry *first = &board->entries[0];
    if (own && (board->count == 0 || score_beats(mode.kind.score, own->best.score, first->score))) {
        mode.best = own->best;
    } else {
        mode.best = (DatedScore){.score = first->score, .when = first->when};
        mode.best_replay = first->replay;
    }
    ARRAY_PUSH(&summary->modes, mode);
}

static void add_modes(GameSummary *summary, Host *host, const JournalPage *page) {
    static const Board NO_BOARD = {0};
    BoardIds ids = boards_list(host->boards);
    for (size_t i = 0; host->game->board_named && i < ids.count; i++) {
        BoardKind kind;
        const char *id = ids.items[i].text;
        if (host->game->board_named(id, &kind))
            add_mode(summary, boards_get(host->boards, &kind), journal_mode(host->journal, id));
    }
    ARRAY_FREE(&ids);
    for (size_t i = 0; i < page->modes.count; i++) {
        if (!summary_mode(summary, page->modes.items[i].kind.id.text))
            add_mode(summary, &NO_BOARD, &page->modes.items[i]);
    }
    if (summary->modes.count > 1)
        qsort(summary->modes.items, summary->modes.count, sizeof(ModeSummary), later_mode_first);
}

static void add_total(GameSummary *summary, const char *name, Label value) {
    summary->totals[summary->total_count++] =
        (Feat){.name = format_label("%s", name), .value = value};
}

/* What has no leader boards is not played in games that could be counted. */
static void add_totals(GameSummary *summary, Host *host, const JournalPage *page) {
    if (host->game->board_named && page->finished > 0) {
        summary->finished = page->finished;
        summary->time_ms = page->time_ms;
        add_total(summary, "Games finished", format_count(page->finished));
        if (page->won > 0)
            add_total(summary, "Won", format_count(page->won));
        add_total(summary, "Time played", summary_duration(page->time_ms));
    }
    if (host->game->feats)
        summary->total_count += host->game->feats(host, summary->totals + summary->total_count);
}

/* For a game that says nothing of its own. */
static Standing standing_by(const ModeSummary *mode) {
    const Label best = score_label(mode->kind.score, mode->best.score);
    return (Standing){.line = format_label("Best %s", best.text), .graph = mode->kind.id};
}

GameSummary summary_of(Host *host) {
    GameSummary summary = {0};
    if (host->game->standing)
        summary.standing = host->game->standing(host);
    const JournalPage *page = journal_page(host->journal, host->game->id);
    add_modes(&summary, host, page);
    add_totals(&summary, host, page);
    if (!summary.standing.line.text[0] && summary.modes.count > 0)
        summary.standing = standing_by(&summary.modes.items[0]);
    for (size_t i = 0; i < page->recent.count; i++)
        ARRAY_PUSH(&summary.recent, page->recent.items[i]);
    if (page->recent.count > 0)
        summary.last_played = page->recent.items[0].when;
    else if (summary.modes.count > 0)
        summary.last_played = ARRAY_LAST(&summary.modes.items[0].scores).when;
    return summary;
}

void summary_free(GameSummary *summary) {
    for (size_t i = 0; i < summary->modes.count; i++)
        ARRAY_FREE(&summary->modes.items[i].scores);
    ARRAY_FREE(&summary->modes);
    ARRAY_FREE(&summary->recent);
}
