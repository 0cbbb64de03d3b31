#include "games/karel/scene/classroom/mark/source.h"

void karel_source_view_free(SourceView *view) {
    code_editor_free(&view->editor);
    code_document_free(&view->document);
    *view = (SourceView){0};
}

void karel_source_view_show(SourceView *view, const HandinFile *file) {
    if (file == view->file)
        return;
    karel_source_view_free(view);
    if (!file || !file->text)
        return;
    view->file = file;
    code_document_init(&view->document, file->language, file->text);
}

void karel_source_view_tint(SourceView *view, Ui *ui, Rect rect, int first, int last, Color color) {
    if (!view->file)
        return;
    const float height = code_metrics(ui, &view->document, rect.w).line_height;
    const float top = rect.y + SPACE + (float)(first - 1) * height - view->editor.scroll.offset;
    const Rect lines =
        rect_intersection((Rect){rect.x, top, rect.w, (float)(last - first + 1) * height}, rect);
    if (!rect_is_empty(lines))
        draw_rect(ui->draw, lines, color);
}

void karel_source_view_draw(SourceView *view, Ui *ui, Rect rect, CodeMarks marks) {
    if (view->file)
        code_editor_draw(&view->editor, &view->document, marks, true, ui, rect);
}

void karel_source_view_go_to(SourceView *view, Ui *ui, int line) {
    if (!view->file)
        return;
    const float height = code_metrics(ui, &view->document, ui->screen.w / 2).line_height;
    view->editor.scroll.offset = (float)MAX(0, line - 2 - 1) * height;
}

void karel_source_view_scroll(SourceView *view, int way) {
    view->editor.scroll.offset += (float)way * 2 * ROW_HEIGHT;
}
