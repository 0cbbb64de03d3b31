#include "games/maze/game.h"

#include "engine/file_request.h"
#include "games/maze/commands.h"
#include "games/maze/daily.h"
#include "games/maze/formats/read.h"
#include "games/maze/journey/standing.h"
#include "games/maze/recipe_options.h"
#include "games/maze/rules/journey.h"
#include "games/maze/save.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/scene.h"
#include "games/maze/scene/view/card.h"
#include "platform/picture.h"

static const char RULES[] =
    "Walk from the green S to the red F. The clock starts with your first step, and walking into a "
    "wall is not a step.\n"
    "# Walking\n"
    "Hold an arrow to keep walking, and add a second to take the next turn that way. With Shift, "
    "an arrow runs on to the next junction. With the mouse, drag the disc along the way. In fog "
    "you see only along corridors, and remember what you saw.\n"
    "# Grids and outlines\n"
    "Among hexagons, triangles and rings an arrow takes the open passage nearest its direction, "
    "and two together mean the diagonal. In a weave, passages run under bridges. An outline cuts "
    "the maze to a shape, a word or a picture.\n"
    "# The journey\n"
    "Sixty levels on a map bring in one idea at a time. Reaching F earns a star and opens the next "
    "level; a short way earns two or three, and the panel says how short. A door opens once you "
    "have stepped on the key with its shape. Keys are never used up, so you cannot get stuck.\n"
    "# Stars, ghosts and best times\n"
    "A finish is rated against the shortest way. On a maze that you have solved before, a ring "
    "retraces your best run. A run is not "
    "ranked after a hint, the way, an undo or a look in Watch or Edit, and nor is a second try at "
    "a generated maze.\n"
    "# Large mazes\n"
    "The view follows you. The wheel zooms, the right button drags the view, and a click on the "
    "minimap jumps there.\n"
    "# Watch\n"
    "See any generator make this maze or any solver search it, race two solvers step for step, or "
    "color the squares by their distance from S. Step forwards and back beside the pseudocode, and "
    "see the stack or the queue.\n"
    "# Edit\n"
    "Draw walls, dig passages, and drag S and F. Paint solid squares for a shape, and generate a "
    "maze inside it.\n"
    "# Your own mazes\n"
    "Load a maze, or drop it on the window: wall letters, a drawing, blocks of any character, a "
    "spreadsheet or a picture. Game > Export makes pictures, and Worksheets makes pages of mazes "
    "to print, with their answers.\n"
    "# For a course\n"
    "Open the maze file that your program read, and drop its output on the window, to learn "
    "whether the printing is exact and the way legal and shortest. Game > For a course also writes "
    "good and bad files to test with.";

static const Option LAUNCH_OPTIONS[] = {
    MAZE_RECIPE_OPTIONS(MAZE_MAX_PLAYED_SQUARES, "4 million"),
    {.name = "--fog", .kind = OPTION_FLAG, .help = "see only along corridors"},
    {.name = "--level",
     .kind = OPTION_INT,
     .value = "N",
     .help = "a level of the journey, in place of all those",
     .low = 1,
     .high = JOURNEY_LEVELS},
};

static const FileType FILE_TYPES[] = {
    {.extension = ".maze", .description = "Maze", .opened = true, .written = true},
    {.extension = ".txt", .description = "Text", .opened = true, .written = true},
    {.extension = ".pdf", .description = "PDF", .written = true},
    {.extension = ".svg", .description = "SVG picture", .written = true},
    {.extension = ".png", .description = "PNG picture", .opened = true, .written = true},
    {.extension = ".jpg", .description = "JPEG picture", .opened = true},
    {.extension = ".jpeg", .description = "JPEG picture", .opened = true},
    {.extension = ".gif", .description = "GIF picture", .opened = true},
    {.extension = ".bmp", .description = "BMP picture", .opened = true},
    {.extension = ".lay", .description = "Pacman layout", .opened = true},
    {.extension = ".map", .description = "Moving AI map", .opened = true},
    {.extension = ".csv", .description = "Spreadsheet", .opened = true},
    {.extension = ".tsv", .description = "Spreadsheet", .opened = true},
    {.extension = ".json", .description = "Cells and passages", .written = true},
    {.extension = ".w", .description = "Karel world", .written = true},
};

static Claim claim(const char *path, const Text *text) {
    static const Claim CLAIMS[] = {[LIKENESS_NONE] = CLAIM_NO,
                                   [LIKENESS_SOME] = CLAIM_PERHAPS,
                                   [LIKENESS_CLEAR] = CLAIM_BY_CONTENT};
    if (text->length == 0 && picture_recognize_file(path))
        return CLAIM_BY_NAME;
    return extensions_match(".maze .lay", path) ? CLAIM_BY_NAME : CLAIMS[maze_likeness(text)];
}

const Game MAZE_GAME = {
    .id = "maze",
    .title = "Maze",
    .tagline = "Find the way from S to F.",
    .rules = RULES,
    .actions = MAZE_ACTIONS,
    .action_count = MAZE_ACTION_COUNT,
    .modes = MAZE_CONTEXTS,
    .create = maze_scene_create,
    .draw_card = maze_draw_card,
    .standing = maze_standing,
    .daily = maze_daily,
    .attempt = maze_attempt,
    .feats = maze_feats,
    .board_named = maze_records_named,
    .launch = {.name = "maze",
               .summary = "Play Maze.",
               .options = LAUNCH_OPTIONS,
               .option_count = COUNT_OF(LAUNCH_OPTIONS)},
    .commands = MAZE_COMMANDS,
    .command_count = MAZE_COMMAND_COUNT,
    .show = maze_show,
    .claim = claim,
    .file_types = FILE_TYPES,
    .file_type_count = COUNT_OF(FILE_TYPES),
};
