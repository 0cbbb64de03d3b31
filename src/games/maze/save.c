#include "games/maze/save.h"

#include "games/maze/formats/bit_text.h"
#include "games/maze/formats/grid_text.h"
#include "games/maze/formats/printing.h"
#include "games/maze/recipe_options.h"
#include "games/maze/rules/journey.h"
#include "games/maze/rules/levels.h"

enum { LARGEST_SHOWN_SQUARES = 250000 };

/* AID_SEEN comes from the profile and not from the walk, so it has a key of its own. */
static const char *const AIDS[AID_COUNT] = {"none", "undo", "none",   "second-try",
                                            "hint", "way",  "studied"};
static const char *const MODES[MODE_COUNT] = {"play", "watch", "edit"};

static void add_square(cJSON *object, const char *key, const Maze *maze, Square square) {
    const Grid grid = maze_grid(maze);
    const GridPlace at = grid_place(&grid, square);
    json_add_ints(object, key, (const int[]){at.col, at.row}, 2);
}

static void add_size(cJSON *object, const Maze *maze) {
    const Grid grid = maze_grid(maze);
    if (grid.kind != GRID_SQUARE)
        json_add_string(object, "grid", GRID_NAMES[grid.kind]);
    json_add_int(object, "cols", grid.cols);
    json_add_int(object, "rows", grid.rows);
}

static void add_maze(cJSON *object, const Maze *maze) {
    add_size(object, maze);
    add_square(object, "start", maze, maze->start);
    add_square(object, "finish", maze, maze->finish);
    maze_json_add_bits(object, "openings", maze->open.pairs, maze_link_count(maze));
    if (maze->grid.under)
        maze_json_add_bits(object, "under", maze->grid.under, 2 * (size_t)maze_squares(maze));
    if (maze->cut_out)
        json_add_bool(object, "cut_out", true);
    if (maze->solid)
        maze_json_add_bits(object, "solid", maze->solid, maze_squares(maze));
}

static void add_origin(cJSON *state, const MazeOrigin *origin) {
    if (!origin->generated) {
        json_add_string(state, "name", origin->name.text);
        return;
    }
    json_add_u64(state, "seed", origin->recipe.seed);
    json_add_string(state, "generator", MAZE_GENERATOR_NAMES[origin->recipe.generator]);
    json_add_int(state, "loops", origin->recipe.loops);
    json_add_int(state, "level", origin->level);
    json_add_int(state, "stars", origin->stars);
    if (origin->journey > 0)
        json_add_int(state, "journey", origin->journey);
    if (origin->recipe.difficulty != DIFFICULTY_NONE)
        json_add_string(state, "difficulty", MAZE_DIFFICULTY_NAMES[origin->recipe.difficulty]);
    if (origin->recipe.outline != OUTLINE_PLAIN)
        json_add_string(state, "outline", MAZE_OUTLINE_NAMES[origin->recipe.outline]);
    if (maze_outline_has_stencil(origin->recipe.outline))
        json_add_string(state, "name", origin->name.text);
    if (origin->recipe.hardest_ends)
        json_add_string(state, "ends", MAZE_ENDS_NAMES[1]);
}

void maze_save(const MazeWalk *walk, cJSON *state) {
    const Maze *maze = &walk->maze;
    add_maze(state, maze);
    add_origin(state, &walk->origin);
    add_square(state, "player", maze, walk->player);
    json_add_int(state, "steps", (int64_t)walk->steps.count);
    json_add_bool(state, "started", walk->started);
    json_add_int(state, "clock_ms", walk->clock_ms);
    json_add_string(state, "aid", AIDS[walk->aid]);
    if (walk->aid == AID_SEEN)
        json_add_bool(state, "seen_before", true);
    json_add_int(state, "hint", walk->guide.hint);
    json_add_bool(state, "way_shown", walk->guide.way_shown);
    json_add_bool(state, "offered", walk->offered);
    maze_json_add_moves(state, "moves", &walk->steps);
    maze_json_add_times(state, "times", &walk->times);
    if (!walk->seen)
        return;
    json_add_bool(state, "blind", walk->always_in_fog);
    maze_json_add_bits(state, "seen", walk->seen, maze_squares(maze));
}

/* The first release wrote no "edited", so without it a draft counts as edited. */
void maze_save_editing(MazeMode mode, const Maze *draft, bool unsaved, cJSON *state) {
    json_add_string(state, "mode", MODES[mode]);
    if (draft)
        add_maze(cJSON_AddObjectToObject(state, "draft"), draft);
    if (unsaved != (draft != NULL))
        json_add_bool(state, "edited", unsaved);
}

static bool get_square(const cJSON *state, const char *key, const Maze *maze, Square *square,
                       Error *error) {
    int place[2];
    if (!json_get_ints(state, key, 0, MAZE_MAX_PLAYED_SQUARES, place, 2, error))
        return false;
    const Grid grid = maze_grid(maze);
    *square = grid_cell(&grid, place[0], place[1]);
    return *square != NO_SQUARE || error_set(error, "\"%s\" is outside the maze", key);
}

/* A missing key is the first choice. */
static bool get_optional_choice(const cJSON *state, const char *key, const char *const *names,
                                int count, int *value, Error *error) {
    *value = 0;
    return !json_has(state, key) || json_get_choice(state, key, names, count, value, error);
}

static bool replace_bits(const cJSON *state, const char *key, size_t count, uint8_t **bits,
                         Error *error) {
    free(*bits);
    *bits = maze_json_get_bits(state, key, count, error);
    return *bits != NULL;
}

static bool load_maze(const cJSON *state, Maze *maze, Error *error) {
    int grid = 0;
    int cols = 0;
    int rows = 0;
    if (!get_optional_choice(state, "grid", GRID_NAMES, GRID_KINDS, &grid, error) ||
        !json_get_int(state, "cols", 1, MAZE_MAX_PLAYED_SQUARES, &cols, error) ||
        !json_get_int(state, "rows", 1, MAZE_MAX_PLAYED_SQUARES, &rows, error) ||
        !grid_check_size((GridKind)grid, cols, rows, MAZE_MAX_PLAYED_SQUARES, error) ||
        !maze_create_on(maze, (GridKind)grid, cols, rows, error)) {
        return false;
    }
    const size_t cells = maze_squares(maze);
    return get_square(state, "start", maze, &maze->start, error) &&
           get_square(state, "finish", maze, &maze->finish, error) &&
           replace_bits(state, "openings", maze_link_count(maze), &maze->open.pairs, error) &&
           (!maze->grid.under ||
            replace_bits(state, "under", 2 * cells, &maze->grid.under, error)) &&
           (!json_has(state, "solid") ||
            replace_bits(state, "solid", cells, &maze->solid, error)) &&
           (!json_has(state, "cut_out") ||
            json_get_bool(state, "cut_out", &maze->cut_out, error)) &&
           maze_check(maze, error);
}

static bool load_kind(const cJSON *state, const Maze *maze, MazeRecipe *recipe, Error *error) {
    int difficulty = 0;
    int outline = 0;
    int ends = 0;
    if (!get_optional_choice(state, "difficulty", MAZE_DIFFICULTY_NAMES, DIFFICULTY_COUNT,
                             &difficulty, error) ||
        !get_optional_choice(state, "outline", MAZE_OUTLINE_NAMES, OUTLINE_COUNT, &outline,
                             error) ||
        !get_optional_choice(state, "ends", MAZE_ENDS_NAMES, COUNT_OF(MAZE_ENDS_NAMES), &ends,
                             error)) {
        return false;
    }
    const Grid grid = maze_grid(maze);
    *recipe = (MazeRecipe){.cols = grid.cols,
                           .rows = grid.rows,
                           .grid = grid.kind,
                           .outline = (MazeOutline)outline,
                           .hardest_ends = ends,
                           .difficulty = (MazeDifficulty)difficulty};
    return true;
}

static bool load_recipe(const cJSON *state, const Maze *maze, MazeOrigin *origin, Error *error) {
    MazeRecipe *recipe = &origin->recipe;
    int generator = 0;
    if (!load_kind(state, maze, recipe, error))
        return false;
    const bool in_corners = maze_is_rectangle(maze) && !recipe->hardest_ends;
    if (in_corners && (maze->start != 0 || maze->finish != maze_squares(maze) - 1)) {
        return error_set(error,
                         "a maze with a \"seed\" must run from the top left to the bottom right");
    }

    if (!json_get_u64(state, "seed", &recipe->seed, error) ||
        !json_get_choice(state, "generator", MAZE_GENERATOR_NAMES, GENERATOR_COUNT, &generator,
                         error) ||
        !json_get_int(state, "loops", 0, PERCENT, &recipe->loops, error) ||
        !json_get_int(state, "level", 0, MAZE_LAST_LEVEL, &origin->level, error)) {
        return false;
    }
    recipe->generator = (MazeGenerator)generator;
    return maze_generator_fits(recipe->generator, recipe->grid, error) &&
           json_get_int(state, "stars", 0, MAZE_MOST_STARS * MAX(0, origin->level - 1),
                        &origin->stars, error);
}

/* The level's number stands for its recipe, its fog, its keys and its doors. */
static bool load_level(const cJSON *state, const Maze *maze, MazeOrigin *origin, Error *error) {
    int level = 0;
    MazeWalk fresh;
    if (!json_get_int(state, "journey", 1, JOURNEY_LEVELS, &level, error) ||
        !journey_start(&fresh, level, error))
        return false;
    const bool same =
        maze_equal(maze, &fresh.maze) && json_has(state, "seen") == (fresh.seen != NULL);
    *origin = fresh.origin;
    maze_walk_free(&fresh);
    return same || error_set(error, "the maze is not level %d of the journey", level);
}

static bool load_origin(const cJSON *state, const Maze *maze, MazeOrigin *origin, Error *error) {
    if (json_has(state, "journey"))
        return load_level(state, maze, origin, error);
    origin->generated = json_has(state, "seed");
    if (origin->generated && !load_recipe(state, maze, origin, error))
        return false;
    if (origin->generated && !maze_outline_has_stencil(origin->recipe.outline))
        return true;
    const char *name = NULL;
    if (!json_get_string(state, "name", LABEL_SIZE - 1, &name, error))
        return false;
    origin->name = format_label("%s", name);
    return true;
}

static bool load_steps(const cJSON *state, MazeWalk *walk, Error *error) {
    int count = 0;
    Square player = 0;
    if (!json_get_int(state, "steps", 0, MAZE_MAX_STEPS, &count, error))
        return false;
    if (!get_square(state, "player", &walk->maze, &player, error))
        return false;
    MazeRoute moves;
    if (!maze_json_get_moves(state, "moves", (size_t)count, !maze_is_square(&walk->maze), &moves,
                             error))
        return false;
    int taken = 0;
    while (taken < count && maze_walk_step(walk, maze_route_at(&moves, (size_t)taken)))
        taken++;
    const bool at_door = taken < count && maze_is_open(&walk->maze, walk->player,
                                                       maze_route_at(&moves, (size_t)taken));
    maze_route_free(&moves);
    if (taken < count) {
        return error_set(error, "step %s of \"moves\" goes %s", format_count(taken + 1).text,
                         maze_walk_is_won(walk) ? "on past the finish"
                         : at_door              ? "through a shut door"
                                                : "through a wall");
    }
    return walk->player == player || error_set(error, "\"player\" is not where \"moves\" lead");
}

static bool load_status(const cJSON *state, MazeWalk *walk, Error *error) {
    int aid = 0;
    bool seen = false;
    if (!json_get_bool(state, "started", &walk->started, error) ||
        !json_get_i64(state, "clock_ms", 0, MAZE_MAX_CLOCK_MS, &walk->clock_ms, error) ||
        !json_get_choice(state, "aid", AIDS, AID_COUNT, &aid, error) ||
        (json_has(state, "seen_before") && !json_get_bool(state, "seen_before", &seen, error)) ||
        !json_get_bool(state, "offered", &walk->offered, error)) {
        return false;
    }
    walk->aid = (MazeAid)aid;
    maze_walk_note_aid(walk, seen ? AID_SEEN : AID_NONE);
    if (!walk->started && (walk->steps.count > 0 || walk->clock_ms > 0)) {
        return error_set(error, "\"started\" is false, but there are steps or time on the clock");
    }
    return !walk->offered || maze_walk_is_won(walk) ||
           error_set(error, "\"offered\" is true before the finish");
}

static bool load_guide(const cJSON *state, MazeWalk *walk, Error *error) {
    int hint = 0;
    bool way_shown = false;
    if (!json_get_int(state, "hint", 0, MAZE_HINT_SQUARES, &hint, error))
        return false;
    if (!json_get_bool(state, "way_shown", &way_shown, error))
        return false;
    if (hint == 0 && !way_shown)
        return true;
    if (walk->aid == AID_NONE)
        return error_set(error, "\"aid\" is \"none\", but a hint or the way is shown");
    if (!maze_guide_prepare(&walk->guide, &walk->maze, NULL)) {
        return error_set(error,
                         "a hint or the way is shown, but no way through the maze was found");
    }
    if (way_shown)
        maze_guide_show_way(&walk->guide, &walk->maze, maze_walk_spot(walk));
    walk->guide.hint = hint;
    return true;
}

static bool load_times(const cJSON *state, MazeWalk *walk, Error *error) {
    if (!maze_json_get_times(state, "times", walk->times.count, &walk->times, error))
        return false;
    return walk->times.count == 0 || ARRAY_LAST(&walk->times) <= walk->clock_ms ||
           error_set(error, "\"times\" goes past \"clock_ms\"");
}

static bool load_fog(const cJSON *state, MazeWalk *walk, Error *error) {
    if (!json_has(state, "seen"))
        return true;
    walk->seen = maze_json_get_bits(state, "seen", maze_squares(&walk->maze), error);
    if (!walk->seen || !json_get_bool(state, "blind", &walk->always_in_fog, error))
        return false;
    return bits_get(walk->seen, walk->player) ||
           error_set(error, "the player's square is not in \"seen\"");
}

static bool load_draft(const cJSON *state, const Maze *maze, MazeEditing *editing, Error *error) {
    const cJSON *object = NULL;
    Maze *draft = &editing->draft;
    if (!json_has(state, "draft"))
        return true;
    if (editing->mode != MODE_EDIT)
        return error_set(error, "there is a \"draft\", but \"mode\" is not \"edit\"");
    if (!json_get_object(state, "draft", &object, error) || !load_maze(object, draft, error))
        return false;
    return (draft->cols == maze->cols && draft->rows == maze->rows &&
            draft->grid.kind == maze->grid.kind) ||
           error_set(error, "\"draft\" is not of the maze's size");
}

bool maze_load_editing(const cJSON *state, const MazeWalk *walk, MazeEditing *editing,
                       Error *error) {
    int mode = 0;
    if (!json_get_choice(state, "mode", MODES, MODE_COUNT, &mode, error))
        return false;
    *editing = (MazeEditing){.mode = (MazeMode)mode, .unsaved = json_has(state, "draft")};
    const bool loaded =
        load_draft(state, &walk->maze, editing, error) &&
        (!json_has(state, "edited") || json_get_bool(state, "edited", &editing->unsaved, error)) &&
        maze_file_load(&editing->file, state, error);
    if (!loaded)
        maze_editing_free(editing);
    return loaded;
}

void maze_editing_free(MazeEditing *editing) {
    maze_free(&editing->draft);
    maze_file_free(&editing->file);
}

bool maze_load(const cJSON *state, MazeWalk *walk, Error *error) {
    Maze maze = {0};
    MazeOrigin origin = {0};
    *walk = (MazeWalk){0};
    const bool loaded =
        load_maze(state, &maze, error) && load_origin(state, &maze, &origin, error) &&
        maze_walk_start(walk, &maze, &origin, error) && load_steps(state, walk, error) &&
        load_status(state, walk, error) && load_guide(state, walk, error) &&
        load_times(state, walk, error) && load_fog(state, walk, error);
    maze_free(&maze);
    if (!loaded)
        maze_walk_free(walk);
    return loaded;
}

static void describe(const MazeWalk *walk, Buffer *text) {
    const Maze *maze = &walk->maze;
    const Grid grid = maze_grid(maze);
    const GridPlace at = grid_place(&grid, walk->player);
    if (walk->origin.journey > 0)
        buffer_printf(text, "Level %d of the journey\n", walk->origin.journey);
    buffer_printf(text, "%s: %s in %s, ", maze_title(maze).text,
                  format_counted((int64_t)walk->steps.count, "step", "steps").text,
                  format_clock(walk->clock_ms).text);
    if (maze_walk_is_won(walk))
        buffer_add(text, "solved\n");
    else
        buffer_printf(text, "at column %d, row %d\n", at.col, at.row);
    if (maze_squares(maze) > LARGEST_SHOWN_SQUARES)
        return;
    if (!maze_is_square(maze)) {
        maze_grid_text_write(maze, NULL,
                             &(MazeSink){.write = maze_sink_to_buffer, .context = text});
        return;
    }
    uint8_t *starred = memory_new(bits_size(maze_squares(maze)), 1);
    for (Square square = 0; square < maze_squares(maze); square++) {
        if (maze_links_at(maze, walk->trail, square) != 0)
            bits_set(starred, square);
    }
    maze_print(maze, starred, walk->player,
               &(MazeSink){.write = maze_sink_to_buffer, .context = text});
    free(starred);
}

bool maze_show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    MazeWalk walk;
    MazeEditing editing;
    if (!maze_load(state, &walk, error))
        return false;
    const bool valid = maze_load_editing(state, &walk, &editing, error);
    if (valid) {
        add_size(json, &walk.maze);
        add_square(json, "player", &walk.maze, walk.player);
        json_add_int(json, "steps", (int64_t)walk.steps.count);
        json_add_bool(json, "won", maze_walk_is_won(&walk));
        json_add_int(json, "clock_ms", walk.clock_ms);
        if (walk.origin.journey > 0)
            json_add_int(json, "journey", walk.origin.journey);
        describe(&walk, text);
        maze_editing_free(&editing);
    }
    maze_walk_free(&walk);
    return valid;
}
