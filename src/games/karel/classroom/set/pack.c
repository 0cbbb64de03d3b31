#include "games/karel/classroom/set/pack.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/set/problem_files.h"

enum { PORTABLE_MAX_BYTES = 256 * MIB };

static const char EXECUTABLE[] = "quadrille";
static const char TARBALL[] = "quadrille.tar.gz";

/* Both scripts work from their own place, so that they can be tried in any folder. */
static const char SETUP[] =
    "#!/usr/bin/env bash\n"
    "# Nothing is installed: the executable carries its libraries.\n"
    "set -eu\n"
    "source=$(cd \"$(dirname \"$0\")\" && pwd)\n"
    "[ -d \"$source/assignment\" ] || source=/autograder/source\n"
    "cd \"$source\"\n"
    "if [ -f quadrille.tar.gz ]; then\n"
    "    mkdir -p portable\n"
    "    tar -xzf quadrille.tar.gz -C portable\n"
    "    cp \"$(find portable -type f -name quadrille | head -n 1)\" quadrille\n"
    "fi\n"
    "chmod +x quadrille\n"
    "./quadrille --version\n";

static const char RUN[] =
    "#!/usr/bin/env bash\n"
    "# Marks submission/ and writes results/results.json.\n"
    "set -eu\n"
    "root=$(cd \"$(dirname \"$0\")\" && pwd)\n"
    "[ -d \"$root/source\" ] || root=$(dirname \"$root\")\n"
    "[ -d \"$root/source\" ] || root=/autograder\n"
    "cd \"$root\"\n"
    "mkdir -p results\n"
    "source/quadrille karel class source/assignment submission --gradescope results/results.json\n";

static void add_problems(const Course *assignment, const char *top, FilesFor reader,
                         PackedFiles *files) {
    for (size_t i = 0; i < assignment->count; i++) {
        const Lesson *problem = &assignment->items[i];
        char *folder = string_printf("%s/%02zu-%s", top, i + 1, karel_lesson_name(problem));
        karel_problem_files(problem, folder, reader, files);
        free(folder);
    }
}

bool karel_pack_for_students(const Course *assignment, Buffer *out, Error *error) {
    PackedFiles files = {0};
    char *top = karel_safe_file_name(karel_assignment_name(assignment).text, "assignment");
    add_problems(assignment, top, FILES_FOR_STUDENTS, &files);
    const bool packed = archive_pack(&files, out, error);
    packed_files_free(&files);
    free(top);
    return packed;
}

const char *karel_own_portable(void) {
#if defined(QUADRILLE_PORTABLE) && defined(__linux__)
    return "/proc/self/exe";
#else
    return NULL;
#endif
}

static char *read_from_zip(const char *path, size_t *length, Error *error) {
    Archive archive;
    if (!archive_open(&archive, path, error))
        return NULL;
    char *bytes = NULL;
    error_set(error, "this zip does not hold the portable build for Linux");
    for (size_t i = 0; !bytes && i < archive.entries.count; i++) {
        const ArchiveEntry *entry = &archive.entries.items[i];
        if (string_equal(path_name(entry->name), EXECUTABLE))
            bytes = archive_read(&archive, entry, PORTABLE_MAX_BYTES, error);
        *length = (size_t)entry->size;
    }
    archive_close(&archive);
    return bytes;
}

static bool add_portable(PackedFiles *files, const char *path, Error *error) {
    size_t length = 0;
    char *bytes = archive_is_named(path) ? read_from_zip(path, &length, error)
                                         : file_read(path, PORTABLE_MAX_BYTES, &length, error);
    if (!bytes)
        return error_in_file(error, path);
    const bool is_executable = string_starts_with(bytes, "\177ELF");
    const PackedFile file = {.name = string_copy(is_executable ? EXECUTABLE : TARBALL),
                             .bytes = bytes,
                             .length = length,
                             .executable = is_executable};
    ARRAY_PUSH(files, file);
    if (is_executable || string_starts_with(bytes, "\x1F\x8B"))
        return true;
    error_set(error, "this is neither the portable executable for Linux nor its archive");
    return error_in_file(error, path);
}

bool karel_pack_for_gradescope(const Course *assignment, const char *portable, Buffer *out,
                               Error *error) {
    PackedFiles files = {0};
    packed_files_add(&files, NULL, "setup.sh", SETUP);
    packed_files_add(&files, NULL, "run_autograder", RUN);
    for (size_t i = 0; i < files.count; i++)
        files.items[i].executable = true;
    add_problems(assignment, "assignment", FILES_FOR_GRADER, &files);
    const bool packed = add_portable(&files, portable, error) && archive_pack(&files, out, error);
    packed_files_free(&files);
    return packed;
}
