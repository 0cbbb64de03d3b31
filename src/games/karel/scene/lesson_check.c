/* Check: the program in every world of the lesson, and then the first failure on the stage. */
#include "games/karel/scene/lesson_parts.h"

#include "base/hash.h"
#include "platform/clock.h"

enum { SLICE_US = 8000, STEPS_PER_LOOK = 4096, /* at the clock */ };

static uint64_t subject_of(const KarelStudio *studio) {
    return hash_mix(hash_mix(karel_studio_code_version(studio), studio->language),
                    (uintptr_t)studio->lesson);
}

void karel_lesson_check_stop(LessonChecking *check) {
    karel_check_stop(&check->run);
    karel_source_free(&check->source);
    check->failed = 0;
}

uint32_t karel_lesson_check_failures(const KarelScene *scene) {
    const LessonChecking *check = &scene->lessons.check;
    return check->subject == subject_of(&scene->studio) ? check->failed : 0;
}

static void show_outcome(KarelScene *scene) {
    LessonChecking *check = &scene->lessons.check;
    KarelStudio *studio = &scene->studio;
    const LessonCheck done = check->run;
    const uint32_t failed = check->failed;
    karel_lesson_check_stop(check);
    check->failed = failed;
    Error error;
    if (!karel_studio_pick_world(studio, failed ? done.first_failure : studio->lesson_world,
                                 &error)) {
        host_alert(scene->base.host, "Cannot open the world", &error);
        return;
    }
    karel_scene_refresh(scene);
    studio->run.seed = done.seed;
    studio->worlds_met = done.met;
    karel_control_finish(scene);
}

void karel_lesson_check_advance(KarelScene *scene) {
    LessonChecking *check = &scene->lessons.check;
    if (!check->run.lesson)
        return;
    if (check->subject != subject_of(&scene->studio) || scene->builder.active) {
        karel_lesson_check_stop(check);
        return;
    }
    const int64_t deadline = clock_us() + SLICE_US;
    bool done = false;
    while (!done && clock_us() < deadline)
        done = karel_check_advance(&check->run, STEPS_PER_LOOK);
    check->failed = ((1U << check->run.world) - 1) & ~check->run.met;
    if (done)
        show_outcome(scene);
}

void karel_lesson_check_start(KarelScene *scene) {
    LessonChecking *check = &scene->lessons.check;
    KarelStudio *studio = &scene->studio;
    karel_lesson_code_store(scene);
    karel_lesson_check_stop(check);
    scene->control.playing = false;
    if (!karel_studio_compile(studio) ||
        !karel_draft_compile(karel_studio_draft(studio), true, &check->source, NULL)) {
        karel_scene_show_errors(scene);
        return;
    }
    check->subject = subject_of(studio);
    studio->worlds_met = 0;
    karel_check_start(&check->run, studio->lesson, check->source.program, studio->run.seed);
    karel_lesson_check_advance(scene);
}
