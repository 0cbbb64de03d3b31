#include "games/karel/studio/draft.h"

#include "base/path.h"
#include "base/str.h"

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
}

/* By a whole path, since the program may next start in another folder. */
static void tie_to_file(KarelDraft *draft, const char *path) {
    char *folder = path_folder(path);
    char *resolved = os_resolve(folder);
    char *whole = path_join(resolved ? resolved : folder, path_name(path));
    free(draft->name);
    draft->name = whole;
    draft->on_disk = true;
    free(resolved);
    free(folder);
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
        ARRAY_PUSH(&draft->siblings, (DraftSibling){string_copy(name), string_copy(text)});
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

static bool same_stamp(FileInfo a, FileInfo b) {
    return a.kind == b.kind && a.size == b.size && a.modified == b.modified &&
           a.modified_ns == b.modified_ns;
}

bool karel_draft_watch(KarelDraft *draft) {
    if (!draft->on_disk)
        return false;
    const FileInfo info = file_info(draft->name);
    const DiskState before = draft->disk;
    if (before != DISK_UNSEEN && same_stamp(info, draft->stamp))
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
