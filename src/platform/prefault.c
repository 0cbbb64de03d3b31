#include "platform/prefault.h"

#ifdef __linux__

#include "base/memory.h"

#include <SDL.h>
#include <sys/mman.h>

enum { POPULATE_WRITE = 23 }; /* MADV_POPULATE_WRITE, which older C libraries do not name */

typedef struct {
    void *memory;
    size_t bytes;
} Range;

static int populate(void *context) {
    Range *range = context;
    madvise(range->memory, range->bytes, POPULATE_WRITE);
    free(range);
    return 0;
}

void prefault(void *memory, size_t bytes) {
    Range *range = memory_copy(&(Range){.memory = memory, .bytes = bytes}, sizeof *range);
    SDL_Thread *thread = SDL_CreateThread(populate, "prefault", range);
    if (thread)
        SDL_DetachThread(thread);
    else
        free(range);
}

#else

void prefault(void *memory, size_t bytes) {
    (void)memory;
    (void)bytes;
}

#endif
