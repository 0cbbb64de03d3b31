/* How Canvas, Moodle, Blackboard and Gradescope name the files of a download, and the records that
 * come with them. */
#pragma once

#include "base/memory.h"

#define BLACKBOARD_MARK "_attempt_" /* follows the account in its files' names */

typedef enum {
    SYSTEM_NONE,
    SYSTEM_CANVAS,
    SYSTEM_MOODLE,
    SYSTEM_BLACKBOARD,
    SYSTEM_GRADESCOPE
} CourseSystem;

/* Whose a file is. It owns its strings, which may be NULL: release it with karel_sender_free. */
typedef struct {
    CourseSystem system;
    char *name;
    char *id;
    char *email;
    bool late;
    int64_t attempt; /* higher for a later one */
    int64_t serial;  /* of the upload */
    size_t skipped;  /* how much of the name the system added in front of the student's own */
} Sender;

/* Reads the name of one file or folder. Gradescope's says only which submission it is. */
Sender karel_sender_of(const char *name, bool is_folder);
void karel_sender_free(Sender *sender);

bool karel_is_record(const char *name);
bool karel_is_gradescope_record(const char *name);

/* The name in a Blackboard receipt or the note of our own hand-in zip, or NULL. The caller frees
 * it. */
char *karel_record_name(const char *text);

/* The account in a Blackboard receipt's "Name: Ada Lovelace (a_lovelace)", or NULL. The caller
 * frees it. */
char *karel_record_account(const char *text);

/* Calls `visit` for each submission in Gradescope's list, with its first submitter. */
void karel_read_gradescope_record(const char *text,
                                  void (*visit)(void *context, const Sender *sender),
                                  void *context);
