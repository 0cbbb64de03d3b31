#include "games/tetris/scene/replay/replay_file.h"

#include "engine/save.h"
#include "games/tetris/outcome.h"
#include "games/tetris/save.h"

const FileRequest TETRIS_REPLAY_FILE_REQUEST = {
    .purpose = FILE_TO_WRITE,
    .title = "Save replay",
    .verb = "Save",
    .extensions = SAVE_EXTENSION,
};

bool tetris_replay_file_write(Host *host, const TetrisRecord *record, const char *path,
                              Error *error) {
    cJSON *state = cJSON_CreateObject();
    tetris_save_write_replay(record, 0, NULL, state);
    const Label progress = tetris_outcome_progress(&record->match, true);
    cJSON *document = save_wrap(host->game->id, progress.text, state);
    const bool written = save_write(path, document, error);
    cJSON_Delete(document);
    if (written)
        host_file_written(host, "Saved the replay", path, "");
    return written;
}
