#include "base/file.h"
#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/class_files.h"
#include "games/karel/classroom/mark/merge.h"
#include "games/karel/scene/classroom/state.h"
#include "support/player.h"

#define CRASH PYTHON("    walk()\ndef walk():\n    while True:\n        move()\n")

static ClassScene *scene_of(Player *player) {
    return (ClassScene *)player_scene(player);
}

static const char *text_of(const char *path) {
    static char text[8192];
    assert_true(file_read_start(path, text, sizeof text) > 0);
    return text;
}

static void answer(Player *player, const char *text) {
    player_press(player, "Ctrl+A");
    player_type(player, text);
    player_press(player, "Enter");
}

static void wait_for(Player *player, const char *text) {
    player_wait_for_text(player, text);
}

static const char *handins(void) {
    return zip_of("submissions.zip", "ada_1_11_line.py", LINE_RIGHT, "ada_1_12_turn.py", TURN_RIGHT,
                  "bo_2_21_line.py", CRASH, "cy_LATE_3_31_line.py", CRASH, "di_4_41_essay.py",
                  LINE_RIGHT, "di_4_42_other.py", LINE_HALF);
}

/* The zip is dropped on the studio, which asks what it is. */
static void open_class(Player *player) {
    player_drop(player, handins());
    player_click_text(player, "Mark it…");
    answer(player, two_problems());
    player_press(player, "Enter");
    wait_for(player, "4 of 4 handed in");
}

static void an_assignment_is_set_from_nothing(void **state) {
    Player *player = player_start("karel");
    player_menu(player, "Game/Class/New assignment");
    player_press(player, "A");
    answer(player, "One step");
    player_type(player, "Take one step.");
    player_press(player, "F6, F6, Ctrl+L, Enter, Ctrl+A");
    player_type(player, "def main(): move()");
    wait_for(player, "The solution passes every world, and the starter does not.");

    player_press(player, "Esc, N, Shift+Right, Esc"); /* a second world, with a wall in the way */
    wait_for(player, "world2");
    player_wait(player, 600);
    wait_for(player, "wall");
    player_press(player, "E, Shift+Right, P, Esc, H");
    wait_for(player, "The solution passes every world");
    player_press(player, "Shift+G, Right, Right, T, Esc");
    assert_sees(player, "Goal 2 of 2");
    player_press(player, "Right, Enter, Ctrl+A");
    player_type(player, "7.5");
    player_click_text(player, "No variables");

    player_restart(player); /* nothing has been saved yet */
    player_press(player, "Ctrl+4");
    assert_sees(player, "New assignment •");
    assert_sees(player, "1 problem · 7.5 points");
    player_press(player, "Ctrl+S");
    answer(player, scratch_path("set"));
    assert_contains(text_of(scratch_path("set/01-one-step/lesson.txt")),
                    "Points: 7.5\nRules: no-variables\nTask: Take one step.\n");
    assert_contains(text_of(scratch_path("set/01-one-step/hidden/world2_end2.w")), "Karel: (4, 1)");

    player_press(player, "Ctrl+E, Enter");
    assert_sees(player, "Exported as “set.zip”");
    Course course = {0};
    assert_true(karel_course_read(&course, scratch_path("set.zip"), NULL));
    assert_int_equal(karel_lesson_all_worlds(&course.items[0]), 1);
    assert_false(karel_lesson_first_language(course.items[0].solution, NULL));
    karel_course_free(&course);
    player_quit(player);
}

static void an_unsaved_assignment_is_asked_about(void **state) {
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+A, L, Enter, Down, Enter, Esc");
    assert_sees(player, "2 problems · 20 points");
    player_press(player, "Q");
    assert_sees(player, "Save your changes?");
    player_press(player, "Esc");
    player_drop(player, scratch_file("other.py", LINE_RIGHT));
    assert_sees(player, "Save your changes?");
    player_press(player, "Esc");
    assert_sees(player, "2 problems · 20 points");
    player_press(player, "Q");
    player_click_text(player, "Discard");
    assert_sees(player, "Lesson 1 of");
    player_quit(player);
}

static void a_folder_changed_elsewhere_is_not_written_over(void **state) {
    const char *folder = folder_of("shared", "a/lesson.txt", "Title: A\nTask: Go.\n");
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+A");
    player_drop(player, folder);
    player_press(player, "Enter");
    player_type(player, " Now.");
    const char *added = scratch_file("shared/b/lesson.txt", "Title: B\nTask: Stay.\n");
    player_press(player, "Ctrl+S");
    assert_sees(player, "Another program has changed");
    assert_true(file_exists(added));
    player_press(player, "Esc, Ctrl+S");
    player_click_text(player, "Replace");
    assert_contains(text_of(scratch_path("shared/a/lesson.txt")), "Task: Go. Now.");
    player_quit(player);
}

static void an_autograder_is_packed_round_a_chosen_build(void **state) {
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+A, L, Enter, Esc, Ctrl+G");
    if (player_sees(player, "Gradescope needs")) { /* every build but the portable one */
        player_press(player, "Enter");
        answer(player, scratch_file("quadrille", "\177ELF and the rest"));
    }
    answer(player, scratch_path("grader.zip"));
    assert_sees(player, "Exported as “grader.zip”");
    Archive zip;
    assert_true(archive_open(&zip, scratch_path("grader.zip"), NULL));
    assert_string_equal(ARRAY_LAST(&zip.entries).name, "setup.sh");
    archive_close(&zip);
    player_quit(player);
}

static void an_endless_run_opens_where_marking_gave_up(void **state) {
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+A");
    player_drop(player, one_problem());
    player_drop(player, zip_of("loop.zip", "ada_1_1_line.py",
                               PYTHON("    while True:\n        turn_left()\n")));
    wait_for(player, "1 of 1 handed in");
    player_press(player, "Enter");
    assert_sees(player, "Paused where marking gave up");
    assert_true(karel_run_actions(&scene_of(player)->visit.guest->studio.run) > 100000);
    player_quit(player);
}

static void a_student_hands_in_a_course(void **state) {
    quadrille("karel", "pack", two_problems(), "-o", scratch_path("week.zip"));
    Player *player = player_start(scratch_path("week.zip"));
    player_menu(player, "Game/Class/Hand in…");
    wait_for(player, "Still the starter");
    player_press(player, "Enter");
    assert_sees(player, "Write the zip…"); /* there is nothing to hand in */
    player_press(player, "Esc, E, Ctrl+A");
    ui_set_clipboard(player_scene(player)->host->ui, LINE_HALF);
    player_press(player, "Ctrl+V, Ctrl+Shift+H");
    wait_for(player, "Passes");
    assert_sees(player, "Still the starter");
    answer(player, "Ada L");
    player_press(player, "Enter");
    assert_sees(player, "Saved as “week Ada L.zip”");
    assert_string_equal(marks_of(two_problems(), scratch_path("week Ada L.zip")),
                        "Ada L 5 missing");
    player_quit(player);
}

static void a_student_hands_in_a_zip_of_programs(void **state) {
    const char *zip = zip_of("hw.zip", "hw/line.py", LINE_STARTER, "hw/turn.py", LINE_STARTER,
                             "hw/worlds/line.w", "Dimension: (1, 1)\nBeeperBag: 1\n",
                             "hw/worlds/line_end.w", "Dimension: (1, 1)\nBeeper: (1, 1); 1\n");
    Player *player = player_start("karel");
    player_drop(player, zip);
    player_press(player, "Enter, Enter, E, Ctrl+A");
    os_sleep(20); /* files are dated by a coarse clock */
    ui_set_clipboard(player_scene(player)->host->ui, LINE_RIGHT);
    player_press(player, "Ctrl+V, Ctrl+Shift+H");
    assert_sees(player, "Save your changes?");
    player_press(player, "Enter");
    wait_for(player, "Passes");
    assert_sees(player, "Still the starter");
    answer(player, "Bo");
    player_press(player, "Enter");
    assert_string_equal(marks_of(one_problem(), scratch_path("hw Bo.zip")), "Bo 10");
    player_quit(player);
}

static void the_debugger_leaves_the_teachers_program(void **state) {
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+N");
    player_type(player, "/* mine */");
    open_class(player);
    player_press(player, "F");
    wait_for(player, "Calls: main:3 › walk:6");
    assert_sees(player, "fails this way.");
    player_press(player, "Enter");
    player_wait(player, 200);
    const KarelRun *run = &scene_of(player)->visit.guest->studio.run;
    assert_int_equal(machine_status(run->machine), MACHINE_CRASHED);
    assert_int_equal(machine_place(run->machine).line, 6);
    player_press(player, "Shift+F10, Esc");
    assert_sees(player, "Passed every world");
    player_press(player, "Q");
    assert_contains(player_state(player), "/* mine */");
    assert_false(player_sees(player, "Passed every world"));
    player_quit(player);
}

static void notes_outlast_a_restart_and_late_work(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    player_press(player, "Down, P");
    answer(player, "lots");
    assert_sees(player, "Points are a number");
    answer(player, "4,5");
    player_press(player, "C");
    player_type(player, "Look first.");
    player_restart(player);
    player_press(player, "Ctrl+4");
    wait_for(player, "4.5 pt");
    player_drop(player, zip_of("late.zip", "al_LATE_5_51_line.py", LINE_RIGHT));
    player_drop(player, scratch_file("roster.csv", "Student,ID,Section,Quiz (7),Week (8)\n"
                                                   "Bo B,2,A,3,\nEd E,6,A,2,\n"));
    wait_for(player, "5 of 6 handed in");
    player_press(player, "Ctrl+E, Enter");
    answer(player, scratch_path("marks.csv"));
    assert_sees(player, "Exported as “marks.csv”");
    assert_contains(text_of(scratch_path("marks.csv")), "Bo B,2,");
    assert_contains(text_of(scratch_path("marks.csv")), "Look first.");
    player_press(player, "Ctrl+E, Down, Enter");
    answer(player, scratch_path("upload.csv"));
    assert_contains(text_of(scratch_path("upload.csv")), "Bo B,2,A,3,,4.5");
    player_press(player, "Ctrl+E, Down, Enter");
    player_click_text(player, "Export");
    wait_for(player, "6 pages");

    player_drop(player, scratch_file("broken.zip", "no zip"));
    wait_for(player, "Those hand-ins cannot be added");
    player_press(player, "Esc");
    wait_for(player, "5 of 6 handed in");
    player_drop(player, zip_of("later.zip", "bo_LATE_2_61_line.py", LINE_RIGHT));
    wait_for(player, "4.5 pt ?"); /* the points stay, but were given for other work */
    player_quit(player);
}

static void a_file_is_placed_by_hand(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    wait_for(player, "2 unplaced");
    player_click_text(player, "2 unplaced");
    player_click_text(player, "Place it");
    player_click_text(player, "Done");
    wait_for(player, "1 unplaced");
    assert_int_equal(karel_class_cell(&scene_of(player)->marks.session.room, 3, 0)->passed, 2);
    player_press(player, "U, End");
    player_click_text(player, "Take it back");
    player_click_text(player, "Done");
    wait_for(player, "2 unplaced");
    assert_int_equal(karel_class_cell(&scene_of(player)->marks.session.room, 3, 0)->status,
                     CELL_MISSING);
    player_quit(player);
}

static void hand_ins_and_the_roster_are_left_out_again(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    player_drop(player, zip_of("wrong.zip", "al_5_51_line.py", LINE_RIGHT));
    player_drop(player, scratch_file("wrong.csv", "Student,ID,Section\nEd E,6,A\n"
                                                  "\"Student, Test\",9,A\n"));
    assert_sees(player, "The roster has 1 student.");
    wait_for(player, "5 of 6 handed in");
    player_press(player, "O, End");
    player_click_text(player, "Leave out");
    wait_for(player, "4 of 5 handed in");
    player_click_text(player, "wrong.csv");
    player_click_text(player, "Leave out");
    player_click_text(player, "Done");
    wait_for(player, "4 of 4 handed in");
    player_quit(player);
}

static void a_comment_wraps_and_has_lines(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    player_press(player, "C");
    player_type(player, "one");
    player_press(player, "Enter");
    for (int i = 0; i < 12; i++)
        player_type(player, "and more ");
    player_press(player, "Up, Home");
    player_type(player, "> ");
    const char *text = text_edit_text(&scene_of(player)->marks.detail.comment.edit);
    assert_contains(text, "one\n> and more ");
    player_quit(player);
}

static void two_windows_keep_each_others_notes(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    ClassSession *session = &scene_of(player)->marks.session;
    karel_session_flush(session);
    player_press(player, "C");
    player_type(player, "Mine");
    karel_session_flush(session);
    const CellNote *own = session->notes.cells.items[0];
    const Student *ada = &(Student){.key = own->student};
    const Student bo = {.key = (char[]){"bo"}};

    ClassNotes other = {0};
    CellNote *note = karel_notes_edit(&other, ada, own->problem);
    free(note->comment);
    note->comment = string_copy("Theirs");
    note->has_points = true;
    note->points = 3;
    karel_notes_edit(&other, &bo, "turn")->has_points = true;
    ARRAY_PUSH(&other.handins, string_copy("late.zip"));
    assert_true(karel_notes_update(session->path, &(ClassNotes){0}, &other, NULL));
    karel_notes_free(&other);

    player_type(player, " too");
    karel_session_flush(session);
    assert_true(karel_notes_read(session->path, &other, NULL));
    assert_string_equal(karel_notes_find(&other, ada, own->problem)->comment, "Mine too\nTheirs");
    assert_true(karel_notes_find(&other, ada, own->problem)->points == 3);
    assert_non_null(karel_notes_find(&other, &bo, "turn"));
    assert_int_equal(other.handins.count, 2);
    karel_notes_free(&other);
    player_quit(player);
}

static void a_dropped_save_is_a_hand_in(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    player_drop(player, FIXTURES "/karel/version-1.quadrille");
    assert_int_equal(scene_of(player)->marks.session.notes.handins.count, 2);
    wait_for(player, "handed in");
    player_quit(player);
}

static void a_saved_assignment_opens_whole(void **state) {
    Player *player = player_start(FIXTURES "/karel/version-1-assignment.quadrille");
    assert_sees(player, "New assignment •");
    assert_sees(player, "2 problems · 20 points");
    wait_for(player, "The solution passes every world");
    player_quit(player);
}

static void a_class_opens_from_its_marks(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    const char *marks = scratch_file("copy.marks", text_of(scene_of(player)->marks.session.path));
    player_quit(player);
    player = player_start(marks);
    wait_for(player, "4 of 4 handed in");
    player_quit(player);
}

/* The fixture names its marks by a relative path, which is pointed at a class made here. */
static void a_saved_class_opens_whole(void **state) {
    Player *player = player_start("karel");
    open_class(player);
    player_press(player, "P");
    answer(player, "4.5");
    cJSON *path = cJSON_CreateString(scene_of(player)->marks.session.path);
    player_press(player, "Q");
    const char *fixture = FIXTURES "/karel/version-1-class.quadrille";
    const char *text = text_of(fixture);
    cJSON *save = json_parse(text, strlen(text), NULL);
    assert_true(cJSON_ReplaceItemInObject(cJSON_GetObjectItem(save, "state"), "class", path));
    char *moved = json_print(save, false);
    player_drop(player, scratch_file("class.quadrille", moved));
    wait_for(player, "4.5 pt");
    assert_contains(player_state(player), "jumpHurdle");
    free(moved);
    cJSON_Delete(save);
    player_quit(player);

    player = player_start(fixture); /* its marks are not there */
    assert_false(karel_class_screen_is_open(&scene_of(player)->marks));
    assert_contains(player_state(player), "jumpHurdle");
    player_quit(player);
}

static const Course *draft_of(Player *player) {
    return &scene_of(player)->editor.draft.course;
}

static Player *start_editing(const char *folder) {
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+A");
    player_drop(player, folder);
    return player;
}

static void removed_problems_are_brought_back_whole(void **state) {
    Player *player = start_editing(two_problems());
    player_press(player, "Shift+Delete");
    assert_sees(player, "“A line” goes");
    player_press(player, "Enter, Shift+Delete, Enter");
    assert_sees(player, "Add the first problem");
    player_press(player, "A");
    answer(player, "Line"); /* which takes the name of the first one's folder */
    player_press(player, "Esc, Ctrl+Z, Ctrl+Z");
    assert_sees(player, "3 problems · 25 points");
    const Lesson *problems = draft_of(player)->items;
    assert_string_equal(problems[0].title, "A line");
    assert_string_equal(problems[0].solution[LANGUAGE_PYTHON].text, LINE_RIGHT "# the answer\n");
    assert_int_equal(karel_lesson_all_worlds(&problems[0]), 2);
    assert_int_equal(problems[1].worlds[0].other_goals.count, 1);
    assert_string_not_equal(karel_lesson_name(&problems[0]), karel_lesson_name(&problems[2]));
    player_quit(player);
}

static void a_removed_world_or_goal_is_brought_back_until_the_next_change(void **state) {
    Player *player = start_editing(two_problems());
    player_press(player, "Down");
    player_menu(player, "Game/Worlds/Remove the goal…");
    player_press(player, "Enter");
    assert_int_equal(draft_of(player)->items[1].worlds[0].other_goals.count, 0);
    player_press(player, "Ctrl+Z");
    assert_int_equal(draft_of(player)->items[1].worlds[0].other_goals.count, 1);
    player_press(player, "Up, Delete, Enter, Down, Ctrl+Z");
    assert_int_equal(draft_of(player)->count, 2);
    assert_string_equal(draft_of(player)->items[0].worlds[0].name, "short");
    player_press(player, "W, Delete, Enter, Ctrl+Z");
    assert_int_equal(scene_of(player)->editor.worlds.list.selected, 1);
    player_press(player, "W, Delete, Enter, H, Ctrl+Z");
    assert_int_equal(karel_lesson_all_worlds(&draft_of(player)->items[0]), 1);
    assert_string_equal(draft_of(player)->items[0].worlds[0].name, "secret");
    player_quit(player);
}

static void the_editor_runs_a_solution_and_keeps_a_world_without_saving(void **state) {
    Player *player = start_editing(two_problems());
    wait_for(player, "The solution passes");
    player_press(player, "F5");
    player_wait(player, 3000);
    assert_sees(player, "Goal met");
    assert_false(player_sees(player, "Edit world"));
    player_press(player, "Esc, E, P");
    assert_sees(player, "Redo\nDone\nEditing short\n");
    player_quit(player);
}

static Player *start_with_a_stray_goal(const char *folder) {
    Player *player = start_editing(folder_of(
        folder, "a/lesson.txt", "Title: A\nTask: Go.\n", "a/solution/a.py", PYTHON("    move()\n"),
        "a/worlds/new.w", "Dimension: (3, 1)\n", "a/hidden/old_end.w", "Dimension: (4, 1)\n"));
    wait_for(player, "lacks hidden/old.w");
    player_press(player, "W");
    assert_sees(player, "Draw world");
    return player;
}

static void a_goal_whose_world_is_missing_can_be_given_one(void **state) {
    Player *player = start_with_a_stray_goal("stray");
    player_press(player, "D");
    assert_sees(player, "Draw this world first.");
    player_press(player, "E, P, Esc");
    assert_contains(draft_of(player)->items[0].hidden.items[0].text,
                    "Dimension: (4, 1)\nBeeper: (1, 1); 1\n");
    player_quit(player);
}

static void a_world_with_neither_start_nor_goal_is_drawn_from_a_blank_one(void **state) {
    Player *player = start_with_a_stray_goal("emptied");
    player_menu(player, "Game/Worlds/Remove the goal…");
    player_press(player, "Enter");
    wait_for(player, "The solution passes");
    player_press(player, "F5");
    assert_sees(player, "has not been drawn yet");
    player_press(player, "Esc, E, P, Esc");
    assert_contains(draft_of(player)->items[0].hidden.items[0].text, "Dimension: (5, 5)\n");
    player_quit(player);
}

static void a_broken_rule_names_its_line(void **state) {
    Player *player = start_editing(folder_of(
        "ruled", "a/lesson.txt", "Title: A\nTask: Go.\nRules: no-variables\n", "a/solution/a.py",
        PYTHON("    turns = 1\n    turn_left()\n"), "a/worlds/a.w", "Dimension: (1, 1)\n"));
    wait_for(player, "breaks a rule: line 3: ");
    player_quit(player);
}

static void next_failure_passes_over_rules_that_cost_nothing(void **state) {
    Player *player = start_editing(folder_of(
        "styled", "line/lesson.txt", "Title: A\nTask: Go.\nRules: comments\n", "line/solution/a.py",
        LINE_RIGHT, "line/worlds/a.w", "Dimension: (3, 1)\nBeeperBag: INFINITE\n"));
    player_drop(player, zip_of("styled.zip", "a_1_1_line.py", LINE_RIGHT, "b_2_2_line.py",
                               LINE_RIGHT, "c_3_3_line.py", CRASH));
    wait_for(player, "3 of 3 handed in");
    player_press(player, "F");
    assert_int_equal(scene_of(player)->marks.table.student, 2);
    player_press(player, "F"); /* with no other failure, a broken rule will do */
    assert_sees(player, "Style: the program needs a comment");
    player_quit(player);
}

static void set_work_has_a_button_to_hand_it_in(void **state) {
    Player *player = player_start(two_problems());
    player_click_text(player, "Hand in…");
    wait_for(player, "Still the starter");
    player_press(player, "Esc");
    player_drop(player, folder_of("given", "line.py", LINE_RIGHT));
    player_press(player, "Enter");
    player_click_text(player, "Hand in…");
    wait_for(player, "No goal to check");
    player_press(player, "Esc");
    player_drop(player, scratch_file("given-not/line.py", LINE_RIGHT));
    assert_false(player_sees(player, "Hand in…"));
    player_quit(player);
}

static void downloads_are_looked_for_in_downloads(void **state) {
    zip_of("home/Downloads/sent.zip", "a_1_1_line.py", LINE_RIGHT);
    scratch_file("home/Downloads/grades.csv", "Name\na\n");
    unsetenv("XDG_CONFIG_HOME");
    setenv("HOME", scratch_path("home"), 1);
    Player *player = player_start("karel");
    player_menu(player, "Game/Class/Open a course's zip…");
    assert_sees(player, "sent.zip");
    player_press(player, "Esc, Ctrl+Shift+A");
    player_drop(player, two_problems());
    player_press(player, "M, A");
    assert_sees(player, "sent.zip");
    player_press(player, "Esc, R");
    assert_sees(player, "grades.csv");
    player_quit(player);
}

static void the_students_zip_is_not_taken_for_the_assignment(void **state) {
    quadrille("karel", "pack", two_problems(), "-o", scratch_path("week1.zip"));
    Player *player = player_start("karel");
    player_press(player, "Ctrl+Shift+M");
    answer(player, two_problems());
    player_press(player, "Enter");
    assert_true(file_is_same(scene_of(player)->marks.session.notes.assignment, two_problems()));
    assert_false(player_sees(player, "students' zip"));
    player_drop(player, scratch_path("week1.zip"));
    assert_sees(player, "This looks like the students' zip");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_assignment_is_set_from_nothing),
        cmocka_unit_test(an_unsaved_assignment_is_asked_about),
        cmocka_unit_test(a_folder_changed_elsewhere_is_not_written_over),
        cmocka_unit_test(an_autograder_is_packed_round_a_chosen_build),
        cmocka_unit_test(an_endless_run_opens_where_marking_gave_up),
        cmocka_unit_test(a_student_hands_in_a_course),
        cmocka_unit_test(a_student_hands_in_a_zip_of_programs),
        cmocka_unit_test(the_debugger_leaves_the_teachers_program),
        cmocka_unit_test(notes_outlast_a_restart_and_late_work),
        cmocka_unit_test(a_file_is_placed_by_hand),
        cmocka_unit_test(hand_ins_and_the_roster_are_left_out_again),
        cmocka_unit_test(a_comment_wraps_and_has_lines),
        cmocka_unit_test(two_windows_keep_each_others_notes),
        cmocka_unit_test(a_dropped_save_is_a_hand_in),
        cmocka_unit_test(a_saved_assignment_opens_whole),
        cmocka_unit_test(a_class_opens_from_its_marks),
        cmocka_unit_test(a_saved_class_opens_whole),
        cmocka_unit_test(removed_problems_are_brought_back_whole),
        cmocka_unit_test(a_removed_world_or_goal_is_brought_back_until_the_next_change),
        cmocka_unit_test(the_editor_runs_a_solution_and_keeps_a_world_without_saving),
        cmocka_unit_test(a_goal_whose_world_is_missing_can_be_given_one),
        cmocka_unit_test(a_world_with_neither_start_nor_goal_is_drawn_from_a_blank_one),
        cmocka_unit_test(a_broken_rule_names_its_line),
        cmocka_unit_test(next_failure_passes_over_rules_that_cost_nothing),
        cmocka_unit_test(set_work_has_a_button_to_hand_it_in),
        cmocka_unit_test(downloads_are_looked_for_in_downloads),
        cmocka_unit_test(the_students_zip_is_not_taken_for_the_assignment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
