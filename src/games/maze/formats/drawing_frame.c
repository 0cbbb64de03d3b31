#include "games/maze/formats/drawing_frame.h"

#include <string.h>

static size_t first_post(const Line *line, size_t from) {
    while (from < line->length && !maze_is_post(line->chars[from]))
        from++;
    return from;
}

static size_t last_post(const Line *line) {
    size_t column = line->length - 1;
    while (column > 0 && !maze_is_post(line->chars[column]))
        column--;
    return column;
}

/* A post with a horizontal wall that starts or ends at it. */
static bool has_joint(const Line *line) {
    for (size_t i = 1; i < line->length; i++) {
        const char before = line->chars[i - 1];
        const char after = line->chars[i];
        if ((before == '-' && maze_is_post(after)) || (after == '-' && maze_is_post(before)))
            return true;
    }
    return false;
}

/* It begins with a post, has at least two, and is mostly dashes. Words may label a gap or follow
 * the drawing, so only what lies between the outer posts is weighed, and an o counts as a post
 * only after a blank or a dash. */
bool maze_is_outer_line(const Line *line) {
    const size_t indent = maze_sheet_indent(line);
    if (!maze_is_post(maze_sheet_at(line, indent)))
        return false;
    size_t posts = 0;
    size_t walls = 0;
    size_t others = 0;
    size_t others_since_post = 0;
    for (size_t i = indent; i < line->length; i++) {
        const char character = line->chars[i];
        const char before = maze_sheet_at(line, i - 1);
        if (maze_is_post(character) &&
            (i == indent || before == ' ' || before == '-' || character == '+')) {
            posts++;
            others += others_since_post;
            others_since_post = 0;
        } else if (character == '-') {
            walls++;
        } else if (character != ' ') {
            others_since_post++;
        }
    }
    return posts >= 2 && others <= walls + 1;
}

/* A post at the left edge settles it. That one may be missing beside an entrance, so a + or a
 * joint anywhere will do. A bare o could be a drawn solution, so it must stand where a post
 * would. */
bool maze_is_wall_line(const MazeFrame *frame, const Line *line) {
    const char edge = maze_sheet_at(line, frame->left);
    if (maze_is_post(edge))
        return true;
    if (memchr(line->chars, '+', line->length) || has_joint(line))
        return true;
    return edge != '|' && maze_is_outer_line(line) &&
           maze_is_post(maze_sheet_at(line, frame->left + frame->pitch));
}

static size_t common_divisor(size_t a, size_t b) {
    while (b != 0) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The distance between the line's posts, if there are at least three and it is the same throughout;
 * else 0. */
static size_t even_pitch(const Line *line) {
    const size_t first = first_post(line, 0);
    const size_t pitch = first_post(line, first + 1) - first;
    const size_t last = last_post(line);
    for (size_t post = first; post < last; post += pitch) {
        if (first_post(line, post + 1) != post + pitch)
            return 0;
    }
    return first + pitch < last ? pitch : 0;
}

/* Some drawings have posts only where walls meet. Their pitch is the widest that fits every post
 * and vertical wall. */
static size_t fitting_pitch(const MazeSheet *sheet, const MazeFrame *frame, size_t right) {
    size_t pitch = 0;
    Line line = frame->top;
    do {
        const bool walls = maze_is_wall_line(frame, &line);
        for (size_t i = frame->left; i <= right && i < line.length; i++) {
            const bool stands = line.chars[i] == '|' || (walls && maze_is_post(line.chars[i]));
            if (stands)
                pitch = common_divisor(i - frame->left, pitch);
        }
    } while (line.number < frame->last_line && text_next_line(&sheet->text, &line));
    return pitch;
}

static bool has_vertical_wall(const Line *line) {
    return maze_sheet_at(line, maze_sheet_indent(line)) == '|';
}

/* What follows the last wall line must not look like more of the maze. */
static bool find_extent(const MazeSheet *sheet, MazeFrame *frame, Line *bottom, Error *error) {
    Line loose = {0};
    for (Line line = {0}; text_next_line(&sheet->text, &line);) {
        if (maze_is_outer_line(&line)) {
            if (!frame->top.chars && loose.chars)
                return error_at(error, loose.number, "the drawing has no top wall");
            if (!frame->top.chars)
                frame->top = line;
            *bottom = line;
            loose = (Line){0};
        } else if (!loose.chars && has_vertical_wall(&line)) {
            loose = line;
        }
    }
    if (!frame->top.chars)
        return error_set(error, "the drawing has no line of posts");
    frame->last_line = bottom->number;
    if (!loose.chars && bottom->number > frame->top.number)
        return true;
    return error_at(error, MAX(loose.number, bottom->number),
                    "the drawing ends without a bottom wall");
}

static bool count_rows(const MazeSheet *sheet, MazeFrame *frame, Error *error) {
    size_t band = 0;
    int wall_line = frame->top.number;
    for (Line line = frame->top;
         line.number < frame->last_line && text_next_line(&sheet->text, &line);) {
        if (!maze_is_wall_line(frame, &line)) {
            band += !maze_sheet_is_blank(&line);
            continue;
        }
        if (line.number == wall_line + 1) {
            return error_at(error, line.number,
                            "two lines of posts follow each other, with no row of squares between");
        }
        frame->band = MAX(frame->band, band);
        frame->rows++;
        band = 0;
        wall_line = line.number;
    }
    return true;
}

/* The last post that is not just an o in a word after the drawing. */
static size_t right_edge(const Line *line) {
    size_t right = last_post(line);
    while (right > 0 && line->chars[right] != '+' && !strchr(" -", line->chars[right - 1])) {
        right = last_post(&(Line){.chars = line->chars, .length = right});
    }
    return right;
}

/* The pitch is that of the top line's posts if they are evenly spaced; else the widest that fits
 * every post and wall; else the distance between the first two, so that a stray character is
 * reported where it stands. */
bool maze_frame_find(const MazeSheet *sheet, MazeFrame *frame, Error *error) {
    Line bottom = {0};
    *frame = (MazeFrame){0};
    if (!find_extent(sheet, frame, &bottom, error) || !frame->top.chars || !bottom.chars)
        return false;
    const Line top = {.chars = frame->top.chars, .length = right_edge(&frame->top) + 1};
    /* A corner post may be left out beside an entrance. */
    frame->left = MIN(first_post(&top, 0), first_post(&bottom, 0));
    const size_t right = MAX(top.length - 1, right_edge(&bottom));
    frame->round_posts = maze_sheet_at(&top, first_post(&top, 0)) != '+';
    frame->pitch = even_pitch(&top);
    if (frame->pitch == 0)
        frame->pitch = fitting_pitch(sheet, frame, right);
    if (frame->pitch < 2)
        frame->pitch = first_post(&top, first_post(&top, 0) + 1) - first_post(&top, 0);
    if (frame->pitch < 2)
        return error_at(error, frame->top.number,
                        "the posts leave no room for a square between them");
    frame->cols = (int64_t)((right - frame->left) / frame->pitch);
    return count_rows(sheet, frame, error);
}
