/* The list of similar pairs, and the chosen pair side by side with its shared passages marked. A
 * zeroed PairsView is at the first pair. It points into the room, so free it before that goes. */
#pragma once

#include "games/karel/scene/actions.h"
#include "games/karel/scene/classroom/mark/session.h"
#include "games/karel/scene/classroom/mark/source.h"

typedef struct {
    List list;
    const SimilarPair *pair; /* that the rest is of */
    SimilarPassages passages;
    int passage;
    bool reveal; /* scroll to the pair and the passage */
    SourceView sides[2];
} PairsView;

/* The room must have a pair. */
void karel_pairs_view_draw(PairsView *view, Host *host, const Classroom *room, Rect area);
void karel_pairs_view_act(PairsView *view, const Classroom *room, KarelAction action);
void karel_pairs_view_free(PairsView *view);
