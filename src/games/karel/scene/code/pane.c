#include "games/karel/scene/code/pane.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/editor/tidy.h"
#include "games/karel/studio/breakpoints.h"
#include "ui/pass.h"

static const char LANGUAGE_SETTING[] = "karel.language";
static const float HEADER_HEIGHT = 48;
static const float SWITCH_WIDTH = 264;
static const float NARROW_SWITCH_WIDTH = 186; /* with short names */
static const float NARROW_PANE = 480;
static const float SWITCH_HEIGHT = 32;
static const float SAVE_WIDTH = 52;
static const float CONFLICT_HEIGHT = 40;
enum { QUIET_MS = 500 }; /* without typing, before the errors are brought up to date */

void karel_code_pane_init(CodePane *pane, Host *host, KarelStudio *studio) {
    *pane = (CodePane){.host = host, .studio = studio};
    studio->language =
        (Language)settings_choice(host->settings, LANGUAGE_SETTING, language_ids().items,
                                  LANGUAGE_COUNT, (int)LANGUAGE_DEFAULT);
}

void karel_code_pane_free(CodePane *pane) {
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        code_editor_free(&pane->editors[i]);
    code_editor_free(&pane->viewer);
    code_document_free(&pane->sibling);
    *pane = (CodePane){.host = pane->host, .studio = pane->studio};
}

/* Other drafts get fresh editors, which start at their carets. */
static CodeEditor *current_editor(CodePane *pane) {
    if (pane->openings != pane->studio->openings) {
        karel_code_pane_free(pane);
        pane->openings = pane->studio->openings;
    }
    return &pane->editors[pane->studio->language];
}

static CodeDocument *current_document(CodePane *pane) {
    return &karel_studio_draft(pane->studio)->document;
}

static CodeMarks lit(SourcePlace place, Color ink, Color tint) {
    return (CodeMarks){.place = place, .place_ink = ink, .place_tint = tint};
}

static CodeMarks run_marks(const CodePane *pane, int outward) {
    const Machine *machine = pane->studio->run.machine;
    const Theme *theme = pane->host->ui->theme;
    if (!machine || karel_studio_run_is_stale(pane->studio))
        return (CodeMarks){0};
    if (outward > 0) {
        const int level = machine_depth(machine) - 1 - outward;
        return lit(machine_call(machine, level).place, theme->muted, theme->sunken);
    }
    const SourcePlace place = machine_place(machine);
    switch (machine_status(machine)) {
    case MACHINE_CRASHED: return lit(place, theme->bad, theme->bad_tint);
    case MACHINE_LIMIT: return lit(place, theme->warning, theme->sunken);
    default: return lit(place, theme->accent, theme->tint);
    }
}

static CodeChange switch_language(CodePane *pane, Language other) {
    Error error;
    if (!karel_studio_set_language(pane->studio, other, &error)) {
        host_alert(pane->host, "Cannot switch the language", &error);
        return CODE_CHANGED_NOTHING;
    }
    settings_set_text(pane->host->settings, LANGUAGE_SETTING, language_info(other)->id);
    return CODE_CHANGED_LANGUAGE;
}

static void toggle_breakpoint(CodePane *pane, int line) {
    karel_studio_compile(pane->studio);
    karel_breakpoints_toggle(current_document(pane), pane->studio->source.program, line);
}

/* The caret's, unless the caret is hidden and a line is lit. */
static int breakpoint_line(CodePane *pane, SourcePlace place) {
    const CodeDocument *document = current_document(pane);
    const bool uses_place = !pane->focused && place.line > 0 && place.file == 0;
    return code_line_at(document, uses_place ? (size_t)place.offset : document->edit.caret);
}

void karel_code_pane_show_errors(CodePane *pane) {
    karel_studio_compile(pane->studio);
    const Diagnostics *problems = &pane->studio->source.diagnostics;
    CodeDocument *document = current_document(pane);
    const Diagnostic *problem = diagnostics_first_error(problems);
    for (size_t i = 0; !problem && i < problems->count; i++) {
        if ((size_t)problems->items[i].place.offset > document->edit.caret)
            problem = &problems->items[i];
    }
    if (!problem && problems->count > 0)
        problem = &problems->items[0];
    if (!problem || problem->place.file != 0 || problem->place.line == 0)
        return;
    code_editor_go_to(current_editor(pane), document, (size_t)problem->place.offset);
}

static void tidy(CodePane *pane) {
    CodeDocument *document = current_document(pane);
    const uint64_t before = document->edit.revision;
    Error error;
    current_editor(pane)->completion.count = 0;
    if (code_tidy(document, &error)) {
        if (document->edit.revision == before)
            host_toast(pane->host, "The indentation is tidy already.");
        return;
    }
    host_toast(pane->host, "Tidying could change what the program does: %s.", error.message);
    if (error.line > 0)
        code_editor_go_to(current_editor(pane), document,
                          code_line_start(document, error.line - 1));
}

CodeChange karel_code_pane_act(CodePane *pane, KarelAction action, int outward) {
    CodeEditor *editor = current_editor(pane);
    CodeDocument *document = current_document(pane);
    const SourcePlace place = run_marks(pane, outward).place;
    if (action == KAREL_DO_CODE_UP || action == KAREL_DO_CODE_DOWN) {
        CodeEditor *shown = place.file > 0 ? &pane->viewer : editor;
        code_editor_page(shown, action == KAREL_DO_CODE_UP ? -1 : 1);
        return CODE_CHANGED_NOTHING;
    }
    pane->dismissed = place;
    switch (action) {
    case KAREL_DO_BREAKPOINT:
        toggle_breakpoint(pane, breakpoint_line(pane, place));
        return CODE_CHANGED_BREAKPOINTS;
    case KAREL_DO_CLEAR_BREAKPOINTS:
        karel_breakpoints_clear(document);
        return CODE_CHANGED_BREAKPOINTS;
    case KAREL_DO_LANGUAGE: {
        const Language chosen =
            pane->picked ? pane->picked_language : language_next(pane->studio->language);
        pane->picked = false;
        return switch_language(pane, chosen);
    }
    case KAREL_DO_TIDY: tidy(pane); break;
    case KAREL_DO_EDIT: code_editor_focus(editor); break;
    case KAREL_DO_SHOW_PROBLEM: karel_code_pane_show_errors(pane); break;
    default:
        code_editor_perform(editor, document, pane->host->ui,
                            (EditorCommand)(action - KAREL_DO_UNDO));
    }
    return CODE_CHANGED_NOTHING;
}

ActionState karel_code_pane_state(const CodePane *pane, KarelAction action) {
    const KarelStudio *studio = pane->studio;
    const CodeDocument *document = &studio->drafts[studio->language].document;
    const TextEdit *edit = &document->edit;
    const bool faultless =
        karel_studio_is_compiled(studio) && studio->source.diagnostics.count == 0;
    switch (action) {
    case KAREL_DO_CLEAR_BREAKPOINTS:
        return (ActionState){
            .disabled = karel_breakpoints_exist(document) ? NULL : "There are no breakpoints."};
    case KAREL_DO_SHOW_PROBLEM:
        return (ActionState){.disabled =
                                 faultless ? "The program has no errors or warnings." : NULL};
    case KAREL_DO_LANGUAGE:
        return (ActionState){.label = language_info(language_next(studio->language))->switch_label};
    case KAREL_DO_UNDO:
        return (ActionState){.disabled = edit->applied > 0 ? NULL : "There is nothing to undo."};
    case KAREL_DO_REDO:
        return (ActionState){
            .disabled = edit->applied < edit->history.count ? NULL : "There is nothing to redo."};
    default: return (ActionState){0};
    }
}

static Rect cut_header(Ui *ui, Rect *rest) {
    Rect header = cut_top(rest, HEADER_HEIGHT, 0);
    draw_rect(ui->draw, cut_bottom(&header, 1, 0), ui->theme->border);
    header = rect_inset(header, SPACE, (HEADER_HEIGHT - SWITCH_HEIGHT - 1) / 2);
    cut_left(&header, SPACE, 0);
    return header;
}

/* A program that is out of sight shows its unsaved edits beside its language's name. */
static void draw_languages(CodePane *pane, Ui *ui, Rect rect) {
    const KarelStudio *studio = pane->studio;
    Label labels[LANGUAGE_COUNT];
    const char *names[LANGUAGE_COUNT];
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        const bool marked = i != studio->language && karel_studio_is_unsaved(studio, i);
        const char *name = language_name(i);
        if (language_info(i)->short_name && (rect.w < SWITCH_WIDTH || marked))
            name = language_info(i)->short_name;
        labels[i] = format_label("%s%s", name, marked ? " •" : "");
        names[i] = labels[i].text;
    }
    int chosen = (int)studio->language;
    if (!ui_segments(ui, rect, "Language", names, LANGUAGE_COUNT, &chosen, NULL))
        return;
    pane->picked = true;
    pane->picked_language = (Language)chosen;
    host_trigger(pane->host, KAREL_DO_LANGUAGE);
}

static void draw_header(CodePane *pane, Ui *ui, Rect *rest) {
    const KarelDraft *draft = karel_studio_draft(pane->studio);
    const bool unsaved = karel_studio_is_unsaved(pane->studio, pane->studio->language);
    Rect header = cut_header(ui, rest);
    const float wanted = ui_text_width(ui, STYLE_STRONG, path_name(draft->name)) + SPACE +
                         (unsaved ? SPACE_GAP + SPACE + SAVE_WIDTH : 0);
    const bool narrow = rest->w < NARROW_PANE || wanted + SWITCH_WIDTH > header.w;
    draw_languages(pane, ui,
                   cut_right(&header, narrow ? NARROW_SWITCH_WIDTH : SWITCH_WIDTH, SPACE));
    if (unsaved) {
        const Rect button = cut_right(&header, SAVE_WIDTH, SPACE);
        host_button(pane->host, button, KAREL_DO_SAVE_PROGRAM, "Save", BUTTON_QUIET);
    }
    ui_area(ui, "File name", header, AREA_KEEPS_FOCUS);
    ui_tooltip(ui, draft->on_disk ? draft->name : NULL);

    /* A long name is cut before the mark is. */
    Rect name = header;
    cut_right(&name, unsaved ? SPACE_GAP : 0, 0);
    cut_left(&header, ui_label(ui, name, STYLE_STRONG, ALIGN_LEFT, path_name(draft->name)),
             SPACE_HALF);
    if (unsaved)
        ui_label(ui, header, STYLE_STRONG, ALIGN_LEFT, "•");
}

static void draw_conflict(CodePane *pane, Ui *ui, Rect *rest) {
    Rect row = cut_top(rest, CONFLICT_HEIGHT, 0);
    draw_rect(ui->draw, row, ui->theme->sunken);
    row = rect_inset(row, SPACE, SPACE_HALF + 2);
    cut_left(&row, SPACE, 0);
    const Rect keep = cut_right(&row, ui_button_width(ui, "Keep mine") - SPACE_GAP, SPACE_HALF);
    const Rect reload = cut_right(&row, ui_button_width(ui, "Reload") - SPACE_GAP, SPACE);
    host_button(pane->host, reload, KAREL_DO_RELOAD, "Reload", BUTTON_PLAIN);
    if (ui_button(ui, keep, "Keep mine", BUTTON_PLAIN, NULL)) {
        karel_draft_keep_own(karel_studio_draft(pane->studio));
        ui_focus(ui, CODE_EDITOR_AREA); /* or the next letters typed would be commands */
    }
    ui_label_colored(ui, row, STYLE_BODY, ALIGN_LEFT, ui->theme->warning, "The file has changed.");
}

static void draw_sibling(CodePane *pane, Ui *ui, Rect rect, CodeMarks marks) {
    const Program *program = machine_program(pane->studio->run.machine);
    const char *text = program_file_text(program, marks.place.file);
    if (pane->sibling.lines.count == 0 || !string_equal(code_text(&pane->sibling), text)) {
        code_document_free(&pane->sibling);
        code_document_init(&pane->sibling, language_of_program(program), text);
    }
    Rect header = cut_header(ui, &rect);
    const Rect back = cut_right(&header, ui_button_width(ui, "Your program"), SPACE);
    host_button(pane->host, back, KAREL_DO_EDIT, "Your program", BUTTON_QUIET);
    ui_label(ui, header, STYLE_STRONG, ALIGN_LEFT,
             path_name(program_file_name(program, marks.place.file)));
    code_editor_draw(&pane->viewer, &pane->sibling, marks, true, ui, rect);
}

static void compile_when_quiet(CodePane *pane, Ui *ui) {
    const uint64_t version = karel_studio_code_version(pane->studio);
    if (version != pane->version)
        pane->typed_at = ui->now;
    pane->version = version;
    if (karel_studio_is_compiled(pane->studio))
        return;
    if (ui->now < pane->typed_at + QUIET_MS) {
        ui_wake_in(ui, pane->typed_at + QUIET_MS - ui->now);
        return;
    }
    karel_studio_compile(pane->studio);
    ui_again(ui);
}

static CodeChange draw_draft(CodePane *pane, Ui *ui, Rect rect, CodeMarks marks) {
    KarelDraft *draft = karel_studio_draft(pane->studio);
    draw_header(pane, ui, &rect);
    if (draft->disk == DISK_CHANGED)
        draw_conflict(pane, ui, &rect);
    if (karel_studio_is_compiled(pane->studio))
        marks.problems = &pane->studio->source.diagnostics;
    const int clicked =
        code_editor_draw(current_editor(pane), &draft->document, marks, false, ui, rect);
    if (clicked >= 0)
        toggle_breakpoint(pane, clicked);
    if (draft->document.edit.overflowed) {
        host_toast(pane->host, "That would be too long: a program can be at most %d MB.",
                   PROGRAM_MAX_BYTES / MIB);
    }
    draft->document.edit.overflowed = false;
    return clicked >= 0 ? CODE_CHANGED_BREAKPOINTS : CODE_CHANGED_NOTHING;
}

CodeChange karel_code_pane_draw(CodePane *pane, Ui *ui, Rect rect, int outward) {
    CodeChange change = CODE_CHANGED_NOTHING;
    CodeMarks marks = run_marks(pane, outward);
    const bool dismissed =
        marks.place.file == pane->dismissed.file && marks.place.offset == pane->dismissed.offset;
    if (marks.place.file > 0 && !dismissed) {
        draw_sibling(pane, ui, rect, marks);
    } else {
        if (marks.place.file > 0)
            marks.place = (SourcePlace){0};
        change = draw_draft(pane, ui, rect, marks);
    }
    pane->focused = ui_has_focus(ui, CODE_EDITOR_AREA);
    compile_when_quiet(pane, ui);
    return change;
}
