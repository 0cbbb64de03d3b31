/* Generator functions. The first call makes the generator. Each later one comes with the saved
 * registers, of which one says where to go on: a table of jumps at the function's end leads there.
 */
#include "games/karel/lang/python/generate.h"

void py_begin_generator(PyGenerator *generator) {
    Emitter *emitter = generator->emitter;
    PyYields *yields = &generator->yields;
    emit_load(emitter, yields->point, value_integer(1));
    py_push_value(generator, value_of(VALUE_ROUTINE, generator->function->number));
    emit_native(emitter, &py_make_generator, 0, emitter->top--);
    emit(emitter, OP_RETURN_VALUE, 0, yields->generator, 0, 0);
    ARENA_PUSH(&generator->compilation->arena, &yields->addresses, emit_address(emitter));
}

void py_end_generator(PyGenerator *generator) {
    PyYields *yields = &generator->yields;
    emit_label(generator->emitter, &yields->table);
    for (size_t i = 0; i < yields->addresses.count; i++)
        emit_jump(generator->emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_EQUAL, yields->point,
                  (int)i + 1, &(JumpLabel){.placed = true, .address = yields->addresses.items[i]});
}

void py_generate_suspension(PyGenerator *generator, int value, bool delegating, int target) {
    Emitter *emitter = generator->emitter;
    PyYields *yields = &generator->yields;
    if (emitter->top >= UINT16_MAX)
        compilation_fail(generator->compilation, emitter->place,
                         "this generator has too many variables");
    emit_load(emitter, yields->point, value_integer((int64_t)yields->addresses.count + 1));
    const int first = py_push_copy(generator, yields->generator);
    emit_native(emitter, &py_suspend, 0, emitter->top--);
    emit(emitter, OP_RETURN_VALUE, 0, value, 0, 0);
    ARENA_PUSH(&generator->compilation->arena, &yields->addresses, emit_address(emitter));
    if (generator->function->module->is_library || generator->function->is_expression)
        return; /* nothing is sent to these */
    py_push_copy(generator, yields->generator);
    if (delegating)
        emit_register(emitter);
    py_generate_native(generator, &py_resumed, first, target);
}

void py_generate_yield(PyGenerator *generator, const PyExpression *node, int target) {
    if (!node->operation) {
        py_generate_suspension(generator, py_push(generator, node->first), false, target);
        return;
    }
    PyIteration iteration = {.place = node->place};
    py_begin_iteration(generator, &iteration, node->first);
    py_generate_suspension(generator, iteration.item, true, PY_NO_TARGET);
    py_end_iteration(generator, &iteration);
    py_generate_native(generator, &py_generator_result, emit_register(generator->emitter), target);
}
