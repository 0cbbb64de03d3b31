#include "games/karel/machine/bytecode.h"

static void free_names(Program *program) {
    free(program->name);
    free(program->world_name);
    for (size_t i = 0; i < program->functions.count; i++)
        free(program->functions.items[i].name);
    for (size_t i = 0; i < program->locals.count; i++)
        free(program->locals.items[i].name);
    for (size_t i = 0; i < program->globals.count; i++)
        free(program->globals.items[i].name);
    for (size_t i = 0; i < program->files.count; i++)
        free(program->files.items[i].name);
}

static void free_class(ClassInfo *info) {
    free(info->name);
    free(info->full_name);
    for (size_t i = 0; i < info->fields.count; i++)
        free(info->fields.items[i].name);
    ARRAY_FREE(&info->fields);
    ARRAY_FREE(&info->methods);
    ARRAY_FREE(&info->ancestors);
}

void program_free(Program *program) {
    if (!program)
        return;
    free_names(program);
    for (size_t i = 0; i < program->classes.count; i++)
        free_class(&program->classes.items[i]);
    ARRAY_FREE(&program->classes);
    ARRAY_FREE(&program->handlers);
    for (size_t i = 0; i < program->strings.count; i++)
        free(program->strings.items[i]);
    for (size_t i = 0; i < program->files.count; i++)
        free(program->files.items[i].text);
    ARRAY_FREE(&program->code);
    ARRAY_FREE(&program->places);
    ARRAY_FREE(&program->statements);
    ARRAY_FREE(&program->functions);
    ARRAY_FREE(&program->locals);
    ARRAY_FREE(&program->globals);
    ARRAY_FREE(&program->loops);
    ARRAY_FREE(&program->strings);
    ARRAY_FREE(&program->files);
    free(program);
}

const char *program_name(const Program *program) {
    return program->name;
}
const char *program_world_name(const Program *program) {
    return program->world_name;
}
KarelCourse program_course(const Program *program) {
    return course_of_set(program->courses);
}

int program_file_count(const Program *program) {
    return (int)program->files.count;
}
const char *program_file_name(const Program *program, int file) {
    return program->files.items[file].name;
}
const char *program_file_text(const Program *program, int file) {
    return program->files.items[file].text;
}

SourcePlace program_statement_place(const Program *program, int file, int line) {
    SourcePlace found = {0};
    for (size_t i = 0; i < program->statements.count; i++) {
        const SourcePlace *place = &program->statements.items[i].place;
        if (place->file == file && place->line >= line &&
            (!found.line || place->offset < found.offset))
            found = *place;
    }
    return found;
}

Heap program_constants(const Program *program) {
    return (Heap){.constants = program->strings.items,
                  .constant_count = program->strings.count,
                  .classes = program->classes.items};
}

/* An instruction that starts a statement stands for all of it. The statements are in the order of
 * their addresses, so a binary search finds it. */
SourcePlace program_place_at(const Program *program, int address) {
    if (!program->code.items[address].starts_statement)
        return program->places.items[address];
    size_t low = 0;
    size_t high = program->statements.count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (program->statements.items[middle].address < address)
            low = middle + 1;
        else
            high = middle;
    }
    return program->statements.items[low].place;
}

const FunctionInfo *program_function_at(const Program *program, int address) {
    const FunctionInfo *function = program->functions.items;
    while (address < function->entry || address >= function->end)
        function++;
    return function;
}

const LoopInfo *program_loop_around(const Program *program, int low, int high) {
    for (size_t i = 0; i < program->loops.count; i++) {
        const LoopInfo *loop = &program->loops.items[i];
        if (loop->start <= low && high < loop->end)
            return loop;
    }
    return NULL;
}

bool program_is_subclass(const Program *program, int class_number, int ancestor) {
    const ClassInfo *info = &program->classes.items[class_number];
    bool found = class_number == ancestor;
    for (size_t i = 0; !found && i < info->ancestors.count; i++)
        found = info->ancestors.items[i] == ancestor;
    return found;
}
