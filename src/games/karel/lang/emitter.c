#include "games/karel/lang/emitter.h"

#include "base/str.h"
#include "base/utf8.h"

#include "games/karel/machine/robot.h"

#include <string.h>

enum { INSTRUCTIONS_PER_STEP = 1024 };

static FunctionInfo *current(const Emitter *emitter) {
    return &emitter->program->functions.items[emitter->function];
}

int emit_address(const Emitter *emitter) {
    return (int)emitter->program->code.count;
}

int emit_declare_function(Emitter *emitter, const char *name) {
    ARRAY_PUSH(&emitter->program->functions, (FunctionInfo){.name = string_copy(name)});
    return (int)emitter->program->functions.count - 1;
}

int emit_declare_library_function(Emitter *emitter, const char *name) {
    const int function = emit_declare_function(emitter, name);
    emitter->program->functions.items[function].library = true;
    return function;
}

void emit_begin_function(Emitter *emitter, int function) {
    emitter->function = function;
    emitter->top = 0;
    emitter->statement.line = 0;
    current(emitter)->entry = emit_address(emitter);
}

void emit_signature(Emitter *emitter, int parameters, int required) {
    current(emitter)->parameters = parameters;
    current(emitter)->required = required;
    current(emitter)->first_local = (int)emitter->program->locals.count;
}

/* A native's call puts its routine and its arguments after all of the function's registers. */
void emit_end_function(Emitter *emitter) {
    Program *program = emitter->program;
    const int first = current(emitter)->registers + 1;
    for (int op = OP_CALL_BACK; op <= OP_RESUME; op++) {
        ARRAY_PUSH(&program->code, (Instruction){.op = (uint8_t)op, .a = first});
        ARRAY_PUSH(&program->places, (SourcePlace){0});
    }
    current(emitter)->end = emit_address(emitter);
}

static bool is_plain_return(const Instruction *at) {
    return (at->op == OP_RETURN || at->op == OP_RETURN_NULL) && !at->starts_statement;
}

/* A call held its callee's number. It gets the callee's frame size and distance instead, so that
 * the machine looks nothing up. A jump to a return becomes that return, unless the debugger could
 * stop there. */
void emit_link(Emitter *emitter) {
    Program *program = emitter->program;
    for (int address = 0; address < emit_address(emitter); address++) {
        Instruction *at = &program->code.items[address];
        if (at->op == OP_CALL) {
            const FunctionInfo *callee = &program->functions.items[at->b];
            at->b = callee->registers;
            at->c = callee->entry - address;
        } else if (at->op == OP_JUMP && is_plain_return(at + at->c)) {
            at->op = at[at->c].op;
        }
    }
}

int emit_register(Emitter *emitter) {
    FunctionInfo *function = current(emitter);
    function->registers = MAX(function->registers, emitter->top + 1);
    return emitter->top++;
}

void emit_statement(Emitter *emitter, SourcePlace place) {
    emitter->place = place;
    emitter->statement = place;
}

/* Steps are otherwise counted only at actions, loops and calls. An OP_STEP every so often makes
 * very long straight code count against the step limit too. */
static void add(Emitter *emitter, Instruction instruction) {
    Program *program = emitter->program;
    const bool library = current(emitter)->library;
    instruction.starts_statement = emitter->statement.line != 0 && !library;
    if (instruction.starts_statement)
        ARRAY_PUSH(&program->statements,
                   (StatementInfo){.address = emit_address(emitter), .place = emitter->statement});
    emitter->statement.line = 0;
    ARRAY_PUSH(&program->code, instruction);
    SourcePlace place = {0};
    if (!library)
        place = emitter->place;
    ARRAY_PUSH(&program->places, place);
    if ((emit_address(emitter) - current(emitter)->entry) % INSTRUCTIONS_PER_STEP == 0)
        add(emitter, (Instruction){.op = OP_STEP});
}

void emit(Emitter *emitter, Opcode op, unsigned mode, int a, int b, int c) {
    add(emitter, (Instruction){.op = (uint8_t)op, .mode = (uint16_t)mode, .a = a, .b = b, .c = c});
}

void emit_load(Emitter *emitter, int target, Value value) {
    add(emitter,
        (Instruction){
            .op = OP_LOAD, .mode = (uint16_t)value.tag, .a = target, .bits = value.integer});
}

void emit_copy(Emitter *emitter, int target, int source) {
    if (target != source)
        emit(emitter, OP_COPY, 0, target, source, 0);
}

void emit_call(Emitter *emitter, int function, int first, int count) {
    emit(emitter, OP_CALL, (unsigned)count, first, function, 0);
}

void emit_native(Emitter *emitter, const Native *native, int first, int count) {
    add(emitter,
        (Instruction){.op = OP_NATIVE, .mode = (uint16_t)count, .a = first, .native = native});
}

void emit_jump(Emitter *emitter, Opcode op, unsigned mode, int a, int b, JumpLabel *label) {
    const int here = emit_address(emitter);
    emit(emitter, op, mode, a, b, label->placed ? label->address - here : label->address);
    if (!label->placed)
        label->address = here + 1;
}

/* Backpatching. The jumps that wait for a label form a list through their own `c` fields, each
 * holding 1 + the address of the one before, so that 0 ends it. Each now gets its real distance. */
void emit_label(Emitter *emitter, JumpLabel *label) {
    for (int link = label->address; link;) {
        Instruction *jump = &emitter->program->code.items[link - 1];
        const int distance = emit_address(emitter) - (link - 1);
        link = jump->c;
        jump->c = distance;
    }
    *label = (JumpLabel){.placed = true, .address = emit_address(emitter)};
    emitter->statement.line = 0; /* a statement without code must not claim what follows it */
}

static void guard_word(Emitter *emitter, const KarelCommand *command) {
    if (!emitter->world_decides || (command->courses & COURSE_REEBORG))
        return;
    JumpLabel known = {0};
    emit_jump(emitter, OP_JUMP_REEBORG, false, 0, 0, &known);
    emit(emitter, OP_ROBOT, ROBOT_FOREIGN_WORD, 0, 0, 0);
    emit_label(emitter, &known);
}

void emit_condition(Emitter *emitter, const KarelCommand *condition, int argument, bool when,
                    JumpLabel *label) {
    const int operand = condition->argument == TAKES_NOTHING ? condition->operand : argument;
    guard_word(emitter, condition);
    emit_jump(emitter, condition->op, when != condition->negated, operand, 0, label);
}

static void emit_answer(Emitter *emitter, const KarelCommand *condition, int slot) {
    const int answer = emit_register(emitter);
    JumpLabel end = {0};
    emit_load(emitter, answer, value_bool(false));
    emit_condition(emitter, condition, slot, false, &end);
    emit_load(emitter, answer, value_bool(true));
    emit_label(emitter, &end);
    emit_copy(emitter, slot, answer);
}

static Value default_argument(const KarelCommand *command) {
    if (command->op == OP_ROBOT)
        return value_null();
    return value_double(command->op == OP_RANDOM ? 0.5 : 0);
}

void emit_command(Emitter *emitter, const KarelCommand *command, int slot, bool given) {
    const int top = emitter->top;
    const bool wanted = slot != NO_REGISTER;
    const bool reads = command->argument != TAKES_NOTHING || command->op == OP_ROBOT;
    if (!wanted && (reads || command->result != GIVES_NOTHING))
        slot = emit_register(emitter);
    if (reads && !given)
        emit_load(emitter, slot, default_argument(command));

    if (karel_command_is_jump(command)) {
        emit_answer(emitter, command, slot);
    } else if (command->op == OP_ROBOT) {
        emit(emitter, OP_ROBOT, (unsigned)command->operand, slot, 0, 0);
    } else if (command->op == OP_RANDOM) {
        emit(emitter, OP_RANDOM, 0, slot, slot, 0);
    } else {
        guard_word(emitter, command);
        emit(emitter, command->op, 0, reads ? slot : command->operand, 0, 0);
        if (wanted)
            emit_load(emitter, slot, value_null());
    }
    emitter->top = top;
}

Value emit_string(Emitter *emitter, const uint32_t *units, size_t length) {
    const size_t bytes = length * sizeof *units;
    Name *name =
        names_intern(&emitter->strings, emitter->arena, length ? (const char *)units : "", bytes);
    if (!name->meaning) {
        Object *string = memory_new(1, sizeof(Object) + bytes);
        *string = (Object){.tag = VALUE_STRING, .length = (int32_t)length};
        memcpy(object_units(string), name->text, bytes);
        name->meaning = ARENA_NEW(emitter->arena, Value);
        *(Value *)name->meaning = value_of(VALUE_STRING, (int64_t)emitter->program->strings.count);
        ARRAY_PUSH(&emitter->program->strings, string);
    }
    return *(const Value *)name->meaning;
}

Value emit_text(Emitter *emitter, const char *text) {
    const size_t length = strlen(text);
    uint32_t *units = arena_new(emitter->arena, length * sizeof *units);
    size_t count = 0;
    for (size_t at = 0; at < length;)
        units[count++] = utf8_next(text, length, &at);
    return emit_string(emitter, units, count);
}

int emit_global(Emitter *emitter, const char *name, Value initial) {
    ARRAY_PUSH(&emitter->program->globals,
               (GlobalInfo){.name = name ? string_copy(name) : NULL, .initial = initial});
    return (int)emitter->program->globals.count - 1;
}

void emit_begin_local(Emitter *emitter, const char *name, int slot) {
    ARRAY_PUSH(&emitter->program->locals, (LocalInfo){.name = string_copy(name),
                                                      .start = emit_address(emitter),
                                                      .end = -1,
                                                      .slot = slot});
}

EmitterScope emit_scope(const Emitter *emitter) {
    return (EmitterScope){.top = emitter->top, .locals = emitter->program->locals.count};
}

void emit_end_scope(Emitter *emitter, EmitterScope scope) {
    emitter->top = scope.top;
    for (size_t i = scope.locals; i < emitter->program->locals.count; i++)
        if (emitter->program->locals.items[i].end < 0)
            emitter->program->locals.items[i].end = emit_address(emitter);
}

void emit_handler(Emitter *emitter, int start, int end, int slot) {
    ARRAY_PUSH(
        &emitter->program->handlers,
        (HandlerInfo){.start = start, .end = end, .target = emit_address(emitter), .slot = slot});
    emitter->statement.line = 0;
}

int emit_class(Emitter *emitter, const char *name, int kind) {
    ARRAY_PUSH(&emitter->program->classes, (ClassInfo){.name = string_copy(name), .kind = kind});
    return (int)emitter->program->classes.count - 1;
}

int emit_field(Emitter *emitter, int class_number, const char *name, Value initial) {
    ClassInfo *info = &emitter->program->classes.items[class_number];
    ARRAY_PUSH(&info->fields,
               (FieldInfo){.name = name ? string_copy(name) : NULL, .initial = initial});
    return (int)info->fields.count - 1;
}

void emit_loop(Emitter *emitter, const char *keyword, SourcePlace place, int start) {
    if (current(emitter)->library)
        return;
    ARRAY_PUSH(&emitter->program->loops, (LoopInfo){.keyword = keyword,
                                                    .place = place,
                                                    .start = start,
                                                    .end = emit_address(emitter)});
}
