/* An assignment and hand-ins for the tests of a class. */
#pragma once

#include "games/karel/classroom/mark/cell.h"
#include "support/command.h"

/* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): joined on purpose */
#define PYTHON(body) "from karel.stanfordkarel import *\ndef main():\n" body
#define LINE_RIGHT                                                                   \
    PYTHON("    put_beeper()\n    while front_is_clear():\n        move()\n        " \
           "put_beeper()\n")
#define LINE_HALF \
    PYTHON("    put_beeper()\n    for i in range(2):\n        move()\n        put_beeper()\n")
#define LINE_STARTER PYTHON("    pass\n")
#define LINE_JAVA                                                                                  \
    "import stanford.karel.*;\npublic class Line extends Karel { public void run() { putBeeper();" \
    " while (frontIsClear()) { move(); putBeeper(); } } }\n"
#define TURN_RIGHT PYTHON("    turn_left()\n")

/* "line" has a world 3 wide and a hidden one 7 wide, and is worth 10; "turn" has one, worth 5. */
const char *two_problems(void);
const char *one_problem(void); /* the first of those */

/* A name and a text for each file. A name that ends in ".zip" has the path of a zip as its text. */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the programs are joined from pieces */
#define zip_of(name, ...) write_zip((name), (const char *const[]){__VA_ARGS__, NULL})
#define folder_of(name, ...) write_folder((name), (const char *const[]){__VA_ARGS__, NULL})
/* NOLINTEND(bugprone-suspicious-missing-comma) */
const char *write_zip(const char *name, const char *const *files);
const char *write_folder(const char *name, const char *const *files);

/* "ada 10 5; bo missing invalid": the points or status of each cell in `karel class --json`. */
const char *marks_in(Outcome outcome);
#define marks_of(...) marks_in(quadrille("karel", "class", __VA_ARGS__, "--json"))
