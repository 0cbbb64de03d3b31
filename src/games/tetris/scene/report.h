/* A game as the shell hears of it: for the journal and the daily record. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/record.h"

/* Whether a key has been played. Until then nobody may have been at the keyboard. */
bool tetris_report_has_begun(const TetrisRecord *record);

/* A game that is not over, or ran out with no key played, is reported as abandoned. */
void tetris_report_end(Host *host, const TetrisRecord *record);
