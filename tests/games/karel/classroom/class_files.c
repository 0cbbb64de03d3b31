#include "games/karel/classroom/class_files.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/archive/archive.h"

const char *write_folder(const char *name, const char *const *files) {
    for (; *files; files += 2)
        scratch_file(keep_until_exit(path_join(name, files[0])), files[1]);
    return scratch_path(name);
}

const char *write_zip(const char *name, const char *const *files) {
    PackedFiles packed = {0};
    Buffer zip = {0};
    Error error;
    for (; *files; files += 2) {
        packed_files_add(&packed, NULL, files[0], files[1]);
        PackedFile *file = &ARRAY_LAST(&packed);
        if (archive_is_named(files[0]) && file_exists(files[1])) {
            free(file->bytes);
            file->bytes = file_read(files[1], MIB, &file->length, NULL);
        }
    }
    const char *path = scratch_file(name, "");
    assert_ok(archive_pack(&packed, &zip, &error) &&
                  file_write(path, zip.chars, zip.length, &error),
              &error);
    packed_files_free(&packed);
    buffer_free(&zip);
    return path;
}

const char *two_problems(void) {
    if (file_exists(scratch_path("week1")))
        return scratch_path("week1");
    return folder_of(
        "week1", "01-line/lesson.txt", "Title: A line\nTask: Lay it.\n", "01-line/starter/line.py",
        LINE_STARTER, "01-line/solution/line.py", LINE_RIGHT "# the answer\n",
        "01-line/worlds/short.w", "Dimension: (3, 1)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n",
        "01-line/hidden/secret.w", "Dimension: (7, 1)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n",
        "02-turn/lesson.txt", "Title: Turn\nPoints: 5\nFile: SpinKarel\nTask: Turn.\n",
        "02-turn/worlds/one.w", "Dimension: (1, 1)\nKarel: (1, 1) east\n",
        "02-turn/worlds/one_end.w", "Dimension: (1, 1)\nKarel: (1, 1) north\n",
        "02-turn/worlds/one_end2.w", "Dimension: (1, 1)\nKarel: (1, 1) south\n");
}

const char *one_problem(void) {
    return keep_until_exit(path_join(two_problems(), "01-line"));
}

const char *marks_in(Outcome outcome) {
    if (outcome.status != 0)
        fail_msg("%s", outcome.err);
    cJSON *json = cJSON_Parse(outcome.out);
    const cJSON *student;
    const cJSON *cell;
    Buffer marks = {0};
    cJSON_ArrayForEach(student, cJSON_GetObjectItem(json, "students")) {
        buffer_printf(&marks, "%s%s", marks.length ? "; " : "",
                      cJSON_GetObjectItem(student, "name")->valuestring);
        cJSON_ArrayForEach(cell, cJSON_GetObjectItem(student, "problems")) {
            const char *status = cJSON_GetObjectItem(cell, "status")->valuestring;
            buffer_printf(&marks, " %s",
                          strcmp(status, "graded") ? status : json_at(cell, "points"));
        }
    }
    cJSON_Delete(json);
    return keep_until_exit(buffer_take(&marks));
}
