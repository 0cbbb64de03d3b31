#include "games/mastermind/scene/record.h"

#include "games/mastermind/familiar.h"
#include "games/mastermind/lifetime.h"
#include "games/mastermind/options.h"
#include "games/mastermind/outcome.h"
#include "games/mastermind/ranking.h"

static bool is_lost_if_left(const Round *round) {
    return round->mode == ROUND_SOLO && !round->chosen && round->guess_count > 0 &&
           round_state(round) == ROUND_PLAYING;
}

GameRecord mastermind_record_open(Host *host, Round *round) {
    familiar_open(host->profile, round);
    if (is_lost_if_left(round) && !round->seen && lifetime_take_back(host->profile, round))
        familiar_unsettle(host->profile, round);
    return (GameRecord){
        .position = familiar_position(round),
        .began = round_is_under_way(round),
        .ended = round_stage(round) == STAGE_OVER,
    };
}

void mastermind_record_update(GameRecord *record, Host *host, MastermindState *state) {
    Round *round = &state->round;
    const uint64_t position = familiar_position(round);
    if (position == record->position || record->ended)
        return;
    familiar_advance(host->profile, round, record->position);
    record->position = position;
    if (!record->began)
        host_game_began(host);
    record->began = true;
    record->ended = round_stage(round) == STAGE_OVER;
    if (!record->ended)
        return;
    if (familiar_settle(host->profile, round))
        lifetime_record(host->profile, round);
    mastermind_offer_result(host, round);
    mastermind_report_outcome(host, state);
}

void mastermind_record_leave(const GameRecord *record, Host *host, const MastermindState *state,
                             const Round *next) {
    const Round *round = &state->round;
    const bool goes_on = next->seed == round->seed && familiar_position(next) == record->position;
    if (!record->began || record->ended || goes_on)
        return;
    const Share share = mastermind_share(round);
    if (host_game_waits(host, &share))
        return;
    if (is_lost_if_left(round) && familiar_settle(host->profile, round)) {
        lifetime_record(host->profile, round);
        host_toast(host, "The game that you left counts as lost. Ctrl+Z brings it back.");
    }
    mastermind_report_outcome(host, state);
}
