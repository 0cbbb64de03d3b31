/* Bytecode for `this`, calls and `new`. */
#include "games/karel/lang/java/generate.h"

#include "games/karel/lang/java/library.h"

/* `this` is register 0, and each class around it is one `outer_field` further. */
void java_generate_this(JavaGenerator *generator, const JavaClass *class, int target) {
    Emitter *emitter = generator->emitter;
    if (java_is_singleton(class)) {
        emit(emitter, OP_GET_GLOBAL, 0, target, generator->karel, 0);
        return;
    }
    int from = 0;
    for (const JavaClass *inner = generator->method->owner; inner != class; inner = inner->outer) {
        emit(emitter, OP_GET_FIELD, 0, target, from, inner->outer_field->slot);
        from = target;
    }
    emit_copy(emitter, target, from);
}

void java_generate_local(JavaGenerator *generator, const JavaVariable *local, int target) {
    if (local->method == generator->method) {
        emit_copy(generator->emitter, target, local->slot);
        return;
    }
    const JavaClass *class = generator->method->owner;
    while (class->enclosing != local->method)
        class = class->outer;
    const JavaCapture *capture = class->captures.items;
    while (capture->local != local)
        capture++;
    java_generate_this(generator, class, target);
    emit(generator->emitter, OP_GET_FIELD, 0, target, target, capture->field->slot);
}

static bool is_this(const JavaExpression *node) {
    return node->kind == JAVA_THIS || node->kind == JAVA_THE_KAREL;
}

/* The one method that the call can run, or NULL. A function's call does not test its object for
 * null, as OP_CALL_METHOD and the natives do, so it is only for an object that is known to exist.
 */
static JavaMethod *direct_target(const JavaExpression *call) {
    JavaMethod *method = call->method;
    if (method->is.is_static || call->exact)
        return method;
    return is_this(call->first) && !method->many_targets ? method->only_target
                                                         : java_inline_target(method);
}

const KarelCommand *java_jump_command(const JavaExpression *node) {
    const bool plain =
        node->kind == JAVA_CALL && !node->arguments && node->first && is_this(node->first);
    const JavaMethod *target = plain ? direct_target(node) : NULL;
    return target && target->command && karel_command_is_jump(target->command) ? target->command
                                                                               : NULL;
}

void java_generate_primitive(JavaGenerator *generator, const JavaMethod *method, int first) {
    Emitter *emitter = generator->emitter;
    const KarelCommand *command = method->command;
    if (!command) {
        emit_native(emitter, method->native, first,
                    method->parameter_count + !method->is.is_static);
        return;
    }
    const bool given = method->parameter_count > 0;
    const bool answers = karel_command_is_condition(command);
    if (given && command->argument == TAKES_COLOR)
        emit_native(emitter, &java_color_for_karel, first + 1, 1);
    emit_command(emitter, command, given || answers ? first + given : NO_REGISTER, given);
    if (answers)
        emit_copy(emitter, first, first + given);
}

static int generate_arguments(JavaGenerator *generator, const JavaExpression *call) {
    int count = 0;
    for (JavaExpression *argument = call->arguments; argument; argument = argument->next, count++)
        java_into_new_register(generator, argument);
    return count;
}

static void generate_receiver(JavaGenerator *generator, const JavaExpression *call,
                              const JavaMethod *target) {
    Emitter *emitter = generator->emitter;
    const bool unread = target && (target->command || java_is_singleton(target->owner));
    if (call->first && !(is_this(call->first) && unread))
        java_into_new_register(generator, call->first);
    else if (call->first)
        emit_register(emitter);
    if (call->first && call->method->is.is_static)
        emitter->top--;
}

void java_generate_call(JavaGenerator *generator, JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    JavaMethod *callee = node->kind == JAVA_CALL ? direct_target(node) : NULL;
    const int first = emitter->top;
    if (callee && callee->is_constructor && java_is_idle(callee))
        return;
    generate_receiver(generator, node, callee);
    generate_arguments(generator, node);
    const int count = emitter->top - first;
    if (count == 0)
        emit_register(emitter);
    emitter->place = node->place;
    if (callee && callee->is.is_static && callee->body)
        java_start_class(generator, callee->owner);
    if (node->kind == JAVA_NATIVE)
        emit_native(emitter, node->native, first, count);
    else if (!callee)
        emit(emitter, OP_CALL_METHOD, (unsigned)count, first, node->method->slot - 1, 0);
    else if (callee->body)
        emit_call(emitter, java_function(generator, callee), first, count);
    else
        java_generate_primitive(generator, callee, first);
    if (target != JAVA_NO_TARGET)
        emit_copy(emitter, target, first);
}

void java_generate_setup(JavaGenerator *generator, JavaClass *class, int object) {
    Emitter *emitter = generator->emitter;
    if (java_is_idle(&class->setup))
        return;
    const int first = emit_register(emitter);
    emit_copy(emitter, first, object);
    emit_call(emitter, java_function(generator, &class->setup), first, 1);
    emitter->top = first;
}

/* What Java passes to a constructor in hidden parameters is stored before the constructor runs. */
static void store_surroundings(JavaGenerator *generator, const JavaExpression *node, int object) {
    Emitter *emitter = generator->emitter;
    const int value = emit_register(emitter);
    JavaExpression *outer = node->third;
    for (const JavaClass *class = node->class; class; class = class->parent) {
        if (class->outer_field) {
            java_generate_into(generator, outer, value);
            emit(emitter, OP_SET_FIELD, 0, value, object, class->outer_field->slot);
            outer = outer->next;
        }
        for (size_t i = 0; i < class->captures.count; i++) {
            java_generate_local(generator, class->captures.items[i].local, value);
            emit(emitter, OP_SET_FIELD, 0, value, object, class->captures.items[i].field->slot);
        }
    }
    if (node->second) {
        java_generate_into(generator, node->second, value);
        emit(emitter, OP_SET_FIELD, 0, value, object, node->class->bound_field->slot);
    }
    if (node->enum_constant) {
        const Name *name = node->enum_constant->name;
        emit_load(emitter, value, node->enum_constant->value);
        emit(emitter, OP_SET_FIELD, 0, value, object, JAVA_ORDINAL_FIELD);
        emit_load(emitter, value, emit_text(emitter, name->text));
        emit(emitter, OP_SET_FIELD, 0, value, object, JAVA_ENUM_NAME_FIELD);
    }
    emitter->top = value;
}

/* A constructor leaves `this` where it found it, so that is the result. */
void java_generate_construct(JavaGenerator *generator, const JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    java_start_class(generator, node->class);
    const int object = emit_register(emitter);
    emit(emitter, OP_NEW, 0, object, node->class->number - 1, 0);
    store_surroundings(generator, node, object);
    const int count = 1 + generate_arguments(generator, node);
    emitter->place = node->place;
    if (node->method && !java_is_idle(node->method))
        emit_call(emitter, java_function(generator, node->method), object, count);
    if (node->class->anonymous)
        java_generate_setup(generator, node->class, object);
    if (target != JAVA_NO_TARGET)
        emit_copy(emitter, target, object);
}
