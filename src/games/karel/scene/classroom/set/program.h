/* The tab for a problem's starter, or for its solution: the code editor, with a text for each
 * language. A zeroed ProgramTab is for the starter, and is filled when it is next used. */
#pragma once

#include "games/karel/editor/editor.h"
#include "games/karel/languages/source.h"
#include "games/karel/scene/classroom/set/draft.h"

typedef struct {
    bool is_solution;
    bool filled[LANGUAGE_COUNT];
    CodeDocument documents[LANGUAGE_COUNT];
    CodeEditor editors[LANGUAGE_COUNT];
    KarelSource compiled; /* for its errors */
} ProgramTab;

/* `language` is changed by its switch. */
void karel_program_tab_draw(ProgramTab *tab, AssignmentDraft *draft, Language *language, Rect rest);

/* Begins the program if the problem has none in that language, and puts the caret in it. */
void karel_program_tab_enter(ProgramTab *tab, AssignmentDraft *draft, Language language);

/* For an edit made in the debugger. */
void karel_program_tab_set(ProgramTab *tab, AssignmentDraft *draft, Language language,
                           const char *text);
LessonProgram *karel_program_tab_programs(const ProgramTab *tab, Lesson *problem);
void karel_program_tab_free(ProgramTab *tab);

/* Gives the problem a starter that does nothing. */
void karel_add_blank_starter(Lesson *problem, Language language);
