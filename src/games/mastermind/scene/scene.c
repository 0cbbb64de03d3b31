#include "games/mastermind/scene/scene.h"

#include "engine/keymap.h"
#include "games/mastermind/options.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/board_view.h"
#include "games/mastermind/scene/hint_picker.h"
#include "games/mastermind/scene/hint_view.h"
#include "games/mastermind/scene/lifetime_dialog.h"
#include "games/mastermind/scene/notice_view.h"
#include "games/mastermind/scene/options_dialog.h"
#include "games/mastermind/scene/palette_view.h"
#include "games/mastermind/scene/play_input.h"
#include "games/mastermind/scene/review_dialog.h"
#include "games/mastermind/scene/side_view.h"
#include "games/mastermind/scene/sounds.h"
#include "games/mastermind/worksheets/dialog.h"

static const MastermindState *state_of(const Scene *base) {
    return &((const MastermindScene *)base)->play.state;
}

static void destroy(Scene *base) {
    MastermindScene *scene = (MastermindScene *)base;
    coach_cache_stop(&scene->coach);
    hinter_free(&scene->hinter);
    mastermind_possible_free(&scene->possible);
    free(scene);
}

static bool needs_welcome(const MastermindPlay *play) {
    const Round *round = &play->state.round;
    return !play->has_guessed && !play->state.paused && round->mode == ROUND_SOLO &&
           round_stage(round) == STAGE_GUESSING && round->guess_count == 0;
}

static void draw(Scene *base, Ui *ui, Rect area) {
    MastermindScene *scene = (MastermindScene *)base;
    MastermindPlay *play = &scene->play;
    const MastermindState *state = &play->state;
    mastermind_let_computer_guess(play, &scene->coach);
    hinter_poll(&scene->hinter);
    const Hint *hint = hinter_hint(&scene->hinter, &state->round);

    const MastermindLayout layout = mastermind_layout(ui, area, round_clues(&state->round).variant);
    PegDrag drag = mastermind_drag_for(&layout, &state->round);
    const int warned_row = mastermind_warned_row(play);
    const BoardView board = {
        .state = state,
        .layout = &layout,
        .warned_row = warned_row,
        .cited_rows = hint ? hint->rows : 0,
        .motions = &play->motions,
        .drag = &drag,
    };
    const CoachView coach = {
        .answers = &scene->coach,
        .warned_row = warned_row,
        .suggesting = play->suggesting,
        .hinting = hinter_is_open(&scene->hinter, &state->round) && !state->paused,
        .hint = hint,
        .with_notes = !mastermind_board_has_room_for_notes(&layout),
        .marks = &play->marks,
    };

    Move move;
    if (mastermind_submit_action(&state->round) == MASTERMIND_ANSWER)
        move = mastermind_draw_hint_picker(state, base->host, layout.palette);
    else
        move = mastermind_draw_palette(state, base->host, &layout, &drag);
    move = move_either(move, mastermind_draw_board(&board, base->host));
    if (coach.hinting && hint && !coach.with_notes)
        mastermind_draw_notes_on_board(hint, &layout, ui);
    if (needs_welcome(play))
        mastermind_draw_welcome(ui, &layout);
    if (play->notice.text[0]) {
        const Rect row = mastermind_current_rect(&layout, &state->round);
        mastermind_draw_notice(ui, layout.board, row, play->notice.text);
    }
    mastermind_draw_side(state, &coach, base->host, layout.side);
    mastermind_draw_drag(&drag, ui);
    mastermind_play_move(play, move);
}

static bool run_options(void *context, Ui *ui, Rect body) {
    MastermindScene *scene = context;
    const Reply reply = mastermind_draw_options(&scene->options, ui, body);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(scene->base.host);
        coach_cache_stop(&scene->coach);
        mastermind_change_variant(&scene->play, scene->options);
    }
    return reply == REPLY_NONE;
}

static bool run_possible(void *context, Ui *ui, Rect body) {
    MastermindScene *scene = context;
    Code chosen;
    const Reply reply = mastermind_draw_possible(&scene->possible, ui, body, &chosen);
    if (reply == REPLY_CONFIRM)
        mastermind_fill(&scene->play, chosen);
    return reply == REPLY_NONE;
}

static bool run_picker(void *context, Ui *ui, Rect body) {
    MastermindScene *scene = context;
    const PickerReply reply = puzzle_picker_draw(&scene->picker, ui, body);
    if (reply == PICKER_PLAY) {
        host_keep_for_undo(scene->base.host);
        coach_cache_stop(&scene->coach);
        mastermind_deal_puzzle(&scene->play, scene->picker.selected);
    } else if (reply == PICKER_PRINT) {
        host_trigger(scene->base.host, MASTERMIND_WORKSHEETS);
    }
    return reply == PICKER_STAYS;
}

static bool run_review(void *context, Ui *ui, Rect body) {
    MastermindScene *scene = context;
    const Round *round = &scene->play.state.round;
    const Review *review = coach_cache_review(&scene->coach, round);
    return mastermind_draw_review(review, round, &scene->review_scroll, ui, body) == REPLY_NONE;
}

static bool run_lifetime(void *context, Ui *ui, Rect body) {
    MastermindScene *scene = context;
    const Variant variant = scene->play.state.round.variant;
    const BestPlay *best = coach_cache_best_play(&scene->coach, variant);
    return mastermind_draw_lifetime(&scene->lifetime, variant, best, ui, body) == REPLY_NONE;
}

static void open_dialog(MastermindScene *scene, DialogRequest request,
                        bool (*run)(void *context, Ui *ui, Rect body)) {
    request.on_draw = run;
    request.context = scene;
    host_dialog(scene->base.host, &request);
}

/* Does nothing for an action without a dialog. */
static void open_dialog_of(MastermindScene *scene, int action) {
    Host *host = scene->base.host;
    const Round *round = &scene->play.state.round;
    if (action == MASTERMIND_OPTIONS) {
        scene->options = round->variant;
        open_dialog(scene, mastermind_options_request(), run_options);
    } else if (action == MASTERMIND_POSSIBLE) {
        if (round->mode != ROUND_MAKER)
            mastermind_show_coach(&scene->play, true);
        mastermind_possible_list(&scene->possible, round);
        open_dialog(scene, mastermind_possible_request(&scene->possible), run_possible);
    } else if (action == MASTERMIND_PUZZLES) {
        scene->picker = puzzle_picker_start(host->profile, round);
        open_dialog(scene, puzzle_picker_request(), run_picker);
    } else if (action == MASTERMIND_WORKSHEETS) {
        mastermind_show_worksheets(host);
    } else if (action == MASTERMIND_REVIEW) {
        scene->review_scroll = (Scroll){0};
        open_dialog(scene, mastermind_review_request(round), run_review);
    } else if (action == MASTERMIND_STATISTICS) {
        scene->lifetime = lifetime_read(host->profile, round->variant);
        open_dialog(scene, mastermind_lifetime_request(), run_lifetime);
    } else if (action == MASTERMIND_LEADERS) {
        const BoardKind kind = mastermind_board(round->variant);
        host_show_board(host, &kind);
    }
}

static uint32_t action_context(const Scene *base) {
    return mastermind_context(&state_of(base)->round);
}

/* A hint and the coach share a place, so asking for the coach puts the hint away. */
static void act_on_hints(MastermindScene *scene, int action) {
    Round *round = &scene->play.state.round;
    if (action == MASTERMIND_HINT) {
        hinter_ask(&scene->hinter, round);
        round->coached = true;
        host_play(scene->base.host, &MASTERMIND_NOTE_SOUND);
    } else if (action == MASTERMIND_HINT_BACK) {
        hinter_go_back(&scene->hinter);
    } else if (action == MASTERMIND_HINT_HIDE || action == MASTERMIND_COACH ||
               action == MASTERMIND_SUGGEST) {
        hinter_close(&scene->hinter);
    }
}

static void act(Scene *base, int action, bool pressed) {
    MastermindScene *scene = (MastermindScene *)base;

    /* A button's action arrives after its pass, by when the stage may have changed. */
    if (!pressed || !action_exists(&MASTERMIND_ACTIONS[action], action_context(base)))
        return;
    if (MASTERMIND_ACTIONS[action].flags & ACTION_REPLACES)
        coach_cache_stop(&scene->coach);
    const bool playing = round_state(&scene->play.state.round) == ROUND_PLAYING;
    mastermind_play_action(&scene->play, &scene->coach, action);
    act_on_hints(scene, action);
    open_dialog_of(scene, action);
    if (playing)
        mastermind_mark_puzzle(&scene->play);
    mastermind_record_update(&scene->play.record, base->host, &scene->play.state);
}

static ActionState action_state(const Scene *base, int action) {
    const MastermindPlay *play = &((const MastermindScene *)base)->play;
    ActionState state = mastermind_action_state(&play->state, action);
    if (action == MASTERMIND_SUGGEST && mastermind_shows_suggestion(play))
        state.label = "Use this guess";
    const Hinter *hinter = &((const MastermindScene *)base)->hinter;
    return mastermind_hint_action_state(hinter, &play->state.round, action, state);
}

static void advance(Scene *base, int ms) {
    MastermindPlay *play = &((MastermindScene *)base)->play;
    const Round *round = &play->state.round;
    if (round_is_begun(round) && round_stage(round) == STAGE_GUESSING && !play->state.paused)
        play->thinking_ms += ms;
}

static void suspend(Scene *base, bool suspended) {
    if (suspended)
        mastermind_update_clock(&((MastermindScene *)base)->play);
}

/* Two players' score is worth coming back to, even between rounds. */
static bool in_progress(const Scene *base) {
    const MastermindState *state = state_of(base);
    if (round_is_begun(&state->round) && round_state(&state->round) == ROUND_PLAYING)
        return true;
    return state->match.points[0] + state->match.points[1] > 0;
}

static Label progress(const Scene *base) {
    const Round *round = &state_of(base)->round;
    const Match *match = &state_of(base)->match;
    if (round->mode == ROUND_DUEL)
        return format_label("two players, %d to %d", match->points[0], match->points[1]);
    if (round->mode == ROUND_MAKER) {
        const Label guesses = format_counted(round->guess_count, "guess", "guesses");
        return format_label("your code, %s", guesses.text);
    }
    if (puzzle_number(round) != NO_PUZZLE)
        return format_label("puzzle %d%s", puzzle_number(round),
                            round_state(round) == ROUND_WON ? " solved" : "");
    if (round->mode == ROUND_PUZZLE)
        return format_label("puzzle%s", round_state(round) == ROUND_WON ? " solved" : "");
    switch (round_state(round)) {
    case ROUND_WON: return format_label("won in %d", round->guess_count);
    case ROUND_LOST: return format_label("lost");
    default: return format_label("guess %d of %d", round->guess_count + 1, round->variant.guesses);
    }
}

static void save(const Scene *base, cJSON *json) {
    mastermind_save(state_of(base), json);
}

static void begin(Scene *base, const MastermindState *state) {
    MastermindScene *scene = (MastermindScene *)base;
    coach_cache_stop(&scene->coach);
    mastermind_begin(&scene->play, state);
}

static bool load(Scene *base, const cJSON *json, Error *error) {
    MastermindState state;
    if (!mastermind_load(json, &state, error))
        return false;
    begin(base, &state);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    MastermindState state = {0};
    if (!mastermind_round_from_args(base->host, args, &state.round, error))
        return false;
    begin(base, &state);
    return true;
}

static bool start_shared(Scene *base, const Share *shared, Error *error) {
    MastermindState state = {0};
    if (!mastermind_round_from_share(shared, &state.round, error))
        return false;
    begin(base, &state);
    return true;
}

static Share share(const Scene *base) {
    return mastermind_share(&state_of(base)->round);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = act,
    .action_state = action_state,
    .context = action_context,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .start_shared = start_shared,
    .share = share,
};

Scene *mastermind_scene_create(Host *host) {
    MastermindScene *scene = NEW(MastermindScene);
    const Variant variant = mastermind_remembered_variant(host->settings);
    scene->base = (Scene){.vtable = &VTABLE, .host = host};
    scene->play.host = host;
    const MastermindState first = {.round = round_deal(variant, host_seed(host))};
    mastermind_begin(&scene->play, &first);
    return &scene->base;
}
