/* The table of Karel's languages, and the ways to look one up. */
#pragma once

#include "base/format.h"
#include "games/karel/lang/language.h"
#include "games/karel/machine/program.h"

/* An index into the table. Code outside it asks the record, and names no language. */
typedef enum { LANGUAGE_JAVA, LANGUAGE_PYTHON, LANGUAGE_JAVASCRIPT, LANGUAGE_COUNT } Language;

/* For a new player, and for text that looks like no language in particular. */
static const Language LANGUAGE_DEFAULT = LANGUAGE_JAVA;

const LanguageInfo *language_info(Language language);

static inline const char *language_name(Language language) {
    return language_info(language)->name;
}

static inline const char *language_extension(Language language) {
    return language_info(language)->extension;
}

static inline WorldDialect language_dialect(Language language) {
    return language_info(language)->world_dialect;
}

/* After the last comes the first. */
static inline Language language_next(Language language) {
    return (Language)((language + 1) % LANGUAGE_COUNT);
}

/* One column of the table, for whatever takes a list of choices. */
typedef struct {
    const char *items[LANGUAGE_COUNT];
} LanguageColumn;

LanguageColumn language_ids(void);
LanguageColumn language_names(void);

Label language_extensions(void);          /* ".java .py .js .k", for a FileRequest */
Label language_extensions_in_words(void); /* ".java, .py, .js or .k" */

Language language_of_program(const Program *program);

/* Whether the name ends in a language's extension, in any case. `language` may be NULL. */
bool language_of_file(const char *name, Language *language);

/* By the name's extension, or failing that by the look of the text. Text that is surely another
 * language overrules the default language's extension. Either may be NULL. */
Language language_detect(const char *name, const char *text);

/* Whether the text is surely a Karel program in a language that is often saved under a wrong name.
 * `language` may be NULL. */
bool language_of_text(const char *text, Language *language);

/* Whether the text is a Karel program in some language, whatever its file's name. */
bool language_recognize(const char *text);
