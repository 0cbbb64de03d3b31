#include "games/karel/lang/programs.h"

#include "base/str.h"
#include "games/karel/languages/table.h"

static char *read_sibling(void *context, const char *file_name) {
    for (Siblings file = *(Siblings *)context; file && *file; file += 2)
        if (string_equal(*file, file_name))
            return string_copy(file[1]);
    return NULL;
}

Program *try_compile(const char *name, const char *text, Siblings siblings,
                     Diagnostics *diagnostics) {
    return karel_compile(
        language_info(language_detect(name, text)),
        &(CompileRequest){
            .name = name, .text = text, .read_sibling = read_sibling, .context = &siblings},
        diagnostics);
}

Program *must_compile(const char *name, const char *text, Siblings siblings) {
    Diagnostics diagnostics = {0};
    Program *program = try_compile(name, text, siblings, &diagnostics);
    const Diagnostic *error = diagnostics_first_error(&diagnostics);
    if (error)
        fail_msg("%s:%d: %s\n%s", error->file, error->place.line, error->message, error->excerpt);
    diagnostics_free(&diagnostics);
    return program;
}

Machine *start_in_empty_world(const Program *program, int64_t max_steps) {
    World world;
    assert_true(world_init(&world, 10, 10, NULL));
    Machine *machine = machine_new(program, &world, 1, max_steps);
    world_free(&world);
    return machine;
}

static const char *run(const char *name, const char *text, Siblings siblings, bool ending) {
    Program *program = must_compile(name, text, siblings);
    Machine *machine = start_in_empty_world(program, 10000000);
    machine_run(machine, (MachineUntil){0});
    const World *world = machine_world(machine);
    Buffer out = {0};
    if (ending)
        buffer_printf(&out, "%d,%d %s, %d actions", world_avenue(world, world->robot.corner),
                      world_street(world, world->robot.corner),
                      karel_facing_name(world->robot.facing), (int)machine_actions(machine));
    else
        buffer_add(&out, machine_output(machine));
    Error error;
    const MachineFault fault = machine_fault(machine, &error);
    if (fault)
        buffer_printf(&out, "!%s %d: %s", machine_fault_name(fault), error.line, error.message);
    machine_free(machine);
    program_free(program);
    return keep_until_exit(buffer_take(&out));
}

const char *output_of(const char *name, const char *text, Siblings siblings) {
    return run(name, text, siblings, false);
}
const char *ending_of(const char *name, const char *text, Siblings siblings) {
    return run(name, text, siblings, true);
}

const char *messages_of(const char *name, const char *text) {
    Diagnostics diagnostics = {0};
    Program *program = try_compile(name, text, NULL, &diagnostics);
    assert_true((program == NULL) == (diagnostics_first_error(&diagnostics) != NULL));
    Buffer out = {0};
    for (size_t i = 0; i < diagnostics.count; i++) {
        const Diagnostic *item = &diagnostics.items[i];
        buffer_printf(&out, "%d:%d: %s%s\n", item->place.line, item->place.column,
                      item->level == DIAGNOSTIC_WARNING ? "warning: " : "", item->message);
    }
    diagnostics_free(&diagnostics);
    program_free(program);
    return keep_until_exit(buffer_take(&out));
}

const char *java_class(const char *body, const char *members) {
    return keep_until_exit(string_printf(
        "public class T extends SuperKarel { public void run() {\n%s\n}\n%s\n}\n", body, members));
}

const char *nested(const char *open, const char *middle, const char *close, int count) {
    Buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_add(&text, open);
    buffer_add(&text, middle);
    for (int i = 0; i < count; i++)
        buffer_add(&text, close);
    return keep_until_exit(buffer_take(&text));
}
