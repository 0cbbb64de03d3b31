/* Saving a scene's documents, and asking about their edits before they are lost. See Document. */
#pragma once

#include "engine/host.h"

/* The scene's documents; none if it has no such thing, or is not made yet. */
int documents_list(const Host *host, Document documents[MAX_DOCUMENTS]);

DocumentSet documents_edited(const Host *host);
DocumentSet documents_with_files(const Host *host);

/* The position of the one that Ctrl+S writes, or -1. */
int documents_current(const Host *host, Document *document);

/* "Checkerboard.java", or "the program" for one without a file. */
Label document_name(const Document *document);

/* Writes it to its file. It asks for a name if there is none, and asks first if it has a `caution`.
 */
void documents_save(Host *host, int document);
void documents_save_as(Host *host, int document);

typedef struct {
    DocumentSet documents;
    /* The answer that goes on without saving; NULL for "Discard". */
    const char *skip;
    /* NULL, or a constant: a further sentence for the question. */
    const char *remark;
    /* Called exactly once: with true when each has been saved or passed over, and at once if none
     * has edits; with false if the player cancels or a file cannot be written. */
    void (*on_done)(void *context, bool go_on);
    void *context;
} SaveCheck;

/* Asks "Save your changes?" for each of those documents that has edits. */
void documents_check(Host *host, const SaveCheck *check);
