/* `quadrille daily`: the share codes of a date's games. */
#pragma once

#include "engine/cli.h"

extern const Command DAILY_COMMAND;
