#include "games/karel/scene/run/manual.h"

#include "games/karel/rules/objects.h"
#include "games/karel/rules/robot.h"

static ItemPlace place_here(const World *world) {
    return world_place(world, LAYER_OBJECTS, world->robot.corner);
}

static const char *refusal_of(const RunControl *control, KarelAction action) {
    const World *world = karel_run_world(&control->studio->run);
    if (control->playing || karel_run_under_way(&control->studio->run)) {
        return "The program is driving Karel. Let it finish, or reset the world.";
    }
    if (action == KAREL_DO_PUT && world_total(world, PLACE_BAG) == 0)
        return world->rules == RULES_REEBORG ? "Reeborg carries nothing." : "Karel's bag is empty.";
    if (action == KAREL_DO_PICK && world_total(world, place_here(world)) == 0)
        return world->rules == RULES_REEBORG    ? "There is no object on this square."
               : world->course == COURSE_CODEHS ? "There is no ball on this corner."
                                                : "There is no beeper on this corner.";
    return NULL;
}

ActionState karel_manual_state(const RunControl *control, KarelAction action) {
    return (ActionState){.disabled = refusal_of(control, action)};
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
    const bool turns = world->robot.facing != way;
    world->robot.facing = way;
    const int from = world->robot.corner;
    if (robot_move(world, NULL) == CRASH_NONE || world->robot.corner != from)
        return ACTION_MOVE;
    return turns ? ACTION_TURN : ACTION_NONE;
}

static const char *first_kind(const World *world, ItemPlace place) {
    Piles piles;
    world_piles(world, place, &piles);
    return piles.count > 0 ? piles.items[0].kind : NULL;
}

static MachineAction perform(World *world, KarelAction action) {
    switch (action) {
    case KAREL_DO_WEST: return go(world, KAREL_WEST);
    case KAREL_DO_NORTH: return go(world, KAREL_NORTH);
    case KAREL_DO_SOUTH: return go(world, KAREL_SOUTH);
    case KAREL_DO_EAST: return go(world, KAREL_EAST);
    case KAREL_DO_PUT:
        return robot_put(world, first_kind(world, PLACE_BAG), NULL) ? ACTION_NONE : ACTION_PUT;
    case KAREL_DO_PICK:
        return robot_take(world, first_kind(world, place_here(world)), NULL) ? ACTION_NONE
                                                                             : ACTION_PICK;
    case KAREL_DO_PAINT:
        world_paint(world, next_color(world->colors[world->robot.corner]));
        return ACTION_PAINT;
    default: world_turn(world, TURN_LEFT_QUARTERS); return ACTION_TURN;
    }
}

void karel_manual_act(RunControl *control, KarelAction action) {
    Host *host = control->host;
    const bool was_met = karel_studio_verdict(control->studio) == VERDICT_MET;
    /* A stray key must not cost the run being studied. */
    if (control->studio->run.machine)
        host_keep_for_undo(host);
    World *world = karel_run_take_over(&control->studio->run);
    const int from = world->robot.corner;
    const MachineAction done = perform(world, action);
    karel_run_note_move(&control->studio->run);
    if (done == ACTION_NONE)
        karel_effect_bump(&control->effects, host);
    else
        karel_effect_action(&control->effects, host, done, from, world->robot.corner, MOTION_MS);
    if (!was_met && karel_studio_verdict(control->studio) == VERDICT_MET)
        karel_effect_goal(&control->effects, host);
}
