#include "games/karel/scene/classroom/mark/detail.h"

#include "games/karel/classroom/reports/marks.h"
#include "games/karel/scene/classroom/parts.h"
#include "ui/art.h"

static const float ROOMY_HEIGHT = 520;
static const float REASON_MOST_HEIGHT = 64;
static const float PICTURE_SHARE = 0.36F;
static const float LARGEST_CELL = 44;
static const float TALL_COMMENT = 56;
static const float SHORT_COMMENT = 34;
static const float TURN_WIDTH = 24;
enum {
    PATIENCE_MS = 15, /* most runs end sooner, and are then shown without a flicker */
    REFRESH_MS = 30,
    MOST_CALLS = 4,
};

void karel_detail_free(CellDetail *detail) {
    job_stop(&detail->job);
    karel_cell_run_free(&detail->run);
    karel_raster_free(&detail->rasters[0]);
    karel_raster_free(&detail->rasters[1]);
    karel_source_view_free(&detail->source);
    text_edit_free(&detail->comment.edit);
    *detail = (CellDetail){0};
}

static const Lesson *problem_of(const CellDetail *detail) {
    return &detail->room->assignment->items[detail->problem];
}

static bool run_again(void *context, Progress progress, Error *error) {
    (void)error;
    CellDetail *detail = context;
    karel_cell_run(&detail->run, detail->room, detail->problem, detail->world, progress);
    return true;
}

static void start_run(CellDetail *detail, int world) {
    job_stop(&detail->job);
    detail->world = world;
    if (detail->cell->status != CELL_GRADED)
        return;
    job_start(&detail->job, NULL, run_again, detail);
    for (int ms = 0; ms < PATIENCE_MS && job_poll(&detail->job) == JOB_RUNNING; ms++)
        os_sleep(1);
}

void karel_detail_show(CellDetail *detail, const ClassSession *session, int student, int problem) {
    if (detail->cell && detail->student == student && detail->problem == problem)
        return;
    const Classroom *room = &session->room;
    karel_detail_free(detail);
    detail->room = room;
    detail->student = student;
    detail->problem = problem;
    if (!karel_class_row_is_marked(room, student))
        return;
    detail->cell = karel_class_cell(room, student, problem);
    text_edit_set(&detail->comment.edit,
                  karel_cell_score(room, &session->notes, student, problem).comment);
    karel_cell_open(&detail->run, room, detail->cell);
    start_run(detail, MAX(detail->cell->first_failure, 0));
}

void karel_detail_turn_world(CellDetail *detail, int by) {
    const int count = karel_lesson_all_worlds(problem_of(detail));
    start_run(detail, (detail->world + by + count) % count);
}

/* NULL while there is none to read. */
static const Machine *machine_of(const CellDetail *detail) {
    return job_is_running(&detail->job) ? NULL : detail->run.machine;
}

static Label title_of(const CellDetail *detail) {
    return format_label("%s · %s", karel_class_student(detail->room, detail->student)->name,
                        problem_of(detail)->title);
}

static void add_sentence(Buffer *out, const char *start, const char *rest) {
    Error words;
    char sentence[ERROR_TEXT_SIZE];
    error_set(&words, "%s%s", start, rest);
    buffer_printf(out, "%s ", error_sentence(&words, sentence, sizeof sentence));
}

/* Returns whether it is bad news. */
static bool describe_run(const CellDetail *detail, const ClassSession *session, Buffer *out) {
    const Cell *cell = detail->cell;
    if (cell->status == CELL_MISSING) {
        const bool sent = karel_class_student(detail->room, detail->student)->files.count > 0;
        buffer_add(out, sent ? "No file was found for this problem. " : "Nothing was handed in. ");
        if (sent && session->unplaced.count > 0)
            buffer_add(out, "It may be among the unplaced files.");
        return false;
    }
    const Label name = karel_lesson_world_label(problem_of(detail), detail->world);
    const Label place = format_label("in “%s”, ", name.text);
    const bool is_first = cell->status == CELL_INVALID || detail->world == cell->first_failure;
    const bool fails = is_first || cell->outcomes[detail->world] != GRADE_PASSED;
    if (cell->is_starter)
        buffer_add(out, "This is the starter, unchanged. ");
    if (is_first)
        add_sentence(out, cell->status == CELL_INVALID ? "" : place.text, cell->reason);
    else if (fails)
        add_sentence(out, place.text, machine_of(detail) ? detail->run.reason : "it fails");
    else if (cell->first_failure < 0)
        buffer_add(out, "It passes every world. ");
    else
        add_sentence(out, place.text, "it passes");
    if (is_first && session->phase == CLASS_MARKED && cell->alike > 0) {
        buffer_printf(out, "%s this way. ",
                      format_counted(cell->alike, "other fails", "others fail").text);
    }
    for (size_t i = 0; i < cell->findings.count; i++) {
        char *finding = karel_finding_text(detail->room, cell, &cell->findings.items[i]);
        add_sentence(out, "style: ", finding);
        free(finding);
    }
    return fails;
}

static void draw_reason(const CellDetail *detail, const ClassSession *session, Ui *ui, Rect *rest) {
    const CellScore score =
        karel_cell_score(detail->room, &session->notes, detail->student, detail->problem);
    Buffer text = {0};
    if (score.changed) {
        buffer_printf(&text,
                      score.stale ? "Your points were for earlier work; this earns %s. "
                                  : "You changed the points from %s. ",
                      karel_points_label(detail->cell->points).text);
    }
    const bool bad = describe_run(detail, session, &text) || score.stale;
    const float height = ui_paragraph_height(ui, rest->w, STYLE_BODY, buffer_text(&text));
    const Rect rect = cut_top(rest, fminf(height, REASON_MOST_HEIGHT), SPACE_HALF);
    ui_area(ui, "Reason", rect, AREA_KEEPS_FOCUS);
    ui_tooltip(ui, height > rect.h ? buffer_text(&text) : NULL);
    ui_paragraph(ui, rect, STYLE_BODY, ALIGN_LEFT, bad ? ui->theme->bad : ui->theme->muted,
                 buffer_text(&text));
    buffer_free(&text);
}

static void draw_turn(Host *host, Rect rect, KarelAction action, int way) {
    Ui *ui = host->ui;
    const Touch touch = ui_area(ui, "Turn", rect, 0);
    ui_tooltip(
        ui, format_label("%s (%s)", KAREL_ACTIONS[action].label, host_key(host, (int)action).text)
                .text);
    ui_chevron(ui, rect_center(rect), SPACE + 2, way, 0,
               touch.hovered ? ui->theme->ink : ui->theme->accent);
    if (touch.clicked)
        host_trigger(host, (int)action);
}

static void draw_worlds(CellDetail *detail, Host *host, Rect *rest) {
    Ui *ui = host->ui;
    const Lesson *problem = problem_of(detail);
    const int count = karel_lesson_all_worlds(problem);
    const Rect captions = cut_top(rest, CAPTION_HEIGHT, 2);
    Rect right = layout_column(captions, 1, 2, SPACE_GAP);
    if (count > 1) {
        const Label position = format_label("%d of %d", detail->world + 1, count);
        draw_turn(host, cut_right(&right, TURN_WIDTH, 0), KAREL_DO_CELL_NEXT_WORLD, 1);
        ui_label(ui, cut_right(&right, ceilf(ui_text_width(ui, STYLE_SMALL, position.text)), 0),
                 STYLE_SMALL, ALIGN_CENTER, position.text);
        draw_turn(host, cut_right(&right, TURN_WIDTH, 0), KAREL_DO_CELL_PREVIOUS_WORLD, -1);
    }
    ui_label(ui, layout_column(captions, 0, 2, SPACE_GAP), STYLE_CAPTION, ALIGN_LEFT,
             detail->world < problem->world_count ? "THE RUN" : "THE RUN (HIDDEN)");
    ui_label(ui, right, STYLE_CAPTION, ALIGN_LEFT, "THE GOAL");
    const Machine *machine = machine_of(detail);
    float height = roundf(rest->h * PICTURE_SHARE);
    if (!machine) {
        ui_label(ui, cut_top(rest, height, SPACE), STYLE_MUTED, ALIGN_CENTER, "Running…");
        return;
    }
    const KarelGoal end = {.world = *machine_world(machine), .places_karel = true};
    const float width = layout_column(captions, 0, 2, SPACE_GAP).w;
    height = fminf(height, ceilf(fminf(LARGEST_CELL, width / (float)end.world.avenues) *
                                 (float)end.world.streets));
    const Rect pictures = cut_top(rest, height, SPACE);
    karel_draw_picture(&detail->rasters[0], ui, layout_column(pictures, 0, 2, SPACE_GAP), &end,
                       detail->run.outcome == GRADE_PASSED ? NULL : detail->run.goal);
    karel_draw_picture(&detail->rasters[1], ui, layout_column(pictures, 1, 2, SPACE_GAP),
                       detail->run.goal, NULL);
}

/* "main:9 › fill_row:14", with the middle of a deep stack left out. */
static void describe_calls(const Machine *machine, Buffer *out) {
    const int depth = machine_depth(machine);
    for (int level = 0; level < depth; level++) {
        if (level == 1 && depth > MOST_CALLS + 1) {
            level = depth - MOST_CALLS + 1;
            buffer_printf(out, " › %s more", format_count(level - 1).text);
        }
        const MachineCall call = machine_call(machine, level);
        if (!call.library) {
            buffer_printf(out, "%s%s:%d", out->length > 0 ? " › " : "Calls: ", call.function,
                          call.place.line);
        }
    }
}

static void draw_source(CellDetail *detail, Ui *ui, Rect rect) {
    const Cell *cell = detail->cell;
    const Machine *machine = machine_of(detail);
    const Diagnostic *fault = cell->status == CELL_INVALID
                                  ? diagnostics_first_error(&detail->run.source.diagnostics)
                                  : NULL;
    CodeMarks marks = {.place_ink = ui->theme->bad, .place_tint = ui->theme->bad_tint};
    if (fault)
        marks.place = fault->place;
    if (machine)
        marks.place = machine_place(machine);
    if ((size_t)marks.place.file >= cell->files.count)
        marks.place = (SourcePlace){0};
    const HandinFile *file =
        &detail->room->collection.files.items[cell->files.items[marks.place.file]];
    Buffer caption = {0};
    if (machine && marks.place.line > 0)
        describe_calls(machine, &caption);
    buffer_printf(&caption, "%s%s", caption.length > 0 ? " in " : "", file->own_path);
    karel_long_label(ui, cut_top(&rect, CAPTION_HEIGHT, 0), STYLE_SMALL, ui->theme->muted,
                     buffer_text(&caption));
    buffer_free(&caption);
    karel_source_view_show(&detail->source, file);
    draw_outline(ui->draw, rect, CONTROL_RADIUS - 2, 1, ui->theme->border);
    karel_source_view_draw(&detail->source, ui, rect_inset(rect, 1, 2), marks);
}

static void draw_buttons(Host *host, Rect row) {
    const int count = 3;
    host_button(host, layout_column(row, 0, count, SPACE), KAREL_DO_CHANGE_POINTS, "Points…",
                BUTTON_PLAIN);
    host_button(host, layout_column(row, 1, count, SPACE), KAREL_DO_NEXT_FAILURE, NULL,
                BUTTON_PLAIN);
    host_button(host, layout_column(row, 2, count, SPACE), KAREL_DO_DEBUG_CELL, "Debug run",
                BUTTON_PRIMARY);
}

void karel_detail_draw(CellDetail *detail, ClassSession *session, Ui *ui, Rect rect) {
    const bool roomy = rect.h >= ROOMY_HEIGHT;
    ui_panel(ui, rect, NULL);
    Rect rest = rect_inset(rect, SPACE_GAP, roomy ? SPACE_GAP - SPACE_HALF : SPACE);
    Rect title = cut_top(&rest, ROW_HEIGHT, 0);
    if (detail->cell) {
        const CellScore score =
            karel_cell_score(detail->room, &session->notes, detail->student, detail->problem);
        const Label points = format_label("%s of %s", karel_points_label(score.points).text,
                                          karel_points_label(problem_of(detail)->points).text);
        cut_right(&title, ui_label(ui, title, STYLE_HEADING, ALIGN_RIGHT, points.text), SPACE);
    }
    const Label name = title_of(detail);
    const bool fits = ui_text_width(ui, STYLE_HEADING, name.text) <= title.w;
    karel_long_label(ui, title, fits ? STYLE_HEADING : STYLE_STRONG, ui->theme->ink, name.text);
    if (!detail->cell) {
        ui_label(ui, rest, STYLE_MUTED, ALIGN_CENTER, "Not marked yet");
        return;
    }
    if (job_poll(&detail->job) == JOB_RUNNING)
        ui_wake_in(ui, REFRESH_MS);
    const Rect buttons = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Rect comment = cut_bottom(&rest, roomy ? TALL_COMMENT : SHORT_COMMENT, SPACE);
    toast_stay_above(session->host->toast, comment.y);
    draw_reason(detail, session, ui, &rest);
    if (detail->cell->status == CELL_GRADED)
        draw_worlds(detail, session->host, &rest);
    if (detail->cell->files.count > 0)
        draw_source(detail, ui, rest);
    if (ui_text_area(ui, comment, COMMENT_AREA, &detail->comment, COMMENT_AREA)) {
        karel_cell_comment(detail->room, &session->notes, detail->student, detail->problem,
                           text_edit_text(&detail->comment.edit));
        karel_session_note_change(session);
    }
    draw_buttons(session->host, buttons);
}

void karel_detail_debug(const CellDetail *detail, Visit *visit, Host *host) {
    const Collection *collection = &detail->room->collection;
    const FileList *used = &detail->cell->files;
    ARRAY(VisitFile) files = {0};
    for (size_t i = 0; i < used->count; i++) {
        const HandinFile *file = &collection->files.items[used->items[i]];
        /* A file that the program uses goes by the name that the compiler asked for. */
        const Program *program = detail->run.source.program;
        const bool named = program && (int)i < program_file_count(program);
        ARRAY_PUSH(&files,
                   (VisitFile){.name = named ? program_file_name(program, (int)i) : file->own_path,
                               .text = named ? program_file_text(program, (int)i) : file->text});
    }
    const Label world = karel_lesson_world_label(problem_of(detail), detail->world);
    const VisitRequest request = {
        .title = format_label("%s · %s", title_of(detail).text, world.text),
        .remark = "Changes here are not kept.",
        .way_back = "Back to the class",
        .language = detail->run.source.language,
        .files = files.items,
        .file_count = files.count,
        .world = karel_lesson_world(problem_of(detail), detail->world),
        .seed = detail->room->seed,
        .to_end = true,
    };
    karel_visit_open(visit, host, &request);
    ARRAY_FREE(&files);
}
