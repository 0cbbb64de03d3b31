#include "games/karel/scene/code/result.h"

#include "base/grapheme.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/rules/chances.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/code/message_text.h"
#include "games/karel/scene/code/scrolling.h"
#include "platform/draw_text.h"
#include "ui/art.h"

#include <string.h>

static const float OUTPUT_LINE_HEIGHT = 19;
static const float OUTPUT_SHARE = 0.2F;
static const float NOTICE_SHARE = 0.2F;
static const float ICON_SIZE = 12;
static const float NOTICE_PADDING = 12;
enum {
    DIFFERENCES_LISTED = 20,
    WARNINGS_LISTED = 20,
    OUTPUT_SHOWN_BYTES = 32 * KIB,
    OUTPUT_COLUMN_BYTES = 32, /* more than any script puts in the width of a digit */
};

typedef enum { TONE_GOOD, TONE_BAD, TONE_WARNING } NoticeTone;

typedef struct {
    NoticeTone tone;
    Label title; /* empty for no notice */
    Buffer detail;
    const char *offer; /* NULL, or the label of a button for `action` */
    KarelAction action;
} Notice;

static void add_sentence(Buffer *detail, const char *message) {
    const size_t start = detail->length;
    buffer_add(detail, message);
    if (message[0] >= 'a' && message[0] <= 'z')
        detail->chars[start] = (char)(message[0] - 'a' + 'A');
}

static Label place_label(SourcePlace place, const char *file) {
    return format_label("line %d%s%s", place.line, place.file > 0 ? " of " : "",
                        place.file > 0 ? path_name(file) : "");
}

static void describe_error(const Diagnostic *error, Notice *notice) {
    notice->tone = TONE_BAD;
    notice->title = error->place.line > 0
                        ? format_label("Error on %s", place_label(error->place, error->file).text)
                        : format_label("Error");
    add_sentence(&notice->detail, error->message);
    notice->offer = error->place.file == 0 && error->place.line > 0 ? "Go there" : NULL;
    notice->action = KAREL_DO_SHOW_PROBLEM;
}

static void describe_fault(const KarelStudio *studio, Notice *notice) {
    Error error;
    const MachineFault fault = machine_fault(studio->run.machine, &error);
    const Label where = place_label(machine_place(studio->run.machine), error.file);
    notice->tone = fault == FAULT_LIMIT ? TONE_WARNING : TONE_BAD;
    notice->title =
        format_label("%s %s", fault == FAULT_LIMIT ? "Stopped at" : "Crashed on", where.text);
    add_sentence(&notice->detail, error.message);
    notice->offer = karel_studio_run_is_stale(studio) ? NULL : "Step back";
    notice->action = KAREL_DO_BACK;
    if (fault == FAULT_EMPTY_BAG && studio->stage.start.bag_unstated) {
        notice->offer = "Fill the bag";
        notice->action = KAREL_DO_FILL_BAG;
    }
}

static void describe_style(const KarelStudio *studio, Notice *notice) {
    const Lesson *lesson = studio->lesson;
    StyleFindings findings = karel_style_check(&lesson->rules, machine_program(studio->run.machine),
                                               lesson->starter[studio->language].text);
    if (findings.count > 0) {
        notice->tone = TONE_WARNING;
        notice->title = format_label("Goal met, but a rule is broken");
    }
    for (size_t i = 0; i < findings.count; i++) {
        const StyleFinding *finding = &findings.items[i];
        if (finding->line > 0)
            buffer_printf(&notice->detail, "Line %d: %s.", finding->line, finding->message.text);
        else
            add_sentence(&notice->detail, finding->message.text);
        buffer_add_char(&notice->detail, '\n');
    }
    ARRAY_FREE(&findings);
}

static void describe_success(const KarelStudio *studio, Notice *notice) {
    const Lesson *lesson = studio->lesson;
    notice->tone = TONE_GOOD;
    notice->title = format_label("%s", studio->run.machine ? "Goal met" : "Goal met by hand");
    if (!lesson || studio->run.driven)
        return;
    if (studio->run.machine)
        describe_style(studio, notice);
    int left = 0;
    for (int i = 0; i < lesson->world_count; i++)
        left += !(studio->worlds_met >> i & 1);
    if (!(studio->worlds_met >> studio->lesson_world & 1) && world_is_random(&studio->stage.start))
        buffer_printf(&notice->detail, "That was one draw of this world. Check tries %d.",
                      WORLD_DRAWS);
    else if (left == 0)
        buffer_add(&notice->detail, "The program works in every world of this lesson.");
    else
        buffer_printf(&notice->detail, "This lesson has %s to try.",
                      format_counted(left, "more world", "more worlds").text);
}

/* Leaves out one that has come true, and so is what `detail` says already. */
static void list_warnings(const Diagnostics *warnings, Buffer *detail) {
    char *said = string_copy(buffer_text(detail));
    for (size_t i = 0; i < MIN(warnings->count, (size_t)WARNINGS_LISTED); i++) {
        const Diagnostic *warning = &warnings->items[i];
        if (strstr(said, warning->message + 1)) /* its first letter may be a capital there */
            continue;
        add_sentence(detail, place_label(warning->place, warning->file).text);
        buffer_printf(detail, ": %s\n", warning->message);
    }
    free(said);
}

static void describe_warnings(const Diagnostics *warnings, Notice *notice) {
    notice->tone = TONE_WARNING;
    notice->title = format_counted((int64_t)warnings->count, "warning", "warnings");
    notice->offer = warnings->items[0].place.file == 0 ? "Go there" : NULL;
    notice->action = KAREL_DO_SHOW_PROBLEM;
    list_warnings(warnings, &notice->detail);
}

/* They are back after a run: one that goes well here may still not compile in the course. */
static void add_warnings(const Diagnostics *warnings, Notice *notice) {
    Buffer *detail = &notice->detail;
    if (warnings->count == 0)
        return;
    if (!notice->title.text[0]) {
        describe_warnings(warnings, notice);
        return;
    }
    if (detail->length > 0 && detail->chars[detail->length - 1] != '\n')
        buffer_add_char(detail, '\n');
    list_warnings(warnings, detail);
}

/* Which world this is, if Check has found that it fails. */
static void describe_check(const KarelStudio *studio, uint32_t failed, Buffer *detail) {
    if (!(failed >> studio->lesson_world & 1) || studio->stage.edited)
        return;
    const int count = studio->lesson->world_count;
    buffer_printf(detail, "%d of %s passed. In “%s”:\n", count - __builtin_popcount(failed),
                  format_counted(count, "world", "worlds").text,
                  karel_lesson_world_label(studio->lesson, studio->lesson_world).text);
}

static Notice make_notice(const KarelStudio *studio, uint32_t failed) {
    const KarelRun *run = &studio->run;
    const KarelVerdict verdict = karel_studio_verdict(studio);
    const Diagnostic *error = diagnostics_first_error(&studio->source.diagnostics);
    const bool stale = karel_studio_run_is_stale(studio);
    Notice notice = {0};
    if (error) {
        describe_error(error, &notice);
    } else if ((!run->machine || stale) && studio->source.diagnostics.count > 0) {
        describe_warnings(&studio->source.diagnostics, &notice);
    } else if (karel_run_ended(run) && machine_status(run->machine) != MACHINE_FINISHED) {
        describe_check(studio, failed, &notice.detail);
        describe_fault(studio, &notice);
    } else if (verdict == VERDICT_MET && !stale) {
        describe_success(studio, &notice);
    } else if (verdict == VERDICT_MISSED) {
        notice = (Notice){.tone = TONE_BAD, .title = format_label("Goal missed")};
        describe_check(studio, failed, &notice.detail);
        karel_goal_describe(&studio->stage.goal, karel_run_world(run), DIFFERENCES_LISTED,
                            &notice.detail);
    }
    if (!error && karel_run_ended(run) && !stale)
        add_warnings(&studio->source.diagnostics, &notice);
    if (stale && !error && notice.tone == TONE_BAD)
        notice.title = format_label("%s, before your edit", notice.title.text);
    Buffer *detail = &notice.detail;
    if (detail->length > 0 && detail->chars[detail->length - 1] == '\n')
        detail->chars[--detail->length] = '\0';
    return notice;
}

static void draw_notice(ResultPane *pane, Host *host, const Notice *notice, Rect *rest,
                        float tallest) {
    Ui *ui = host->ui;
    const Theme *theme = ui->theme;
    const Color colors[] = {
        [TONE_GOOD] = theme->good, [TONE_BAD] = theme->bad, [TONE_WARNING] = theme->warning};
    const Color color = colors[notice->tone];
    const char *detail = buffer_text(&notice->detail);
    const float width = rest->w - 2 * (SPACE + NOTICE_PADDING) - SPACE_GAP;
    const float height = *detail ? karel_message_text(ui, (Rect){.w = width}, detail, false) : 0;
    const float whole = fminf(height, tallest) + ROW_HEIGHT + 2 * SPACE_GAP;
    Rect box = rect_inset(cut_bottom(rest, whole, 0), SPACE, SPACE_HALF);
    draw_round(ui->draw, box, CONTROL_RADIUS,
               notice->tone == TONE_BAD ? theme->bad_tint : theme->sunken);
    box = rect_inset(box, NOTICE_PADDING, SPACE_HALF);
    Rect title = cut_top(&box, ROW_HEIGHT + (*detail ? 0 : SPACE), 0);
    if (notice->tone != TONE_WARNING) {
        const Vec icon = rect_center(cut_left(&title, ICON_SIZE, SPACE));
        (notice->tone == TONE_GOOD ? ui_tick : ui_cross)(ui, icon, ICON_SIZE, color);
    }
    if (notice->offer) {
        const float button_width = ui_button_width(ui, notice->offer) - SPACE_GAP;
        const Rect button = rect_moved(cut_right(&title, button_width, 0), SPACE, 0);
        host_button(host, button, (int)notice->action, notice->offer, BUTTON_QUIET);
    }
    ui_label_colored(ui, title, STYLE_STRONG, ALIGN_LEFT, color, notice->title.text);
    const Rect content = karel_begin_scrolling(ui, "Result", &pane->notice, box, height);
    karel_message_text(ui, (Rect){content.x, content.y, width, height}, detail, true);
    scroll_end(ui);
}

/* The end of the row that starts at `at`: a line is wrapped at the width of `columns` digits. Only
 * a long line that is not ASCII needs measuring. */
static size_t row_end(Ui *ui, const char *text, size_t length, size_t at, int columns) {
    const char *row = text + at;
    const size_t most = MIN(length - at, (size_t)columns * OUTPUT_COLUMN_BYTES);
    const char *line_end = memchr(row, '\n', most);
    const size_t size = line_end ? (size_t)(line_end - row) : most;
    if (utf8_ascii_length(row, size) == size)
        return at + MIN(size, (size_t)columns);
    if (utf8_count(row, size) * 2 <= (size_t)columns)
        return at + size;
    const float width = ((float)columns + 0.5F) * ui_text_width(ui, STYLE_CODE, "0");
    const size_t fits =
        text_fitting_length(draw_fonts(ui->draw), ui_font(STYLE_CODE), row, size, width);
    return fits > 0 ? at + fits : grapheme_next(text, length, at);
}

static size_t next_row(const char *text, size_t end) {
    return end + (text[end] == '\n');
}

static void draw_output_rows(Ui *ui, const char *text, size_t length, int columns, Rect content) {
    const Rect clip = draw_clip(ui->draw);
    Vec pen = {content.x, content.y + OUTPUT_LINE_HEIGHT / 2};
    for (size_t at = 0; at < length && pen.y < rect_bottom(clip) + OUTPUT_LINE_HEIGHT;) {
        const size_t end = row_end(ui, text, length, at, columns);
        if (pen.y > clip.y - OUTPUT_LINE_HEIGHT) {
            draw_text(ui->draw, ui_font(STYLE_CODE), pen, text + at, end - at, ui->theme->ink);
        }
        pen.y += OUTPUT_LINE_HEIGHT;
        at = next_row(text, end);
    }
}

/* The latest part of a long output, from the start of a line if there is one. */
static const char *shown_output(const char *output) {
    const size_t length = strlen(output);
    if (length <= OUTPUT_SHOWN_BYTES)
        return output;
    const char *tail = output + utf8_previous(output, length - OUTPUT_SHOWN_BYTES);
    const char *line_end = strchr(tail, '\n');
    return line_end && line_end[1] ? line_end + 1 : tail;
}

static void draw_output(ResultPane *pane, Ui *ui, const char *output, Rect *rest, float tallest) {
    const char *text = shown_output(output);
    const size_t length = strlen(text);
    const int columns =
        (int)fmaxf(1, (rest->w - 2 * SPACE_GAP - SPACE) / ui_text_width(ui, STYLE_CODE, "0"));
    float height = 0;
    for (size_t at = 0; at < length; at = next_row(text, row_end(ui, text, length, at, columns)))
        height += OUTPUT_LINE_HEIGHT;
    const float shown = fminf(height, floorf(tallest / OUTPUT_LINE_HEIGHT) * OUTPUT_LINE_HEIGHT);
    Rect box = cut_bottom(rest, shown + CAPTION_HEIGHT + 2 * SPACE + SPACE_HALF, 0);
    draw_rect(ui->draw, cut_top(&box, 1, SPACE - 1), ui->theme->border);
    cut_left(&box, SPACE_GAP, 0);
    ui_label(ui, cut_top(&box, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT,
             text == output ? "OUTPUT" : "LATEST OUTPUT");
    /* New output scrolls to the end, and so does a change of size. */
    const uint64_t seen = hash_bytes((uint64_t)shown, text, length);
    if (seen != pane->output_seen)
        pane->output.offset = height - shown;
    pane->output_seen = seen;
    const Rect content =
        karel_begin_scrolling(ui, "Output", &pane->output, cut_top(&box, shown, 0), height);
    draw_output_rows(ui, text, length, columns, content);
    scroll_end(ui);
}

void karel_result_pane_draw(ResultPane *pane, Host *host, const KarelStudio *studio,
                            uint32_t failed, Rect *rest) {
    const float room = rest->h;
    Notice notice = make_notice(studio, failed);
    if (notice.title.text[0])
        draw_notice(pane, host, &notice, rest, room * NOTICE_SHARE);
    buffer_free(&notice.detail);
    const char *output = studio->run.machine ? machine_output(studio->run.machine) : "";
    if (*output)
        draw_output(pane, host->ui, output, rest, rest->h * OUTPUT_SHARE);
}
