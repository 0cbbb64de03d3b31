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

static bool add_goal_file(KarelStage *stage, const char *path, WorldDialect dialect, Error *error) {
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool added = add_goal(stage, text.chars, dialect, error);
    text_free(&text);
    return added || error_in_file(error, path);
}

bool karel_stage_open(KarelStage *stage, const char *path, const char *text, WorldDialect dialect,
                      Error *error) {
    KarelStage opened = {0};
    char *name = path_stem(path);
    char *goal_path = karel_find_goal(path);
    const bool read = karel_stage_read(&opened, name, text, NULL, dialect, error) &&
                      (!goal_path || add_goal_file(&opened, goal_path, dialect, error));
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
    if (!karel_stage_read(stage, from->name, from->text, from->goal_text, dialect, error))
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
    if (!karel_stage_read(&edited, stage->name, stage->text, stage->goal_text, dialect, error))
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
    const bool read =
        karel_stage_read(&filled, stage->name, text, stage->goal_text, dialect, error);
    free(text);
    if (!read)
        return false;
    karel_stage_free(stage);
    *stage = filled;
    return true;
}

void karel_stage_free(KarelStage *stage) {
    world_free(&stage->goal.world);
    world_free(&stage->start);
    free(stage->notice);
    free(stage->edited);
    free(stage->goal_text);
    free(stage->text);
    free(stage->name);
    *stage = (KarelStage){0};
}
