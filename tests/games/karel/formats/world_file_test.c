#include "base/random.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_write.h"
#include "support/test.h"

#define SIZE "Dimension: (4, 3)\n"

static const char *read_as(WorldDialect dialect, const char *text, const char *path) {
    WorldFile file;
    Error error;
    assert_ok(karel_world_read(text, dialect, &file, &error), &error);
    cJSON *json = karel_world_json(&file.world);
    const char *value = json_at(json, path);
    cJSON_Delete(json);
    world_free(&file.world);
    return value;
}

static const char *java(const char *text, const char *path) {
    return read_as(WORLD_DIALECT_JAVA, text, path);
}
static const char *python(const char *text, const char *path) {
    return read_as(WORLD_DIALECT_PYTHON, text, path);
}

static void assert_refused(const char *text, int line, int column, const char *part) {
    WorldFile file = {0};
    Error error;
    assert_false(karel_world_read(text, WORLD_DIALECT_JAVA, &file, &error));
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
    assert_int_equal(file.world.avenues, 0);
}

static const char JAVA_FORM[] =
    "Dimension: (9, 6)\nColor: (1, 1) DARK_GRAY\nBeeper: (2, 1) 5\nWall: (3, 1) west\n"
    "Karel: (1, 2) north\nBeeperBag: INFINITE\n";
static const char PYTHON_FORM[] =
    "Dimension: (9, 6)\nColor: (1, 1); Dark Gray\nBeeper: (2, 1); 5\nWall: (3, 1); west\n"
    "Karel: (1, 2); north\nBeeperBag: INFINITY\n";

static void both_dialects_read_alike_in_both_languages(void **state) {
    const char *const texts[] = {JAVA_FORM, PYTHON_FORM};
    for (int i = 0; i < 4; i++) {
        const char *text = texts[i / 2];
        const WorldDialect dialect = (WorldDialect)(i % 2);
        assert_string_equal(read_as(dialect, text, "avenues"), "9");
        assert_string_equal(read_as(dialect, text, "streets"), "6");
        assert_string_equal(read_as(dialect, text, "karel"), "[1,2,\"north\"]");
        assert_string_equal(read_as(dialect, text, "bag"), "\"infinite\"");
        assert_string_equal(read_as(dialect, text, "beepers"), "[[2,1,5]]");
        assert_string_equal(read_as(dialect, text, "walls"), "[[3,1,\"west\"]]");
        assert_string_equal(read_as(dialect, text, "colors"), "[[1,1,\"dark_gray\"]]");
    }
}

static void the_writer_gives_each_dialect_to_the_character(void **state) {
    WorldFile file;
    assert_true(karel_world_read(JAVA_FORM, WORLD_DIALECT_JAVA, &file, NULL));
    Buffer text = {0};
    karel_world_write(&file.world, WORLD_DIALECT_JAVA, &text);
    assert_string_equal(text.chars, JAVA_FORM);
    buffer_clear(&text);
    karel_world_write(&file.world, WORLD_DIALECT_PYTHON, &text);
    assert_string_equal(text.chars, PYTHON_FORM);
    buffer_free(&text);
    world_free(&file.world);
}

static void a_missing_bag_follows_each_library(void **state) {
    assert_string_equal(java(SIZE "Karel: (1, 1) east", "bag"), "\"infinite\"");
    assert_string_equal(java(SIZE, "bag"), "0");
    assert_string_equal(python(SIZE "Karel: (1, 1) east", "bag"), "0");
    assert_string_equal(java(SIZE "BeeperBag: 7", "bag"), "7");
}

static void a_repeated_pile_follows_each_library(void **state) {
    const char *text = SIZE "Beeper: (2, 2) 3\nBeeper: (2, 2) 4\n";
    assert_string_equal(java(text, "beepers"), "[[2,2,4]]");
    assert_string_equal(python(text, "beepers"), "[[2,2,7]]");
    assert_string_equal(python(SIZE "Beeper: (2, 2) INFINITE\nBeeper: (2, 2) 4", "beepers"),
                        "[[2,2,\"infinite\"]]");
}

static void the_oddities_of_real_files_load(void **state) {
    const char *const cases[][3] = {
        {SIZE, "karel", "[1,1,\"east\"]"},
        {"karel:(4,3)SOUTH\n\n  DIMENSION : ( 4 , 3 ) ;", "karel", "[4,3,\"south\"]"},
        {SIZE "Karel: (2, 1) westSpeed: 0.50", "karel", "[2,1,\"west\"]"},
        {SIZE "Speed: 0.50BeeperBag: 4", "bag", "4"},
        {SIZE "Speed: 0,00\nSpeed: 5\nBeeperBag: 2;", "bag", "2"},
        {SIZE "Karel: (2, 1) north 12", "bag", "12"},
        {SIZE "Karel: (2, 1); north; 12;", "bag", "12"},
        {SIZE "Beeper: (1, 1); 0\nBeeper: (2, 1)", "beepers", "[[2,1,1]]"},
        {SIZE "Wall: (1, 1) west\nWall: (5, 1) west\nWall: (1, 4) south\nWall: (0, 1) east",
         "walls", "[]"},
        {SIZE "Wall: (1, 1); East\nWall: (2, 1) west\nWall: (2, 1); north", "walls",
         "[[2,1,\"west\"],[2,2,\"south\"]]"},
        {SIZE "Color: (1, 1); gray80\nColor: (2, 1) 0xff8000", "colors",
         "[[1,1,\"light_gray\"],[2,1,\"#ff8000\"]]"},
        {"# Size: small\n" SIZE "Color: (1, 1) #ff8000 # Beeper: (1, 1)", "colors",
         "[[1,1,\"#ff8000\"]]"},
        {SIZE "Beeper: (1, 1) #facade", "beepers", "[[1,1,1]]"},
        {SIZE "Beeper:\t(1,\xC2\xA0"
              "2)\xC2\xA0"
              "3",
         "beepers", "[[1,2,3]]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(java(cases[i][0], cases[i][1]), cases[i][2]);
}

static void a_fault_is_named_with_its_place(void **state) {
    assert_refused("", 1, 0, "Dimension");
    assert_refused("Karel: (1, 1) east\n", 1, 0, "no size");
    assert_refused(SIZE "Robot (1, 1)", 2, 1, "\"Robot\" is not a key");
    assert_refused(SIZE "Beepers: (1, 1) 2", 2, 1, "did you mean \"Beeper:");
    assert_refused("Dimension (4, 3)", 1, 1, "needs a colon");
    assert_refused(SIZE "\nKarel: (5, 1) east", 3, 8, "Karel at (5, 1) is outside");
    assert_refused(SIZE "Beeper: (1, 0) 1", 2, 9, "outside");
    assert_refused(SIZE "Beeper: (1, 1) -2", 2, 16, "not \"-2\"");
    assert_refused(SIZE "Beeper: (1, 1) 1,000", 2, 16, "not \"1,000\"");
    assert_refused(SIZE "Beeper: (1, 1) 99999999999", 2, 16, "a count from 0");
    assert_refused(SIZE "Beeper: (1) 2", 2, 11, "a whole number");
    assert_refused(SIZE "Beeper: (1, 1, 2)", 2, 16, "closing bracket");
    assert_refused(SIZE "Wall: (1, 1) up", 2, 14, "north, east, south or west");
    assert_refused(SIZE "Wall: (1, 1) west east", 2, 19, "the end of the line");
    assert_refused(SIZE "Color: (1, 1) reddish", 2, 15, "a color");
    assert_refused(SIZE "BeeperBag:", 2, 11, "INFINITE");
    assert_refused(SIZE "Dimension: (5, 5)", 2, 12, "line 1 has already");
    assert_refused("Dimension: (501, 1)", 1, 12, "500");
    assert_refused("Dimension: (0, 1)", 1, 12, "1");
    assert_refused("Dimension: (2.5, 1)", 1, 13, "not \"2.5\"");
}

static World random_world(Random *random) {
    World world;
    assert_true(
        world_init(&world, random_between(random, 1, 7), random_between(random, 1, 7), NULL));
    const int32_t counts[] = {0, 0, 1, 250, BEEPERS_INFINITE};
    for (int corner = 0; corner < world_corners(&world); corner++) {
        const CornerColor colors[] = {
            CORNER_BLANK, world_named_colors[random_below(random, WORLD_NAMED_COLORS)].color,
            (CornerColor)random_below(random, CORNER_COLOR_MAX)};
        world.beepers[corner] = counts[random_below(random, COUNT_OF(counts))];
        world.colors[corner] = colors[random_below(random, COUNT_OF(colors))];
        world_set_wall(&world, corner, (KarelFacing)random_below(random, KAREL_FACINGS),
                       random_below(random, 2));
    }
    world.robot.corner = (int)random_below(random, (uint32_t)world_corners(&world));
    world.robot.facing = (KarelFacing)random_below(random, KAREL_FACINGS);
    world.robot.bag = counts[random_below(random, COUNT_OF(counts))];
    return world;
}

static void any_written_world_reads_back_in_either_language(void **state) {
    Random random = random_seeded(1);
    for (int i = 0; i < 200; i++) {
        World world = random_world(&random);
        Buffer text = {0};
        WorldFile file;
        Error error;
        karel_world_write(&world, (WorldDialect)(i % 2), &text);
        assert_ok(karel_world_read(text.chars, (WorldDialect)(i / 2 % 2), &file, &error), &error);
        assert_true(world_equal(&world, &file.world));
        world_free(&file.world);
        world_free(&world);
        buffer_free(&text);
    }
}

static void a_damaged_file_is_read_or_refused_with_a_line(void **state) {
    static const char MARKS[] = "():;,# \n-9Kx";
    Random random = random_seeded(2);
    for (int i = 0; i < 3000; i++) {
        char *text = string_copy(PYTHON_FORM);
        for (int n = 0; n < 3; n++)
            text[random_below(&random, sizeof PYTHON_FORM - 1)] =
                MARKS[random_below(&random, sizeof MARKS)];
        WorldFile file = {0};
        Error error;
        if (karel_world_read(text, WORLD_DIALECT_JAVA, &file, &error))
            assert_in_range(file.world.robot.corner, 0, world_corners(&file.world) - 1);
        else
            assert_in_range(error.line, 1, 9);
        world_free(&file.world);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_dialects_read_alike_in_both_languages),
        cmocka_unit_test(the_writer_gives_each_dialect_to_the_character),
        cmocka_unit_test(a_missing_bag_follows_each_library),
        cmocka_unit_test(a_repeated_pile_follows_each_library),
        cmocka_unit_test(the_oddities_of_real_files_load),
        cmocka_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(any_written_world_reads_back_in_either_language),
        cmocka_unit_test(a_damaged_file_is_read_or_refused_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
