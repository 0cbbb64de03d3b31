#include "games/karel/scene/code_pane.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/scene/scene.h"
#include "ui/pass.h"

static const char LANGUAGE_SETTING[] = "karel.language";
static const float HEADER_HEIGHT = 48;
static const float SWITCH_SHARE = 0.33F;
static const float SWITCH_MAX_WIDTH = 160;
static const float SWITCH_HEIGHT = 32;
static const float SAVE_WIDTH = 52;
static const float CONFLICT_HEIGHT = 40;
enum { QUIET_MS = 500 }; /* without typing, before the errors are brought up to date */

Language karel_code_pane_usual_language(const Host *host) {
    return (Language)settings_choice(host->settings, LANGUAGE_SETTING, language_ids().items,
                                     LANGUAGE_COUNT, (int)LANGUAGE_DEFAULT);
}

void karel_code_pane_free(CodePane *pane) {
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        code_editor_free(&pane->editors[i]);
    code_editor_free(&pane->viewer);
    code_document_free(&pane->sibling);
    *pane = (CodePane){0};
}

/* Other drafts get fresh editors, which start at their carets. */
static CodeEditor *current_editor(KarelScene *scene) {
    CodePane *pane = &scene->code;
    if (pane->openings != scene->studio.openings) {
        karel_code_pane_free(pane);
        pane->openings = scene->studio.openings;
    }
    return &pane->editors[scene->studio.language];
}

static CodeDocument *current_document(KarelScene *scene) {
    return &karel_studio_draft(&scene->studio)->document;
}

static CodeMarks run_marks(const KarelScene *scene, const Theme *theme) {
    const Machine *machine = scene->studio.run.machine;
    const int outward = karel_calls_pane_outward(scene);
    if (karel_control_travel_refusal(scene))
        return (CodeMarks){0};
    if (outward > 0)
        return (CodeMarks){.place =
                               machine_call(machine, machine_depth(machine) - 1 - outward).place,
                           .place_ink = theme->muted,
                           .place_tint = theme->sunken};
    switch (machine_status(machine)) {
    case MACHINE_CRASHED:
        return (CodeMarks){.place = machine_place(machine),
                           .place_ink = theme->bad,
                           .place_tint = theme->bad_tint};
    case MACHINE_LIMIT:
        return (CodeMarks){.place = machine_place(machine),
                           .place_ink = theme->warning,
                           .place_tint = theme->sunken};
    default:
        return (CodeMarks){
            .place = machine_place(machine), .place_ink = theme->accent, .place_tint = theme->tint};
    }
}

static SourcePlace lit_place(const KarelScene *scene) {
    return run_marks(scene, scene->base.host->ui->theme).place;
}

static void switch_language(KarelScene *scene, Language other) {
    Error error;
    if (!karel_studio_set_language(&scene->studio, other, &error)) {
        host_alert(scene->base.host, "Cannot switch the language", &error);
        return;
    }
    settings_set_text(scene->base.host->settings, LANGUAGE_SETTING, language_info(other)->id);
    karel_scene_refresh(scene);
}

static void toggle_breakpoint(KarelScene *scene, int line) {
    karel_studio_compile(&scene->studio);
    karel_breakpoints_toggle(current_document(scene), scene->studio.source.program, line);
    karel_control_note_breakpoints(scene);
}

/* The caret's, unless the caret is hidden and a line is lit. */
static int line_in_hand(KarelScene *scene) {
    const CodeDocument *document = current_document(scene);
    const SourcePlace place = lit_place(scene);
    const bool lit = !scene->code.focused && place.line > 0 && place.file == 0;
    return code_line_at(document, lit ? (size_t)place.offset : document->edit.caret);
}

void karel_scene_show_errors(KarelScene *scene) {
    karel_studio_compile(&scene->studio);
    const Diagnostics *problems = &scene->studio.source.diagnostics;
    CodeDocument *document = current_document(scene);
    const Diagnostic *problem = diagnostics_first_error(problems);
    for (size_t i = 0; !problem && i < problems->count; i++) {
        if ((size_t)problems->items[i].place.offset > document->edit.caret)
            problem = &problems->items[i];
    }
    if (!problem && problems->count > 0)
        problem = &problems->items[0];
    if (!problem || problem->place.file != 0 || problem->place.line == 0)
        return;
    code_editor_go_to(current_editor(scene), document, (size_t)problem->place.offset);
}

void karel_code_pane_act(KarelScene *scene, KarelAction action) {
    CodeEditor *editor = current_editor(scene);
    CodeDocument *document = current_document(scene);
    const bool pages = action == KAREL_DO_CODE_UP || action == KAREL_DO_CODE_DOWN;
    if (!pages)
        scene->code.dismissed = lit_place(scene);
    switch (action) {
    case KAREL_DO_BREAKPOINT: toggle_breakpoint(scene, line_in_hand(scene)); break;
    case KAREL_DO_CLEAR_BREAKPOINTS:
        karel_breakpoints_clear(document);
        karel_control_note_breakpoints(scene);
        break;
    case KAREL_DO_EDIT: code_editor_focus(editor); break;
    case KAREL_DO_SHOW_PROBLEM: karel_scene_show_errors(scene); break;
    case KAREL_DO_LANGUAGE: switch_language(scene, language_next(scene->studio.language)); break;
    case KAREL_DO_CODE_UP:
    case KAREL_DO_CODE_DOWN:
        code_editor_page(lit_place(scene).file > 0 ? &scene->code.viewer : editor,
                         action == KAREL_DO_CODE_UP ? -1 : 1);
        break;
    default:
        code_editor_perform(editor, document, scene->base.host->ui,
                            (EditorCommand)(action - KAREL_DO_UNDO));
    }
}

ActionState karel_code_pane_state(const KarelScene *scene, KarelAction action) {
    const KarelStudio *studio = &scene->studio;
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

static void draw_header(KarelScene *scene, Ui *ui, Rect *rest) {
    const KarelDraft *draft = karel_studio_draft(&scene->studio);
    const LanguageColumn names = language_names();
    const bool unsaved = karel_studio_is_unsaved(&scene->studio, scene->studio.language);
    int language = (int)scene->studio.language;
    Rect header = cut_header(ui, rest);
    const Rect choice =
        cut_right(&header, roundf(fminf(rest->w * SWITCH_SHARE, SWITCH_MAX_WIDTH)), SPACE);
    if (ui_segments(ui, choice, "Language", names.items, LANGUAGE_COUNT, &language, NULL)) {
        host_trigger(scene->base.host, KAREL_DO_LANGUAGE);
    }
    if (unsaved) {
        host_button(scene->base.host, cut_right(&header, SAVE_WIDTH, SPACE), KAREL_DO_SAVE_PROGRAM,
                    "Save", BUTTON_QUIET);
    }
    ui_area(ui, "File name", header, AREA_KEEPS_FOCUS);
    ui_tooltip(ui, draft->on_disk ? draft->name : NULL);
    cut_left(&header, ui_label(ui, header, STYLE_STRONG, ALIGN_LEFT, path_name(draft->name)),
             SPACE_HALF);
    if (unsaved && header.w > SPACE)
        ui_label(ui, header, STYLE_MUTED, ALIGN_LEFT, "•");
}

static void draw_conflict(KarelScene *scene, Ui *ui, Rect *rest) {
    Rect row = cut_top(rest, CONFLICT_HEIGHT, 0);
    draw_rect(ui->draw, row, ui->theme->sunken);
    row = rect_inset(row, SPACE, SPACE_HALF + 2);
    cut_left(&row, SPACE, 0);
    const Rect keep = cut_right(&row, ui_button_width(ui, "Keep mine") - SPACE_GAP, SPACE_HALF);
    host_button(scene->base.host, cut_right(&row, ui_button_width(ui, "Reload") - SPACE_GAP, SPACE),
                KAREL_DO_RELOAD, "Reload", BUTTON_PLAIN);
    if (ui_button(ui, keep, "Keep mine", BUTTON_PLAIN, NULL))
        karel_draft_keep_own(karel_studio_draft(&scene->studio));
    ui_label_colored(ui, row, STYLE_BODY, ALIGN_LEFT, ui->theme->warning, "The file has changed.");
}

static void draw_sibling(KarelScene *scene, Ui *ui, Rect rect, CodeMarks marks) {
    CodePane *pane = &scene->code;
    const Program *program = machine_program(scene->studio.run.machine);
    const char *text = program_file_text(program, marks.place.file);
    if (pane->sibling.lines.count == 0 || !string_equal(code_text(&pane->sibling), text)) {
        code_document_free(&pane->sibling);
        code_document_init(&pane->sibling, language_of_program(program), text);
    }
    Rect header = cut_header(ui, &rect);
    host_button(scene->base.host, cut_right(&header, ui_button_width(ui, "Your program"), SPACE),
                KAREL_DO_EDIT, "Your program", BUTTON_QUIET);
    ui_label(ui, header, STYLE_STRONG, ALIGN_LEFT,
             path_name(program_file_name(program, marks.place.file)));
    code_editor_draw(&pane->viewer, &pane->sibling, marks, true, ui, rect);
}

static void compile_when_quiet(KarelScene *scene, Ui *ui) {
    CodePane *pane = &scene->code;
    const uint64_t version = karel_studio_code_version(&scene->studio);
    if (version != pane->version)
        pane->typed_at = ui->now;
    pane->version = version;
    if (karel_studio_is_compiled(&scene->studio))
        return;
    if (ui->now < pane->typed_at + QUIET_MS) {
        ui_wake_in(ui, pane->typed_at + QUIET_MS - ui->now);
        return;
    }
    karel_studio_compile(&scene->studio);
    ui_again(ui);
}

static void draw_draft(KarelScene *scene, Ui *ui, Rect rect, CodeMarks marks) {
    KarelDraft *draft = karel_studio_draft(&scene->studio);
    draw_header(scene, ui, &rect);
    if (draft->disk == DISK_CHANGED)
        draw_conflict(scene, ui, &rect);
    if (karel_studio_is_compiled(&scene->studio))
        marks.problems = &scene->studio.source.diagnostics;
    const int clicked =
        code_editor_draw(current_editor(scene), &draft->document, marks, false, ui, rect);
    if (clicked >= 0)
        toggle_breakpoint(scene, clicked);
    if (draft->document.edit.overflowed) {
        host_toast(scene->base.host, "That would be too long: a program can be at most %d MB.",
                   PROGRAM_MAX_BYTES / MIB);
    }
    draft->document.edit.overflowed = false;
}

void karel_code_pane_draw(KarelScene *scene, Ui *ui, Rect rect) {
    CodePane *pane = &scene->code;
    CodeMarks marks = run_marks(scene, ui->theme);
    const bool dismissed =
        marks.place.file == pane->dismissed.file && marks.place.offset == pane->dismissed.offset;
    if (marks.place.file > 0 && !dismissed) {
        draw_sibling(scene, ui, rect, marks);
    } else {
        if (marks.place.file > 0)
            marks.place = (SourcePlace){0};
        draw_draft(scene, ui, rect, marks);
    }
    pane->focused = ui_has_focus(ui, CODE_EDITOR_AREA);
    compile_when_quiet(scene, ui);
}
