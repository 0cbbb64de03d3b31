#include "games/karel/scene/builder/builder.h"

#include "games/karel/rules/editing.h"

void karel_builder_free(WorldBuilder *builder) {
    world_edits_free(&builder->edits);
    *builder = (WorldBuilder){.host = builder->host, .studio = builder->studio};
}

int karel_builder_cursor(const WorldBuilder *builder) {
    const World *world = &builder->studio->run.origin;
    return world_corner(world, CLAMP(builder->avenue, 1, world->avenues),
                        CLAMP(builder->street, 1, world->streets));
}

World *karel_builder_change(WorldBuilder *builder, const char *field) {
    if (field && field == builder->last_field && world_edits_can_undo(&builder->edits)) {
        builder->edits.at--;
        world_assign(&builder->studio->run.origin, world_edits_current(&builder->edits));
    }
    return &builder->studio->run.origin;
}

static void show_current(WorldBuilder *builder) {
    Error error;
    const World *current = world_edits_current(&builder->edits);
    if (!karel_studio_edit_world(builder->studio, current, &error))
        host_alert(builder->host, "The world cannot be changed", &error);
}

void karel_builder_commit(WorldBuilder *builder, const char *field) {
    world_mark_hazards(&builder->studio->run.origin);
    const bool changed = world_edits_record(&builder->edits, &builder->studio->run.origin);
    builder->last_field = changed ? field : NULL;
    show_current(builder);
}

static void begin(WorldBuilder *builder) {
    const World *start = &builder->studio->stage.start;
    karel_run_reset(&builder->studio->run, start);
    if (builder->edits.worlds.count == 0)
        builder->color = 1; /* the first is black, like the walls */
    world_edits_record(&builder->edits, start);
    builder->active = true;
    builder->avenue = world_avenue(start, start->robot.corner);
    builder->street = world_street(start, start->robot.corner);
    ui_focus(builder->host->ui, NULL);
}

static void move_cursor(WorldBuilder *builder, KarelFacing way) {
    const World *world = &builder->studio->run.origin;
    int corner = karel_builder_cursor(builder);
    if (!world_is_border(world, corner, way))
        corner += world->stride[way];
    builder->avenue = world_avenue(world, corner);
    builder->street = world_street(world, corner);
    builder->last_field = NULL;
}

static void clear_corner(World *world, int corner) {
    world_clear_corner(world, corner);
    for (KarelFacing side = 0; side < KAREL_FACINGS; side++)
        world_set_wall(world, corner, side, false);
}

static void change_world(World *world, int corner, CornerColor color, KarelAction action) {
    switch (action) {
    case KAREL_DO_ADD_BEEPER: world_add_usual(world, corner, 1); break;
    case KAREL_DO_REMOVE_BEEPER: world_add_usual(world, corner, -1); break;
    case KAREL_DO_COLOR_CORNER:
        world->colors[corner] = world->colors[corner] == color ? CORNER_BLANK : color;
        break;
    case KAREL_DO_PLACE_KAREL:
        if (world->robot.corner == corner)
            world_turn(world, TURN_LEFT_QUARTERS);
        world_place_robot(world, corner);
        break;
    case KAREL_DO_PLACE_FINISH: world_toggle_finish(world, corner); break;
    case KAREL_DO_CLEAR_CORNER: clear_corner(world, corner); break;
    case KAREL_DO_CLEAR_WORLD:
        for (int i = 0; i < world_corners(world); i++)
            clear_corner(world, i);
        break;
    default: {
        const KarelFacing side = (KarelFacing)(action - KAREL_DO_WALL_EAST);
        world_set_wall(world, corner, side, !world_has_wall(world, corner, side));
    }
    }
}

void karel_builder_act(WorldBuilder *builder, KarelAction action) {
    builder->by_keys = true;
    if (action == KAREL_DO_BUILD) {
        begin(builder);
    } else if (action == KAREL_DO_END_BUILDING || action == KAREL_DO_RUN_BUILT) {
        karel_builder_commit(builder, NULL); /* a drag may be under way */
        builder->active = false;
        karel_studio_set_seed(builder->studio, builder->studio->run.seed);
    } else if (action == KAREL_DO_UNDO || action == KAREL_DO_REDO) {
        builder->edits.at = action == KAREL_DO_UNDO ? builder->edits.at - 1 : builder->edits.at + 1;
        builder->last_field = NULL;
        show_current(builder);
    } else if (action == KAREL_DO_NEXT_COLOR) {
        builder->color = (builder->color + 1) % WORLD_NAMED_COLORS;
        builder->tool = TOOL_COLOR;
    } else if (action <= KAREL_DO_CURSOR_EAST) {
        static const KarelFacing WAYS[] = {KAREL_WEST, KAREL_NORTH, KAREL_SOUTH, KAREL_EAST};
        move_cursor(builder, WAYS[action - KAREL_DO_CURSOR_WEST]);
    } else {
        change_world(karel_builder_change(builder, NULL), karel_builder_cursor(builder),
                     world_named_colors[builder->color].color, action);
        karel_builder_commit(builder, NULL);
    }
}

ActionState karel_builder_state(const WorldBuilder *builder, KarelAction action) {
    const WorldEdits *edits = &builder->edits;
    const World *world = &builder->studio->run.origin;
    const int corner = karel_builder_cursor(builder);
    if (action == KAREL_DO_UNDO && !world_edits_can_undo(edits))
        return (ActionState){.disabled = "There is nothing to undo."};
    if (action == KAREL_DO_REDO && !world_edits_can_redo(edits))
        return (ActionState){.disabled = "There is nothing to redo."};
    if (action == KAREL_DO_REMOVE_BEEPER && world_total_on(world, corner) == 0) {
        return (ActionState){.disabled = "There is no beeper on this corner."};
    }
    if (action == KAREL_DO_PLACE_FINISH && world->rules != RULES_REEBORG)
        return (ActionState){.disabled = "This world's goal is a file: NAME_end.w beside NAME.w."};
    const bool walls = action >= KAREL_DO_WALL_EAST && action <= KAREL_DO_WALL_SOUTH;
    const bool outer =
        walls && world_is_closed_border(world, corner, (KarelFacing)(action - KAREL_DO_WALL_EAST));
    return (ActionState){.disabled = outer ? "The wall round the world is always there." : NULL};
}
