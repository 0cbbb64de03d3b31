#include "games/karel/languages/table.h"

#include "base/str.h"
#include "games/karel/lang/java/java.h"
#include "games/karel/lang/python/python.h"
#include "games/karel/machine/bytecode.h"

#include <string.h>

static const LanguageInfo *const LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_JAVA] = &java_language,
    [LANGUAGE_PYTHON] = &python_language,
};

const LanguageInfo *language_info(Language language) {
    return LANGUAGES[language];
}

LanguageColumn language_ids(void) {
    LanguageColumn ids = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        ids.items[language] = LANGUAGES[language]->id;
    return ids;
}

LanguageColumn language_names(void) {
    LanguageColumn names = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        names.items[language] = LANGUAGES[language]->name;
    return names;
}

Language language_of_program(const Program *program) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (LANGUAGES[language]->runtime == program->runtime)
            return language;
    }
    return LANGUAGE_DEFAULT;
}

bool language_of_file(const char *name, Language *language) {
    for (Language candidate = 0; candidate < LANGUAGE_COUNT; candidate++) {
        if (!string_ends_with_folded(name, LANGUAGES[candidate]->extension))
            continue;
        if (language)
            *language = candidate;
        return true;
    }
    return false;
}

static bool opens_like(const char *line, const LanguageInfo *language) {
    for (const char *const *opening = language->line_openings; *opening; opening++) {
        if (strncmp(line, *opening, strlen(*opening)) == 0)
            return true;
    }
    return false;
}

static int count_typical_lines(const char *text, const LanguageInfo *language) {
    int count = 0;
    for (const char *line = text; line && *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\n");
        count += opens_like(line, language);
    }
    return count;
}

/* Each line is a vote for the languages that it opens like. A tie goes to the earlier one. */
Language language_detect(const char *name, const char *text) {
    Language best = LANGUAGE_DEFAULT;
    if (name && language_of_file(name, &best))
        return best;
    int most_votes = 0;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const int votes = count_typical_lines(text, LANGUAGES[language]);
        if (votes > most_votes) {
            most_votes = votes;
            best = language;
        }
    }
    return best;
}

bool language_recognize(const char *text) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (const char *const *mark = LANGUAGES[language]->signatures; *mark; mark++) {
            if (strstr(text, *mark))
                return true;
        }
    }
    return false;
}
