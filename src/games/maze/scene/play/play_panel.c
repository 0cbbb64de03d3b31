#include "games/maze/scene/play/play_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/form.h"
#include "games/maze/scene/journey/star_rules.h"
#include "games/maze/scene/kind_form.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/view/tokens.h"
#include "ui/art.h"

static const float JOURNEY_HEIGHT = 56;
static const float CHEVRON_SIZE = 10;
static const float ROOM_FOR_CAPTIONS = 348; /* of all the options, below the choice of mode */

static Label title_of(const MazeWalk *walk) {
    if (walk->origin.journey > 0)
        return format_label("LEVEL %d OF %d", walk->origin.journey, JOURNEY_LEVELS);
    if (walk->origin.level > 0)
        return format_label("EVER LARGER, LEVEL %d", walk->origin.level);
    return format_label("THIS RUN%s", maze_records_unranked(walk) ? ", NOT RANKED" : "");
}

/* A key that is still to be found is pale, and one that is held has a tick. */
static void draw_keys(const MazeWalk *walk, Ui *ui, Rect line) {
    const int count = walk->origin.locks.count;
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, count > 1 ? "Keys" : "Key");
    for (int lock = count - 1; lock >= 0; lock--) {
        const bool held = maze_has_key(walk->keys, lock);
        const Vec tick = rect_center(cut_right(&line, SPACE_GAP, 0));
        maze_draw_key(ui, rect_center(cut_right(&line, SPACE_GAP, SPACE_HALF)), line.h, lock,
                      !held);
        if (held)
            ui_tick(ui, tick, CHEVRON_SIZE, ui->theme->good);
    }
}

/* A figure shows once it has a value, and until then the room says how to begin. */
static void draw_figures(const MazePlay *play, Ui *ui, Rect rect) {
    const MazeWalk *walk = &play->walk;
    const MazeOrigin *origin = &walk->origin;
    const Board *board = maze_level_of(origin) > 0 ? NULL : maze_records_board(play->host, walk);
    Rect rest = ui_panel(ui, rect, title_of(walk).text);
    ui_figure(ui, &rest, format_clock(walk->clock_ms).text);
    rest.h += SPACE;
    if (board && board->count == 0 && !walk->started) {
        ui_paragraph(ui, rest, STYLE_MUTED, ALIGN_LEFT, 0, journey_chapter_of(1)->idea);
        return;
    }
    ui_fact(ui, &rest, "Steps", format_count((int64_t)walk->steps.count).text);
    if (origin->locks.count > 0) {
        draw_keys(walk, ui, cut_top(&rest, ROW_HEIGHT, 0));
    } else if (origin->level > 1) {
        const int most = (origin->level - 1) * MAZE_MOST_STARS;
        ui_fact(ui, &rest, "Stars so far", format_label("%d of %d", origin->stars, most).text);
    } else if (board && board->count > 0) {
        ui_fact(ui, &rest, maze_records_caption(walk), format_clock(board->entries[0].score).text);
    }
}

/* A button of two lines, which says where the player stands. */
static void draw_journey_button(MazeForm *form, const JourneyRecord *record) {
    Ui *ui = form->ui;
    const Theme *theme = ui->theme;
    const Rect rect = cut_top(&form->rest, JOURNEY_HEIGHT, 0);
    const Touch touch = ui_area(ui, "Journey", rect, AREA_FOCUSABLE);
    ui_tooltip(ui, "A map of levels, with stars to earn");
    draw_round(ui->draw, rect, CONTROL_RADIUS, theme->tint);
    if (touch.hovered) {
        ui_set_cursor(ui, CURSOR_HAND);
        draw_outline(ui->draw, rect, CONTROL_RADIUS, touch.held ? 2 : 1, theme->accent);
    }
    Rect inside = rect_inset(rect, SPACE + SPACE_HALF, SPACE);
    ui_chevron(ui, rect_center(cut_right(&inside, CHEVRON_SIZE, 0)), CHEVRON_SIZE, 1, 0,
               theme->accent);
    ui_label_colored(ui, layout_row(inside, 0, 2, 0), STYLE_STRONG, ALIGN_LEFT, theme->accent,
                     "Journey");
    ui_label(ui, layout_row(inside, 1, 2, 0), STYLE_BODY, ALIGN_LEFT, journey_summary(record).text);
    if (touch.focused)
        ui_focus_ring(ui, rect, CONTROL_RADIUS);
    if (touch.clicked)
        host_trigger(form->host, MAZE_JOURNEY);
}

static void draw_all_options(MazeForm *form, const MazeOrigin *origin, MazeOptions *options) {
    form->roomy = form->rest.h >= ROOM_FOR_CAPTIONS;
    maze_form_grid(form, options);
    MazeForm left = *form;
    MazeForm right = *form;
    left.rest = layout_column(form->rest, 0, 2, SPACE);
    right.rest = layout_column(form->rest, 1, 2, SPACE);
    maze_form_outline(&left, options);
    maze_form_size(&right, options, origin, MODE_PLAY);
    cut_top(&form->rest, left.rest.y - form->rest.y, 0);
    maze_form_generator(form);
    options->loops = maze_form_loops(form, options->loops);
    maze_form_toggle(form, MAZE_FOG);
    maze_form_toggle(form, MAZE_HARDEST_ENDS);
    const Rect foot = maze_form_cut_row(form);
    maze_form_link(form, layout_column(foot, 0, 2, SPACE), MAZE_MORE_OPTIONS, "Fewer options");
    host_button(form->host, layout_column(foot, 1, 2, SPACE), MAZE_NEW, NULL, BUTTON_PRIMARY);
}

void maze_play_draw_panel(const MazePlay *play, MazeOptions *options, Ui *ui, Rect rect) {
    static const MazeButton MAKING[] = {{.action = MAZE_WORKSHEETS},
                                        {.action = MAZE_NEW, .kind = BUTTON_PRIMARY}};
    static const MazeButton LEAVING[] = {{.action = MAZE_RESTART, .label = "Start again"},
                                         {.action = MAZE_JOURNEY, .label = "Map"}};
    const MazeWalk *walk = &play->walk;
    const MazeButton helps[] = {
        {.action = MAZE_HINT},
        {.action = MAZE_SHOW_WAY, .label = walk->guide.way_shown ? "Hide" : "Solve"},
    };
    draw_figures(play, ui, maze_cut_figures(&rect));
    MazeForm form = maze_form_begin(play->host, ui, rect);
    if (options->more_shown) {
        draw_all_options(&form, &walk->origin, options);
    } else if (walk->origin.journey > 0) {
        ui_label(ui, cut_top(&form.rest, CAPTION_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT,
                 "Stars");
        journey_draw_star_rules(ui, &form.rest, walk, play->rating.shortest);
        cut_top(&form.rest, form.roomy ? SPACE_GAP : SPACE_HALF, 0);
        maze_form_link(&form, cut_top(&form.rest, ROW_HEIGHT - SPACE_HALF, 0), MAZE_NEW,
                       "Leave the journey");
        maze_form_foot(&form, helps, COUNT_OF(helps), LEAVING, COUNT_OF(LEAVING));
    } else {
        maze_form_difficulty(&form);
        maze_form_link(&form, cut_top(&form.rest, ROW_HEIGHT - SPACE_HALF, SPACE),
                       MAZE_MORE_OPTIONS, "Shapes and more options…");
        if (form.roomy)
            cut_top(&form.rest, SPACE, 0);
        draw_journey_button(&form, &play->journey);
        maze_form_foot(&form, helps, COUNT_OF(helps), MAKING, COUNT_OF(MAKING));
    }
    cut_top(&form.rest, SPACE_GAP, 0);
    if (options->more_shown || maze_records_board(play->host, walk)->count > 0)
        maze_records_draw(play->host, walk, ui, form.rest);
}
