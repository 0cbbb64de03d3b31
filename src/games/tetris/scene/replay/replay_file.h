/* Saving a game's replay under a typed name. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/record.h"

/* Whoever asks adds the callback. */
extern const FileRequest TETRIS_REPLAY_FILE_REQUEST;

/* Tells the player when it has been written. */
bool tetris_replay_file_write(Host *host, const TetrisRecord *record, const char *path,
                              Error *error);
