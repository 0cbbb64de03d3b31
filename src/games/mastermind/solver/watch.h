/* How a long search reports its progress and learns that it should stop. A zeroed Watch lets it run
 * unseen. */
#pragma once

#include "base/common.h"

typedef struct {
    bool (*go_on)(void *context, double share);
    void *context;
} Watch;

static inline bool watch_go_on(Watch watch, double share) {
    return !watch.go_on || watch.go_on(watch.context, share);
}
