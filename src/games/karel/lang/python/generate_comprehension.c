/* Comprehensions, which run as loops in the function around them. */
#include "games/karel/lang/python/generate.h"

typedef struct {
    const PyExpression *node;
    int container; /* the register that the elements go to, unless they are yielded */
} Comprehension;

static void generate_element(PyGenerator *generator, const Comprehension *comprehension) {
    const PyExpression *node = comprehension->node;
    if (node->yields) {
        py_generate_suspension(generator, py_push(generator, node->first), false, PY_NO_TARGET);
        generator->emitter->top--;
        return;
    }
    const int first = py_push_copy(generator, comprehension->container);
    py_push(generator, node->first);
    if (node->second)
        py_push(generator, node->second);
    generator->emitter->place = node->first->place;
    py_generate_native(generator, &py_add_items, first, PY_NO_TARGET);
}

static void generate_clauses(PyGenerator *generator, const Comprehension *comprehension,
                             const PyExpression *clause) {
    if (!clause) {
        generate_element(generator, comprehension);
    } else if (clause->kind == PY_IF_CLAUSE) {
        JumpLabel skip = {0};
        py_generate_branch(generator, clause->second, false, &skip);
        generate_clauses(generator, comprehension, clause->next);
        emit_label(generator->emitter, &skip);
    } else {
        PyIteration iteration = {.target = clause->first, .place = clause->place};
        const size_t initialized = generator->initialized.count;
        py_begin_iteration(generator, &iteration, clause->second);
        generate_clauses(generator, comprehension, clause->next);
        py_end_iteration(generator, &iteration);
        py_forget_initialized(generator, initialized);
    }
}

void py_generate_comprehension(PyGenerator *generator, const PyExpression *node, int target) {
    const int container = emit_register(generator->emitter);
    if (!node->yields)
        emit_native(generator->emitter, py_maker_of(node->tag), container, 0);
    generate_clauses(generator, &(Comprehension){.node = node, .container = container},
                     node->items);
    emit_copy(generator->emitter, target, container);
    generator->emitter->top = container;
}
