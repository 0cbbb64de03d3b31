#include "games/karel/scene/driving.h"

#include "games/karel/scene/scene.h"

const char *karel_drive_refusal(const KarelScene *scene, KarelAction action) {
    const World *world = karel_run_world(&scene->studio.run);
    if (scene->control.playing || karel_run_under_way(&scene->studio.run)) {
        return "The program is driving Karel. Let it finish, or reset the world.";
    }
    if (action == KAREL_DO_PUT && world->bag == 0)
        return "Karel's bag is empty.";
    if (action == KAREL_DO_PICK && world->beepers[world->karel] == 0)
        return "There is no beeper on this corner.";
    return NULL;
}

static CornerColor next_color(CornerColor color) {
    for (int i = 0; i < WORLD_NAMED_COLORS; i++) {
        if (world_named_colors[i].color != color)
            continue;
        return i + 1 < WORLD_NAMED_COLORS ? world_named_colors[i + 1].color : CORNER_BLANK;
    }
    return world_named_colors[0].color;
}

/* Karel turns that way, and moves unless there is a wall. */
static MachineAction go(World *world, KarelFacing way) {
    const bool turns = world->facing != way;
    world->facing = way;
    if (world_move(world) == CRASH_NONE)
        return ACTION_MOVE;
    return turns ? ACTION_TURN : ACTION_NONE;
}

static MachineAction perform(World *world, KarelAction action) {
    switch (action) {
    case KAREL_DO_WEST: return go(world, KAREL_WEST);
    case KAREL_DO_NORTH: return go(world, KAREL_NORTH);
    case KAREL_DO_SOUTH: return go(world, KAREL_SOUTH);
    case KAREL_DO_EAST: return go(world, KAREL_EAST);
    case KAREL_DO_PUT: return world_put(world) == CRASH_NONE ? ACTION_PUT : ACTION_NONE;
    case KAREL_DO_PICK: return world_pick(world) == CRASH_NONE ? ACTION_PICK : ACTION_NONE;
    case KAREL_DO_PAINT:
        world_paint(world, next_color(world->colors[world->karel]));
        return ACTION_PAINT;
    default: world_turn(world, TURN_LEFT_QUARTERS); return ACTION_TURN;
    }
}

void karel_drive(KarelScene *scene, KarelAction action) {
    Host *host = scene->base.host;
    const bool was_met = karel_studio_verdict(&scene->studio) == VERDICT_MET;
    if (scene->studio.run.machine)
        host_keep_for_undo(host); /* a stray key must not cost the run being studied */
    World *world = karel_run_take_over(&scene->studio.run);
    const int from = world->karel;
    const MachineAction done = perform(world, action);
    karel_run_note_move(&scene->studio.run);
    if (done == ACTION_NONE)
        karel_effect_bump(&scene->effects, host);
    else
        karel_effect_action(&scene->effects, host, done, from, world->karel, MOTION_MS);
    if (!was_met && karel_studio_verdict(&scene->studio) == VERDICT_MET)
        karel_effect_goal(&scene->effects, host);
}
