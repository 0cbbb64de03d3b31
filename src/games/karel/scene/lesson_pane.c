#include "games/karel/scene/lesson_pane.h"

#include "games/karel/scene/actions.h"
#include "games/karel/scene/scene.h"
#include "ui/art.h"

#define TITLE_HEIGHT 28.0F
#define DOT_PITCH 22.0F
#define DOT_RADIUS 6.0F
#define DOT_RING_RADIUS 10.0F
#define LIST_WIDTH 600.0F
#define LIST_HEIGHT 290.0F
#define LIST_ROW_HEIGHT 56.0F
#define LIST_NUMBER_WIDTH 28.0F

static int lesson_index(const KarelScene *scene) { return (int)(scene->studio.lesson - scene->shelf.items); }

static void show_world(KarelScene *scene, int world) {
    Error error;
    if (karel_studio_pick_world(&scene->studio, world, &error)) karel_scene_refresh(scene);
    else host_alert(scene->base.host, "Cannot open the world", &error);
}

void karel_lesson_pane_turn_world(KarelScene *scene, int by) {
    const int count = scene->studio.lesson->world_count;
    show_world(scene, (scene->studio.lesson_world + by + count) % count);
}

static void draw_dot(KarelScene *scene, Ui *ui, Rect rect, int world) {
    const KarelStudio *studio = &scene->studio;
    const Theme *theme = ui->theme;
    const bool met = studio->worlds_met >> world & 1, current = world == studio->lesson_world;
    const Touch touch = ui_area(ui, "World", rect, AREA_FOCUSABLE);
    ui_tooltip(ui, format_label("%s%s", studio->lesson->worlds[world].name, met ? ": goal met" : "").text);
    const Vec center = rect_center(rect);
    const Color unmet = current ? theme->accent : touch.hovered ? theme->muted : theme->border;
    draw_disc(ui->draw, center, DOT_RADIUS + (met ? 1.0F : 0), met ? theme->good : unmet);
    if (met) ui_tick(ui, center, DOT_RADIUS + 1, theme->panel);
    if (current) draw_ring(ui->draw, center, DOT_RING_RADIUS, 1, theme->accent);
    if (touch.hovered) ui_set_cursor(ui, CURSOR_HAND);
    if (touch.focused)
        ui_focus_ring(ui, rect_around(center, 2 * DOT_RING_RADIUS, 2 * DOT_RING_RADIUS), DOT_RING_RADIUS);
    if (!touch.clicked || current) return;
    host_keep_for_undo(scene->base.host);
    show_world(scene, world);
}

static Label describe_stage(const KarelStage *stage) {
    return format_label("%s by %s%s.", format_counted(stage->start.avenues, "avenue", "avenues").text,
                        format_counted(stage->start.streets, "street", "streets").text,
                        karel_goal_exists(&stage->goal) ? ", with a goal" : "");
}

void karel_lesson_pane_draw(KarelScene *scene, Ui *ui, Rect *rest, float gap) {
    const Lesson *lesson = scene->studio.lesson;
    const Label stage = describe_stage(&scene->studio.stage);
    const char *task = lesson ? lesson->task : stage.text;
    const int worlds = lesson ? lesson->world_count : 0;
    const float task_width = rest->w - 2 * SPACE_GAP - (float)worlds * DOT_PITCH - SPACE;
    const float task_height = ui_paragraph_height(ui, task_width, STYLE_MUTED, task);
    const Rect panel = cut_top(rest, TITLE_HEIGHT + SPACE_HALF + task_height + 2 * gap, gap);
    Rect inside = rect_inset(panel, SPACE_GAP, gap);
    ui_panel(ui, panel, NULL);

    Rect title = cut_top(&inside, TITLE_HEIGHT, SPACE_HALF);
    const Label place = lesson ? format_label("Lesson %d of %d", lesson_index(scene) + 1, (int)scene->shelf.count)
                               : format_label("Lessons…");
    const Rect button = cut_right(&title, ui_button_width(ui, place.text), 0);
    host_button(scene->base.host, rect_moved(button, SPACE, 0), KAREL_DO_LESSONS, place.text, BUTTON_QUIET);
    ui_label(ui, title, STYLE_HEADING, ALIGN_LEFT, karel_studio_title(&scene->studio).text);
    ui_paragraph(ui, cut_left(&inside, task_width, SPACE), STYLE_MUTED, ALIGN_LEFT, 0, task);
    inside.h = DOT_PITCH;
    for (int i = 0; i < worlds; i++) draw_dot(scene, ui, cut_left(&inside, DOT_PITCH, 0), i);
}

static void draw_list_row(Ui *ui, Rect row, const Lesson *lesson, int index) {
    row = layout_center(row, row.w, 2 * CAPTION_HEIGHT);
    ui_label(ui, cut_left(&row, LIST_NUMBER_WIDTH, 0), STYLE_NUMBER, ALIGN_LEFT, format_label("%d", index + 1).text);
    ui_label(ui, cut_top(&row, CAPTION_HEIGHT, 0), STYLE_STRONG, ALIGN_LEFT, lesson->title);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, lesson->task);
}

static void open_lesson(KarelScene *scene, const Lesson *lesson) {
    Error error;
    host_keep_for_undo(scene->base.host);
    if (karel_studio_open_lesson(&scene->studio, lesson, NULL, &error)) karel_scene_refresh(scene);
    else host_alert(scene->base.host, "Cannot open the lesson", &error);
}

static bool draw_list(Scene *base, Ui *ui, Rect body) {
    KarelScene *scene = (KarelScene *)base;
    List *list = &scene->lessons.list;
    Rect rows = body;
    cut_bottom(&rows, CONTROL_HEIGHT, SPACE_GAP);
    const ListView view = list_begin(ui, "Lessons", list, rows, (int)scene->shelf.count, LIST_ROW_HEIGHT);
    for (int i = view.first; i < view.end; i++) draw_list_row(ui, list_row(&view, i), &scene->shelf.items[i], i);
    list_end(ui);
    const Reply reply = ui_dialog_buttons(ui, &body, "Open", list->selected < 0 ? "Choose a lesson first." : NULL);
    const bool opens = list->selected >= 0 && (view.activated || reply == REPLY_CONFIRM);
    if (opens) open_lesson(scene, &scene->shelf.items[list->selected]);
    return !opens && reply != REPLY_CANCEL;
}

void karel_lesson_pane_show_list(KarelScene *scene) {
    scene->lessons.list = (List){.selected = scene->studio.lesson ? lesson_index(scene) : 0};
    host_dialog(scene->base.host, &(DialogRequest){"Lessons", LIST_WIDTH, LIST_HEIGHT, draw_list, .focus = "Lessons"});
}
