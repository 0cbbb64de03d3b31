/* Tells which of a class's files are reached through a symbolic link. The caller frees each
 * result. */
#pragma once

#include "base/common.h"

/* The start that the teacher's paths share, up to the end of a folder's name; a lone folder whole.
 * Links in that part are the teacher's own, and links after it may be a student's. */
char *karel_class_folder(const char *const *paths, size_t count);

/* Where `path` really leads, if a part of it after `class_folder` is a link; otherwise NULL. */
char *karel_link_target(const char *class_folder, const char *path);
