/* What opening and saving do to the scene: its file actions and their dialogs, and the files and
 * folders that the shell hands it. */
#pragma once

#include "games/karel/scene/state.h"

void karel_scene_file_act(KarelScene *scene, KarelAction action);
ActionState karel_scene_file_state(const KarelScene *scene, KarelAction action);

/* The shell has asked about unsaved work. A program with an error opens only if the player agrees.
 */
bool karel_scene_open_file(KarelScene *scene, const char *path, const Text *text, Error *error);

/* A folder of lessons opens as lessons; any other lists its programs. */
bool karel_scene_open_folder(KarelScene *scene, const char *path, Error *error);
