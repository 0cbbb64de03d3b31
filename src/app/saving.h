/* The file dialog as a game sees it: whatever was asked for, a name that ends in another kind of
 * file that the game writes gives that kind. */
#pragma once

#include "app/slot.h"

/* Opens the dialog for a scene's request. */
void saving_ask_file(GameSlot *slot, const FileRequest *request);

/* "Save game…". `on_close` may be NULL; slot_is_saved then says whether the game was saved. */
void saving_save_game(GameSlot *slot, void (*on_close)(void *context), void *context);
