#include "games/maze/scene/play/records.h"

#include "base/str.h"
#include "engine/board_id.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/options.h"
#include "ui/art.h"

#include <inttypes.h>

static void qualify(BoardKind *kind, const char *id, const char *title) {
    kind->id = format_label("%s-%s", kind->id.text, id);
    kind->title = format_label("%s, %s", kind->title.text, title);
}

static BoardKind kind_for(MazeRecipe recipe, bool fog) {
    BoardKind kind = {.id = format_label("maze-%dx%d", recipe.cols, recipe.rows),
                      .title = maze_recipe_label(&recipe),
                      .score = SCORE_TIME};
    if (recipe.difficulty != DIFFICULTY_NONE)
        kind.id = format_label("maze-%s", MAZE_DIFFICULTY_NAMES[recipe.difficulty]);
    if (recipe.grid != GRID_SQUARE)
        qualify(&kind, GRID_NAMES[recipe.grid], GRID_NAMES[recipe.grid]);
    if (recipe.outline != OUTLINE_PLAIN)
        qualify(&kind, MAZE_OUTLINE_NAMES[recipe.outline], MAZE_OUTLINE_NAMES[recipe.outline]);
    if (recipe.hardest_ends)
        qualify(&kind, "hardest", "hardest ends");
    const Action *generator = &MAZE_ACTIONS[MAZE_FIRST_GENERATOR + recipe.generator];
    if (recipe.generator != GENERATOR_BACKTRACKER)
        qualify(&kind, generator->id, generator->label);
    if (recipe.loops > 0)
        qualify(&kind, format_label("loops%d", recipe.loops).text,
                format_label("%d%% loops", recipe.loops).text);
    if (fog)
        qualify(&kind, "fog", "fog");
    return kind;
}

static MazeGenerator take_generator(const char **rest) {
    const char *ids[GENERATOR_COUNT];
    for (int i = 0; i < GENERATOR_COUNT; i++)
        ids[i] = MAZE_ACTIONS[MAZE_FIRST_GENERATOR + i].id;
    return (MazeGenerator)board_id_take_name(rest, ids, GENERATOR_COUNT, GENERATOR_BACKTRACKER);
}

/* A board does not keep the name of its maze's file. */
bool maze_records_named(const char *id, BoardKind *kind) {
    const char *rest = id;
    if (!board_id_take(&rest, "maze"))
        return false;
    if (board_id_take(&rest, "-file")) {
        *kind = (BoardKind){.id = format_label("%s", id),
                            .title = format_label("A maze of your own"),
                            .score = SCORE_TIME};
        return true;
    }
    MazeRecipe recipe = {0};
    recipe.difficulty = (MazeDifficulty)board_id_take_name(&rest, MAZE_DIFFICULTY_NAMES,
                                                           DIFFICULTY_COUNT, DIFFICULTY_NONE);
    board_id_take_number(&rest, "-", &recipe.cols);
    board_id_take_number(&rest, "x", &recipe.rows);
    recipe.grid = (GridKind)board_id_take_name(&rest, GRID_NAMES, GRID_KINDS, GRID_SQUARE);
    recipe.outline =
        (MazeOutline)board_id_take_name(&rest, MAZE_OUTLINE_NAMES, OUTLINE_COUNT, OUTLINE_PLAIN);
    recipe.hardest_ends = board_id_take(&rest, "-hardest");
    recipe.generator = take_generator(&rest);
    board_id_take_number(&rest, "-loops", &recipe.loops);
    *kind = kind_for(recipe, board_id_take(&rest, "-fog"));
    return string_equal(kind->id.text, id);
}

/* No two words or pictures are comparable. */
static bool shares_a_board(const MazeWalk *walk) {
    return walk->origin.generated && !maze_outline_has_stencil(walk->origin.recipe.outline);
}

const char *maze_records_caption(const MazeWalk *walk) {
    if (!shares_a_board(walk))
        return "Best on this maze";
    return walk->origin.recipe.difficulty == DIFFICULTY_NONE ? "Best on this size"
                                                             : "Best on this kind";
}

BoardKind maze_records_kind(const MazeWalk *walk) {
    if (shares_a_board(walk))
        return kind_for(walk->origin.recipe, walk->always_in_fog);
    return (BoardKind){.id = format_label("maze-file-%016" PRIx64, walk->fingerprint),
                       .title = walk->origin.name,
                       .score = SCORE_TIME};
}

const Board *maze_records_board(Host *host, const MazeWalk *walk) {
    const BoardKind kind = maze_records_kind(walk);
    return boards_get(host->boards, &kind);
}

void maze_records_draw(Host *host, const MazeWalk *walk, Ui *ui, Rect rect) {
    if (maze_level_of(&walk->origin) > 0)
        return;
    const Board *board = maze_records_board(host, walk);
    const char *name = shares_a_board(walk) ? board->kind.title.text : "this maze";
    const Label title = format_label("Best times on %s", name);
    const float height = ui_paragraph_height(ui, rect.w, STYLE_CAPTION, title.text);
    if (rect.h < height + SPACE_HALF + 2 * ROW_HEIGHT)
        return;
    ui_paragraph(ui, cut_top(&rect, height, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, 0, title.text);
    board_draw(ui, rect, board, NULL);
}

const char *maze_records_unranked(const MazeWalk *walk) {
    static const char *const REASONS[AID_COUNT] = {
        [AID_UNDO] = "a step was undone",
        [AID_SEEN] = "you have seen this maze before",
        [AID_SECOND_TRY] = "this is a second try",
        [AID_HINT] = "a hint was used",
        [AID_WAY] = "the way was shown",
        [AID_STUDIED] = "the maze was studied outside Play",
    };
    return walk->maze.start == walk->maze.finish ? "the start is the finish" : REASONS[walk->aid];
}

void maze_records_offer(Host *host, MazeWalk *walk) {
    if (maze_level_of(&walk->origin) > 0 || walk->offered || maze_records_unranked(walk))
        return;
    walk->offered = true;
    const int64_t steps = (int64_t)walk->steps.count;
    host_begin_result(host, &(Result){.board = maze_records_kind(walk),
                                      .score = walk->clock_ms,
                                      .tiebreak = steps,
                                      .detail = format_counted(steps, "step", "steps")});
}
