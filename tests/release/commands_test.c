/* Scripts keep working: each recorded command line still gives its exit status, output and files.
 * The wording of help and of messages, and the look of the HTML report, are free to change. */
#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "release/recording.h"
#include "support/command.h"

#include <unistd.h>

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static int big_endian(const char *bytes) {
    int value = 0;
    for (int i = 0; i < 4; i++)
        value = value * 256 + (unsigned char)bytes[i];
    return value;
}

static void check_png(const cJSON *size, const char *bytes) {
    assert_memory_equal(bytes, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16);
    assert_int_equal(big_endian(bytes + 16), cJSON_GetArrayItem(size, 0)->valueint);
    assert_int_equal(big_endian(bytes + 20), cJSON_GetArrayItem(size, 1)->valueint);
}

/* `recorded` has one key, which says how to compare. */
static void check_content(const cJSON *recorded, const char *now, const char *where) {
    const char *kind = recorded->child->string;
    const cJSON *value = recorded->child;
    if (string_equal(kind, "json")) {
        cJSON *json = recording_parse(now);
        assert_json_kept(value, json, where);
        cJSON_Delete(json);
    } else if (string_equal(kind, "parts")) {
        for (const cJSON *part = value->child; part; part = part->next) {
            if (!strstr(now, part->valuestring))
                fail_msg("%s no longer has \"%s\"", where, part->valuestring);
        }
    } else if (string_equal(kind, "png")) {
        check_png(value, now);
    } else if (!string_equal(value->valuestring, now)) {
        fail_msg("%s was:\n%s\nand is:\n%s", where, value->valuestring, now);
    }
}

static void check_and_remove_files(const cJSON *files, const char *line) {
    for (const cJSON *file = files->child; file; file = file->next) {
        const char *path = keep_until_exit(path_join("out", file->string));
        check_content(file, file_text(path), keep_until_exit(string_printf("%s: %s", line, path)));
        file_remove(path);
    }
    if (!file_remove("out"))
        fail_msg("%s writes a file that it did not", line);
}

static void check_answer(const cJSON *answer) {
    ARRAY(const char *) arguments = {0};
    Buffer typed = {0};
    buffer_add(&typed, "quadrille");
    for (const cJSON *word = member(answer, "arguments")->child; word; word = word->next) {
        ARRAY_PUSH(&arguments, word->valuestring);
        buffer_printf(&typed, " %s", word->valuestring);
    }
    ARRAY_PUSH(&arguments, NULL);
    const char *line = keep_until_exit(buffer_take(&typed));
    const cJSON *input = member(answer, "input");

    assert_true(file_make_folders("out", NULL));
    const Outcome now = run_command(input ? file_text(input->valuestring) : "", arguments.items);
    const int status = member(answer, "status")->valueint;
    if (now.status != status)
        fail_msg("%s ended with %d, and ends with %d: %s", line, status, now.status, now.err);
    if (cJSON_IsTrue(member(answer, "complains")) && !now.err[0])
        fail_msg("%s no longer gives its message", line);
    check_content(member(answer, "output"), now.out, line);
    check_and_remove_files(member(answer, "files"), line);
    ARRAY_FREE(&arguments);
}

static void every_recorded_command_gives_the_same_answer(void **state) {
    for (int i = 0; i < RELEASE_COUNT; i++) {
        const char *work = scratch_path(RELEASES[i]);
        recording_copy(FIXTURES "/../release/inputs", work);
        assert_int_equal(chdir(work), 0);
        recording_copy(recording_path(RELEASES[i], "saves"), "saves");
        cJSON *answers = recording_parse(file_text(recording_path(RELEASES[i], "answers.json")));
        assert_true(cJSON_GetArraySize(answers) > 100);
        for (const cJSON *answer = answers->child; answer; answer = answer->next)
            check_answer(answer);
        cJSON_Delete(answers);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_command_gives_the_same_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
