#include "games/karel/scene/classroom/set/worlds.h"

#include "base/hash.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/scene/classroom/parts.h"

#define BLANK_WORLD "Dimension: (5, 5)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n"

static const float LIST_WIDTH = 170;
static const float TOOLS_HEIGHT = 32;
static const float HIDDEN_WIDTH = 110;
static const float GOALS_WIDTH = 130;

static void drop_pictures(WorldsTab *tab) {
    for (int i = 0; i < 2; i++) {
        world_free(&tab->pictures[i].world);
        tab->pictures[i] = (KarelGoal){0};
    }
}

void karel_worlds_tab_free(WorldsTab *tab) {
    drop_pictures(tab);
    karel_raster_free(&tab->rasters[0]);
    karel_raster_free(&tab->rasters[1]);
    free(tab->drawn);
    *tab = (WorldsTab){.draft = tab->draft, .visit = tab->visit};
}

/* NULL if there is none. */
static LessonWorld *chosen_world(const WorldsTab *tab) {
    Lesson *problem = karel_chosen_problem(tab->draft);
    const int chosen = tab->list.selected;
    return problem && chosen >= 0 && chosen < karel_lesson_all_worlds(problem)
               ? karel_problem_world(problem, chosen)
               : NULL;
}

static bool is_hidden(const WorldsTab *tab) {
    return tab->list.selected >= karel_chosen_problem(tab->draft)->world_count;
}

static bool carries_goal(const LessonWorld *world) {
    return string_equal(karel_world_suffix(world, -1).text, ".json");
}

bool karel_worlds_tab_chosen(const WorldsTab *tab, LessonWorld *world) {
    if (!chosen_world(tab))
        return false;
    *world = *chosen_world(tab);
    const CheckedProblem *checked = karel_chosen_check(tab->draft);
    /* The check reads the problem's files, in which a world with no text may be no world at all. */
    if (!world->goal && checked->known && checked->check.complete &&
        karel_lesson_all_worlds(&checked->complete) ==
            karel_lesson_all_worlds(karel_chosen_problem(tab->draft)))
        world->goal = karel_lesson_world(&checked->complete, tab->list.selected)->goal;
    return true;
}

static char *goal_text(const LessonWorld *world, int goal) {
    return goal > 0 ? world->other_goals.items[goal - 1] : world->goal;
}

/* The dialect of the language that makes the goals. */
static Language language_of(const Lesson *problem) {
    Language language = LANGUAGE_DEFAULT;
    if (!karel_lesson_first_language(problem->solution, &language))
        karel_lesson_first_language(problem->starter, &language);
    return language;
}

static void choose(WorldsTab *tab, int world) {
    tab->list.selected = world;
    tab->goal = 0;
}

/* For the number that a change to the list gave. */
static bool take_change(WorldsTab *tab, int world) {
    if (world < 0)
        return false;
    choose(tab, world);
    karel_note_problem_change(tab->draft);
    return true;
}

static int add_world(Lesson *problem, const char *text, bool hidden, Error *error) {
    for (int number = 1;; number++) {
        const Label name = format_label("world%d", number);
        bool taken = false;
        for (int i = 0; i < karel_lesson_all_worlds(problem); i++)
            taken = taken || string_equal_folded(karel_lesson_world(problem, i)->name, name.text);
        if (!taken)
            return karel_problem_add_world(problem, name.text, text, hidden, error);
    }
}

int karel_add_blank_world(Lesson *problem, Error *error) {
    return add_world(problem, BLANK_WORLD, problem->world_count == LESSON_MAX_WORLDS, error);
}

static int copy_world(WorldsTab *tab, Error *error) {
    Lesson *problem = karel_chosen_problem(tab->draft);
    const LessonWorld original = *chosen_world(tab);
    const int added = add_world(problem, original.text, is_hidden(tab), error);
    /* A solution gives the copy the goal that suits what it becomes. */
    const bool keeps_goals = original.goal && !karel_lesson_first_language(problem->solution, NULL);
    for (int i = 0; added >= 0 && keeps_goals && i <= (int)original.other_goals.count; i++)
        karel_problem_add_goal(karel_problem_world(problem, added), goal_text(&original, i), NULL);
    return added;
}

bool karel_worlds_tab_import(WorldsTab *tab, const char *path, Error *error) {
    Lesson *problem = karel_chosen_problem(tab->draft);
    KarelStage stage;
    if (!karel_stage_read_file(&stage, path, language_dialect(language_of(problem)), error))
        return false;
    const int added = karel_problem_add_world(problem, stage.name, stage.text,
                                              problem->world_count == LESSON_MAX_WORLDS, error);
    if (added >= 0)
        karel_problem_set_text(&karel_problem_world(problem, added)->goal, stage.goal_text);
    karel_stage_free(&stage);
    return take_change(tab, added);
}

static char *text_of_visit(const WorldsTab *tab) {
    const KarelStudio *studio = &tab->visit->guest->studio;
    Buffer text = {0};
    karel_world_write(&studio->stage.start, language_dialect(studio->language), &text);
    return buffer_take(&text);
}

static void begin_drawing(WorldsTab *tab, bool goal) {
    const Lesson *problem = karel_chosen_problem(tab->draft);
    LessonWorld world;
    if (!karel_worlds_tab_chosen(tab, &world))
        return;
    char *drawn_goal = goal_text(&world, tab->goal);
    char *text = (goal && drawn_goal) || !world.text ? drawn_goal : world.text;
    char blank[] = BLANK_WORLD;
    char goal_name[] = "the goal";
    const LessonWorld shown = {.name = goal ? goal_name : world.name, .text = text ? text : blank};
    const VisitRequest request = {
        .title = format_label("%s · %s", problem->title ? problem->title : "", world.name),
        .remark = goal ? "Draw the world as a correct program leaves it."
                       : "Draw the world as the program finds it.",
        .language = language_of(problem),
        .world = &shown,
    };
    if (!karel_visit_open(tab->visit, tab->draft->host, &request))
        return;
    free(tab->drawn);
    tab->drawn = text_of_visit(tab);
    tab->drawing_goal = goal;
}

void karel_worlds_tab_follow(WorldsTab *tab) {
    LessonWorld *world = chosen_world(tab);
    char *text = text_of_visit(tab);
    if (string_equal(text, tab->drawn)) {
        free(text);
        return;
    }
    char **goal = tab->goal > 0 ? &world->other_goals.items[tab->goal - 1] : &world->goal;
    karel_problem_set_text(tab->drawing_goal ? goal : &world->text, text);
    free(tab->drawn);
    tab->drawn = text;
    karel_note_problem_change(tab->draft);
}

/* The solution's goal becomes a drawn one, and the new goal begins as a copy of it. */
static bool add_goal(WorldsTab *tab, Error *error) {
    LessonWorld *world = chosen_world(tab);
    LessonWorld shown;
    if (!karel_worlds_tab_chosen(tab, &shown))
        return error_set(error, "this problem has no world yet");
    if (!world->goal)
        karel_problem_set_text(&world->goal, shown.goal);
    if (!karel_problem_add_goal(world, goal_text(world, tab->goal), error))
        return false;
    tab->goal = (int)world->other_goals.count;
    karel_note_problem_change(tab->draft);
    begin_drawing(tab, true);
    return true;
}

static bool rename_world(void *context, const char *name, Error *error) {
    WorldsTab *tab = context;
    return !chosen_world(tab) ||
           take_change(tab, karel_problem_rename_world(karel_chosen_problem(tab->draft),
                                                       tab->list.selected, name, error));
}

static void remove_world(void *context, int answer) {
    WorldsTab *tab = context;
    if (answer == ANSWER_CANCEL || !chosen_world(tab))
        return;
    const Removal removal = karel_removal_of(tab->draft, false, tab->list.selected);
    karel_problem_remove_world(karel_chosen_problem(tab->draft), tab->list.selected);
    take_change(tab, MAX(0, tab->list.selected - 1));
    karel_keep_removal(tab->draft, removal);
}

static void remove_goal(void *context, int answer) {
    WorldsTab *tab = context;
    if (answer == ANSWER_CANCEL || !chosen_world(tab))
        return;
    const Removal removal = karel_removal_of(tab->draft, false, tab->list.selected);
    karel_problem_remove_goal(chosen_world(tab), (size_t)tab->goal);
    take_change(tab, tab->list.selected);
    karel_keep_removal(tab->draft, removal);
}

static void ask_to_remove(WorldsTab *tab, bool goal) {
    const Question question = {
        .title = goal ? "Remove this goal?" : "Remove this world?",
        .message = goal ? "A world without a drawn goal has the one that the solution leaves."
                        : "Its goals go with it.",
        .answers = {"Remove"},
        .on_answer = goal ? remove_goal : remove_world,
        .context = tab,
    };
    host_ask(tab->draft->host, &question);
}

void karel_worlds_tab_act(WorldsTab *tab, KarelAction action) {
    Lesson *problem = karel_chosen_problem(tab->draft);
    Host *host = tab->draft->host;
    Error error;
    bool done = true;
    switch (action) {
    case KAREL_DO_ADD_WORLD:
    case KAREL_DO_COPY_WORLD:
        done =
            take_change(tab, action == KAREL_DO_ADD_WORLD ? karel_add_blank_world(problem, &error)
                                                          : copy_world(tab, &error));
        if (done)
            begin_drawing(tab, false);
        break;
    case KAREL_DO_TURN_WORLD:
        choose(tab, (tab->list.selected + 1) % karel_lesson_all_worlds(problem));
        break;
    case KAREL_DO_RENAME_WORLD:
        karel_prompt(host, &(Prompt){.title = "Rename the world",
                                     .caption = "Worlds are tried in the order of their names.",
                                     .text = chosen_world(tab)->name,
                                     .verb = "Rename",
                                     .on_enter = rename_world,
                                     .context = tab});
        break;
    case KAREL_DO_HIDE_WORLD:
        done = take_change(
            tab, karel_problem_hide_world(problem, tab->list.selected, !is_hidden(tab), &error));
        break;
    case KAREL_DO_REMOVE_WORLD:
    case KAREL_DO_REMOVE_GOAL: ask_to_remove(tab, action == KAREL_DO_REMOVE_GOAL); break;
    case KAREL_DO_ADD_GOAL: done = add_goal(tab, &error); break;
    default: begin_drawing(tab, action == KAREL_DO_DRAW_GOAL);
    }
    if (!done)
        host_alert(host, "That cannot be done", &error);
}

ActionState karel_worlds_tab_state(const WorldsTab *tab, KarelAction action) {
    LessonWorld world;
    if (action == KAREL_DO_ADD_WORLD)
        return (ActionState){0};
    if (!karel_worlds_tab_chosen(tab, &world))
        return (ActionState){.disabled = "This problem has no world yet."};
    if (action == KAREL_DO_COPY_WORLD && !world.text)
        return (ActionState){.disabled = "Draw this world first."};
    if (action >= KAREL_DO_DRAW_GOAL && carries_goal(&world))
        return (ActionState){.disabled = "A Reeborg world carries its own goal."};
    if (action == KAREL_DO_ADD_GOAL && !world.goal)
        return (ActionState){.disabled = "Draw the first goal, or write a solution."};
    if (action == KAREL_DO_REMOVE_GOAL && !chosen_world(tab)->goal)
        return (ActionState){.disabled = "No goal has been drawn."};
    return (ActionState){.checked = action == KAREL_DO_HIDE_WORLD && is_hidden(tab)};
}

static void draw_list(WorldsTab *tab, Ui *ui, Rect rect) {
    Host *host = tab->draft->host;
    const Lesson *problem = karel_chosen_problem(tab->draft);
    const Rect buttons = cut_bottom(&rect, TOOLS_HEIGHT, SPACE);
    const ListView rows =
        list_begin(ui, "Worlds", &tab->list, rect, karel_lesson_all_worlds(problem), ROW_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        Rect row = list_row(&rows, i);
        if (i >= problem->world_count)
            cut_right(&row, ui_label(ui, row, STYLE_SMALL, ALIGN_RIGHT, "hidden"), SPACE_HALF);
        ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, karel_lesson_world(problem, i)->name);
    }
    list_end(ui);
    if (rows.changed)
        tab->goal = 0;
    if (rows.activated)
        host_trigger(host, KAREL_DO_DRAW_WORLD);
    host_button(host, layout_column(buttons, 0, 2, SPACE), KAREL_DO_ADD_WORLD, "New", BUTTON_PLAIN);
    host_button(host, layout_column(buttons, 1, 2, SPACE), KAREL_DO_COPY_WORLD, "Copy",
                BUTTON_PLAIN);
}

static void update_pictures(WorldsTab *tab, const LessonWorld *world) {
    const Lesson *problem = karel_chosen_problem(tab->draft);
    const char *texts[2] = {world->text, goal_text(world, tab->goal)};
    const uint64_t hash =
        hash_string(hash_string(0, texts[0] ? texts[0] : ""), texts[1] ? texts[1] : "");
    if (hash == tab->pictured)
        return;
    tab->pictured = hash;
    drop_pictures(tab);
    for (int i = 0; i < 2; i++) {
        WorldFile file;
        if (texts[i] &&
            karel_world_read(texts[i], language_dialect(language_of(problem)), &file, NULL))
            tab->pictures[i] =
                (KarelGoal){.world = file.world, .places_karel = i == 0 || file.places_karel};
    }
    if (!texts[1] && karel_goal_exists(&tab->pictures[0]))
        tab->pictures[1] = karel_goal_built_in(&tab->pictures[0].world);
}

static void draw_goal_caption(WorldsTab *tab, Ui *ui, Rect row) {
    const LessonWorld *world = chosen_world(tab);
    const int count = (int)world->other_goals.count + 1;
    if (count > 1) {
        Label labels[LESSON_MAX_GOALS];
        const char *names[LESSON_MAX_GOALS];
        for (int i = 0; i < count; i++) {
            labels[i] = format_label("Goal %d of %d", i + 1, count);
            names[i] = labels[i].text;
        }
        ui_dropdown(ui, cut_left(&row, GOALS_WIDTH, SPACE), "Goal", names, count, &tab->goal, NULL);
    } else {
        const bool is_drawn = world->goal || carries_goal(world);
        ui_label(ui, row, STYLE_CAPTION, ALIGN_LEFT,
                 is_drawn ? "GOAL" : "GOAL, AS THE SOLUTION LEAVES IT");
    }
    if (world->goal) {
        host_button(tab->draft->host, cut_right(&row, ui_button_width(ui, "Remove"), 0),
                    KAREL_DO_REMOVE_GOAL, "Remove", BUTTON_QUIET);
    }
}

static void draw_goal(WorldsTab *tab, Ui *ui, Rect rect, const LessonWorld *world) {
    Host *host = tab->draft->host;
    Rect buttons = cut_bottom(&rect, TOOLS_HEIGHT, SPACE);
    draw_goal_caption(tab, ui, cut_top(&rect, ROW_HEIGHT, SPACE_HALF));
    KarelGoal shown = tab->pictures[1];
    shown.places_karel = shown.places_karel && !karel_chosen_problem(tab->draft)->ends_anywhere;
    karel_draw_picture(&tab->rasters[1], ui, rect, &shown, NULL);
    if (!karel_goal_exists(&shown) && karel_chosen_check(tab->draft)->known) {
        ui_paragraph(ui, rect, STYLE_MUTED, ALIGN_LEFT, 0,
                     "There is none yet. Write a solution, which then makes the goals, or draw "
                     "this one.");
    }
    karel_row_button(host, &buttons, KAREL_DO_DRAW_GOAL, world->goal ? "Edit goal" : "Draw goal");
    karel_row_button(host, &buttons, KAREL_DO_ADD_GOAL, "Allow another");
}

void karel_worlds_tab_draw(WorldsTab *tab, Rect rest) {
    Host *host = tab->draft->host;
    Ui *ui = host->ui;
    tab->list.selected = MAX(tab->list.selected, 0);
    draw_list(tab, ui, cut_left(&rest, LIST_WIDTH, SPACE_GAP));
    LessonWorld world;
    if (!karel_worlds_tab_chosen(tab, &world)) {
        ui_label(ui, rest, STYLE_MUTED, ALIGN_CENTER, "Make a new world, or drop its file here.");
        return;
    }
    Rect tools = cut_top(&rest, TOOLS_HEIGHT, SPACE_HALF);
    bool hidden = is_hidden(tab);
    if (ui_toggle(ui, cut_left(&tools, HIDDEN_WIDTH, SPACE_MARGIN), "Hidden", &hidden, NULL))
        host_trigger(host, KAREL_DO_HIDE_WORLD);
    ui_tooltip(ui, "A hidden world counts, but students never get it.");
    karel_row_button(host, &tools, KAREL_DO_RENAME_WORLD, "Rename…");
    karel_row_button(host, &tools, KAREL_DO_REMOVE_WORLD, "Remove…");

    update_pictures(tab, &world);
    Rect start = layout_column(rest, 0, 2, SPACE_GAP);
    Rect buttons = cut_bottom(&start, TOOLS_HEIGHT, SPACE);
    ui_label(ui, cut_top(&start, ROW_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, "START");
    karel_draw_picture(&tab->rasters[0], ui, start, &tab->pictures[0], NULL);
    if (!world.text) {
        ui_paragraph(ui, start, STYLE_MUTED, ALIGN_LEFT, 0,
                     "This world's file is missing. Draw the world, or remove it.");
    }
    karel_row_button(host, &buttons, KAREL_DO_DRAW_WORLD, world.text ? "Edit world" : "Draw world");
    draw_goal(tab, ui, layout_column(rest, 1, 2, SPACE_GAP), &world);
}
