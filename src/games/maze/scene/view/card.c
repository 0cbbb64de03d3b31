#include "games/maze/scene/view/card.h"

#include "games/maze/rules/strokes.h"
#include "games/maze/rules/walk.h"
#include "games/maze/scene/view/picture.h"

static const MazeRecipe RECIPE = {.cols = 4, .rows = 4, .seed = 4, .grid = GRID_CIRCLE};
static const float MARGIN = 10;
static const float PIECE_ANGLE = 0.14F; /* of an arc, that is drawn as one straight line */

/* Shares of a cell's side. */
static const float WIDTHS[] = {[STROKE_WALL] = 0.1F, [STROKE_RIM] = 0.16F, [STROKE_WAY] = 0.34F};

typedef struct {
    Ui *ui;
    GridView view;
} Card;

static Vec place_of(const Card *card, const MazeSegment *segment, double share) {
    const MazePoint point = segment_point(segment, share);
    return grid_view_to_screen(&card->view, (Vec){(float)point.x, (float)point.y});
}

/* In lines, as a card has nowhere to keep a raster. */
static void draw_segment(void *context, const MazeSegment *segment, MazeStrokeKind kind) {
    const Card *card = context;
    const Theme *theme = card->ui->theme;
    const int pieces = segment->radius > 0 ? 1 + (int)(fabs(segment->sweep) / PIECE_ANGLE) : 1;
    for (int i = 0; i < pieces; i++) {
        draw_line(card->ui->draw, place_of(card, segment, (double)i / pieces),
                  place_of(card, segment, (double)(i + 1) / pieces),
                  fmaxf(1, card->view.cell * WIDTHS[kind]),
                  kind == STROKE_WAY ? theme->trail : theme->ink);
    }
}

void maze_draw_card(Ui *ui, Rect rect) {
    enum { CARD_STEPS = 18 };
    MazeWalk walk = {0};
    if (ui->drawing && maze_walk_generate(&walk, &RECIPE, NULL) &&
        maze_guide_prepare(&walk.guide, &walk.maze, NULL)) {
        for (int i = 0; i < CARD_STEPS; i++)
            maze_walk_step(&walk, maze_flood_way_back(&walk.guide.flood, &walk.maze, walk.player));
        const Grid grid = maze_grid(&walk.maze);
        Card card = {.ui = ui};
        const MazePen pen = {.draw = draw_segment, .context = &card};
        grid_view_layout(&card.view, ui, rect_inset(rect, MARGIN, MARGIN), grid.width, grid.height);
        maze_stroke_way(&walk.maze, &walk.steps, pen);
        maze_stroke_walls(&walk.maze, false, pen);
        maze_draw_ends(ui, &card.view, &walk.maze);
        maze_draw_player(ui, &card.view, maze_middle(&walk.maze, walk.player));
    }
    maze_walk_free(&walk);
}
