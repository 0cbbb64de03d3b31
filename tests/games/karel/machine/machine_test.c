/* Stopping, copying and looking into a run. */
#include "games/karel/lang/programs.h"

#include "base/random.h"

static const char *const walker = "class T extends SuperKarel {\n"
                                  "  int laps;\n"
                                  "  public void run() {\n"
                                  "    String name = \"a\\n\";\n"
                                  "    side(2);\n"
                                  "    pause(40);\n"
                                  "    side(20);\n"
                                  "  }\n"
                                  "  void side(int n) {\n"
                                  "    int[] seen = {n, 7};\n"
                                  "    while (n-- > 0)\n"
                                  "      move();\n"
                                  "    laps++;\n"
                                  "  }\n"
                                  "}\n";

static const char *variables_at(const Machine *machine, int level) {
    MachineVariables variables = {0};
    machine_variables(machine, level, &variables);
    Buffer out = {0};
    for (size_t i = 0; i < variables.count; i++)
        buffer_printf(&out, "%s=%s ", variables.items[i].name, variables.items[i].text);
    ARRAY_FREE(&variables);
    return keep_until_exit(buffer_take(&out));
}

static const char *lines_stepped(const char *name, const char *text, int max_depth) {
    Program *program = must_compile(name, text, NULL);
    Machine *machine = start_in_empty_world(program, 0);
    Buffer out = {0};
    for (int i = 0; i < 14 && machine_run(machine, (MachineUntil){.statements = true,
                                                   .max_depth = max_depth}) == STOP_STATEMENT;
         i++)
        buffer_printf(&out, "%d ", machine_place(machine).line);
    machine_free(machine);
    program_free(program);
    return keep_until_exit(buffer_take(&out));
}

static void stepping_visits_each_statement_and_loop_test(void **state) {
    assert_string_equal(lines_stepped("T.java", walker, 0),
                        "4 5 10 11 12 11 12 11 13 6 7 10 11 12 ");
    assert_string_equal(lines_stepped("T.java", walker, 1), "4 5 6 7 ");
}

static bool on_line(void *line, SourcePlace place) {
    return place.line == *(int *)line;
}

static void a_run_stops_at_actions_breakpoints_and_pauses(void **state) {
    Program *program = must_compile("T.java", walker, NULL);
    Machine *machine = start_in_empty_world(program, 0);
    assert_int_equal(machine_run(machine, (MachineUntil){.actions = 1}), STOP_ACTION);
    assert_int_equal(machine_last_action(machine), ACTION_MOVE);
    assert_int_equal(machine_place(machine).line, 12);
    int line = program_statement_place(program, 0, 13).line;
    assert_int_equal(machine_run(machine, (MachineUntil){.breakpoint = on_line, .context = &line}),
                     STOP_BREAKPOINT);
    assert_int_equal(machine_actions(machine), 2);
    assert_int_equal(machine_run(machine, (MachineUntil){.pauses = true}), STOP_PAUSE);
    assert_int_equal(machine_pause_ms(machine), 40);
    assert_int_equal(program_statement_place(program, 0, 8).line, 10);
    machine_free(machine);
    program_free(program);
}

static void calls_and_variables_can_be_read_after_a_crash(void **state) {
    Program *program = must_compile("T.java", walker, NULL);
    for (int run = 0; run < 2; run++) { /* a second world must not double the call stack */
        Machine *machine = start_in_empty_world(program, 0);
        machine_run(machine, (MachineUntil){0});
        Error error;
        assert_int_equal(machine_fault(machine, &error), FAULT_BLOCKED);
        assert_int_equal(error.line, 12);
        assert_int_equal(error.column, 7);
        assert_int_equal(machine_depth(machine), 2);
        assert_string_equal(machine_call(machine, 0).function, "run");
        assert_int_equal(machine_call(machine, 0).place.line, 7);
        assert_string_equal(variables_at(machine, 0), "name=\"a\\n\" laps=1 ");
        assert_string_equal(variables_at(machine, 1), "n=12 seen={20, 7} laps=1 ");
        machine_free(machine);
    }
    program_free(program);
}

static const char *picture(const Machine *machine) {
    Buffer out = {0};
    buffer_printf(&out, "%d %d %d %d %s|%s", (int)machine_steps(machine),
                  machine_world(machine)->robot.corner, machine_world(machine)->robot.facing,
                  machine_depth(machine), variables_at(machine, machine_depth(machine) - 1),
                  machine_output(machine));
    return keep_until_exit(buffer_take(&out));
}

/* However a run is cut up, a copy made on the way comes to each later moment in the same state. */
static void check_replay(const char *name, const char *text) {
    Program *program = must_compile(name, text, NULL);
    Machine *machine = start_in_empty_world(program, 0);
    Machine *copy = machine_clone(machine);
    Random random = random_seeded(3);
    int stops = 0;
    for (; machine_status(machine) == MACHINE_RUNNING; stops++) {
        machine_run(machine, (MachineUntil){.budget = 1 + random_below(&random, 300)});
        machine_run(machine, (MachineUntil){.statements = true});
        const MachineMoment moment = machine_moment(machine);
        Machine *replay = machine_clone(copy);
        machine_run(replay, (MachineUntil){.moment = &moment});
        assert_string_equal(picture(replay), picture(machine));
        machine_free(stops % 7 ? replay : copy);
        if (stops % 7 == 0)
            copy = replay;
    }
    assert_int_equal(machine_status(machine), MACHINE_FINISHED);
    assert_true(stops > 20);
    machine_free(copy);
    machine_free(machine);
    program_free(program);
}

static void a_javascript_run_replays_exactly(void **state) {
    check_replay("t.js",
                 "const log = [], seen = {};\n"
                 "function start() { for (let i = 0; i < 60; i++) {\n"
                 " try { [3, i, 1].sort((a, b) => (turnLeft(), a - b)).forEach((...all) => { if "
                 "(all[0] == 7) throw i; log.push(`${all}`); }); }\n"
                 " catch (e) { seen[e] = new Set(log); } finally { putBall(); }\n"
                 " if (log.length > 9) console.log(log.splice(0).map(s => s.length + i));\n} }");
}

static void a_java_run_replays_exactly(void **state) {
    check_replay("T.java", java_class("String s = \"\"; for (int i = 0; i < 900; i++) { int[][] "
                                      "junk = new int[3][40]; s = (s + f(i % "
                                      "5)).substring(i % 3 / 2);"
                                      "if (random() && frontIsClear()) move(); else turnLeft(); if "
                                      "(i % 99 == 0) System.out.print(s.length()); }",
                                      "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }"));
}

static void the_step_limit_is_not_a_crash_and_names_the_endless_loop(void **state) {
    Program *program =
        must_compile("T.java",
                     java_class("while (true) spin();",
                                "void spin() { for (int i = 0; i < 4; i++) turnLeft(); }"),
                     NULL);
    Machine *machine = start_in_empty_world(program, 1000);
    machine_run(machine, (MachineUntil){0});
    Error error;
    assert_int_equal(machine_status(machine), MACHINE_LIMIT);
    assert_int_equal(machine_fault(machine, &error), FAULT_LIMIT);
    assert_string_equal(error.message,
                        "the `while` loop on line 2 is still going after 1,000 steps");
    machine_free(machine);
    program_free(program);
    assert_contains(output_of("T.java", java_class("while (true) {}", ""), NULL), "!limit 2");
}

static void calls_go_100000_deep_and_no_further(void **state) {
    const char *const down = "int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }";
    assert_string_equal(output_of("T.java", java_class("System.out.print(f(99998));", down), NULL),
                        "99998");
    assert_contains(output_of("T.java", java_class("f(99999);", down), NULL),
                    "!stack 4: the calls are 100,000 deep: does `f` keep");
}

static void objects_and_exceptions_replay_exactly(void **state) {
    check_replay(
        "T.java",
        java_class(
            "Map<Cell, List<String>> seen = new HashMap<>(); for (int i = 0; i < 150; i++) { try {"
            "seen.computeIfAbsent(new Cell(i % 13), c -> new ArrayList<>()).add(\"n\" + 60 / (i % "
            "4));"
            "move(); } catch (RuntimeException e) { turnLeft(); } finally { count++; } }"
            "List<Cell> all = new ArrayList<>(seen.keySet()); all.sort((a, b) -> b.n() - a.n());"
            "System.out.print(all);",
            "record Cell(int n) {} int count;"));
}

static const char *parts_of(const Machine *machine, int index) {
    MachineVariables list = {0};
    machine_variables(machine, 0, &list);
    machine_parts(machine, list.items[index].value, &list);
    Buffer out = {0};
    for (size_t i = 0; i < list.count; i++)
        buffer_printf(&out, "%s:%s%s ", list.items[i].name, list.items[i].text,
                      list.items[i].opens ? "+" : "");
    ARRAY_FREE(&list);
    return keep_until_exit(buffer_take(&out));
}

static void java_objects_and_collections_have_parts(void **state) {
    Program *program = must_compile(
        "T.java",
        java_class("Node n = new Node(); n.next = n; Map<String, Way> m = new HashMap<>(); "
                   "m.put(\"b\", Way.UP);"
                   "m.put(\"a\", null); Deque<Integer> d = new ArrayDeque<>(); d.add(1); d.push(2);"
                   "Set<Character> s = new TreeSet<>(List.of('z', 'k')); StringBuilder t = new "
                   "StringBuilder(\"hi\");"
                   "Color c = RED; pickBeeper();",
                   "class Node { int[] seen = {4}; Node next; } enum Way { UP }"),
        NULL);
    Machine *machine = start_in_empty_world(program, 0);
    machine_run(machine, (MachineUntil){0});
    assert_contains(variables_at(machine, 0),
                    " m={\"a\"=null, \"b\"=UP} d=[2, 1] s=['k', 'z'] t=\"hi\" c=RED ");
    assert_contains(parts_of(machine, 0), "seen:{4}+ next:Node(seen={4}, next=Node(");
    assert_string_equal(parts_of(machine, 1), "\"a\":null \"b\":UP ");
    assert_string_equal(parts_of(machine, 2), "[0]:2 [1]:1 ");
    machine_free(machine);
    program_free(program);
}

static void an_exception_keeps_its_place_and_calls_past_a_finally(void **state) {
    Program *program = must_compile("T.java",
                                    java_class("try { f(); } finally { turnLeft(); }",
                                               "void f() {\nnew ArrayList<String>().get(2); }"),
                                    NULL);
    Machine *machine = start_in_empty_world(program, 0);
    machine_run(machine, (MachineUntil){0});
    Error error;
    assert_int_equal(machine_fault(machine, &error), FAULT_RUNTIME);
    assert_int_equal(error.line, 5);
    assert_string_equal(
        error.message,
        "nothing catches this `IndexOutOfBoundsException`: Index 2 out of bounds for length 0");
    assert_int_equal(machine_actions(machine), 1);
    assert_string_equal(machine_call(machine, 1).function, "f");
    assert_true(machine_call(machine, 2).library);
    machine_free(machine);
    program_free(program);
}

static bool at_place(void *place, SourcePlace statement) {
    return statement.offset == ((const SourcePlace *)place)->offset;
}

static void a_breakpoint_on_a_for_loop_holds_before_its_first_turn(void **state) {
    Program *program = must_compile(
        "T.java", java_class("for (int i = 0; i < 3; i++) {\npickBeeper(); }", ""), NULL);
    Machine *machine = start_in_empty_world(program, 0);
    SourcePlace place = program_statement_place(program, 0, 2);
    assert_int_equal(
        machine_run(machine, (MachineUntil){.breakpoint = at_place, .context = &place}),
        STOP_BREAKPOINT);
    assert_int_equal(machine_place(machine).line, 2);
    machine_free(machine);
    program_free(program);
}

static void data_is_collected_and_limited(void **state) {
    assert_java(
        "String[] kept = {\"\" + frontIsClear()}; for (int i = 0; i < 400; i++) { int[] junk = new "
        "int[100000]; } System.out.print(kept[0]);",
        "true");
    assert_java("int[] huge = new int[2000000000];",
                "!runtime 2: the program is out of memory: its data may take up to 256 MB");
}

static void data_just_below_the_limit_leaves_room_to_work(void **state) {
    assert_java("long[] all = new long[32 * 1024 * 1024 - 1000]; for (int i = 0; i < 100000; i++) "
                "{ int[] junk = new "
                "int[10]; } System.out.print(all.length);",
                "33553432");
}

static void data_past_the_limit_is_refused_in_large_pieces_or_small(void **state) {
    const char *const refusal =
        "!runtime 2: the program is out of memory: its data may take up to 256 MB";
    assert_java("long[] a = new long[30 * 1024 * 1024]; long[] b = new long[3 * 1024 * 1024];",
                refusal);
    assert_java("long[] a = new long[31 * 1024 * 1024]; long[][] b = new long[3500][]; for (int i "
                "= 0; i < 3500; i++) "
                "b[i] = new long[1000];",
                refusal);
}

static void a_python_run_replays_exactly(void **state) {
    check_replay("t.py", "import random\ndef main():\n seen, log = {}, []\n def note(n, by=1):\n  "
                         "seen[n % 9] = seen.get(n % 9, 0) + "
                         "by\n"
                         "  return n < 2 or note(n // 2)\n for i in range(500):\n  log = log[-5:] "
                         "+ [[str(k) * 30 for k in range(i % "
                         "7)]]\n"
                         "  note(random.randint(0, 40))\n  for act in (turn_left, put_beeper): "
                         "act()\n  if i % 99 == 0: print(seen)");
}

static const char *const python_walker = "LIMIT = 2\n"
                                         "def side(n, way='east'):\n"
                                         "    \"\"\"Walks.\"\"\"\n"
                                         "    for i in range(n):\n"
                                         "        move()\n"
                                         "def main():\n"
                                         "    steps = [LIMIT, 20]\n"
                                         "    while steps:\n"
                                         "        side(steps.pop(0))\n"
                                         "main()\n";

static void python_is_stepped_and_shown_in_its_own_terms(void **state) {
    assert_string_equal(lines_stepped("t.py", python_walker, 0), "1 10 7 8 9 4 5 4 5 4 8 9 4 5 ");
    Program *program = must_compile("t.py", python_walker, NULL);
    Machine *machine = start_in_empty_world(program, 0);
    machine_run(machine, (MachineUntil){0});
    assert_int_equal(machine_depth(machine), 3);
    assert_string_equal(machine_call(machine, 0).function, "<module>");
    assert_string_equal(variables_at(machine, 1), "steps=[] LIMIT=2 ");
    assert_string_equal(variables_at(machine, 2), "n=20 way='east' i=7 LIMIT=2 ");
    machine_free(machine);
    program_free(program);
}

static void a_long_loop_body_counts_as_more_steps(void **state) {
    Program *program =
        must_compile("t.py", nested("", "x = 0\nwhile True:\n", " x += 1\n", 10000), NULL);
    Machine *machine = start_in_empty_world(program, 0);
    machine_run(machine, (MachineUntil){.budget = 10});
    assert_in_range(strtol(variables_at(machine, 0) + strlen("x="), NULL, 10), 1, 10000);
    machine_free(machine);
    program_free(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_visits_each_statement_and_loop_test),
        cmocka_unit_test(a_run_stops_at_actions_breakpoints_and_pauses),
        cmocka_unit_test(calls_and_variables_can_be_read_after_a_crash),
        cmocka_unit_test(a_java_run_replays_exactly),
        cmocka_unit_test(a_javascript_run_replays_exactly),
        cmocka_unit_test(the_step_limit_is_not_a_crash_and_names_the_endless_loop),
        cmocka_unit_test(calls_go_100000_deep_and_no_further),
        cmocka_unit_test(objects_and_exceptions_replay_exactly),
        cmocka_unit_test(java_objects_and_collections_have_parts),
        cmocka_unit_test(an_exception_keeps_its_place_and_calls_past_a_finally),
        cmocka_unit_test(a_breakpoint_on_a_for_loop_holds_before_its_first_turn),
        cmocka_unit_test(data_is_collected_and_limited),
        cmocka_unit_test(data_just_below_the_limit_leaves_room_to_work),
        cmocka_unit_test(data_past_the_limit_is_refused_in_large_pieces_or_small),
        cmocka_unit_test(a_python_run_replays_exactly),
        cmocka_unit_test(python_is_stepped_and_shown_in_its_own_terms),
        cmocka_unit_test(a_long_loop_body_counts_as_more_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
