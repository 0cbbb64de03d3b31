#include "base/str.h"
#include "engine/output_check.h"
#include "games/karel/commands/commands.h"
#include "games/karel/commands/programs.h"
#include "games/karel/commands/worlds.h"
#include "games/karel/formats/world_export.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/goals/goal.h"
#include "games/karel/machine/machine.h"
#include "games/karel/rules/objects.h"

#include <string.h>

enum {
    STEPS_BETWEEN_REPORTS = 1 << 22,
    DIFFERENCES_LISTED = 50,
};

typedef struct {
    const Args *args;
    Console *console;
    KarelSource source;
    WorldFile start;
    Text start_text; /* zeroed if no file was read */
    Error search_notice;
    int32_t bag;
    KarelGoal goal;
    Machine *machine;  /* NULL if a file was refused */
    const char *fault; /* NULL, or the kind of `error` */
    Error error;
} RunCommand;

static const char *world_operand(const Args *args) {
    return args->operands.count > 1 ? args->operands.items[1] : NULL;
}

static bool check_streams(const Args *args, Error *error) {
    const int from_standard_input = karel_is_dash(args->operands.items[0]) +
                                    karel_is_dash(world_operand(args)) +
                                    karel_is_dash(args_text(args, "--expect", NULL));
    if (from_standard_input > 1)
        return error_set(error, "quadrille karel run: only one file can come from standard input");
    if (karel_is_dash(args_text(args, "-o", NULL)) && args_has(args, "--json")) {
        return error_set(
            error, "quadrille karel run: \"-o -\" and --json cannot both have standard output");
    }
    return true;
}

/* The starting world is left out, since writing over it is an update in place. */
static bool check_output(const RunCommand *run, Error *error) {
    const Args *args = run->args;
    const KarelSource *source = &run->source;
    for (size_t i = 0; i < source->siblings.count; i++) {
        if (!output_check_input(args, run->console, "-o", source->siblings.items[i].path, error))
            return false;
    }
    return output_check_input(args, run->console, "-o", args->operands.items[0], error) &&
           output_check_input(args, run->console, "-o", args_text(args, "--expect", NULL), error);
}

static bool load_program(RunCommand *run) {
    const char *path = run->args->operands.items[0];
    const bool compiled = karel_load_program(run->console, path, &run->source, &run->error);
    if (!compiled && world_format_of_file(path, NULL)) {
        error_set(&run->error, "this is a world; name the program first, then the world");
        error_in_file(&run->error, path);
    }
    karel_report_program(run->console, &run->source, compiled ? NULL : &run->error);
    return compiled;
}

/* The caller frees the zeroed `text` whatever happens. */
static bool read_world(const RunCommand *run, const char *path, Text *text, WorldFile *file,
                       Error *error) {
    if (!console_read_text(run->console, path, WORLD_FILE_MAX_BYTES, text, error))
        return false;
    if (!karel_world_read(text->chars, language_dialect(run->source.language), file, error))
        return error_in_file(error, console_file_name(path));
    karel_report_notice(run->console, &file->notice, path);
    return true;
}

static bool load_found_world(RunCommand *run, Error *error) {
    const FoundWorld found = karel_find_world(run->args->operands.items[0], run->source.program);
    run->search_notice = found.notice;
    karel_report_notice(run->console, &found.notice, run->source.name);
    const bool read =
        found.path ? read_world(run, found.path, &run->start_text, &run->start, error)
                   : karel_world_read(found.text.text, WORLD_DIALECT_JAVA, &run->start, error);
    free(found.path);
    return read;
}

static bool load_start(RunCommand *run, Error *error) {
    const char *named = world_operand(run->args);
    const bool read = named ? read_world(run, named, &run->start_text, &run->start, error)
                            : load_found_world(run, error);
    if (read)
        world_fill_bag(&run->start.world, run->bag);
    return read;
}

static bool load_goal(RunCommand *run) {
    const char *path = args_text(run->args, "--expect", NULL);
    WorldFile file;
    if (!path) {
        run->goal = karel_goal_built_in(&run->start.world);
        return true;
    }
    Text text = {0};
    const bool read = read_world(run, path, &text, &file, &run->error);
    text_free(&text);
    if (!read)
        return false;
    run->goal =
        (KarelGoal){.world = file.world,
                    .places_karel = file.places_karel && !args_has(run->args, "--end-anywhere")};
    return true;
}

static bool load_files(RunCommand *run) {
    if (!load_program(run)) {
        run->fault = "compile";
        if (world_operand(run->args))
            load_start(run, NULL); /* for the JSON, which has the world if it can */
    } else if (!load_start(run, &run->error) || !load_goal(run)) {
        run->fault = "world";
        console_report(run->console, &run->error);
    }
    return !run->fault;
}

/* Where people's text goes: standard output, unless the final world is going there. */
static FILE *text_stream(const RunCommand *run) {
    return karel_is_dash(args_text(run->args, "-o", NULL)) ? run->console->err : run->console->out;
}

static void pass_on_output(RunCommand *run) {
    const char *output = machine_output(run->machine);
    if (!*output)
        return;
    console_progress_end(run->console);
    fputs(output, text_stream(run));
    machine_clear_output(run->machine);
}

static bool is_at_step_limit(const RunCommand *run) {
    const int64_t limit = args_int(run->args, "--max-steps", MACHINE_DEFAULT_MAX_STEPS);
    return limit > 0 && machine_steps(run->machine) >= limit;
}

static const char *remedy(const RunCommand *run, MachineFault fault) {
    if (fault == FAULT_LIMIT && is_at_step_limit(run))
        return "; --max-steps raises the limit, and --max-steps 0 lifts it";
    const bool unstated = fault == FAULT_EMPTY_BAG && machine_world(run->machine)->bag_unstated;
    return unstated ? "; --bag infinite fills it" : "";
}

static void note_fault(RunCommand *run) {
    Error cause;
    const MachineFault fault = machine_fault(run->machine, &cause);
    if (fault == FAULT_NONE)
        return;
    run->fault = machine_fault_name(fault);
    error_at_column(&run->error, cause.line, cause.column, "%s%s", cause.message,
                    remedy(run, fault));
    error_in_file(&run->error, cause.file);
    fflush(run->console->out);
    console_report(run->console, &run->error);
}

static void run_program(RunCommand *run) {
    const int64_t limit = args_int(run->args, "--max-steps", MACHINE_DEFAULT_MAX_STEPS);
    const bool streams = !args_has(run->args, "--json");
    run->machine = machine_new(run->source.program, &run->start.world,
                               args_seed(run->args, "--seed", 0), limit);
    bool line_open = false;
    for (MachineStop stop = STOP_BUDGET; stop != STOP_ENDED;) {
        stop = machine_run(run->machine, (MachineUntil){.budget = STEPS_BETWEEN_REPORTS});
        const char *output = machine_output(run->machine);
        if (streams && *output)
            line_open = output[strlen(output) - 1] != '\n';
        if (streams)
            pass_on_output(run);
        if (limit > 0 && !line_open) {
            console_progress(run->console, "Steps used",
                             (double)machine_steps(run->machine) / (double)limit);
        }
    }
    console_progress_end(run->console);
    if (line_open)
        fputc('\n', text_stream(run));
    note_fault(run);
}

static bool goal_met(const RunCommand *run) {
    return !run->fault && karel_goal_met(&run->goal, machine_world(run->machine));
}

static cJSON *error_json(const RunCommand *run) {
    if (!run->fault)
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "kind", run->fault);
    json_add_int(json, "line", run->error.line);
    json_add_int(json, "column", run->error.column);
    json_add_string(json, "message", run->error.message);
    json_add_string(json, "file", run->error.file);
    return json;
}

static cJSON *differences_json(const RunCommand *run) {
    cJSON *list = cJSON_CreateArray();
    Buffer lines = {0};
    karel_goal_describe(&run->goal, machine_world(run->machine), DIFFERENCES_LISTED, &lines);
    for (size_t at = 0; at < lines.length;) {
        char *line = lines.chars + at;
        const size_t length = strcspn(line, "\n");
        line[length] = '\0';
        cJSON_AddItemToArray(list, cJSON_CreateString(line));
        at += length + 1;
    }
    buffer_free(&lines);
    return list;
}

static cJSON *warnings_json(const RunCommand *run) {
    const char *const notices[] = {run->search_notice.message, run->start.notice.message};
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < COUNT_OF(notices); i++) {
        if (*notices[i])
            cJSON_AddItemToArray(list, cJSON_CreateString(notices[i]));
    }
    return list;
}

static void print_json(const RunCommand *run) {
    const Machine *machine = run->machine;
    const World *world = machine ? machine_world(machine) : &run->start.world;
    const bool judged = machine && karel_goal_exists(&run->goal);
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "status",
                    machine ? machine_status_name(machine_status(machine)) : "invalid");
    json_add_int(json, "actions", machine ? machine_actions(machine) : 0);
    json_put(json, "goal_met", judged ? cJSON_CreateBool(goal_met(run)) : cJSON_CreateNull());
    json_put(json, "error", error_json(run));
    json_put(json, "world", world->avenues > 0 ? karel_world_json(world) : cJSON_CreateNull());
    json_put(json, "differences", judged ? differences_json(run) : cJSON_CreateArray());
    json_put(json, "warnings", warnings_json(run));
    json_add_string(json, "output", machine ? machine_output(machine) : "");
    console_print_json(run->console, json);
}

static void print_summary(const RunCommand *run) {
    static const char *const ENDINGS[] = {[MACHINE_FINISHED] = "Finished",
                                          [MACHINE_CRASHED] = "Crashed",
                                          [MACHINE_LIMIT] = "Stopped at the step limit"};
    const World *world = machine_world(run->machine);
    Buffer text = {0};
    karel_world_picture(world, &text);
    buffer_printf(&text, "%s after %s.\n", ENDINGS[machine_status(run->machine)],
                  format_counted(machine_actions(run->machine), "action", "actions").text);
    if (karel_goal_exists(&run->goal)) {
        buffer_add(&text, goal_met(run) ? "The goal is met.\n" : "The goal is not met.\n");
        karel_goal_describe(&run->goal, world, DIFFERENCES_LISTED, &text);
    }
    fputs(buffer_text(&text), text_stream(run));
    buffer_free(&text);
}

static bool write_final_world(const RunCommand *run, Error *error) {
    const char *path = args_text(run->args, "-o", NULL);
    if (!path)
        return true;
    const WorldDialect usual = language_dialect(run->source.language);
    const WorldDialect dialect = (WorldDialect)args_choice(run->args, "--dialect", (int)usual);
    Buffer text = {0};
    Error caveat;
    const WorldExport request = {.path = path, .dialect = dialect, .source = run->start_text.chars};
    karel_world_export(machine_world(run->machine), &request, &text, &caveat);
    const bool written = console_write(run->console, path, text.chars, text.length, error);
    if (written)
        karel_report_notice(run->console, &caveat, karel_is_dash(path) ? run->source.name : path);
    buffer_free(&text);
    return written;
}

static ExitStatus load_and_run(RunCommand *run) {
    Error error;
    if (load_files(run)) {
        if (!check_output(run, &error))
            return console_fail(run->console, &error);
        run_program(run);
    }
    if (args_has(run->args, "--json"))
        print_json(run);
    else if (run->machine)
        print_summary(run);
    if (!run->machine)
        return EXIT_TROUBLE;
    if (!write_final_world(run, &error))
        return console_fail(run->console, &error);
    const bool missed = karel_goal_exists(&run->goal) && !goal_met(run);
    return run->fault || missed ? EXIT_NO : EXIT_YES;
}

ExitStatus karel_command_run(const Args *args, Console *console) {
    RunCommand run = {.args = args, .console = console};
    if (!check_streams(args, &run.error) || !karel_check_output_name(args, "-o", &run.error) ||
        !karel_bag_option(args, &run.bag, &run.error)) {
        return console_fail(console, &run.error);
    }
    const ExitStatus status = load_and_run(&run);
    machine_free(run.machine);
    world_free(&run.goal.world);
    world_free(&run.start.world);
    text_free(&run.start_text);
    karel_source_free(&run.source);
    return status;
}
