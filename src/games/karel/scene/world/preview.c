#include "games/karel/scene/world/preview.h"

#include "games/karel/rules/chances.h"
#include "games/karel/scene/world/still.h"
#include "ui/label.h"

static const float LARGEST_CELL = 44;
enum { EXAMPLE_SEED = 1 };

void karel_preview_free(WorldPreview *preview) {
    karel_stage_free(&preview->stage);
    karel_raster_free(&preview->before);
    karel_raster_free(&preview->after);
}

static float cell_within(Rect rect, const World *world) {
    const float by_width = rect.w / (float)world->avenues;
    const float by_height = (rect.h - CAPTION_HEIGHT - SPACE_HALF) / (float)world->streets;
    return fminf(LARGEST_CELL, fminf(by_width, by_height));
}

void karel_draw_small_world(WorldRaster *raster, Ui *ui, Rect rect, const World *world,
                            bool with_karel) {
    const float cell =
        fminf(LARGEST_CELL, fminf(rect.w / (float)world->avenues, rect.h / (float)world->streets));
    rect.w = ceilf(cell * (float)world->avenues);
    rect.h = ceilf(cell * (float)world->streets);
    GridView view = {.largest_cell = cell};
    grid_view_layout(&view, ui, rect, world->avenues, world->streets);
    draw_rect(ui->draw, grid_view_bounds(&view), ui->theme->sunken);
    karel_draw_floor(raster, ui, &view, world);
    karel_draw_contents(ui, &view, world, true);
    if (with_karel)
        karel_draw_standing(ui, &view, world);
}

static void draw_picture(WorldRaster *raster, Ui *ui, Rect rect, const char *caption,
                         const KarelGoal *shown) {
    ui_label(ui, cut_top(&rect, CAPTION_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, caption);
    karel_draw_small_world(raster, ui, rect, &shown->world, shown->places_karel);
}

void karel_preview_draw(WorldPreview *preview, Ui *ui, Rect rect) {
    const KarelStage *stage = &preview->stage;
    if (!ui->drawing || !stage->text)
        return;
    const KarelGoal start = {.world = stage->start, .places_karel = true};
    if (world_is_random(&stage->start)) {
        KarelGoal drawn = {.world = world_copy(&stage->start), .places_karel = true};
        world_prepare(&drawn.world, drawn.world.course, EXAMPLE_SEED);
        draw_picture(&preview->before, ui, rect, "ONE OF MANY DRAWS", &drawn);
        world_free(&drawn.world);
        return;
    }
    if (!karel_goal_exists(&stage->goal) || stage->goal.built_in) {
        draw_picture(&preview->before, ui, rect, "WORLD", &start);
        return;
    }
    Rect before = layout_column(rect, 0, 2, SPACE_GAP);
    Rect after = layout_column(rect, 1, 2, SPACE_GAP);
    const Rect upper = layout_row(rect, 0, 2, SPACE);
    const float stacked = cell_within(upper, &stage->start);
    if (stacked > cell_within(before, &stage->start)) {
        before = upper;
        const float picture = ceilf(stacked * (float)stage->start.streets);
        after = rect_moved(upper, 0, CAPTION_HEIGHT + SPACE_HALF + picture + SPACE);
    }
    const char *caption = stage->goal.places_karel ? "AFTER" : "AFTER, KAREL ANYWHERE";
    draw_picture(&preview->before, ui, before, "BEFORE", &start);
    draw_picture(&preview->after, ui, after, caption, &stage->goal);
}
