#include "games/karel/scene/classroom/student/review.h"

#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/job.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/classroom/set/problem_files.h"
#include "games/karel/scene/classroom/student/programs.h"
#include "ui/art.h"
#include "ui/scroll.h"
#include "ui/text_field.h"

static const char NAME_SETTING[] = "karel.student";
static const char NAME_FIELD[] = "Your name";
static const float WIDTH = 680;
static const float FOOT_HEIGHT = 148;
static const float LINE_HEIGHT = 46;
static const float MARK_SIZE = 12;
enum {
    MOST_IN_VIEW = 7,
    REFRESH_MS = 40,
};

/* It outlives its dialog while the file is being named. */
typedef struct {
    Host *host;
    Course course; /* a copy; for a folder of programs, only its `folder` */
    HandIn hand_in;
    Job job;
    ReviewRows rows; /* the worker's, while the job runs */
    List list;
    TextField name;
    bool confirmed;
} Review;

static const Course *course_of(const KarelLessons *lessons) {
    const KarelStudio *studio = lessons->studio;
    return studio->code_is_lessons ? karel_course_holding(&lessons->courses, studio->lesson) : NULL;
}

const char *karel_hand_in_refusal(const KarelLessons *lessons) {
    if (course_of(lessons) || karel_studio_draft(lessons->studio)->on_disk)
        return NULL;
    return "Go to your own code for a lesson, or save this program in the assignment's folder.";
}

static void finish(void *context) {
    Review *review = context;
    job_stop(&review->job);
    karel_hand_in_free(&review->hand_in);
    karel_course_free(&review->course);
    ARRAY_FREE(&review->rows);
    text_edit_free(&review->name.edit);
    free(review);
}

static bool try_programs(void *context, Progress progress, Error *error) {
    Review *review = context;
    if (review->course.count == 0)
        return karel_review_folder(review->course.folder, &review->rows, progress, error);
    karel_hand_in_review(&review->hand_in, progress);
    for (size_t i = 0; i < review->hand_in.count; i++) {
        const HandInItem *item = &review->hand_in.items[i];
        const Label language = format_label(" · %s", language_name(item->language));
        ARRAY_PUSH(&review->rows,
                   (ReviewRow){.title = format_label("%s%s", item->problem->title,
                                                     item->is_starter ? "" : language.text),
                               .is_starter = item->is_starter,
                               .trial = item->trial});
    }
    return true;
}

static bool write_zip(void *context, const char *path, Error *error) {
    const Review *review = context;
    const char *source = review->course.folder;
    if (source && file_is_same(source, path))
        return error_set(error, "that is the assignment itself; choose another name");
    const char *name = text_edit_text(&review->name.edit);
    Buffer zip = {0};
    const bool written =
        (review->course.count > 0 ? karel_hand_in_pack(&review->hand_in, name, &zip, error)
                                  : karel_hand_in_pack_folder(source, name, &zip, error)) &&
        file_write(path, buffer_text(&zip), zip.length, error);
    buffer_free(&zip);
    if (written)
        host_file_written(review->host, "Saved", path, ". Now upload or send that file");
    return written;
}

static void ask_where(void *context) {
    Review *review = context;
    if (!review->confirmed) {
        finish(review);
        return;
    }
    const char *source = review->course.folder;
    const char *student = text_edit_text(&review->name.edit);
    settings_set_text(review->host->settings, NAME_SETTING, student);
    char *wanted =
        string_printf("%s %s", source ? karel_assignment_name(&review->course).text : "Karel",
                      *student ? student : "hand-in");
    char *stem = karel_safe_file_name(wanted, "hand-in");
    char *name = string_printf("%s" ARCHIVE_EXTENSION, stem);
    char *folder = source ? path_folder(source) : NULL;
    host_ask_file(review->host, &(FileRequest){.purpose = FILE_TO_WRITE,
                                               .title = "Save the hand-in",
                                               .verb = "Save",
                                               .extensions = ARCHIVE_EXTENSION,
                                               .folder = folder,
                                               .suggested = name,
                                               .on_choose = write_zip,
                                               .on_close = finish,
                                               .context = review});
    free(folder);
    free(name);
    free(stem);
    free(wanted);
}

static Label outcome_of(const ReviewRow *row) {
    const Trial *trial = &row->trial;
    if (row->is_starter)
        return format_label("Still the starter");
    if (!trial->compiles)
        return format_label("Has an error");
    if (trial->total == 0)
        return format_label("No goal to check");
    if (trial->passed < trial->total)
        return format_label("Passes %d of %d", trial->passed, trial->total);
    return format_label(trial->broken_rules > 0 ? "Passes, but breaks a rule" : "Passes");
}

static void draw_row(Ui *ui, Rect rect, const ReviewRow *row) {
    const Trial *trial = &row->trial;
    const Vec mark = rect_center(cut_left(&rect, MARK_SIZE, SPACE + SPACE_HALF));
    if (row->is_starter || (trial->compiles && trial->total == 0))
        draw_ring(ui->draw, mark, MARK_SIZE / 2, 2, ui->theme->muted);
    else if (trial->reason[0])
        ui_cross(ui, mark, MARK_SIZE, ui->theme->bad);
    else
        ui_tick(ui, mark, MARK_SIZE, ui->theme->good);
    cut_right(&rect, ui_label(ui, rect, STYLE_STRONG, ALIGN_RIGHT, outcome_of(row).text),
              SPACE_GAP);
    if (trial->reason[0]) {
        Error words;
        char sentence[ERROR_TEXT_SIZE];
        error_set(&words, "%s", trial->reason);
        rect = rect_inset(rect, 0, SPACE_HALF);
        ui_label(ui, cut_bottom(&rect, rect.h / 2, 0), STYLE_SMALL, ALIGN_LEFT,
                 error_sentence(&words, sentence, sizeof sentence));
    }
    ui_label(ui, rect, STYLE_BODY, ALIGN_LEFT, row->title.text);
}

/* Returns NULL, or why the zip cannot be written. */
static const char *draw_rows(Review *review, Ui *ui, Rect rect) {
    if (job_poll(&review->job) == JOB_RUNNING) {
        ui_label(ui, rect, STYLE_MUTED, ALIGN_CENTER, "Running your programs…");
        ui_wake_in(ui, REFRESH_MS);
        return "Your programs are still running.";
    }
    const ListView rows =
        list_begin(ui, "Programs", &review->list, rect, (int)review->rows.count, LINE_HEIGHT);
    for (int i = rows.first; i < rows.end; i++)
        draw_row(ui, list_row(&rows, i), &review->rows.items[i]);
    list_end(ui);
    for (size_t i = 0; i < review->rows.count; i++) {
        if (!review->rows.items[i].is_starter)
            return NULL;
    }
    return "Everything is still the starter, so there is nothing to hand in.";
}

static bool draw(void *context, Ui *ui, Rect body) {
    Review *review = context;
    Rect foot = cut_bottom(&body, FOOT_HEIGHT - SPACE, SPACE);
    const char *disabled = draw_rows(review, ui, body);
    ui_text_field(ui, ui_field(ui, &foot, NAME_FIELD), NAME_FIELD, &review->name,
                  "As your teacher knows it");
    ui_label(ui, cut_top(&foot, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT,
             "Your teacher may try other worlds too. Nothing is sent: you get one zip to upload.");
    const Reply reply = ui_dialog_buttons(ui, &foot, "Write the zip…", disabled);
    review->confirmed = review->confirmed || reply == REPLY_CONFIRM;
    return reply == REPLY_NONE;
}

/* The review has its own lessons, since another course may be dropped on the window meanwhile. */
static void gather(Review *review, KarelLessons *lessons, const Course *course) {
    const KarelStudio *studio = lessons->studio;
    karel_autosave_store_now(&lessons->autosave);
    review->hand_in = karel_hand_in_gather(lessons->host->profile, course);
    karel_problem_set_text(&review->course.folder, course->folder);
    ARRAY_RESERVE(&review->course, course->count);
    for (size_t i = 0; i < course->count; i++) {
        HandInItem *item = &review->hand_in.items[i];
        for (Language language = 0; item->problem == studio->lesson && language < LANGUAGE_COUNT;
             language++)
            karel_hand_in_put(item, language, karel_studio_code(studio, language));
        ARRAY_PUSH(&review->course, (Lesson){0});
        karel_problem_copy(item->problem, &ARRAY_LAST(&review->course), NULL);
        item->problem = &ARRAY_LAST(&review->course);
    }
}

void karel_hand_in_dialog(KarelLessons *lessons) {
    Host *host = lessons->host;
    const Course *course = course_of(lessons);
    Review *review = NEW(Review);
    *review = (Review){.host = host, .list = {.selected = -1}};
    if (course)
        gather(review, lessons, course);
    else
        review->course.folder = path_folder(karel_studio_draft(lessons->studio)->name);
    text_edit_set(&review->name.edit, settings_text(host->settings, NAME_SETTING, ""));
    review->name.edit.limit = LABEL_SIZE - 1;
    job_start(&review->job, NULL, try_programs, review);
    const int lines = course ? MIN((int)course->count, MOST_IN_VIEW) : MOST_IN_VIEW - 2;
    host_dialog(host, &(DialogRequest){.title = "Hand in",
                                       .width = WIDTH,
                                       .height = (float)lines * LINE_HEIGHT + FOOT_HEIGHT,
                                       .on_draw = draw,
                                       .on_close = ask_where,
                                       .context = review,
                                       .focus = NAME_FIELD});
}
