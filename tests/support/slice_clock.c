/* A scene gives each frame a slice of work, timed by clock_us. In tests that clock counts only this
 * thread's processor time, so a busy machine does not change what a key has done by the next line.
 */
#include <stdint.h>
#include <time.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name */
int64_t __wrap_clock_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
