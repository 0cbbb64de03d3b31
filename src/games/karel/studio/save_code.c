#include "games/karel/studio/save_code.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

/* Decoding can make three bytes of UTF-8 out of one of a file's. */
enum { LONGEST_TEXT = 3 * PROGRAM_MAX_BYTES };

static void save_file(cJSON *json, const char *name, const char *text) {
    json_add_string(json, "name", name);
    json_add_string(json, "text", text);
}

static void save_sibling(cJSON *siblings, const char *name, const char *text) {
    cJSON *sibling = cJSON_CreateObject();
    save_file(sibling, name, text);
    cJSON_AddItemToArray(siblings, sibling);
}

static void save_program(const KarelStudio *studio, cJSON *json) {
    const KarelDraft *draft = &studio->drafts[studio->language];
    const Program *running = studio->run.machine ? machine_program(studio->run.machine) : NULL;
    save_file(json, draft->name,
              running ? karel_studio_run_source(studio)->text : karel_draft_text(draft));
    json_add_string(json, "language", language_info(studio->language)->id);
    cJSON *siblings = cJSON_AddArrayToObject(json, "siblings");
    for (int file = 1; running && file < program_file_count(running); file++) {
        save_sibling(siblings, path_name(program_file_name(running, file)),
                     program_file_text(running, file));
    }
    for (size_t i = 0; !running && i < draft->siblings.count; i++) {
        save_sibling(siblings, draft->siblings.items[i].name, draft->siblings.items[i].text);
    }
}

static void save_draft(const KarelDraft *draft, cJSON *json) {
    const CodeDocument *document = &draft->document;
    save_file(json, draft->name, karel_draft_text(draft));
    if (!string_equal(draft->clean, karel_draft_text(draft)))
        json_add_string(json, "clean", draft->clean);
    json_add_bool(json, "on_disk", draft->on_disk);
    json_add_int(json, "caret", (int64_t)document->edit.caret);
    cJSON *breakpoints = cJSON_AddArrayToObject(json, "breakpoints");
    for (int line = 0; line < code_line_count(document); line++) {
        if (document->lines.items[line].breakpoint)
            cJSON_AddItemToArray(breakpoints, cJSON_CreateNumber(line + 1));
    }
}

void karel_code_save(const KarelStudio *studio, cJSON *state) {
    save_program(studio, cJSON_AddObjectToObject(state, "program"));
    cJSON *editor = cJSON_AddObjectToObject(state, "editor");
    json_add_bool(editor, "lessons_code", studio->code_is_lessons);
    for (Language i = 0; i < LANGUAGE_COUNT; i++)
        save_draft(&studio->drafts[i], cJSON_AddObjectToObject(editor, language_info(i)->id));
}

static bool get_text(const cJSON *json, const char *key, const char **text, Error *error) {
    if (!json_get_string(json, key, LONGEST_TEXT, text, error))
        return false;
    return utf8_valid(*text, strlen(*text)) || error_set(error, "\"%s\" is not UTF-8", key);
}

static bool get_file(const cJSON *json, const char **name, const char **text, Error *error) {
    return json_get_string(json, "name", SAVED_NAME_BYTES, name, error) &&
           get_text(json, "text", text, error);
}

static bool load_program(KarelStudio *studio, const cJSON *json, Error *error) {
    const cJSON *siblings;
    const char *name;
    const char *text;
    int language;
    if (!get_file(json, &name, &text, error) ||
        !json_get_choice(json, "language", language_ids().items, LANGUAGE_COUNT, &language,
                         error) ||
        !json_get_array(json, "siblings", 0, DRAFT_MAX_SIBLINGS, &siblings, error)) {
        return false;
    }
    studio->language = (Language)language;
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        if (i == studio->language)
            karel_draft_init(&studio->drafts[i], name, i, text);
        else
            karel_draft_init_blank(&studio->drafts[i], i);
    }
    for (const cJSON *sibling = siblings->child; sibling; sibling = sibling->next) {
        if (!get_file(sibling, &name, &text, error))
            return false;
        karel_draft_keep_sibling(karel_studio_draft(studio), name, text);
    }
    karel_draft_compile(karel_studio_draft(studio), false, &studio->source, NULL);
    return true;
}

static bool load_marks(CodeDocument *document, const cJSON *json, Error *error) {
    const size_t length = document->edit.text.length;
    const cJSON *breakpoints;
    int caret;
    int line;
    if (!json_get_int(json, "caret", 0, (int)length, &caret, error) ||
        !json_get_array(json, "breakpoints", 0, code_line_count(document), &breakpoints, error)) {
        return false;
    }
    if (!utf8_valid(code_text(document), (size_t)caret))
        return error_set(error, "\"caret\" is inside a character");
    text_edit_move(&document->edit, (size_t)caret, false);
    for (const cJSON *item = breakpoints->child; item; item = item->next) {
        if (!json_as_int(item, "a line in \"breakpoints\"", 1, code_line_count(document), &line,
                         error))
            return false;
        document->lines.items[line - 1].breakpoint = true;
    }
    return true;
}

static bool load_draft(KarelDraft *draft, const cJSON *json, Error *error) {
    const Language language = draft->document.language;
    const char *name;
    const char *text;
    const char *clean = NULL;
    if (!get_file(json, &name, &text, error) ||
        (json_has(json, "clean") && !get_text(json, "clean", &clean, error)) ||
        !json_get_bool(json, "on_disk", &draft->on_disk, error)) {
        return false;
    }
    free(draft->name);
    draft->name = string_copy(name);
    karel_draft_set_clean(draft, clean ? clean : text);
    code_document_free(&draft->document);
    code_document_init(&draft->document, language, text);
    return load_marks(&draft->document, json, error);
}

bool karel_code_load(KarelStudio *studio, const cJSON *state, Error *error) {
    const cJSON *program;
    const cJSON *editor;
    const cJSON *draft;
    if (!json_get_object(state, "program", &program, error) ||
        !load_program(studio, program, error))
        return false;
    if (!json_has(state, "editor"))
        return true;
    if (!json_get_object(state, "editor", &editor, error))
        return false;
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        if (i != studio->language && !json_has(editor, language_info(i)->id))
            continue; /* the save is older than this language */
        if (!json_get_object(editor, language_info(i)->id, &draft, error) ||
            !load_draft(&studio->drafts[i], draft, error)) {
            return false;
        }
    }
    return json_get_bool(editor, "lessons_code", &studio->code_is_lessons, error);
}

void karel_code_keep_history(KarelStudio *loaded, KarelStudio *open) {
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        KarelDraft *draft = &loaded->drafts[i];
        KarelDraft *old = &open->drafts[i];
        if (!old->name || !string_equal(old->name, draft->name) ||
            !string_equal(old->clean, draft->clean) ||
            !string_equal(karel_draft_text(old), karel_draft_text(draft))) {
            continue;
        }
        const TextEdit fresh = draft->document.edit;
        draft->document.edit = old->document.edit;
        draft->document.revision = draft->document.edit.revision;
        old->document.edit = fresh;
        text_edit_move(&draft->document.edit, fresh.caret, false);
        draft->disk = old->disk;
        draft->stamp = old->stamp;
        draft->form = old->form;
    }
}
