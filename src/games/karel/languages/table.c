#include "games/karel/languages/table.h"

#include "base/str.h"
#include "games/karel/lang/java/java.h"
#include "games/karel/lang/javascript/javascript.h"
#include "games/karel/lang/python/python.h"
#include "games/karel/machine/bytecode.h"

#include <string.h>

static const LanguageInfo *const LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_JAVA] = &java_language,
    [LANGUAGE_PYTHON] = &python_language,
    [LANGUAGE_JAVASCRIPT] = &javascript_language,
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

static Label list_extensions(const char *between, const char *before_last) {
    const char *all[2 * LANGUAGE_COUNT];
    int count = 0;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        all[count++] = LANGUAGES[language]->extension;
        if (LANGUAGES[language]->other_extension)
            all[count++] = LANGUAGES[language]->other_extension;
    }
    Label list = format_label("%s", all[0]);
    for (int i = 1; i < count; i++)
        list = format_label("%s%s%s", list.text, i + 1 < count ? between : before_last, all[i]);
    return list;
}

Label language_extensions(void) {
    return list_extensions(" ", " ");
}

Label language_extensions_in_words(void) {
    return list_extensions(", ", " or ");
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
        if (!language_has_extension(LANGUAGES[candidate], name))
            continue;
        if (language)
            *language = candidate;
        return true;
    }
    return false;
}

bool language_of_text(const char *text, Language *language) {
    for (Language candidate = 0; text && candidate < LANGUAGE_COUNT; candidate++) {
        if (!LANGUAGES[candidate]->recognize || !LANGUAGES[candidate]->recognize(text))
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
    const bool named = name && language_of_file(name, &best);
    if ((best == LANGUAGE_DEFAULT && language_of_text(text, &best)) || named)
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
    return language_of_text(text, NULL);
}
