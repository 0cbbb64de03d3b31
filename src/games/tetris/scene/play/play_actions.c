#include "games/tetris/scene/play/play_actions.h"

#include "engine/keymap.h"
#include "games/tetris/preferences.h"

uint32_t tetris_play_context(const TetrisPlay *play) {
    const TetrisRecord *record = &play->record;
    const TetrisOptions *options = tetris_match_options(&record->match);
    return tetris_actions_context((TetrisSituation){
        .over = tetris_match_is_over(&record->match),
        .two_people = tetris_options_have_two_people(options),
        .modern = tetris_mode_is_modern(options->mode),
        .retro = options->mode == TETRIS_RETRO,
        .practice = tetris_record_is_practice(record),
        .space_drops = tetris_prefs_switch(play->host->settings, TETRIS_SPACE_DROPS),
        .shift_holds = tetris_prefs_switch(play->host->settings, TETRIS_SHIFT_HOLDS),
    });
}

int tetris_play_preset_action(const TetrisPlay *play, int action) {
    int other = action;
    if (action == TETRIS_DO_HARD_DROP)
        other = TETRIS_DO_SPACE_DROP;
    if (action == TETRIS_DO_PAUSE)
        other = TETRIS_DO_P_PAUSE;
    return action_exists(&TETRIS_ACTIONS[other], tetris_play_context(play)) ? other : action;
}

/* The other moves do nothing in a pause either, but can be held through it. */
static const char *why_disabled(const TetrisPlay *play, int action) {
    const TetrisGame *game = &play->record.match.games[0];
    int player = 0;
    const TetrisKey key = tetris_action_key(action, &player);
    if (play->paused &&
        (key == TETRIS_HARD_DROP || key == TETRIS_SONIC_DROP || key == TETRIS_FASTER))
        return "The game is paused.";
    if (action == TETRIS_DO_FASTER && game->speed == TETRIS_MAX_SPEED)
        return "This is the top speed.";
    if (action == TETRIS_DO_UNDO && game->bricks_frozen == 0)
        return "No brick has landed yet.";
    return NULL;
}

ActionState tetris_play_action_state(const TetrisPlay *play, int action) {
    ActionState state = {.disabled = why_disabled(play, action)};
    switch (action) {
    case TETRIS_DO_LEFT:
    case TETRIS_DO_RIGHT:
        state.label = tetris_match_is_over(&play->record.match) ? "" : NULL;
        break;
    case TETRIS_DO_COACH: state.checked = play->coached; break;
    case TETRIS_DO_SPACE_DROP: state.label = TETRIS_ACTIONS[TETRIS_DO_HARD_DROP].label; break;
    case TETRIS_DO_PAUSE:
    case TETRIS_DO_P_PAUSE: state.label = play->paused ? "Resume" : "Pause"; break;
    default: break;
    }
    return state;
}

void tetris_play_act(TetrisPlay *play, int action, bool pressed) {
    int player = 0;
    const TetrisKey key = tetris_action_key(action, &player);
    if (key != TETRIS_KEY_COUNT)
        tetris_play_key(play, player, key, pressed);
    if (!pressed)
        return;
    switch (action) {
    case TETRIS_DO_PAUSE:
    case TETRIS_DO_P_PAUSE: tetris_play_toggle_pause(play); break;
    case TETRIS_DO_COACH: tetris_play_toggle_coach(play); break;
    case TETRIS_DO_PRACTISE: tetris_play_make_practice(play); break;
    case TETRIS_DO_UNDO: tetris_play_undo(play); break;
    case TETRIS_DO_RETRY: tetris_play_retry(play); break;
    default: break;
    }
}
