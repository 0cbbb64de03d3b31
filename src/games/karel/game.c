#include "games/karel/game.h"

#include "base/str.h"
#include "games/karel/archive/archive.h"
#include "games/karel/classroom/collect/roster.h"
#include "games/karel/classroom/mark/notes.h"
#include "games/karel/commands/commands.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/classroom/scene.h"
#include "games/karel/scene/lessons/lessons.h"
#include "games/karel/scene/lessons/standing.h"
#include "games/karel/scene/world/card.h"
#include "games/karel/studio/save.h"

static const char RULES[] =
    "# The world\n"
    "Karel stands on a corner, where an avenue meets a street, and can move, turn left, and put "
    "down and pick up beepers. Walking into a wall, picking from a bare corner or putting from "
    "an empty bag is a crash.\n"
    "# Programs\n"
    "Write Java, Python or JavaScript beside the world, or drop a program on the window, with a "
    ".w, .kwld or .json world before or after it. Programs for Stanford's Karel, CodeHS, stanCode "
    "and Reeborg's World all run. Drop a course's folder to list its programs. Worlds… opens "
    "another world of the same folder, and Check runs the program in them all. Ctrl+S writes the "
    "program's file. Run plays the program, "
    "and Reset puts the world back. In the editor, Tab completes a command and Esc gives the "
    "keys back to the world.\n"
    "# Finding a mistake\n"
    "Step takes one statement and Back undoes one, after a crash too. Drag the timeline to any "
    "action. Click a line's number for a breakpoint, and a call to see its variables.\n"
    "# Your own worlds\n"
    "Game > World > New world makes an empty one. Edit world lets you drag walls along the lines "
    "between corners, and place beepers, colors "
    "and Karel. The right button takes things away.\n"
    "# Lessons\n"
    "Each lesson has several worlds, shown as dots, and one program must meet the goal in all "
    "of them. Check tries them all and opens the first that fails. Help explains the lesson and "
    "gives a hint. Your code is kept as you type. Game > Examples has four classic problems, "
    "solved and ready to run. For a world of your own, the goal is the file NAME_end.w beside "
    "NAME.w.\n"
    "# A class\n"
    "Drop your teacher's zip on the window to work through it, and choose Game > Class > Hand in "
    "when you are done. The same menu lets a teacher set an assignment and mark what comes back.\n"
    "# By hand\n"
    "An arrow turns Karel that way and moves one corner, and so does a click on a corner next "
    "to Karel. A run starts from wherever you leave Karel.";

static const Option LAUNCH_OPTIONS[] = {{.name = "--seed",
                                         .kind = OPTION_SEED,
                                         .value = "N",
                                         .help = "what random() follows in the first run"}};

static Claim claim(const char *path, const Text *text) {
    if (world_is_file_name(path) || karel_is_lesson_file(path))
        return CLAIM_BY_NAME;
    if (language_of_file(path, NULL) || string_ends_with_folded(path, NOTES_EXTENSION))
        return CLAIM_BY_NAME;
    if (language_recognize(text->chars))
        return CLAIM_BY_CONTENT;
    if (karel_world_recognize(text->chars))
        return CLAIM_BY_CONTENT;
    return extensions_match(ROSTER_EXTENSIONS, path) ? CLAIM_PERHAPS : CLAIM_NO;
}

/* No other game opens folders, so Karel explains what an unsuitable one lacks. */
static Claim claim_folder(const char *path) {
    (void)path;
    return CLAIM_PERHAPS;
}

static const FileType FILE_TYPES[] = {
    {.extension = WORLD_EXTENSION, .description = "Karel world", .opened = true, .written = true},
    {.extension = ".kwld", .description = "Karel world", .opened = true, .written = true},
    {.extension = ".json", .description = "Reeborg world", .opened = true, .written = true},
    {.extension = ".java", .description = "Karel program", .opened = true, .written = true},
    {.extension = ".py", .description = "Karel program", .opened = true, .written = true},
    {.extension = ".js", .description = "Karel program", .opened = true, .written = true},
    {.extension = ".k", .description = "Karel program", .opened = true, .written = true},
    {.extension = ARCHIVE_EXTENSION, .description = "Zip archive", .opened = true},
    {.extension = NOTES_EXTENSION, .description = "Karel class", .opened = true},
};

const Game KAREL_GAME = {
    .id = "karel",
    .title = "Karel",
    .tagline = "Teach a robot with real code.",
    .rules = RULES,
    .actions = KAREL_ACTIONS,
    .action_count = KAREL_ACTION_COUNT,
    .modes = KAREL_STUDIO | KAREL_SETTING | KAREL_MARKING | KAREL_COMPARING,
    .create = karel_scene_create,
    .draw_card = karel_draw_card,
    .standing = karel_standing,
    .feats = karel_feats,
    .launch = {.name = "karel",
               .summary = "Play Karel.",
               .fewest = 0,
               .most = 0,
               .options = LAUNCH_OPTIONS,
               .option_count = COUNT_OF(LAUNCH_OPTIONS)},
    .commands = KAREL_COMMANDS,
    .command_count = KAREL_COMMAND_COUNT,
    .show = karel_show,
    .check = karel_studio_check_save,
    .claim = claim,
    .claim_folder = claim_folder,
    .file_types = FILE_TYPES,
    .file_type_count = COUNT_OF(FILE_TYPES),
};
