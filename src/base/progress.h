/* How long work reports how far it has come, and learns that it should stop. A Progress is a plain
 * value that owns nothing. A zeroed one lets the work run unseen to its end. */
#pragma once

#include "base/common.h"

typedef struct {
    /* Returns false to stop the work. `share` runs from 0 to 1. A negative share only asks whether
     * to go on, and may come from several threads at once. */
    bool (*callback)(void *context, double share);
    void *context;
} Progress;

/* Returns whether to go on. Call it every few milliseconds, from one thread at a time. */
static inline bool progress_report(Progress progress, double share) {
    return !progress.callback || progress.callback(progress.context, share);
}

/* For a step that has no share of its own to report. Any thread may ask. */
static inline bool progress_is_cancelled(Progress progress) {
    return !progress_report(progress, -1);
}
