#include "games/karel/lessons/retired.h"

/* Each had too little room for its problem's classic solution. Its successor only has more, so
 * what passed in the one counts for the other. */
static const struct {
    const char *lesson;
    const char *name;
    const char *text;
    const char *successor;
} RETIRED[] = {
    {.lesson = "double-the-pile",
     .name = "3-no-room",
     .text = "Dimension: (2, 1)\nBeeper: (2, 1) 7\nKarel: (1, 1) east\nBeeperBag: INFINITE\n",
     .successor = "3-narrow"},
    {.lesson = "midpoint",
     .name = "6-long-and-low",
     .text = "Dimension: (15, 1)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n",
     .successor = "6-fifteen-wide"},
};

int karel_lesson_saved_world(const Lesson *lesson, const char *name, const char *text) {
    const int world = karel_lesson_find_world(lesson, name);
    if (world >= 0)
        return !text || string_equal(lesson->worlds[world].text, text) ? world : -1;
    for (int i = 0; i < COUNT_OF(RETIRED); i++) {
        if (string_equal(RETIRED[i].lesson, lesson->id) && string_equal(RETIRED[i].name, name) &&
            (!text || string_equal(RETIRED[i].text, text)))
            return karel_lesson_find_world(lesson, RETIRED[i].successor);
    }
    return -1;
}
