#include "games/maze/journey/standing.h"

#include "games/maze/journey/record.h"
#include "games/maze/rules/levels.h"
#include "games/maze/scene/actions.h"

enum { ALL_STARS = JOURNEY_LEVELS * MAZE_MOST_STARS };

Standing maze_standing(Host *host) {
    const JourneyRecord record = journey_record_read(host);
    Standing standing = {.done = journey_count_solved(&record),
                         .total = JOURNEY_LEVELS,
                         .next_action = MAZE_NEXT_LEVEL};
    if (standing.done > 0)
        standing.line = journey_summary(&record);
    if (journey_count_stars(&record) < ALL_STARS)
        standing.next = format_label("Level %d", journey_next_level(&record));
    return standing;
}

static Feat feat(const char *name, int done, int total) {
    return (Feat){.name = format_label("%s", name),
                  .value = format_label("%d of %d", done, total),
                  .done = done,
                  .total = total};
}

int maze_feats(Host *host, Feat feats[MAX_FEATS]) {
    const JourneyRecord record = journey_record_read(host);
    feats[0] = feat("Levels", journey_count_solved(&record), JOURNEY_LEVELS);
    feats[1] = feat("Stars", journey_count_stars(&record), ALL_STARS);
    return 2;
}
