/* The dialog for printing puzzles. */
#pragma once

#include "engine/host.h"

void mastermind_show_worksheets(Host *host);
