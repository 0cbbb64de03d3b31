/* Training in the window: its state, the worker that deals and judges, and the effects. A zeroed
 * trainer with its host set is closed. tetris_trainer_free releases it. */
#pragma once

#include "engine/job.h"
#include "games/tetris/scene/train/editor.h"
#include "games/tetris/scene/view/effects.h"
#include "games/tetris/train/search.h"

typedef struct {
    Host *host;
    bool open;
    Training *training; /* NULL until it is first opened; it outlasts a close */
    TetrisEffects effects;
    TrainEditor editor;
    Job job;
    TrainSearch search; /* the job's */
    uint64_t revision;  /* of the training, when the job began */
} TetrisTrainer;

void tetris_trainer_open(TetrisTrainer *trainer);
void tetris_trainer_close(TetrisTrainer *trainer);
void tetris_trainer_free(TetrisTrainer *trainer);

/* Opens with that training, which it takes over. */
void tetris_trainer_adopt(TetrisTrainer *trainer, Training *training);

/* Opens with a fumen code or address. On failure nothing changes. */
bool tetris_trainer_open_fumen(TetrisTrainer *trainer, const char *text, Error *error);

/* Those of the game in which its bricks are steered. */
static inline const TetrisOptions *tetris_trainer_options(const TetrisTrainer *trainer) {
    return &trainer->training->board.game.setup.options;
}

void tetris_trainer_key(TetrisTrainer *trainer, TetrisKey key, bool pressed);
void tetris_trainer_advance(TetrisTrainer *trainer, int ms);

/* Takes the worker's answer, and sets it to what training now waits for. It never waits itself. */
void tetris_trainer_tend(TetrisTrainer *trainer);

/* Puts a position, and a way from it if not NULL, on the clipboard as a fumen. */
void tetris_copy_fumen(Host *host, const TrainPosition *position, const TrainWay *way);
