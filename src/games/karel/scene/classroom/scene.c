#include "games/karel/scene/classroom/scene.h"

#include "base/str.h"
#include "games/karel/scene/classroom/ways.h"
#include "games/karel/scene/scene.h"

static const char ASSIGNMENT_KEY[] = "assignment";
static const char CLASS_KEY[] = "class";

static bool is_marking(const ClassScene *scene) {
    return karel_class_screen_is_open(&scene->marks);
}

static void destroy(Scene *base) {
    ClassScene *scene = (ClassScene *)base;
    karel_visit_close(&scene->visit);
    karel_editor_close(&scene->editor);
    karel_class_screen_close(&scene->marks);
    scene->studio->destroy(base);
}

static void follow_visit(ClassScene *scene) {
    if (scene->visit.guest && scene->editor.is_open)
        karel_editor_follow_visit(&scene->editor);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    ClassScene *scene = (ClassScene *)base;
    if (scene->visit.guest) {
        karel_visit_draw(&scene->visit, ui, area);
        follow_visit(scene);
    } else if (scene->editor.is_open) {
        karel_editor_draw(&scene->editor, ui, area);
    } else if (is_marking(scene)) {
        karel_class_screen_draw(&scene->marks, ui, area);
    } else {
        scene->studio->draw(base, ui, area);
    }
}

static void act_in_visit(ClassScene *scene, int action) {
    const bool ends = action == KAREL_DO_END_BUILDING || action == KAREL_DO_RUN_BUILT;
    if (ends)
        karel_builder_commit(&scene->visit.guest->builder, NULL); /* a drag may be under way */
    else
        karel_visit_act(&scene->visit, action);
    follow_visit(scene);
    if (ends)
        karel_visit_close(&scene->visit);
    if (action == KAREL_DO_RUN_BUILT)
        host_trigger(scene->own.base.host, KAREL_DO_TRY_PROGRAM);
}

static void act(Scene *base, int action, bool pressed) {
    ClassScene *scene = (ClassScene *)base;
    const KarelPart part = karel_action_part(action);
    if (!pressed)
        return;
    if (part == PART_CLASSROOM)
        karel_ways_act(scene, action);
    else if (part == PART_MARKING)
        karel_class_screen_act(&scene->marks, action);
    else if (scene->visit.guest && part != PART_SETTING)
        act_in_visit(scene, action);
    else if (scene->editor.is_open)
        karel_editor_act(&scene->editor, action);
    else
        scene->studio->act(base, action, pressed);
}

static ActionState action_state(const Scene *base, int action) {
    const ClassScene *scene = (const ClassScene *)base;
    switch (karel_action_part(action)) {
    case PART_CLASSROOM: return karel_ways_state(scene, action);
    case PART_SETTING: return karel_editor_state(&scene->editor, action);
    case PART_MARKING: return karel_class_screen_state(&scene->marks, action);
    default: break;
    }
    if (scene->visit.guest)
        return karel_visit_state(&scene->visit, action);
    if (scene->editor.is_open)
        return karel_editor_state(&scene->editor, action);
    if (!karel_shows_studio(scene))
        return (ActionState){.disabled = "That is for your own program. Close this screen first."};
    return scene->studio->action_state(base, action);
}

static uint32_t context(const Scene *base) {
    const ClassScene *scene = (const ClassScene *)base;
    if (scene->visit.guest)
        return karel_visit_context(&scene->visit);
    if (scene->editor.is_open)
        return KAREL_SETTING | (scene->editor.typing_code ? KAREL_TYPING : 0U);
    if (is_marking(scene))
        return scene->marks.comparing ? KAREL_COMPARING : KAREL_MARKING;
    return scene->studio->context(base);
}

static void advance(Scene *base, int ms) {
    ClassScene *scene = (ClassScene *)base;
    if (scene->visit.guest)
        karel_control_advance(&scene->visit.guest->control, ms);
    else if (karel_shows_studio(scene))
        scene->studio->advance(base, ms);
}

static void suspend(Scene *base, bool suspended) {
    ClassScene *scene = (ClassScene *)base;
    if (scene->visit.guest)
        scene->visit.guest->suspended = suspended;
    karel_session_flush(&scene->marks.session);
    scene->studio->suspend(base, suspended);
}

static bool in_progress(const Scene *base) {
    const ClassScene *scene = (const ClassScene *)base;
    return !karel_shows_studio(scene) || scene->studio->in_progress(base);
}

static Label progress(const Scene *base) {
    const ClassScene *scene = (const ClassScene *)base;
    if (scene->editor.is_open)
        return format_label("Editing %s", karel_assignment_name(&scene->editor.draft.course).text);
    if (is_marking(scene))
        return format_label("Marking %s", karel_session_name(&scene->marks.session).text);
    return scene->studio->progress(base);
}

/* A class is only named: its notes have their own file, and no student's work goes into a save. */
static void save(const Scene *base, cJSON *state) {
    const ClassScene *scene = (const ClassScene *)base;
    const AssignmentDraft *draft = &scene->editor.draft;
    scene->studio->save(base, state);
    if (is_marking(scene))
        json_add_string(state, CLASS_KEY, scene->marks.session.path);
    if (!scene->editor.is_open)
        return;
    cJSON *json = cJSON_AddObjectToObject(state, ASSIGNMENT_KEY);
    json_add_bool(json, "edited", draft->edited);
    json_add_u64(json, "on_disk", draft->on_disk);
    karel_course_to_json(&draft->course, json);
}

/* A draft without edits gives way to its folder, which may have changed since. */
static bool read_draft(const cJSON *state, Course *course, bool *edited, Error *error) {
    const cJSON *json;
    if (!json_get_object(state, ASSIGNMENT_KEY, &json, error) ||
        !json_get_bool(json, "edited", edited, error) ||
        !karel_course_from_json(json, course, error))
        return false;
    Course fresh = {0};
    if (!*edited && course->folder && karel_course_read(&fresh, course->folder, NULL)) {
        karel_course_free(course);
        *course = fresh;
    } else {
        *edited = *edited || course->count > 0;
        karel_course_free(&fresh);
    }
    return true;
}

static bool load(Scene *base, const cJSON *state, Error *error) {
    ClassScene *scene = (ClassScene *)base;
    const bool editing = json_has(state, ASSIGNMENT_KEY);
    const char *notes = NULL;
    Course course = {0};
    bool edited = false;
    const bool loaded = (!editing || read_draft(state, &course, &edited, error)) &&
                        (!json_has(state, CLASS_KEY) ||
                         json_get_string(state, CLASS_KEY, ERROR_FILE_SIZE, &notes, error)) &&
                        scene->studio->load(base, state, error);
    if (loaded)
        karel_show_studio(scene);
    if (loaded && editing) {
        karel_editor_open(&scene->editor, &course, scene->own.studio.language);
        scene->editor.draft.edited = edited;
        if (edited)
            json_get_u64(cJSON_GetObjectItemCaseSensitive(state, ASSIGNMENT_KEY), "on_disk",
                         &scene->editor.draft.on_disk, NULL);
    } else if (loaded && notes) {
        karel_show_class(scene, notes, NULL); /* on another machine it is not there */
    }
    karel_course_free(&course);
    return loaded;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    ClassScene *scene = (ClassScene *)base;
    if (!scene->studio->launch(base, args, error))
        return false;
    karel_show_studio(scene);
    return true;
}

static bool is_notes(const char *path) {
    return string_ends_with_folded(path, NOTES_EXTENSION);
}

static bool is_roster(const char *path) {
    return extensions_match(ROSTER_EXTENSIONS, path);
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    ClassScene *scene = (ClassScene *)base;
    if (is_notes(path))
        return karel_show_class(scene, path, error);
    if (is_roster(path))
        return error_set(error,
                         "a roster goes on a class. Choose Game > Class > Mark a class first");
    if (!scene->studio->open(base, path, text, error))
        return false;
    karel_show_studio(scene);
    return true;
}

static bool open_folder(Scene *base, const char *path, Error *error) {
    return karel_open_for_student((ClassScene *)base, path, error);
}

static bool takes(const Scene *base, const char *path) {
    return karel_screen_takes((const ClassScene *)base, path);
}

static bool take(Scene *base, const char *path, Error *error) {
    return karel_screen_take((ClassScene *)base, path, error);
}

static DocumentSet replaced_by(const Scene *base, const char *path, const Text *text) {
    const ClassScene *scene = (const ClassScene *)base;
    if (is_roster(path))
        return 0;
    return karel_screen_document(scene) |
           (is_notes(path) ? 0 : scene->studio->replaced_by(base, path, text));
}

/* A class's notes write themselves, so they count as edited only once that has failed. */
static Document describe_notes(const ClassSession *session) {
    return (Document){
        .kind = "comments and points",
        .extensions = NOTES_EXTENSION,
        .path = session->unsaved ? NULL : session->path,
        .suggested = format_label("%s notes" NOTES_EXTENSION, karel_session_name(session).text),
        .edited = session->unsaved,
        .current = true,
    };
}

static int list_documents(const Scene *base, Document documents[MAX_DOCUMENTS]) {
    const ClassScene *scene = (const ClassScene *)base;
    const int count = scene->studio->documents(base, documents);
    if (karel_shows_studio(scene))
        return count;
    for (int i = 0; i < count; i++)
        documents[i].current = false;
    documents[count] = scene->editor.is_open ? karel_editor_document(&scene->editor)
                                             : describe_notes(&scene->marks.session);
    return count + 1;
}

static bool write_document(Scene *base, int document, const char *path, Error *error) {
    ClassScene *scene = (ClassScene *)base;
    if (1U << document != karel_screen_document(scene))
        return scene->studio->write_document(base, document, path, error);
    return scene->editor.is_open ? karel_editor_write(&scene->editor, path, error)
                                 : karel_session_write(&scene->marks.session, path, error);
}

static bool write_file(Scene *base, const char *path, Error *error) {
    const ClassScene *scene = (const ClassScene *)base;
    if (scene->visit.guest)
        return scene->studio->write_file(&scene->visit.guest->base, path, error);
    if (!karel_shows_studio(scene))
        return error_set(error, "no program or world is shown, so none can be written");
    return scene->studio->write_file(base, path, error);
}

static void reference(const Scene *base, Buffer *out) {
    const ClassScene *scene = (const ClassScene *)base;
    if (!is_marking(scene) || scene->visit.guest)
        scene->studio->reference(scene->visit.guest ? &scene->visit.guest->base : base, out);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = act,
    .action_state = action_state,
    .context = context,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .open = open_file,
    .open_folder = open_folder,
    .takes = takes,
    .take = take,
    .documents = list_documents,
    .write_document = write_document,
    .replaced_by = replaced_by,
    .write_file = write_file,
    .reference = reference,
};

Scene *karel_scene_create(Host *host) {
    ClassScene *scene = NEW(ClassScene);
    karel_scene_init(&scene->own, host, false);
    scene->studio = scene->own.base.vtable;
    scene->own.base.vtable = &VTABLE;
    karel_editor_init(&scene->editor, host, &scene->visit, &scene->own.lessons.courses);
    karel_class_screen_init(&scene->marks, host, &scene->visit);
    return &scene->own.base;
}
