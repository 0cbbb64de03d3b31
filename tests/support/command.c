#include "support/command.h"

#include "app/command_line.h"

static const char *take_text(FILE *stream) {
    size_t length = 0;
    rewind(stream);
    char *text = file_read_stream(stream, (size_t)256 * MIB, &length, NULL);
    fclose(stream);
    assert_non_null(text);
    return keep_until_exit(text);
}

static ExitStatus refuse_window(const Launch *launch, Console *console) {
    fputs("(this would open the window)\n", console->out);
    return EXIT_YES;
}

Outcome run_command(const char *input, const char *const *arguments) {
    Console console = {tmpfile(), tmpfile(), tmpfile()};
    fputs(input, console.in);
    rewind(console.in);
    int count = 0;
    while (arguments[count])
        count++;
    Outcome outcome = {(int)command_line_run(count, arguments, &console, refuse_window)};
    fclose(console.in);
    outcome.out = take_text(console.out);
    outcome.err = take_text(console.err);
    return outcome;
}
