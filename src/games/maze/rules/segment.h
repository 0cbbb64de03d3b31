/* Points, lines and arcs in the plane of a maze, where y grows downwards. */
#pragma once

typedef struct {
    double x;
    double y;
} MazePoint;

typedef struct {
    double left;
    double top;
    double right;
    double bottom;
} MazeArea;

/* A straight line, or with a radius an arc. Angles are radians clockwise from the x axis. */
typedef struct {
    MazePoint from;
    MazePoint to;
    MazePoint center;
    double radius;
    double angle; /* of `from` */
    double sweep; /* negative for anticlockwise */
} MazeSegment;

MazeSegment segment_arc(MazePoint center, double radius, double angle, double sweep);
MazeSegment segment_reversed(MazeSegment segment);
MazePoint segment_point(const MazeSegment *segment, double share); /* from 0 to 1 along it */
