/* The debugger or the world editor on something that is not the player's own: a student's run, or
 * a problem's program, world or goal. It is a second studio, so the player's own stays as it is. A
 * zeroed Visit is closed. */
#pragma once

#include "games/karel/scene/state.h"

typedef struct {
    KarelScene *guest; /* NULL while closed */
    Label title;
    const char *remark;
    const char *way_back;
} Visit;

/* A file that the program uses. */
typedef struct {
    const char *name;
    const char *text;
} VisitFile;

/* The visit copies what it needs, but for the two constants. */
typedef struct {
    Label title;
    const char *remark;   /* a constant */
    const char *way_back; /* a constant, for the button */
    Language language;
    const VisitFile *files; /* the program first; none for the world editor */
    size_t file_count;
    const LessonWorld *world;
    uint64_t seed;
    bool to_end; /* it opens where marking left the run */
} VisitRequest;

/* A failure is shown to the player. */
bool karel_visit_open(Visit *visit, Host *host, const VisitRequest *request);
void karel_visit_close(Visit *visit);

void karel_visit_draw(Visit *visit, Ui *ui, Rect area);

/* For the studio's actions. The end of the world editor is the owner's sign to close the visit. */
void karel_visit_act(Visit *visit, int action);
ActionState karel_visit_state(const Visit *visit, int action);
uint32_t karel_visit_context(const Visit *visit);
