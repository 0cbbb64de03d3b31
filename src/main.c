#include "app/loop.h"

int main(int argc, char **argv) {
    Console console = {stdin, stdout, stderr};
    return (int)command_line_run(argc - 1, (const char *const *)argv + 1, &console, loop_run);
}
