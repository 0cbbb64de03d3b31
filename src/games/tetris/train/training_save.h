/* Training as JSON. It is not ranked, so it holds positions rather than inputs. The brick in play
 * starts again from the top. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/tetris/train/training.h"

/* The key in a Tetris save's state. */
extern const char TRAINING_KEY[];

void training_save_write(const Training *training, bool in_front, cJSON *state);
bool training_save_is_in_front(const cJSON *state);

/* A new Training for the caller to release and free, or NULL. */
Training *training_save_read(const cJSON *state, Error *error);

/* For `quadrille show`: checks the state's training, and adds it to `json` and `text`. */
bool training_save_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);

/* "Perfect clear, 7 of 9" */
Label training_progress(const Training *training);
