#include "engine/print/worksheet.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/print/pdf.h"

const char *const WORKSHEET_LEVEL_NAMES[LEVEL_COUNT] = {"easy", "medium", "hard", "rising"};

WorksheetLevel worksheet_level_at(WorksheetLevel level, int index, int count) {
    if (level != LEVEL_RISING)
        return level;
    const int steps = MAX(count, 2);
    return index == steps - 1 ? LEVEL_HARD : (WorksheetLevel)(index * (LEVEL_HARD + 1) / steps);
}

static bool check_name(const Console *console, const char *path, Error *error) {
    if (console_stream_at(console, path) || !path_extension(path)[0] ||
        string_ends_with_folded(path, ".pdf"))
        return true;
    error_set(error, "a worksheet is a PDF, so its name must end in .pdf");
    return error_in_file(error, path);
}

bool worksheet_read_args(const Args *args, const Console *console, const char *usual_title,
                         char title[HEADING_LONGEST_TITLE + 1], Error *error) {
    if (!check_name(console, args_text(args, "-o", "-"), error))
        return false;
    const char *wanted = args_text(args, "--title", usual_title);
    Fonts *fonts = fonts_create(error);
    const bool sound = fonts && heading_check_title(wanted, fonts, error);
    if (fonts)
        fonts_destroy(fonts);
    utf8_copy(title, HEADING_LONGEST_TITLE + 1, sound ? wanted : "");
    return sound;
}

bool worksheet_write(const Printout *printout, const Args *args, Console *console, Error *error) {
    const char *path = args_text(args, "-o", "-");
    FileWriter writer = {.stream = console_stream_at(console, path)};
    if (!writer.stream)
        return pdf_write_file(printout, path, console_progress_for(console, "Writing"), error);
    return pdf_write(printout, pdf_to_stream, writer.stream, (Progress){0}, error) &&
           console_close_output(console, &writer, error);
}
