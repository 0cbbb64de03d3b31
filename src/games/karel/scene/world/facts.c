#include "games/karel/scene/world/facts.h"

#include "games/karel/scene/actions.h"
#include "games/karel/scene/world/still.h"
#include "ui/art.h"

static const float GOAL_LARGEST_CELL_SHARE = 0.34F;
static const float VERDICT_ICON_SIZE = 10;
static const float FACT_HEIGHT = 24;
static const float HAND_BUTTON_HEIGHT = 32;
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

static void draw_goal(WorldRaster *raster, Ui *ui, const KarelStudio *studio, Rect *rest,
                      float tallest) {
    const KarelGoal *goal = &studio->stage.goal;
    const World *world = &goal->world;
    const Rect title = cut_top(rest, CAPTION_HEIGHT, SPACE_HALF);
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, "GOAL");
    draw_verdict(ui, title, karel_studio_verdict(studio));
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

void karel_world_facts_draw(WorldRaster *goal_raster, Host *host, const KarelStudio *studio,
                            Rect rect) {
    static const char *const FACINGS[KAREL_FACINGS] = {"East", "North", "West", "South"};
    Ui *ui = host->ui;
    const World *world = karel_run_world(&studio->run);
    host_button(host, cut_bottom(&rect, HAND_BUTTON_HEIGHT, SPACE), KAREL_DO_BUILD, "Edit world",
                BUTTON_PLAIN);
    const Rect buttons = cut_bottom(&rect, HAND_BUTTON_HEIGHT, SPACE);
    if (karel_goal_exists(&studio->stage.goal)) {
        const float taken = FACT_COUNT * FACT_HEIGHT + CAPTION_HEIGHT + SPACE_HALF + SPACE_GAP;
        draw_goal(goal_raster, ui, studio, &rect, rect.h - taken);
    }
    const int corner = world->robot.corner;
    const Label place =
        format_label("%d, %d", world_avenue(world, corner), world_street(world, corner));
    draw_fact(ui, &rect, "Corner", place.text);
    draw_fact(ui, &rect, "Facing", FACINGS[world->robot.facing]);
    draw_fact(ui, &rect, "Pile", count_label(world->beepers[corner]).text);
    draw_fact(ui, &rect, "Bag", count_label(world->robot.bag).text);
    host_button(host, layout_column(buttons, 0, 2, SPACE), KAREL_DO_PUT, "Put", BUTTON_PLAIN);
    host_button(host, layout_column(buttons, 1, 2, SPACE), KAREL_DO_PICK, "Pick", BUTTON_PLAIN);
}
