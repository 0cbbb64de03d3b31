#include "games/maze/scene/journey/map_view.h"

#include "games/maze/rules/levels.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/journey/star_rules.h"
#include "games/maze/scene/view/picture.h"
#include "games/maze/scene/view/tokens.h"
#include "ui/art.h"

static const float STARS_WIDTH = 68;
static const float STAR_HEIGHT = 18;

static void draw_totals(const JourneyRecord *record, Ui *ui, Rect rect) {
    Rect rest = ui_panel(ui, rect, "JOURNEY");
    rest.h += SPACE;
    ui_fact(ui, &rest, "Levels",
            format_label("%d of %d", journey_count_solved(record), JOURNEY_LEVELS).text);
    ui_fact(ui, &rest, "Stars",
            format_label("%d of %d", journey_count_stars(record), JOURNEY_LEVELS * MAZE_MOST_STARS)
                .text);
}

static void draw_preview(JourneyMap *map, Ui *ui, Rect rect) {
    const Maze *maze = &map->preview.maze;
    const Grid grid = maze_grid(maze);
    const MazeLook look = {.maze = maze,
                           .seen = map->preview.seen,
                           .viewer = maze->start,
                           .version = (uint64_t)map->picked};
    GridView view = {0};
    if (!ui->drawing)
        return;
    grid_view_layout(&view, ui, rect, grid.width, grid.height);
    maze_draw(ui, &view, &look, &map->raster);
    maze_draw_ends(ui, &view, maze);
    maze_draw_locks(ui, &view, &look, &map->preview.origin.locks, 0);
}

static void draw_level(JourneyMap *map, const JourneyRecord *record, Ui *ui, Rect rest) {
    const MazeWalk *walk = &map->preview;
    const int level = map->picked;
    Rect title = cut_top(&rest, ROW_HEIGHT, SPACE_HALF);
    const Rect stars = cut_right(&title, STARS_WIDTH, 0);
    ui_label(ui, title, STYLE_HEADING, ALIGN_LEFT, format_label("Level %d", level).text);
    maze_draw_stars(ui, layout_center(stars, STARS_WIDTH, STAR_HEIGHT),
                    journey_stars_at(record, level));
    cut_top(&rest,
            ui_paragraph(ui, rest, STYLE_MUTED, ALIGN_LEFT, 0, journey_chapter_of(level)->idea),
            SPACE);
    if (!journey_is_open(record, level)) {
        ui_paragraph(ui, rest, STYLE_BODY, ALIGN_LEFT, 0,
                     format_label("Solve level %d to open this one.", level - 1).text);
    } else if (walk->origin.journey > 0) {
        journey_draw_star_rules(ui, &rest, walk, maze_guide_shortest(&walk->guide, &walk->maze));
        draw_preview(map, ui, rect_inset(rest, SPACE_HALF, SPACE));
    }
}

void journey_draw_map_panel(JourneyMap *map, const JourneyRecord *record, Host *host, Rect rect) {
    Ui *ui = host->ui;
    draw_totals(record, ui, cut_top(&rect, ui_panel_height(2 * ROW_HEIGHT) - SPACE, SPACE_GAP));
    Rect rest = ui_panel(ui, rect, NULL);
    Rect buttons = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    draw_level(map, record, ui, rest);
    host_button(host, layout_column(buttons, 0, 2, SPACE), MAZE_MAP_CLOSE, "Back", BUTTON_PLAIN);
    host_button(host, layout_column(buttons, 1, 2, SPACE), MAZE_MAP_PLAY, NULL, BUTTON_PRIMARY);
}
