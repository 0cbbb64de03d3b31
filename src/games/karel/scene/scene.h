/* Karel's scene as the shell sees it. It owns the parts in state.h, and hands each its actions. */
#pragma once

#include "engine/host.h"

Scene *karel_scene_create(Host *host);
