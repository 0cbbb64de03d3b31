#include "games/karel/grading/report.h"

#include "base/escape.h"
#include "games/karel/grading/world_svg.h"
#include "games/karel/rules/chances.h"

static const char HEAD[] = "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
                           "<meta name='viewport' content='width=device-width,initial-scale=1'>\n"
                           "<meta http-equiv='Content-Security-Policy' "
                           "content=\"default-src 'none';style-src 'unsafe-inline'\">\n";

static const char STYLE[] =
    ":root{--page:#F6F3EC;--panel:#fff;--border:#D9D5CB;--ink:#1D2330;--muted:#646B78;"
    "--accent:#2B59D9;--good:#1B7F4E;--bad:#C93A3A}\n"
    "@media screen and (prefers-color-scheme:dark){"
    ":root{--page:#12161F;--panel:#1A202C;--border:#2C3545;--ink:#E9ECF2;--muted:#98A1B3;"
    "--accent:#7AA2FF;--good:#4CC38A;--bad:#FF7B7B;color-scheme:dark}}\n"
    "body{margin:0 auto;padding:24px;max-width:1180px;background:var(--page);color:var(--ink);"
    "font:14px/1.5 Inter,system-ui,sans-serif}\n"
    "h1{font-size:22px;margin:0}\n"
    "h2{font-size:18px;margin:0 0 8px;overflow-wrap:anywhere}\n"
    "h3{font-size:14px;margin:0;overflow-wrap:anywhere}\n"
    "p{margin:4px 0;overflow-wrap:anywhere}\n"
    "a{color:inherit}\n"
    "small,figcaption,.muted{color:var(--muted);font-weight:400}\n"
    "h2 small{font-size:14px;margin-left:8px}\n"
    "section{background:var(--panel);border:1px solid var(--border);border-radius:10px;"
    "padding:16px;margin:16px 0;overflow-x:auto}\n"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:4px 8px;text-align:center;border-bottom:1px solid var(--border)}\n"
    "td{white-space:nowrap}\n"
    "tr>:first-child{text-align:left}\n"
    "tbody th{font-weight:400;min-width:12em;overflow-wrap:anywhere}\n"
    "thead th,tfoot>*>*{font-size:12px;color:var(--muted)}\n"
    "tfoot>*>*{border:0}\n"
    ".good{color:var(--good)}\n"
    ".bad{color:var(--bad)}\n"
    ".notes{text-align:left;white-space:normal;min-width:12em;overflow-wrap:anywhere}\n"
    ".failures{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(520px,100%),1fr));"
    "gap:0 24px}\n"
    "article{border-top:1px solid var(--border);padding:12px 0;break-inside:avoid;min-width:0}\n"
    ":target{outline:2px solid var(--accent);outline-offset:4px;scroll-margin:24px}\n"
    ".pair{display:flex;gap:16px;margin-top:8px}\n"
    "figure{margin:0;min-width:0}\n"
    "figcaption{font-size:12px;font-weight:600}\n"
    "pre{font:13px/1.4 'JetBrains Mono',ui-monospace,monospace;background:var(--page);"
    "border-radius:8px;font-variant-ligatures:none;padding:8px 12px;margin:8px 0;overflow-x:auto}\n"
    "pre.messages{white-space:pre-wrap}\n";

static const char *const VERDICTS[GRADE_COUNT] = {[GRADE_MISSED] = "missed the goal",
                                                  [GRADE_CRASHED] = "crashed",
                                                  [GRADE_LIMIT] = "stopped at the step limit"};

void karel_html_element(const char *opening, const char *text, const char *closing, Buffer *out) {
    buffer_add(out, opening);
    escape_markup(out, text);
    buffer_add(out, closing);
}

static bool has_section(const Gradebook *book, const Submission *submission) {
    return submission->passed < karel_gradebook_worlds(book) || submission->messages[0];
}

static void add_row(const Gradebook *book, int index, bool has_notes, Buffer *out) {
    const Submission *submission = &book->submissions[index];
    const int worlds = karel_gradebook_worlds(book);
    const bool linked = has_section(book, submission);
    buffer_add(out, "<tr><th scope='row'>");
    karel_html_element(linked ? format_label("<a href='#s%d'>", index).text : "", submission->file,
                       linked ? "</a>" : "", out);
    buffer_printf(out, "</th><td><b>%d</b> of %d</td>", submission->passed, worlds);
    if (!submission->runs)
        buffer_printf(out, "<td class='bad' colspan='%d'>✗ cannot run</td>", worlds);
    for (int world = 0; submission->runs && world < worlds; world++) {
        const Grade outcome = submission->marks[world].outcome;
        if (outcome == GRADE_PASSED)
            buffer_add(out, "<td class='good' aria-label='passed'>✓</td>");
        else
            buffer_printf(out, "<td class='bad'><a href='#s%dw%d'>%s</a></td>", index, world,
                          karel_grade_name(outcome));
    }
    if (has_notes) {
        char *notes = karel_report_notes(submission);
        karel_html_element("<td class='notes'>", notes, "</td>", out);
        free(notes);
    }
    buffer_add(out, "</tr>\n");
}

static void add_table(const Gradebook *book, Buffer *out) {
    const int worlds = karel_gradebook_worlds(book);
    buffer_add(out, "<section><table><thead><tr><th>Submission</th><th>Passed</th>");
    for (int world = 0; world < worlds; world++) {
        buffer_printf(out, "<th><a href='#w%d'>", world);
        karel_html_element("", book->exam->worlds.items[world].name, "</a></th>", out);
    }
    const bool has_notes = karel_report_has_notes(book);
    if (has_notes)
        buffer_add(out, "<th class='notes'>Notes</th>");
    buffer_add(out, "</tr></thead><tbody>\n");
    for (int i = 0; i < book->count; i++)
        add_row(book, i, has_notes, out);
    buffer_printf(out, "</tbody><tfoot><tr><th>Passed by</th><td>%d</td>",
                  karel_gradebook_perfect(book));
    for (int world = 0; world < worlds; world++)
        buffer_printf(out, "<td>%d</td>", karel_gradebook_passers(book, world));
    buffer_add(out, "</tr></tfoot></table></section>\n");
}

void karel_html_pictures(const World *world, const char *caption, const char *picture,
                         const char *goal, Buffer *out) {
    const bool whole = world->avenues <= SVG_MAX_SIDE && world->streets <= SVG_MAX_SIDE;
    buffer_printf(
        out, "<div class='pair'><figure><figcaption>%s%s</figcaption>%s</figure>\n", caption,
        whole ? "" : format_label(" (part of %d × %d)", world->avenues, world->streets).text,
        picture);
    buffer_printf(out, "<figure><figcaption>Goal</figcaption>%s</figure></div>", goal);
}

static void add_failure(const Mark *mark, const ExamWorld *world, Buffer *out) {
    karel_html_element("<h3>", world->name, ": ", out);
    buffer_printf(out, "<span class='bad'>%s</span> <small>after %s</small></h3>",
                  VERDICTS[mark->outcome], format_counted(mark->actions, "action", "actions").text);
    karel_html_element("<p>", mark->reason, "</p>", out);
    if (mark->excerpt)
        karel_html_element("<pre>", mark->excerpt, "</pre>", out);
    karel_html_pictures(&world->start[0], "Where it ended", mark->picture, mark->goal_picture, out);
}

static void add_submission(const Gradebook *book, int index, Buffer *out) {
    const Submission *submission = &book->submissions[index];
    const int worlds = karel_gradebook_worlds(book);
    buffer_printf(out, "<section id='s%d'>", index);
    karel_html_element("<h2>", submission->file, " ", out);
    if (submission->runs)
        buffer_printf(out, "<small>passed %d of %d</small></h2>", submission->passed, worlds);
    else
        buffer_add(out, "<small>cannot run</small></h2>");
    if (submission->messages[0])
        karel_html_element("<pre class='messages'>", submission->messages, "</pre>", out);
    buffer_add(out, "<div class='failures'>\n");
    for (int world = 0; submission->runs && world < worlds; world++) {
        if (submission->marks[world].outcome == GRADE_PASSED)
            continue;
        buffer_printf(out, "<article id='s%dw%d'>", index, world);
        add_failure(&submission->marks[world], &book->exam->worlds.items[world], out);
        buffer_add(out, "</article>\n");
    }
    buffer_add(out, "</div></section>\n");
}

static void add_world(const Gradebook *book, int index, Buffer *out) {
    const ExamWorld *world = &book->exam->worlds.items[index];
    const WorldDialect dialect = language_dialect(book->submissions[0].language);
    World drawn = world_copy(&world->start[dialect]);
    world_prepare(&drawn, drawn.course, 0);
    const World *start = &drawn;
    const KarelGoal *goal = &world->goal[dialect];
    char *before = karel_world_svg(&(WorldSvg){.world = start,
                                               .focus = start->robot.corner,
                                               .shows_karel = true,
                                               .crashed = false,
                                               .goal = NULL});
    char *after = karel_world_svg(&(WorldSvg){.world = &goal->world,
                                              .focus = start->robot.corner,
                                              .shows_karel = goal->places_karel,
                                              .crashed = false,
                                              .goal = NULL});
    buffer_printf(out, "<article id='w%d'>", index);
    karel_html_element("<h3>", world->name, " ", out);
    buffer_printf(out, "<small>passed by %d of %d%s</small></h3>",
                  karel_gradebook_passers(book, index), book->count,
                  goal->places_karel ? "" : "; Karel may end anywhere");
    karel_html_pictures(start, "Start", before, after, out);
    buffer_add(out, "</article>\n");
    free(after);
    free(before);
    world_free(&drawn);
}

void karel_html_begin(const char *title, const char *more_head, Buffer *out) {
    buffer_printf(out, "%s%s<style>\n%s%s</style>%s</head><body>\n%s", HEAD, title, STYLE,
                  KAREL_SVG_STYLE, more_head, KAREL_SVG_SHAPES);
}

void karel_report_html(const Gradebook *book, Buffer *out) {
    karel_html_begin(REPORT_HTML_TITLE, "", out);
    buffer_printf(out, "<h1>Karel grades</h1><p class='muted'>%s", karel_report_summary(book).text);
    if (karel_gradebook_perfect(book) < book->count) {
        buffer_add(
            out, " In the pictures, a dashed frame marks each corner that differs from the goal.");
    }
    buffer_add(out, "</p>\n");
    add_table(book, out);
    for (int i = 0; i < book->count; i++) {
        if (has_section(book, &book->submissions[i]))
            add_submission(book, i, out);
    }
    buffer_add(out, "<section><h2>The worlds</h2><div class='failures'>\n");
    for (int world = 0; world < karel_gradebook_worlds(book); world++)
        add_world(book, world, out);
    buffer_add(out, "</div></section>\n</body></html>\n");
}
