#include "games/maze/scene/dispatch.h"

#include "engine/documents.h"
#include "games/maze/course/dialogs.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/files.h"
#include "games/maze/scene/new_maze.h"
#include "games/maze/scene/opening.h"
#include "games/maze/scene/outline_dialogs.h"
#include "games/maze/worksheets/dialog.h"

uint32_t maze_context(const MazeSession *session) {
    if (maze_session_job(session))
        return IN_JOB;
    if (journey_map_is_open(&session->map))
        return IN_MAP;
    if (session->mode == MODE_PLAY)
        return maze_walk_is_won(&session->play.walk) ? IN_WON : IN_WALK;
    if (session->mode == MODE_WATCH)
        return session->watch.stage == STAGE_HEAT ? IN_HEAT : IN_STEPS;
    return IN_EDIT;
}

static bool is_shared(int action) {
    return MAZE_ACTIONS[action].contexts == 0;
}

static bool is_checked(const MazeSession *session, int action) {
    const MazeOptions *options = &session->options;
    const int size = options->grid == GRID_CIRCLE ? -1 : maze_size_index(options->size);
    const bool in_levels = maze_level_of(&session->play.walk.origin) > 0;
    if (action == MAZE_JOURNEY)
        return journey_map_is_open(&session->map);
    if (action == MAZE_HARDEST_ENDS)
        return options->hardest_ends;
    if (action_is_among(action, MAZE_FIRST_DIFFICULTY, MAZE_DIFFICULTY_CHOICES))
        return !in_levels &&
               action - MAZE_FIRST_DIFFICULTY == (int)options->difficulty - DIFFICULTY_EASY;
    if (action == MAZE_MINIMAP)
        return options->minimap;
    if (action == MAZE_WITH_SOLUTION)
        return options->with_solution;
    if (action == (size < 0 ? MAZE_CUSTOM_SIZE : MAZE_FIRST_SIZE + size))
        return !in_levels && options->difficulty == DIFFICULTY_NONE;
    if (action_is_among(action, MAZE_FIRST_LOOPS, MAZE_LOOP_CHOICES))
        return options->loops == (action - MAZE_FIRST_LOOPS) * MAZE_LOOPS_STEP;
    return action == MAZE_PLAY + (int)session->mode ||
           action == MAZE_FIRST_GRID + (int)options->grid ||
           action == MAZE_FIRST_OUTLINE + (int)options->outline ||
           action == MAZE_FIRST_GENERATOR + (int)options->generator;
}

static const char *why_unfit(const Maze *maze, GridKind grid, int action) {
    if (action_is_among(action, MAZE_FIRST_GENERATOR, GENERATOR_COUNT) &&
        !maze_generator_fits((MazeGenerator)(action - MAZE_FIRST_GENERATOR), grid, NULL))
        return "This generator is for square cells only";
    if (action_is_among(action, MAZE_FIRST_SIZE, MAZE_SIZE_COUNT) && grid == GRID_CIRCLE)
        return "A circle has rings: choose Custom";
    if (action == MAZE_CHECK_OUTPUT && !maze_is_square(maze))
        return "Only a maze of squares has a printing";
    const bool karel = action == MAZE_OPEN_IN_KAREL || action == MAZE_FIRST_EXPORT + EXPORT_KAREL;
    if (karel && !maze_export_check(maze, EXPORT_KAREL, NULL))
        return !maze_is_square(maze) ? "A Karel world has square cells"
                                     : "A Karel world is at most 500 × 500";
    if (action == MAZE_FIRST_EXPORT + EXPORT_PNG && !maze_export_check(maze, EXPORT_PNG, NULL))
        return "This maze is too large for a PNG: use SVG";
    if (action == MAZE_FIRST_EXPORT + EXPORT_PDF && !maze_export_check(maze, EXPORT_PDF, NULL))
        return "This maze is too large for one page: use SVG";
    return NULL;
}

static ActionState shared_state(const MazeSession *session, int action) {
    return (ActionState){
        .disabled = why_unfit(maze_session_maze(session), session->options.grid, action),
        .checked = is_checked(session, action),
    };
}

static ActionState map_state(const MazeSession *session, int action) {
    const bool shut =
        action == MAZE_MAP_PLAY && !journey_is_open(&session->play.journey, session->map.picked);
    return (ActionState){.disabled = shut ? "Solve the level before it first" : NULL};
}

static ActionState mode_state(const MazeSession *session, int action) {
    if (journey_map_is_open(&session->map))
        return map_state(session, action);
    switch (session->mode) {
    case MODE_PLAY: return maze_play_action_state(&session->play, &session->options, action);
    case MODE_WATCH: return maze_watch_action_state(&session->watch, &session->options, action);
    default: return maze_edit_action_state(&session->edit, action);
    }
}

ActionState maze_action_state(const MazeSession *session, int action) {
    const bool busy = maze_session_job(session) != NULL;
    if (action == MAZE_CANCEL)
        return (ActionState){.disabled = busy ? NULL : "There is nothing to cancel"};
    if (action == MAZE_HOLD)
        return (ActionState){0};
    const bool shared = is_shared(action);
    const bool exists = shared || (MAZE_ACTIONS[action].contexts & maze_context(session));
    ActionState state = shared ? shared_state(session, action) : mode_state(session, action);
    if (busy)
        state.disabled = "Wait for the work in hand, or cancel it";
    else if (!state.disabled && !exists)
        state.disabled = "";
    return state;
}

static void choose_generator(MazeSession *session, MazeGenerator generator) {
    if (generator == session->options.generator)
        return;
    session->options.generator = generator;
    if (session->mode == MODE_WATCH)
        session->watch.stage = STAGE_MAKE;
    maze_make_again(session);
}

static void choose_loops(MazeSession *session, int loops) {
    if (loops == session->options.loops)
        return;
    session->options.loops = loops;
    maze_make_again(session);
}

static void choose_outline(MazeSession *session, MazeOutline outline) {
    if (outline == OUTLINE_WORD) {
        maze_ask_for_word(session);
    } else if (outline == OUTLINE_PICTURE) {
        maze_ask_for_picture(session);
    } else {
        session->options.outline = outline;
        maze_make_new(session);
    }
}

/* The shared actions that come in runs. */
static void choose(MazeSession *session, int action) {
    MazeDirection direction;
    if (maze_is_arrow(action, MAZE_FIRST_PAN, &direction)) {
        maze_camera_pan(&session->camera, direction);
    } else if (action_is_among(action, MAZE_FIRST_SAMPLE, MAZE_SAMPLE_COUNT)) {
        maze_open_sample(session, MAZE_ACTIONS[action].id, MAZE_ACTIONS[action].label);
    } else if (action_is_among(action, MAZE_FIRST_EXPORT, MAZE_EXPORT_COUNT)) {
        maze_files_export(session, (MazeExportKind)(action - MAZE_FIRST_EXPORT));
    } else if (action_is_among(action, MAZE_FIRST_SIZE, MAZE_SIZE_COUNT)) {
        session->options.difficulty = DIFFICULTY_NONE;
        session->options.size = MAZE_SIZES[action - MAZE_FIRST_SIZE];
        maze_make_new(session);
    } else if (action_is_among(action, MAZE_FIRST_GRID, GRID_KINDS)) {
        maze_options_set_grid(&session->options, (GridKind)(action - MAZE_FIRST_GRID));
        maze_make_new(session);
    } else if (action_is_among(action, MAZE_FIRST_DIFFICULTY, MAZE_DIFFICULTY_CHOICES)) {
        session->options.difficulty =
            (MazeDifficulty)(DIFFICULTY_EASY + action - MAZE_FIRST_DIFFICULTY);
        maze_make_new(session);
    } else if (action_is_among(action, MAZE_FIRST_OUTLINE, OUTLINE_COUNT)) {
        choose_outline(session, (MazeOutline)(action - MAZE_FIRST_OUTLINE));
    } else if (action_is_among(action, MAZE_FIRST_LOOPS, MAZE_LOOP_CHOICES)) {
        choose_loops(session, (action - MAZE_FIRST_LOOPS) * MAZE_LOOPS_STEP);
    } else {
        choose_generator(session, (MazeGenerator)(action - MAZE_FIRST_GENERATOR));
    }
}

static void press_in_mode(MazeSession *session, int action, bool shifted) {
    switch (session->mode) {
    case MODE_PLAY: maze_play_press(&session->play, &session->options, action, shifted); break;
    case MODE_WATCH: maze_watch_press(&session->watch, &session->options, action); break;
    default: maze_edit_press(&session->edit, action, shifted); break;
    }
}

/* False for an action that is not the map's. Those are about the maze, so they close the map. */
static bool press_on_map(MazeSession *session, int action) {
    MazeDirection direction;
    if (maze_is_arrow(action, MAZE_FIRST_MAP_MOVE, &direction)) {
        journey_map_move(&session->map, direction);
        return true;
    }
    if (action == MAZE_MAP_PLAY) {
        maze_make_level(session, session->map.picked);
        return true;
    }
    journey_map_close(&session->map);
    return action == MAZE_MAP_CLOSE || action == MAZE_JOURNEY;
}

static void continue_journey(MazeSession *session) {
    const JourneyRecord record = journey_record_read(session->host);
    maze_make_level(session, journey_next_level(&record));
}

void maze_press(MazeSession *session, int action, bool shifted) {
    MazeOptions *options = &session->options;
    if (journey_map_is_open(&session->map) && press_on_map(session, action))
        return;
    switch (action) {
    case MAZE_CANCEL: maze_session_cancel(session); break;
    case MAZE_NEW: maze_make_new(session); break;
    case MAZE_NEXT: maze_make_next(session); break;
    case MAZE_JOURNEY: maze_session_open_map(session); break;
    case MAZE_NEXT_LEVEL: continue_journey(session); break;
    case MAZE_CUSTOM_SIZE: maze_make_custom(session); break;
    case MAZE_EDIT_GENERATE: maze_make_in_draft(session); break;
    case MAZE_SAVE_FILE: documents_save_as(session->host, 0); break;
    case MAZE_WITH_SOLUTION: options->with_solution = !options->with_solution; break;
    case MAZE_WORKSHEETS: maze_show_worksheets(session->host); break;
    case MAZE_CHECK_OUTPUT: maze_ask_for_output(session); break;
    case MAZE_WRITE_TESTS: maze_ask_for_test_folder(session->host); break;
    case MAZE_OPEN_IN_KAREL: maze_files_open_in_karel(session); break;
    case MAZE_PLAY:
    case MAZE_WATCH:
    case MAZE_EDIT: maze_session_switch(session, (MazeMode)(action - MAZE_PLAY)); break;
    case MAZE_ZOOM_IN:
    case MAZE_ZOOM_OUT:
    case MAZE_ZOOM_USUAL:
    case MAZE_ZOOM_WHOLE:
        maze_camera_zoom(&session->camera, (MazeZoom)(action - MAZE_ZOOM_IN));
        break;
    case MAZE_MINIMAP: options->minimap = !options->minimap; break;
    case MAZE_HARDEST_ENDS:
        options->hardest_ends = !options->hardest_ends;
        maze_make_again(session);
        break;
    default:
        if (is_shared(action))
            choose(session, action);
        else
            press_in_mode(session, action, shifted);
    }
}
