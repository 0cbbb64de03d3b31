#include "games/karel/commands/programs.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"

enum { DEEPEST_FOLDER = 8 };

bool karel_is_dash(const char *path) { return path && string_equal(path, "-"); }

static bool has_program_name(const char *path) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        if (string_ends_with_folded(path, language_extension((Language)language))) return true;
    }
    return false;
}

/* A link may lead back to a folder that has been listed. */
static bool is_new_folder(const char *folder, FileNames *visited) {
    char *real = os_resolve(folder);
    for (size_t i = 0; real && i < visited->count; i++) {
        if (!string_equal(visited->items[i], real)) continue;
        free(real);
        return false;
    }
    if (real) ARRAY_PUSH(visited, real);
    return true;
}

static bool add_folder(const char *folder, int depth, FileNames *visited, FileNames *files, Error *error) {
    if (depth > DEEPEST_FOLDER || !is_new_folder(folder, visited)) return true;
    FileNames names = {0};
    bool listed = file_list(folder, &names, error);
    for (size_t i = 0; listed && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (file_info(path).kind == FILE_FOLDER) listed = add_folder(path, depth + 1, visited, files, error);
        else if (has_program_name(path)) ARRAY_PUSH(files, string_copy(path));
        free(path);
    }
    file_names_free(&names);
    return listed;
}

bool karel_list_programs(const Args *args, size_t first, FileNames *files, Error *error) {
    FileNames visited = {0};
    bool listed = true;
    int dashes = 0;
    for (size_t i = first; listed && i < args->operands.count; i++) {
        const char *path = args->operands.items[i];
        const size_t before = files->count;
        dashes += karel_is_dash(path);
        if (karel_is_dash(path) || file_info(path).kind != FILE_FOLDER) ARRAY_PUSH(files, string_copy(path));
        else listed = add_folder(path, 0, &visited, files, error);
        if (listed && files->count == before) ARRAY_PUSH(files, string_copy(path)); /* to fail as a file would */
    }
    file_names_free(&visited);
    return listed && (dashes <= 1 || error_set(error, "only one file can come from standard input"));
}

bool karel_load_program(Console *console, const char *path, KarelSource *source, Error *error) {
    const char *name = console_file_name(path);
    Text text;
    if (!karel_is_dash(path) && file_info(path).kind == FILE_FOLDER) {
        error_set(error, "this is a folder, not a .java or .py file");
        return error_in_file(error, name);
    }
    if (!console_read_text(console, path, PROGRAM_MAX_BYTES, &text, error)) return false;
    const bool is_world = !has_program_name(path) && karel_world_recognize(text.chars);
    const bool compiled = is_world ? error_set(error, "this is a world, not a program")
                                   : karel_source_compile_file(source, name, text.chars, error);
    text_free(&text);
    return compiled || error_in_file(error, name);
}

void karel_report_program(Console *console, const KarelSource *source, const Error *refusal) {
    Buffer report = {0};
    for (size_t i = 0; i < source->diagnostics.count; i++) diagnostic_print(&source->diagnostics.items[i], &report);
    if (report.length > 0) {
        console_progress_end(console);
        fflush(console->out);
        fputs(report.chars, console->err);
    } else if (refusal) {
        console_report(console, refusal);
    }
    buffer_free(&report);
}

bool karel_check_output_name(const Args *args, const char *option, Error *error) {
    const char *path = args_text(args, option, NULL);
    if (!path || !has_program_name(path)) return true;
    error_set(error, "%s would write over this program; give it the name of another file", option);
    return error_in_file(error, path);
}
