#include "games/karel/scene/code/reference.h"

#include "games/karel/lang/vocabulary.h"
#include "games/karel/machine/robot.h"

#include <string.h>

typedef struct {
    Language language;
    KarelCourse course;
    CommandSpelling spelling;
    bool guessed; /* neither the program nor the world tells the course */
} Dialect;

static Dialect dialect_of(const KarelStudio *studio) {
    const LanguageInfo *language = language_info(studio->language);
    const char *text = karel_studio_code(studio, studio->language);
    const Vocabulary vocabulary = vocabulary_of_text(language, text);
    const bool in_reeborg = studio->stage.start.rules == RULES_REEBORG;
    Dialect dialect = {.language = studio->language,
                       .course = course_of_set(vocabulary.courses),
                       .spelling = language->spelling,
                       .guessed = !vocabulary.courses && !in_reeborg && !studio->lesson};
    if (!vocabulary.courses && in_reeborg)
        dialect.course = COURSE_REEBORG;
    /* Reeborg's own JavaScript is spelt as its Python is. */
    if (dialect.course == COURSE_REEBORG && studio->language == LANGUAGE_JAVASCRIPT &&
        strstr(text, "turn_left"))
        dialect.spelling = SPELLING_SNAKE_CASE;
    return dialect;
}

static const char *argument_name(const KarelCommand *command) {
    if (command->argument == TAKES_COLOR)
        return "color";
    if (command->op == OP_PAUSE)
        return "ms";
    return command->optional || command->argument == TAKES_NOTHING ? "" : "…";
}

static bool is_listed(const Dialect *dialect, const KarelCommand *command) {
    const bool does_nothing = command->op == OP_ROBOT && (command->operand == ROBOT_IGNORE ||
                                                          command->operand == ROBOT_TRACE_STYLE ||
                                                          command->operand == ROBOT_THINK);
    return command->names[dialect->spelling] && (command->courses & dialect->course) &&
           !does_nothing;
}

static void write_group(const Dialect *dialect, bool conditions, Buffer *out) {
    for (int i = 0; i < karel_command_count; i++) {
        const KarelCommand *command = &karel_commands[i];
        if (!is_listed(dialect, command) || karel_command_is_condition(command) != conditions)
            continue;
        const bool needs_super = command->super_only && dialect->language == LANGUAGE_JAVA;
        buffer_printf(out, "%s(%s)\t%s%s\n", command->names[dialect->spelling],
                      argument_name(command), command->summary, needs_super ? " (SuperKarel)" : "");
    }
}

static void write_colors(const Dialect *dialect, Buffer *out) {
    const bool codehs = dialect->course == COURSE_CODEHS;
    const char *const *names = codehs ? codehs_color_names : karel_color_names(dialect->spelling);
    buffer_add(out, "# Colors\n");
    for (; *names; names++)
        buffer_printf(out, "%s%s", *names, names[1] ? ", " : ".");
    if (codehs) {
        buffer_printf(out, " Write them as in %s.",
                      dialect->spelling == SPELLING_SNAKE_CASE ? "paint(color[\"red\"])"
                                                               : "paint(Color.red)");
    }
    buffer_add_char(out, '\n');
}

void karel_write_reference(const KarelStudio *studio, Buffer *out) {
    const Dialect dialect = dialect_of(studio);
    buffer_printf(out, "# Commands: %s, in %s\n", course_name(dialect.course),
                  language_name(dialect.language));
    write_group(&dialect, false, out);
    buffer_add(out, "# Conditions\n");
    write_group(&dialect, true, out);
    if (dialect.course != COURSE_REEBORG)
        write_colors(&dialect, out);
    if (dialect.guessed) {
        buffer_printf(out,
                      "This program could be for any course. Once it uses a word of CodeHS or "
                      "Reeborg, such as %s(), that course's words are listed here.\n",
                      dialect.spelling == SPELLING_SNAKE_CASE ? "put_ball" : "putBall");
    }
}
