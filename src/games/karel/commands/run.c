#include "base/str.h"
#include "games/karel/commands/commands.h"
#include "games/karel/commands/programs.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/goals/goal.h"
#include "games/karel/machine/machine.h"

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
    KarelGoal goal;
    Machine *machine;  /* NULL if a file was refused */
    const char *fault; /* NULL, or the kind of `error` */
    Error error;
} Job;

static const char *world_operand(const Args *args) {
    return args->operands.count > 1 ? args->operands.items[1] : NULL;
}

static bool check_streams(const Args *args, Error *error) {
    const char *expect = args_text(args, "--expect", NULL);
    if (karel_is_dash(args->operands.items[0]) + karel_is_dash(world_operand(args)) +
            karel_is_dash(expect) >
        1) {
        return error_set(error, "quadrille karel run: only one file can come from standard input");
    }
    return !(karel_is_dash(args_text(args, "-o", NULL)) && args_has(args, "--json")) ||
           error_set(error,
                     "quadrille karel run: \"-o -\" and --json cannot both have standard output");
}

static bool load_program(Job *job) {
    const char *path = job->args->operands.items[0];
    const bool compiled = karel_load_program(job->console, path, &job->source, &job->error);
    if (!compiled && string_ends_with_folded(path, WORLD_EXTENSION)) {
        error_set(&job->error, "this is a world; name the program first, then the world");
        error_in_file(&job->error, path);
    }
    karel_report_program(job->console, &job->source, compiled ? NULL : &job->error);
    return compiled;
}

static bool read_world(const Job *job, const char *path, WorldFile *file, Error *error) {
    Text text;
    if (!console_read_text(job->console, path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool read =
        karel_world_read(text.chars, language_dialect(job->source.language), file, error);
    text_free(&text);
    return read || error_in_file(error, console_file_name(path));
}

static bool load_start(Job *job, Error *error) {
    const char *named = world_operand(job->args);
    if (named)
        return read_world(job, named, &job->start, error);
    const Program *program = job->source.program;
    char *found = program ? karel_find_world(job->args->operands.items[0], program) : NULL;
    const bool read =
        found ? read_world(job, found, &job->start, error)
              : karel_world_read(WORLD_EMPTY_TEXT, language_dialect(job->source.language),
                                 &job->start, error);
    if (!found && program && program_world_name(program)) {
        Error warning;
        error_set(&warning,
                  "warning: the world \"%s\" is neither beside the program nor in worlds/; using "
                  "an empty one",
                  program_world_name(program));
        error_in_file(&warning, job->source.name);
        console_report(job->console, &warning);
    }
    free(found);
    return read;
}

static bool load_goal(Job *job) {
    const char *path = args_text(job->args, "--expect", NULL);
    WorldFile file;
    if (!path)
        return true;
    if (!read_world(job, path, &file, &job->error))
        return false;
    job->goal =
        (KarelGoal){.world = file.world,
                    .places_karel = file.places_karel && !args_has(job->args, "--end-anywhere")};
    return true;
}

static bool load_files(Job *job) {
    if (!load_program(job)) {
        job->fault = "compile";
        if (world_operand(job->args))
            load_start(job, NULL); /* for the JSON, which has the world if it can */
    } else if (!load_start(job, &job->error) || !load_goal(job)) {
        job->fault = "world";
        console_report(job->console, &job->error);
    }
    return !job->fault;
}

/* Where people's text goes: standard output, unless the final world is going there. */
static FILE *text_stream(const Job *job) {
    return karel_is_dash(args_text(job->args, "-o", NULL)) ? job->console->err : job->console->out;
}

static void pass_on_output(Job *job) {
    const char *output = machine_output(job->machine);
    if (!*output)
        return;
    console_progress_end(job->console);
    fputs(output, text_stream(job));
    machine_clear_output(job->machine);
}

static void note_fault(Job *job) {
    Error cause;
    const MachineFault fault = machine_fault(job->machine, &cause);
    if (fault == FAULT_NONE)
        return;
    job->fault = machine_fault_name(fault);
    error_at_column(
        &job->error, cause.line, cause.column, "%s%s", cause.message,
        fault == FAULT_LIMIT ? "; --max-steps raises the limit, and --max-steps 0 lifts it" : "");
    error_in_file(&job->error, cause.file);
    fflush(job->console->out);
    console_report(job->console, &job->error);
}

static void run_program(Job *job) {
    const int64_t limit = args_int(job->args, "--max-steps", MACHINE_DEFAULT_MAX_STEPS);
    const bool streams = !args_has(job->args, "--json");
    job->machine = machine_new(job->source.program, &job->start.world,
                               args_seed(job->args, "--seed", 0), limit);
    bool line_open = false;
    for (MachineStop stop = STOP_BUDGET; stop != STOP_ENDED;) {
        stop = machine_run(job->machine, (MachineUntil){.budget = STEPS_BETWEEN_REPORTS});
        const char *output = machine_output(job->machine);
        if (streams && *output)
            line_open = output[strlen(output) - 1] != '\n';
        if (streams)
            pass_on_output(job);
        if (limit > 0 && !line_open) {
            console_progress(job->console, "Steps used",
                             (double)machine_steps(job->machine) / (double)limit);
        }
    }
    console_progress_end(job->console);
    if (line_open)
        fputc('\n', text_stream(job));
    note_fault(job);
}

static bool goal_met(const Job *job) {
    return !job->fault && karel_goal_met(&job->goal, machine_world(job->machine));
}

static cJSON *error_json(const Job *job) {
    if (!job->fault)
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "kind", job->fault);
    json_add_int(json, "line", job->error.line);
    json_add_int(json, "column", job->error.column);
    json_add_string(json, "message", job->error.message);
    json_add_string(json, "file", job->error.file);
    return json;
}

static cJSON *differences_json(const Job *job) {
    cJSON *list = cJSON_CreateArray();
    Buffer lines = {0};
    karel_goal_describe(&job->goal, machine_world(job->machine), DIFFERENCES_LISTED, &lines);
    for (char *line = lines.chars, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        cJSON_AddItemToArray(list, cJSON_CreateString(line));
    }
    buffer_free(&lines);
    return list;
}

static void print_json(const Job *job) {
    const Machine *machine = job->machine;
    const World *world = machine ? machine_world(machine) : &job->start.world;
    const bool judged = machine && karel_goal_exists(&job->goal);
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "status",
                    machine ? machine_status_name(machine_status(machine)) : "invalid");
    json_add_int(json, "actions", machine ? machine_actions(machine) : 0);
    json_put(json, "goal_met", judged ? cJSON_CreateBool(goal_met(job)) : cJSON_CreateNull());
    json_put(json, "error", error_json(job));
    json_put(json, "world", world->avenues > 0 ? karel_world_json(world) : cJSON_CreateNull());
    json_put(json, "differences", judged ? differences_json(job) : cJSON_CreateArray());
    json_add_string(json, "output", machine ? machine_output(machine) : "");
    console_print_json(job->console, json);
}

static void print_summary(const Job *job) {
    static const char *const ENDINGS[] = {[MACHINE_FINISHED] = "Finished",
                                          [MACHINE_CRASHED] = "Crashed",
                                          [MACHINE_LIMIT] = "Stopped at the step limit"};
    const World *world = machine_world(job->machine);
    Buffer text = {0};
    karel_world_picture(world, &text);
    buffer_printf(&text, "%s after %s.\n", ENDINGS[machine_status(job->machine)],
                  format_counted(machine_actions(job->machine), "action", "actions").text);
    if (karel_goal_exists(&job->goal)) {
        buffer_add(&text, goal_met(job) ? "The goal is met.\n" : "The goal is not met.\n");
        karel_goal_describe(&job->goal, world, DIFFERENCES_LISTED, &text);
    }
    fputs(buffer_text(&text), text_stream(job));
    buffer_free(&text);
}

static bool write_final_world(const Job *job, Error *error) {
    const char *path = args_text(job->args, "-o", NULL);
    if (!path)
        return true;
    const WorldDialect usual = language_dialect(job->source.language);
    const WorldDialect dialect = (WorldDialect)args_choice(job->args, "--dialect", (int)usual);
    Buffer text = {0};
    karel_world_write(machine_world(job->machine), dialect, &text);
    const bool written = console_write(job->console, path, text.chars, text.length, error);
    buffer_free(&text);
    return written;
}

static ExitStatus run_job(Job *job) {
    if (load_files(job))
        run_program(job);
    if (args_has(job->args, "--json"))
        print_json(job);
    else if (job->machine)
        print_summary(job);
    if (!job->machine)
        return EXIT_TROUBLE;
    Error error;
    if (!write_final_world(job, &error))
        return console_fail(job->console, &error);
    return job->fault || (karel_goal_exists(&job->goal) && !goal_met(job)) ? EXIT_NO : EXIT_YES;
}

ExitStatus karel_command_run(const Args *args, Console *console) {
    Job job = {.args = args, .console = console};
    if (!check_streams(args, &job.error) || !karel_check_output_name(args, "-o", &job.error)) {
        return console_fail(console, &job.error);
    }
    const ExitStatus status = run_job(&job);
    machine_free(job.machine);
    world_free(&job.goal.world);
    world_free(&job.start.world);
    karel_source_free(&job.source);
    return status;
}
