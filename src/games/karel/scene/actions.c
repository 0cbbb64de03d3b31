#include "games/karel/scene/actions.h"

static const char DEBUG_MENU[] = "Game/Debug";
static const char PROGRAM_MENU[] = "Game/Program";
static const char WORLD_MENU[] = "Game/World";
static const char CORNER_MENU[] = "Game/At the cursor";
static const char LESSON_MENU[] = "Game/Lesson";
static const char EXAMPLE_MENU[] = "Game/Examples";
static const char CLASS_MENU[] = "Game/Class";
static const char PROBLEM_MENU[] = "Game/Problem";
static const char WORLDS_MENU[] = "Game/Worlds";
static const char CHOOSE_MENU[] = "Game/Go to";
static const char CLASS_FILES_MENU[] = "Game/Files";
static const char DRIVE_MENU[] = "Game/Drive by hand";

const Action KAREL_ACTIONS[KAREL_ACTION_COUNT] = {
#define ACTION(constant, part, ...) [constant] = {__VA_ARGS__},
#include "games/karel/scene/actions.def"
#undef ACTION
};

static const KarelPart PARTS[KAREL_ACTION_COUNT] = {
#define ACTION(constant, part, ...) [constant] = (part),
#include "games/karel/scene/actions.def"
#undef ACTION
};

KarelPart karel_action_part(KarelAction action) {
    return PARTS[action];
}
