#include "games/maze/scene/view/camera.h"

#include "ui/art.h"

/* Sides of a square. A maze is shown whole if that leaves them SMALLEST_FITTED; a larger one is
 * followed at FOLLOWED.
 */
static const float SMALLEST_FITTED = 11;
static const float FOLLOWED = 22;
static const float LARGEST_FITTED = 120;
static const float AS_SMALL_AS_FITS = 1e-6F;
static const float ZOOM_NOTCH = 1.25F;
static const float FOLLOW_MARGIN = 0.35F;
static const float PAN_SHARE = 0.125F;
static const float MAP_SIDE = 168;
static const float MAP_SHARE = 0.3F;
static const float THINNEST_MAP = 8;
static const float SMALLEST_FRAME = 7;

void maze_camera_free(MazeCamera *camera) {
    for (int i = 0; i < MAZE_PANES; i++)
        maze_raster_free(&camera->panes[i]);
    maze_raster_free(&camera->minimap);
}

void maze_camera_reset(MazeCamera *camera) {
    camera->grid = (GridView){0};
    camera->detached = false;
    camera->minimap_moved = false;
}

void maze_camera_lay_out(MazeCamera *camera, const Ui *ui, Rect rect, const Maze *maze,
                         bool close) {
    const Grid shape = maze_grid(maze);
    const bool fits =
        fminf(rect.w / (float)shape.width, rect.h / (float)shape.height) >= SMALLEST_FITTED;
    camera->grid.smallest_cell = fits || !close ? 0 : FOLLOWED;
    camera->grid.largest_cell = LARGEST_FITTED;
    grid_view_layout(&camera->grid, ui, rect, shape.width, shape.height);
}

void maze_camera_follow(MazeCamera *camera, Vec position) {
    if (!camera->detached)
        grid_view_follow(&camera->grid, position, FOLLOW_MARGIN);
}

void maze_camera_handle(MazeCamera *camera, const Touch *touch, bool left_pans) {
    if (grid_view_handle(&camera->grid, touch, left_pans))
        camera->detached = true;
}

void maze_camera_zoom(MazeCamera *camera, MazeZoom zoom) {
    GridView *grid = &camera->grid;
    if (zoom == ZOOM_WHOLE)
        grid->zoom_cell = AS_SMALL_AS_FITS;
    else if (zoom == ZOOM_USUAL)
        grid_view_fit(grid);
    else
        grid_view_zoom(grid, zoom == ZOOM_IN ? ZOOM_NOTCH : 1 / ZOOM_NOTCH,
                       rect_center(grid->rect));
    if (zoom == ZOOM_USUAL)
        camera->detached = false;
}

void maze_camera_pan(MazeCamera *camera, MazeDirection direction) {
    GridView *grid = &camera->grid;
    if (grid->cell <= 0)
        return;
    grid->center.x += (float)maze_dx(direction) * grid->rect.w * PAN_SHARE / grid->cell;
    grid->center.y += (float)maze_dy(direction) * grid->rect.h * PAN_SHARE / grid->cell;
    camera->detached = true;
}

Square maze_camera_square(const MazeCamera *camera, const Maze *maze, Vec place) {
    const Vec at = grid_view_to_grid(&camera->grid, place);
    const Grid shape = maze_grid(maze);
    return rect_contains(camera->grid.rect, place)
               ? shape.vtable->cell_at(&shape, (MazePoint){at.x, at.y})
               : NO_SQUARE;
}

void maze_camera_begin_picture(MazeCamera *camera, Ui *ui, const MazeLook *look, int pane) {
    const GridView *grid = &camera->grid;
    const Rect with_outer_wall = rect_inset(grid->rect, -SPACE_HALF, -SPACE_HALF);
    draw_clip_push(ui->draw, with_outer_wall);
    if (!ui->drawing)
        return;
    maze_draw(ui, grid, look, &camera->panes[pane]);
    maze_draw_ends(ui, grid, look->maze);
}

/* At the top right, or at the bottom left once the piece has come near it there, and until it comes
 * near again. */
static Rect place_minimap(MazeCamera *camera, const Maze *maze, Square piece) {
    const GridView *grid = &camera->grid;
    const float side = fminf(MAP_SIDE, grid->rect.w * MAP_SHARE);
    const float scale = side / (float)MAX(grid->cols, grid->rows);
    const float width = roundf(fmaxf(THINNEST_MAP, (float)grid->cols * scale)) + SPACE_GAP;
    const float height = roundf(fmaxf(THINNEST_MAP, (float)grid->rows * scale)) + SPACE_GAP;
    const Rect room = rect_inset(grid->rect, -SPACE_HALF, -SPACE_HALF);
    const Rect places[] = {{rect_right(room) - width, room.y, width, height},
                           {room.x, rect_bottom(room) - height, width, height}};
    if (piece != NO_SQUARE && !camera->detached) {
        const Vec at = grid_view_to_screen(grid, maze_middle(maze, piece));
        const Rect surroundings =
            rect_inset(places[camera->minimap_moved], -2 * FOLLOWED, -2 * FOLLOWED);
        if (rect_contains(surroundings, at))
            camera->minimap_moved = !camera->minimap_moved;
    }
    return places[camera->minimap_moved];
}

static void draw_view_frame(Ui *ui, const GridView *map, const GridView *grid) {
    const GridRange range = grid_view_visible(grid);
    const Rect first = grid_view_cell(map, range.first_col, range.first_row);
    const Rect end = grid_view_cell(map, range.end_col, range.end_row);
    const Rect frame = {first.x, first.y, end.x - first.x, end.y - first.y};
    const Rect seen = rect_around(rect_center(frame), fmaxf(frame.w, SMALLEST_FRAME),
                                  fmaxf(frame.h, SMALLEST_FRAME));
    draw_outline(ui->draw, rect_inset(seen, -2, -2), 2, 2, ui->theme->ink);
}

void maze_camera_minimap(MazeCamera *camera, Ui *ui, const MazeLook *look, Square piece) {
    const Maze *maze = look->maze;
    if (grid_view_shows_all(&camera->grid))
        return;
    const Rect card = place_minimap(camera, maze, piece);
    GridView map = {0};
    grid_view_layout(&map, ui, rect_inset(card, SPACE, SPACE), camera->grid.cols,
                     camera->grid.rows);
    const Touch touch = ui_area(ui, "minimap", card, 0);
    if (touch.hovered)
        ui_set_cursor(ui, CURSOR_MOVE);
    if (touch.pressed || touch.moved) {
        camera->grid.center = grid_view_to_grid(&map, touch.pointer);
        camera->detached = true;
    }
    if (!ui->drawing)
        return;
    ui_shadow(ui, card, PANEL_RADIUS);
    ui_panel(ui, card, NULL);
    maze_draw_pixels(ui, &map, look, &camera->minimap);
    draw_view_frame(ui, &map, &camera->grid);
    maze_draw_ends(ui, &map, maze);
    if (piece != NO_SQUARE)
        maze_draw_player(ui, &map, maze_middle(maze, piece));
}
