#include "games/karel/goals/differences.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/rules/objects.h"

static void note_pile(Differences *differences, const World *world, ItemPlace place, Pile found,
                      int32_t wanted) {
    if (found.count == wanted || !differences_note(differences))
        return;
    const bool inside =
        world->rules == RULES_OPEN || world_contains(world, place.avenue, place.street);
    buffer_printf(differences->out, "(%d, %d)%s has %s, but should have %s\n", place.avenue,
                  place.street, inside ? "" : ", beyond the edge,",
                  karel_objects_label(world, found.kind, found.count).text,
                  karel_objects_label(world, found.kind, wanted).text);
}

void differences_in_objects(Differences *differences, const World *world, const World *wanted,
                            ItemPlace place) {
    const ItemPlace lying = {
        .layer = LAYER_OBJECTS, .avenue = place.avenue, .street = place.street};
    Piles piles;
    world_piles(world, lying, &piles);
    for (int i = 0; i < piles.count; i++)
        note_pile(differences, world, lying, piles.items[i],
                  world_count(wanted, place, piles.items[i].kind));
    world_piles(wanted, place, &piles);
    for (int i = 0; i < piles.count; i++) {
        if (world_count(world, lying, piles.items[i].kind) == 0)
            note_pile(differences, world, lying, (Pile){.kind = piles.items[i].kind},
                      piles.items[i].count);
    }
}
