#include "games/karel/scene/classroom/mark/pairs.h"

#include "games/karel/scene/classroom/parts.h"
#include "ui/art.h"

static const float LIST_WIDTH = 200;
static const float PAIR_HEIGHT = 64;
static const float CHOSEN_TINT = 0.2F;
static const float OTHER_TINT = 0.07F;
static const float MARK_WIDTH = 4;

void karel_pairs_view_free(PairsView *view) {
    ARRAY_FREE(&view->passages);
    karel_source_view_free(&view->sides[0]);
    karel_source_view_free(&view->sides[1]);
    *view = (PairsView){0};
}

static void show_chosen(PairsView *view, const Classroom *room) {
    view->list.selected = CLAMP(view->list.selected, 0, (int)room->similar.count - 1);
    const SimilarPair *pair = &room->similar.items[view->list.selected];
    if (pair == view->pair)
        return;
    ARRAY_FREE(&view->passages);
    view->pair = pair;
    view->passages = karel_pair_passages(room, pair);
    view->passage = 0;
    view->reveal = true;
}

void karel_pairs_view_act(PairsView *view, const Classroom *room, KarelAction action) {
    const int count = MAX(1, (int)view->passages.count);
    if (action == KAREL_DO_PREVIOUS_PAIR || action == KAREL_DO_NEXT_PAIR) {
        view->list.selected += action == KAREL_DO_NEXT_PAIR ? 1 : -1;
        show_chosen(view, room);
    } else if (action == KAREL_DO_SOURCE_UP || action == KAREL_DO_SOURCE_DOWN) {
        for (int side = 0; side < 2; side++)
            karel_source_view_scroll(&view->sides[side], action == KAREL_DO_SOURCE_UP ? -1 : 1);
    } else {
        view->passage = (view->passage + (action == KAREL_DO_NEXT_PASSAGE ? 1 : count - 1)) % count;
        view->reveal = true;
    }
}

static void draw_list(PairsView *view, Ui *ui, const Classroom *room, Rect rect) {
    const int lines = 3;
    ui_panel(ui, rect, NULL);
    rect = rect_inset(rect, SPACE_HALF, SPACE_HALF);
    if (view->reveal)
        scroll_reveal(&view->list.scroll, rect.h, (float)view->list.selected * PAIR_HEIGHT,
                      PAIR_HEIGHT);
    const ListView rows =
        list_begin(ui, "Pairs", &view->list, rect, (int)room->similar.count, PAIR_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        const SimilarPair *pair = &room->similar.items[i];
        const Rect row = rect_inset(list_row(&rows, i), 0, SPACE_HALF);
        for (int side = 0; side < 2; side++) {
            ui_label(ui, layout_row(row, side, lines, 0), STYLE_BODY, ALIGN_LEFT,
                     karel_class_student(room, pair->students[side])->name);
        }
        Rect last = layout_row(row, 2, lines, 0);
        const Label share = format_label("%.0f%% alike", pair->score * PERCENT);
        cut_right(&last, ui_label(ui, last, STYLE_SMALL, ALIGN_RIGHT, share.text), SPACE);
        ui_label(ui, last, STYLE_SMALL, ALIGN_LEFT, room->assignment->items[pair->problem].title);
    }
    list_end(ui);
}

static void draw_side(PairsView *view, Ui *ui, const Classroom *room, Rect rect, int side) {
    const int student = view->pair->students[side];
    const Cell *cell = karel_class_cell(room, student, view->pair->problem);
    const SimilarPassages *passages = &view->passages;
    const SourceRange chosen =
        passages->count > 0 ? passages->items[view->passage].sides[side] : (SourceRange){0};
    const HandinFile *file = &room->collection.files.items[cell->files.items[chosen.file]];
    SourceView *source = &view->sides[side];
    karel_source_view_show(source, file);
    ui_panel(ui, rect, NULL);
    Rect heading = rect_inset(cut_top(&rect, CONTROL_HEIGHT, 0), SPACE_GAP, 0);
    cut_left(
        &heading,
        ui_label(ui, heading, STYLE_STRONG, ALIGN_LEFT, karel_class_student(room, student)->name),
        SPACE);
    ui_label(ui, heading, STYLE_SMALL, ALIGN_RIGHT, file->own_path);
    rect = rect_inset(rect, 1, SPACE_HALF);
    for (int i = 0; i < (int)passages->count; i++) {
        const SourceRange range = passages->items[i].sides[side];
        const Color accent = ui->theme->accent;
        if (range.file != chosen.file)
            continue;
        karel_source_view_tint(source, ui, rect, range.first_line, range.last_line,
                               color_fade(accent, OTHER_TINT));
        karel_source_view_tint(source, ui, (Rect){rect.x, rect.y, MARK_WIDTH, rect.h},
                               range.first_line, range.last_line,
                               i == view->passage ? accent : color_fade(accent, CHOSEN_TINT));
    }
    karel_source_view_draw(source, ui, rect, (CodeMarks){0});
    if (view->reveal)
        karel_source_view_go_to(source, ui, chosen.first_line);
}

static void draw_foot(const PairsView *view, Host *host, Rect row) {
    Ui *ui = host->ui;
    const int count = (int)view->passages.count;
    if (count > 1) {
        const Label label = format_label("Passage %d of %d ›", view->passage + 1, count);
        host_button(host, cut_right(&row, ui_button_width(ui, label.text), SPACE_GAP),
                    KAREL_DO_NEXT_PASSAGE, label.text, BUTTON_PLAIN);
    }
    ui_paragraph(ui, row, STYLE_SMALL, ALIGN_LEFT, 0,
                 "The marked passages have the same shape, whatever their names, comments and "
                 "layout. Short Karel programs often come out alike by honest work, so read both, "
                 "and ask before you conclude anything.");
}

void karel_pairs_view_draw(PairsView *view, Host *host, const Classroom *room, Rect area) {
    static const HeaderButton BACK = {
        .action = KAREL_DO_CLOSE_PAIRS, .label = "Back to the class", .kind = BUTTON_PRIMARY};
    Ui *ui = host->ui;
    karel_draw_header(host, &area, "Similar work", "A list to look at, not a verdict", &BACK, 1);
    const Rect foot = cut_bottom(&area, CONTROL_HEIGHT, SPACE);
    draw_list(view, ui, room, cut_left(&area, LIST_WIDTH, SPACE));
    show_chosen(view, room);
    for (int side = 0; side < 2; side++)
        draw_side(view, ui, room, layout_column(area, side, 2, SPACE), side);
    if (view->reveal)
        ui_wake_in(ui, 0);
    view->reveal = false;
    draw_foot(view, host, foot);
}
