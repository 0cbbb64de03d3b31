#include "platform/clock.h"

#include "base/hash.h"
#include "base/os.h"

#include <SDL.h>
#include <time.h>

int64_t clock_us(void) {
    const uint64_t ticks = SDL_GetPerformanceCounter();
    const uint64_t rate = SDL_GetPerformanceFrequency();
    const uint64_t us_per_second = 1000000;
    return (int64_t)(ticks / rate * us_per_second + ticks % rate * us_per_second / rate);
}

int64_t clock_ms(void) {
    return clock_us() / MS_PER_SECOND;
}

uint64_t clock_entropy(void) {
    return hash_mix(hash_mix((uint64_t)time(NULL), SDL_GetPerformanceCounter()),
                    (uint64_t)os_process_id());
}
