#include "games/maze/scene/journey/star_rules.h"

#include "games/maze/rules/levels.h"
#include "games/maze/scene/view/tokens.h"
#include "ui/label.h"

static const float STARS_WIDTH = 54;
static const float STAR_HEIGHT = 14;
static const float LINE_HEIGHT = 24;

static Label rule_for(const MazeWalk *walk, uint32_t shortest, int stars) {
    if (stars == 1)
        return format_label("Reach F");
    return format_label("Up to %s steps, no %s",
                        format_count(maze_steps_for_stars(walk, shortest, stars)).text,
                        stars == MAZE_MOST_STARS ? "undo" : "hint");
}

void journey_draw_star_rules(Ui *ui, Rect *rest, const MazeWalk *walk, uint32_t shortest) {
    const int within_reach = maze_rate(walk, shortest).stars;
    for (int stars = MAZE_MOST_STARS; stars > 0; stars--) {
        Rect line = cut_top(rest, LINE_HEIGHT, 0);
        const Rect left = cut_left(&line, STARS_WIDTH, SPACE);
        const bool lost = stars > within_reach;
        maze_draw_stars(ui, layout_center(left, STARS_WIDTH, STAR_HEIGHT), stars);
        const float width = ui_label(ui, line, lost ? STYLE_MUTED : STYLE_BODY, ALIGN_LEFT,
                                     rule_for(walk, shortest, stars).text);
        if (lost)
            draw_rect(ui->draw, (Rect){line.x, rect_center(line).y, width, 1}, ui->theme->muted);
    }
}
