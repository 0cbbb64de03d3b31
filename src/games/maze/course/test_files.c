#include "games/maze/course/test_files.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/maze/formats/export.h"
#include "games/maze/formats/read.h"
#include "games/maze/rules/carver.h"
#include "games/maze/rules/search.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *about;
    const char *text; /* NULL for one that is generated */
    MazeRecipe recipe;
} Case;

static const Case GOOD[] = {
    {.name = "small", .about = "3 by 2, with one way", .text = "3 2\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "one-square",
     .about = "the smallest maze; S is also F, and prints as S",
     .text = "1 1\n0 0\n0 0\nL\n"},
    {.name = "one-row", .about = "a corridor from right to left", .text = "5 1\n4 0\n0 0\nL____\n"},
    {.name = "one-column",
     .about = "a corridor from bottom to top",
     .text = "1 4\n0 3\n0 0\n|\n|\n|\nL\n"},
    {.name = "neighbors",
     .about = "F is beside S, so the way has no mark",
     .text = "2 2\n0 0\n1 0\n|-\nL_\n"},
    {.name = "wall-between",
     .about = "F is beside S, but behind a wall",
     .text = "2 2\n0 0\n1 0\n||\nL_\n"},
    {.name = "inner-ends",
     .about = "S and F are inside; columns and rows must not be swapped",
     .text = "5 3\n3 1\n1 2\n|_-|-\n|L-_|\nLL___\n"},
    {.name = "loops",
     .about = "several ways; a search must remember where it has been",
     .text = "4 3\n0 0\n3 2\n|__-\n|L_|\nL___\n"},
    {.name = "open-room", .about = "no inner walls", .text = "4 3\n0 0\n3 2\n|---\n|---\nL___\n"},
    {.name = "no-way",
     .about = "valid, but F cannot be reached",
     .text = "4 2\n0 0\n3 1\n|-|-\nL_L_\n"},
    {.name = "one-line",
     .about = "any white space separates the parts, and the last line has no end",
     .text = "3 2  0 0  2 0  L-| L__"},
    {.name = "wide",
     .about = "12 by 3; numbers of two digits",
     .recipe = {.cols = 12, .rows = 3, .seed = 1}},
    {.name = "tall", .about = "3 by 12", .recipe = {.cols = 3, .rows = 12, .seed = 2}},
    {.name = "large",
     .about = "100 by 100; a long way, for the stack",
     .recipe = {.cols = 100, .rows = 100, .seed = 3}},
};

static const Case BAD[] = {
    {.name = "empty", .about = "there is nothing in it", .text = ""},
    {.name = "size-missing", .about = "it ends after the number of columns", .text = "3\n"},
    {.name = "size-not-a-number",
     .about = "the columns are a word",
     .text = "three 2\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "size-not-whole", .about = "the rows are 2.5", .text = "3 2.5\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "size-zero", .about = "there are no columns", .text = "0 2\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "size-negative",
     .about = "the rows are below zero",
     .text = "3 -2\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "size-too-large",
     .about = "the size overflows an int",
     .text = "99999999999 2\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "start-missing", .about = "it ends after the size", .text = "3 2\n"},
    {.name = "start-not-a-number",
     .about = "the start's row is a letter",
     .text = "3 2\n0 x\n2 0\nL-|\nL__\n"},
    {.name = "start-negative",
     .about = "the start's column is below zero",
     .text = "3 2\n-1 0\n2 0\nL-|\nL__\n"},
    {.name = "start-outside",
     .about = "the start's row is one past the last",
     .text = "3 2\n0 2\n2 0\nL-|\nL__\n"},
    {.name = "finish-missing",
     .about = "the rows follow the start",
     .text = "3 2\n0 0\nL-|\nL__\n"},
    {.name = "finish-negative",
     .about = "the finish's row is below zero",
     .text = "3 2\n0 0\n2 -1\nL-|\nL__\n"},
    {.name = "finish-outside",
     .about = "the finish's column is one past the last",
     .text = "3 2\n0 0\n3 0\nL-|\nL__\n"},
    {.name = "too-few-rows", .about = "one row is missing", .text = "3 3\n0 0\n2 0\nL-|\nL__\n"},
    {.name = "too-many-rows",
     .about = "there is one row more",
     .text = "3 2\n0 0\n2 0\nL-|\nL__\nL__\n"},
    {.name = "row-too-short",
     .about = "the first row has two letters",
     .text = "3 2\n0 0\n2 0\nL-\nL__\n"},
    {.name = "row-too-long",
     .about = "the last row has four letters",
     .text = "3 2\n0 0\n2 0\nL-|\nL___\n"},
    {.name = "wrong-letter",
     .about = "X is not a wall letter",
     .text = "3 2\n0 0\n2 0\nLX|\nL__\n"},
    {.name = "left-wall-open", .about = "a row begins with _", .text = "3 2\n0 0\n2 0\n_-|\nL__\n"},
    {.name = "bottom-wall-open",
     .about = "the last row has a -",
     .text = "3 2\n0 0\n2 0\nL-|\nL-_\n"},
};

static const char ABOUT_GOOD[] =
    "Files to test a maze program with.\n\n"
    "good/NAME.maze must be read, and must print exactly as good/NAME.txt.\n"
    "Correct programs mark different ways, so check a solved printing with\n"
    "    quadrille maze check good/NAME.maze OUTPUT\n"
    "or open the maze in Quadrille and drop the output on its window.\n\n";
static const char ABOUT_BAD[] = "\nbad/NAME.maze must be rejected. Each has one error.\n\n";

typedef struct {
    char *path;
    char *text;
} TestFile;

typedef struct {
    const char *folder;
    ARRAY(TestFile) files;
} Folder;

static void add_file(Folder *folder, const char *name, char *text) {
    ARRAY_PUSH(&folder->files, (TestFile){.path = path_join(folder->folder, name)});
    ARRAY_LAST(&folder->files).text = text;
}

static char *text_of(const Maze *maze, MazeExportKind kind) {
    Buffer text = {0};
    MazeSink sink = {.write = maze_sink_to_buffer, .context = &text};
    maze_export(maze, NULL, kind, &sink, NULL);
    return buffer_take(&text);
}

static bool add_good(Folder *folder, const Case *good, Buffer *index, Error *error) {
    MazeReading reading = {.limit = MAZE_MAX_SQUARES, .order = ORDER_UNSTATED};
    const Maze *maze = &reading.maze;
    MazeSearch search = {0};
    const bool made =
        (good->text ? maze_read_bytes(string_copy(good->text), strlen(good->text), &reading, error)
                    : maze_generate(&reading.maze, &good->recipe, error)) &&
        maze_solve(&search, maze, SOLVER_BFS, (Progress){0}, error);
    if (made) {
        add_file(folder, format_label("good/%s.maze", good->name).text,
                 good->text ? string_copy(good->text) : text_of(maze, EXPORT_MAZE));
        add_file(folder, format_label("good/%s.txt", good->name).text, text_of(maze, EXPORT_TEXT));
        const Label moves = format_counted((int64_t)search.way.count, "move", "moves");
        buffer_printf(index, "  %-14s %-12s %s\n", good->name,
                      search.outcome == SEARCH_FOUND ? moves.text : "no way", good->about);
    }
    maze_search_free(&search);
    maze_free(&reading.maze);
    return made;
}

static bool is_free(const TestFile *file, Error *error) {
    size_t length = 0;
    if (!file_exists(file->path))
        return true;
    char *old = file_read(file->path, strlen(file->text), &length, NULL);
    const bool same = old && length == strlen(file->text) && string_equal(old, file->text);
    free(old);
    if (!same)
        error_set(error, "this is there already, with other content: choose another folder");
    return same || error_in_file(error, file->path);
}

static bool write_in_folder(const TestFile *file, Error *error) {
    char *folder = path_folder(file->path);
    const bool written = file_make_folders(folder, error) &&
                         file_write(file->path, file->text, strlen(file->text), error);
    free(folder);
    return written;
}

bool maze_write_test_files(const char *path, MazeTestCounts *counts, Error *error) {
    Folder folder = {.folder = path};
    Buffer index = {0};
    bool done = true;
    buffer_add(&index, ABOUT_GOOD);
    for (int i = 0; done && i < COUNT_OF(GOOD); i++)
        done = add_good(&folder, &GOOD[i], &index, error);
    buffer_add(&index, ABOUT_BAD);
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        add_file(&folder, format_label("bad/%s.maze", BAD[i].name).text, string_copy(BAD[i].text));
        buffer_printf(&index, "  %-20s %s\n", BAD[i].name, BAD[i].about);
    }
    add_file(&folder, "ABOUT.txt", buffer_take(&index));
    for (size_t i = 0; done && i < folder.files.count; i++)
        done = is_free(&folder.files.items[i], error);
    for (size_t i = 0; i < folder.files.count; i++) {
        done = done && write_in_folder(&folder.files.items[i], error);
        free(folder.files.items[i].path);
        free(folder.files.items[i].text);
    }
    ARRAY_FREE(&folder.files);
    *counts = (MazeTestCounts){.good = COUNT_OF(GOOD), .bad = COUNT_OF(BAD)};
    return done;
}
