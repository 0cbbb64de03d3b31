#include "games/karel/scene/builder.h"

#include "games/karel/scene/scene.h"

void karel_builder_free(WorldBuilder *builder) {
    world_edits_free(&builder->edits);
    *builder = (WorldBuilder){0};
}

int karel_builder_cursor(const KarelScene *scene) {
    const World *world = &scene->studio.run.origin;
    return world_corner(world, CLAMP(scene->builder.avenue, 1, world->avenues),
                        CLAMP(scene->builder.street, 1, world->streets));
}

World *karel_builder_change(KarelScene *scene, const char *field) {
    WorldBuilder *builder = &scene->builder;
    if (field && field == builder->last_field && world_edits_can_undo(&builder->edits)) {
        builder->edits.at--;
        world_assign(&scene->studio.run.origin, world_edits_current(&builder->edits));
    }
    return &scene->studio.run.origin;
}

static void show_current(KarelScene *scene) {
    Error error;
    if (!karel_studio_edit_world(&scene->studio, world_edits_current(&scene->builder.edits),
                                 &error)) {
        host_alert(scene->base.host, "The world cannot be changed", &error);
    }
}

void karel_builder_commit(KarelScene *scene, const char *field) {
    WorldBuilder *builder = &scene->builder;
    builder->last_field =
        world_edits_record(&builder->edits, &scene->studio.run.origin) ? field : NULL;
    show_current(scene);
}

static void begin(KarelScene *scene) {
    WorldBuilder *builder = &scene->builder;
    const World *start = &scene->studio.stage.start;
    karel_run_reset(&scene->studio.run, start);
    scene->control.playing = false;
    scene->effects = (KarelEffects){0};
    if (builder->edits.worlds.count == 0)
        builder->color = 1; /* the first is black, like the walls */
    world_edits_record(&builder->edits, start);
    builder->active = true;
    builder->avenue = world_avenue(start, start->karel);
    builder->street = world_street(start, start->karel);
    ui_focus(scene->base.host->ui, NULL);
}

static void move_cursor(KarelScene *scene, KarelFacing way) {
    const World *world = &scene->studio.run.origin;
    int corner = karel_builder_cursor(scene);
    if (!world_is_border(world, corner, way))
        corner += world->stride[way];
    scene->builder.avenue = world_avenue(world, corner);
    scene->builder.street = world_street(world, corner);
    scene->builder.last_field = NULL;
}

static void clear_corner(World *world, int corner) {
    world->beepers[corner] = 0;
    world->colors[corner] = CORNER_BLANK;
    for (KarelFacing side = 0; side < KAREL_FACINGS; side++)
        world_set_wall(world, corner, side, false);
}

static void change_world(World *world, int corner, CornerColor color, KarelAction action) {
    int32_t plenty = BEEPERS_INFINITE;
    switch (action) {
    case KAREL_DO_ADD_BEEPER: beepers_transfer(&plenty, &world->beepers[corner]); break;
    case KAREL_DO_REMOVE_BEEPER:
        world->beepers[corner] =
            world->beepers[corner] == BEEPERS_INFINITE ? 0 : world->beepers[corner] - 1;
        break;
    case KAREL_DO_COLOR_CORNER:
        world->colors[corner] = world->colors[corner] == color ? CORNER_BLANK : color;
        break;
    case KAREL_DO_PLACE_KAREL:
        if (world->karel == corner)
            world_turn(world, TURN_LEFT_QUARTERS);
        world->karel = corner;
        break;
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

void karel_builder_act(KarelScene *scene, KarelAction action) {
    WorldBuilder *builder = &scene->builder;
    builder->by_keys = true;
    if (action == KAREL_DO_BUILD) {
        begin(scene);
    } else if (action == KAREL_DO_END_BUILDING) {
        karel_builder_commit(scene, NULL); /* a drag may be under way */
        builder->active = false;
    } else if (action == KAREL_DO_UNDO || action == KAREL_DO_REDO) {
        builder->edits.at = action == KAREL_DO_UNDO ? builder->edits.at - 1 : builder->edits.at + 1;
        builder->last_field = NULL;
        show_current(scene);
    } else if (action == KAREL_DO_NEXT_COLOR) {
        builder->color = (builder->color + 1) % WORLD_NAMED_COLORS;
        builder->tool = TOOL_COLOR;
    } else if (action <= KAREL_DO_CURSOR_EAST) {
        static const KarelFacing WAYS[] = {KAREL_WEST, KAREL_NORTH, KAREL_SOUTH, KAREL_EAST};
        move_cursor(scene, WAYS[action - KAREL_DO_CURSOR_WEST]);
    } else {
        change_world(karel_builder_change(scene, NULL), karel_builder_cursor(scene),
                     world_named_colors[builder->color].color, action);
        karel_builder_commit(scene, NULL);
    }
}

ActionState karel_builder_state(const KarelScene *scene, KarelAction action) {
    const WorldEdits *edits = &scene->builder.edits;
    const World *world = &scene->studio.run.origin;
    const int corner = karel_builder_cursor(scene);
    if (action == KAREL_DO_UNDO && !world_edits_can_undo(edits))
        return (ActionState){.disabled = "There is nothing to undo."};
    if (action == KAREL_DO_REDO && !world_edits_can_redo(edits))
        return (ActionState){.disabled = "There is nothing to redo."};
    if (action == KAREL_DO_REMOVE_BEEPER && world->beepers[corner] == 0) {
        return (ActionState){.disabled = "There is no beeper on this corner."};
    }
    const bool walls = action >= KAREL_DO_WALL_EAST && action <= KAREL_DO_WALL_SOUTH;
    const bool outer =
        walls && world_is_border(world, corner, (KarelFacing)(action - KAREL_DO_WALL_EAST));
    return (ActionState){.disabled = outer ? "The wall round the world is always there." : NULL};
}
