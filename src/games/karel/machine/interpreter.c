/* The inner loop. Each instruction jumps straight to the next one's code through a table of labels.
 * Tracing swaps in a table that leads every instruction past one check first, so a run at full
 * speed pays nothing for the debugger. */
#include "games/karel/machine/arithmetic.h"
#include "games/karel/machine/state.h"

/* Labels as values are an extension, which GCC and Clang share. */
#pragma GCC diagnostic ignored "-Wpedantic"

/* GCC would merge the jumps that end the instructions, and the processor predicts them far better
 * when each has its own. */
#if !defined(__clang__)
#pragma GCC optimize("no-crossjumping", "no-gcse")
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): labels and jumps */
#define OWN_LABEL(name) &&name,
#define TRACE_LABEL(name) &&traced,
#define LEAVE(why)    \
    do {              \
        reason = why; \
        goto leave;   \
    } while (0)
#define A (registers[at->a])
#define B (registers[at->b])
#define C (registers[at->c])

#define DISPATCH() goto *table[at->op]
#define NEXT() goto *table[(++at)->op]
/* NOLINTEND(bugprone-macro-parentheses) */

#define TAKE_STEP()       \
    if (--steps_left < 0) \
    goto out_of_steps

/* Only jumps back count as steps: every loop has one, and straight code pays nothing. */
#define JUMP_IF(condition) \
    if (!(condition))      \
        NEXT();            \
    if (at->c <= 0) {      \
        TAKE_STEP();       \
    }                      \
    at += at->c;           \
    DISPATCH()

#define END_ACTION()         \
    at++;                    \
    if (--actions_left == 0) \
        goto action_done;    \
    DISPATCH()

#define ARITHMETIC(op)                                                               \
    if (arithmetic_divides_by_zero(op, C))                                           \
        LEAVE(EXIT_FAULT);                                                           \
    value_store(&A, arithmetic_apply(op, at->mode, value_load(&B), value_load(&C))); \
    NEXT()

#define WHOLE_OPERANDS (B.tag == VALUE_INTEGER && C.tag == VALUE_INTEGER)

#define CHECKED(overflows)                                          \
    if (!WHOLE_OPERANDS || overflows(B.integer, C.integer, &whole)) \
        LEAVE(EXIT_SERVICE);                                        \
    value_store(&A, value_integer(whole));                          \
    NEXT()

/* Python's common cases are done here, and the rest by its runtime. */
#define FAST_PATH(applies, result) \
    if (!(applies))                \
        LEAVE(EXIT_SERVICE);       \
    value_store(&A, result);       \
    NEXT()

#define REAL_OPERANDS (B.tag == VALUE_DOUBLE && C.tag == VALUE_DOUBLE)

ALWAYS_INLINE bool is_color(const Value *value) {
    return value->tag == VALUE_COLOR || value->tag == VALUE_NULL;
}

/* The array, if it has that index. */
ALWAYS_INLINE Object *array_with(const Heap *heap, const Value *array, int64_t index) {
    if (array->tag != VALUE_ARRAY)
        return NULL;
    Object *object = heap_object(heap, *array);
    return index >= 0 && index < object->length ? object : NULL;
}

/* An instance is never a constant, so its handle needs no test. */
ALWAYS_INLINE Value *fields_of(const Heap *heap, const Value *instance) {
    return ((Sequence *)heap->objects.items[(size_t)instance->integer - heap->constant_count])
        ->items;
}

ALWAYS_INLINE bool belongs_to(const Machine *machine, const Value *value, int ancestor) {
    if (!value_is_object(value_load(value)))
        return false;
    const int class_number = machine_class_of(machine, value_load(value));
    return class_number == ancestor ||
           program_is_subclass(machine->program, class_number, ancestor);
}

ALWAYS_INLINE bool can_hold(const Machine *machine, const Object *array, const Value *item) {
    const int item_class = machine->heap.classes[array->array_class].item_class;
    return item_class == ANY_CLASS || item->tag == VALUE_NULL ||
           belongs_to(machine, item, item_class);
}

ALWAYS_INLINE bool list_has(const Heap *heap, const Value *list, const Value *index) {
    return list->tag == VALUE_LIST && index->tag == VALUE_INTEGER && index->integer >= 0 &&
           index->integer < heap_object(heap, *list)->length;
}

/* A double as an index; -1 unless it is a whole number from 0 to INT32_MAX. */
ALWAYS_INLINE int32_t as_index(double real) {
    return real >= 0 && real <= INT32_MAX && real == (int32_t)real ? (int32_t)real : -1;
}

/* Dividing whole numbers is many times faster than fmod. A zero keeps its sign only there. */
ALWAYS_INLINE double real_remainder(double left, double right) {
    const double exact = 9007199254740992.0;
    if (left > 0 && left < exact && as_index(right) > 0 && left == (double)(int64_t)left)
        return (double)((int64_t)left % (int64_t)right);
    return fmod(left, right);
}

/* Where a property is, if that is quick to tell: a list's item that is set, or the value of one of
 * a dict's first keys, known by its handle. A negative class marks what may not be stored into. */
ALWAYS_INLINE Value *find_property(const Heap *heap, const Value *object, const Value *key,
                                   bool stores) {
    enum { SEARCHED_ITEMS = 16 };
    if (object->tag != VALUE_LIST && object->tag != VALUE_DICT)
        return NULL;
    const Sequence *sequence = heap_sequence(heap, value_load(object));
    if (stores && sequence->class_number < 0)
        return NULL;
    Value *items = sequence->items;
    if (object->tag == VALUE_LIST) {
        const int32_t index = key->tag == VALUE_DOUBLE ? as_index(key->real) : -1;
        const bool inside = index >= 0 && index < sequence->header.length;
        return inside && (stores || items[index].tag != VALUE_UNSET) ? &items[index] : NULL;
    }
    for (int32_t i = 0, end = MIN(sequence->header.length, SEARCHED_ITEMS); i < end; i += 2)
        if (items[i].integer == key->integer && items[i].tag == key->tag)
            return &items[i + 1];
    return NULL;
}

ALWAYS_INLINE bool take_next(Value *range, Value *number) {
    if (range[RANGE_COUNT].integer == 0)
        return false;
    range[RANGE_COUNT].integer--;
    value_store(number, value_integer(range[RANGE_START].integer));
    range[RANGE_START].integer =
        (int64_t)((uint64_t)range[RANGE_START].integer + (uint64_t)range[RANGE_STEP].integer);
    return true;
}

/* After two items of its own, such an instance holds names and values in turn. If the second item
 * is a boolean, the runtime has to see every change. A change may add the name, if the first item
 * is one of the program's classes and there is room. */
ALWAYS_INLINE Value *named_field(const Heap *heap, const Value *object, const Value *name,
                                 bool changing) {
    if (object->tag != VALUE_INSTANCE)
        return NULL;
    Sequence *instance = heap_sequence(heap, value_load(object));
    const int32_t end = instance->header.length;
    if (changing && instance->items[1].tag == VALUE_BOOL)
        return NULL;
    for (int32_t i = 2; i < end; i += 2)
        if (instance->items[i].integer == name->integer)
            return &instance->items[i + 1];
    if (!changing || instance->items[0].tag != VALUE_CLASS || end + 2 > instance->capacity ||
        heap->watched_names & heap_name_bit(value_load(name)))
        return NULL;
    value_store(&instance->items[end], value_load(name));
    instance->header.length = end + 2;
    return &instance->items[end + 1];
}

InterpreterExit machine_interpret(Machine *machine, int64_t steps, int64_t actions, Trace trace) {
    /* cppcheck-suppress syntaxError ; it does not know labels as values */
    static const void *const direct[] = {OPCODES(OWN_LABEL)};
    static const void *const tracing[] = {OPCODES(TRACE_LABEL)};
    const void *const *const table = trace == TRACE_NOTHING ? direct : tracing;

    const Instruction *at = machine->next;
    const Instruction **call = machine->calls + machine->depth;
    const Instruction **const calls_end = machine->calls + machine->call_capacity;
    Value *registers = machine->stack + machine->base;
    const Value *const stack_end = machine->stack + machine->stack_capacity;
    World *const world = &machine->world;
    int64_t steps_left = steps;
    int64_t actions_left = actions;
    InterpreterExit reason;
    Object *array;
    const FunctionInfo *callee;
    int64_t whole;
    Value *property;

    goto *direct[at->op];

    /* clang-format off */
traced:
    if (at->starts_statement || trace == TRACE_INSTRUCTIONS) LEAVE(EXIT_TRACE);
    goto *direct[at->op];

OP_LOAD:           value_store(&A, value_of((ValueTag)at->mode, at->bits)); NEXT();
OP_COPY:           value_store(&A, value_load(&B)); NEXT();
OP_GET_GLOBAL:     value_store(&A, value_load(&machine->globals[at->b])); NEXT();
OP_SET_GLOBAL:     value_store(&machine->globals[at->b], value_load(&A)); NEXT();

OP_ADD_NUMBER:
    value_store(&A, arithmetic_apply(OP_ADD, at->mode, value_load(&B), value_integer(at->c)));
    NEXT();
OP_ADD:            ARITHMETIC(OP_ADD);
OP_SUBTRACT:       ARITHMETIC(OP_SUBTRACT);
OP_MULTIPLY:       ARITHMETIC(OP_MULTIPLY);
OP_DIVIDE:         ARITHMETIC(OP_DIVIDE);
OP_REMAINDER:      ARITHMETIC(OP_REMAINDER);
OP_SHIFT_LEFT:     ARITHMETIC(OP_SHIFT_LEFT);
OP_SHIFT_RIGHT:    ARITHMETIC(OP_SHIFT_RIGHT);
OP_SHIFT_UNSIGNED: ARITHMETIC(OP_SHIFT_UNSIGNED);
OP_AND:            ARITHMETIC(OP_AND);
OP_OR:             ARITHMETIC(OP_OR);
OP_XOR:            ARITHMETIC(OP_XOR);
OP_REAL_ADD:       ARITHMETIC(OP_REAL_ADD);
OP_REAL_SUBTRACT:  ARITHMETIC(OP_REAL_SUBTRACT);
OP_REAL_MULTIPLY:  ARITHMETIC(OP_REAL_MULTIPLY);
OP_REAL_DIVIDE:    ARITHMETIC(OP_REAL_DIVIDE);
OP_REAL_REMAINDER: ARITHMETIC(OP_REAL_REMAINDER);
OP_CONVERT:
    value_store(&A, arithmetic_convert(value_load(&B), (NumberKind)at->mode));
    NEXT();
OP_RANDOM:
    if (B.tag != VALUE_DOUBLE) LEAVE(EXIT_SERVICE);
    value_store(&A, value_bool(random_unit(&machine->random) < B.real));
    NEXT();

OP_LENGTH:
    if (B.tag != VALUE_ARRAY) LEAVE(EXIT_FAULT);
    value_store(&A, value_integer(heap_object(&machine->heap, B)->length));
    NEXT();
OP_GET_ITEM:
    array = array_with(&machine->heap, &B, C.integer);
    if (!array) LEAVE(EXIT_FAULT);
    value_store(&A, heap_item(&machine->heap, array, C.integer));
    NEXT();
OP_SET_ITEM:
    array = array_with(&machine->heap, &B, C.integer);
    if (!array || (array->item_tag == VALUE_INSTANCE && !can_hold(machine, array, &A)))
        LEAVE(EXIT_FAULT);
    object_items(array)[C.integer] = A.integer;
    NEXT();

OP_GET_FIELD:
    if (B.tag != VALUE_INSTANCE) LEAVE(EXIT_FAULT);
    value_store(&A, value_load(&fields_of(&machine->heap, &B)[at->c]));
    NEXT();
OP_CAST:
    if (B.tag != VALUE_NULL && !belongs_to(machine, &B, at->c)) LEAVE(EXIT_FAULT);
    value_store(&A, value_load(&B));
    NEXT();
OP_SET_FIELD:
    if (B.tag != VALUE_INSTANCE) LEAVE(EXIT_FAULT);
    value_store(&fields_of(&machine->heap, &B)[at->c], value_load(&A));
    NEXT();

OP_REQUIRE:           if (A.tag == VALUE_UNSET) LEAVE(EXIT_FAULT); NEXT();
OP_DYNAMIC_ADD:       CHECKED(__builtin_add_overflow);
OP_DYNAMIC_SUBTRACT:  CHECKED(__builtin_sub_overflow);
OP_DYNAMIC_MULTIPLY:  CHECKED(__builtin_mul_overflow);
OP_DYNAMIC_DIVIDE:
    FAST_PATH(WHOLE_OPERANDS && B.integer >= 0 && C.integer > 0,
              value_integer(B.integer / C.integer));
OP_DYNAMIC_REMAINDER:
    FAST_PATH(WHOLE_OPERANDS && B.integer >= 0 && C.integer > 0,
              value_integer(B.integer % C.integer));
OP_DYNAMIC_COMPARE:
    FAST_PATH(WHOLE_OPERANDS,
              value_bool(arithmetic_compare(B.integer, C.integer) & at->mode));
OP_DYNAMIC_ITEM:
    FAST_PATH(list_has(&machine->heap, &B, &C),
              heap_sequence(&machine->heap, B)->items[C.integer]);
OP_DYNAMIC_SET_ITEM:
    if (!list_has(&machine->heap, &B, &C)) LEAVE(EXIT_SERVICE);
    value_store(&fields_of(&machine->heap, &B)[C.integer], value_load(&A));
    NEXT();
OP_DYNAMIC_FIELD:
    property = named_field(&machine->heap, &B, &C, false);
    FAST_PATH(property, value_load(property));
OP_DYNAMIC_SET_FIELD:
    property = named_field(&machine->heap, &B, &C, true);
    if (!property) LEAVE(EXIT_SERVICE);
    value_store(property, value_load(&A));
    NEXT();
OP_DYNAMIC_TRUTH: FAST_PATH(B.tag < VALUE_INSTANCE, value_load(&B));
OP_DYNAMIC_SAME:
    value_store(&A, value_bool((B.tag == C.tag && B.integer == C.integer) == at->mode));
    NEXT();

OP_NUMBER_ADD:       FAST_PATH(REAL_OPERANDS, value_double(B.real + C.real));
OP_NUMBER_SUBTRACT:  FAST_PATH(REAL_OPERANDS, value_double(B.real - C.real));
OP_NUMBER_MULTIPLY:  FAST_PATH(REAL_OPERANDS, value_double(B.real * C.real));
OP_NUMBER_DIVIDE:    FAST_PATH(REAL_OPERANDS, value_double(B.real / C.real));
OP_NUMBER_REMAINDER: FAST_PATH(REAL_OPERANDS, value_double(real_remainder(B.real, C.real)));
OP_NUMBER_COMPARE:
    FAST_PATH(REAL_OPERANDS, value_bool(arithmetic_compare_real(B.real, C.real) & at->mode));
OP_GET_PROPERTY:
    property = find_property(&machine->heap, &B, &C, false);
    FAST_PATH(property, value_load(property));
OP_SET_PROPERTY:
    property = find_property(&machine->heap, &B, &C, true);
    if (!property) LEAVE(EXIT_SERVICE);
    value_store(property, value_load(&A));
    NEXT();
OP_GET_LENGTH:
    FAST_PATH(B.tag == VALUE_LIST || B.tag == VALUE_STRING,
              value_double(heap_object(&machine->heap, value_load(&B))->length));
OP_GET_SLOT: value_store(&A, value_load(&fields_of(&machine->heap, &B)[at->c])); NEXT();
OP_SET_SLOT: value_store(&fields_of(&machine->heap, &B)[at->c], value_load(&A)); NEXT();

OP_JUMP:                JUMP_IF(true);
OP_JUMP_TRUTH:          JUMP_IF(heap_truth(&machine->heap, value_load(&A)) == at->mode);
OP_JUMP_TRUTHY:         JUMP_IF(heap_is_truthy(&machine->heap, value_load(&A)) == at->mode);
OP_JUMP_TAG:            JUMP_IF((A.tag == (ValueTag)at->b) == at->mode);
OP_JUMP_NEXT:
    /* Stop before taking a number, or it would be lost when the run resumes. */
    if (steps_left <= 0 && (&A)[RANGE_COUNT].integer != 0) LEAVE(EXIT_STEPS);
    JUMP_IF(take_next(&A, &B));
OP_JUMP_ITEM:
    if (!list_has(&machine->heap, &A, &A + 1)) NEXT();
    if (steps_left <= 0) LEAVE(EXIT_STEPS);
    value_store(&B, value_load(&fields_of(&machine->heap, &A)[(&A)[1].integer++]));
    JUMP_IF(true);
OP_JUMP_COMPARE:        JUMP_IF(arithmetic_compare(A.integer, B.integer) & at->mode);
OP_JUMP_COMPARE_NUMBER: JUMP_IF(arithmetic_compare(A.integer, at->b) & at->mode);
OP_JUMP_COMPARE_REAL:   JUMP_IF(arithmetic_compare_real(A.real, B.real) & at->mode);
OP_JUMP_INSTANCE:       JUMP_IF(belongs_to(machine, &A, at->b) == at->mode);
OP_JUMP_REEBORG:        JUMP_IF((world->rules == RULES_REEBORG) == at->mode);
OP_JUMP_WALL:
    JUMP_IF(world_has_wall(world, world->robot.corner, world_side(world, at->a)) == at->mode);
OP_JUMP_BLOCKED:
    JUMP_IF(world_is_blocked(world, world->robot.corner, world_side(world, at->a)) == at->mode);
OP_JUMP_BEEPERS:        JUMP_IF((world->beepers[world->robot.corner] != 0) == at->mode);
OP_JUMP_BAG:            JUMP_IF((world->robot.bag != 0) == at->mode);
OP_JUMP_FACING:         JUMP_IF((world->robot.facing == (KarelFacing)at->a) == at->mode);
OP_JUMP_COLOR:
    if (!is_color(&A)) LEAVE(EXIT_SERVICE);
    JUMP_IF((world->colors[world->robot.corner] == A.integer) == at->mode);

OP_STEP:  TAKE_STEP(); NEXT();
OP_MOVE:  TAKE_STEP(); if (!world_move(world)) goto serve_robot; END_ACTION();
OP_PICK:  TAKE_STEP(); if (!world_pick(world)) goto serve_robot; END_ACTION();
OP_PUT:   TAKE_STEP(); if (!world_put(world)) goto serve_robot; END_ACTION();
OP_TURN:  TAKE_STEP(); world_turn(world, at->a); END_ACTION();
OP_ROBOT: TAKE_STEP(); goto serve_robot;
OP_PAINT:
    if (!is_color(&A)) LEAVE(EXIT_SERVICE);
    TAKE_STEP();
    world_paint(world, (CornerColor)A.integer);
    END_ACTION();

/* A callee's registers start at its first argument, so a call copies nothing. */
OP_CALL:
    if (call == calls_end || at->a + at->b > stack_end - registers) LEAVE(EXIT_SERVICE);
    TAKE_STEP();
    *call++ = at;
    registers += at->a;
    for (int32_t i = at->mode, end = at->b; i < end; i++) registers[i].tag = VALUE_UNSET;
    at += at->c;
    DISPATCH();
OP_CALL_METHOD:
    if (!value_is_object(value_load(&A))) LEAVE(EXIT_FAULT);
    callee = machine_method(machine, value_load(&A), at->b);
    if (call == calls_end || at->a + callee->registers > stack_end - registers) LEAVE(EXIT_SERVICE);
    TAKE_STEP();
    *call++ = at;
    registers += at->a;
    for (int32_t i = at->mode, end = callee->registers; i < end; i++)
        registers[i].tag = VALUE_UNSET;
    at = machine->program->code.items + callee->entry;
    DISPATCH();
OP_CALL_VALUE:
    callee = machine_plain_closure(machine, value_load(&A));
    if (!callee || call == calls_end || at->a + callee->registers > stack_end - registers)
        LEAVE(EXIT_SERVICE);
    TAKE_STEP();
    *call++ = at;
    registers += at->a;
    for (int32_t i = at->mode; i < callee->parameters; i++)
        value_store(&registers[i], value_null());
    for (int32_t i = callee->parameters; i < callee->registers; i++) registers[i].tag = VALUE_UNSET;
    at = machine->program->code.items + callee->entry;
    DISPATCH();
OP_INVOKE:
    if ((&A)[-1].tag != VALUE_ROUTINE) NEXT();
    callee = &machine->program->functions.items[(&A)[-1].integer];
    if (call == calls_end || at->a + callee->registers > stack_end - registers) LEAVE(EXIT_SERVICE);
    TAKE_STEP();
    *call++ = at;
    registers += at->a;
    for (int32_t i = at->mode, end = callee->registers; i < end; i++)
        registers[i].tag = VALUE_UNSET;
    at = machine->program->code.items + callee->entry;
    DISPATCH();
OP_RETURN_NULL:
    value_store(&registers[0], value_null());
    at = *--call;
    registers -= at->a;
    NEXT();
OP_RETURN_VALUE:
    value_store(&registers[0], value_load(&A));
OP_RETURN:
    at = *--call;
    registers -= at->a;
    NEXT();

OP_NEW:
    whole = machine_new_plainly(&machine->heap, at->b, steps_left, &A);
    if (whole < 0) LEAVE(EXIT_SERVICE);
    steps_left -= whole;
    NEXT();

OP_CALL_BACK:
OP_RESUME:
OP_THROW:
OP_RETHROW:
OP_DYNAMIC:
OP_PAUSE:
OP_NATIVE:
OP_HALT:      LEAVE(EXIT_SERVICE);

action_done:  LEAVE(EXIT_ACTION);
serve_robot:  steps_left++; LEAVE(EXIT_SERVICE);
out_of_steps: steps_left++; LEAVE(EXIT_STEPS);
    /* clang-format on */

leave:
    machine->next = at;
    machine->depth = (int)(call - machine->calls);
    machine->base = (size_t)(registers - machine->stack);
    machine->steps += steps - steps_left;
    machine->actions += actions - actions_left;
    return reason;
}
