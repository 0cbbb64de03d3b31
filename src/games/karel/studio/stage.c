#include "games/karel/studio/stage.h"

#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/formats/world_write.h"

static bool add_goal(KarelStage *stage, const char *text, WorldDialect dialect, Error *error) {
    WorldFile file;
    if (!karel_world_read(text, dialect, &file, error))
        return false;
    world_free(&stage->goal.world);
    stage->goal = (KarelGoal){.world = file.world, .places_karel = file.places_karel};
    stage->goal_text = string_copy(text);
    return true;
}

bool karel_stage_read(KarelStage *stage, const char *name, const char *text, const char *goal_text,
                      WorldDialect dialect, Error *error) {
    WorldFile file;
    if (!karel_world_read(text, dialect, &file, error))
        return false;
    KarelStage read = {.name = string_copy(name), .text = string_copy(text), .start = file.world};
    if (goal_text && !add_goal(&read, goal_text, dialect, error)) {
        karel_stage_free(&read);
        return false;
    }
    if (!goal_text)
        read.goal = karel_goal_built_in(&read.start);
    karel_stage_add_notice(&read, &file.notice);
    *stage = read;
    return true;
}

static bool add_other_goal(KarelStage *stage, const char *text, WorldDialect dialect,
                           Error *error) {
    WorldFile file;
    if (!karel_world_read(text, dialect, &file, error))
        return false;
    const KarelGoal goal = {.world = file.world, .places_karel = file.places_karel};
    ARRAY_PUSH(&stage->other_goals, (StageGoal){.text = string_copy(text), .goal = goal});
    return true;
}

/* The first file is the stage's own goal. */
static bool add_goal_file(KarelStage *stage, const char *path, WorldDialect dialect, Error *error) {
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool added = stage->goal_text ? add_other_goal(stage, text.chars, dialect, error)
                                        : add_goal(stage, text.chars, dialect, error);
    text_free(&text);
    return added || error_in_file(error, path);
}

bool karel_stage_add_other_goals(KarelStage *stage, const char *path, WorldDialect dialect,
                                 Error *error) {
    if (!stage->goal_text)
        return true;
    FileNames goals = karel_find_other_goals(path);
    bool added = true;
    for (size_t i = 0; added && i < goals.count; i++)
        added = add_goal_file(stage, goals.items[i], dialect, error);
    file_names_free(&goals);
    return added;
}

bool karel_stage_meets_other_goal(const KarelStage *stage, const World *end) {
    for (size_t i = 0; !stage->edited && i < stage->other_goals.count; i++) {
        if (karel_goal_met(&stage->other_goals.items[i].goal, end))
            return true;
    }
    return false;
}

bool karel_stage_open(KarelStage *stage, const char *path, const char *text, WorldDialect dialect,
                      Error *error) {
    KarelStage opened = {0};
    char *name = path_stem(path);
    char *goal_path = karel_find_goal(path);
    const bool read = karel_stage_read(&opened, name, text, NULL, dialect, error) &&
                      (!goal_path || add_goal_file(&opened, goal_path, dialect, error)) &&
                      karel_stage_add_other_goals(&opened, path, dialect, error);
    free(goal_path);
    free(name);
    if (read)
        *stage = opened;
    else
        karel_stage_free(&opened);
    return read || error_in_file(error, path);
}

bool karel_stage_read_file(KarelStage *stage, const char *path, WorldDialect dialect,
                           Error *error) {
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool read = karel_stage_open(stage, path, text.chars, dialect, error);
    text_free(&text);
    return read;
}

/* A stage with that text, and with the name and goals of `from`. */
static bool read_again(KarelStage *stage, const KarelStage *from, const char *text,
                       WorldDialect dialect, Error *error) {
    KarelStage again = {0};
    bool read = karel_stage_read(&again, from->name, text, from->goal_text, dialect, error);
    for (size_t i = 0; read && i < from->other_goals.count; i++)
        read = add_other_goal(&again, from->other_goals.items[i].text, dialect, error);
    if (read)
        *stage = again;
    else
        karel_stage_free(&again);
    return read;
}

static void apply_edit(KarelStage *stage, const World *world) {
    if (world_equal(world, &stage->start))
        return;
    Buffer text = {0};
    karel_world_write(world, WORLD_DIALECT_JAVA, &text);
    stage->edited = buffer_take(&text);
    world_assign(&stage->start, world);
    stage->start.bag_unstated = false;
    world_free(&stage->goal.world);
    stage->goal = karel_goal_built_in(world);
}

bool karel_stage_copy(KarelStage *stage, const KarelStage *from, WorldDialect dialect,
                      Error *error) {
    if (!read_again(stage, from, from->text, dialect, error))
        return false;
    if (from->edited)
        apply_edit(stage, &from->start);
    if (from->notice) {
        free(stage->notice);
        stage->notice = string_copy(from->notice);
    }
    return true;
}

bool karel_stage_edit(KarelStage *stage, const World *world, WorldDialect dialect, Error *error) {
    KarelStage edited = {0};
    if (!read_again(&edited, stage, stage->text, dialect, error))
        return false;
    apply_edit(&edited, world);
    karel_stage_free(stage);
    *stage = edited;
    return true;
}

void karel_stage_add_notice(KarelStage *stage, const Error *notice) {
    if (!notice->message[0])
        return;
    char sentence[ERROR_TEXT_SIZE];
    char *later = stage->notice;
    stage->notice = string_printf("%s%s%s", error_sentence(notice, sentence, sizeof sentence),
                                  later ? " " : "", later ? later : "");
    free(later);
}

bool karel_stage_fill_bag(KarelStage *stage, WorldDialect dialect, Error *error) {
    KarelStage filled;
    char *text = string_printf("%s\nBeeperBag: INFINITE\n", stage->text);
    const bool read = read_again(&filled, stage, text, dialect, error);
    free(text);
    if (!read)
        return false;
    karel_stage_free(stage);
    *stage = filled;
    return true;
}

void karel_stage_free(KarelStage *stage) {
    for (size_t i = 0; i < stage->other_goals.count; i++) {
        world_free(&stage->other_goals.items[i].goal.world);
        free(stage->other_goals.items[i].text);
    }
    ARRAY_FREE(&stage->other_goals);
    world_free(&stage->goal.world);
    world_free(&stage->start);
    free(stage->notice);
    free(stage->edited);
    free(stage->goal_text);
    free(stage->text);
    free(stage->name);
    *stage = (KarelStage){0};
}
