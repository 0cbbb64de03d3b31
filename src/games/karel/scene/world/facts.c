#include "games/karel/scene/world/facts.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/rules/chances.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/world/figures.h"
#include "games/karel/scene/world/scenery.h"
#include "games/karel/scene/world/still.h"
#include "ui/art.h"

static const float GOAL_LARGEST_CELL_SHARE = 0.34F;
static const float VERDICT_ICON_SIZE = 10;
static const float FACT_HEIGHT = 24;
static const float HAND_BUTTON_HEIGHT = 32;
static const float KIND_ICON_SIZE = 26;
static const float KIND_ICON_WIDTH = 18;
static const float NAME_WIDTH = 32;
enum { FACT_COUNT = 4 };

static void draw_verdict(Ui *ui, Rect title, KarelVerdict verdict) {
    if (verdict == VERDICT_NONE)
        return;
    const bool met = verdict == VERDICT_MET;
    const Color color = met ? ui->theme->good : ui->theme->bad;
    const char *word = met ? "Met" : "Missed";
    const float width = ui_label_colored(ui, title, STYLE_CAPTION, ALIGN_RIGHT, color, word);
    cut_right(&title, width, SPACE_HALF);
    const Vec icon = rect_center(cut_right(&title, VERDICT_ICON_SIZE, 0));
    (met ? ui_tick : ui_cross)(ui, icon, VERDICT_ICON_SIZE, color);
}

/* The world itself shows where, with a flag, dotted rings and dashed walls. */
static void draw_built_in_goal(Ui *ui, const World *world, Rect *rest, float tallest) {
    const WorldGoal goal = world->goal;
    Buffer text = {0};
    if (goal.follows_wall)
        buffer_printf(&text, "Follow the wall %s. ", goal.avenue ? "to the flag" : "once round");
    else if (goal.avenue)
        buffer_printf(&text, "End at (%d, %d). ", goal.avenue, goal.street);
    if (goal.counts_objects)
        buffer_add(&text, items_in_layer(&world->items, LAYER_GOAL_OBJECTS).count > 0
                              ? "Leave objects only in the rings. "
                              : "Leave no objects. ");
    if (items_in_layer(&world->items, LAYER_GOAL_WALLS).count > 0)
        buffer_add(&text, "Build the dashed walls.");
    const char *words = text.length > 0 ? text.chars : "Finish without a crash.";
    const bool fits = ui_paragraph_height(ui, rest->w, STYLE_SMALL, words) <= tallest + SPACE;
    const char *shown = fits ? words : "As marked";
    const Rect room = cut_top(rest, ui_paragraph_height(ui, rest->w, STYLE_SMALL, shown), SPACE);
    ui_paragraph(ui, room, STYLE_SMALL, ALIGN_LEFT, 0, shown);
    if (!fits) {
        ui_area(ui, "Goal", room, 0);
        ui_tooltip(ui, words);
    }
    buffer_free(&text);
}

static void draw_goal(WorldRaster *raster, Ui *ui, const KarelStudio *studio, Rect *rest,
                      float tallest) {
    const KarelGoal *goal = &studio->stage.goal;
    const World *world = &goal->world;
    const Rect title = cut_top(rest, CAPTION_HEIGHT, SPACE_HALF);
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, "GOAL");
    draw_verdict(ui, title, karel_studio_verdict(studio));
    if (goal->built_in) {
        draw_built_in_goal(ui, karel_run_world(&studio->run), rest, tallest);
        return;
    }
    const float cell = fminf(rest->w / (float)world->avenues, rest->w * GOAL_LARGEST_CELL_SHARE);
    const float height = fminf(fminf(tallest, rest->w), ceilf(cell * (float)world->streets));
    GridView view = {.largest_cell = cell};
    grid_view_layout(&view, ui, cut_top(rest, height, SPACE_GAP), world->avenues, world->streets);
    if (!ui->drawing)
        return;
    draw_rect(ui->draw, grid_view_bounds(&view), ui->theme->sunken);
    karel_draw_floor(raster, ui, &view, world);
    karel_draw_contents(ui, &view, world, false);
    if (goal->places_karel)
        karel_draw_standing(ui, &view, world);
}

static Label count_label(int32_t count) {
    return count == BEEPERS_INFINITE ? format_label("∞") : format_count(count);
}

static void draw_fact(Ui *ui, Rect *rest, const char *name, const char *value) {
    Rect row = cut_top(rest, FACT_HEIGHT, 0);
    cut_right(&row, ui_label(ui, row, STYLE_NUMBER, ALIGN_RIGHT, value), SPACE_HALF);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, name);
}

/* A picture and a count for each kind, as many as fit. The tooltip has them all. */
static void draw_kinds(Ui *ui, Rect *rest, const char *name, const World *world, ItemPlace place) {
    Piles piles;
    world_piles(world, place, &piles);
    if (piles.count == 0) {
        draw_fact(ui, rest, name, "0");
        return;
    }
    Rect row = cut_top(rest, FACT_HEIGHT, 0);
    ui_area(ui, name, row, 0);
    ui_tooltip(ui, karel_piles_label(world, place).text);
    ui_label(ui, cut_left(&row, NAME_WIDTH, 0), STYLE_MUTED, ALIGN_LEFT, name);
    for (int i = piles.count - 1; i >= 0; i--) {
        const Label count = karel_pile_label(piles.items[i].count);
        const float width = ui_text_width(ui, STYLE_NUMBER, count.text);
        if (width + KIND_ICON_WIDTH + (i > 0 ? SPACE : 0) > row.w) {
            ui_label(ui, row, STYLE_MUTED, ALIGN_RIGHT, "+");
            return;
        }
        ui_label(ui, cut_right(&row, ceilf(width), 2), STYLE_NUMBER, ALIGN_RIGHT, count.text);
        karel_draw_object(ui, world, (Pile){.kind = piles.items[i].kind, .count = 1},
                          rect_center(cut_right(&row, KIND_ICON_WIDTH, 2)), KIND_ICON_SIZE);
    }
}

static int64_t count_beyond_edge(const World *world) {
    const ItemSpan span = items_in_layer(&world->items, LAYER_OBJECTS);
    int64_t count = 0;
    for (int i = 0; i < span.count; i++) {
        if (!world_contains(world, span.items[i].place.avenue, span.items[i].place.street))
            count += span.items[i].count;
    }
    return count;
}

static void draw_facts(Ui *ui, Rect rest, const World *world) {
    static const char *const FACINGS[KAREL_FACINGS] = {"East", "North", "West", "South"};
    const ItemPlace here = world_place(world, LAYER_OBJECTS, world->robot.corner);
    const bool is_reeborg = world->rules == RULES_REEBORG;
    draw_fact(ui, &rest, is_reeborg ? "Square" : "Corner",
              format_label("%d, %d", here.avenue, here.street).text);
    draw_fact(ui, &rest, "Facing", FACINGS[world->robot.facing]);
    if (!is_reeborg) {
        draw_fact(ui, &rest, world->course == COURSE_CODEHS ? "Balls" : "Pile",
                  count_label(world_total(world, here)).text);
        draw_fact(ui, &rest, "Bag", count_label(world->robot.bag).text);
        return;
    }
    draw_kinds(ui, &rest, "Here", world, here);
    draw_kinds(ui, &rest, "Bag", world, PLACE_BAG);
    const int64_t beyond = count_beyond_edge(world);
    if (beyond > 0 && rest.h >= FACT_HEIGHT)
        draw_fact(ui, &rest, "Outside", format_count(beyond).text);
}

static Rect cut_button(Rect *rest) {
    return cut_bottom(rest, HAND_BUTTON_HEIGHT, SPACE);
}

static void draw_hand_buttons(Host *host, const World *world, Rect row) {
    const bool takes = world->course == COURSE_CODEHS || world->rules == RULES_REEBORG;
    host_button(host, layout_column(row, 0, 2, SPACE), KAREL_DO_PUT, "Put", BUTTON_PLAIN);
    host_button(host, layout_column(row, 1, 2, SPACE), KAREL_DO_PICK, takes ? "Take" : "Pick",
                BUTTON_PLAIN);
}

void karel_world_facts_draw(WorldRaster *goal_raster, Host *host, const KarelStudio *studio,
                            WorldOffers offers, Rect rect) {
    Ui *ui = host->ui;
    const World *world = karel_run_world(&studio->run);
    if (offers.hand_in)
        host_button(host, cut_button(&rect), KAREL_DO_HAND_IN, NULL, BUTTON_PLAIN);
    if (offers.editing)
        host_button(host, cut_button(&rect), KAREL_DO_BUILD, "Edit world", BUTTON_PLAIN);
    if (world_is_random(&studio->stage.start))
        host_button(host, cut_button(&rect), KAREL_DO_REDRAW, "New draw", BUTTON_PLAIN);
    if (studio->run.driven && !studio->run.machine)
        draw_hand_buttons(host, world, cut_button(&rect));
    if (karel_goal_exists(&studio->stage.goal)) {
        const float taken = FACT_COUNT * FACT_HEIGHT + CAPTION_HEIGHT + SPACE_HALF + SPACE_GAP;
        draw_goal(goal_raster, ui, studio, &rect, rect.h - taken);
    }
    draw_facts(ui, rect, world);
}
