/* A student's file, to be read. A zeroed SourceView shows nothing. */
#pragma once

#include "games/karel/classroom/collect/collection.h"
#include "games/karel/editor/editor.h"

typedef struct {
    const HandinFile *file;
    CodeDocument document;
    CodeEditor editor;
} SourceView;

/* Keeps its place if it shows that file already. NULL, or a file without text, shows nothing. */
void karel_source_view_show(SourceView *view, const HandinFile *file);
void karel_source_view_free(SourceView *view);

/* Tints the lines from `first` to `last`, counted from 1. Call it before karel_source_view_draw. */
void karel_source_view_tint(SourceView *view, Ui *ui, Rect rect, int first, int last, Color color);
void karel_source_view_draw(SourceView *view, Ui *ui, Rect rect, CodeMarks marks);

/* Puts a line, counted from 1, near the top. */
void karel_source_view_go_to(SourceView *view, Ui *ui, int line);
void karel_source_view_scroll(SourceView *view, int way);
