#include "games/karel/studio/studio.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/editor/starter.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/lessons/lesson_world.h"
#include "games/karel/rules/chances.h"

static void drop_sources(KarelStudio *studio) {
    karel_run_rewind(&studio->run); /* its machines borrow a program */
    karel_source_free(&studio->source);
    karel_source_free(&studio->earlier);
    studio->worlds_met = 0;
}

static void drop_drafts(KarelStudio *studio) {
    drop_sources(studio);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        karel_draft_free(&studio->drafts[i]);
    studio->code_is_lessons = false;
    studio->openings++;
}

void karel_studio_free(KarelStudio *studio) {
    drop_drafts(studio);
    karel_run_free(&studio->run);
    karel_stage_free(&studio->stage);
    karel_link_free(&studio->world_file);
    *studio = (KarelStudio){0};
}

/* Shows the world as a run of the program would start in it. */
static void prepare_origin(KarelStudio *studio) {
    const Program *program = studio->source.program;
    KarelRun *run = &studio->run;
    if (run->machine || run->origin.avenues == 0)
        return;
    const int corner = run->origin.robot.corner;
    world_prepare(&run->origin, program ? program_course(program) : run->origin.course, run->seed);
    if (run->origin.robot.corner != corner)
        karel_run_rewind(run);
}

void karel_studio_set_seed(KarelStudio *studio, uint64_t seed) {
    studio->run.seed = seed;
    karel_run_reset(&studio->run, &studio->stage.start);
    prepare_origin(studio);
}

void karel_studio_redraw(KarelStudio *studio) {
    karel_run_next_seed(&studio->run);
    karel_studio_set_seed(studio, studio->run.seed);
}

static void take_stage(KarelStudio *studio, const KarelStage *stage, StageChoice choice) {
    karel_stage_free(&studio->stage);
    studio->stage = *stage;
    studio->choice = choice;
    karel_studio_set_seed(studio, studio->run.seed);
}

static void take_draft(KarelStudio *studio, const KarelDraft *draft, const KarelSource *source) {
    drop_drafts(studio);
    studio->language = source->language;
    studio->source = *source;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (language == studio->language)
            studio->drafts[language] = *draft;
        else
            karel_draft_init_blank(&studio->drafts[language], language);
    }
    if (!studio->run.driven)
        karel_studio_set_seed(studio, studio->run.seed);
}

static void set_lesson(KarelStudio *studio, const Lesson *lesson) {
    for (int i = 0; studio->code_is_lessons && i < LANGUAGE_COUNT; i++) {
        KarelDraft *draft = &studio->drafts[i];
        if (!draft->on_disk)
            karel_draft_set_clean(draft, karel_draft_text(draft)); /* the lesson has kept it */
    }
    studio->code_is_lessons = false;
    studio->lesson = lesson;
    studio->lesson_world = 0;
    studio->worlds_met = 0;
}

static bool read_lesson_world(const Lesson *lesson, int index, Language language, KarelStage *stage,
                              Error *error) {
    const LessonWorld *world = &lesson->worlds[index];
    return karel_stage_read(stage, world->name, world->text, world->goal,
                            language_dialect(language), error);
}

static void draft_lesson(KarelDraft *draft, const LessonProgram *starter, Language language,
                         const char *code) {
    if (starter->text)
        karel_draft_init(draft, starter->name, language, starter->text);
    else
        karel_draft_init_blank(draft, language);
    if (code) {
        code_document_free(&draft->document);
        code_document_init(&draft->document, language, code);
    } else {
        code_go_to_gap(&draft->document);
    }
}

bool karel_studio_open_lesson(KarelStudio *studio, const Lesson *lesson,
                              const char *const code[LANGUAGE_COUNT], Error *error) {
    const bool has_own = lesson->starter[studio->language].text || (code && code[studio->language]);
    Language language = studio->language;
    if (!has_own)
        karel_lesson_first_language(lesson->starter, &language);
    KarelStage stage;
    KarelDraft drafts[LANGUAGE_COUNT]; /* made first, since `code` may point into the old ones */
    if (!read_lesson_world(lesson, 0, language, &stage, error))
        return false;
    for (Language i = 0; i < LANGUAGE_COUNT; i++)
        draft_lesson(&drafts[i], &lesson->starter[i], i, code ? code[i] : NULL);
    drop_drafts(studio);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        studio->drafts[i] = drafts[i];
    studio->language = language;
    take_stage(studio, &stage, STAGE_CHOSEN);
    karel_link_free(&studio->world_file);
    set_lesson(studio, lesson);
    studio->code_is_lessons = true;
    karel_studio_compile(studio);
    return true;
}

bool karel_studio_pick_world(KarelStudio *studio, int lesson_world, Error *error) {
    KarelStage stage;
    if (!read_lesson_world(studio->lesson, lesson_world, studio->language, &stage, error))
        return false;
    take_stage(studio, &stage, STAGE_CHOSEN);
    karel_link_free(&studio->world_file);
    studio->lesson_world = lesson_world;
    return true;
}

bool karel_studio_open_world(KarelStudio *studio, const char *path, const char *text,
                             Error *error) {
    KarelStage stage;
    if (!karel_stage_open(&stage, path, text, language_dialect(studio->language), error))
        return false;
    take_stage(studio, &stage, STAGE_WAITING);
    karel_link_set(&studio->world_file, path, text);
    set_lesson(studio, NULL);
    return true;
}

bool karel_studio_new_world(KarelStudio *studio, Error *error) {
    static const char EMPTY_REEBORG_TEXT[] =
        "{\"rows\": 10, \"cols\": 10, \"robots\": [{\"x\": 1, \"y\": 1, \"_orientation\": 0, "
        "\"objects\": {\"token\": \"infinite\"}}]}\n";
    const char *text =
        studio->stage.start.rules == RULES_REEBORG ? EMPTY_REEBORG_TEXT : WORLD_EMPTY_TEXT;
    KarelStage stage;
    if (!karel_stage_read(&stage, "New world", text, NULL, language_dialect(studio->language),
                          error))
        return false;
    take_stage(studio, &stage, STAGE_CHOSEN);
    karel_link_free(&studio->world_file);
    set_lesson(studio, NULL);
    return true;
}

/* The start is the same world as before, so the run goes on, unless another format has changed
 * its rules. A bad goal beside the file is left
 * out. */
static void adopt_world(KarelStudio *studio, const char *path, const char *text) {
    const WorldDialect dialect = language_dialect(studio->language);
    KarelStage stage;
    char *name = path_stem(path);
    if (karel_stage_open(&stage, path, text, dialect, NULL) ||
        karel_stage_read(&stage, name, text, NULL, dialect, NULL)) {
        karel_stage_free(&studio->stage);
        studio->stage = stage;
        studio->choice = STAGE_CHOSEN;
        if (stage.start.rules != studio->run.origin.rules)
            karel_studio_set_seed(studio, studio->run.seed);
    }
    free(name);
}

bool karel_studio_write_world(KarelStudio *studio, const char *path, Error *caveat, Error *error) {
    WorldLink *link = &studio->world_file;
    const WorldDialect dialect = language_dialect(studio->language);
    char *text = karel_link_write(link, path, &studio->stage.start, dialect, studio->stage.text,
                                  caveat, error);
    if (!text)
        return false;
    if (!studio->lesson)
        adopt_world(studio, path, text);
    karel_link_set(link, path, text);
    if (studio->stage.edited)
        link->saved_edits = hash_string(0, studio->stage.edited);
    free(text);
    return true;
}

bool karel_studio_world_is_unsaved(const KarelStudio *studio) {
    const char *edited = studio->stage.edited;
    const uint64_t saved = studio->world_file.saved_edits;
    return edited && (saved == 0 || saved != hash_string(0, edited));
}

bool karel_studio_world_differs(const KarelStudio *studio) {
    const WorldLink *link = &studio->world_file;
    const bool is_filled =
        link->path && !studio->lesson && hash_string(0, studio->stage.text) != link->text_hash;
    return is_filled || karel_studio_world_is_unsaved(studio);
}

bool karel_studio_edit_world(KarelStudio *studio, const World *world, Error *error) {
    if (!karel_stage_edit(&studio->stage, world, language_dialect(studio->language), error))
        return false;
    studio->choice = STAGE_CHOSEN;
    karel_run_reset(&studio->run, &studio->stage.start);
    return true;
}

/* Whether the open world is meant for this program, even if that has one of its own. */
static bool is_meant_for(const KarelStudio *studio, const KarelSource *source) {
    if (studio->choice == STAGE_WAITING || karel_studio_world_is_unsaved(studio))
        return true;
    return studio->choice == STAGE_CHOSEN && string_equal(source->name, studio->source.name);
}

static bool keep_world(KarelStudio *studio, WorldDialect dialect, Error *error) {
    KarelStage stage;
    if (!karel_stage_copy(&stage, &studio->stage, dialect, error))
        return false;
    take_stage(studio, &stage, STAGE_CHOSEN);
    return true;
}

static bool give_world(KarelStudio *studio, const FoundWorld *found, WorldDialect dialect,
                       Error *error) {
    const char *path = found->path;
    KarelStage stage;
    const bool read =
        path ? karel_stage_read_file(&stage, path, dialect, error)
             : karel_stage_read(&stage, found->name.text, found->text.text, NULL, dialect, error);
    if (!read)
        return false;
    karel_stage_add_notice(&stage, &found->notice);
    take_stage(studio, &stage, STAGE_GIVEN);
    karel_link_free(&studio->world_file);
    if (path)
        karel_link_set(&studio->world_file, path, stage.text);
    set_lesson(studio, NULL);
    return true;
}

/* Gives the studio the world that goes with a newly opened program. */
static bool choose_world(KarelStudio *studio, const KarelSource *source, bool may_keep,
                         Error *error) {
    const WorldDialect dialect = language_dialect(source->language);
    if (may_keep && is_meant_for(studio, source))
        return keep_world(studio, dialect, error);
    const FoundWorld found = karel_find_world(source->name, source->program);
    const bool keeps = may_keep && !found.is_own && studio->choice != STAGE_GIVEN;
    const bool chosen =
        keeps ? keep_world(studio, dialect, error) : give_world(studio, &found, dialect, error);
    free(found.path);
    return chosen;
}

static bool open_program(KarelStudio *studio, const char *path, const char *text,
                         bool may_keep_world, Error *error) {
    KarelDraft draft;
    KarelSource source;
    karel_draft_init_file(&draft, path, text);
    karel_draft_compile(&draft, true, &source, NULL);
    if (!choose_world(studio, &source, may_keep_world, error)) {
        karel_source_free(&source);
        karel_draft_free(&draft);
        return false;
    }
    take_draft(studio, &draft, &source);
    return true;
}

bool karel_studio_open_program(KarelStudio *studio, const char *path, const char *text,
                               Error *error) {
    return open_program(studio, path, text, true, error);
}

bool karel_studio_open_assignment(KarelStudio *studio, const char *path, const char *text,
                                  Error *error) {
    return open_program(studio, path, text, false, error);
}

void karel_studio_new_program(KarelStudio *studio) {
    KarelDraft draft;
    KarelSource source;
    karel_draft_init_blank(&draft, studio->language);
    karel_draft_compile(&draft, false, &source, NULL);
    take_draft(studio, &draft, &source);
}

bool karel_studio_set_language(KarelStudio *studio, Language language, Error *error) {
    KarelStage stage;
    if (!karel_stage_copy(&stage, &studio->stage, language_dialect(language), error))
        return false;
    take_stage(studio, &stage, studio->choice);
    drop_sources(studio);
    studio->language = language;
    karel_studio_compile(studio);
    return true;
}

const char *karel_studio_code(const KarelStudio *studio, Language language) {
    return karel_draft_text(&studio->drafts[language]);
}

uint64_t karel_studio_code_version(const KarelStudio *studio) {
    uint64_t version = hash_mix(0, studio->openings);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        version = hash_mix(version, studio->drafts[i].document.edit.revision);
    return version;
}

void karel_studio_set_code(KarelStudio *studio, const char *text) {
    code_document_rewrite(&karel_studio_draft(studio)->document, text);
    karel_studio_compile(studio);
}

bool karel_studio_is_unsaved(const KarelStudio *studio, Language language) {
    const KarelDraft *draft = &studio->drafts[language];
    return (draft->on_disk || !studio->code_is_lessons) && karel_draft_is_changed(draft);
}

static bool is_of_draft(const KarelStudio *studio, const KarelSource *source) {
    return source->text && string_equal(source->text, karel_studio_code(studio, studio->language));
}

bool karel_studio_is_compiled(const KarelStudio *studio) {
    return is_of_draft(studio, &studio->source);
}

const KarelSource *karel_studio_run_source(const KarelStudio *studio) {
    const Machine *machine = studio->run.machine;
    return machine && machine_program(machine) == studio->earlier.program ? &studio->earlier
                                                                          : &studio->source;
}

bool karel_studio_run_is_stale(const KarelStudio *studio) {
    return studio->run.machine && !is_of_draft(studio, karel_studio_run_source(studio));
}

/* A run borrows its program, and stays on show after an edit. So the compilation that it is on
 * moves to `earlier` and lives until the run is dropped. */
static void recompile(KarelStudio *studio) {
    const bool in_use = studio->run.machine && karel_studio_run_source(studio) == &studio->source;
    karel_source_free(in_use ? &studio->earlier : &studio->source);
    if (in_use)
        studio->earlier = studio->source;
    karel_draft_compile(karel_studio_draft(studio), true, &studio->source, NULL);
}

/* A run may borrow the program, so only the warnings are exchanged. */
void karel_studio_note_renaming(KarelStudio *studio) {
    KarelSource renamed;
    if (!karel_studio_is_compiled(studio) || !studio->source.program)
        return;
    if (karel_draft_compile(karel_studio_draft(studio), true, &renamed, NULL)) {
        const Diagnostics old = studio->source.diagnostics;
        studio->source.diagnostics = renamed.diagnostics;
        renamed.diagnostics = old;
    }
    karel_source_free(&renamed);
}

bool karel_studio_compile(KarelStudio *studio) {
    if (karel_studio_is_compiled(studio))
        return studio->source.program != NULL;
    studio->worlds_met = 0;
    if (studio->run.machine && !karel_studio_run_is_stale(studio)) { /* the edits were undone */
        karel_source_free(&studio->source);
        studio->source = studio->earlier;
        studio->earlier = (KarelSource){0};
    } else {
        recompile(studio);
    }
    if (!world_is_random(&studio->run.origin)) /* the world editor shows it undrawn */
        prepare_origin(studio);
    return studio->source.program != NULL;
}

/* A random world stays as it was drawn until the program has done well in it. */
static void start_again(KarelStudio *studio) {
    KarelRun *run = &studio->run;
    const bool is_random = !run->driven && world_is_random(&studio->stage.start);
    const bool did_well = machine_status(run->machine) == MACHINE_FINISHED &&
                          karel_studio_verdict(studio) != VERDICT_MISSED;
    karel_run_rewind(run);
    if (!is_random)
        karel_run_next_seed(run);
    else if (did_well)
        karel_studio_redraw(studio);
}

bool karel_studio_prepare(KarelStudio *studio) {
    KarelRun *run = &studio->run;
    const bool afresh = !karel_run_under_way(run) || karel_studio_run_is_stale(studio);
    /* The files beside the program may have changed. */
    if (afresh && karel_studio_draft(studio)->on_disk && karel_studio_is_compiled(studio))
        recompile(studio);
    if (!karel_studio_compile(studio))
        return false;
    if (afresh && run->machine)
        start_again(studio);
    return true;
}

void karel_studio_reset(KarelStudio *studio) {
    if (!world_is_random(&studio->stage.start))
        karel_run_next_seed(&studio->run);
    karel_studio_set_seed(studio, studio->run.seed);
}

bool karel_studio_fill_bag(KarelStudio *studio, Error *error) {
    if (!karel_stage_fill_bag(&studio->stage, language_dialect(studio->language), error))
        return false;
    karel_studio_set_seed(studio, studio->run.seed);
    return true;
}

MachineStop karel_studio_advance(KarelStudio *studio, MachineUntil until) {
    if (studio->choice == STAGE_WAITING)
        studio->choice = STAGE_CHOSEN;
    const MachineStop stop = karel_run_advance(&studio->run, studio->source.program, until);
    if (stop == STOP_ENDED && studio->lesson && !studio->run.driven && !studio->stage.edited) {
        const uint32_t bit = 1U << studio->lesson_world;
        const bool met = karel_studio_verdict(studio) == VERDICT_MET;
        if (!met)
            studio->worlds_met &= ~bit;
        else if (!world_is_random(&studio->stage.start)) /* one draw proves too little */
            studio->worlds_met |= bit;
    }
    return stop;
}

static bool meets_a_goal(const KarelStudio *studio, const World *world) {
    return karel_goal_met(&studio->stage.goal, world) ||
           karel_stage_meets_other_goal(&studio->stage, world) ||
           (studio->lesson && karel_meets_other_goal(&studio->lesson->worlds[studio->lesson_world],
                                                     language_dialect(studio->language), world));
}

KarelVerdict karel_studio_verdict(const KarelStudio *studio) {
    const KarelRun *run = &studio->run;
    const KarelGoal *goal = &studio->stage.goal;
    if (!karel_goal_exists(goal) || karel_run_under_way(run))
        return VERDICT_NONE;
    if (!run->machine)
        return run->driven && meets_a_goal(studio, &run->origin) ? VERDICT_MET : VERDICT_NONE;
    const bool met = machine_status(run->machine) == MACHINE_FINISHED &&
                     meets_a_goal(studio, karel_run_world(run));
    return met ? VERDICT_MET : VERDICT_MISSED;
}

Label karel_studio_title(const KarelStudio *studio) {
    return format_label("%s", studio->lesson ? studio->lesson->title : studio->stage.name);
}
