#include "games/maze/rules/segment.h"

#include <math.h>

static MazePoint on_circle(MazePoint center, double radius, double angle) {
    return (MazePoint){center.x + radius * cos(angle), center.y + radius * sin(angle)};
}

MazeSegment segment_arc(MazePoint center, double radius, double angle, double sweep) {
    return (MazeSegment){
        .from = on_circle(center, radius, angle),
        .to = on_circle(center, radius, angle + sweep),
        .center = center,
        .radius = radius,
        .angle = angle,
        .sweep = sweep,
    };
}

MazeSegment segment_reversed(MazeSegment segment) {
    const MazePoint from = segment.from;
    segment.from = segment.to;
    segment.to = from;
    segment.angle += segment.sweep;
    segment.sweep = -segment.sweep;
    return segment;
}

MazePoint segment_point(const MazeSegment *segment, double share) {
    if (segment->radius > 0)
        return on_circle(segment->center, segment->radius, segment->angle + segment->sweep * share);
    return (MazePoint){segment->from.x + (segment->to.x - segment->from.x) * share,
                       segment->from.y + (segment->to.y - segment->from.y) * share};
}
