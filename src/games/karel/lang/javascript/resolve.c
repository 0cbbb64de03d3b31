/* Binds each name to its variable. A Name's meaning is its innermost variable, which links to the
 * one that it shadows. Declarations are hoisted: a scope declares all of its names on entry. */
#include "games/karel/lang/javascript/tree.h"

#include "base/str.h"

enum { DEEPEST_TREE = PROGRAM_MAX_CHAIN + PROGRAM_MAX_NESTING };

typedef struct {
    Compilation *compilation;
    JsScript *script;
    JsFunction *function;
    JsNode *scope;
    int depth;
    int assignments;
} Resolver;

static void resolve(Resolver *resolver, JsNode *node);

static bool is_lexical(JsBinding binding) {
    return binding >= JS_BINDING_LET;
}

static JsVariable *add_variable(Resolver *resolver, Name *name, JsBinding binding,
                                SourcePlace place) {
    Arena *arena = &resolver->compilation->arena;
    JsVariable *variable = ARENA_NEW(arena, JsVariable);
    const bool global =
        binding == JS_BINDING_NONE || (!resolver->function->outer && !resolver->scope);
    *variable = (JsVariable){.name = name,
                             .binding = binding,
                             .place = place,
                             .owner = global ? resolver->script->top : resolver->function,
                             .scope = global ? NULL : resolver->scope,
                             .global = global,
                             .slot = -1,
                             .shadowed = name->meaning};
    name->meaning = variable;
    JsVariables *local =
        resolver->scope ? &resolver->scope->variables : &resolver->function->variables;
    JsVariables *list = global ? &resolver->script->globals : local;
    ARENA_PUSH(arena, list, variable);
    return variable;
}

static void forget(const JsVariables *variables) {
    for (size_t i = variables->count; i-- > 0;)
        variables->items[i]->name->meaning = variables->items[i]->shadowed;
}

_Noreturn static void fail_twice(Resolver *resolver, const JsVariable *earlier, SourcePlace place) {
    const bool in_order = earlier->place.offset < place.offset;
    compilation_fail(
        resolver->compilation, in_order ? place : earlier->place,
        "`%s` has already been declared, on line %d; to change it, write only `%s = ...`",
        earlier->name->text, (in_order ? earlier->place : place).line, earlier->name->text);
}

/* The variable of that name in the scope being entered, or NULL. */
static JsVariable *declared_here(const Resolver *resolver, const Name *name) {
    JsVariable *variable = name->meaning;
    const bool here = variable && variable->owner == resolver->function &&
                      variable->scope == resolver->scope &&
                      variable->binding != JS_BINDING_OWN_NAME;
    return here ? variable : NULL;
}

static JsVariable *declare(Resolver *resolver, const JsNode *name, JsBinding binding) {
    JsVariable *earlier = declared_here(resolver, name->name);
    if (!earlier)
        return add_variable(resolver, name->name, binding, name->place);
    const bool functions = binding == JS_BINDING_BLOCK_FUNCTION && earlier->binding == binding;
    if (binding == JS_BINDING_PARAMETER)
        compilation_fail(resolver->compilation, name->place,
                         "two parameters are called `%s`, which is not supported",
                         name->name->text);
    if (!functions && (is_lexical(binding) || is_lexical(earlier->binding)))
        fail_twice(resolver, earlier, name->place);
    return earlier;
}

static void declare_pattern(Resolver *resolver, const JsNode *pattern, JsBinding binding) {
    if (pattern->kind == JS_NAME)
        declare(resolver, pattern, binding);
    else if (pattern->kind == JS_PROPERTY)
        declare_pattern(resolver, pattern->second, binding);
    else if (pattern->first)
        declare_pattern(resolver, pattern->first, binding);
    for (const JsNode *item = pattern->items; item; item = item->next)
        declare_pattern(resolver, item, binding);
}

static void declare_function(Resolver *resolver, JsNode *statement) {
    JsVariable *variable = declare(resolver, statement->first,
                                   resolver->scope ? JS_BINDING_BLOCK_FUNCTION : JS_BINDING_VAR);
    if (variable->definition)
        compilation_warn(resolver->compilation, statement->first->place,
                         "`%s` is also defined on line %d; JavaScript uses only this later one",
                         variable->name->text, variable->definition->place.line);
    variable->definition = statement->function;
    statement->first->variable = variable;
}

static void declare_statements(Resolver *resolver, JsNode *statements) {
    for (JsNode *statement = statements; statement; statement = statement->next) {
        if (statement->kind == JS_DEFINITION)
            declare_function(resolver, statement);
        if (statement->kind != JS_DECLARATION || !is_lexical(statement->binding))
            continue;
        for (const JsNode *item = statement->items; item; item = item->next)
            declare_pattern(resolver, item->first, statement->binding);
    }
}

static void capture(Resolver *resolver, JsVariable *variable) {
    for (JsFunction *function = resolver->function; function != variable->owner;
         function = function->outer) {
        for (size_t i = 0; i < function->captures.count; i++)
            if (function->captures.items[i] == variable)
                return;
        if (function->captures.count == PROGRAM_MAX_CHAIN)
            compilation_fail(resolver->compilation, function->place,
                             "a function may use up to %d variables of the functions around it",
                             PROGRAM_MAX_CHAIN);
        variable->captured = true;
        ARENA_PUSH(&resolver->compilation->arena, &function->captures, variable);
    }
}

/* A `let` needs no check where it is sure to have run: later in its own function, unless a `switch`
 * could have jumped over it. */
static void resolve_name(Resolver *resolver, JsNode *node) {
    JsVariable *variable = node->name->meaning;
    if (!variable)
        variable = add_variable(resolver, node->name, JS_BINDING_NONE, node->place);
    if (!variable->global)
        capture(resolver, variable);
    const bool skippable = variable->scope && variable->scope->kind == JS_SWITCH;
    node->variable = variable;
    node->early = (variable->binding == JS_BINDING_LET || variable->binding == JS_BINDING_CONST) &&
                  (!variable->declared || skippable || variable->owner != resolver->function);
    variable->used = true;
    variable->used_early |= node->early;
}

/* `binding` is JS_BINDING_NONE for an assignment that declares nothing. */
static void resolve_target(Resolver *resolver, JsNode *node, JsBinding binding) {
    resolver->assignments++;
    switch (node->kind) {
    case JS_NAME: {
        JsVariable *variable = node->name->meaning;
        if (binding == JS_BINDING_VAR && is_lexical(variable->binding))
            fail_twice(resolver, variable, node->place);
        if (binding != JS_BINDING_NONE)
            variable->declared = true;
        resolve_name(resolver, node);
        node->variable->assigned = true;
        break;
    }
    case JS_PROPERTY:
        resolve(resolver, node->first);
        resolve_target(resolver, node->second, binding);
        break;
    case JS_ASSIGN:
    case JS_SPREAD:
        resolve(resolver, node->second);
        resolve_target(resolver, node->first, binding);
        break;
    case JS_ARRAY:
    case JS_OBJECT:
        for (JsNode *item = node->items; item; item = item->next)
            resolve_target(resolver, item, binding);
        break;
    default: resolve(resolver, node);
    }
}

/* Outside strict code, a function in a block also gets a `var` in the function around it, unless a
 * parameter or a `let` there has its name. */
static void declare_hoisted(Resolver *resolver) {
    const JsFunction *function = resolver->function;
    for (size_t i = 0; i < function->hoisted.count; i++) {
        JsNode *node = function->hoisted.items[i];
        if (node->kind != JS_DEFINITION) {
            declare_pattern(resolver, node, JS_BINDING_VAR);
            continue;
        }
        const JsVariable *rival = declared_here(resolver, node->first->name);
        if (rival && rival->binding != JS_BINDING_VAR)
            continue;
        node->variable = declare(resolver, node->first, JS_BINDING_VAR);
        node->variable->assigned = true;
    }
}

static void resolve_list(Resolver *resolver, JsNode *items) {
    for (JsNode *item = items; item; item = item->next)
        resolve(resolver, item);
}

static void resolve_function(Resolver *resolver, JsFunction *function) {
    const Resolver outer = *resolver;
    resolver->function = function;
    resolver->scope = NULL;
    if (function->own_name)
        function->self =
            add_variable(resolver, function->own_name, JS_BINDING_OWN_NAME, function->place);
    if (function->uses_this)
        function->receiver = add_variable(resolver, compilation_name(resolver->compilation, "this"),
                                          JS_BINDING_PARAMETER, function->place);
    for (const JsNode *parameter = function->parameters; parameter; parameter = parameter->next)
        declare_pattern(resolver, parameter, JS_BINDING_PARAMETER);
    for (JsNode *parameter = function->parameters; parameter; parameter = parameter->next)
        resolve_target(resolver, parameter, JS_BINDING_PARAMETER);
    declare_statements(resolver, function->body);
    declare_hoisted(resolver);
    resolve_list(resolver, function->body);
    forget(&function->variables);
    *resolver = outer;
}

/* A `let` in a block between a function and its `var` keeps the function from reaching that. */
static void resolve_definition(Resolver *resolver, JsNode *node) {
    for (const JsVariable *between = node->first->variable->shadowed;
         node->variable && between != node->variable; between = between->shadowed)
        if (is_lexical(between->binding))
            node->variable = NULL;
    resolve_function(resolver, node->function);
}

static void resolve_declaration(Resolver *resolver, JsNode *node) {
    for (JsNode *item = node->items; item; item = item->next)
        resolve_target(resolver, item, node->binding);
}

static void resolve_scope(Resolver *resolver, JsNode *node) {
    JsNode *const outer = resolver->scope;
    if (node->kind == JS_SWITCH)
        resolve(resolver, node->first);
    resolver->scope = node;
    declare_statements(resolver, node->kind == JS_FOR || node->kind == JS_FOR_EACH ? node->first
                                                                                   : node->items);
    if (node->kind == JS_CATCH && node->first) {
        declare_pattern(resolver, node->first, JS_BINDING_CAUGHT);
        resolve_target(resolver, node->first, JS_BINDING_CAUGHT);
    } else if (node->kind == JS_FOR_EACH) {
        resolve(resolver, node->second);
        if (node->first->kind == JS_DECLARATION)
            resolve(resolver, node->first);
        else
            resolve_target(resolver, node->first, JS_BINDING_NONE);
    } else if (node->kind == JS_FOR) {
        resolve(resolver, node->first);
        resolve(resolver, node->second);
        resolve(resolver, node->third);
    }
    resolve_list(resolver, node->items);
    resolve(resolver, node->body);
    forget(&node->variables);
    resolver->scope = outer;
}

static void resolve_parts(Resolver *resolver, JsNode *node) {
    switch (node->kind) {
    case JS_NAME: resolve_name(resolver, node); break;
    case JS_FUNCTION: resolve_function(resolver, node->function); break;
    case JS_DEFINITION: resolve_definition(resolver, node); break;
    case JS_DECLARATION: resolve_declaration(resolver, node); break;
    case JS_ASSIGN:
    case JS_UPDATE:
        if (node->binding)
            compilation_fail(resolver->compilation, node->place,
                             "an object's property is written with `:`, not with `=`");
        resolve(resolver, node->second);
        resolve_target(resolver, node->first, JS_BINDING_NONE);
        break;
    case JS_BLOCK:
    case JS_FOR:
    case JS_FOR_EACH:
    case JS_SWITCH:
    case JS_CATCH: resolve_scope(resolver, node); break;
    default:
        resolve(resolver, node->first);
        resolve(resolver, node->second);
        resolve(resolver, node->third);
        resolve_list(resolver, node->items);
        resolve(resolver, node->body);
    }
}

/* The limit on depth here also bounds the recursion of every later pass. */
static void resolve(Resolver *resolver, JsNode *node) {
    if (!node)
        return;
    if (++resolver->depth > DEEPEST_TREE)
        compilation_too_long(resolver->compilation, node->place);
    const int assignments = resolver->assignments;
    resolve_parts(resolver, node);
    node->assigns = resolver->assignments != assignments;
    resolver->depth--;
}

void js_resolve(Compilation *compilation, JsScript *script) {
    Resolver resolver = {.compilation = compilation, .script = script};
    resolve_function(&resolver, script->top);
}
