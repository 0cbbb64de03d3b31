#include "games/karel/scene/classroom/set/program.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/editor/starter.h"
#include "games/karel/scene/actions.h"

#include <ctype.h>
#include <string.h>

static const float SWITCH_WIDTH = 290;
static const float TOOLS_HEIGHT = 32;
static const float INVITATION_WIDTH = 260;

void karel_program_tab_free(ProgramTab *tab) {
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        code_editor_free(&tab->editors[i]);
        code_document_free(&tab->documents[i]);
    }
    karel_source_free(&tab->compiled);
    *tab = (ProgramTab){.is_solution = tab->is_solution};
}

LessonProgram *karel_program_tab_programs(const ProgramTab *tab, Lesson *problem) {
    return tab->is_solution ? problem->solution : problem->starter;
}

static bool is_identifier(const char *name) {
    bool plain = isalpha((unsigned char)*name);
    for (const char *at = name; plain && *at; at++)
        plain = isalnum((unsigned char)*at);
    return plain;
}

/* A Java class takes its file's name. */
void karel_add_blank_starter(Lesson *problem, Language language) {
    const LanguageInfo *info = language_info(language);
    karel_problem_set_program(problem, problem->starter, language, info->starter_text);
    char *usual = path_stem(info->starter_name);
    char *own = path_stem(problem->starter[language].name);
    const char *at = strstr(info->starter_text, usual);
    if (at && is_identifier(own)) {
        char *text = string_printf("%.*s%s%s", (int)(at - info->starter_text), info->starter_text,
                                   own, at + strlen(usual));
        karel_problem_set_program(problem, problem->starter, language, text);
        free(text);
    }
    free(own);
    free(usual);
}

static void fill(ProgramTab *tab, Lesson *problem, Language language) {
    const char *text = karel_program_tab_programs(tab, problem)[language].text;
    if (tab->filled[language] || !text)
        return;
    tab->filled[language] = true;
    code_document_init(&tab->documents[language], language, text);
    code_go_to_gap(&tab->documents[language]);
}

static void take_edits(const ProgramTab *tab, AssignmentDraft *draft, Language language) {
    Lesson *problem = karel_chosen_problem(draft);
    LessonProgram *programs = karel_program_tab_programs(tab, problem);
    const char *text = code_text(&tab->documents[language]);
    if (string_equal(text, programs[language].text ? programs[language].text : ""))
        return;
    karel_problem_set_program(problem, programs, language, text);
    karel_note_problem_change(draft);
}

void karel_program_tab_set(ProgramTab *tab, AssignmentDraft *draft, Language language,
                           const char *text) {
    fill(tab, karel_chosen_problem(draft), language);
    if (string_equal(text, code_text(&tab->documents[language])))
        return;
    code_document_rewrite(&tab->documents[language], text);
    take_edits(tab, draft, language);
}

/* A solution begins as the starter. */
void karel_program_tab_enter(ProgramTab *tab, AssignmentDraft *draft, Language language) {
    Lesson *problem = karel_chosen_problem(draft);
    if (!tab->filled[language] && !karel_program_tab_programs(tab, problem)[language].text) {
        const LessonProgram *starter = &problem->starter[language];
        if (!starter->text)
            karel_add_blank_starter(problem, language);
        if (tab->is_solution) {
            problem->solution[language] = (LessonProgram){.name = string_copy(starter->name),
                                                          .text = string_copy(starter->text)};
        }
        karel_note_problem_change(draft);
    }
    fill(tab, problem, language);
    code_editor_focus(&tab->editors[language]);
}

/* It is compiled when the problem has been tried, which is once typing has paused. */
static const Diagnostics *errors_of(ProgramTab *tab, const AssignmentDraft *draft,
                                    Language language) {
    const LessonProgram *program =
        &karel_program_tab_programs(tab, karel_chosen_problem(draft))[language];
    if (!program->text || !karel_chosen_check(draft)->known)
        return NULL;
    if (!tab->compiled.text || tab->compiled.language != language ||
        !string_equal(tab->compiled.text, program->text)) {
        karel_source_free(&tab->compiled);
        karel_source_compile(&tab->compiled, language,
                             &(CompileRequest){.name = program->name, .text = program->text}, NULL);
    }
    return &tab->compiled.diagnostics;
}

static void draw_tools(const ProgramTab *tab, const AssignmentDraft *draft, Language *language,
                       Rect row) {
    Ui *ui = draft->host->ui;
    int chosen = (int)*language;
    ui_segments(ui, cut_left(&row, SWITCH_WIDTH, SPACE_GAP), "Language", language_names().items,
                LANGUAGE_COUNT, &chosen, NULL);
    *language = (Language)chosen;
    host_button(draft->host, cut_right(&row, ui_button_width(ui, "Run it"), SPACE),
                KAREL_DO_TRY_PROGRAM, "Run it", BUTTON_PLAIN);
    const char *name = karel_program_tab_programs(tab, karel_chosen_problem(draft))[chosen].name;
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, name ? name : "");
}

void karel_program_tab_draw(ProgramTab *tab, AssignmentDraft *draft, Language *language,
                            Rect rest) {
    Ui *ui = draft->host->ui;
    draw_tools(tab, draft, language, cut_top(&rest, TOOLS_HEIGHT, SPACE));
    fill(tab, karel_chosen_problem(draft), *language);
    draw_outline(ui->draw, rest, CONTROL_RADIUS - 2, 1, ui->theme->border);
    if (tab->filled[*language]) {
        const CodeMarks marks = {.problems = errors_of(tab, draft, *language)};
        code_editor_draw(&tab->editors[*language], &tab->documents[*language], marks, false, ui,
                         rect_inset(rest, 1, 2));
        take_edits(tab, draft, *language);
        return;
    }
    const Label label = format_label("Write a %s %s", language_name(*language),
                                     tab->is_solution ? "solution" : "starter");
    const Rect button = layout_center(rest, INVITATION_WIDTH, CONTROL_HEIGHT);
    host_button(draft->host, button, KAREL_DO_ENTER_TAB, label.text, BUTTON_PLAIN);
    ui_label(ui, (Rect){rest.x, rect_bottom(button) + SPACE, rest.w, ROW_HEIGHT}, STYLE_MUTED,
             ALIGN_CENTER,
             tab->is_solution ? "One solution, in any language, is enough. Students never get it."
                              : "Without one, a student starts from an empty program.");
}
