#include "games/karel/scene/lesson_parts.h"

#include "games/karel/scene/lesson_figure.h"

static const float LARGEST_CELL = 44;

void karel_lesson_pictures_free(LessonPictures *pictures) {
    karel_stage_free(&pictures->stage);
    for (int i = 0; i < COUNT_OF(pictures->rasters); i++)
        karel_raster_free(&pictures->rasters[i]);
    *pictures = (LessonPictures){0};
}

static float cell_within(Rect rect, const World *world) {
    return fminf(LARGEST_CELL,
                 fminf(rect.w / (float)world->avenues,
                       (rect.h - CAPTION_HEIGHT - SPACE_HALF) / (float)world->streets));
}

static void draw_picture(WorldRaster *raster, Ui *ui, Rect rect, const char *caption,
                         const KarelGoal *shown) {
    const World *world = &shown->world;
    const float cell = cell_within(rect, world);
    ui_label(ui, cut_top(&rect, CAPTION_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, caption);
    rect.w = ceilf(cell * (float)world->avenues);
    rect.h = ceilf(cell * (float)world->streets);
    GridView view = {.largest_cell = cell};
    grid_view_layout(&view, ui, rect, world->avenues, world->streets);
    draw_rect(ui->draw, grid_view_bounds(&view), ui->theme->sunken);
    karel_draw_floor(raster, ui, &view, world);
    karel_draw_contents(ui, &view, world, true);
    if (shown->places_karel)
        karel_draw_standing(ui, &view, world);
}

void karel_lesson_pictures_draw(LessonPictures *pictures, Ui *ui, Rect rect, const Lesson *lesson,
                                int world) {
    if (!ui->drawing)
        return;
    const KarelStage *stage = &pictures->stage;
    if (pictures->lesson != lesson || pictures->world != world) {
        const LessonWorld *files = &lesson->worlds[world];
        karel_stage_free(&pictures->stage);
        pictures->lesson = lesson;
        pictures->world = world;
        karel_stage_read(&pictures->stage, files->name, files->text, files->goal,
                         WORLD_DIALECT_JAVA, NULL);
    }
    if (!karel_goal_exists(&stage->goal))
        return;
    Rect before = layout_column(rect, 0, 2, SPACE_GAP);
    Rect after = layout_column(rect, 1, 2, SPACE_GAP);
    const Rect upper = layout_row(rect, 0, 2, SPACE);
    const float stacked = cell_within(upper, &stage->start);
    if (stacked > cell_within(before, &stage->start)) {
        before = upper;
        after = rect_moved(upper, 0,
                           ceilf(stacked * (float)stage->start.streets) + CAPTION_HEIGHT +
                               SPACE_HALF + SPACE);
    }
    draw_picture(&pictures->rasters[0], ui, before, "BEFORE",
                 &(KarelGoal){.world = stage->start, .places_karel = true});
    draw_picture(&pictures->rasters[1], ui, after,
                 stage->goal.places_karel ? "AFTER" : "AFTER, KAREL ANYWHERE", &stage->goal);
}
