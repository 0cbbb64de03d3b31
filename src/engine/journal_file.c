#include "engine/journal_file.h"

enum {
    MOST_PAGES = 64,
    /* Mending a label's malformed bytes may have made it longer than a label. */
    LONGEST_TEXT = 4 * LABEL_SIZE,
};

static const char *const MEASURES[] = {
    [SCORE_POINTS] = "points", [SCORE_TIME] = "time", [SCORE_GUESSES] = "guesses"};
static const char *const ENDINGS[] = {[GAME_WON] = "won",
                                      [GAME_FINISHED] = "finished",
                                      [GAME_LOST] = "lost",
                                      [GAME_GIVEN_UP] = "given-up"};

static bool read_label(const cJSON *json, const char *key, Label *label, Error *error) {
    const char *text = NULL;
    if (!json_get_string(json, key, LONGEST_TEXT, &text, error))
        return false;
    *label = format_label("%s", text);
    return true;
}

static bool read_score(const cJSON *json, DatedScore *score, Error *error) {
    return json_get_i64(json, "score", 0, JSON_MAX_INT, &score->score, error) &&
           json_get_i64(json, "when", 0, JOURNAL_LATEST_DATE, &score->when, error);
}

static bool read_mode(const cJSON *json, JournalMode *mode, Error *error) {
    const cJSON *best = NULL;
    const cJSON *scores = NULL;
    int measure = 0;
    if (!read_label(json, "id", &mode->kind.id, error) ||
        !read_label(json, "title", &mode->kind.title, error) ||
        !json_get_choice(json, "measure", MEASURES, COUNT_OF(MEASURES), &measure, error) ||
        !json_get_object(json, "best", &best, error) || !read_score(best, &mode->best, error) ||
        !json_get_array(json, "scores", 0, JOURNAL_SCORES, &scores, error))
        return false;
    mode->kind.score = (ScoreKind)measure;
    for (const cJSON *item = scores->child; item; item = item->next) {
        DatedScore score = {0};
        if (!read_score(item, &score, error))
            return false;
        if (score_beats(mode->kind.score, score.score, mode->best.score))
            return error_set(error, "a score is better than its mode's best");
        ARRAY_PUSH(&mode->scores, score);
    }
    return true;
}

static bool read_entry(const cJSON *json, JournalEntry *entry, Error *error) {
    int ending = 0;
    const bool sound =
        read_label(json, "mode", &entry->mode, error) &&
        json_get_choice(json, "ending", ENDINGS, COUNT_OF(ENDINGS), &ending, error) &&
        json_get_bool(json, "unranked", &entry->unranked, error) &&
        read_label(json, "text", &entry->text, error) &&
        json_get_i64(json, "when", 0, JOURNAL_LATEST_DATE, &entry->when, error) &&
        (!json_has(json, "replay") || json_get_u64(json, "replay", &entry->replay, error));
    entry->ending = (GameEnding)ending;
    return sound;
}

static bool read_page(const cJSON *json, JournalPage *page, Error *error) {
    const cJSON *modes = NULL;
    const cJSON *recent = NULL;
    if (!read_label(json, "game", &page->game, error) ||
        !json_get_i64(json, "finished", 0, JSON_MAX_INT, &page->finished, error) ||
        !json_get_i64(json, "won", 0, page->finished, &page->won, error) ||
        !json_get_i64(json, "time_ms", 0, JSON_MAX_INT, &page->time_ms, error) ||
        !json_get_array(json, "modes", 0, JOURNAL_MODES, &modes, error) ||
        !json_get_array(json, "recent", 0, JOURNAL_RECENT, &recent, error))
        return false;
    for (const cJSON *item = modes->child; item; item = item->next) {
        ARRAY_PUSH(&page->modes, (JournalMode){0});
        if (!read_mode(item, &ARRAY_LAST(&page->modes), error))
            return false;
    }
    for (const cJSON *item = recent->child; item; item = item->next) {
        ARRAY_PUSH(&page->recent, (JournalEntry){0});
        if (!read_entry(item, &ARRAY_LAST(&page->recent), error))
            return false;
    }
    return true;
}

bool journal_pages_read(const cJSON *data, JournalPages *pages, Error *error) {
    const cJSON *games = NULL;
    if (!json_get_array(data, "games", 0, MOST_PAGES, &games, error))
        return false;
    for (const cJSON *item = games->child; item; item = item->next) {
        ARRAY_PUSH(pages, (JournalPage){0});
        if (!read_page(item, &ARRAY_LAST(pages), error))
            return false;
    }
    return true;
}

static cJSON *score_json(DatedScore score) {
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "score", score.score);
    json_add_int(json, "when", score.when);
    return json;
}

static cJSON *mode_json(const JournalMode *mode) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "id", mode->kind.id.text);
    json_add_string(json, "title", mode->kind.title.text);
    json_add_string(json, "measure", MEASURES[mode->kind.score]);
    json_put(json, "best", score_json(mode->best));
    cJSON *scores = cJSON_AddArrayToObject(json, "scores");
    for (size_t i = 0; i < mode->scores.count; i++)
        cJSON_AddItemToArray(scores, score_json(mode->scores.items[i]));
    return json;
}

static cJSON *entry_json(const JournalEntry *entry) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "mode", entry->mode.text);
    json_add_string(json, "ending", ENDINGS[entry->ending]);
    json_add_bool(json, "unranked", entry->unranked);
    json_add_string(json, "text", entry->text.text);
    json_add_int(json, "when", entry->when);
    if (entry->replay)
        json_add_u64(json, "replay", entry->replay);
    return json;
}

static cJSON *page_json(const JournalPage *page) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "game", page->game.text);
    json_add_int(json, "finished", page->finished);
    json_add_int(json, "won", page->won);
    json_add_int(json, "time_ms", page->time_ms);
    cJSON *modes = cJSON_AddArrayToObject(json, "modes");
    for (size_t i = 0; i < page->modes.count; i++)
        cJSON_AddItemToArray(modes, mode_json(&page->modes.items[i]));
    cJSON *recent = cJSON_AddArrayToObject(json, "recent");
    for (size_t i = 0; i < page->recent.count; i++)
        cJSON_AddItemToArray(recent, entry_json(&page->recent.items[i]));
    return json;
}

void journal_pages_write(const JournalPages *pages, cJSON *data) {
    cJSON *games = cJSON_CreateArray();
    for (size_t i = 0; i < pages->count; i++)
        cJSON_AddItemToArray(games, page_json(&pages->items[i]));
    json_put(data, "games", games);
}

void journal_pages_free(JournalPages *pages) {
    for (size_t i = 0; i < pages->count; i++) {
        JournalPage *page = &pages->items[i];
        for (size_t mode = 0; mode < page->modes.count; mode++)
            ARRAY_FREE(&page->modes.items[mode].scores);
        ARRAY_FREE(&page->modes);
        ARRAY_FREE(&page->recent);
    }
    ARRAY_FREE(pages);
}
