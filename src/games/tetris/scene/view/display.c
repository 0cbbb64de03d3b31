#include "games/tetris/scene/view/display.h"

#include "games/tetris/scene/view/pattern.h"
#include "ui/art.h"

/* Shares of a cell's side. */
static const float TILE_GAP = 0.036F;
static const float ROUNDNESS = 0.14F;
static const float GHOST_LINE = 0.07F;
static const float TICK_SIZE = 0.42F;
static const float METER_MARGIN = 0.2F;

static const float SMALLEST_GAPPED_CELL = 12.0F;
static const float GRID_STRENGTH = 0.4F;
static const float DARK_WALL_STRENGTH = 0.14F;
static const float GHOST_OPACITY = 0.8F;
static const float ADVICE_OPACITY = 0.18F;

/* Halfway between black and white, since the wall that it lies on can be either. */
static const Color METER = 0xFFFF5A4FU;

TetrisDisplay tetris_display_fit(Ui *ui, Rect room, int rows, int cols) {
    const float across = (float)(cols + 2);
    const float down = (float)(rows + 1);
    const float cell = draw_floor(ui->draw, fminf(room.w / across, room.h / down));
    const Rect outline = rect_around(rect_center(room), across * cell, down * cell);
    const Rect inside = {draw_snap(ui->draw, outline.x) + cell, draw_snap(ui->draw, outline.y),
                         (float)cols * cell, (float)rows * cell};
    return (TetrisDisplay){.ui = ui, .rows = rows, .cols = cols, .cell = cell, .inside = inside};
}

Rect tetris_display_outline(const TetrisDisplay *display) {
    const Rect inside = display->inside;
    return (Rect){inside.x - display->cell, inside.y, inside.w + 2 * display->cell,
                  inside.h + display->cell};
}

static Rect cell_rect(const TetrisDisplay *display, TetrisCell cell) {
    const float side = display->cell;
    return (Rect){display->inside.x + (float)cell.col * side,
                  display->inside.y + (float)cell.row * side, side, side};
}

/* A cell less the gap between neighbours, in whole pixels. A tiny cell has the gap on two sides
 * only. */
Rect tetris_display_tile(const TetrisDisplay *display, TetrisCell cell) {
    const Rect rect = cell_rect(display, cell);
    const float gap = draw_floor(display->ui->draw, display->cell * TILE_GAP);
    if (display->cell >= SMALLEST_GAPPED_CELL)
        return rect_inset(rect, gap, gap);
    return (Rect){rect.x + gap, rect.y + gap, rect.w - gap, rect.h - gap};
}

/* Walls of ink would glare at night, unless contrast is what the player asked for. */
static Color wall_color(const Theme *theme) {
    return theme == theme_get(THEME_NIGHT)
               ? color_mix(theme->border, theme->muted, DARK_WALL_STRENGTH)
               : theme->ink;
}

static void draw_grid(const TetrisDisplay *display) {
    const Ui *ui = display->ui;
    const Color color = color_mix(ui->theme->panel, ui->theme->border, GRID_STRENGTH);
    const Rect inside = display->inside;
    const float line = draw_floor(ui->draw, 1);
    for (int col = 1; col < display->cols; col++) {
        const float x = inside.x + (float)col * display->cell;
        draw_rect(ui->draw, (Rect){x, inside.y, line, inside.h}, color);
    }
    for (int row = 1; row < display->rows; row++) {
        const float y = inside.y + (float)row * display->cell;
        draw_rect(ui->draw, (Rect){inside.x, y, inside.w, line}, color);
    }
}

void tetris_display_well(const TetrisDisplay *display) {
    const Ui *ui = display->ui;
    const Color wall = wall_color(ui->theme);
    Rect rest = tetris_display_outline(display);
    draw_rect(ui->draw, cut_bottom(&rest, display->cell, 0), wall);
    draw_rect(ui->draw, cut_left(&rest, display->cell, 0), wall);
    draw_rect(ui->draw, cut_right(&rest, display->cell, 0), wall);
    draw_rect(ui->draw, display->inside, ui->theme->panel);
    draw_grid(display);
}

Color tetris_display_color(const TetrisDisplay *display, const TetrisBrickVtable *kind) {
    return display->original_colors ? kind->original_color : kind->color;
}

/* A NULL kind is garbage. */
static void draw_segment(const TetrisDisplay *display, TetrisCell cell,
                         const TetrisBrickVtable *kind) {
    Ui *ui = display->ui;
    const Rect tile = tetris_display_tile(display, cell);
    const Color grey = color_mix(ui->theme->muted, ui->theme->border, 0.5F);
    ui_tile(ui, tile, ROUNDNESS, kind ? tetris_display_color(display, kind) : grey);
    if (kind && ui->patterns)
        tetris_pattern_draw(ui, tile, kind);
}

void tetris_display_frozen(const TetrisDisplay *display, const TetrisWell *well) {
    for (int row = tetris_well_top(well); row < well->rows; row++) {
        const char *letters = tetris_well_row(well, row);
        for (int col = 0; col < well->cols; col++)
            if (letters[col] != WELL_EMPTY)
                draw_segment(display, (TetrisCell){col, row}, tetris_brick_kind(letters[col]));
    }
}

void tetris_display_brick(const TetrisDisplay *display, const TetrisBrick *brick) {
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        draw_segment(display, brick->segments[i], brick->vtable);
}

void tetris_display_ghost(const TetrisDisplay *display, const TetrisBrick *brick) {
    DrawList *draw = display->ui->draw;
    const float line = fmaxf(1, draw_snap(draw, display->cell * GHOST_LINE));
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const Rect tile = tetris_display_tile(display, brick->segments[i]);
        draw_outline(draw, tile, tile.w * ROUNDNESS, line,
                     color_fade(tetris_display_color(display, brick->vtable), GHOST_OPACITY));
    }
}

void tetris_display_flash(const TetrisDisplay *display, const TetrisBrick *brick, float strength) {
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const Rect tile = tetris_display_tile(display, brick->segments[i]);
        draw_round(display->ui->draw, tile, tile.w * ROUNDNESS,
                   color_fade(COLOR_WHITE, strength / 2));
    }
}

void tetris_display_advice(const TetrisDisplay *display, const TetrisBrick *brick) {
    const Ui *ui = display->ui;
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const Rect tile = tetris_display_tile(display, brick->segments[i]);
        draw_round(ui->draw, tile, tile.w * ROUNDNESS, color_fade(ui->theme->good, ADVICE_OPACITY));
        ui_tick(display->ui, rect_center(tile), tile.w * TICK_SIZE, ui->theme->good);
    }
}

void tetris_display_garbage(const TetrisDisplay *display, int rows) {
    const float margin = draw_snap(display->ui->draw, display->cell * METER_MARGIN);
    for (int i = 1; i <= MIN(rows, display->rows); i++) {
        const TetrisCell in_wall = {-1, display->rows - i};
        const Rect tile = rect_inset(tetris_display_tile(display, in_wall), margin, 0);
        draw_round(display->ui->draw, tile, tile.w * ROUNDNESS, METER);
    }
}

void tetris_display_preview(TetrisDisplay display, Rect room, TetrisBrick brick, bool locked) {
    DrawList *draw = display.ui->draw;
    const TetrisBounds bounds = tetris_brick_bounds(&brick);
    brick = tetris_brick_moved(brick, -bounds.left, -bounds.top);
    display.rows = bounds.bottom - bounds.top + 1;
    display.cols = bounds.right - bounds.left + 1;
    display.cell = draw_floor(draw, display.cell);
    display.inside = rect_around(rect_center(room), (float)display.cols * display.cell,
                                 (float)display.rows * display.cell);
    display.inside.x = draw_snap(draw, display.inside.x);
    display.inside.y = draw_snap(draw, display.inside.y);
    if (locked)
        tetris_display_ghost(&display, &brick);
    else
        tetris_display_brick(&display, &brick);
}
