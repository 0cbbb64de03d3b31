#include "games/tetris/scene/train/train_actions.h"

#include "games/tetris/preferences.h"

_Static_assert((int)TETRIS_DRILLS == (int)DRILL_COUNT, "each drill has an action");

uint32_t tetris_train_context(const TetrisTrainer *trainer) {
    const Settings *settings = trainer->host->settings;
    return tetris_actions_context((TetrisSituation){
        .training = true,
        .editing = trainer->training->editing,
        .space_drops = tetris_prefs_switch(settings, TETRIS_SPACE_DROPS),
        .shift_holds = tetris_prefs_switch(settings, TETRIS_SHIFT_HOLDS),
    });
}

static const char *why_no_way(const Training *training) {
    if (training->kind == DRILL_OPENER && training->opener.pages.count == 0)
        return "Paste a fumen first.";
    return training->way.count == 0 ? "No way is known from here." : NULL;
}

static const char *why_not_bricks(const Training *training, int change) {
    const DrillInfo *info = &DRILLS[training->kind];
    const int bricks = training->drills[training->kind].bricks + change;
    if (info->most_bricks == 0)
        return "Only perfect clears and T-spins come in sizes.";
    if (bricks > info->most_bricks)
        return "This is the most.";
    return bricks < info->fewest_bricks ? "This is the fewest." : NULL;
}

static const char *why_disabled(const Training *training, int action) {
    switch (action) {
    case TETRIS_DO_UNDO: return training_can_undo(training) ? NULL : "There is nothing to undo.";
    case TETRIS_DO_REDO: return training_can_redo(training) ? NULL : "There is nothing to redo.";
    case TETRIS_DO_SHOW_WAY: return training->shows_way ? NULL : why_no_way(training);
    case TETRIS_DO_COPY_WAY: return why_no_way(training);
    case TETRIS_DO_MORE_BRICKS: return why_not_bricks(training, 1);
    case TETRIS_DO_FEWER_BRICKS: return why_not_bricks(training, -1);
    case TETRIS_DO_BOARD: return "Training is not ranked.";
    default: return NULL;
    }
}

static const char *own_label(const Training *training, int action) {
    static const char *const NEXT[DRILL_COUNT] = {
        [DRILL_FINESSE] = "Start afresh",
        [DRILL_OPENER] = "Start afresh",
        [DRILL_SANDBOX] = "New sandbox",
    };
    const bool shown = training->shows_way;
    const bool opener = training->kind == DRILL_OPENER;
    switch (action) {
    case TETRIS_DO_NEXT_DRILL: return NEXT[training->kind];
    case TETRIS_DO_HOLD:
    case TETRIS_DO_SHIFT_HOLD: return training->kind == DRILL_FINESSE ? "" : NULL;
    case TETRIS_DO_UNDO:
        if (training->now.swapped)
            return "Undo the hold";
        return opener ? "Back a step" : training->editing ? "Undo" : NULL;
    case TETRIS_DO_REDO: return opener ? "Next page" : NULL;
    case TETRIS_DO_SPACE_DROP: return TETRIS_ACTIONS[TETRIS_DO_HARD_DROP].label;
    case TETRIS_DO_SHOW_WAY:
        if (training->kind == DRILL_FINESSE)
            return shown ? "Hide the keys" : "Show the keys";
        return shown ? "Hide the way" : NULL;
    default: return NULL;
    }
}

ActionState tetris_train_action_state(const TetrisTrainer *trainer, int action) {
    const Training *training = trainer->training;
    return (ActionState){
        .disabled = why_disabled(training, action),
        .checked = action == TETRIS_DO_TRAIN || action == TETRIS_DO_DRILL + (int)training->kind,
        .label = own_label(training, action),
    };
}

/* An opener's solution is the whole of it. */
static void copy_way(const TetrisTrainer *trainer) {
    const Training *training = trainer->training;
    if (training->kind != DRILL_OPENER) {
        tetris_copy_fumen(trainer->host, &training->now, &training->way);
        return;
    }
    ui_set_clipboard(trainer->host->ui, training->opener.code);
    host_toast(trainer->host, "The opener is copied, as a fumen");
}

static void edit(TetrisTrainer *trainer, int action) {
    Training *training = trainer->training;
    TrainEditor *editor = &trainer->editor;
    switch (action) {
    case TETRIS_DO_EDIT: train_editor_begin(editor, training); break;
    case TETRIS_DO_CURSOR_LEFT: train_editor_move(editor, -1, 0); break;
    case TETRIS_DO_CURSOR_RIGHT: train_editor_move(editor, 1, 0); break;
    case TETRIS_DO_CURSOR_UP: train_editor_move(editor, 0, -1); break;
    case TETRIS_DO_CURSOR_DOWN: train_editor_move(editor, 0, 1); break;
    case TETRIS_DO_PAINT: train_editor_paint(editor, training); break;
    case TETRIS_DO_NEXT_PAINT: train_editor_next_paint(editor); break;
    case TETRIS_DO_TYPE_QUEUE: train_editor_focus_queue(trainer->host->ui); break;
    case TETRIS_DO_EMPTY_WELL: sandbox_empty(training); break;
    case TETRIS_DO_END_EDIT: sandbox_end_editing(training); break;
    default: break;
    }
}

static void run(TetrisTrainer *trainer, int action) {
    Training *training = trainer->training;
    const int bricks = training_drill(training)->bricks;
    if (action_is_among(action, TETRIS_DO_DRILL, DRILL_COUNT))
        training_choose(training, (DrillKind)(action - TETRIS_DO_DRILL));
    switch (action) {
    case TETRIS_DO_UNDO: training_undo(training); break;
    case TETRIS_DO_REDO: training_redo(training); break;
    case TETRIS_DO_RETRY: training_again(training); break;
    case TETRIS_DO_NEXT_DRILL: training_next(training); break;
    case TETRIS_DO_SHOW_WAY: training_toggle_way(training); break;
    case TETRIS_DO_MORE_BRICKS: training_set_bricks(training, bricks + 1); break;
    case TETRIS_DO_FEWER_BRICKS: training_set_bricks(training, bricks - 1); break;
    case TETRIS_DO_COPY_WAY: copy_way(trainer); break;
    default: edit(trainer, action); break;
    }
}

void tetris_train_act(TetrisTrainer *trainer, int action, bool pressed) {
    int player = 0;
    const TetrisKey key = tetris_action_key(action, &player);
    if (key != TETRIS_KEY_COUNT) {
        tetris_trainer_key(trainer, key, pressed);
    } else if (pressed) {
        run(trainer, action);
        tetris_trainer_tend(trainer);
    }
}
