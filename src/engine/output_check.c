#include "engine/output_check.h"

#include "base/file_identity.h"
#include "base/str.h"

/* The file that the option would make or replace, or NULL. */
static const char *output_file(const Args *args, const char *option) {
    const char *path = args_text(args, option, NULL);
    return path && !string_equal(path, "-") && file_info(path).kind != FILE_SPECIAL ? path : NULL;
}

bool output_check_input(const Args *args, const Console *console, const char *option,
                        const char *input, Error *error) {
    const char *output = output_file(args, option);
    if (!output || !input)
        return true;
    const bool same = string_equal(input, "-") ? file_is_stream(output, console->in)
                                               : file_is_same(output, input);
    if (!same)
        return true;
    error_set(error, "%s would write over the input \"%s\"; give it the name of another file",
              option, console_file_name(input));
    return error_in_file(error, output);
}

bool output_check_distinct(const Args *args, const Console *console, const char *option,
                           const char *other_option, Error *error) {
    const char *output = output_file(args, option);
    const char *other = output_file(args, other_option);
    if (!output || !other || console_stream_at(console, output) || !file_is_same(output, other))
        return true;
    error_set(error, "%s and %s name the same file; give each its own", option, other_option);
    return error_in_file(error, other);
}
