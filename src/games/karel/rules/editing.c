#include "games/karel/rules/editing.h"

Label world_usual_kind(const World *world, ItemPlace place) {
    Piles piles;
    world_piles(world, place, &piles);
    if (piles.count > 0)
        return format_label("%s", piles.items[0].kind);
    if (world->rules != RULES_REEBORG)
        return format_label(KIND_BEEPER);
    const bool has_objects =
        world->items.count > 0 && world->items.items[0].place.layer <= LAYER_BAG;
    return format_label("%s", has_objects ? world->items.items[0].kind : object_kinds[0]);
}

void world_add_usual(World *world, int corner, int change) {
    const ItemPlace place = world_place(world, LAYER_OBJECTS, corner);
    const Label kind = world_usual_kind(world, place);
    const int32_t count = world_count(world, place, kind.text);
    if (count != BEEPERS_INFINITE)
        world_set_count(world, place, kind.text, MAX(count + change, 0));
    else if (change < 0)
        world_set_count(world, place, kind.text, 0);
}

void world_clear_corner(World *world, int corner) {
    world->beepers[corner] = 0;
    world->colors[corner] = CORNER_BLANK;
    for (ItemLayer layer = LAYER_OBJECTS; layer <= LAYER_DECORATIONS; layer++)
        items_remove_span(&world->items,
                          items_at(&world->items, world_place(world, layer, corner)));
}

void world_toggle_finish(World *world, int corner) {
    WorldGoal *goal = &world->goal;
    const ItemSpan choices = items_in_layer(&world->items, LAYER_FINISHES);
    const int avenue = world_avenue(world, corner);
    const int street = world_street(world, corner);
    const bool removes = choices.count == 0 && goal->avenue == avenue && goal->street == street;
    items_remove_span(&world->items, choices);
    goal->avenue = removes ? 0 : avenue;
    goal->street = removes ? 0 : street;
    goal->present = !removes || goal->counts_objects || goal->follows_wall ||
                    items_in_layer(&world->items, LAYER_GOAL_WALLS).count > 0;
}

void world_place_robot(World *world, int corner) {
    world->robot.corner = corner;
    world->chances.facing = false;
    items_remove_span(&world->items, items_in_layer(&world->items, LAYER_STARTS));
}
