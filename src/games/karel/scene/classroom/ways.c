#include "games/karel/scene/classroom/ways.h"

#include "base/path.h"
#include "base/str.h"
#include "engine/documents.h"
#include "engine/save.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/student/workspace.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/scene/classroom/parts.h"
#include "games/karel/scene/classroom/student/review.h"
#include "games/karel/scene/files/known.h"
#include "games/karel/scene/lesson_actions.h"

static const char LAST_CLASS_SETTING[] = "karel.class";

typedef enum { TO_STUDIO, TO_EDITOR, TO_CLASS, TO_OWN_CLASS } Destination;

/* A change of screen that waits for an answer. Its last callback frees it. */
typedef struct {
    ClassScene *scene;
    Destination to;
    char *path;    /* NULL, or what to open there */
    char *handins; /* NULL, or what to add to the class */
} Move;

static Move *new_move(ClassScene *scene, Destination to, const char *path, const char *handins) {
    Move *move = NEW(Move);
    *move = (Move){.scene = scene,
                   .to = to,
                   .path = path ? string_copy(path) : NULL,
                   .handins = handins ? string_copy(handins) : NULL};
    return move;
}

static void free_move(void *context) {
    Move *move = context;
    free(move->path);
    free(move->handins);
    free(move);
}

DocumentSet karel_screen_document(const ClassScene *scene) {
    Document documents[MAX_DOCUMENTS];
    return karel_shows_studio(scene) ? 0
                                     : 1U << scene->studio->documents(&scene->own.base, documents);
}

static void leave_screens(ClassScene *scene) {
    karel_control_halt(&scene->own.control);
    karel_autosave_store_now(&scene->own.lessons.autosave);
    karel_visit_close(&scene->visit);
    karel_editor_close(&scene->editor);
    ui_focus(scene->own.base.host->ui, NULL);
}

void karel_show_studio(ClassScene *scene) {
    if (karel_shows_studio(scene))
        return;
    leave_screens(scene);
    karel_class_screen_close(&scene->marks);
}

bool karel_show_class(ClassScene *scene, const char *path, Error *error) {
    if (!karel_class_screen_open(&scene->marks, path, error))
        return false;
    leave_screens(scene);
    settings_set_text(scene->own.base.host->settings, LAST_CLASS_SETTING,
                      scene->marks.session.path);
    return true;
}

static bool show_editor(ClassScene *scene, const char *path, Error *error) {
    Course course = {0};
    const bool read = !path || karel_course_read(&course, path, error);
    if (read) {
        if (course.folder)
            karel_remember_file(scene->own.base.host->settings, course.folder);
        leave_screens(scene);
        karel_class_screen_close(&scene->marks);
        karel_editor_open(&scene->editor, &course, scene->own.studio.language);
    }
    karel_course_free(&course);
    return read;
}

static bool open_lessons(ClassScene *scene, const char *path, Error *error) {
    if (!karel_scene_open_lessons(&scene->own, path, error))
        return false;
    Host *host = scene->own.base.host;
    host_toast(host, "Your code is kept as you type. When you are done, choose Hand in.");
    return true;
}

static bool looks_given_out(const Course *course) {
    for (size_t i = 0; i < course->count; i++) {
        const Lesson *problem = &course->items[i];
        if (karel_lesson_has_solution(problem) ||
            karel_lesson_all_worlds(problem) > problem->world_count)
            return false;
    }
    return true;
}

/* The students' zip lies beside the assignment, under the same name. */
static void warn_of_students_zip(Host *host, const char *path) {
    Course course = {0};
    if (archive_is_named(path) && karel_course_read(&course, path, NULL) &&
        looks_given_out(&course)) {
        Error warning;
        error_set(&warning, "it has no solution and no hidden world. For hidden worlds to count, "
                            "close this class and mark against the assignment's folder");
        host_alert(host, "This looks like the students' zip", &warning);
    }
    karel_course_free(&course);
}

static bool arrive(const Move *move, Error *error) {
    ClassScene *scene = move->scene;
    const char *own = scene->editor.draft.course.folder;
    switch (move->to) {
    case TO_EDITOR: return show_editor(scene, move->path, error);
    case TO_STUDIO:
        karel_show_studio(scene);
        return !move->path || karel_open_for_student(scene, move->path, error);
    default:
        if (move->to == TO_OWN_CLASS && !own)
            return error_set(error, "save the assignment first");
        if (!karel_show_class(scene, move->to == TO_CLASS ? move->path : own, error))
            return false;
        if (move->to == TO_CLASS)
            warn_of_students_zip(scene->own.base.host, move->path);
        return !move->handins || karel_class_screen_add(&scene->marks, move->handins, error);
    }
}

static void move_if_agreed(void *context, bool go_on) {
    Move *move = context;
    Error error;
    if (go_on && !arrive(move, &error))
        host_alert(move->scene->own.base.host, "That cannot be opened", &error);
    free_move(move);
}

static void go(ClassScene *scene, Destination to, const char *path, const char *handins) {
    karel_session_flush(&scene->marks.session);
    const SaveCheck check = {
        .documents = karel_screen_document(scene),
        .remark = to == TO_OWN_CLASS ? "Hand-ins are marked against what is saved." : NULL,
        .on_done = move_if_agreed,
        .context = new_move(scene, to, path, handins),
    };
    documents_check(scene->own.base.host, &check);
}

static bool is_assignment(const char *path, Error *error) {
    Course course = {0};
    const bool read = karel_course_read(&course, path, error);
    karel_course_free(&course);
    return read;
}

static bool take_assignment(void *context, const char *path, Error *error) {
    const Move *move = context;
    const bool is_notes = move->to == TO_CLASS && string_ends_with_folded(path, NOTES_EXTENSION);
    if (!is_notes && !is_assignment(path, error))
        return false;
    go(move->scene, move->to, path, move->handins);
    return true;
}

/* Takes over the move. */
static void ask_for_assignment(Move *move) {
    const bool marks = move->to == TO_CLASS;
    const FileRequest request = {
        .purpose = FILE_TO_OPEN,
        .title = marks ? "Choose the assignment to mark" : "Edit an assignment",
        .verb = "Open",
        .extensions = marks ? ARCHIVE_EXTENSION " " NOTES_EXTENSION : ARCHIVE_EXTENSION,
        .takes_folders = true,
        .on_choose = take_assignment,
        .on_close = free_move,
        .context = move,
    };
    host_ask_file(move->scene->own.base.host, &request);
}

/* Beside the zip, or among the saves if nothing can be written there. */
static bool unpack(ClassScene *scene, const char *zip, Error *error) {
    Host *host = scene->own.base.host;
    char *beside = path_folder(zip);
    Workspace workspace;
    const bool opened =
        karel_workspace_open(zip, os_can_write(beside) ? beside : host->saves_folder, &workspace,
                             error) &&
        scene->studio->open_folder(&scene->own.base, workspace.folder, error);
    if (opened && workspace.resumed)
        host_toast(host, "It was unpacked before. Your work there is as you left it.");
    else if (opened)
        host_file_written(host, "Unpacked", workspace.folder, "");
    free(workspace.folder);
    free(beside);
    return opened;
}

static void answer_zip(void *context, int answer) {
    Move *move = context;
    Error error;
    if (answer == 1) {
        ask_for_assignment(move);
        return;
    }
    if (answer == 0 && !unpack(move->scene, move->handins, &error))
        host_alert(move->scene->own.base.host, "That zip cannot be opened", &error);
    free_move(move);
}

bool karel_open_for_student(ClassScene *scene, const char *path, Error *error) {
    if (!karel_shows_studio(scene)) {
        go(scene, TO_STUDIO, path, NULL);
        return true;
    }
    if (file_info(path).kind == FILE_FOLDER)
        return scene->studio->open_folder(&scene->own.base, path, error);
    ZipContent content;
    if (!karel_zip_content(path, &content, error))
        return false;
    if (content == ZIP_OF_LESSONS)
        return open_lessons(scene, path, error);
    const Question question = {
        .title = "What is this zip?",
        .message =
            "If it is your assignment, work on it: it is unpacked into a folder beside the zip. "
            "If it holds your students' hand-ins, mark it.",
        .answers = {"Work on it", "Mark it…"},
        .on_answer = answer_zip,
        .context = new_move(scene, TO_CLASS, NULL, path),
    };
    host_ask(scene->own.base.host, &question);
    return true;
}

static bool is_bundle(const char *path) {
    return archive_is_named(path) || file_info(path).kind == FILE_FOLDER;
}

/* The teacher's own are in the folder of saves, and still load as games. */
static bool is_students_save(const ClassScene *scene, const char *path) {
    if (!string_ends_with_folded(path, SAVE_EXTENSION))
        return false;
    char *folder = path_folder(path);
    char *whole = karel_whole_path(folder);
    char *saves = karel_whole_path(scene->own.base.host->saves_folder);
    const bool is_own = string_equal(whole, saves);
    free(saves);
    free(whole);
    free(folder);
    return !is_own;
}

bool karel_screen_takes(const ClassScene *scene, const char *path) {
    if (scene->editor.is_open)
        return is_bundle(path) || world_is_file_name(path) ||
               extensions_match(ROSTER_EXTENSIONS, path);
    return !karel_shows_studio(scene) && !karel_is_lesson_file(path) &&
           (is_bundle(path) || language_of_file(path, NULL) || is_students_save(scene, path) ||
            extensions_match(ROSTER_EXTENSIONS " .txt", path));
}

bool karel_screen_take(ClassScene *scene, const char *path, Error *error) {
    const bool editing = scene->editor.is_open;
    if (editing && scene->visit.guest)
        karel_editor_follow_visit(&scene->editor);
    karel_visit_close(&scene->visit);
    if (is_bundle(path) && is_assignment(path, NULL))
        go(scene, editing ? TO_EDITOR : TO_CLASS, path, NULL);
    else if (!editing)
        return karel_class_screen_add(&scene->marks, path, error);
    else if (is_bundle(path) || !world_is_file_name(path))
        go(scene, TO_OWN_CLASS, NULL, path);
    else
        return karel_editor_import_world(&scene->editor, path, error);
    return true;
}

static bool open_chosen_zip(void *scene, const char *path, Error *error) {
    return karel_open_for_student(scene, path, error);
}

static void hand_in(void *context, bool go_on) {
    KarelLessons *lessons = context;
    if (go_on && !karel_hand_in_refusal(lessons))
        karel_hand_in_dialog(lessons);
}

static const char *last_class(const ClassScene *scene) {
    return settings_text(scene->own.base.host->settings, LAST_CLASS_SETTING, NULL);
}

void karel_ways_act(ClassScene *scene, KarelAction action) {
    Host *host = scene->own.base.host;
    switch (action) {
    case KAREL_DO_OPEN_ZIP:
        karel_ask_for_download(host,
                               (FileRequest){.title = "Open a course's zip",
                                             .extensions = ARCHIVE_EXTENSION,
                                             .on_choose = open_chosen_zip,
                                             .context = scene},
                               NULL);
        break;
    case KAREL_DO_HAND_IN:
        documents_check(host, &(SaveCheck){.documents = 1U << scene->own.studio.language,
                                           .skip = "Hand in without them",
                                           .on_done = hand_in,
                                           .context = &scene->own.lessons});
        break;
    case KAREL_DO_NEW_ASSIGNMENT: go(scene, TO_EDITOR, NULL, NULL); break;
    case KAREL_DO_EDIT_ASSIGNMENT:
        ask_for_assignment(new_move(scene, TO_EDITOR, NULL, NULL));
        break;
    case KAREL_DO_MARK_CLASS: ask_for_assignment(new_move(scene, TO_CLASS, NULL, NULL)); break;
    case KAREL_DO_LAST_CLASS: go(scene, TO_CLASS, last_class(scene), NULL); break;
    case KAREL_DO_END_VISIT: karel_visit_close(&scene->visit); break;
    case KAREL_DO_SAVE_ASSIGNMENT:
        documents_save(host, __builtin_ctz(karel_screen_document(scene)));
        break;
    case KAREL_DO_MARK_ASSIGNMENT: go(scene, TO_OWN_CLASS, NULL, NULL); break;
    case KAREL_DO_CHANGE_ASSIGNMENT:
        go(scene, TO_EDITOR, scene->marks.session.notes.assignment, NULL);
        break;
    default: go(scene, TO_STUDIO, NULL, NULL);
    }
}

static const char *refusal(const ClassScene *scene, KarelAction action) {
    if (action < KAREL_DO_END_VISIT && action >= KAREL_DO_OPEN_ZIP && scene->visit.guest)
        return "Leave the debugger first.";
    switch (action) {
    case KAREL_DO_HAND_IN: return karel_hand_in_refusal(&scene->own.lessons);
    case KAREL_DO_LAST_CLASS: return last_class(scene) ? NULL : "You have not marked a class yet.";
    case KAREL_DO_SAVE_ASSIGNMENT:
    case KAREL_DO_MARK_ASSIGNMENT:
        return scene->editor.draft.course.count > 0 ? NULL : "Add a problem first.";
    default: return NULL;
    }
}

ActionState karel_ways_state(const ClassScene *scene, KarelAction action) {
    return (ActionState){.disabled = refusal(scene, action)};
}
