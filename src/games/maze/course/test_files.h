/* A folder of files to test a student's maze program with: good mazes with their exact printings,
 * and one bad file for each error that such a program must reject. */
#pragma once

#include "base/error.h"

typedef struct {
    int good;
    int bad;
} MazeTestCounts;

/* Makes the folder if it is missing. It writes nothing if one of its names is there already with
 * other content. The files are the same every time. */
bool maze_write_test_files(const char *folder, MazeTestCounts *counts, Error *error);
