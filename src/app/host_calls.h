/* The shell's answers to what scenes ask of their Host. */
#pragma once

#include "engine/host.h"

extern const HostVtable HOST_CALLS;
