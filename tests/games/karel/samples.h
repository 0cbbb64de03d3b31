/* Small programs and worlds for Karel's tests. The strings last until the test program ends. */
#pragma once

#include "support/player.h"

/* A SuperKarel class of that name whose run() has that body, which starts on line 4. */
const char *karel_sample_text(const char *name, const char *body);

/* The same in a scratch file at `path`, such as "course/Walk.java", with the class named after the
 * file. */
const char *karel_sample_file(const char *path, const char *body);

/* For a Player: a value of what `show --json` would print. */
#define assert_shows(player, path, value) \
    assert_string_equal(player_show((player), (path)), (value))

/* The window, on such a class in Try.java and the world YARD. */
Player *karel_start_in_yard(const char *body);

/* The keys that take the speed from its default to instant. */
#define INSTANT "], ], ], ], ], ]"

/* Three avenues and two streets, a wall east of (2, 1), two beepers at (2, 1) and one in the bag.
 */
#define YARD \
    "Dimension: (3, 2)\nWall: (3, 1) west\nBeeper: (2, 1) 2\nKarel: (1, 1) east\nBeeperBag: 1\n"
