/* Calls, and the literals that are made by calling the runtime. */
#include "games/karel/lang/javascript/generate.h"

enum { BATCH = 32 }; /* registers that a long literal fills before it hands them over */

/* Builds an array or an object in `first`: the first batch makes it, and later ones add to it. */
typedef struct {
    JsInstruction make;
    JsInstruction add;
    JsInstruction add_all;
} Building;

static int push_container(JsGenerator *generator, const JsNode *item, Building building) {
    Emitter *emitter = generator->emitter;
    const int first = emit_register(emitter);
    emitter->top = first;
    for (JsInstruction instruction = building.make; item || instruction == building.make;
         instruction = building.add) {
        for (; item && item->kind != JS_SPREAD && emitter->top - first < BATCH; item = item->next) {
            js_push_value(generator, item->kind == JS_PROPERTY ? item->first : item);
            if (item->kind == JS_PROPERTY)
                js_push_value(generator, item->second);
        }
        js_emit_do(generator, instruction, first, emitter->top - first);
        emitter->top = first + 1;
        for (; item && item->kind == JS_SPREAD; item = item->next) {
            js_push_value(generator, item->first);
            emitter->place = item->place;
            js_emit_do(generator, building.add_all, first, 2);
            emitter->top = first + 1;
        }
    }
    return first;
}

int js_push_array(JsGenerator *generator, const JsNode *items) {
    return push_container(
        generator, items,
        (Building){.make = JS_DO_ARRAY, .add = JS_DO_PUSH, .add_all = JS_DO_PUSH_ALL});
}

int js_push_object(JsGenerator *generator, const JsNode *node) {
    return push_container(
        generator, node->items,
        (Building){.make = JS_DO_OBJECT, .add = JS_DO_DEFINE, .add_all = JS_DO_DEFINE_ALL});
}

/* Each value becomes text before the next is worked out, which could change it. */
int js_push_template(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    const int first = js_push_value(generator, node->items);
    for (const JsNode *value = node->items->next; value; value = value->next->next) {
        js_push_value(generator, value);
        js_push_value(generator, value->next);
        js_emit_do(generator, JS_DO_JOIN, first, emitter->top - first);
        emitter->top = first + 1;
    }
    return first;
}

static void call_command(JsGenerator *generator, const JsNode *node, const KarelCommand *command,
                         bool wanted) {
    const bool given = node->items && command->argument != TAKES_NOTHING;
    js_warn_of_arguments(generator, node, command);
    const int slot = given    ? js_push_value(generator, node->items)
                     : wanted ? emit_register(generator->emitter)
                              : NO_REGISTER;
    for (const JsNode *extra = given ? node->items->next : node->items; extra; extra = extra->next)
        js_generate_effect(generator, extra);
    generator->emitter->place = node->place;
    js_emit_command(generator, command, slot, given);
}

static void push_arguments(JsGenerator *generator, const JsNode *node) {
    for (const JsNode *item = node->items; item; item = item->next)
        js_push_value(generator, item);
}

/* A function at the top level that nothing replaces needs no closure, unless it asks for more
 * than its parameters. */
static const JsFunction *known_function(const JsNode *callee) {
    if (callee->kind != JS_NAME || !callee->variable->global || callee->variable->assigned)
        return NULL;
    const JsFunction *function = callee->variable->definition;
    return function && !function->uses_this && !function->has_rest ? function : NULL;
}

/* Such as `Math.floor`, if no variable hides the library's `Math`. */
static const JsBuiltin *known_builtin(const JsGenerator *generator, const JsNode *callee) {
    if (callee->kind != JS_MEMBER || !callee->name || !js_is_library(callee->first) ||
        callee->first->variable->initial.tag != VALUE_BUILTIN)
        return NULL;
    const JsBuiltin *owner = callee->first->variable->initial.entry;
    const Heap constants = program_constants(generator->emitter->program);
    const Units name = units_of(&constants, callee->second->value);
    const JsBuiltin *member = owner->members ? js_member_find(owner->members, name) : NULL;
    return member && member->native.run && member != js_member_find(&(JsMembers){0}, name) ? member
                                                                                           : NULL;
}

static void call_known(JsGenerator *generator, const JsNode *node, const JsFunction *function,
                       const JsBuiltin *builtin) {
    Emitter *emitter = generator->emitter;
    const int first =
        function ? emit_register(emitter) : js_push_constant(generator, js_builtin_value(builtin));
    emit_register(emitter);
    push_arguments(generator, node);
    const int count =
        function ? JS_FIRST_ARGUMENT + function->parameter_count : emitter->top - first;
    while (emitter->top - first < count)
        js_push_constant(generator, js_undefined());
    emitter->place = node->place;
    if (function)
        emit_call(emitter, function->number, first, count);
    else
        emit_native(emitter, &builtin->native, first, count);
}

void js_emit_call_value(JsGenerator *generator, int first, int count) {
    const int address = emit_address(generator->emitter);
    js_emit_do(generator, JS_DO_CALL, first, count);
    generator->emitter->program->code.items[address].op = OP_CALL_VALUE;
}

/* Arrays, strings, Maps and Sets can have no methods of their own, so for them a test of the tag
 * stands in for the search by name. */
static void load_method(JsGenerator *generator, const JsNode *member, int target, int object) {
    static const ValueTag tags[] = {VALUE_LIST, VALUE_SET, VALUE_STRING};
    Emitter *emitter = generator->emitter;
    const Heap constants = program_constants(emitter->program);
    JumpLabel found = {0};
    for (int i = 0; member->name && i < COUNT_OF(tags); i++) {
        const JsBuiltin *method =
            js_method_by_tag(tags[i], units_of(&constants, member->second->value));
        if (!method)
            continue;
        emit_load(emitter, target, js_builtin_value(method));
        emit_jump(emitter, OP_JUMP_TAG, true, object, (int)tags[i], &found);
    }
    js_emit_get(generator, member, target, object, js_operand(generator, member->second, NULL));
    emit_label(emitter, &found);
}

/* The function, and the object that it is a method of. */
static int push_callee(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    const JsNode *callee = node->first;
    const int first = emitter->top;
    if (callee->kind == JS_MEMBER) {
        emit_register(emitter);
        const int object = js_push_value(generator, callee->first);
        js_emit_optional(generator, callee, object);
        load_method(generator, callee, first, object);
        emitter->top = first + JS_FIRST_ARGUMENT;
    } else {
        js_push_value(generator, callee);
        js_push_constant(generator, js_undefined());
    }
    js_emit_optional(generator, node, first);
    return first;
}

void js_generate_call(JsGenerator *generator, const JsNode *node, bool wanted) {
    Emitter *emitter = generator->emitter;
    const KarelCommand *command = js_called_command(node);
    if (command) {
        call_command(generator, node, command, wanted);
        return;
    }
    const bool listed = node->kind == JS_NEW || js_needs_array(node->items);
    const JsFunction *function = known_function(node->first);
    const JsBuiltin *builtin = known_builtin(generator, node->first);
    if (!listed && (function || builtin)) {
        call_known(generator, node, function, builtin);
        return;
    }
    const int first = push_callee(generator, node);
    if (listed)
        js_push_array(generator, node->items);
    else
        push_arguments(generator, node);
    emitter->place = node->first->place;
    if (listed)
        js_emit_do(generator, node->kind == JS_NEW ? JS_DO_NEW : JS_DO_SPREAD_CALL, first,
                   emitter->top - first);
    else
        js_emit_call_value(generator, first, emitter->top - first);
}
