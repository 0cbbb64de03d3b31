#include "app/loop.h"

int main(int argc, char **argv) {
    const Arguments arguments = os_start(argc, argv);
    Console console = {.in = stdin, .out = stdout, .err = stderr};
    return (int)command_line_run(arguments.count, arguments.values, &console, loop_run);
}
