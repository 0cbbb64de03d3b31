/* Karel's scene as the shell sees it: the studio, or a class's screen in its place. */
#pragma once

#include "engine/host.h"

Scene *karel_scene_create(Host *host);
