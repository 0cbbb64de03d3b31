/* The programs and worlds of CodeHS, stanCode and Reeborg's World, on the command line. */
#include "base/str.h"
#include "support/command.h"

#define assert_json(outcome, path, value) \
    assert_string_equal(json_text_at((outcome).out, (path)), (value))
#define STANFORD "from karel.stanfordkarel import *\n"
#define ROW "Dimension: (4, 2)\nKarel: (1, 1) east\n"
#define REEBORG(robot, rest) \
    "{\"rows\": 2, \"cols\": 4, \"robots\": [{\"x\": 1, \"y\": 1" robot "}]" rest "}"

static Outcome run(const char *name, const char *program, const char *world) {
    return quadrille("karel", "run", scratch_file(name, program), scratch_file("w.txt", world),
                     "--json");
}

static void assert_fault(Outcome outcome, const char *kind, const char *part) {
    assert_contains(json_text_at(outcome.out, "error.kind"), kind);
    assert_contains(json_text_at(outcome.out, "error.message"), part);
}

static void codehs_has_its_own_words_in_every_language(void **state) {
    const char *const programs[][2] = {
        {"a.py", "put_ball()\nturn_around()\nturn_right()\nmove()\nif no_balls_present():\n"
                 "    paint(color['red'])\nif color_is(color['red']):\n    put_ball()\n"},
        {"a.js", "function start() { putBall(); turnAround(); turnRight(); move();\n"
                 "if (noBallsPresent()) paint(Color.red); if (colorIs(Color.red)) putBall(); }"},
        {"Any.java", "public class A extends SuperKarel { public void run() { putBall();\n"
                     "turnAround(); turnRight(); move(); if (noBallsPresent()) paint(RED);\n"
                     "if (colorIs(RED)) putBall(); } }"}};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        const Outcome outcome = run(programs[i][0], programs[i][1], ROW);
        assert_json(outcome, "world.beepers", "[[1,1,1],[1,2,1]]");
        assert_json(outcome, "world.colors", "[[1,2,\"red\"]]");
    }
    assert_fault(run("a.py", "take_ball()", ROW), "no-beeper", "no ball to pick up");
    assert_fault(run("a.js", "putBall()", ROW "BeeperBag: 0"), "empty-bag", "no ball to put");
    assert_json(run("a.py", "def turn_right():\n    move()\nturn_right()", ROW), "world.karel",
                "[2,1,\"east\"]");
    assert_contains(quadrille("karel", "run", scratch_file("a.py", "put_ball()"),
                              scratch_file("w.w", ROW), "--expect", scratch_file("e.w", ROW))
                        .out,
                    "(1, 1) has 1 ball, but should have no balls");
}

static void a_course_lacks_the_words_of_the_others(void **state) {
    assert_fault(run("a.py", STANFORD "put_ball()", ROW), "runtime", "`put_ball` is not defined");
    assert_fault(run("a.py", "move()\nturn_right()", REEBORG("", "")), "runtime",
                 "Reeborg has no `turn_right`");
    assert_fault(run("a.py", "wall_in_front()\nleft_is_clear()", REEBORG("", "")), "runtime",
                 "`left_is_clear` is not defined");
    assert_json(run("a.py", "def main():\n    move()\n", REEBORG("", "")), "actions", "0");
    assert_json(run("a.py", "def main():\n    move()\n", ROW), "actions", "1");
}

static void other_karels_are_named(void **state) {
    assert_fault(run("A.java", "import kareltherobot.*;\nclass A extends UrRobot {}", ROW),
                 "compile", "Karel J. Robot");
    assert_fault(run("a.txt", "iniciar-programa\n inicia-ejecucion avanza;", ROW), "compile",
                 "olympiad");
    assert_fault(run("a.txt", "class program {\n program() { move(); turnoff(); } }", ROW),
                 "compile", "olympiad");
    assert_fault(run("a.kdp", "wiederhole 4 mal\n  Schritt\nendewiederhole", ROW), "compile",
                 "Robot Karol");
    assert_fault(run("a.py", "move()", "<ejecucion><mundo/></ejecucion>"), "world", "olympiad");
    assert_json(run("a.py", "def schritt():\n    move()\nschritt()", ROW), "actions", "1");
}

static void a_kwld_world_is_open_to_the_north_and_east(void **state) {
    const char *world = "1-2-east-3\nstreets 2\nnorthsouthwalls 5 1 1\nbeepers 2 1 1\n"
                        "beepers 2 1 2\nbeepers 1 1 -1\n";
    const char *walk = STANFORD "while front_is_clear():\n    move()\nturn_left()\n";
    const Outcome beyond =
        run("a.py", keep_until_exit(string_printf("%smove(); move(); put_beeper()", walk)), world);
    assert_json(beyond, "world.karel", "[5,3,\"north\"]");
    assert_json(beyond, "world.beepers", "[[1,1,\"infinite\"],[1,2,3],[5,3,1]]");
    assert_json(beyond, "world.bag", "2");
    assert_fault(run("a.py", walk, "2-1-east-0\nstreets 2"), "limit", "open to the north and east");
    assert_fault(run("a.py", "move()", "1-1-south-0\nstreets 2"), "blocked", "facing south");
    assert_json(run("a.py", "move()", "KarelWorld\nstreets 2\navenues 7"), "world.avenues", "7");
    assert_fault(run("a.py", "move()", "1-1-east-0\nbeepers 2 x 1"), "world", "beepers 2 3 1");
}

static void reeborg_takes_and_puts_by_kind(void **state) {
    const char *world =
        REEBORG(", \"objects\": {\"token\": \"infinite\", \"star\": 0}",
                ", \"objects\": {\"1,1\": {\"apple\": 1, \"daisy\": 2}, \"2,1\": {}}");
    const Outcome outcome =
        run("a.py",
            "print(object_here(), object_here('star'), carries_object('token'))\n"
            "take('apple')\ntake()\nprint(carries_object(), position_in_front())\n"
            "turn_left(); turn_left(); toss('daisy'); put('token')\nprint(position_in_front())",
            world);
    assert_json(outcome, "output",
                "\"['apple', 'daisy'] [] infinite\\n"
                "{'token': 'infinite', 'apple': 1, 'daisy': 1} (2, 1)\\n()\\n\"");
    assert_json(outcome, "world.objects",
                "[[1,1,\"daisy\",1],[1,1,\"token\",1],[0,1,\"daisy\",1]]");
    assert_fault(run("a.py", "take()", world), "runtime", "several kinds");
    assert_fault(run("a.py", "take('star')", world), "no-beeper", "no star");
    assert_fault(run("a.py", "put('star')", world), "empty-bag", "no star");
    assert_fault(run("a.py", "put('cake')", world), "runtime", "not a kind");
    assert_fault(run("a.py", "take('apple'); put()", world), "runtime", "several kinds");
    assert_json(run("a.py", "print(carries_object())", REEBORG("", "")), "output", "\"0\\n\"");
    assert_json(run("a.js", "if (!object_here()) move()", REEBORG("", "")), "actions", "1");
}

static void tiles_can_be_deadly_and_walls_can_be_built(void **state) {
    const char *look = "print(front_is_clear(), wall_in_front())\nmove()";
    const Outcome mud = run("a.py", look, REEBORG("", ", \"tiles\": {\"2,1\": \"mud\"}"));
    assert_json(mud, "output", "\"True False\\n\"");
    assert_json(mud, "world.karel", "[2,1,\"east\"]");
    assert_fault(mud, "runtime", "into the mud");
    const Outcome fence =
        run("a.py", look, REEBORG("", ", \"top_tiles\": {\"2,1\": {\"fence_left\": 1}}"));
    assert_json(fence, "output", "\"False False\\n\"");
    assert_fault(fence, "runtime", "into the fence");
    assert_json(run("a.py", look,
                    REEBORG("", ", \"tiles\": {\"2,1\": [\"water\"]}, \"bridges\": {\"2,1\": "
                                "[\"bridge\"]}, \"decorative_objects\": {\"2,1\": [\"fire\"]}")),
                "error", "null");
    assert_fault(run("a.py", "build_wall(); move()", REEBORG("", "")), "blocked", "wall");
    assert_fault(run("a.py", "build_wall(); build_wall()", REEBORG("", "")), "runtime", "already");
}

static void a_reeborg_goal_is_a_verdict(void **state) {
    const char *world = REEBORG(
        "", ", \"objects\": {\"1,1\": {\"leaf\": \"2-2\"}}, \"goal\": {\"position\": {\"x\": 2, "
            "\"y\": 1}, \"objects\": {\"2,1\": {\"leaf\": \"all\"}}, \"walls\": {\"2,1\": "
            "[\"east\"]}}");
    const Outcome met =
        run("a.py", "take(); take(); move(); put(); put(); build_wall(); done(); move()", world);
    assert_json(met, "goal_met", "true");
    assert_int_equal(met.status, 0);
    const Outcome missed = run("a.py", "take()", world);
    assert_json(missed, "status", "\"finished\"");
    assert_json(missed, "differences",
                "[\"Reeborg is at (1, 1), but should be at (2, 1)\","
                "\"(1, 1) has 1 leaf, but should have no leaves\","
                "\"(2, 1) has no leaves, but should have 2 leaves\","
                "\"(2, 1) should have a wall on its east side\"]");
    assert_int_equal(missed.status, 1);
    assert_fault(run("a.py", "at_goal()", REEBORG("", "")), "runtime", "no goal");
    assert_contains(run("a.py", "move()", REEBORG("", ", \"onload\": [\"x()\"]")).err,
                    "script (\"onload\") was not run");
}

static void grading_tries_many_draws(void **state) {
    scratch_file("drawn/package.json", "{\"name\": \"x\"}");
    scratch_file("drawn/pick.json", REEBORG("", ", \"objects\": {\"1,1\": {\"star\": \"0-9\"}}, "
                                                "\"goal\": {\"objects\": {}}"));
    const char *loop = "for i in range(%d):\n    if object_here():\n        take()\n";
    const Outcome graded =
        quadrille("karel", "grade", scratch_path("drawn"),
                  scratch_file("nine.py", keep_until_exit(string_printf(loop, 9))),
                  scratch_file("eight.py", keep_until_exit(string_printf(loop, 8))));
    assert_contains(graded.out, "1 of 2 submissions passed");
    assert_contains(graded.out, "has 1 star, but should have no stars (in the world drawn from");
}

static Outcome run_alone(const char *name, const char *program) {
    return quadrille("karel", "run", scratch_file(name, program), "--json");
}

static void the_world_is_found_or_its_absence_is_told(void **state) {
    scratch_file("ide/worlds/a.json", REEBORG("", ""));
    scratch_file("ide/worlds/b.kwld", "1-1-east-0\nstreets 7");
    assert_json(run_alone("ide/src/a.py", "move()"), "world.avenues", "4");
    assert_json(run_alone("ide/src/deep/b.py", "move()"), "world.avenues", "7");
    assert_contains(run_alone("ide/c.py", "move()").err, "none of the 2 worlds");
    assert_contains(run_alone("bare/c.py", "move()").err, "using an empty one");
    assert_json(run_alone("ide/d.py", STANFORD "def main(): pass\nrun_karel_program('8x1')"),
                "world.streets", "1");

    scratch_file("one/only.w", "Title: x\n" ROW);
    scratch_file("one/only_end.w", ROW);
    scratch_file("one/c.json", "{\"name\": \"x\"}");
    const Outcome only = run_alone("one/c.py", STANFORD "put_beeper()");
    assert_contains(only.err, "using only.w, the only one here");
    assert_contains(only.err, "only.w:1:1: warning: \"Title\" is not a key");
    assert_fault(only, "empty-bag", "no BeeperBag line");
    assert_json(quadrille("karel", "run", scratch_path("one/c.py"), "--bag", "3", "--json"),
                "world.bag", "2");
    assert_int_equal(quadrille("karel", "run", scratch_path("one/c.py"), "--bag", "x").status, 2);
}

static Outcome convert(const char *world, const char *name, const char *dialect) {
    return quadrille("karel", "run", scratch_file("idle.py", "print()"),
                     scratch_file("w.txt", world), "-o", scratch_path(name), "--dialect", dialect);
}

static void a_written_world_suits_its_library_or_says_why_not(void **state) {
    const char *purple = ROW "Color: (2, 1) purple\nBeeper: (3, 1) 2\nBeeperBag: 1";
    assert_string_equal(convert(purple, "o.w", "java").err, "");
    assert_contains(file_text(scratch_path("o.w")), "Color: (2, 1) 0xa020f0");
    assert_contains(convert(purple, "o.w", "python").err, "not one of its thirteen colors");
    assert_contains(convert(ROW "Beeper: (1, 1) INFINITE", "o.w", "python").err, "infinite pile");
    convert(ROW "Beeper: (3, 1) 2\nBeeperBag: 1", "o.kwld", "java");
    assert_string_equal(file_text(scratch_path("o.kwld")),
                        "1-1-east-1\nstreets 2\navenues 4\nnorthsouthwalls 4 1 2\n"
                        "eastwestwalls 2 1 4\nbeepers 1 3 2\n");
    assert_contains(convert("1-1-east-0\nstreets 2", "o.w", "java").err, "edges become walls");
    const char *garden = REEBORG("", ", \"description\": \"Hi\", \"tiles\": {\"2,1\": [\"mud\"]}");
    assert_contains(convert(garden, "o.w", "java").err, "only a .json file holds");
    convert(garden, "o.json", "java");
    assert_string_equal(json_text_at(file_text(scratch_path("o.json")), "description"), "\"Hi\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codehs_has_its_own_words_in_every_language),
        cmocka_unit_test(a_course_lacks_the_words_of_the_others),
        cmocka_unit_test(other_karels_are_named),
        cmocka_unit_test(a_kwld_world_is_open_to_the_north_and_east),
        cmocka_unit_test(reeborg_takes_and_puts_by_kind),
        cmocka_unit_test(tiles_can_be_deadly_and_walls_can_be_built),
        cmocka_unit_test(a_reeborg_goal_is_a_verdict),
        cmocka_unit_test(grading_tries_many_draws),
        cmocka_unit_test(the_world_is_found_or_its_absence_is_told),
        cmocka_unit_test(a_written_world_suits_its_library_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
