#include "games/karel/scene/lessons/checker.h"

#include "base/hash.h"
#include "platform/clock.h"

enum {
    SLICE_US = 8000,
    STEPS_PER_PIECE = 4096, /* between readings of the clock */
};

static uint64_t subject_of(const KarelStudio *studio) {
    const uint64_t code = hash_mix(karel_studio_code_version(studio), studio->language);
    return hash_mix(code, (uintptr_t)studio->lesson);
}

void karel_checker_stop(LessonChecker *check) {
    karel_check_stop(&check->run);
    karel_source_free(&check->source);
    check->failed = 0;
}

uint32_t karel_checker_failures(const LessonChecker *check, const KarelStudio *studio) {
    return check->subject == subject_of(studio) ? check->failed : 0;
}

static bool set_up_outcome(LessonChecker *check, KarelStudio *studio, Host *host) {
    const LessonCheck done = check->run;
    const uint32_t failed = check->failed;
    karel_checker_stop(check);
    check->failed = failed;
    const int world = failed ? done.first_failure : studio->lesson_world;
    Error error;
    if (!karel_studio_pick_world(studio, world, &error)) {
        host_alert(host, "Cannot open the world", &error);
        return false;
    }
    karel_studio_set_seed(studio, failed ? done.failing_seed : done.seed);
    studio->worlds_met = done.met;
    return true;
}

bool karel_checker_advance(LessonChecker *check, KarelStudio *studio, Host *host) {
    if (!karel_checker_is_running(check))
        return false;
    if (check->subject != subject_of(studio)) {
        karel_checker_stop(check);
        return false;
    }
    const int64_t deadline = clock_us() + SLICE_US;
    bool done = false;
    while (!done && clock_us() < deadline)
        done = karel_check_advance(&check->run, STEPS_PER_PIECE);
    const uint32_t tried = (1U << check->run.world) - 1;
    check->failed = tried & ~check->run.met;
    return done && set_up_outcome(check, studio, host);
}

bool karel_checker_start(LessonChecker *check, KarelStudio *studio) {
    karel_checker_stop(check);
    if (!karel_studio_compile(studio) ||
        !karel_draft_compile(karel_studio_draft(studio), true, &check->source, NULL))
        return false;
    check->subject = subject_of(studio);
    studio->worlds_met = 0;
    karel_check_start(&check->run, studio->lesson, check->source.program, studio->run.seed);
    return true;
}
