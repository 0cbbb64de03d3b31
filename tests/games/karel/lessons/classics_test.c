/* The classic problems, solved in the ways that courses teach, whatever our own hints suggest. */
#include "base/str.h"
#include "games/karel/languages/source.h"
#include "games/karel/lessons/check.h"
#include "support/test.h"

#define HELPERS                                                                                  \
    "void back() { turnAround(); move(); turnAround(); } "                                       \
    "void toWall() { while (frontIsClear()) move(); } "                                          \
    "void jump() { turnLeft(); while (rightIsBlocked()) move(); turnRight(); "                   \
    "move(); turnRight(); toWall(); turnLeft(); } "                                              \
    "void pick() { if (beepersPresent()) pickBeeper(); } "                                       \
    "void sweep() { pick(); while (frontIsClear()) { move(); pick(); } } "                       \
    "void lay() { while (frontIsClear()) { move(); "                                             \
    "if (frontIsClear()) { move(); putBeeper(); } } } "                                          \
    "void twice() { if (beepersPresent()) { pickBeeper(); twice(); putBeeper(); "                \
    "putBeeper(); } } "                                                                          \
    "void half() { if (frontIsClear()) move(); if (frontIsClear()) { move(); half(); move(); } " \
    "else turnAround(); } "

static const char *const SOLUTIONS[][2] = {
    /* on the corner beyond the pile */
    {"double-the-pile",
     "move(); while (beepersPresent()) { pickBeeper(); move(); putBeeper(); putBeeper(); back(); } "
     "move(); while (beepersPresent()) { pickBeeper(); back(); putBeeper(); move(); } "
     "back(); back();"},
    {"double-the-pile", "move(); twice(); back();"},
    /* two up for each one along */
    {"midpoint", "turnLeft(); while (frontIsClear()) { move(); if (frontIsClear()) { move(); "
                 "turnRight(); move(); turnLeft(); } } turnAround(); toWall(); putBeeper();"},
    /* these two end on the eastern of two middle corners */
    {"midpoint", "half(); putBeeper();"},
    {"midpoint", "int n = 1; while (frontIsClear()) { move(); n++; } turnAround(); "
                 "for (int i = 0; i < (n - 1) / 2; i++) move(); putBeeper();"},
    {"beeper-line", "while (frontIsClear()) { putBeeper(); move(); } putBeeper();"},
    {"steeple-chase", "for (int i = 0; i < 8; i++) { if (frontIsClear()) move(); else jump(); }"},
    /* to and fro */
    {"clean-up", "sweep(); while (leftIsClear()) { turnLeft(); move(); turnLeft(); sweep(); "
                 "if (rightIsClear()) { turnRight(); move(); turnRight(); sweep(); } "
                 "else turnAround(); }"},
    {"checkerboard", "putBeeper(); lay(); while (facingEast() ? leftIsClear() : rightIsClear()) { "
                     "boolean had = beepersPresent(); "
                     "if (facingEast()) { turnLeft(); move(); turnLeft(); } "
                     "else { turnRight(); move(); turnRight(); } "
                     "if (!had) { putBeeper(); lay(); } else if (frontIsClear()) { move(); "
                     "putBeeper(); lay(); } }"},
    /* with either hand on the wall */
    {"maze", "while (noBeepersPresent()) { turnRight(); while (frontIsBlocked()) turnLeft(); "
             "move(); } pickBeeper();"},
    {"maze", "while (noBeepersPresent()) { turnLeft(); while (frontIsBlocked()) turnRight(); "
             "move(); } pickBeeper();"},
};

static void each_classic_solution_passes_in_every_world(void **state) {
    Course course = {0};
    assert_true(karel_course_load(&course, NULL));
    for (int i = 0; i < COUNT_OF(SOLUTIONS); i++) {
        const Lesson *lesson = karel_course_find(&course, SOLUTIONS[i][0]);
        const CompileRequest request = {
            .name = "A.java",
            .text = keep_until_exit(
                string_printf("class A extends SuperKarel { public void run() { %s } %s }",
                              SOLUTIONS[i][1], HELPERS))};
        KarelSource source;
        LessonCheck check = {0};
        Error error;
        assert_ok(karel_source_compile(&source, LANGUAGE_JAVA, &request, &error), &error);
        karel_check_start(&check, lesson, source.program, 0);
        while (!karel_check_advance(&check, 1000))
            continue;
        if (check.first_failure >= 0)
            fail_msg("solution %d fails in %s", i, lesson->worlds[check.first_failure].name);
        karel_source_free(&source);
    }
    karel_course_free(&course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_classic_solution_passes_in_every_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
