#include "games/karel/lessons/lesson.h"

#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/lang/compile.h"

#include <ctype.h>
#include <string.h>

enum {
    DESCRIPTION_MAX_BYTES = 16 * KIB,
    TITLE_MAX_BYTES = 160,
};

static void replace(char **slot, char *text) {
    free(*slot);
    *slot = text;
}

static const char *without_number(const char *name) {
    const size_t digits = strspn(name, "0123456789");
    return digits > 0 && name[digits] == '-' && name[digits + 1] ? name + digits + 1 : name;
}

Lesson karel_lesson_begin(const char *folder_name) {
    return (Lesson){.id = string_copy(without_number(folder_name)),
                    .folder_name = string_copy(folder_name),
                    .points = LESSON_DEFAULT_POINTS};
}

const char *karel_lesson_name(const Lesson *lesson) {
    return without_number(lesson->folder_name);
}

/* The position of the line's key, which it then takes off the line; or -1. */
static int take_key(Line *line, const char *const *keys, int count) {
    const char *colon = memchr(line->chars, ':', line->length);
    if (!colon)
        return -1;
    const Line name = line_trim((Line){
        .chars = line->chars, .length = (size_t)(colon - line->chars), .number = line->number});
    char *word = string_copy_part(name.chars, name.length);
    const int key = string_index(word, keys, count);
    free(word);
    if (key >= 0)
        *line = line_trim((Line){.chars = colon + 1,
                                 .length = line->length - (size_t)(colon + 1 - line->chars),
                                 .number = line->number});
    return key;
}

typedef enum { SETTING_POINTS, SETTING_FILE, SETTING_END, SETTING_RULES, SETTING_COUNT } Setting;

static bool apply_setting(Lesson *lesson, Setting setting, const char *value, Error *error) {
    switch (setting) {
    case SETTING_POINTS:
        return karel_points_parse(value, &lesson->points) ||
               error_set(error, "\"Points:\" needs a number from 0 to %d", POINTS_MAX);
    case SETTING_END:
        if (!string_equal_folded(value, "anywhere"))
            return error_set(error, "\"End:\" can only be followed by \"anywhere\"");
        lesson->ends_anywhere = true;
        return true;
    case SETTING_RULES: return karel_style_parse(value, &lesson->rules, error);
    default: replace(&lesson->file, *value ? string_copy(value) : NULL); return true;
    }
}

/* Whether the line is one of the entries of an assignment, which take one line each. Lessons from
 * before those may have such words in their text, so one that makes no sense is left as text. */
static bool take_setting(Lesson *lesson, Line line) {
    static const char *const KEYS[SETTING_COUNT] = {"Points", "File", "End", "Rules"};
    const bool indented = line.length > 0 && isblank((unsigned char)line.chars[0]);
    const int setting = indented ? -1 : take_key(&line, KEYS, SETTING_COUNT);
    if (setting < 0)
        return false;
    char *value = string_copy_part(line.chars, line.length);
    Error doubt;
    const bool taken = apply_setting(lesson, (Setting)setting, value, &doubt);
    free(value);
    if (!taken && !lesson->doubt) {
        error_at(&doubt, line.number, "%s", doubt.message);
        lesson->doubt = memory_copy(&doubt, sizeof doubt);
    }
    return taken;
}

/* A line without a key goes on with the entry above it, as a new paragraph if a blank line came
 * between. */
static bool read_description(Lesson *lesson, const Text *text, Error *error) {
    static const char *const KEYS[] = {"Title", "Chapter", "Task", "Idea", "Hint"};
    char **const slots[] = {&lesson->title, &lesson->chapter, &lesson->task, &lesson->idea,
                            &lesson->hint};
    if (text->length > DESCRIPTION_MAX_BYTES)
        return error_set(error, "this is over %d KB", DESCRIPTION_MAX_BYTES / KIB);
    int key = -1;
    const char *separator = " ";
    for (Line line = {0}; text_next_line(text, &line);) {
        if (take_setting(lesson, line))
            continue;
        Line value = line_trim(line);
        const int named = take_key(&value, KEYS, COUNT_OF(KEYS));
        if (named >= 0 && *slots[named])
            return error_at(error, line.number, "there is already a %s", KEYS[named]);
        if (named >= 0)
            key = named;
        if (key < 0 && lesson->doubt)
            return error_at(error, lesson->doubt->line, "%s", lesson->doubt->message);
        if (value.length > 0 && key < 0) {
            return error_at(error, line.number,
                            "expected \"Title:\", \"Chapter:\", \"Task:\", \"Idea:\" or \"Hint:\"");
        }
        if (value.length > 0) {
            const char *before = *slots[key] ? *slots[key] : "";
            replace(slots[key], string_printf("%s%s%.*s", before, *before ? separator : "",
                                              (int)value.length, value.chars));
        }
        if (lesson->title &&
            (strlen(lesson->title) > TITLE_MAX_BYTES || strchr(lesson->title, '\n'))) {
            return error_at(error, line.number,
                            "the title is too long; the task goes after \"Task:\"");
        }
        separator = value.length > 0 ? " " : "\n";
    }
    return true;
}

bool karel_is_lesson_file(const char *path) {
    return string_equal_folded(path_name(path), LESSON_FILE);
}

int karel_lesson_find_world(const Lesson *lesson, const char *name) {
    for (int i = 0; i < lesson->world_count; i++) {
        if (string_equal(lesson->worlds[i].name, name))
            return i;
    }
    return -1;
}

static LessonWorld *find_world(Lesson *lesson, bool hidden, const char *file, size_t length) {
    LessonWorld *worlds = hidden ? lesson->hidden.items : lesson->worlds;
    const size_t count = hidden ? lesson->hidden.count : (size_t)lesson->world_count;
    for (size_t i = 0; i < count; i++) {
        if (strlen(worlds[i].name) == length && memcmp(worlds[i].name, file, length) == 0)
            return &worlds[i];
    }
    return NULL;
}

static LessonWorld *new_world(Lesson *lesson, bool hidden, Error *error) {
    if (!hidden && lesson->world_count < LESSON_MAX_WORLDS)
        return &lesson->worlds[lesson->world_count++];
    if (hidden && lesson->hidden.count < LESSON_MAX_HIDDEN) {
        ARRAY_PUSH(&lesson->hidden, (LessonWorld){0});
        return &ARRAY_LAST(&lesson->hidden);
    }
    error_set(error, "a lesson has at most %d %sworlds",
              hidden ? LESSON_MAX_HIDDEN : LESSON_MAX_WORLDS, hidden ? "hidden " : "");
    return NULL;
}

/* A world comes before its other goals. */
static bool add_world(Lesson *lesson, bool hidden, const char *file, const char *text,
                      Error *error) {
    const size_t owner = karel_other_goal_name(file);
    LessonWorld *world = owner > 0 ? find_world(lesson, hidden, file, owner) : NULL;
    if (world && world->other_goals.count + 1 == LESSON_MAX_GOALS)
        return error_set(error, "a world has at most %d goals", LESSON_MAX_GOALS);
    if (world) {
        ARRAY_PUSH(&world->other_goals, string_copy(text));
        return true;
    }
    const bool is_goal = karel_goal_name(file) > 0;
    const size_t length = is_goal ? karel_goal_name(file) : (size_t)(strrchr(file, '.') - file);
    world = find_world(lesson, hidden, file, length);
    if (!world)
        world = new_world(lesson, hidden, error);
    if (!world)
        return false;
    replace(&world->name, string_copy_part(file, length));
    replace(is_goal ? &world->goal : &world->text, string_copy(text));
    return true;
}

bool karel_lesson_first_language(const LessonProgram programs[LANGUAGE_COUNT], Language *language) {
    for (Language candidate = 0; candidate < LANGUAGE_COUNT; candidate++) {
        if (!programs[candidate].text)
            continue;
        if (language)
            *language = candidate;
        return true;
    }
    return false;
}

static bool add_program(LessonProgram programs[LANGUAGE_COUNT], const char *file, const char *text,
                        Error *error) {
    Language language;
    if (!language_of_file(file, &language))
        return true;
    if (programs[language].name) {
        return error_set(error, "there can be only one %s program here, and %s is another",
                         language_name(language), programs[language].name);
    }
    programs[language] = (LessonProgram){.name = string_copy(file), .text = string_copy(text)};
    return true;
}

bool karel_lesson_add(Lesson *lesson, const char *path, const char *bytes, size_t length,
                      Error *error) {
    Text text;
    if (!text_decode(bytes, length, &text, error))
        return error_in_file(error, path);
    const char *file = path_name(path);
    const bool hidden = string_starts_with(path, LESSON_HIDDEN "/");
    bool added = true;
    if (string_equal(path, LESSON_FILE))
        added = read_description(lesson, &text, error);
    else if (string_starts_with(path, "starter/"))
        added = add_program(lesson->starter, file, text.chars, error);
    else if (string_starts_with(path, "solution/"))
        added = add_program(lesson->solution, file, text.chars, error);
    else if ((hidden || string_starts_with(path, LESSON_WORLDS "/")) &&
             (world_is_file_name(file) ||
              (world_format_of_file(file, NULL) && karel_json_may_be_world(text.chars)))) {
        added = add_world(lesson, hidden, file, text.chars, error);
    }
    text_free(&text);
    return added || error_in_file(error, path);
}

static bool carries_goal(const char *text) {
    WorldFile file = {0};
    const bool carries = world_format_of_text(text) == WORLD_FORMAT_REEBORG &&
                         karel_world_read(text, WORLD_DIALECT_JAVA, &file, NULL) &&
                         file.world.goal.present;
    world_free(&file.world);
    return carries;
}

bool karel_lesson_finish(const Lesson *lesson, Error *error) {
    if (!lesson->title || !lesson->task) {
        return error_set(error, "the lesson \"%s\" needs a lesson.txt with a Title and a Task",
                         lesson->id);
    }
    if (lesson->world_count == 0)
        return error_set(error, "the lesson \"%s\" has nothing in worlds/", lesson->id);
    for (int i = 0; i < karel_lesson_all_worlds(lesson); i++) {
        const LessonWorld *world = karel_lesson_world(lesson, i);
        if (world->text && (world->goal || carries_goal(world->text)))
            continue;
        return error_set(error, "the lesson \"%s\" lacks %s/%s%s", lesson->id,
                         i < lesson->world_count ? LESSON_WORLDS : LESSON_HIDDEN, world->name,
                         karel_world_suffix(world, world->text ? 0 : -1).text);
    }
    return true;
}

void karel_lesson_world_release(LessonWorld *world) {
    for (size_t i = 0; i < world->other_goals.count; i++)
        free(world->other_goals.items[i]);
    ARRAY_FREE(&world->other_goals);
    free(world->name);
    free(world->text);
    free(world->goal);
    *world = (LessonWorld){0};
}

void karel_lesson_free(Lesson *lesson) {
    for (int i = 0; i < lesson->world_count; i++)
        karel_lesson_world_release(&lesson->worlds[i]);
    for (size_t i = 0; i < lesson->hidden.count; i++)
        karel_lesson_world_release(&lesson->hidden.items[i]);
    ARRAY_FREE(&lesson->hidden);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        free(lesson->starter[i].name);
        free(lesson->starter[i].text);
        free(lesson->solution[i].name);
        free(lesson->solution[i].text);
    }
    free(lesson->id);
    free(lesson->title);
    free(lesson->chapter);
    free(lesson->task);
    free(lesson->idea);
    free(lesson->hint);
    free(lesson->folder_name);
    free(lesson->file);
    free(lesson->doubt);
    *lesson = (Lesson){0};
}

/* "frontIsClear" becomes "front_is_clear", and "RED" stays. */
static void add_code_character(const char *at, Language language, Buffer *out) {
    const bool starts_word = language_info(language)->spelling == SPELLING_SNAKE_CASE &&
                             isupper((unsigned char)at[0]) && islower((unsigned char)at[-1]);
    if (starts_word)
        buffer_printf(out, "_%c", tolower((unsigned char)*at));
    else
        buffer_add_char(out, *at);
}

char *karel_lesson_wording(const char *text, Language language) {
    Buffer out = {0};
    bool in_code = false;
    for (const char *at = text; *at; at++) {
        if (*at == '`' && (in_code || strchr(at + 1, '`')))
            in_code = !in_code;
        else if (in_code)
            add_code_character(at, language, &out);
        else
            buffer_add_char(&out, *at);
    }
    return buffer_take(&out);
}

Label karel_lesson_world_label(const Lesson *lesson, int world) {
    const char *name = karel_lesson_world(lesson, world)->name;
    Label label = format_label("%s", without_number(name));
    for (char *at = label.text; (at = strpbrk(at, "-_"));)
        *at = ' ';
    return label;
}
