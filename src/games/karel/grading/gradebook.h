/* A class's submissions, and how each did in each world of an exam. A Gradebook owns its marks and
 * borrows the exam and the names of the files: release it with karel_gradebook_free. */
#pragma once

#include "base/file.h"
#include "games/karel/grading/exam.h"
#include "games/karel/languages/source.h"

typedef struct {
    Grade outcome;
    int64_t actions;
    char *reason;  /* "" if it passed */
    char *excerpt; /* NULL, or the line to blame with carets under it */
    /* SVG of a failed run's end and its goal, if pictures are wanted */
    char *picture;
    char *goal_picture;
} Mark;

/* A file beside a submission that it imports or extends. */
typedef struct {
    char *file;
    char *link; /* as a Submission's */
} UsedFile;

typedef struct {
    const char *file;
    char *link; /* where the file really is, if a symbolic link leads to it; or NULL */
    ARRAY(UsedFile) uses;
    Language language;
    bool runs; /* it could be read and compiled */
    /* The compiler's errors and warnings with excerpts, or why it cannot be read; may be "". */
    char *messages;
    Mark *marks; /* one for each world */
    int passed;
} Submission;

typedef struct {
    const Exam *exam;
    Submission *submissions;
    int count;
} Gradebook;

typedef struct {
    const FileNames *files;
    const char *class_folder; /* see karel_class_folder */
    bool pictures;
    /* Called from several threads at once. Fills `source` if the file can be read, and returns
     * whether it compiles. */
    bool (*load)(void *context, const char *file, KarelSource *source, Error *error);
    void *context;
    Progress progress;
} GradeRequest;

/* Returns false, with an empty book, only if it is cancelled: nothing that a submission holds or
 * does can make it fail. */
bool karel_grade(Gradebook *book, const Exam *exam, const GradeRequest *request);
void karel_gradebook_free(Gradebook *book);

static inline int karel_gradebook_worlds(const Gradebook *book) {
    return (int)book->exam->worlds.count;
}
int karel_gradebook_perfect(const Gradebook *book);            /* how many passed every world */
int karel_gradebook_passers(const Gradebook *book, int world); /* and how many passed that one */
