#include "games/karel/formats/world_export.h"

#include "games/karel/formats/kwld.h"
#include "games/karel/formats/reeborg.h"
#include "games/karel/formats/world_format.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/rules/objects.h"

static Buffer *next_reason(Buffer *reasons) {
    if (reasons->length > 0)
        buffer_add(reasons, "; ");
    return reasons;
}

/* The first corner with an infinite pile, or -1. */
static int infinite_pile(const World *world) {
    for (int corner = 0; corner < world_corners(world); corner++) {
        if (world->beepers[corner] == BEEPERS_INFINITE)
            return corner;
    }
    return -1;
}

/* The first corner with paint, or with paint that is not one of the library's; or -1. */
static int painted_corner(const World *world, bool only_unusual) {
    for (int corner = 0; corner < world_corners(world); corner++) {
        const CornerColor color = world->colors[corner];
        if (color != CORNER_BLANK && !(only_unusual && corner_color_is_standard(color)))
            return corner;
    }
    return -1;
}

static void check_for_python(const World *world, Buffer *reasons) {
    const int painted = painted_corner(world, true);
    const int pile = infinite_pile(world);
    if (painted >= 0)
        buffer_printf(next_reason(reasons),
                      "Stanford's Python library will refuse this world, since %s at %s is not one "
                      "of its thirteen colors",
                      karel_color_label(world->colors[painted]).text,
                      karel_corner_label(world, painted).text);
    if (pile >= 0)
        buffer_printf(next_reason(reasons),
                      "Stanford's Python library will refuse the infinite pile at %s",
                      karel_corner_label(world, pile).text);
}

static void check_for_kwld(const World *world, bool with_heading, Buffer *reasons) {
    const Robot robot = world->robot;
    if (painted_corner(world, false) >= 0)
        buffer_add(next_reason(reasons), "only Quadrille reads the colors in a .kwld file");
    if (with_heading && (robot.corner || robot.facing || robot.bag != BEEPERS_INFINITE))
        buffer_add(next_reason(reasons),
                   "Karel J. Robot's files hold no robot, so Karel and the bag are left out");
}

static void check_for_reeborg(const World *world, Buffer *reasons) {
    const WorldChances chances = world->chances;
    if (infinite_pile(world) >= 0)
        buffer_add(next_reason(reasons), "Reeborg's World has no infinite piles");
    if (chances.maze || chances.hurdle_height || chances.least_side || world->goal.follows_wall)
        buffer_add(next_reason(reasons),
                   "only Quadrille draws this world's walls or size, and checks its path");
}

/* Every object becomes a beeper. */
static void flatten(World *world, Buffer *reasons) {
    if (world->items.count > 0 || world->goal.present)
        buffer_add(next_reason(reasons), "only a .json file holds kinds of object, tiles, ranges "
                                         "and a goal, so all objects are written as beepers");
    for (int corner = 0; corner < world_corners(world); corner++)
        world->beepers[corner] = world_total(world, world_place(world, LAYER_OBJECTS, corner));
    world->robot.bag = world_total(world, PLACE_BAG);
    world->rules = RULES_STANFORD;
}

void karel_world_export(const World *world, const WorldExport *request, Buffer *out,
                        Error *caveat) {
    WorldFormat format = world_format_of_world(world);
    world_format_of_file(request->path, &format);
    const bool same_form = request->source && world_format_of_text(request->source) == format;
    Buffer reasons = {0};
    World copy = world_copy(world);
    if (world->rules == RULES_REEBORG && format != WORLD_FORMAT_REEBORG)
        flatten(&copy, &reasons);
    if (world->rules == RULES_OPEN && format != WORLD_FORMAT_KWLD)
        buffer_add(next_reason(&reasons),
                   "only a .kwld world is open to the north and east, so those edges become walls");

    if (format == WORLD_FORMAT_REEBORG) {
        reeborg_write(&copy, same_form ? request->source : NULL, out);
        check_for_reeborg(&copy, &reasons);
    } else if (format == WORLD_FORMAT_KWLD) {
        const bool with_heading = same_form && kwld_has_heading(request->source);
        kwld_write(&copy, with_heading, out);
        check_for_kwld(&copy, with_heading, &reasons);
    } else {
        copy.rules = RULES_STANFORD;
        karel_world_write(&copy, request->dialect, out);
        if (request->dialect == WORLD_DIALECT_PYTHON)
            check_for_python(&copy, &reasons);
    }
    error_set(caveat, "%s", buffer_text(&reasons));
    buffer_free(&reasons);
    world_free(&copy);
}
