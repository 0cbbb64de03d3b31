#include "games/karel/commands/worlds.h"

#include "base/str.h"
#include "games/karel/rules/objects.h"

#include <string.h>

bool karel_bag_option(const Args *args, int32_t *bag, Error *error) {
    static const char *const INFINITE_WORDS[] = {"infinite", "infinity", "inf"};
    const char *text = args_text(args, "--bag", NULL);
    int64_t count = text ? BEEPERS_INFINITE : BAG_AS_STATED;
    if (text && string_index(text, INFINITE_WORDS, COUNT_OF(INFINITE_WORDS)) < 0 &&
        (!string_to_int(text, strlen(text), &count) || count < 0 || count >= BEEPERS_INFINITE))
        return error_set(error, "quadrille karel: --bag needs a count or \"infinite\", not \"%s\"",
                         text);
    *bag = (int32_t)count;
    return true;
}

void karel_report_notice(Console *console, const Error *notice, const char *path) {
    if (!notice->message[0])
        return;
    Error warning;
    error_at(&warning, notice->line, "warning: %s", notice->message);
    error_in_file(&warning, console_file_name(path));
    console_report(console, &warning);
}
