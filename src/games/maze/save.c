#include "games/maze/save.h"

#include "games/maze/formats/bit_text.h"
#include "games/maze/formats/printing.h"
#include "games/maze/rules/levels.h"

enum { LARGEST_SHOWN_SQUARES = 250000 };

static const char *const AIDS[AID_COUNT] = {"none", "undo", "second-try", "hint", "way", "studied"};
static const char *const MODES[MODE_COUNT] = {"play", "watch", "edit"};

static void add_square(cJSON *object, const char *key, const Maze *maze, Square square) {
    json_add_ints(object, key, (const int[]){maze_col(maze, square), maze_row(maze, square)}, 2);
}

static void add_size(cJSON *object, const Maze *maze) {
    json_add_int(object, "cols", maze->cols);
    json_add_int(object, "rows", maze->rows);
}

static void add_maze(cJSON *object, const Maze *maze) {
    add_size(object, maze);
    add_square(object, "start", maze, maze->start);
    add_square(object, "finish", maze, maze->finish);
    maze_json_add_bits(object, "openings", maze->open.pairs, 2 * (size_t)maze_squares(maze));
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
    json_add_int(state, "hint", walk->guide.hint);
    json_add_bool(state, "way_shown", walk->guide.way_shown);
    json_add_bool(state, "offered", walk->offered);
    maze_json_add_bits(state, "moves", walk->steps.moves, 2 * walk->steps.count);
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
    if (place[0] >= maze->cols || place[1] >= maze->rows)
        return error_set(error, "\"%s\" is outside the maze", key);
    *square = maze_square(maze, place[0], place[1]);
    return true;
}

static bool load_maze(const cJSON *state, Maze *maze, Error *error) {
    if (!json_get_int(state, "cols", 1, MAZE_MAX_PLAYED_SQUARES, &maze->cols, error) ||
        !json_get_int(state, "rows", 1, MAZE_MAX_PLAYED_SQUARES, &maze->rows, error) ||
        !maze_check_size(maze->cols, maze->rows, MAZE_MAX_PLAYED_SQUARES, error) ||
        !get_square(state, "start", maze, &maze->start, error) ||
        !get_square(state, "finish", maze, &maze->finish, error)) {
        return false;
    }
    maze->open.pairs = maze_json_get_bits(state, "openings", 2 * (size_t)maze_squares(maze), error);
    if (!maze->open.pairs)
        return false;
    if (json_has(state, "solid")) {
        maze->solid = maze_json_get_bits(state, "solid", maze_squares(maze), error);
        if (!maze->solid)
            return false;
    }
    return maze_check(maze, error);
}

static bool load_recipe(const cJSON *state, const Maze *maze, MazeOrigin *origin, Error *error) {
    MazeRecipe *recipe = &origin->recipe;
    int generator = 0;
    if (maze->start != 0 || maze->finish != maze_squares(maze) - 1) {
        return error_set(error,
                         "a maze with a \"seed\" must run from the top left to the bottom right");
    }
    *recipe = (MazeRecipe){.cols = maze->cols, .rows = maze->rows};
    if (!json_get_u64(state, "seed", &recipe->seed, error) ||
        !json_get_choice(state, "generator", MAZE_GENERATOR_NAMES, GENERATOR_COUNT, &generator,
                         error) ||
        !json_get_int(state, "loops", 0, PERCENT, &recipe->loops, error) ||
        !json_get_int(state, "level", 0, MAZE_LAST_LEVEL, &origin->level, error)) {
        return false;
    }
    recipe->generator = (MazeGenerator)generator;
    return json_get_int(state, "stars", 0, MAZE_MOST_STARS * MAX(0, origin->level - 1),
                        &origin->stars, error);
}

static bool load_origin(const cJSON *state, const Maze *maze, MazeOrigin *origin, Error *error) {
    origin->generated = json_has(state, "seed");
    if (origin->generated)
        return load_recipe(state, maze, origin, error);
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
    uint8_t *moves = maze_json_get_bits(state, "moves", 2 * (size_t)count, error);
    if (!moves)
        return false;
    int taken = 0;
    while (taken < count && maze_walk_step(walk, (MazeDirection)pairs_get(moves, (size_t)taken)))
        taken++;
    free(moves);
    if (taken < count) {
        return error_set(error, "step %s of \"moves\" goes %s", format_count(taken + 1).text,
                         maze_walk_is_won(walk) ? "on past the finish" : "through a wall");
    }
    return walk->player == player || error_set(error, "\"player\" is not where \"moves\" lead");
}

static bool load_status(const cJSON *state, MazeWalk *walk, Error *error) {
    int aid = 0;
    if (!json_get_bool(state, "started", &walk->started, error) ||
        !json_get_i64(state, "clock_ms", 0, MAZE_MAX_CLOCK_MS, &walk->clock_ms, error) ||
        !json_get_choice(state, "aid", AIDS, AID_COUNT, &aid, error) ||
        !json_get_bool(state, "offered", &walk->offered, error)) {
        return false;
    }
    walk->aid = (MazeAid)aid;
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
        maze_guide_show_way(&walk->guide, &walk->maze, walk->player);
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
    return (draft->cols == maze->cols && draft->rows == maze->rows) ||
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
    buffer_printf(text, "Maze, %d x %d: %s in %s, ", maze->cols, maze->rows,
                  format_counted((int64_t)walk->steps.count, "step", "steps").text,
                  format_clock(walk->clock_ms).text);
    if (maze_walk_is_won(walk))
        buffer_add(text, "solved\n");
    else
        buffer_printf(text, "at column %d, row %d\n", maze_col(maze, walk->player),
                      maze_row(maze, walk->player));
    if (maze_squares(maze) > LARGEST_SHOWN_SQUARES)
        return;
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
        describe(&walk, text);
        maze_editing_free(&editing);
    }
    maze_walk_free(&walk);
    return valid;
}
