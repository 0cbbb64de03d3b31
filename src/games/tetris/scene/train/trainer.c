#include "games/tetris/scene/train/trainer.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/view/sounds.h"

static void make_training(TetrisTrainer *trainer) {
    if (trainer->training)
        return;
    trainer->training = NEW(Training);
    training_start(trainer->training, host_seed(trainer->host));
}

void tetris_trainer_open(TetrisTrainer *trainer) {
    make_training(trainer);
    trainer->open = true;
    trainer->effects = (TetrisEffects){0};
    tetris_trainer_tend(trainer);
}

void tetris_trainer_close(TetrisTrainer *trainer) {
    trainer->open = false;
    job_cancel(&trainer->job);
}

static void drop_training(TetrisTrainer *trainer) {
    job_stop(&trainer->job);
    if (trainer->training)
        training_free(trainer->training);
    free(trainer->training);
}

void tetris_trainer_free(TetrisTrainer *trainer) {
    drop_training(trainer);
    train_editor_free(&trainer->editor);
}

void tetris_trainer_adopt(TetrisTrainer *trainer, Training *training) {
    drop_training(trainer);
    trainer->training = training;
    tetris_trainer_open(trainer);
}

bool tetris_trainer_open_fumen(TetrisTrainer *trainer, const char *text, Error *error) {
    make_training(trainer);
    if (!training_open_fumen(trainer->training, text, error))
        return false;
    tetris_trainer_open(trainer);
    return true;
}

static bool search(void *context, Progress progress, Error *error) {
    (void)error;
    train_search_run(context, progress);
    return true;
}

void tetris_trainer_tend(TetrisTrainer *trainer) {
    const JobStatus status = job_poll(&trainer->job);
    if (status == JOB_DONE)
        train_search_finish(&trainer->search, trainer->training);
    if (status != JOB_RUNNING && trainer->open &&
        train_search_begin(&trainer->search, trainer->training)) {
        trainer->revision = trainer->training->revision;
        job_start(&trainer->job, NULL, search, &trainer->search);
    } else if (status == JOB_RUNNING && trainer->revision != trainer->training->revision) {
        job_cancel(&trainer->job);
    }
}

static bool sounds_slip(const TetrisTrainer *trainer) {
    const Training *training = trainer->training;
    const bool minds_keys = training->kind == DRILL_FINESSE ||
                            tetris_prefs_switch(trainer->host->settings, TETRIS_FINESSE_SIGNAL);
    return training->slip.misplaced || (minds_keys && training->slip.wasted > 0);
}

/* With no brick in view, the board's own moves unseen and unheard. */
static void handle_events(TetrisTrainer *trainer, bool had_brick) {
    Training *training = trainer->training;
    const TetrisEvents events =
        tetris_effects_update(&trainer->effects, trainer->host, &training->board.game, had_brick);
    training_follow(training, &events);
    if (events.happened & TETRIS_FROZE && sounds_slip(trainer))
        tetris_sound_slip(trainer->host);
    tetris_trainer_tend(trainer);
}

/* The handling can change in a dialog at any time, and is cheap to ask for. */
void tetris_trainer_key(TetrisTrainer *trainer, TetrisKey key, bool pressed) {
    const bool had_brick = training_has_brick(trainer->training);
    const TetrisHandling handling = tetris_prefs_handling(trainer->host->settings);
    training_set_handling(trainer->training, &handling);
    training_key(trainer->training, key, pressed);
    handle_events(trainer, had_brick);
}

void tetris_trainer_advance(TetrisTrainer *trainer, int ms) {
    const bool had_brick = training_has_brick(trainer->training);
    training_advance(trainer->training, ms);
    handle_events(trainer, had_brick);
}

void tetris_copy_fumen(Host *host, const TrainPosition *position, const TrainWay *way) {
    char *code = train_position_fumen(position, way);
    ui_set_clipboard(host->ui, code);
    free(code);
    host_toast(host, "The %s is copied, as a fumen", way ? "solution" : "position");
}
