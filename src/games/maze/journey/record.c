#include "games/maze/journey/record.h"

#include "games/maze/rules/levels.h"

static const char OLDER_SETTING[] = "maze.furthest";

static bool read_stars(const cJSON *data, JourneyRecord *record, Error *error) {
    return json_get_ints(data, "stars", 0, MAZE_MOST_STARS, record->stars, JOURNEY_LEVELS, error);
}

static bool check(const cJSON *data, Error *error) {
    JourneyRecord record;
    return read_stars(data, &record, error);
}

static const ProfileFile JOURNEY = {.name = "maze/journey", .check = check};

static int furthest_older_level(const Host *host) {
    return settings_int(host->settings, OLDER_SETTING, 0, MAZE_LAST_LEVEL, 0);
}

JourneyRecord journey_record_read(const Host *host) {
    JourneyRecord record = {0};
    cJSON *data = profile_read(host->profile, &JOURNEY);
    read_stars(data, &record, NULL);
    cJSON_Delete(data);
    const int carried = furthest_older_level(host);
    for (int i = 0; i < carried; i++)
        record.stars[i] = MAX(1, record.stars[i]);
    return record;
}

typedef struct {
    int level;
    int stars;
} Win;

static void keep(cJSON *data, void *context) {
    const Win *win = context;
    JourneyRecord record = {0};
    read_stars(data, &record, NULL);
    record.stars[win->level - 1] = MAX(journey_stars_at(&record, win->level), win->stars);
    json_put(data, "stars", cJSON_CreateIntArray(record.stars, JOURNEY_LEVELS));
}

void journey_record_add(const Host *host, int level, int stars) {
    profile_update(host->profile, &JOURNEY, keep, &(Win){.level = level, .stars = stars});
}

void journey_record_add_older(Host *host, int level) {
    if (level > furthest_older_level(host))
        settings_set_int(host->settings, OLDER_SETTING, level);
}

int journey_count_solved(const JourneyRecord *record) {
    int solved = 0;
    for (int i = 0; i < JOURNEY_LEVELS; i++)
        solved += record->stars[i] > 0;
    return solved;
}

int journey_count_stars(const JourneyRecord *record) {
    int stars = 0;
    for (int i = 0; i < JOURNEY_LEVELS; i++)
        stars += record->stars[i];
    return stars;
}

bool journey_is_open(const JourneyRecord *record, int level) {
    return level == 1 || journey_stars_at(record, level) > 0 ||
           journey_stars_at(record, level - 1) > 0;
}

int journey_next_level(const JourneyRecord *record) {
    const int enough = journey_count_solved(record) < JOURNEY_LEVELS ? 1 : MAZE_MOST_STARS;
    int level = 1;
    while (level < JOURNEY_LEVELS && journey_stars_at(record, level) >= enough)
        level++;
    return level;
}

Label journey_summary(const JourneyRecord *record) {
    const Label stars = format_counted(journey_count_stars(record), "star", "stars");
    const int solved = journey_count_solved(record);
    if (solved == JOURNEY_LEVELS)
        return format_label("All %d levels · %s", JOURNEY_LEVELS, stars.text);
    if (solved == 0)
        return format_label("Level 1 of %d", JOURNEY_LEVELS);
    return format_label("Level %d of %d · %s", journey_next_level(record), JOURNEY_LEVELS,
                        stars.text);
}
