#include "base/hash.h"
#include "base/random.h"
#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/studio/breakpoints.h"
#include "games/karel/studio/studio.h"

static const char JAVA[] = "class Deep extends SuperKarel {\n"
                           "    int total; int[] seen = new int[4];\n"
                           "    int dive(int n) {\n"
                           "        if (n == 0) return 1;\n"
                           "        if (frontIsClear() && random()) move(); else turnLeft();\n"
                           "        return dive(n - 1) + dive(n / 3);\n"
                           "    }\n"
                           "    public void run() {\n"
                           "        for (int i = 0; i < ROUNDS; i++) {\n"
                           "            total += dive(i % 5); seen[i % 4]++; pause(1);\n"
                           "            if (i % 500 == 1) System.out.println(\"at \" + total);\n"
                           "        }\n"
                           "        while (true) move();\n"
                           "    }\n"
                           "    static final int ROUNDS = ";

static const char PYTHON[] = "seen = []\n"
                             "def dive(n):\n"
                             "    if n == 0: return 1\n"
                             "    if front_is_clear() and random(): move()\n"
                             "    else: turn_left()\n"
                             "    return dive(n - 1) + dive(n // 3)\n"
                             "def main():\n"
                             "    for i in range(ROUNDS):\n"
                             "        seen.append(dive(i % 5))\n"
                             "        if len(seen) > 3: seen.pop(0)\n"
                             "        if i % 500 == 1: print(f'at {seen}')\n"
                             "    while True: move()\n"
                             "ROUNDS = ";

static KarelStudio studio_of(const char *name, const char *text, const char *world) {
    KarelStudio studio = {0};
    Error error;
    assert_ok(karel_studio_open_world(&studio, "test.w", world, &error), &error);
    assert_ok(karel_studio_open_program(&studio, name, text, &error), &error);
    assert_non_null(studio.source.program);
    karel_run_begin(&studio.run, studio.source.program);
    return studio;
}

static KarelStudio diver(Language language, int rounds) {
    const bool java = language == LANGUAGE_JAVA;
    return studio_of(
        java ? "Deep.java" : "deep.py",
        keep_until_exit(string_printf("%s%d%s\n", java ? JAVA : PYTHON, rounds, java ? "; }" : "")),
        YARD);
}

/* All that the debugger shows of a machine. */
static uint64_t likeness(const Machine *machine) {
    const World *world = machine_world(machine);
    uint64_t hash = hash_bytes((uint64_t)world->robot.corner * 4 + world->robot.facing,
                               world->beepers, world_bytes(world));
    hash = hash_string(hash_mix(hash, (uint64_t)machine_actions(machine)), machine_output(machine));
    MachineVariables variables = {0};
    for (int level = 0; level < machine_depth(machine); level++) {
        const MachineCall call = machine_call(machine, level);
        hash = hash_string(hash_mix(hash, (uint64_t)call.place.offset), call.function);
        machine_variables(machine, level, &variables);
        for (size_t i = 0; i < variables.count; i++)
            hash = hash_string(hash, variables.items[i].text);
    }
    ARRAY_FREE(&variables);
    return hash;
}

typedef ARRAY(uint64_t) Likenesses;

static Likenesses record(KarelStudio *studio, MachineUntil until) {
    Likenesses seen = {0};
    while (karel_studio_advance(studio, until) != STOP_ENDED)
        ARRAY_PUSH(&seen, likeness(studio->run.machine));
    return seen;
}

static void arrive(KarelRun *run) {
    while (karel_run_is_seeking(run))
        karel_run_work(run);
}

static void check_way_back(KarelStudio *studio, MachineUntil stops, size_t fewest) {
    Likenesses seen = record(studio, stops);
    assert_true(seen.count >= fewest);
    assert_int_equal(machine_status(studio->run.machine), MACHINE_CRASHED);
    while (seen.count > 0) {
        karel_run_go_back(&studio->run, stops);
        arrive(&studio->run);
        assert_int_equal(likeness(studio->run.machine), ARRAY_POP(&seen));
    }
    karel_run_go_back(&studio->run, stops);
    arrive(&studio->run);
    assert_int_equal(machine_steps(studio->run.machine), 0);
    ARRAY_FREE(&seen);
    karel_studio_free(studio);
}

static void stepping_back_from_a_crash_retraces_every_statement(void **state) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        KarelStudio studio = diver(language, 20);
        check_way_back(&studio, (MachineUntil){.statements = true}, 300);
    }
}

static void running_back_finds_every_breakpoint_however_far_apart(void **state) {
    KarelStudio studio =
        studio_of("Far.java",
                  karel_sample_text("Far", "for (int i = 0; i < 9; i++) {\n"
                                           "    for (int j = 0; j < i * i * 701; j++) turnLeft();\n"
                                           "\n"
                                           "    turnLeft(); turnLeft();\n"
                                           "}\nwhile (true) move();"),
                  YARD);
    KarelBreakpoints breakpoints = {0};
    karel_breakpoints_toggle(&karel_studio_draft(&studio)->document, NULL, 5);
    karel_breakpoints_resolve(&breakpoints, &karel_studio_draft(&studio)->document,
                              studio.source.program);
    check_way_back(&studio, karel_breakpoints_add(&breakpoints, (MachineUntil){0}), 9);
    ARRAY_FREE(&breakpoints);
}

static void the_timeline_gives_each_action_as_it_was(void **state) {
    Random random = random_seeded(3);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        KarelStudio studio = diver(language, 8000);
        KarelRun *run = &studio.run;
        while (karel_run_work(run))
            continue;
        const int64_t total = run->history.actions;
        Likenesses seen = record(&studio, (MachineUntil){.actions = 1});
        assert_int_equal(seen.count, total);
        assert_true(run->history.copies.count > 2);
        for (int i = 0; i < 100; i++) {
            const int action = random_between(&random, 1, (int)total - 1);
            karel_run_go_to_action(run, action);
            arrive(run);
            assert_int_equal(likeness(run->machine), seen.items[action - 1]);
            assert_int_equal(run->trail.corners[run->trail.count - 1],
                             karel_run_world(run)->robot.corner);
        }
        karel_run_go_to_action(run, total);
        arrive(run);
        assert_int_equal(machine_status(run->machine), MACHINE_CRASHED);
        ARRAY_FREE(&seen);
        karel_studio_free(&studio);
    }
}

static void ten_million_actions_in_the_largest_world_stay_within_bounds(void **state) {
    KarelStudio studio = studio_of(
        "Long.java",
        karel_sample_text("Long", "for (int i = 0; i < 5000000; i++) { putBeeper(); turnLeft(); }"),
        "Dimension: (500, 500)\nKarel: (1, 1) east");
    KarelRun *run = &studio.run;
    while (karel_studio_advance(&studio, (MachineUntil){.budget = 2048}) != STOP_ENDED) {
        assert_true(run->history.bytes <= HISTORY_MAX_BYTES);
    }
    assert_int_equal(run->history.actions, 10000000);
    assert_true(run->history.copies.count >= 4);
    MachineVariables variables = {0};
    const int actions[] = {9999999, 1, 7654321, 5000001};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        karel_run_go_to_action(run, actions[i]);
        arrive(run);
        assert_int_equal(karel_run_world(run)->beepers[0], actions[i] / 2 + 1);
        karel_run_go_back(run, (MachineUntil){.statements = true});
        arrive(run);
        assert_int_equal(karel_run_world(run)->beepers[0], actions[i] / 2);
        assert_int_equal(karel_run_world(run)->robot.facing, actions[i] / 2 % 4);
        machine_variables(run->machine, 0, &variables);
        assert_int_equal(strtol(variables.items[0].text, NULL, 10), actions[i] / 2);
    }
    ARRAY_FREE(&variables);
    karel_studio_free(&studio);
}

static void a_long_run_is_measured_from_its_first_action_and_an_endless_one_is_not(void **state) {
    const char *const bodies[] = {"for (int i = 0; i < 10000000; i++) turnLeft();",
                                  "while (true) turnLeft();"};
    for (int endless = 0; endless < 2; endless++) {
        KarelStudio studio =
            studio_of("Long.java", karel_sample_text("Long", bodies[endless]), YARD);
        karel_studio_advance(&studio, (MachineUntil){.actions = 1});
        while (karel_run_work(&studio.run))
            continue;
        assert_int_equal(studio.run.history.complete, !endless);
        assert_int_equal(studio.run.history.actions, endless ? 1 : 10000000);
        karel_run_go_to_action(&studio.run, 9999999);
        arrive(&studio.run);
        assert_int_equal(karel_run_world(&studio.run)->robot.facing,
                         endless ? KAREL_NORTH : KAREL_SOUTH);
        karel_studio_free(&studio);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_back_from_a_crash_retraces_every_statement),
        cmocka_unit_test(running_back_finds_every_breakpoint_however_far_apart),
        cmocka_unit_test(the_timeline_gives_each_action_as_it_was),
        cmocka_unit_test(ten_million_actions_in_the_largest_world_stay_within_bounds),
        cmocka_unit_test(a_long_run_is_measured_from_its_first_action_and_an_endless_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
