/* The dialog for how held keys repeat, and the key preset. Changes are stored at once, and apply
 * when play resumes. */
#pragma once

#include "engine/host.h"

void tetris_handling_dialog_open(Host *host);
