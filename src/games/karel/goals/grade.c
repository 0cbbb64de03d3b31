#include "games/karel/goals/grade.h"

#include "base/format.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/goals/built_in.h"
#include "games/karel/rules/chances.h"

#include <inttypes.h>
#include <string.h>

enum { DIFFERENCES_IN_REASON = 3 };

const char *karel_grade_name(Grade outcome) {
    static const char *const NAMES[GRADE_COUNT] = {"passed", "missed", "crashed", "limit",
                                                   "invalid"};
    return NAMES[outcome];
}

Grade karel_grade_run(const Machine *machine, const KarelGoal *goal) {
    if (machine_status(machine) == MACHINE_LIMIT)
        return GRADE_LIMIT;
    if (machine_status(machine) != MACHINE_FINISHED)
        return GRADE_CRASHED;
    return karel_goal_met(goal, machine_world(machine)) ? GRADE_PASSED : GRADE_MISSED;
}

bool karel_grade_draws_again(const Machine *machine, int draws) {
    const World *world = machine_world(machine);
    if (!world->drawn || !world->goal.present || draws >= WORLD_DRAWS ||
        machine_status(machine) != MACHINE_FINISHED)
        return false;
    Differences differences = {0};
    karel_built_in_differences(world, &differences);
    return differences.count == 0;
}

char *karel_fault_text(const Error *fault, const char *path) {
    if (fault->line == 0)
        return string_copy(fault->message);
    const bool elsewhere = fault->file[0] && !string_equal(path_name(fault->file), path_name(path));
    const bool names_line =
        strstr(fault->message, format_label(" on line %d ", fault->line).text) != NULL;
    if (names_line && !elsewhere)
        return string_copy(fault->message);
    return string_printf("%s%sline %d: %s", elsewhere ? path_name(fault->file) : "",
                         elsewhere ? ", " : "", fault->line, fault->message);
}

static char *describe_miss(const World *world, const KarelGoal *goal) {
    Buffer lines = {0};
    Buffer reason = {0};
    karel_goal_describe(goal, world, DIFFERENCES_IN_REASON, &lines);
    for (const char *at = buffer_text(&lines); *at; at++) {
        if (*at != '\n')
            buffer_add_char(&reason, *at);
        else if (at[1])
            buffer_add(&reason, "; ");
    }
    buffer_free(&lines);
    return buffer_take(&reason);
}

char *karel_grade_reason(const Machine *machine, const KarelGoal *goal) {
    const World *world = machine_world(machine);
    Error fault;
    char *reason = machine_fault(machine, &fault) == FAULT_NONE
                       ? describe_miss(world, goal)
                       : karel_fault_text(&fault, program_file_name(machine_program(machine), 0));
    if (!*reason || !world->drawn)
        return reason;
    char *with_seed =
        string_printf("%s (in the world drawn from seed %" PRIu64 ")", reason, world->seed);
    free(reason);
    return with_seed;
}
