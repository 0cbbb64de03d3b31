#include "games/tetris/daily.h"

#include "base/date.h"
#include "engine/daily.h"
#include "games/tetris/launch.h"
#include "games/tetris/scene/scene.h"

/* The revision is named, so that newer rules leave each date's game as it is. */
DailyGame tetris_daily(int day) {
    /* Positions among TETRIS_GARBAGE_IDS: from 10 to 40 rows. */
    static const int GARBAGE[DAYS_PER_WEEK] = {0, 1, 2, 3, 4, 5, 6};
    TetrisOptions options = tetris_default_options(TETRIS_DIG);
    options.revision = TETRIS_SECOND_REVISION;
    options.choices[TETRIS_GARBAGE] = GARBAGE[date_weekday(day)];
    TetrisSetup setup;
    tetris_setup_init(&setup, options, daily_seed(day));
    return (DailyGame){
        .share = tetris_share_write(&setup),
        .title = format_label("Dig %d rows", tetris_options_garbage(&options)),
        .detail = format_label("The same bricks for all"),
    };
}

Attempt tetris_attempt(const Scene *scene) {
    const TetrisRecord *record = &((const TetrisScene *)scene)->play.record;
    return (Attempt){
        .share = tetris_share_write(tetris_match_setup(&record->match)),
        .moves = record->match.games[0].bricks_frozen,
        .aided = tetris_record_is_practice(record),
        .over = tetris_match_is_over(&record->match),
    };
}
