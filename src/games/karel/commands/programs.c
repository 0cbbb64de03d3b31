#include "games/karel/commands/programs.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"

enum { DEEPEST_FOLDER = 8 };

bool karel_is_dash(const char *path) {
    return path && string_equal(path, "-");
}

/* A link may lead back to a folder that has been listed. */
static bool is_new_folder(const char *folder, FileNames *visited) {
    char *real = os_resolve(folder);
    for (size_t i = 0; real && i < visited->count; i++) {
        if (!string_equal(visited->items[i], real))
            continue;
        free(real);
        return false;
    }
    if (real)
        ARRAY_PUSH(visited, real);
    return true;
}

static bool holds(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    const bool there = file_exists(path);
    free(path);
    return there;
}

/* What comes along when a student hands in a whole project: Stanford's library, or a Python
 * environment. */
static bool is_library(const char *folder) {
    const char *name = path_name(folder);
    return holds(folder, "pyvenv.cfg") ||
           ((string_equal(name, "karel") || string_equal(name, "stanfordkarel")) &&
            holds(folder, "stanfordkarel.py"));
}

typedef struct {
    Console *console;
    FileNames visited;
    FileNames *files;
    bool every_file; /* not only programs, and past folders that cannot be listed */
} Listing;

/* So that nobody drops out of a class unseen for having handed in a .zip or a .txt. */
static void warn_of_stray(Console *console, const char *path, bool is_folder) {
    const char *name = path_name(path);
    if (karel_may_be_world(path) || string_equal_folded(name, "worlds") ||
        string_starts_with(name, "__")) {
        return;
    }
    Error warning;
    error_set(&warning, "warning: left out, since it %s %s file",
              is_folder ? "holds no" : "is not a", language_extensions_in_words().text);
    error_in_file(&warning, path);
    console_report(console, &warning);
}

static bool enters_folder(Listing *listing, const char *folder, int depth) {
    if (depth == DEEPEST_FOLDER || (!listing->every_file && is_library(folder)))
        return false;
    return is_new_folder(folder, &listing->visited);
}

static bool add_folder(Listing *listing, const char *folder, int depth, Error *error) {
    FileNames names = {0};
    bool listed = file_list(folder, &names, error) || listing->every_file;
    karel_sort_names(&names);
    for (size_t i = 0; listed && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        const bool is_folder = file_info(path).kind == FILE_FOLDER;
        const bool skipped = is_folder && !enters_folder(listing, path, depth);
        const size_t before = listing->files->count;
        if (is_folder && !skipped)
            listed = add_folder(listing, path, depth + 1, error);
        else if (!is_folder && (listing->every_file || karel_is_program_file(path)))
            ARRAY_PUSH(listing->files, string_copy(path));
        if (listed && !skipped && depth == 0 && listing->files->count == before &&
            listing->console) {
            warn_of_stray(listing->console, path, is_folder);
        }
        free(path);
    }
    file_names_free(&names);
    return listed;
}

bool karel_list_programs(const Args *args, size_t first, Console *warnings, FileNames *files,
                         Error *error) {
    Listing listing = {.console = warnings, .files = files};
    bool listed = true;
    int dashes = 0;
    for (size_t i = first; listed && i < args->operands.count; i++) {
        const char *path = args->operands.items[i];
        const size_t before = files->count;
        dashes += karel_is_dash(path);
        if (!karel_is_dash(path) && file_info(path).kind == FILE_FOLDER &&
            is_new_folder(path, &listing.visited)) {
            listed = add_folder(&listing, path, 0, error);
        }
        if (listed && files->count == before)
            ARRAY_PUSH(files, string_copy(path)); /* an empty folder is to fail */
    }
    file_names_free(&listing.visited);
    return listed &&
           (dashes <= 1 || error_set(error, "only one file can come from standard input"));
}

FileNames karel_list_folder_files(const Args *args) {
    FileNames files = {0};
    Listing listing = {.files = &files, .every_file = true};
    for (size_t i = 0; i < args->operands.count; i++)
        add_folder(&listing, args->operands.items[i], 0, NULL);
    file_names_free(&listing.visited);
    return files;
}

bool karel_load_program(Console *console, const char *path, KarelSource *source, Error *error) {
    const char *name = console_file_name(path);
    Text text;
    if (!karel_is_dash(path) && file_info(path).kind == FILE_FOLDER) {
        error_set(error, "this is a folder, not a %s file", language_extensions_in_words().text);
        return error_in_file(error, name);
    }
    if (!console_read_text(console, path, PROGRAM_MAX_BYTES, &text, error))
        return false;
    const bool is_world = !language_of_file(path, NULL) && karel_world_recognize(text.chars);
    const bool compiled = is_world ? error_set(error, "this is a world, not a program")
                                   : karel_source_compile_file(source, name, text.chars, error);
    text_free(&text);
    return compiled || error_in_file(error, name);
}

void karel_report_program(Console *console, const KarelSource *source, const Error *refusal) {
    Buffer report = {0};
    for (size_t i = 0; i < source->diagnostics.count; i++)
        diagnostic_print(&source->diagnostics.items[i], &report);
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
    if (!path || !language_of_file(path, NULL))
        return true;
    error_set(error, "%s would write over this program; give it the name of another file", option);
    return error_in_file(error, path);
}
