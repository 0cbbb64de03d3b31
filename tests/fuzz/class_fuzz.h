/* The readers of a class's files, which take their paths from a teacher and not from a drop. */
#pragma once

/* `name` says which reader the file at `path` is for. */
void fuzz_class(const char *name, const char *path);
