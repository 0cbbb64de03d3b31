#include "games/maze/scene/play/outcome.h"

#include "games/maze/save.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/share.h"

/* A larger walk has no replay. */
enum {
    MOST_REPLAY_SQUARES = 100000,
    MOST_REPLAY_STEPS = MAZE_MAX_TIMED_STEPS,
};

static Share share_of(const MazeWalk *walk, bool fog) {
    return walk->origin.generated ? maze_share_write(&walk->origin, fog) : (Share){0};
}

MazeReport maze_report_open(const MazeWalk *walk) {
    return (MazeReport){
        .share = share_of(walk, walk->seen != NULL),
        .began = walk->started || walk->aid == AID_HINT || walk->aid == AID_WAY,
        .ended = maze_walk_is_won(walk),
    };
}

void maze_report_begin(MazeReport *report, Host *host, const MazeWalk *walk) {
    if (report->began)
        return;
    report->began = true;
    report->share = share_of(walk, walk->seen != NULL);
    host_game_began(host);
}

static BoardKind mode_of(const MazeWalk *walk) {
    const bool journey = walk->origin.journey > 0;
    if (maze_level_of(&walk->origin) == 0)
        return maze_records_kind(walk);
    return (BoardKind){
        .id = format_label("%s", journey ? "maze-journey" : "maze-levels"),
        .title = format_label("%s", journey ? "Journey" : "Ever larger mazes"),
        .score = SCORE_TIME,
    };
}

static Label result_of(const MazeWalk *walk, GameEnding ending, int stars) {
    static const char *const STARS[MAZE_MOST_STARS + 1] = {
        "no stars",
        "one star",
        "two stars",
        "three stars",
    };
    const Label time = format_clock(walk->clock_ms);
    if (ending == GAME_WON)
        return format_label("%s, %s", time.text, STARS[stars]);
    const Label after = walk->started ? format_label(" after %s", time.text) : (Label){0};
    return format_label("%s%s", ending == GAME_GIVEN_UP ? "Gave up" : "Left", after.text);
}

static const char *remark_on(const MazeWalk *walk) {
    if (walk->aid >= AID_HINT)
        return ", with help";
    return walk->aid >= AID_SEEN ? ", seen before" : "";
}

static cJSON *replay_of(const MazeWalk *walk) {
    if (maze_squares(&walk->maze) > MOST_REPLAY_SQUARES || walk->steps.count > MOST_REPLAY_STEPS)
        return NULL;
    cJSON *state = cJSON_CreateObject();
    maze_save(walk, state);
    maze_save_editing(MODE_PLAY, NULL, false, state);
    return state;
}

void maze_report_end(MazeReport *report, Host *host, const MazeWalk *walk, int stars) {
    if (!report->began || report->ended)
        return;
    report->ended = true;
    const bool won = maze_walk_is_won(walk);
    const Share without_fog = share_of(walk, false);
    if (!won && host_game_waits(host, &without_fog))
        return;
    const GameEnding unwon = walk->aid == AID_WAY ? GAME_GIVEN_UP : GAME_ABANDONED;
    const GameEnding ending = won ? GAME_WON : unwon;
    const int level = maze_level_of(&walk->origin);
    const Label place = level > 0 ? format_label("Level %d: ", level) : (Label){0};
    const Label text = format_label("%s%s%s", place.text, result_of(walk, ending, stars).text,
                                    won ? remark_on(walk) : "");
    const GameOutcome outcome = {
        .mode = mode_of(walk),
        .share = report->share,
        .ending = ending,
        .score = walk->clock_ms,
        .time_ms = walk->clock_ms,
        .unranked = level > 0 || maze_records_unranked(walk),
        .text = text,
        .boast = text,
        .replay = won ? replay_of(walk) : NULL,
    };
    host_game_ended(host, &outcome);
}
