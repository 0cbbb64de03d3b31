#include "games/tetris/scene/play/play.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/report.h"
#include "games/tetris/scene/view/sounds.h"

#include <string.h>

enum { CPU_PLAYER = 1 };

static const TetrisOptions *options_of(const TetrisPlay *play) {
    return tetris_match_options(&play->record.match);
}

static bool is_over(const TetrisPlay *play) {
    return tetris_match_is_over(&play->record.match);
}

static int cpu_strength(const TetrisPlay *play) {
    return options_of(play)->choices[TETRIS_OPPONENT];
}

static void advise(TetrisPlay *play) {
    if (play->coached && !is_over(play))
        play->advice = bot_advise(&play->record.match.games[0]);
}

/* After the record has been replaced or taken back. */
static void begin(TetrisPlay *play) {
    memset(play->effects, 0, sizeof play->effects);
    play->cpu = (TetrisCpu){0};
    play->countdown_ms = 0;
    play->paused = false;
    play->wasted = 0;
    finesse_begin(&play->attempt, &play->record.match.games[0]);
    advise(play);
    if (is_over(play))
        tetris_review_make(&play->review, &play->record);
    else
        tetris_review_free(&play->review);
}

static void report_end(TetrisPlay *play) {
    if (play->stage != TETRIS_REPORTED)
        tetris_report_end(play->host, &play->record);
    play->stage = TETRIS_REPORTED;
}

/* Before the record is replaced by a new game's. */
static void abandon(TetrisPlay *play) {
    if (play->stage == TETRIS_BEGUN)
        report_end(play);
    play->stage = TETRIS_UNTOUCHED;
}

static void keep_rounds_for(TetrisPlay *play, const TetrisOptions *next) {
    if (!tetris_options_equal(options_of(play), next))
        memset(play->rounds_won, 0, sizeof play->rounds_won);
}

static void count_down(TetrisPlay *play) {
    play->countdown_ms = TETRIS_COUNTS * TETRIS_COUNT_MS;
}

/* A direction has served its delay by now. A turn or hold counts only for a brick that is just
 * appearing, and if the player wants that. Classic and Retro need Down pressed anew. */
static void press_keys_held_early(TetrisPlay *play, int player) {
    static const TetrisKey TURNS[] = {TETRIS_HOLD, TETRIS_TURN, TETRIS_TURN_BACK, TETRIS_TURN_HALF};
    const bool *down = play->keys_down[player];
    const TetrisGame *game = &play->record.match.games[player];
    const bool modern = tetris_mode_is_modern(options_of(play)->mode);
    const bool turns =
        modern && game->time_ms == 0 && game->controls.handling.params[TETRIS_EARLY_TURNS];
    for (int i = 0; turns && i < COUNT_OF(TURNS); i++) {
        if (down[TURNS[i]])
            tetris_record_input(&play->record, player, TURNS[i], true);
    }
    for (int key = TETRIS_LEFT; key <= TETRIS_RIGHT; key++) {
        const TetrisInput input = {
            .player = (uint8_t)player, .what = (uint8_t)key, .value = TETRIS_PRESSED_EARLY};
        if (down[key])
            tetris_record_apply(&play->record, input);
    }
    if (modern && down[TETRIS_DOWN])
        tetris_record_input(&play->record, player, TETRIS_DOWN, true);
}

static void go_on(TetrisPlay *play) {
    const int people = tetris_options_have_two_people(options_of(play)) ? 2 : 1;
    play->countdown_ms = 0;
    for (int player = 0; player < people; player++)
        press_keys_held_early(play, player);
}

void tetris_play_start(TetrisPlay *play, const TetrisSetup *setup) {
    abandon(play);
    keep_rounds_for(play, &setup->options);
    TetrisSetup own = *setup;
    own.handling = tetris_prefs_handling(play->host->settings);
    tetris_record_start(&play->record, &own);
    play->coached = false;
    begin(play);
    if (tetris_mode_is_modern(own.options.mode) && !is_over(play))
        count_down(play);
    else
        go_on(play);
}

void tetris_play_adopt(TetrisPlay *play, const TetrisRecord *record) {
    tetris_record_copy(&play->record, record);
    tetris_record_release_all(&play->record);
    play->coached = false;
    begin(play);
    play->paused = !is_over(play);
    play->stage = tetris_report_has_begun(record) ? TETRIS_BEGUN : TETRIS_UNTOUCHED;
    if (is_over(play))
        play->stage = TETRIS_REPORTED;
}

static void apply_handling(TetrisPlay *play) {
    const TetrisHandling handling = tetris_prefs_handling(play->host->settings);
    tetris_record_adjust(&play->record, &handling);
}

void tetris_play_take_over(TetrisPlay *play, const TetrisRecord *record,
                           const TetrisPlayback *playback) {
    abandon(play);
    keep_rounds_for(play, tetris_match_options(&record->match));
    tetris_record_copy(&play->record, record);
    tetris_playback_take_over(playback, &play->record);
    play->coached = false;
    begin(play);
    apply_handling(play);
    count_down(play);
}

void tetris_play_free(TetrisPlay *play) {
    tetris_record_free(&play->record);
    tetris_review_free(&play->review);
}

static void count_round(TetrisPlay *play) {
    const TetrisMatch *match = &play->record.match;
    if (match->players == 1 || tetris_record_is_practice(&play->record))
        return;
    for (int i = 0; i < match->players; i++)
        play->rounds_won[i] = MIN(play->rounds_won[i] + match->games[i].won, TETRIS_MOST_ROUNDS);
}

/* Two people have other keys than the signal shows. */
static void follow_finesse(TetrisPlay *play, const TetrisEvents *events) {
    if (events->happened & TETRIS_FROZE) {
        const bool signals = tetris_prefs_switch(play->host->settings, TETRIS_FINESSE_SIGNAL) &&
                             !tetris_options_have_two_people(options_of(play));
        play->wasted = signals ? finesse_wasted(&play->attempt, events, &play->shortest) : 0;
        if (play->wasted > 0)
            tetris_sound_slip(play->host);
    }
    finesse_begin(&play->attempt, &play->record.match.games[0]);
}

/* A game reports its end once, and a loaded game has nothing to report, so no result is offered
 * twice. */
static void handle_events(TetrisPlay *play) {
    TetrisMatch *match = &play->record.match;
    const TetrisEvents events =
        tetris_effects_update(&play->effects[0], play->host, &match->games[0], true);
    if (match->players > 1) {
        const bool audible = tetris_options_have_two_people(options_of(play)) && !is_over(play);
        tetris_effects_update(&play->effects[1], play->host, &match->games[1], audible);
    }
    if (events.happened & (TETRIS_FROZE | TETRIS_HELD)) {
        follow_finesse(play, &events);
        advise(play);
    }
    if (play->stage == TETRIS_UNTOUCHED && tetris_report_has_begun(&play->record)) {
        play->stage = TETRIS_BEGUN;
        host_game_began(play->host);
    }
    if (!(events.happened & TETRIS_ENDED))
        return;
    tetris_review_make(&play->review, &play->record);
    count_round(play);
    report_end(play);
    tetris_ranking_offer(play->host, &play->record);
}

void tetris_play_key(TetrisPlay *play, int player, TetrisKey key, bool pressed) {
    if (pressed && !play->paused && play->countdown_ms > 0)
        go_on(play);
    play->keys_down[player][key] = pressed;
    if (play->paused)
        return;
    if (tetris_record_input(&play->record, player, key, pressed) && pressed && player == 0)
        finesse_note_press(&play->attempt, key);
    handle_events(play);
}

/* Returns the milliseconds that are left for the game. */
static int run_countdown(TetrisPlay *play, int ms) {
    const int before = play->countdown_ms;
    const int used = MIN(ms, before);
    play->countdown_ms -= used;
    if (used > 0 && before / TETRIS_COUNT_MS != play->countdown_ms / TETRIS_COUNT_MS)
        tetris_sound_tick(play->host);
    if (used > 0 && play->countdown_ms == 0)
        go_on(play);
    return ms - used;
}

void tetris_play_advance(TetrisPlay *play, int ms) {
    if (play->paused)
        return;
    ms = run_countdown(play, ms);
    if (tetris_options_have_cpu(options_of(play)))
        tetris_cpu_advance(&play->cpu, &play->record, CPU_PLAYER, cpu_strength(play), ms);
    else
        tetris_match_advance(&play->record.match, ms);
    handle_events(play);
}

int32_t tetris_play_next_change(const TetrisPlay *play) {
    if (play->countdown_ms > 0)
        return (play->countdown_ms - 1) % TETRIS_COUNT_MS + 1;
    const TetrisMatch *match = &play->record.match;
    const int32_t change = tetris_match_next_change(match);
    if (!tetris_options_have_cpu(options_of(play)))
        return change;
    const int32_t turn = tetris_cpu_next_turn(&match->games[CPU_PLAYER], cpu_strength(play));
    return MIN(change, turn);
}

int tetris_play_countdown(const TetrisPlay *play) {
    return (play->countdown_ms + TETRIS_COUNT_MS - 1) / TETRIS_COUNT_MS;
}

void tetris_play_resume(TetrisPlay *play) {
    if (play->paused || is_over(play))
        return;
    apply_handling(play);
    if (options_of(play)->mode != TETRIS_CLASSIC)
        count_down(play);
    else
        go_on(play);
}

void tetris_play_suspend(TetrisPlay *play, bool suspended) {
    play->suspended = suspended;
    if (suspended)
        tetris_record_release_all(&play->record);
    else
        tetris_play_resume(play);
}

void tetris_play_set_aside(TetrisPlay *play) {
    tetris_record_release_all(&play->record);
    play->paused = !is_over(play);
}

void tetris_play_toggle_pause(TetrisPlay *play) {
    play->paused = !play->paused;
    tetris_record_release_all(&play->record);
    tetris_play_resume(play);
    tetris_sound_pause(play->host, play->paused);
}

void tetris_play_make_practice(TetrisPlay *play) {
    if (!tetris_record_is_practice(&play->record))
        host_toast(play->host, "This game is practice now, and not ranked");
    play->record.assisted = true;
}

void tetris_play_toggle_coach(TetrisPlay *play) {
    play->coached = !play->coached;
    tetris_play_make_practice(play);
    advise(play);
}

void tetris_play_undo(TetrisPlay *play) {
    const bool paused = play->paused;
    tetris_playback_undo_brick(&play->record);
    begin(play);
    apply_handling(play);
    play->paused = paused;
}

void tetris_play_retry(TetrisPlay *play) {
    const bool assisted = play->record.assisted;
    const bool coached = play->coached;
    tetris_play_start(play, tetris_match_setup(&play->record.match));
    play->record.assisted = assisted;
    play->coached = coached;
    advise(play);
}

/* A look at the first brick is nothing to come back to. */
bool tetris_play_in_progress(const TetrisPlay *play) {
    const TetrisRecord *record = &play->record;
    return !is_over(play) &&
           (tetris_report_has_begun(record) || record->match.games[0].bricks_frozen > 0);
}
