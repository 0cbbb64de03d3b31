#include "games/karel/studio/draft.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/editor/starter.h"
#include "games/karel/studio/world_link.h"

#include <string.h>

static void set_text(char **slot, const char *text) {
    char *copy = string_copy(text);
    free(*slot);
    *slot = copy;
}

void karel_draft_init(KarelDraft *draft, const char *name, Language language, const char *text) {
    *draft = (KarelDraft){.name = string_copy(name), .clean = string_copy(text)};
    code_document_init(&draft->document, language, text);
}

void karel_draft_init_blank(KarelDraft *draft, Language language) {
    const LanguageInfo *info = language_info(language);
    karel_draft_init(draft, info->starter_name, language, info->starter_text);
    code_go_to_gap(&draft->document);
}

static void tie_to_file(KarelDraft *draft, const char *path) {
    char *whole = karel_whole_path(path);
    free(draft->name);
    draft->name = whole;
    draft->on_disk = true;
}

void karel_draft_init_file(KarelDraft *draft, const char *path, const char *text) {
    karel_draft_init(draft, path, language_detect(path, text), text);
    if (file_info(path).kind == FILE_REGULAR)
        tie_to_file(draft, path);
}

void karel_draft_free(KarelDraft *draft) {
    for (size_t i = 0; i < draft->siblings.count; i++) {
        free(draft->siblings.items[i].name);
        free(draft->siblings.items[i].text);
    }
    ARRAY_FREE(&draft->siblings);
    code_document_free(&draft->document);
    free(draft->clean);
    free(draft->name);
    *draft = (KarelDraft){0};
}

bool karel_draft_is_changed(const KarelDraft *draft) {
    return draft->disk == DISK_GONE || !string_equal(karel_draft_text(draft), draft->clean);
}

void karel_draft_set_clean(KarelDraft *draft, const char *text) {
    set_text(&draft->clean, text);
}

static DraftSibling *find_sibling(const KarelDraft *draft, const char *name) {
    for (size_t i = 0; i < draft->siblings.count; i++) {
        if (string_equal(draft->siblings.items[i].name, name))
            return &draft->siblings.items[i];
    }
    return NULL;
}

void karel_draft_keep_sibling(KarelDraft *draft, const char *name, const char *text) {
    DraftSibling *kept = find_sibling(draft, name);
    if (kept)
        set_text(&kept->text, text);
    else if (draft->siblings.count < DRAFT_MAX_SIBLINGS) {
        ARRAY_PUSH(&draft->siblings,
                   (DraftSibling){.name = string_copy(name), .text = string_copy(text)});
    }
}

static char *read_kept(void *draft, const char *name) {
    const DraftSibling *kept = find_sibling(draft, name);
    return kept ? string_copy(kept->text) : NULL;
}

static char *read_beside(void *context, const char *name) {
    KarelDraft *draft = context;
    char *folder = path_folder(draft->name);
    char *text = karel_source_read_beside(folder, name);
    if (text)
        karel_draft_keep_sibling(draft, name, text);
    free(text);
    free(folder);
    return read_kept(draft, name);
}

bool karel_draft_compile(KarelDraft *draft, bool from_disk, KarelSource *source, Error *error) {
    const CompileRequest request = {.name = draft->name,
                                    .text = karel_draft_text(draft),
                                    .read_sibling =
                                        from_disk && draft->on_disk ? read_beside : read_kept,
                                    .context = draft};
    return karel_source_compile(source, draft->document.language, &request, error);
}

static void agree_with(KarelDraft *draft, const char *text) {
    karel_draft_set_clean(draft, text);
    draft->disk = DISK_AGREES;
}

static bool read_file(KarelDraft *draft, Text *text, Error *error) {
    draft->stamp = file_info(draft->name);
    if (!text_read_file(draft->name, PROGRAM_MAX_BYTES, text, error))
        return false;
    if (text->length > PROGRAM_MAX_BYTES) {
        text_free(text);
        error_set(error, "a program can be at most %d MB", PROGRAM_MAX_BYTES / MIB);
        return error_in_file(error, draft->name);
    }
    if (text->length > 0)
        draft->form = text->form;
    return true;
}

/* The file is read only when its size or time has changed. A file that holds the editor's text or
 * `clean` is no news. Otherwise it is taken in only if nothing can be lost: the draft has no edits,
 * and is known to have agreed with the file before, which one from a save is not. */
bool karel_draft_poll(KarelDraft *draft) {
    if (!draft->on_disk)
        return false;
    const FileInfo info = file_info(draft->name);
    const DiskState before = draft->disk;
    if (before != DISK_UNSEEN && karel_same_stamp(info, draft->stamp))
        return false;
    draft->stamp = info;
    if (info.kind != FILE_REGULAR) {
        if (before == DISK_UNSEEN)
            draft->on_disk = false; /* a save from another machine */
        else
            draft->disk = DISK_GONE;
        return false;
    }
    Text text = {0};
    draft->disk = DISK_CHANGED;
    if (!read_file(draft, &text, NULL))
        return false;
    const bool same =
        string_equal(text.chars, draft->clean) || string_equal(text.chars, karel_draft_text(draft));
    const bool reloads =
        !same && before != DISK_UNSEEN && before != DISK_CHANGED && !karel_draft_is_changed(draft);
    if (reloads)
        code_document_rewrite(&draft->document, text.chars);
    if (same || reloads)
        agree_with(draft, text.chars);
    text_free(&text);
    return reloads;
}

bool karel_draft_reload(KarelDraft *draft, Error *error) {
    Text text = {0};
    if (!read_file(draft, &text, error))
        return false;
    code_document_rewrite(&draft->document, text.chars);
    agree_with(draft, text.chars);
    text_free(&text);
    return true;
}

void karel_draft_keep_own(KarelDraft *draft) {
    Text text = {0};
    agree_with(draft, read_file(draft, &text, NULL) ? text.chars : "");
    text_free(&text);
}

bool karel_draft_write(KarelDraft *draft, const char *path, Error *error) {
    Buffer bytes = {0};
    text_encode(karel_draft_text(draft), draft->document.edit.text.length, draft->form, &bytes);
    const bool written = file_write(path, buffer_text(&bytes), bytes.length, error);
    buffer_free(&bytes);
    if (!written)
        return false;
    tie_to_file(draft, path);
    draft->stamp = file_info(draft->name);
    agree_with(draft, karel_draft_text(draft));
    return true;
}

/* The word after the first `class` that is a keyword, and so not part of a comment or string. */
static Label first_class_name(const CodeDocument *document) {
    static const char KEYWORD[] = "class ";
    const char *text = code_text(document);
    for (const char *at = strstr(text, KEYWORD); at; at = strstr(at + 1, KEYWORD)) {
        if (code_kinds(document)[at - text] != SYNTAX_KEYWORD)
            continue;
        const char *name = at + strlen(KEYWORD);
        name += strspn(name, " \t");
        int length = 0;
        while (code_is_word_byte(name[length]))
            length++;
        return format_label("%.*s", length, name);
    }
    return (Label){0};
}

Label karel_draft_suggested_name(const KarelDraft *draft, const Program *program) {
    const Language language = draft->document.language;
    Label name = {0};
    if (language_info(language)->blocks == BLOCKS_BY_BRACES)
        name = program ? format_label("%s", program_name(program))
                       : first_class_name(&draft->document);
    if (!name.text[0])
        return format_label("%s", path_name(draft->name));
    return format_label("%s%s", name.text, language_extension(language));
}
