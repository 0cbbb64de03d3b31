#include "games/maze/scene/journey/map_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/view/tokens.h"
#include "ui/label.h"

/* Shares of the room that a level has: of its height, and of the lesser of that and its width. */
static const float ROAD_HEIGHT = 0.545F;
static const float ROAD_SWAY = 0.03F;
static const float STOP_RADIUS = 0.25F;

/* Shares of a stop's radius. */
static const float ROAD_WIDTH = 0.36F;
static const float NUMBER_SIZE = 0.82F;
static const float STARS_HEIGHT = 0.66F;
static const float FRAME_REACH = 1.45F;
static const float FRAME_DEPTH = 1.98F;
static const float SQUARE_SIDE = 1.85F;
static const float SQUARE_CORNER = 0.3F;
static const float HEX_REACH = 1.12F;
static const float TRIANGLE_REACH = 1.55F;
static const float TRIANGLE_DROP = 0.24F;
static const float TRIANGLE_NUMBER_SIZE = 0.72F;
static const float TRIANGLE_NUMBER_DROP = 0.17F; /* to where the triangle is wide enough */
static const float WEAVE_LENGTH = 2.2F;
static const float WEAVE_WIDTH = 1.35F;

static const float STOP_PEN = 2;
static const float LAND_TINT = 0.13F;
static const float UNREACHED_TINT = 0.05F;
static const float FAINT = 0.35F;
enum { HEX_SIDES = 6, TRIANGLE_SIDES = 3, BEND_PIECES = 10 };

/* The land of each chapter, in turn. */
static const Color LANDS[] = {0xFF4DB84BU, 0xFFF5B82EU, 0xFFE5484DU, 0xFFF0803CU,
                              0xFF22B8CFU, 0xFF3E7BF0U, 0xFF9B5CE0U};

typedef struct {
    Ui *ui;
    const JourneyRecord *record;
    Rect rect;
    float radius; /* of a stop */
} Chart;

static Rect room_of(const Chart *chart, int level) {
    const GridPlace place = journey_map_place(level);
    const Rect row = layout_row(chart->rect, place.row, MAP_ROWS, SPACE);
    return layout_column(rect_inset(row, SPACE_GAP, 0), place.col, MAP_COLS, 0);
}

static Vec center_of(const Chart *chart, int level) {
    const Rect room = room_of(chart, level);
    const float sway = (level - 1) % JOURNEY_CHAPTER_LEVELS % 2 ? -ROAD_SWAY : ROAD_SWAY;
    return (Vec){roundf(rect_center(room).x), roundf(room.y + room.h * (ROAD_HEIGHT + sway))};
}

/* Round a stop and any stars below it. */
static Rect frame_of(const Chart *chart, int level) {
    const float reach = roundf(chart->radius * FRAME_REACH) + 1;
    Rect frame = rect_around(center_of(chart, level), 2 * reach, 2 * reach);
    if (journey_stars_at(chart->record, level) > 0)
        frame.h = reach + roundf(chart->radius * FRAME_DEPTH) + 1;
    return frame;
}

static void draw_land(const Chart *chart, int chapter) {
    const Theme *theme = chart->ui->theme;
    const int first = chapter * JOURNEY_CHAPTER_LEVELS + 1;
    const GridPlace place = journey_map_place(first);
    const Rect land = layout_column(layout_row(chart->rect, place.row, MAP_ROWS, SPACE),
                                    place.col / JOURNEY_CHAPTER_LEVELS, 2, SPACE);
    const bool reached = journey_is_open(chart->record, first);
    draw_round(chart->ui->draw, land, PANEL_RADIUS,
               color_mix(theme->panel, LANDS[chapter % COUNT_OF(LANDS)],
                         reached ? LAND_TINT : UNREACHED_TINT));
    const Rect title = {land.x, land.y + 1, land.w, CAPTION_HEIGHT};
    ui_label_colored(chart->ui, title, STYLE_CAPTION, ALIGN_CENTER,
                     reached ? theme->ink : theme->muted, journey_chapter_of(first)->title);
}

/* From the level before. Between rows the road swings out round the stars. */
static void draw_road(const Chart *chart, int level) {
    const Theme *theme = chart->ui->theme;
    const Vec from = center_of(chart, level - 1);
    const Vec to = center_of(chart, level);
    const bool walked = journey_stars_at(chart->record, level - 1) > 0;
    const Color color = walked ? color_mix(theme->accent, theme->panel, FAINT) : theme->border;
    const float width = chart->radius * ROAD_WIDTH;
    const GridPlace place = journey_map_place(level);
    if (place.row == journey_map_place(level - 1).row) {
        draw_line(chart->ui->draw, from, to, width, color);
        return;
    }
    const float swing = (room_of(chart, level).w / 2 + SPACE_HALF) * (place.col > 0 ? 1.0F : -1.0F);
    Vec before = from;
    for (int i = 1; i <= 2 * BEND_PIECES; i++) {
        const float angle = PI * (float)i / (2 * BEND_PIECES);
        const Vec at = {from.x + swing * sinf(angle), lerp(from.y, to.y, (1 - cosf(angle)) / 2)};
        draw_line(chart->ui->draw, before, at, width, color);
        before = at;
    }
}

/* A stop has the shape of its level's cells. */
static void draw_shape(Ui *ui, Vec center, float radius, GridKind grid, Color color) {
    const float corner = radius * SQUARE_CORNER;
    const float side = radius * SQUARE_SIDE;
    const float length = radius * WEAVE_LENGTH;
    const float width = radius * WEAVE_WIDTH;
    switch (grid) {
    case GRID_HEX: maze_draw_polygon(ui, center, radius * HEX_REACH, HEX_SIDES, color); break;
    case GRID_TRIANGLE:
        maze_draw_polygon(ui, center, radius * TRIANGLE_REACH, TRIANGLE_SIDES, color);
        break;
    case GRID_CIRCLE: draw_disc(ui->draw, center, radius, color); break;
    case GRID_WEAVE:
        draw_round(ui->draw, rect_around(center, length, width), corner, color);
        draw_round(ui->draw, rect_around(center, width, length), corner, color);
        break;
    default: draw_round(ui->draw, rect_around(center, side, side), corner, color); break;
    }
}

/* Solved, it is filled; open, it is outlined in the accent; shut, it is faint. */
static void draw_stop(const Chart *chart, int level, bool picked, const Touch *touch) {
    Ui *ui = chart->ui;
    const Theme *theme = ui->theme;
    const GridKind grid = journey_level(level)->recipe.grid;
    const int stars = journey_stars_at(chart->record, level);
    const bool open = journey_is_open(chart->record, level);
    const float radius = chart->radius + (touch->hovered && open && !touch->held ? STOP_PEN : 0);
    const Vec middle = center_of(chart, level);
    const Vec center = {middle.x, middle.y + (grid == GRID_TRIANGLE ? radius * TRIANGLE_DROP : 0)};
    if (picked) {
        const Rect frame = frame_of(chart, level);
        draw_round(ui->draw, frame, CONTROL_RADIUS, theme->panel);
        draw_outline(ui->draw, frame, CONTROL_RADIUS, STOP_PEN, theme->ink);
    }
    draw_shape(ui, center, radius, grid, open ? theme->accent : theme->border);
    if (stars == 0)
        draw_shape(ui, center, radius - STOP_PEN * (grid == GRID_TRIANGLE ? TRIANGLE_REACH : 1),
                   grid, theme->panel);
    const bool narrow = grid == GRID_TRIANGLE;
    const float size = chart->radius * (narrow ? TRIANGLE_NUMBER_SIZE : NUMBER_SIZE);
    const Font font = {.face = FACE_BOLD, .size = roundf(size)};
    const Vec number = {center.x, center.y + (narrow ? radius * TRIANGLE_NUMBER_DROP : 0)};
    const Color unsolved = open ? theme->accent : theme->muted;
    ui_label_font(ui, rect_around(number, 2 * radius, radius), font, ALIGN_CENTER,
                  stars > 0 ? theme->on_accent : unsolved, format_count(level).text);
    const float height = chart->radius * STARS_HEIGHT;
    if (stars > 0) {
        maze_draw_stars(ui, (Rect){middle.x, middle.y + chart->radius * HEX_REACH + 1, 0, height},
                        stars);
    }
}

static Label tooltip_of(const JourneyRecord *record, int level) {
    const int stars = journey_stars_at(record, level);
    if (!journey_is_open(record, level))
        return format_label("Solve level %d to open this one", level - 1);
    return stars > 0 ? format_label("Play level %d again (%s)", level,
                                    format_counted(stars, "star", "stars").text)
                     : format_label("Play level %d", level);
}

void journey_draw_map(JourneyMap *map, const JourneyRecord *record, Host *host, Rect rect) {
    Ui *ui = host->ui;
    Chart chart = {.ui = ui, .record = record, .rect = rect};
    const Rect room = room_of(&chart, 1);
    chart.radius = roundf(fminf(room.w, room.h - CAPTION_HEIGHT / 2) * STOP_RADIUS);
    for (int chapter = 0; chapter < JOURNEY_CHAPTERS; chapter++)
        draw_land(&chart, chapter);
    for (int level = 2; level <= JOURNEY_LEVELS; level++)
        draw_road(&chart, level);
    for (int level = 1; level <= JOURNEY_LEVELS; level++) {
        const Touch touch = ui_area(ui, "level", frame_of(&chart, level), 0);
        const bool open = journey_is_open(record, level);
        if (touch.hovered)
            ui_tooltip(ui, tooltip_of(record, level).text);
        if (touch.hovered && open)
            ui_set_cursor(ui, CURSOR_HAND);
        if (touch.clicked)
            journey_map_pick(map, level);
        if (touch.clicked && open)
            host_trigger(host, MAZE_MAP_PLAY);
        draw_stop(&chart, level, level == map->picked, &touch);
    }
}
