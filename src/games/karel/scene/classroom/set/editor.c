#include "games/karel/scene/classroom/set/editor.h"

#include "base/file_identity.h"
#include "base/str.h"
#include "games/karel/scene/classroom/parts.h"
#include "games/karel/scene/classroom/set/packing.h"
#include "games/karel/scene/classroom/set/picker.h"
#include "games/karel/scene/files/known.h"
#include "ui/art.h"

static const float LIST_WIDTH = 220;
static const float PROBLEM_HEIGHT = 34;
static const float TOOLS_HEIGHT = 32;
static const float TABS_WIDTH = 640;
static const float VERDICT_HEIGHT = 44;
static const float MARK_SIZE = 12;
static const float WELCOME_WIDTH = 480;
static const float WELCOME_HEIGHT = 160;
enum { TAB_TASK, TAB_STARTER, TAB_SOLUTION, TAB_WORLDS, TAB_POINTS, TAB_COUNT };

void karel_editor_init(AssignmentEditor *editor, Host *host, Visit *visit, const Course *lessons) {
    *editor = (AssignmentEditor){.visit = visit,
                                 .lessons = lessons,
                                 .draft = {.host = host},
                                 .programs = {[1] = {.is_solution = true}},
                                 .worlds = {.draft = &editor->draft, .visit = visit}};
}

/* The tabs are filled again from the problem that is chosen now. */
static void reset_tabs(void *context) {
    AssignmentEditor *editor = context;
    const Lesson *problem = karel_chosen_problem(&editor->draft);
    karel_forms_free(&editor->forms);
    karel_program_tab_free(&editor->programs[0]);
    karel_program_tab_free(&editor->programs[1]);
    karel_worlds_tab_free(&editor->worlds);
    if (problem && !problem->starter[editor->language].text &&
        !karel_lesson_first_language(problem->starter, &editor->language))
        karel_lesson_first_language(problem->solution, &editor->language);
    editor->reveal = true;
}

void karel_editor_close(AssignmentEditor *editor) {
    reset_tabs(editor);
    karel_checks_free(&editor->draft.checks);
    karel_forget_removals(&editor->draft);
    karel_course_free(&editor->draft.course);
    karel_editor_init(editor, editor->draft.host, editor->visit, editor->lessons);
}

void karel_editor_open(AssignmentEditor *editor, Course *course, Language language) {
    karel_editor_close(editor);
    editor->is_open = true;
    editor->language = language;
    editor->draft.course = *course;
    *course = (Course){0};
    karel_note_list_change(&editor->draft);
    editor->draft.edited = false;
    editor->draft.on_disk = karel_hash_of_folder(editor->draft.course.folder);
    reset_tabs(editor);
}

/* A zip is only read, so an assignment from one has no folder of its own yet. */
Document karel_editor_document(const AssignmentEditor *editor) {
    const AssignmentDraft *draft = &editor->draft;
    const char *folder = draft->course.folder;
    const char *path = folder && !archive_is_named(folder) ? folder : NULL;
    const char *caution = draft->overtaken ? "Another program has written to it." : NULL;
    if (path && !karel_knows_file(draft->host->settings, path))
        caution = "A saved game named this folder. You have not opened it here yourself.";
    return (Document){
        .kind = "assignment",
        .path = path,
        .suggested = karel_assignment_name(&draft->course),
        .edited = draft->edited,
        .current = true,
        .caution = caution,
    };
}

bool karel_editor_write(AssignmentEditor *editor, const char *folder, Error *error) {
    AssignmentDraft *draft = &editor->draft;
    const bool is_own = draft->course.folder && file_is_same(draft->course.folder, folder);
    if (is_own && !draft->overtaken && karel_hash_of_folder(folder) != draft->on_disk) {
        draft->overtaken = true;
        return error_set(error,
                         "another program has changed this assignment. Save again to replace it");
    }
    if (!karel_assignment_save(&draft->course, folder, error))
        return false;
    draft->overtaken = false;
    draft->on_disk = karel_hash_of_folder(folder);
    karel_remember_file(draft->host->settings, draft->course.folder);
    karel_note_list_change(draft);
    draft->edited = false;
    return true;
}

bool karel_editor_import_world(AssignmentEditor *editor, const char *path, Error *error) {
    if (!karel_chosen_problem(&editor->draft))
        return error_set(error, "add a problem first, for this world to belong to");
    editor->tab = TAB_WORLDS;
    return karel_worlds_tab_import(&editor->worlds, path, error);
}

static bool shows_program(const AssignmentEditor *editor) {
    return editor->tab == TAB_STARTER || editor->tab == TAB_SOLUTION;
}

/* On the other tabs it is the solution that is run. */
static int program_in_view(const AssignmentEditor *editor) {
    return editor->tab != TAB_STARTER;
}

void karel_editor_follow_visit(AssignmentEditor *editor) {
    const KarelStudio *studio = &editor->visit->guest->studio;
    if (editor->visit->guest->builder.active) {
        karel_worlds_tab_follow(&editor->worlds);
        return;
    }
    karel_program_tab_set(&editor->programs[program_in_view(editor)], &editor->draft,
                          studio->language, karel_studio_code(studio, studio->language));
}

static const LessonProgram *program_to_try(const AssignmentEditor *editor) {
    return &karel_program_tab_programs(&editor->programs[program_in_view(editor)],
                                       karel_chosen_problem(&editor->draft))[editor->language];
}

/* From a program's tab, a solution that fails is run where it does. */
static void try_program(AssignmentEditor *editor) {
    const LessonProgram *program = program_to_try(editor);
    const CheckedProblem *checked = karel_chosen_check(&editor->draft);
    const int failure = checked->check.solution[editor->language].first_failure;
    if (editor->tab == TAB_SOLUTION && checked->known && checked->check.complete && failure >= 0) {
        editor->worlds.list.selected = failure;
        editor->worlds.goal = 0;
    }
    LessonWorld world;
    karel_worlds_tab_chosen(&editor->worlds, &world);
    const VisitRequest request = {
        .title = format_label("The %s, in %s", program_in_view(editor) ? "solution" : "starter",
                              world.name),
        .remark = "Changes to the program go into the assignment.",
        .way_back = "Back to the assignment",
        .language = editor->language,
        .files = &(VisitFile){.name = program->name, .text = program->text},
        .file_count = 1,
        .world = &world,
    };
    if (karel_visit_open(editor->visit, editor->draft.host, &request))
        karel_visit_act(editor->visit, KAREL_DO_RUN);
}

static bool add_problem(void *context, const char *title, Error *error) {
    AssignmentEditor *editor = context;
    AssignmentDraft *draft = &editor->draft;
    if (!*title)
        return error_set(error, "type a title");
    Lesson *problem = editor->is_open ? karel_assignment_add(&draft->course, title, error) : NULL;
    if (!problem)
        return !editor->is_open;
    karel_add_blank_starter(problem, editor->language);
    karel_add_blank_world(problem, NULL);
    draft->problems.selected = (int)draft->course.count - 1;
    editor->tab = TAB_TASK;
    karel_note_list_change(draft);
    reset_tabs(editor);
    host_trigger(draft->host, KAREL_DO_ENTER_TAB);
    return true;
}

static void remove_problem(void *context, int answer) {
    AssignmentEditor *editor = context;
    AssignmentDraft *draft = &editor->draft;
    if (answer == ANSWER_CANCEL || draft->course.count == 0)
        return;
    const Removal removal = karel_removal_of(draft, true, 0);
    karel_assignment_remove(&draft->course, (size_t)draft->problems.selected);
    karel_note_list_change(draft);
    karel_keep_removal(draft, removal);
    reset_tabs(editor);
}

static void ask_to_remove(AssignmentEditor *editor) {
    Host *host = editor->draft.host;
    const char *title = karel_chosen_problem(&editor->draft)->title;
    char *message = string_printf("“%s” goes, with its programs and worlds. Undo brings it back.",
                                  title ? title : "Untitled");
    host_ask(host, &(Question){.title = "Remove this problem?",
                               .message = message,
                               .answers = {"Remove"},
                               .on_answer = remove_problem,
                               .context = editor});
    free(message);
}

/* Undo is the program's while that has the keyboard. */
static bool undoes_removal(const AssignmentEditor *editor, KarelAction action) {
    return action == KAREL_DO_UNDO && editor->draft.removals.count > 0 &&
           !(editor->typing_code && editor->draft.course.count > 0);
}

static void undo_removal(AssignmentEditor *editor) {
    Error error;
    const int world = ARRAY_LAST(&editor->draft.removals).world;
    if (!karel_undo_removal(&editor->draft, &error)) {
        host_alert(editor->draft.host, "It cannot be brought back", &error);
        return;
    }
    reset_tabs(editor);
    editor->worlds.list.selected = world;
}

static void move_problem(AssignmentEditor *editor, int by) {
    AssignmentDraft *draft = &editor->draft;
    const int from = draft->problems.selected;
    draft->problems.selected += by;
    karel_assignment_move(&draft->course, (size_t)from, (size_t)draft->problems.selected);
    karel_note_list_change(draft);
    editor->reveal = true;
}

static void enter_tab(AssignmentEditor *editor) {
    Host *host = editor->draft.host;
    if (shows_program(editor)) {
        karel_program_tab_enter(&editor->programs[program_in_view(editor)], &editor->draft,
                                editor->language);
    } else if (editor->tab == TAB_WORLDS) {
        host_trigger(host, KAREL_DO_DRAW_WORLD);
    } else {
        ui_focus(host->ui, editor->tab == TAB_TASK ? TASK_AREA : POINTS_FIELD);
    }
}

static bool is_for_worlds(KarelAction action) {
    return action >= KAREL_DO_ADD_WORLD && action <= KAREL_DO_REMOVE_GOAL;
}

static bool is_for_code(KarelAction action) {
    return action >= KAREL_DO_UNDO && action <= KAREL_DO_OUTDENT;
}

void karel_editor_act(AssignmentEditor *editor, KarelAction action) {
    AssignmentDraft *draft = &editor->draft;
    Host *host = draft->host;
    if (undoes_removal(editor, action)) {
        undo_removal(editor);
        return;
    }
    if (is_for_code(action)) {
        ProgramTab *tab = &editor->programs[program_in_view(editor)];
        code_editor_perform(&tab->editors[editor->language], &tab->documents[editor->language],
                            host->ui, (EditorCommand)(action - KAREL_DO_UNDO));
        return;
    }
    switch (action) {
    case KAREL_DO_PREVIOUS_PROBLEM:
    case KAREL_DO_NEXT_PROBLEM:
        draft->problems.selected += action == KAREL_DO_NEXT_PROBLEM ? 1 : -1;
        reset_tabs(editor);
        break;
    case KAREL_DO_PREVIOUS_TAB:
    case KAREL_DO_NEXT_TAB:
        editor->tab = (editor->tab + (action == KAREL_DO_NEXT_TAB ? 1 : TAB_COUNT - 1)) % TAB_COUNT;
        ui_focus(host->ui, NULL);
        break;
    case KAREL_DO_ENTER_TAB: enter_tab(editor); break;
    case KAREL_DO_TRY_PROGRAM: try_program(editor); break;
    case KAREL_DO_PROBLEM_LANGUAGE: editor->language = language_next(editor->language); break;
    case KAREL_DO_RAISE_PROBLEM: move_problem(editor, -1); break;
    case KAREL_DO_LOWER_PROBLEM: move_problem(editor, 1); break;
    case KAREL_DO_REMOVE_PROBLEM: ask_to_remove(editor); break;
    case KAREL_DO_ADD_PROBLEM:
        karel_prompt(host, &(Prompt){.title = "New problem",
                                     .caption = "Its title, which also names its files",
                                     .text = "",
                                     .verb = "Add",
                                     .on_enter = add_problem,
                                     .context = editor});
        break;
    case KAREL_DO_PICK_LESSONS:
        karel_lesson_picker(draft, editor->lessons, reset_tabs, editor);
        break;
    case KAREL_DO_EXPORT_STUDENTS:
    case KAREL_DO_EXPORT_GRADESCOPE:
        karel_export_assignment(draft, action == KAREL_DO_EXPORT_GRADESCOPE);
        break;
    default: editor->tab = TAB_WORLDS; karel_worlds_tab_act(&editor->worlds, action);
    }
}

static const char *refusal(const AssignmentEditor *editor, KarelAction action) {
    const AssignmentDraft *draft = &editor->draft;
    const int chosen = draft->problems.selected;
    switch (action) {
    case KAREL_DO_PREVIOUS_PROBLEM:
    case KAREL_DO_RAISE_PROBLEM: return chosen > 0 ? NULL : "This is the first problem.";
    case KAREL_DO_NEXT_PROBLEM:
    case KAREL_DO_LOWER_PROBLEM:
        return chosen + 1 < (int)draft->course.count ? NULL : "This is the last problem.";
    case KAREL_DO_TRY_PROGRAM:
        if (!program_to_try(editor)->text)
            return "There is no such program in this language yet.";
        return karel_worlds_tab_state(&editor->worlds, KAREL_DO_DRAW_WORLD).disabled;
    default: return NULL;
    }
}

ActionState karel_editor_state(const AssignmentEditor *editor, KarelAction action) {
    if (action == KAREL_DO_ADD_PROBLEM || action == KAREL_DO_PICK_LESSONS)
        return (ActionState){0};
    if (undoes_removal(editor, action))
        return (ActionState){.label = "Undo the removal"};
    if (editor->draft.course.count == 0)
        return (ActionState){.disabled = "Add a problem first."};
    if (is_for_code(action)) {
        const bool shown = shows_program(editor) &&
                           editor->programs[program_in_view(editor)].filled[editor->language];
        return (ActionState){.disabled = shown ? NULL : "That is for the starter or the solution."};
    }
    if (action < KAREL_DO_PREVIOUS_PROBLEM)
        return (ActionState){.disabled = "Run the program in the debugger to do that there."};
    if (is_for_worlds(action))
        return karel_worlds_tab_state(&editor->worlds, action);
    return (ActionState){.disabled = refusal(editor, action)};
}

static void draw_mark(Ui *ui, Rect rect, const CheckedProblem *checked) {
    if (checked->known && checked->check.sound)
        ui_tick(ui, rect_center(rect), MARK_SIZE, ui->theme->good);
    else if (checked->known)
        ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_CENTER, ui->theme->bad, "!");
}

static void draw_problems(AssignmentEditor *editor, Ui *ui, Rect rect) {
    AssignmentDraft *draft = &editor->draft;
    Host *host = draft->host;
    ui_panel(ui, rect, NULL);
    Rect rest = rect_inset(rect, SPACE, SPACE);
    const Rect pick = cut_bottom(&rest, TOOLS_HEIGHT, SPACE_HALF);
    const Rect add = cut_bottom(&rest, TOOLS_HEIGHT, SPACE_HALF);
    Rect tools = cut_bottom(&rest, TOOLS_HEIGHT, SPACE_HALF);
    const int before = draft->problems.selected;
    if (editor->reveal)
        scroll_reveal(&draft->problems.scroll, rest.h, (float)before * PROBLEM_HEIGHT,
                      PROBLEM_HEIGHT);
    editor->reveal = false;
    const ListView rows = list_begin(ui, "Problems", &draft->problems, rest,
                                     (int)draft->course.count, PROBLEM_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        const Lesson *problem = &draft->course.items[i];
        Rect row = list_row(&rows, i);
        draw_mark(ui, cut_left(&row, MARK_SIZE, SPACE), &draft->checks.problems.items[i]);
        const Label points = karel_points_label(problem->points);
        cut_right(&row, ui_label(ui, row, STYLE_SMALL, ALIGN_RIGHT, points.text), SPACE);
        ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, problem->title ? problem->title : "Untitled");
    }
    list_end(ui);
    if (draft->problems.selected != before)
        reset_tabs(editor);
    host_button(host, cut_left(&tools, CONTROL_HEIGHT + SPACE, SPACE_HALF), KAREL_DO_RAISE_PROBLEM,
                "↑", BUTTON_PLAIN);
    host_button(host, cut_left(&tools, CONTROL_HEIGHT + SPACE, SPACE_HALF), KAREL_DO_LOWER_PROBLEM,
                "↓", BUTTON_PLAIN);
    host_button(host, tools, KAREL_DO_REMOVE_PROBLEM, "Remove…", BUTTON_PLAIN);
    host_button(host, add, KAREL_DO_ADD_PROBLEM, NULL, BUTTON_PLAIN);
    host_button(host, pick, KAREL_DO_PICK_LESSONS, "From the lessons…", BUTTON_PLAIN);
}

/* What to do next, for a problem that is only begun. */
static const char *advice_for(const Lesson *problem, const CheckedProblem *checked) {
    if (!problem->title || !problem->task)
        return "Give the problem a title and a task.";
    if (problem->world_count == 0)
        return "The problem needs a world that students can see.";
    if (!checked->check.complete && !karel_lesson_first_language(problem->solution, NULL))
        return "Draw the worlds, and write a solution: it makes their goals.";
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        const char *solution = problem->solution[i].text;
        if (solution && problem->starter[i].text &&
            string_equal(solution, problem->starter[i].text))
            return "The solution is still the same as the starter.";
    }
    return checked->check.verdict;
}

static void draw_verdict(const AssignmentDraft *draft, Ui *ui, Rect rect) {
    const CheckedProblem *checked = karel_chosen_check(draft);
    const char *text =
        checked->known ? advice_for(karel_chosen_problem(draft), checked) : "Trying it…";
    draw_rect(ui->draw, cut_top(&rect, 1, 0), ui->theme->border);
    rect = rect_inset(rect, SPACE_GAP, 0);
    draw_mark(ui, cut_left(&rect, MARK_SIZE, SPACE), checked);
    const float height = ui_paragraph_height(ui, rect.w, STYLE_BODY, text);
    ui_area(ui, "Verdict", rect, AREA_KEEPS_FOCUS);
    ui_tooltip(ui, height > rect.h ? text : NULL);
    ui_paragraph(ui, layout_center(rect, rect.w, height), STYLE_BODY, ALIGN_LEFT,
                 checked->known ? ui->theme->ink : ui->theme->muted, text);
}

static void draw_problem(AssignmentEditor *editor, Ui *ui, Rect rect) {
    static const char *const TABS[TAB_COUNT] = {"Task", "Starter", "Solution", "Worlds",
                                                "Points, rules"};
    AssignmentDraft *draft = &editor->draft;
    ui_panel(ui, rect, NULL);
    const Rect verdict = cut_bottom(&rect, VERDICT_HEIGHT, 0);
    Rect rest = rect_inset(rect, SPACE_GAP, SPACE + 2);
    Rect tabs = cut_top(&rest, CONTROL_HEIGHT, SPACE + 2);
    tabs.w = fminf(tabs.w, TABS_WIDTH);
    ui_segments(ui, tabs, "Part", TABS, TAB_COUNT, &editor->tab, NULL);
    if (shows_program(editor)) {
        karel_program_tab_draw(&editor->programs[program_in_view(editor)], draft, &editor->language,
                               rest);
    } else if (editor->tab == TAB_WORLDS) {
        karel_worlds_tab_draw(&editor->worlds, rest);
    } else if (editor->tab == TAB_TASK) {
        karel_task_tab_draw(&editor->forms, draft, ui, rest);
    } else {
        karel_points_tab_draw(&editor->forms, draft, ui, rest);
    }
    draw_verdict(draft, ui, verdict);
}

static void draw_welcome(Host *host, Rect area) {
    Ui *ui = host->ui;
    ui_panel(ui, area, NULL);
    Rect rest = layout_center(area, WELCOME_WIDTH, WELCOME_HEIGHT);
    ui_label(ui, cut_top(&rest, CONTROL_HEIGHT, SPACE), STYLE_TITLE, ALIGN_CENTER,
             "Add the first problem");
    const Rect row = rect_inset(cut_bottom(&rest, CONTROL_HEIGHT, SPACE), CONTROL_HEIGHT, 0);
    ui_paragraph(
        ui, rest, STYLE_MUTED, ALIGN_CENTER, 0,
        "Each has a task, a starter, your solution and a few worlds. Students get one zip, "
        "without the solutions and the worlds that you hide.");
    host_button(host, layout_column(row, 0, 2, SPACE), KAREL_DO_ADD_PROBLEM, NULL, BUTTON_PRIMARY);
    host_button(host, layout_column(row, 1, 2, SPACE), KAREL_DO_PICK_LESSONS, "From the lessons…",
                BUTTON_PLAIN);
}

void karel_editor_draw(AssignmentEditor *editor, Ui *ui, Rect area) {
    AssignmentDraft *draft = &editor->draft;
    const Course *course = &draft->course;
    const HeaderButton buttons[] = {
        {.action = KAREL_DO_CLOSE_SCREEN, .label = "Close", .kind = BUTTON_QUIET},
        {.action = KAREL_DO_SAVE_ASSIGNMENT, .label = "Save"},
        {.action = KAREL_DO_MARK_ASSIGNMENT, .label = "Mark hand-ins"},
        {.action = KAREL_DO_EXPORT_GRADESCOPE, .label = "Gradescope…"},
        {.action = KAREL_DO_EXPORT_STUDENTS,
         .label = "Export for students…",
         .kind = BUTTON_PRIMARY},
    };
    const Label name =
        course->folder ? karel_assignment_name(course) : format_label("New assignment");
    const Label detail = format_label(
        "%s · %s points", format_counted((int64_t)course->count, "problem", "problems").text,
        karel_points_label(karel_assignment_points(course)).text);
    karel_draw_header(draft->host, &area,
                      format_label("%s%s", name.text, draft->edited ? " •" : "").text, detail.text,
                      buttons, COUNT_OF(buttons));
    if (course->count == 0) {
        draw_welcome(draft->host, area);
        return;
    }
    karel_checks_poll(&draft->checks, course, draft->problems.selected, ui);
    draw_problems(editor, ui, cut_left(&area, LIST_WIDTH, SPACE_GAP));
    draw_problem(editor, ui, area);
    editor->typing_code = shows_program(editor) && ui_has_focus(ui, CODE_EDITOR_AREA);
}
