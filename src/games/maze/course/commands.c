#include "games/maze/course/commands.h"

#include "base/str.h"
#include "games/maze/course/check.h"
#include "games/maze/course/test_files.h"
#include "games/maze/maze_input.h"

static void add_finding(cJSON *json, const char *key, Finding finding) {
    if (finding == FINDING_NONE)
        cJSON_AddNullToObject(json, key);
    else
        json_add_bool(json, key, finding == FINDING_YES);
}

static void print_json(const MazeCheck *check, Console *console) {
    char fault[ERROR_TEXT_SIZE];
    cJSON *json = cJSON_CreateObject();
    json_add_bool(json, "maze_matches", check->matches);
    add_finding(json, "way_legal", check->legal);
    add_finding(json, "shortest", check->shortest);
    json_add_string(json, "fault",
                    check->faulty ? error_describe(&check->fault, fault, sizeof fault) : "");
    console_print_json(console, json);
}

static void print_excerpt(const MazeExcerpt *excerpt, bool with_expected, FILE *out) {
    fprintf(out, "\n%8s%-*s%s\n", "", with_expected ? EXCERPT_COLUMNS : 0, "Yours",
            with_expected ? "    Expected" : "");
    for (int row = 0; row < EXCERPT_LINES; row++) {
        const char *expected = with_expected ? excerpt->expected[row] : "";
        if (excerpt->printed[row][0] || expected[0] || row == excerpt->row)
            fprintf(out, "%6d  %-*s%s%s\n", excerpt->first_line + row,
                    expected[0] ? EXCERPT_COLUMNS : 0, excerpt->printed[row],
                    expected[0] ? "    " : "", expected);
        if (row == excerpt->row)
            fprintf(out, "%8s%*s^\n", "", excerpt->column, "");
    }
}

static void print_findings(const Maze *maze, const Text *output, const MazeCheck *check,
                           FILE *out) {
    MazeCheckLine verdicts[MAZE_CHECK_FINDINGS];
    const int count = maze_check_verdicts(check, verdicts);
    char fault[ERROR_TEXT_SIZE];
    for (int i = 0; i < count; i++)
        fprintf(out, "%s\n", verdicts[i].text.text);
    if (check->faulty)
        fprintf(out, "%s\n", error_sentence(&check->fault, fault, sizeof fault));
    if (check->faulty && check->fault.line > 0) {
        const MazeExcerpt excerpt = maze_check_excerpt(maze, output, check);
        print_excerpt(&excerpt, !check->matches, out);
    }
}

ExitStatus maze_run_check(const Args *args, Console *console) {
    const char *path = args->operands.items[1];
    Error error;
    Maze maze = {0};
    Text output = {0};
    MazeCheck check = {0};
    const bool both_piped = string_equal(path, "-") && string_equal(args->operands.items[0], "-");
    const bool checked =
        (!both_piped || error_set(&error, "only one of MAZE and OUTPUT can be standard input")) &&
        maze_input_read(args, console, &maze, NULL, &error) &&
        console_read_text(console, path, MAZE_FILE_LIMIT, &output, &error) &&
        maze_check_output(&maze, &output, &check, &error);
    if (checked && check.note.message[0]) {
        error_at(&error, check.note.line, "warning: %s", check.note.message);
        error_in_file(&error, console_file_name(path));
        console_report(console, &error);
    }
    if (checked && args_has(args, "--json"))
        print_json(&check, console);
    else if (checked)
        print_findings(&maze, &output, &check, console->out);
    text_free(&output);
    maze_free(&maze);
    if (!checked)
        return console_fail(console, &error);
    return check.faulty ? EXIT_NO : EXIT_YES;
}

ExitStatus maze_run_tests(const Args *args, Console *console) {
    const char *folder = args_text(args, "-o", "");
    MazeTestCounts counts = {0};
    Error error;
    const bool named = folder[0] && !string_equal(folder, "-");
    if (!(named || error_set(&error, "-o takes the name of a folder")) ||
        !maze_write_test_files(folder, &counts, &error))
        return console_fail(console, &error);
    fprintf(console->out,
            "Wrote %d good mazes with their printings and %d bad files. ABOUT.txt lists them.\n",
            counts.good, counts.bad);
    return EXIT_YES;
}
