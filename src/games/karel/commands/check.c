#include "base/escape.h"
#include "games/karel/commands/commands.h"
#include "games/karel/commands/programs.h"

static int count_level(const Diagnostics *list, DiagnosticLevel level) {
    int count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += list->items[i].level == level;
    return count;
}

static void print_line(Console *console, const char *path, const KarelSource *source) {
    const int errors = count_level(&source->diagnostics, DIAGNOSTIC_ERROR);
    const int warnings = count_level(&source->diagnostics, DIAGNOSTIC_WARNING);
    Buffer line = {0};
    escape_terminal(&line, console_file_name(path));
    if (errors > 0)
        buffer_printf(&line, ": %s", format_counted(errors, "error", "errors").text);
    else
        buffer_add(&line, source->program ? ": ok" : ": cannot be read");
    if (warnings > 0)
        buffer_printf(&line, ", %s", format_counted(warnings, "warning", "warnings").text);
    fprintf(console->out, "%s\n", line.chars);
    buffer_free(&line);
}

static void add_message(cJSON *messages, DiagnosticLevel level, const Error *error) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "level", level == DIAGNOSTIC_ERROR ? "error" : "warning");
    json_add_string(json, "file", error->file);
    json_add_int(json, "line", error->line);
    json_add_int(json, "column", error->column);
    json_add_string(json, "message", error->message);
    cJSON_AddItemToArray(messages, json);
}

static cJSON *program_json(const char *path, const KarelSource *source, const Error *refusal) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "file", path);
    json_add_bool(json, "ok", !refusal);
    cJSON *messages = cJSON_AddArrayToObject(json, "messages");
    if (refusal && source->diagnostics.count == 0)
        add_message(messages, DIAGNOSTIC_ERROR, refusal);
    for (size_t i = 0; i < source->diagnostics.count; i++) {
        Error message;
        diagnostic_to_error(&source->diagnostics.items[i], &message);
        add_message(messages, source->diagnostics.items[i].level, &message);
    }
    return json;
}

/* `programs` is the JSON's list, or NULL to print a line. */
static bool check_program(Console *console, const char *path, cJSON *programs) {
    KarelSource source = {0};
    Error error;
    const Error *refusal = karel_load_program(console, path, &source, &error) ? NULL : &error;
    karel_report_program(console, &source, refusal);
    if (programs)
        cJSON_AddItemToArray(programs, program_json(path, &source, refusal));
    else
        print_line(console, path, &source);
    karel_source_free(&source);
    return !refusal;
}

ExitStatus karel_command_check(const Args *args, Console *console) {
    FileNames files = {0};
    Error error;
    if (!karel_list_programs(args, 0, NULL, &files, &error)) {
        file_names_free(&files);
        return console_fail(console, &error);
    }
    cJSON *json = args_has(args, "--json") ? cJSON_CreateObject() : NULL;
    cJSON *programs = json ? cJSON_AddArrayToObject(json, "programs") : NULL;
    ExitStatus status = EXIT_YES;
    for (size_t i = 0; i < files.count; i++) {
        if (!check_program(console, files.items[i], programs))
            status = EXIT_TROUBLE;
    }
    if (json)
        console_print_json(console, json);
    file_names_free(&files);
    return status;
}
