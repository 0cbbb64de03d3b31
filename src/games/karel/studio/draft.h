/* A program as it stands in the editor, and its tie to a file. A KarelDraft owns all that it points
 * to: release it with karel_draft_free. */
#pragma once

#include "base/file.h"
#include "base/format.h"
#include "games/karel/editor/document.h"
#include "games/karel/languages/source.h"

enum { DRAFT_MAX_SIBLINGS = 256 };

typedef enum {
    DISK_UNSEEN, /* not looked at yet */
    DISK_AGREES, /* the file holds `clean` */
    DISK_CHANGED,
    DISK_GONE,
} DiskState;

/* A file beside the program as it was last read, so that a save still runs where the file is not.
 */
typedef struct {
    char *name;
    char *text;
} DraftSibling;

typedef struct {
    CodeDocument document;
    char *name;  /* with `on_disk`, the file's path */
    char *clean; /* the text as it was opened or last written */
    bool on_disk;
    DiskState disk;
    FileInfo stamp;
    TextForm form;
    ARRAY(DraftSibling) siblings;
} KarelDraft;

void karel_draft_init(KarelDraft *draft, const char *name, Language language, const char *text);
void karel_draft_init_file(KarelDraft *draft, const char *path, const char *text);

/* A program that does nothing yet. */
void karel_draft_init_blank(KarelDraft *draft, Language language);
void karel_draft_free(KarelDraft *draft);

static inline const char *karel_draft_text(const KarelDraft *draft) {
    return code_text(&draft->document);
}
bool karel_draft_is_changed(const KarelDraft *draft);
void karel_draft_set_clean(KarelDraft *draft, const char *text);
void karel_draft_keep_sibling(KarelDraft *draft, const char *name, const char *text);

/* As karel_source_compile. Files beside the program come from the disk if `from_disk` allows and
 * they are there. */
bool karel_draft_compile(KarelDraft *draft, bool from_disk, KarelSource *source, Error *error);

/* Looks at the file. If another program has changed it, it is reloaded, as an edit that can be
 * undone, and the result is true; but where that would lose edits or spoil a save just loaded,
 * `disk` becomes DISK_CHANGED instead. */
bool karel_draft_poll(KarelDraft *draft);

/* The two answers to DISK_CHANGED. */
bool karel_draft_reload(KarelDraft *draft, Error *error);
void karel_draft_keep_own(KarelDraft *draft);

/* Writes it with the encoding and line ends that its file had, and ties it to that path. */
bool karel_draft_write(KarelDraft *draft, const char *path, Error *error);

/* A name for its file: its class's, where it has one. `program` is what it compiles to, or NULL. */
Label karel_draft_suggested_name(const KarelDraft *draft, const Program *program);
