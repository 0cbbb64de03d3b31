/* Mastermind's lines on the Progress screen. */
#pragma once

#include "engine/host.h"

int mastermind_feats(Host *host, Feat feats[MAX_FEATS]);
