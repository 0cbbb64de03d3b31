#include "games/karel/samples.h"

#include "base/path.h"
#include "base/str.h"

const char *karel_sample_text(const char *name, const char *body) {
    return keep_until_exit(string_printf("import stanford.karel.*;\npublic class %s extends "
                                         "SuperKarel {\n    public void run() {\n%s\n    }\n}\n",
                                         name, body));
}

const char *karel_sample_file(const char *path, const char *body) {
    return scratch_file(path, karel_sample_text(keep_until_exit(path_stem(path)), body));
}

Player *karel_start_in_yard(const char *body) {
    return player_start(karel_sample_file("Try.java", body), scratch_file("yard.w", YARD));
}
