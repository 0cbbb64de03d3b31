#include "games/karel/scene/classroom/mark/screen.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/scene/classroom/mark/files.h"
#include "games/karel/scene/classroom/mark/unplaced.h"
#include "games/karel/scene/classroom/parts.h"
#include "ui/art.h"

static const float DETAIL_SHARE = 0.39F;
static const float DETAIL_MOST_WIDTH = 760;
static const float INVITATION_WIDTH = 520;
static const float INVITATION_HEIGHT = 190;
static const double TENTHS = 10;

void karel_class_screen_init(ClassScreen *screen, Host *host, Visit *visit) {
    *screen = (ClassScreen){
        .visit = visit, .session = {.host = host}, .export = {.session = &screen->session}};
}

static void let_go_of_room(ClassScreen *screen) {
    karel_export_stop(&screen->export);
    karel_detail_free(&screen->detail);
    karel_pairs_view_free(&screen->pairs);
    screen->comparing = false;
}

void karel_class_screen_close(ClassScreen *screen) {
    let_go_of_room(screen);
    karel_session_free(&screen->session);
    free(screen->chosen);
    karel_class_screen_init(screen, screen->session.host, screen->visit);
}

bool karel_class_screen_open(ClassScreen *screen, const char *path, Error *error) {
    ClassNotes notes = {0};
    char *notes_path = NULL;
    karel_session_flush(&screen->session);
    if (!karel_session_read(screen->session.host->profile, path, &notes, &notes_path, error))
        return false;
    karel_class_screen_close(screen);
    karel_session_begin(&screen->session, &notes, notes_path);
    return true;
}

bool karel_class_screen_add(ClassScreen *screen, const char *path, Error *error) {
    karel_export_stop(&screen->export);
    return karel_session_add(&screen->session, path, error);
}

/* The first, after `from`, whose name has that in it; or -1. */
static int find_student(const Classroom *room, const char *part, int from) {
    const int count = karel_class_students(room);
    for (int i = 1; i <= count; i++) {
        if (string_contains_folded(karel_class_student(room, (from + i) % count)->name, part))
            return (from + i) % count;
    }
    return -1;
}

static void keep_up(ClassScreen *screen) {
    ClassSession *session = &screen->session;
    ClassTable *table = &screen->table;
    const Classroom *room = &session->room;
    if (session->phase == CLASS_DUE) {
        if (screen->detail.room && !screen->chosen)
            screen->chosen = string_copy(karel_class_student(room, table->student)->name);
        let_go_of_room(screen);
        karel_session_restart(session);
    }
    karel_session_poll(session);
    if (!karel_session_has_rows(session))
        return;
    if (!screen->detail.room) {
        int student = screen->chosen ? karel_class_students(room) - 1 : 0;
        while (student > 0 &&
               !string_equal(karel_class_student(room, student)->name, screen->chosen))
            student--;
        karel_table_choose(table, room, student, table->problem);
        karel_problem_set_text(&screen->chosen, NULL);
    }
    karel_detail_show(&screen->detail, session, table->student, table->problem);
}

static char *summarize(const ClassSession *session) {
    const FileNames *handins = &session->notes.handins;
    if (!karel_session_has_rows(session))
        return string_copy("");
    const ClassSummary summary = karel_class_summary(&session->room, &session->notes);
    const int students = karel_class_students(&session->room);
    if (session->phase == CLASS_MARKING && summary.marked < students)
        return string_printf("Marking: %d of %d", summary.marked, students);
    if (session->phase == CLASS_MARKING)
        return string_copy("Comparing the programs");
    const Label more = format_label(" and %zu more", handins->count - 1);
    return string_printf("%d of %d handed in · mean %s of %s · %s%s", summary.handed_in, students,
                         karel_points_label(round(summary.mean * TENTHS) / TENTHS).text,
                         karel_points_label(karel_assignment_points(&session->assignment)).text,
                         path_name(handins->items[0]), handins->count > 1 ? more.text : "");
}

static void draw_header(const ClassSession *session, Rect *area) {
    const bool marked = session->phase == CLASS_MARKED;
    const size_t pairs = marked ? session->room.similar.count : 0;
    const size_t unplaced = marked ? session->unplaced.count : 0;
    const Label similar = format_counted((int64_t)pairs, "similar pair", "similar pairs");
    const Label left_over = format_label("%s unplaced", format_count((int64_t)unplaced).text);
    const HeaderButton buttons[] = {
        {.action = KAREL_DO_CLOSE_SCREEN, .label = "Close", .kind = BUTTON_QUIET},
        {.action = KAREL_DO_CLASS_FILES, .label = "Files…"},
        {.action = KAREL_DO_STOP_MARKING, .label = session->phase == CLASS_MARKING ? "Stop" : NULL},
        {.action = KAREL_DO_SHOW_UNPLACED, .label = unplaced > 0 ? left_over.text : NULL},
        {.action = KAREL_DO_SHOW_PAIRS, .label = pairs > 0 ? similar.text : NULL},
        {.action = KAREL_DO_EXPORT_MARKS, .label = "Export marks…", .kind = BUTTON_PRIMARY},
    };
    char *summary = summarize(session);
    karel_draw_header(session->host, area, karel_session_name(session).text, summary, buttons,
                      COUNT_OF(buttons));
    free(summary);
}

static void draw_invitation(const ClassSession *session, Ui *ui, Rect area) {
    Host *host = session->host;
    const bool failed = session->problem.message[0] != '\0';
    char cause[ERROR_TEXT_SIZE];
    const char *title = failed ? "The class is not marked" : "Drop the hand-ins here";
    const char *about =
        "The zip from Canvas, Moodle, Blackboard or Gradescope as it is, GitHub Classroom's "
        "folder, or any folder of students' files. Drop a roster too, to see who sent nothing.";
    if (failed)
        about = error_sentence(&session->problem, cause, sizeof cause);
    else if (session->phase == CLASS_MARKED)
        about = "No student was found in the hand-ins so far.";
    ui_panel(ui, area, NULL);
    Rect rest = layout_center(area, INVITATION_WIDTH, INVITATION_HEIGHT);
    ui_label(ui, cut_top(&rest, CONTROL_HEIGHT, SPACE), STYLE_TITLE, ALIGN_CENTER, title);
    const Rect row = rect_inset(cut_bottom(&rest, CONTROL_HEIGHT, SPACE), 2 * CONTROL_HEIGHT, 0);
    ui_paragraph(ui, rest, STYLE_MUTED, ALIGN_CENTER, failed ? ui->theme->bad : 0, about);
    host_button(host, layout_column(row, 0, 2, SPACE),
                failed ? KAREL_DO_MARK_AGAIN : KAREL_DO_ADD_HANDINS, NULL, BUTTON_PRIMARY);
    host_button(host, layout_column(row, 1, 2, SPACE),
                failed ? KAREL_DO_CHANGE_ASSIGNMENT : KAREL_DO_CHOOSE_ROSTER, NULL, BUTTON_PLAIN);
}

void karel_class_screen_draw(ClassScreen *screen, Ui *ui, Rect area) {
    ClassSession *session = &screen->session;
    Host *host = session->host;
    keep_up(screen);
    if (screen->comparing) {
        karel_pairs_view_draw(&screen->pairs, host, &session->room, area);
        return;
    }
    draw_header(session, &area);
    if (karel_export_poll(&screen->export)) {
        job_draw_banner(&screen->export.job, host, area, KAREL_DO_STOP_MARKING);
    } else if (session->phase == CLASS_COLLECTING) {
        job_draw_banner(&session->job, host, area, KAREL_DO_STOP_MARKING);
    } else if (!karel_session_has_rows(session)) {
        draw_invitation(session, ui, area);
    } else {
        const Rect detail =
            cut_right(&area, roundf(fminf(area.w * DETAIL_SHARE, DETAIL_MOST_WIDTH)), SPACE_GAP);
        if (karel_table_draw(&screen->table, session, ui, area))
            host_trigger(host, KAREL_DO_DEBUG_CELL);
        karel_detail_show(&screen->detail, session, screen->table.student, screen->table.problem);
        karel_detail_draw(&screen->detail, session, ui, detail);
    }
}

static bool has_cell(const ClassScreen *screen) {
    return karel_session_has_rows(&screen->session) && screen->detail.cell;
}

static bool enter_points(void *context, const char *text, Error *error) {
    ClassScreen *screen = context;
    const CellDetail *detail = &screen->detail;
    double points = -1;
    if (!has_cell(screen))
        return error_set(error, "the class is being marked again");
    if (*text && !karel_points_parse(text, &points))
        return error_set(error, "points are a number from 0 to %d, such as 7.5", POINTS_MAX);
    karel_cell_set_points(detail->room, &screen->session.notes, detail->student, detail->problem,
                          points);
    karel_session_note_change(&screen->session);
    return true;
}

static void ask_for_points(ClassScreen *screen) {
    const CellDetail *detail = &screen->detail;
    const CellScore score =
        karel_cell_score(detail->room, &screen->session.notes, detail->student, detail->problem);
    const Label shown = karel_points_label(score.points);
    const Label caption = format_label(
        "Out of %s. Leave it empty for the %s that it earned.",
        karel_points_label(detail->room->assignment->items[detail->problem].points).text,
        karel_points_label(detail->cell->points).text);
    karel_prompt(screen->session.host, &(Prompt){.title = "Change points",
                                                 .caption = caption.text,
                                                 .text = shown.text,
                                                 .verb = "Change",
                                                 .on_enter = enter_points,
                                                 .context = screen});
}

static bool enter_name(void *context, const char *text, Error *error) {
    ClassScreen *screen = context;
    const Classroom *room = &screen->session.room;
    const int found = karel_session_has_rows(&screen->session)
                          ? find_student(room, text, screen->table.student)
                          : -1;
    if (found >= 0)
        karel_table_choose(&screen->table, room, found, screen->table.problem);
    return found >= 0 || error_set(error, "no student's name has that in it");
}

static void move(ClassScreen *screen, int rows, int columns) {
    ClassTable *table = &screen->table;
    karel_table_choose(table, &screen->session.room, table->student + rows,
                       table->problem + columns);
}

static void act_on_table(ClassScreen *screen, KarelAction action) {
    ClassSession *session = &screen->session;
    Host *host = session->host;
    switch (action) {
    case KAREL_DO_CELL_LEFT: move(screen, 0, -1); break;
    case KAREL_DO_CELL_RIGHT: move(screen, 0, 1); break;
    case KAREL_DO_CELL_UP: move(screen, -1, 0); break;
    case KAREL_DO_CELL_DOWN: move(screen, 1, 0); break;
    case KAREL_DO_CELL_PAGE_UP: move(screen, -screen->table.page, 0); break;
    case KAREL_DO_CELL_PAGE_DOWN: move(screen, screen->table.page, 0); break;
    case KAREL_DO_FIND_STUDENT:
        karel_prompt(host, &(Prompt){.title = "Find a student",
                                     .caption = "Any part of the name",
                                     .text = "",
                                     .verb = "Find",
                                     .on_enter = enter_name,
                                     .context = screen});
        break;
    case KAREL_DO_DEBUG_CELL:
        karel_session_flush(session);
        karel_detail_debug(&screen->detail, screen->visit, host);
        break;
    case KAREL_DO_COMMENT_CELL: ui_focus(host->ui, COMMENT_AREA); break;
    case KAREL_DO_CHANGE_POINTS: ask_for_points(screen); break;
    case KAREL_DO_CELL_NEXT_WORLD: karel_detail_turn_world(&screen->detail, 1); break;
    case KAREL_DO_CELL_PREVIOUS_WORLD: karel_detail_turn_world(&screen->detail, -1); break;
    case KAREL_DO_SOURCE_UP: karel_source_view_scroll(&screen->detail.source, -1); break;
    case KAREL_DO_SOURCE_DOWN: karel_source_view_scroll(&screen->detail.source, 1); break;
    default:
        if (!karel_table_next_failure(&screen->table, &session->room,
                                      action == KAREL_DO_NEXT_ALIKE))
            host_toast(host, "There is no other failure.");
    }
    karel_detail_show(&screen->detail, session, screen->table.student, screen->table.problem);
}

void karel_class_screen_act(ClassScreen *screen, KarelAction action) {
    ClassSession *session = &screen->session;
    switch (action) {
    case KAREL_DO_SHOW_PAIRS:
    case KAREL_DO_CLOSE_PAIRS: screen->comparing = action == KAREL_DO_SHOW_PAIRS; break;
    case KAREL_DO_SHOW_UNPLACED: karel_unplaced_dialog(session); break;
    case KAREL_DO_ADD_HANDINS: karel_ask_for_handins(session); break;
    case KAREL_DO_CHOOSE_ROSTER: karel_ask_for_roster(session); break;
    case KAREL_DO_CLASS_FILES: karel_class_files_dialog(session); break;
    case KAREL_DO_MARK_AGAIN: karel_session_interrupt(session); break;
    case KAREL_DO_EXPORT_MARKS: karel_export_dialog(&screen->export); break;
    case KAREL_DO_STOP_MARKING:
        job_cancel(&screen->export.job);
        job_cancel(&session->job);
        break;
    default:
        if (screen->comparing)
            karel_pairs_view_act(&screen->pairs, &session->room, action);
        else
            act_on_table(screen, action);
    }
}

static const char *cell_refusal(const ClassScreen *screen, KarelAction action) {
    const Cell *cell = screen->detail.cell;
    if (!has_cell(screen))
        return "This student is not marked yet.";
    const HandinFile *file = karel_cell_file(&screen->session.room, cell);
    switch (action) {
    case KAREL_DO_DEBUG_CELL: return file && file->text ? NULL : "There is no program to debug.";
    case KAREL_DO_CELL_NEXT_WORLD:
    case KAREL_DO_CELL_PREVIOUS_WORLD:
        return cell->status == CELL_GRADED ? NULL : "Nothing has run.";
    case KAREL_DO_NEXT_ALIKE:
        return screen->session.phase == CLASS_MARKED && cell->alike > 0
                   ? NULL
                   : "Nobody else fails this way.";
    default: return NULL;
    }
}

static const char *refusal(const ClassScreen *screen, KarelAction action) {
    const ClassSession *session = &screen->session;
    const bool exporting = job_is_running(&screen->export.job);
    if (action == KAREL_DO_STOP_MARKING)
        return exporting || job_is_running(&session->job) ? NULL : "Nothing is under way.";
    if (exporting)
        return "The pages are being written.";
    if (action >= KAREL_DO_ADD_HANDINS && action <= KAREL_DO_CLASS_FILES)
        return NULL;
    if (session->notes.handins.count == 0)
        return "Add the hand-ins first.";
    if (action == KAREL_DO_MARK_AGAIN)
        return NULL;
    const bool needs_all = action >= KAREL_DO_SHOW_PAIRS;
    if (needs_all ? session->phase != CLASS_MARKED : !karel_session_has_rows(session))
        return "The class is not marked yet.";
    if (action == KAREL_DO_SHOW_PAIRS && session->room.similar.count == 0)
        return "No two programs stand out as alike.";
    return needs_all || action <= KAREL_DO_FIND_STUDENT ? NULL : cell_refusal(screen, action);
}

ActionState karel_class_screen_state(const ClassScreen *screen, KarelAction action) {
    return (ActionState){.disabled = refusal(screen, action)};
}
