#include "games/maze/scene/play/play_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/form.h"
#include "games/maze/scene/play/records.h"
#include "ui/art.h"

static const float TITLE_HEIGHT = 32;
static const float STAR_RADIUS = 15;
static const float STAR_WAIST = 0.45F;
enum { STAR_CORNERS = 10 };

/* A star that was not earned is small as well as pale. */
static void draw_star(Ui *ui, Vec center, bool earned) {
    const float tip = STAR_RADIUS * (earned ? 1 : 1 - STAR_WAIST);
    Vec corners[STAR_CORNERS];
    for (int i = 0; i < STAR_CORNERS; i++) {
        const float radius = i % 2 ? tip * STAR_WAIST : tip;
        const float angle = 2 * PI * (float)i / STAR_CORNERS;
        corners[i] = (Vec){center.x + radius * sinf(angle), center.y - radius * cosf(angle)};
    }
    draw_polygon(ui->draw, corners, STAR_CORNERS, earned ? MAZE_AMBER : ui->theme->border);
}

static void draw_stars(Ui *ui, Rect rect, int stars) {
    const Rect row = layout_center(rect, MAZE_MOST_STARS * (2 * STAR_RADIUS + SPACE), rect.h);
    for (int star = 0; star < MAZE_MOST_STARS; star++)
        draw_star(ui, rect_center(layout_column(row, star, MAZE_MOST_STARS, 0)), star < stars);
}

static void describe(const MazePlay *play, Buffer *text) {
    const MazeWalk *walk = &play->walk;
    const MazeRating *rating = &play->rating;
    const int level = walk->origin.level;
    const int64_t steps = (int64_t)walk->steps.count;
    buffer_printf(text, "%s in %s\n", format_counted(steps, "step", "steps").text,
                  format_stopwatch(walk->clock_ms).text);
    if (steps == rating->shortest) {
        buffer_add(text, "No way is shorter.");
    } else {
        buffer_printf(text, "The shortest way takes %s: you rate %d%%.",
                      format_count(rating->shortest).text, rating->percent);
    }
    const int64_t lead =
        maze_ghost_exists(&play->ghost) ? ARRAY_LAST(&play->ghost.times) - walk->clock_ms : 0;
    if (lead != 0) {
        buffer_printf(text, "\n%s %s your ghost.", format_stopwatch(llabs(lead)).text,
                      lead > 0 ? "ahead of" : "behind");
    }
    const char *unranked = maze_records_unranked(walk);
    if (unranked)
        buffer_printf(text, "\n%s: %s.", level > 0 ? "Fewer stars" : "Not ranked", unranked);
    if (level > 0) {
        buffer_printf(text, "\nStars so far: %d of %d", walk->origin.stars + rating->stars,
                      level * MAZE_MOST_STARS);
    }
}

static Label title_of(int level) {
    if (level == 0)
        return format_label("Solved");
    if (level == MAZE_LAST_LEVEL)
        return format_label("Last level solved");
    return format_label("Level %d solved", level);
}

void maze_play_draw_win(const MazePlay *play, Ui *ui, Rect rect) {
    static const MazeButton BUTTONS[] = {
        {.action = MAZE_RESTART, .label = "Try again"},
        {.action = MAZE_NEXT, .kind = BUTTON_PRIMARY},
    };
    MazeForm form = maze_form_begin(play->host, ui, rect);
    Rect *rest = &form.rest;
    ui_label_colored(ui, cut_top(rest, TITLE_HEIGHT, SPACE_HALF), STYLE_TITLE, ALIGN_CENTER,
                     ui->theme->good, title_of(play->walk.origin.level).text);
    draw_stars(ui, cut_top(rest, 2 * STAR_RADIUS, SPACE), play->rating.stars);

    Buffer detail = {0};
    describe(play, &detail);
    const float height =
        ui_paragraph(ui, *rest, STYLE_MUTED, ALIGN_CENTER, 0, buffer_text(&detail));
    cut_top(rest, height, SPACE_GAP);
    buffer_free(&detail);

    ResultEntry *entry = &play->host->result;
    if (entry->state != ENTRY_NONE)
        result_entry_draw(entry, ui, cut_top(rest, result_entry_height(entry), SPACE_GAP));
    maze_form_buttons(&form, BUTTONS, COUNT_OF(BUTTONS));
    if (maze_records_board(play->host, &play->walk)->count > 0)
        maze_records_draw(play->host, &play->walk, ui, *rest);
}
