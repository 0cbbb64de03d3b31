#include "games/karel/scene/classroom/mark/session.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/mark/merge.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/studio/world_link.h"

#include <inttypes.h>

enum {
    PAUSE_MS = 700,
    REFRESH_MS = 50,
};

static Label name_of(char *assignment) {
    return karel_assignment_name(&(Course){.folder = assignment});
}

Label karel_session_name(const ClassSession *session) {
    return name_of(session->notes.assignment);
}

/* The checksum keeps apart two assignments of one name. */
static char *own_notes_path(const Profile *profile, char *assignment) {
    char *stem = karel_safe_file_name(name_of(assignment).text, "class");
    char *name = string_printf("karel/classes/%08" PRIx32 "/%s", karel_checksum(assignment), stem);
    char *path = profile_path(profile, name, NOTES_EXTENSION);
    free(name);
    free(stem);
    return path;
}

static bool read_for_assignment(const Profile *profile, const char *path, ClassNotes *notes,
                                char **notes_path, Error *error) {
    Course course = {0};
    bool read = karel_course_read(&course, path, error);
    *notes_path = read ? own_notes_path(profile, course.folder) : NULL;
    if (read && file_exists(*notes_path) && !karel_notes_read(*notes_path, notes, error)) {
        karel_notes_free(notes);
        read = profile_set_aside(profile, *notes_path, error);
    }
    if (read)
        karel_problem_set_text(&notes->assignment, course.folder);
    karel_course_free(&course);
    return read;
}

bool karel_session_read(const Profile *profile, const char *path, ClassNotes *notes,
                        char **notes_path, Error *error) {
    bool read;
    if (string_ends_with_folded(path, NOTES_EXTENSION)) {
        *notes_path = karel_whole_path(path);
        read = karel_notes_read(path, notes, error) &&
               (notes->assignment || error_set(error, "these marks name no assignment"));
    } else {
        read = read_for_assignment(profile, path, notes, notes_path, error);
    }
    if (read)
        return true;
    karel_notes_free(notes);
    free(*notes_path);
    *notes_path = NULL;
    return error_in_file(error, path);
}

static void drop_marks(ClassSession *session) {
    job_stop(&session->job);
    ARRAY_FREE(&session->unplaced);
    karel_class_free(&session->room);
    karel_course_free(&session->assignment);
    session->assignment = (Course){0};
}

static void remember_notes(ClassSession *session) {
    karel_notes_free(&session->written);
    karel_notes_apply(&session->written, &(ClassNotes){0}, &session->notes);
}

void karel_session_begin(ClassSession *session, ClassNotes *notes, char *notes_path) {
    karel_session_free(session);
    session->notes = *notes;
    session->path = notes_path;
    session->accepted = notes->handins.count;
    session->phase = CLASS_DUE;
    *notes = (ClassNotes){0};
    if (file_exists(notes_path)) {
        remember_notes(session);
    } else {
        karel_session_note_change(session);
        karel_session_flush(session);
    }
}

void karel_session_free(ClassSession *session) {
    karel_session_flush(session);
    drop_marks(session);
    karel_notes_free(&session->notes);
    karel_notes_free(&session->written);
    free(session->path);
    *session = (ClassSession){.host = session->host};
}

bool karel_session_write(ClassSession *session, const char *path, Error *error) {
    char *folder = path_folder(path);
    char *whole = karel_whole_path(path);
    const bool is_own = string_equal(path, session->path) || string_equal(whole, session->path);
    const bool written =
        file_make_folders(folder, error) &&
        (is_own ? karel_notes_update(path, &session->written, &session->notes, error)
                : karel_notes_write(&session->notes, path, error));
    free(folder);
    if (!written) {
        free(whole);
        return false;
    }
    remember_notes(session);
    free(session->path);
    session->path = whole;
    session->unsaved = false;
    session->due = 0;
    return true;
}

void karel_session_note_change(ClassSession *session) {
    session->due = session->host->ui->now + PAUSE_MS;
}

void karel_session_flush(ClassSession *session) {
    Error error;
    if (!session->due || karel_session_write(session, session->path, &error))
        return;
    if (!session->unsaved) {
        host_toast(session->host, "Your comments cannot be kept: %s. Ctrl+S saves them elsewhere.",
                   error.message);
    }
    session->unsaved = true;
    session->due = 0;
}

void karel_session_interrupt(ClassSession *session) {
    job_stop(&session->job);
    session->phase = CLASS_DUE;
    karel_session_note_change(session);
}

static bool collect(void *context, Progress progress, Error *error) {
    ClassSession *session = context;
    const ClassNotes *notes = &session->notes;
    const ClassRequest request = {.handins = (const char *const *)notes->handins.items,
                                  .handin_count = notes->handins.count,
                                  .roster = notes->roster,
                                  .notes = notes,
                                  .max_steps = GRADING_MAX_STEPS};
    if (!karel_assignment_open(&session->assignment, notes->assignment, error)) {
        session->accepted = notes->handins.count; /* they are not to blame */
        return false;
    }
    return karel_class_collect(&session->room, &session->assignment, &request, progress, error);
}

static bool mark(void *room, Progress progress, Error *error) {
    return karel_class_mark(room, progress) || error_set(error, "marking was stopped");
}

void karel_session_restart(ClassSession *session) {
    drop_marks(session);
    session->problem = (Error){0};
    session->phase = session->notes.handins.count > 0 ? CLASS_COLLECTING : CLASS_EMPTY;
    if (session->phase == CLASS_COLLECTING)
        job_start(&session->job, "Reading the hand-ins", collect, session);
}

void karel_session_add_handins(ClassSession *session, const char *path) {
    FileNames *handins = &session->notes.handins;
    char *whole = karel_whole_path(path);
    karel_session_interrupt(session);
    for (size_t i = 0; i < handins->count; i++) {
        if (string_equal(handins->items[i], whole)) {
            free(whole);
            return;
        }
    }
    ARRAY_PUSH(handins, whole);
}

bool karel_session_set_roster(ClassSession *session, const char *path, Error *error) {
    Roster roster = {0};
    const bool read = karel_roster_read(path, &roster, error);
    if (read) {
        karel_session_interrupt(session);
        free(session->notes.roster);
        session->notes.roster = karel_whole_path(path);
        host_toast(session->host, "The roster has %s.",
                   format_counted(karel_roster_students(&roster), "student", "students").text);
    }
    karel_roster_free(&roster);
    return read;
}

bool karel_session_add(ClassSession *session, const char *path, Error *error) {
    const FileKind kind = file_info(path).kind;
    if (kind == FILE_MISSING)
        return error_set(error, "there is no such file");
    if (kind == FILE_REGULAR && extensions_match(ROSTER_EXTENSIONS " .txt", path) &&
        !karel_is_program_file(path))
        return karel_session_set_roster(session, path, error);
    karel_session_add_handins(session, path);
    return true;
}

/* Hand-ins that spoil the class as they are added are taken out again. */
static void note_failure(ClassSession *session, JobStatus status) {
    FileNames *handins = &session->notes.handins;
    session->phase = CLASS_EMPTY;
    if (status == JOB_CANCELLED) {
        error_set(&session->problem, "marking was stopped");
    } else if (handins->count > session->accepted) {
        host_alert(session->host, "Those hand-ins cannot be added", &session->job.error);
        karel_session_interrupt(session);
        while (handins->count > session->accepted)
            free(ARRAY_POP(handins));
    } else {
        session->problem = session->job.error;
    }
}

void karel_session_poll(ClassSession *session) {
    Ui *ui = session->host->ui;
    const JobStatus status = job_poll(&session->job);
    if (status == JOB_DONE && session->phase == CLASS_COLLECTING) {
        if (session->accepted == 0 && !session->notes.roster)
            host_toast(session->host,
                       "Drop a roster too, for full names and those who sent nothing.");
        session->accepted = session->notes.handins.count;
        session->phase = CLASS_MARKING;
        job_start(&session->job, NULL, mark, &session->room);
    } else if (status == JOB_DONE) {
        session->unplaced = karel_class_unplaced(&session->room);
        session->phase = CLASS_MARKED;
    } else if (status == JOB_FAILED || status == JOB_CANCELLED) {
        note_failure(session, status);
    }
    if (status != JOB_IDLE)
        ui_wake_in(ui, status == JOB_RUNNING ? REFRESH_MS : 0);
    if (session->due && ui->now >= session->due)
        karel_session_flush(session);
    if (session->due)
        ui_wake_in(ui, session->due - ui->now);
}
