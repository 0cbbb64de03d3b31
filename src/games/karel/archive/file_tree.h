/* Reads a folder on the disk and the inside of a zip alike. A zip stands for a folder of its own
 * name, so that "week1.zip/line/lesson.txt" is a path. Release it with file_tree_close. */
#pragma once

#include "base/file.h"
#include "games/karel/archive/archive.h"

typedef struct {
    char *zip_path; /* NULL for the disk */
    Archive archive;
} FileTree;

/* Opens the zip that `path` names, if it names one. A zeroed FileTree reads the disk. */
bool file_tree_open(FileTree *tree, const char *path, Error *error);
void file_tree_close(FileTree *tree);

/* As their namesakes in base/file.h, but in a zip clutter is left out too. */
FileInfo file_tree_info(const FileTree *tree, const char *path);
bool file_tree_list(const FileTree *tree, const char *folder, FileNames *names, Error *error);
char *file_tree_read(const FileTree *tree, const char *path, size_t limit, size_t *length,
                     Error *error);

/* The path of the folder's entry of that name, in another letter case if need be; or NULL. The
 * caller frees it. */
char *file_tree_find(const FileTree *tree, const char *folder, const char *name, FileKind kind);
