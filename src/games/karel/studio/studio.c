#include "games/karel/studio/studio.h"

#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"

void karel_studio_free(KarelStudio *studio) {
    karel_run_free(&studio->run);
    karel_stage_free(&studio->stage);
    karel_source_free(&studio->source);
    *studio = (KarelStudio){0};
}

static void take_stage(KarelStudio *studio, const KarelStage *stage, StageChoice choice) {
    karel_stage_free(&studio->stage);
    studio->stage = *stage;
    studio->choice = choice;
    karel_run_reset(&studio->run, &stage->start);
}

static void take_source(KarelStudio *studio, const KarelSource *source) {
    karel_run_rewind(&studio->run); /* its machine borrows the old program */
    karel_source_free(&studio->source);
    studio->source = *source;
    studio->worlds_met = 0;
}

static void set_lesson(KarelStudio *studio, const Lesson *lesson) {
    studio->lesson = lesson;
    studio->lesson_world = 0;
    studio->worlds_met = 0;
}

static bool read_lesson_world(const Lesson *lesson, int index, Language language, KarelStage *stage, Error *error) {
    const LessonWorld *world = &lesson->worlds[index];
    return karel_stage_read(stage, world->name, world->text, world->goal, language, error);
}

bool karel_studio_open_lesson(KarelStudio *studio, const Lesson *lesson, Error *error) {
    const LessonProgram *program = &lesson->solution[LANGUAGE_JAVA];
    if (!program->text) return error_set(error, "the lesson \"%s\" has no Java program", lesson->title);
    const CompileRequest request = {program->name, program->text, LANGUAGE_JAVA, NULL, NULL};
    KarelSource source;
    KarelStage stage;
    if (!karel_source_compile(&source, &request, error) ||
        !read_lesson_world(lesson, 0, source.language, &stage, error)) {
        karel_source_free(&source);
        return false;
    }
    take_source(studio, &source);
    take_stage(studio, &stage, STAGE_CHOSEN);
    set_lesson(studio, lesson);
    return true;
}

bool karel_studio_pick_world(KarelStudio *studio, int lesson_world, Error *error) {
    KarelStage stage;
    if (!read_lesson_world(studio->lesson, lesson_world, studio->source.language, &stage, error)) return false;
    take_stage(studio, &stage, STAGE_CHOSEN);
    studio->lesson_world = lesson_world;
    return true;
}

bool karel_studio_open_world(KarelStudio *studio, const char *path, const char *text, Error *error) {
    KarelStage stage;
    if (!karel_stage_open(&stage, path, text, studio->source.language, error)) return false;
    take_stage(studio, &stage, STAGE_WAITING);
    set_lesson(studio, NULL);
    return true;
}

static bool read_stage_file(const char *path, Language language, KarelStage *stage, Error *error) {
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error)) return false;
    const bool read = karel_stage_open(stage, path, text.chars, language, error);
    text_free(&text);
    return read;
}

/* Gives the studio the stage that goes with a newly opened program. */
static bool stage_program(KarelStudio *studio, const KarelSource *source, Error *error) {
    const KarelStage *old = &studio->stage;
    const bool settled = studio->choice == STAGE_WAITING ||
                         (studio->choice == STAGE_CHOSEN && string_equal(source->name, studio->source.name));
    char *own = settled ? NULL : karel_find_world(source->name, source->program);
    const bool keeps = !own && studio->choice != STAGE_GIVEN;
    KarelStage stage;
    bool read;
    if (own) read = read_stage_file(own, source->language, &stage, error);
    else if (keeps) read = karel_stage_read(&stage, old->name, old->text, old->goal_text, source->language, error);
    else read = karel_stage_read(&stage, "Empty world", WORLD_EMPTY_TEXT, NULL, source->language, error);
    free(own);
    if (!read) return false;
    take_stage(studio, &stage, keeps ? STAGE_CHOSEN : STAGE_GIVEN);
    if (!keeps) set_lesson(studio, NULL);
    return true;
}

bool karel_studio_open_program(KarelStudio *studio, const char *path, const char *text, Error *error) {
    KarelSource source;
    if (!karel_source_compile_file(&source, path, text, error) || !stage_program(studio, &source, error)) {
        karel_source_free(&source);
        return false;
    }
    take_source(studio, &source);
    return true;
}

void karel_studio_reset(KarelStudio *studio) {
    karel_run_reset(&studio->run, &studio->stage.start);
    karel_run_next_seed(&studio->run);
}

MachineStop karel_studio_advance(KarelStudio *studio, MachineUntil until) {
    if (studio->choice == STAGE_WAITING) studio->choice = STAGE_CHOSEN;
    const MachineStop stop = karel_run_advance(&studio->run, studio->source.program, until);
    if (stop == STOP_ENDED && studio->lesson && !studio->run.driven) {
        const uint32_t bit = 1U << studio->lesson_world;
        const bool met = karel_studio_verdict(studio) == VERDICT_MET;
        studio->worlds_met = met ? studio->worlds_met | bit : studio->worlds_met & ~bit;
    }
    return stop;
}

KarelVerdict karel_studio_verdict(const KarelStudio *studio) {
    const KarelRun *run = &studio->run;
    const KarelGoal *goal = &studio->stage.goal;
    if (!karel_goal_exists(goal) || karel_run_under_way(run)) return VERDICT_NONE;
    if (!run->machine) return run->driven && karel_goal_met(goal, &run->origin) ? VERDICT_MET : VERDICT_NONE;
    const bool met = machine_status(run->machine) == MACHINE_FINISHED && karel_goal_met(goal, karel_run_world(run));
    return met ? VERDICT_MET : VERDICT_MISSED;
}

Label karel_studio_title(const KarelStudio *studio) {
    return format_label("%s", studio->lesson ? studio->lesson->title : studio->stage.name);
}
