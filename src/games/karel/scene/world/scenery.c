#include "games/karel/scene/world/scenery.h"

#include "base/str.h"
#include "games/karel/scene/world/figures.h"
#include "games/karel/scene/world/sketch.h"
#include "ui/label.h"

#include <string.h>

static const float DEADLY_GROUND = 0.45F;
static const float HARMLESS_GROUND = 0.16F;
static const float FAINT = 0.4F;
static const float SHARED_SCALE = 0.62F;
static const float SHARED_OFFSET = 0.21F;
static const float COUNT_OFFSET = 0.24F;
static const float COUNT_SHARE = 0.22F;
static const float SMALLEST_COUNT = 9;
static const float COUNTED_CELL = 16;
static const float RING_SHARE = 0.4F;
static const float DOT_SHARE = 0.022F;
static const float DASH_WIDTH_SHARE = 0.06F;
enum {
    MOST_SHOWN = 4,
    RING_DOTS = 14,
    DASH_PARTS = 7, /* dashes and the gaps between them */
};

static ItemSpan span_at(const World *world, ItemLayer layer, int corner) {
    return items_at(&world->items, world_place(world, layer, corner));
}

static bool is_goal(const World *world, int corner) {
    return world_avenue(world, corner) == world->goal.avenue &&
           world_street(world, corner) == world->goal.street &&
           items_in_layer(&world->items, LAYER_FINISHES).count == 0;
}

Color karel_ground_color(const World *world, int corner) {
    const char *hazard = world_hazard(world, corner, NULL);
    const Sketch *sketch = karel_sketch_find(is_goal(world, corner) ? "grass"
                                             : hazard               ? hazard
                                                                    : "");
    if (!sketch)
        return 0;
    return sketch->ground ? sketch->ground : sketch->shapes[0].color;
}

static void draw_layer(Ui *ui, const World *world, ItemLayer layer, int corner, Rect cell) {
    const ItemSpan span = span_at(world, layer, corner);
    const bool matters = layer != LAYER_DECORATIONS;
    const bool deadly = span.count > 0 && matters && world_hazard(world, corner, NULL);
    for (int i = 0; i < span.count; i++) {
        const Sketch *sketch = karel_sketch_find(span.items[i].kind);
        if (!sketch)
            continue;
        if (sketch->ground)
            draw_rect(ui->draw, cell,
                      color_fade(sketch->ground, deadly ? DEADLY_GROUND : HARMLESS_GROUND));
        karel_sketch_draw(ui, sketch, rect_center(cell), cell.w, matters ? 1 : FAINT);
    }
}

static void draw_dotted_ring(Ui *ui, Vec center, float cell, Color color) {
    for (int i = 0; i < RING_DOTS; i++) {
        const float angle = 2 * PI * (float)i / RING_DOTS;
        const Vec at = {center.x + RING_SHARE * cell * cosf(angle),
                        center.y + RING_SHARE * cell * sinf(angle)};
        draw_disc(ui->draw, at, fmaxf(1, DOT_SHARE * cell), color);
    }
}

void karel_draw_ground(Ui *ui, const World *world, int corner, Rect cell) {
    for (ItemLayer layer = LAYER_TILES; layer <= LAYER_DECORATIONS; layer++)
        draw_layer(ui, world, layer, corner, cell);
    const bool certain = is_goal(world, corner);
    if (certain || span_at(world, LAYER_FINISHES, corner).count > 0)
        karel_sketch_draw(ui, karel_sketch_find("flag"), rect_center(cell), cell.w,
                          certain ? 1 : FAINT);
    if (certain)
        draw_outline(ui->draw, rect_inset(cell, 2, 2), SPACE_HALF, 2, ui->theme->good);
    if (span_at(world, LAYER_STARTS, corner).count > 0)
        draw_dotted_ring(ui, rect_center(cell), cell.w, ui->theme->accent);
}

static void draw_count(Ui *ui, Pile pile, Vec center, float cell, Color fill) {
    const bool ranges = pile.most > MAX(pile.count, 0);
    if ((pile.count == 1 && !ranges) || cell < COUNTED_CELL)
        return;
    Label label = karel_pile_label(pile.count);
    if (ranges || pile.count == ITEM_COUNT_ALL)
        label = ranges ? format_label("%d–%d", pile.count, pile.most) : format_label("all");
    const Font font = {.face = FACE_BOLD,
                       .size = roundf(fmaxf(COUNT_SHARE * cell, SMALLEST_COUNT))};
    const float height = font.size + SPACE_HALF;
    const float width = draw_text_width(ui->draw, font, label.text, strlen(label.text));
    const Vec at = {center.x + COUNT_OFFSET * cell, center.y + COUNT_OFFSET * cell};
    const Rect badge = rect_around(at, fmaxf(height, width + SPACE_HALF + 2), height);
    draw_round(ui->draw, badge, height / 2, fill);
    ui_label_font(ui, badge, font, ALIGN_CENTER, ui->theme->panel, label.text);
}

static const Sketch *sketch_of(const World *world, const char *kind) {
    const Sketch *sketch =
        karel_sketch_find(string_equal(kind, KIND_BEEPER) ? course_noun(world->course) : kind);
    return sketch ? sketch : karel_sketch_find("unknown");
}

void karel_draw_object(Ui *ui, const World *world, Pile pile, Vec center, float cell) {
    const bool is_beeper = string_equal(pile.kind, KIND_BEEPER) && world->course != COURSE_CODEHS;
    const bool counts_itself = is_beeper && pile.most == 0;
    if (is_beeper)
        karel_draw_pile(ui, center, cell, counts_itself ? pile.count : 1);
    else
        karel_sketch_draw(ui, sketch_of(world, pile.kind), center, cell, 1);
    if (!counts_itself)
        draw_count(ui, pile, center, cell, ui->theme->ink);
}

/* Where one of several goes: the quarters of the corner, the first two on a diagonal. */
static Vec shared_place(Vec center, float cell, int index, int count) {
    static const Vec QUARTERS[MOST_SHOWN] = {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}};
    const float offset = count > 1 ? SHARED_OFFSET * cell : 0;
    return (Vec){center.x + QUARTERS[index].x * offset, center.y + QUARTERS[index].y * offset};
}

bool karel_draw_objects(Ui *ui, const World *world, int corner, Vec center, float cell) {
    Piles piles;
    world_piles(world, world_place(world, LAYER_OBJECTS, corner), &piles);
    for (int i = 0; i < MIN(piles.count, MOST_SHOWN); i++)
        karel_draw_object(ui, world, piles.items[i], shared_place(center, cell, i, piles.count),
                          piles.count > 1 ? SHARED_SCALE * cell : cell);
    return piles.count > 0;
}

static void draw_wanted_wall(Ui *ui, Rect cell, KarelFacing side) {
    const Vec way = KAREL_WAYS[side];
    const Vec middle = rect_center(cell);
    const Vec from = {middle.x + (way.x - way.y) * cell.w / 2,
                      middle.y + (way.y - way.x) * cell.w / 2};
    const Vec to = {middle.x + (way.x + way.y) * cell.w / 2,
                    middle.y + (way.y + way.x) * cell.w / 2};
    for (int i = 0; i < DASH_PARTS; i += 2)
        draw_line(ui->draw, vec_lerp(from, to, (float)i / DASH_PARTS),
                  vec_lerp(from, to, (float)(i + 1) / DASH_PARTS),
                  fmaxf(1, DASH_WIDTH_SHARE * cell.w), ui->theme->good);
}

void karel_draw_wanted(Ui *ui, const World *world, int corner, Rect cell) {
    const ItemSpan walls = span_at(world, LAYER_GOAL_WALLS, corner);
    for (int i = 0; i < walls.count; i++) {
        const KarelFacing side = karel_facing_named(walls.items[i].kind);
        if (!world_has_wall(world, corner, side))
            draw_wanted_wall(ui, cell, side);
    }
    const ItemSpan wanted = span_at(world, LAYER_GOAL_OBJECTS, corner);
    if (wanted.count > 0)
        draw_dotted_ring(ui, rect_center(cell), cell.w, ui->theme->good);
    if (world_total_on(world, corner) > 0)
        return;
    const float size = wanted.count > 1 ? SHARED_SCALE * cell.w : cell.w;
    for (int i = 0; i < MIN(wanted.count, MOST_SHOWN); i++) {
        const Item *item = &wanted.items[i];
        const Vec at = shared_place(rect_center(cell), cell.w, i, wanted.count);
        karel_sketch_draw(ui, sketch_of(world, item->kind), at, size, FAINT);
        draw_count(ui, (Pile){.count = item->count}, at, size, ui->theme->good);
    }
}
