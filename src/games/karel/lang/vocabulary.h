/* Tells from a program's text which course it was written for. */
#pragma once

#include "games/karel/lang/commands.h"

typedef struct {
    unsigned courses;     /* the KarelCourses whose own words it uses; 0 if it could be any's */
    bool imports_library; /* Stanford's, which then is its only course */
    const char *foreign;  /* NULL, or the Karel that it is for, which is not supported */
} Vocabulary;

/* A word counts if just one course has it, and the text calls it without defining it. */
Vocabulary vocabulary_of_text(const LanguageInfo *language, const char *text);

/* Whether a program may use the word. */
bool vocabulary_has(Vocabulary vocabulary, CommandSpelling spelling, const KarelCommand *command);
