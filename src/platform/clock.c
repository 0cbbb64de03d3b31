#include "platform/clock.h"

#include "base/date.h"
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

int clock_today(void) {
    const int first_year = 1900;
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (!local || local->tm_year > date_of_day(DATE_LAST_DAY).year - first_year)
        return now < 0 ? 0 : DATE_LAST_DAY;
    const Date date = {
        .year = first_year + local->tm_year, .month = local->tm_mon + 1, .day = local->tm_mday};
    return MAX(0, date_to_day(date));
}
