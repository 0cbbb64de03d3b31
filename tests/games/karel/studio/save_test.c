#include "base/file.h"
#include "games/karel/samples.h"
#include "games/karel/studio/save.h"
#include "support/command.h"

static const Course NO_LESSONS;

static const char WANDER[] = "int puts = 0;\n"
                             "for (int i = 0; i < 12; i++) {\n"
                             "    if (frontIsClear() && random()) move(); else turnLeft();\n"
                             "    if (beepersInBag() && random(0.3)) { putBeeper(); puts++; }\n"
                             "    System.out.println(puts);\n"
                             "}";

static KarelStudio wanderer(void) {
    KarelStudio studio = {0};
    Error error;
    scratch_file("Wander.w", YARD);
    const char *path = karel_sample_file("Wander.java", WANDER);
    assert_ok(karel_studio_open_program(&studio, path, file_text(path), &error), &error);
    studio.run.seed = UINT64_MAX - 5;
    return studio;
}

static cJSON *saved(const KarelStudio *studio) {
    cJSON *state = cJSON_CreateObject();
    karel_studio_save(studio, state);
    return state;
}

static const char *saved_text(const KarelStudio *studio) {
    cJSON *state = saved(studio);
    const char *text = keep_until_exit(json_print(state, false));
    cJSON_Delete(state);
    return text;
}

static KarelStudio reloaded(const KarelStudio *studio) {
    KarelStudio copy = {0};
    Error error;
    cJSON *state = saved(studio);
    assert_ok(karel_studio_load(&copy, state, &NO_LESSONS, &error), &error);
    cJSON_Delete(state);
    return copy;
}

static void a_run_saved_at_any_stop_ends_as_if_never_interrupted(void **state) {
    KarelStudio whole = wanderer();
    karel_studio_advance(&whole, (MachineUntil){0});
    const MachineUntil ways[] = {{.actions = 1}, {.statements = true}, {.budget = 2}};
    for (int way = 0; way < COUNT_OF(ways); way++) {
        KarelStudio studio = wanderer();
        for (MachineStop stop = STOP_BUDGET; stop != STOP_ENDED;) {
            stop = karel_studio_advance(&studio, ways[way]);
            KarelStudio copy = reloaded(&studio);
            assert_string_equal(saved_text(&copy), saved_text(&studio));
            assert_int_equal(machine_place(copy.run.machine).offset,
                             machine_place(studio.run.machine).offset);
            assert_string_equal(machine_output(copy.run.machine),
                                machine_output(studio.run.machine));
            karel_studio_advance(&copy, (MachineUntil){0});
            assert_true(world_equal(karel_run_world(&copy.run), karel_run_world(&whole.run)));
            assert_string_equal(machine_output(copy.run.machine),
                                machine_output(whole.run.machine));
            karel_studio_free(&copy);
        }
        karel_studio_free(&studio);
    }
    karel_studio_free(&whole);
}

static void a_save_holds_the_files_beside_the_program(void **state) {
    const char *base = scratch_file(
        "family/Base.java", "public class Base extends Karel { void hop() { move(); move(); } }");
    const char *child = "public class Child extends Base { public void run() { hop(); } }";
    KarelStudio studio = {0};
    Error error;
    assert_ok(
        karel_studio_open_program(&studio, scratch_file("family/Child.java", child), child, &error),
        &error);
    assert_true(file_remove(base));
    KarelStudio copy = reloaded(&studio);
    karel_studio_advance(&copy, (MachineUntil){0});
    assert_int_equal(karel_run_actions(&copy.run), 2);
    karel_studio_free(&copy);
    karel_studio_free(&studio);
}

static void every_unfit_value_is_refused_and_changes_nothing(void **state) {
    const char *const cases[][4] = {
        {"editor", "java",
         "{\"name\":\"A\",\"text\":\"é\",\"on_disk\":false,\"caret\":1,\"breakpoints\":[]}",
         "caret"},
        {"editor", "java",
         "{\"name\":\"A\",\"text\":\"\",\"on_disk\":false,\"caret\":0,\"breakpoints\":[2]}",
         "breakpoints"},
        {"editor", "python", "3", "python"},
        {"world", "edited", "\"Dimension: (0, 2)\"", "edited world"},
        {"program", "language", "\"basic\"", "language"},
        {"program", "siblings", "[3]", "name"},
        {"world", "text", "\"Dimension: (900, 2)\"", "the saved world"},
        {"world", "goal", "\"Beeper: (1, 1)\"", "its goal"},
        {"world", "name", "7", "name"},
        {"run", "seed", "\"x\"", "seed"},
        {"run", "origin", "\"Dimension: (3, 2)\"", "size and walls"},
        {"run", "position", "{\"kind\":\"action\",\"actions\":5000}", "does not fit"},
        {"run", "position", "{\"kind\":\"end\",\"actions\":1}", "does not fit"},
        {"run", "position", "{\"kind\":\"action\",\"actions\":-1}", "actions"},
        {"run", "position",
         "{\"kind\":\"moment\",\"actions\":2,\"steps\":1,\"depth\":1,\"address\":0}", "steps"},
        {"run", "trail", "[0,6]", "trail"},
        {"run", "trail", "[2,1,0]", "can walk"},
        {"run", "trail", "[0,1]", "does not end at Karel"},
        {"run", "trail", "[]", "trail"},
    };
    KarelStudio studio = wanderer();
    const char *before = saved_text(&studio);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cJSON *json = saved(&studio);
        json_put(cJSON_GetObjectItem(json, cases[i][0]), cases[i][1], cJSON_Parse(cases[i][2]));
        Error error;
        assert_false(karel_studio_load(&studio, json, &NO_LESSONS, &error));
        assert_contains(error.message, cases[i][3]);
        assert_string_equal(saved_text(&studio), before);
        cJSON_Delete(json);
    }
    karel_studio_free(&studio);
}

static void a_version_one_save_still_shows(void **state) {
    const Outcome shown = quadrille("show", FIXTURES "/karel/version-1.quadrille", "--json");
    assert_int_equal(shown.status, 0);
    assert_string_equal(json_text_at(shown.out, "game"), "\"karel\"");
    assert_contains(json_text_at(shown.out, "program"), "class Hurdles");
    assert_string_equal(json_text_at(shown.out, "actions"), "4");
    assert_string_equal(json_text_at(shown.out, "world.karel"), "[2,3,\"north\"]");
    assert_contains(quadrille("show", FIXTURES "/karel/version-1.quadrille").out,
                    "Karel is at (2, 3), facing north");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_saved_at_any_stop_ends_as_if_never_interrupted),
        cmocka_unit_test(a_save_holds_the_files_beside_the_program),
        cmocka_unit_test(every_unfit_value_is_refused_and_changes_nothing),
        cmocka_unit_test(a_version_one_save_still_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
