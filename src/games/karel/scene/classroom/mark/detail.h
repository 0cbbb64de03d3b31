/* One cell in full: why it fails, the run beside its goal, the calls, the source and the comment.
 * The run is made again on a worker. A zeroed CellDetail shows nothing. It points into the room, so
 * free it before that goes. It must not move. */
#pragma once

#include "games/karel/scene/classroom/mark/session.h"
#include "games/karel/scene/classroom/mark/source.h"
#include "games/karel/scene/classroom/visit.h"
#include "ui/text_area.h"

static const char COMMENT_AREA[] = "Comment for the student";

typedef struct {
    const Classroom *room;
    const Cell *cell; /* NULL until its row is marked */
    int student;
    int problem;
    int world;
    Job job;
    CellRun run; /* the worker's, while the job runs */
    WorldRaster rasters[2];
    SourceView source;
    TextArea comment;
} CellDetail;

/* Does nothing if that cell is shown already. The session must have rows. */
void karel_detail_show(CellDetail *detail, const ClassSession *session, int student, int problem);
void karel_detail_free(CellDetail *detail);

void karel_detail_turn_world(CellDetail *detail, int by);
void karel_detail_draw(CellDetail *detail, ClassSession *session, Ui *ui, Rect rect);

/* Opens the run that is shown in the debugger. The cell must have a program. */
void karel_detail_debug(const CellDetail *detail, Visit *visit, Host *host);
