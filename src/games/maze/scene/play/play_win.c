#include "games/maze/scene/play/play_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/form.h"
#include "games/maze/scene/journey/star_rules.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/view/tokens.h"
#include "ui/art.h"

static const float TITLE_HEIGHT = 32;
static const float STAR_HEIGHT = 30;

static void describe(const MazePlay *play, Buffer *text) {
    const MazeWalk *walk = &play->walk;
    const MazeRating *rating = &play->rating;
    const int level = walk->origin.level;
    const int64_t steps = (int64_t)walk->steps.count;
    buffer_printf(text, "%s in %s\n", format_counted(steps, "step", "steps").text,
                  format_stopwatch(walk->clock_ms).text);
    if (steps == rating->shortest) {
        buffer_add(text, "No way is shorter.");
    } else if (walk->origin.journey > 0) {
        buffer_printf(text, "The shortest way takes %s.", format_count(rating->shortest).text);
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
        buffer_printf(text, "\n%s: %s.",
                      level > 0 || walk->origin.journey > 0 ? "Fewer stars" : "Not ranked",
                      unranked);
    if (level > 0) {
        buffer_printf(text, "\nStars so far: %d of %d", walk->origin.stars + rating->stars,
                      level * MAZE_MOST_STARS);
    }
}

static Label title_of(const MazeWalk *walk) {
    const int level = maze_level_of(&walk->origin);
    if (level == 0)
        return format_label("Solved");
    if (walk->origin.level == MAZE_LAST_LEVEL || level == JOURNEY_LEVELS)
        return format_label("Last level solved");
    return format_label("Level %d solved", level);
}

/* The rules again, so that the player sees what another star would take; and what comes next. */
static void draw_journey(const MazePlay *play, Ui *ui, Rect *rest) {
    const int next = play->walk.origin.journey + 1;
    journey_draw_star_rules(ui, rest, &play->walk, play->rating.shortest);
    cut_top(rest, SPACE, 0);
    if (rest->h < ROW_HEIGHT)
        return;
    ui_fact(ui, rest, "Stars in all",
            format_label("%d of %d", journey_count_stars(&play->journey),
                         JOURNEY_LEVELS * MAZE_MOST_STARS)
                .text);
    if (rest->h >= ROW_HEIGHT && next <= JOURNEY_LEVELS && journey_begins_chapter(next))
        ui_fact(ui, rest, "Next up", journey_chapter_of(next)->title);
}

void maze_play_draw_win(const MazePlay *play, Ui *ui, Rect rect) {
    static const MazeButton BUTTONS[] = {
        {.action = MAZE_RESTART, .label = "Try again"},
        {.action = MAZE_NEXT, .kind = BUTTON_PRIMARY},
    };
    static const MazeButton STAYING[] = {{.action = MAZE_RESTART, .label = "Try again"},
                                         {.action = MAZE_JOURNEY, .label = "Map"}};
    MazeForm form = maze_form_begin(play->host, ui, rect);
    Rect *rest = &form.rest;
    ui_label_colored(ui, cut_top(rest, TITLE_HEIGHT, SPACE_HALF), STYLE_TITLE, ALIGN_CENTER,
                     ui->theme->good, title_of(&play->walk).text);
    maze_draw_stars(ui, cut_top(rest, STAR_HEIGHT, SPACE), play->rating.stars);

    Buffer detail = {0};
    describe(play, &detail);
    const float height =
        ui_paragraph(ui, *rest, STYLE_MUTED, ALIGN_CENTER, 0, buffer_text(&detail));
    cut_top(rest, height, SPACE_GAP);
    buffer_free(&detail);

    if (play->walk.origin.journey > 0) {
        maze_form_foot(&form, STAYING, maze_play_has_next_level(play) ? COUNT_OF(STAYING) : 1,
                       &BUTTONS[1], 1);
        draw_journey(play, ui, rest);
        return;
    }
    ResultEntry *entry = &play->host->result;
    if (entry->state != ENTRY_NONE)
        result_entry_draw(entry, ui, cut_top(rest, result_entry_height(entry), SPACE_GAP));
    maze_form_buttons(&form, BUTTONS, COUNT_OF(BUTTONS));
    if (maze_records_board(play->host, &play->walk)->count > 0)
        maze_records_draw(play->host, &play->walk, ui, *rest);
}
