#include "games/karel/scene/world/start.h"

#include "games/karel/rules/chances.h"

ActionState karel_start_state(const KarelStudio *studio, KarelAction action) {
    const World *start = &studio->stage.start;
    if (action == KAREL_DO_REDRAW && !world_is_random(start))
        return (ActionState){.disabled = "Nothing in this world is left to chance."};
    if (action == KAREL_DO_FILL_BAG && !start->bag_unstated)
        return (ActionState){.disabled = "This world sets the bag. Edit the world to change it."};
    return (ActionState){0};
}

void karel_start_act(KarelStudio *studio, Host *host, KarelAction action) {
    Error error;
    if (action == KAREL_DO_REDRAW)
        karel_studio_redraw(studio);
    else if (karel_studio_fill_bag(studio, &error))
        host_toast(host, "The bag is infinite now. The world's file is unchanged.");
    else
        host_alert(host, "The bag cannot be filled", &error);
}
