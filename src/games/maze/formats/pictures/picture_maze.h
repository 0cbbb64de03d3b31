/* Reads a picture of an upright maze of square cells, in blocks or with thin walls. */
#pragma once

#include "games/maze/formats/reading.h"
#include "platform/picture.h"

bool maze_picture_read(const Picture *picture, MazeReading *reading, Error *error);
