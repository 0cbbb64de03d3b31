/* Worlds that a lesson once shipped with. A saved game may still hold one. */
#pragma once

#include "games/karel/lessons/lesson.h"

/* The lesson's world of that name, or the one that took its place; -1 if there is neither. Unless
 * `text` is NULL, it must be that world's text as it is or was shipped. */
int karel_lesson_saved_world(const Lesson *lesson, const char *name, const char *text);
