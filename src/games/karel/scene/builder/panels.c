#include "games/karel/scene/builder/panels.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/rules/editing.h"
#include "games/karel/scene/builder/pointer.h"
#include "ui/art.h"

static const float BUTTON_WIDTH = 66;
static const float TOOLS_SHARE = 0.58F;
static const float TOOLS_MAX_WIDTH = 380;
static const float SWATCH_PITCH = 24;
static const float FIELD_HEIGHT = 32;
static const float ENDLESS_WIDTH = 28;
enum {
    SWATCH_COLUMNS = 7,
    MOST_TYPED = 999999,
};

static const char AVENUES[] = "Avenues";
static const char STREETS[] = "Streets";
static const char PILE[] = "Pile";
static const char BAG[] = "Bag";

static Rect panel_row(Ui *ui, Rect rect, float height) {
    return layout_center(rect, ui_panel(ui, rect, NULL).w, height);
}

void karel_builder_draw_header(const WorldBuilder *builder, Ui *ui, Rect rect, bool is_guest) {
    static const struct {
        const char *label;
        KarelAction action;
        ButtonKind kind;
    } BUTTONS[] = {{.label = "Undo", .action = KAREL_DO_UNDO, .kind = BUTTON_PLAIN},
                   {.label = "Redo", .action = KAREL_DO_REDO, .kind = BUTTON_PLAIN},
                   {.label = "Save…", .action = KAREL_DO_SAVE_WORLD, .kind = BUTTON_PLAIN},
                   {.label = "Done", .action = KAREL_DO_END_BUILDING, .kind = BUTTON_PRIMARY}};
    const KarelStage *stage = &builder->studio->stage;
    Rect row = panel_row(ui, rect, CONTROL_HEIGHT);
    const int count = COUNT_OF(BUTTONS) - is_guest;
    Rect buttons = cut_right(&row, (float)count * (BUTTON_WIDTH + SPACE) - SPACE, SPACE);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (is_guest && BUTTONS[i].action == KAREL_DO_SAVE_WORLD)
            continue;
        host_button(builder->host, cut_left(&buttons, BUTTON_WIDTH, SPACE), (int)BUTTONS[i].action,
                    BUTTONS[i].label, BUTTONS[i].kind);
    }
    const char *mark = !is_guest && karel_studio_world_is_unsaved(builder->studio) ? " •" : "";
    const bool named =
        ui_text_width(ui, STYLE_HEADING, format_label("Editing %s •", stage->name).text) <= row.w;
    const Label title = named ? format_label("Editing %s%s", stage->name, mark)
                              : format_label("World editor%s", mark);
    ui_label(ui, row, STYLE_HEADING, ALIGN_LEFT, title.text);
}

static void draw_palette(WorldBuilder *builder, Ui *ui, Rect rect) {
    for (int i = 0; i < WORLD_NAMED_COLORS; i++) {
        const int col = i % SWATCH_COLUMNS;
        const int row = i / SWATCH_COLUMNS;
        const Rect place = {rect.x + (float)col * SWATCH_PITCH, rect.y + (float)row * SWATCH_PITCH,
                            SWATCH_PITCH, SWATCH_PITCH};
        const Rect swatch = rect_inset(place, SPACE_HALF - 1, SPACE_HALF - 1);
        const Touch touch = ui_area(ui, "Color", place, 0);
        ui_tooltip(ui, karel_color_label(world_named_colors[i].color).text);
        if (touch.clicked)
            builder->color = i;
        draw_round(ui->draw, swatch, SPACE_HALF, karel_paint_color(world_named_colors[i].color));
        draw_outline(ui->draw, swatch, SPACE_HALF, 1,
                     touch.hovered ? ui->theme->ink : ui->theme->border);
        if (i == builder->color)
            draw_outline(ui->draw, place, CONTROL_RADIUS - 1, 2, ui->theme->accent);
    }
    cut_left(&rect, SWATCH_COLUMNS * SWATCH_PITCH, SPACE);
    const Label name = karel_color_label(world_named_colors[builder->color].color);
    if (ui_text_width(ui, STYLE_SMALL, name.text) <= rect.w)
        ui_label(ui, rect, STYLE_SMALL, ALIGN_LEFT, name.text);
}

void karel_builder_draw_tools(WorldBuilder *builder, Ui *ui, Rect rect) {
    const bool is_reeborg = builder->studio->run.origin.rules == RULES_REEBORG;
    const char *const names[TOOL_COUNT] = {"Wall",  is_reeborg ? "Object" : "Beeper",
                                           "Color", is_reeborg ? "Start" : "Karel",
                                           "Erase", "Goal"};
    static const char *const HELP[TOOL_COUNT] = {
        [TOOL_WALL] = "Click or drag between corners. Do it again to remove a wall.",
        [TOOL_BEEPER] = "Click to add one. The right button takes one away.",
        [TOOL_KAREL] = "Click a corner to put Karel there. Click Karel to turn.",
        [TOOL_ERASE] = "Click or drag over walls, beepers and colors.",
        [TOOL_FINISH] = "Click where Reeborg must end. Again removes it."};
    Rect row = panel_row(ui, rect, 2 * SWATCH_PITCH);
    const int count = is_reeborg ? TOOL_COUNT : TOOL_FINISH;
    const Rect tools =
        cut_left(&row, roundf(fminf(row.w * TOOLS_SHARE, TOOLS_MAX_WIDTH)), SPACE_GAP);
    int tool = (int)builder->tool;
    ui_segments(ui, layout_center(tools, tools.w, CONTROL_HEIGHT), "Tool", names, count, &tool,
                NULL);
    builder->tool = (BuilderTool)tool;
    if (tool == TOOL_COLOR) {
        draw_palette(builder, ui, row);
        return;
    }
    const float height = ui_paragraph_height(ui, row.w, STYLE_SMALL, HELP[tool]);
    ui_paragraph(ui, layout_center(row, row.w, height), STYLE_SMALL, ALIGN_LEFT, 0, HELP[tool]);
}

/* Whether anything stands on the corners that a world of that size would lack. */
static bool has_contents_beyond(const World *world, int avenues, int streets) {
    World round_trip = world_copy(world);
    world_resize(&round_trip, avenues, streets, NULL);
    world_resize(&round_trip, world->avenues, world->streets, NULL);
    world_mark_hazards(&round_trip);
    round_trip.robot.corner = world->robot.corner;
    const bool differs = !world_equal(&round_trip, world);
    world_free(&round_trip);
    return differs;
}

static void draw_side(WorldBuilder *builder, Ui *ui, Rect *rest, const char *field) {
    const World *shown = &builder->studio->run.origin;
    int value = field == AVENUES ? shown->avenues : shown->streets;
    ui_label(ui, cut_top(rest, CAPTION_HEIGHT, 2), STYLE_CAPTION, ALIGN_LEFT, field);
    if (!ui_stepper(ui, cut_top(rest, FIELD_HEIGHT, SPACE), field, &value, 1, WORLD_MAX_SIDE, NULL))
        return;
    World *world = karel_builder_change(builder, field);
    const int avenues = field == AVENUES ? value : world->avenues;
    const int streets = field == STREETS ? value : world->streets;
    if (has_contents_beyond(world, avenues, streets))
        host_toast(builder->host, "That size cuts something off. Undo brings it back.");
    world_resize(world, avenues, streets, NULL);
    karel_builder_commit(builder, field);
}

static ItemPlace place_of(const WorldBuilder *builder, const char *field) {
    return field == BAG ? PLACE_BAG
                        : world_place(&builder->studio->run.origin, LAYER_OBJECTS,
                                      karel_builder_cursor(builder));
}

static void draw_count(WorldBuilder *builder, Ui *ui, Rect *rest, const char *field,
                       const char *title) {
    const World *shown = &builder->studio->run.origin;
    const ItemPlace place = place_of(builder, field);
    const Label kind = world_usual_kind(shown, place);
    const int32_t count = world_count(shown, place, kind.text);
    const bool endless = count == BEEPERS_INFINITE;
    Rect caption = cut_top(rest, CAPTION_HEIGHT, 2);
    const Rect control = cut_top(rest, FIELD_HEIGHT, SPACE);
    int value = count;
    if (endless && ui_button(ui, control, "Infinite", BUTTON_PLAIN, NULL))
        value = 0;
    if (endless)
        ui_tooltip(ui, "Make it a number");
    if (!endless) {
        ui_stepper(ui, control, field, &value, 0, MAX(count, MOST_TYPED), NULL);
        if (ui_button(ui, cut_right(&caption, ENDLESS_WIDTH, 0), "∞", BUTTON_QUIET, NULL))
            value = BEEPERS_INFINITE;
        ui_tooltip(ui, "Make it infinite");
    }
    ui_label(ui, caption, STYLE_CAPTION, ALIGN_LEFT, title);
    if (value == count)
        return;
    world_set_count(karel_builder_change(builder, field), place, kind.text, value);
    karel_builder_commit(builder, field);
}

static void draw_fields(WorldBuilder *builder, Ui *ui, Rect rect) {
    const World *world = &builder->studio->run.origin;
    draw_side(builder, ui, &rect, AVENUES);
    draw_side(builder, ui, &rect, STREETS);
    const Label corner = karel_corner_label(world, karel_builder_cursor(builder));
    draw_count(builder, ui, &rect, PILE, format_label("Pile %s", corner.text).text);
    draw_count(builder, ui, &rect, BAG, BAG);
    host_button(builder->host, cut_bottom(&rect, FIELD_HEIGHT, 0), KAREL_DO_CLEAR_WORLD,
                "Clear all", BUTTON_PLAIN);
}

void karel_builder_draw_world(WorldBuilder *builder, WorldPane *pane, Ui *ui, Rect rect) {
    const World *world = &builder->studio->run.origin;
    const Rect column = karel_world_pane_begin(pane, ui, world, rect);
    const Touch touch = karel_world_pane_touch(pane, ui);
    if (!touch.held || touch.button == POINTER_MIDDLE)
        grid_view_handle(&pane->view, &touch, false);
    karel_builder_touch(builder, ui, &pane->view, &touch);

    const Vec cursor = karel_grid_position(world, karel_builder_cursor(builder));
    karel_world_pane_follow(pane, ui, world, cursor, builder->by_keys);
    karel_world_pane_paint(pane, ui, builder->studio,
                           karel_grid_position(world, world->robot.corner));
    draw_clip_push(ui->draw, karel_world_pane_clip(pane));
    karel_builder_draw_marks(builder, ui, &pane->view);
    draw_clip_pop(ui->draw);
    draw_fields(builder, ui, column);
}
