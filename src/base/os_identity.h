/* What tells one file from another, whatever path leads to it. */
#pragma once

#include "base/common.h"

#include <stdio.h>

typedef struct {
    uint64_t device;
    uint64_t number;
} FileIdentity;

/* Follows links. False if there is no such file, or the stream has none. */
bool os_identity(const char *path, FileIdentity *identity);
bool os_stream_identity(FILE *stream, FileIdentity *identity);

/* The path that a symbolic link holds, which the caller frees; NULL if `path` is no link. */
char *os_link_target(const char *path);

/* Whether two names in one folder would be the same file on this system's usual disks. */
bool os_same_name(const char *a, const char *b);
