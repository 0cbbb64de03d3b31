/* Python's scopes: which variable each name means. A name that a function gives a value anywhere is
 * its local. */
#include "games/karel/lang/python/tree.h"

#include "base/str.h"

enum { MOST_CAPTURED = 255 };

typedef struct PyBinding {
    Name *name;
    PyVariable *variable;
    int scope;
    bool used;
    struct PyBinding *hidden; /* of the same name, further out */
    struct PyBinding *before;
} PyBinding;

typedef struct {
    Compilation *compilation;
    PyModule *module;
    PyFunction *function;
    PyFunction *last_function;
    PyBinding *bindings;
    int scope;
    int depth;
} Resolver;

typedef void (*Visit)(Resolver *resolver, PyExpression *name);

static void resolve(Resolver *resolver, PyExpression *node);
static void resolve_statements(Resolver *resolver, PyStatement *list);

PyMeaning *py_meaning(Compilation *compilation, Name *name) {
    if (!name->meaning)
        name->meaning = ARENA_NEW(&compilation->arena, PyMeaning);
    return name->meaning;
}

static PyVariable *add_variable(Compilation *compilation, Name *name, PyFunction *function,
                                PyVariable **list) {
    PyVariable *variable = ARENA_NEW(&compilation->arena, PyVariable);
    *variable = (PyVariable){.name = name, .function = function, .slot = -1, .next = *list};
    *list = variable;
    return variable;
}

PyVariable *py_global(Compilation *compilation, PyModule *module, Name *name) {
    PyMeaning *meaning = py_meaning(compilation, name);
    PyVariable *global = meaning->globals;
    while (global && global->module != module)
        global = global->same_name;
    if (global)
        return global;
    global = add_variable(compilation, name, NULL, &module->globals);
    global->module = module;
    global->same_name = meaning->globals;
    meaning->globals = global;
    return global;
}

static void bind(Resolver *resolver, Name *name, PyVariable *variable) {
    PyMeaning *meaning = py_meaning(resolver->compilation, name);
    PyBinding *binding = ARENA_NEW(&resolver->compilation->arena, PyBinding);
    *binding = (PyBinding){.name = name,
                           .variable = variable,
                           .scope = resolver->scope,
                           .used = false,
                           .hidden = meaning->binding,
                           .before = resolver->bindings};
    meaning->binding = resolver->bindings = binding;
}

static void close_scope(Resolver *resolver) {
    for (; resolver->bindings && resolver->bindings->scope == resolver->scope;
         resolver->bindings = resolver->bindings->before)
        py_meaning(resolver->compilation, resolver->bindings->name)->binding =
            resolver->bindings->hidden;
    resolver->scope--;
}

static bool is_bound_here(const Resolver *resolver, Name *name) {
    const PyBinding *binding = py_meaning(resolver->compilation, name)->binding;
    return binding && binding->scope == resolver->scope;
}

static void declare_local(Resolver *resolver, PyExpression *name) {
    if (!is_bound_here(resolver, name->name))
        bind(resolver, name->name,
             add_variable(resolver->compilation, name->name, resolver->function,
                          &resolver->function->locals));
}

static void declare_outside(Resolver *resolver, const PyStatement *statement) {
    for (const PyExpression *name = statement->target; name; name = name->next) {
        const PyBinding *outer = py_meaning(resolver->compilation, name->name)->binding;
        if (is_bound_here(resolver, name->name) && outer->variable->function == resolver->function)
            compilation_fail(
                resolver->compilation, name->place,
                "`%s` is already a variable of this function; put this line before its first use",
                name->name->text);
        if (statement->kind == PY_NONLOCAL && (!outer || !outer->variable->function))
            compilation_fail(
                resolver->compilation, name->place,
                "no function around this one has a variable `%s`; did you mean `global`?",
                name->name->text);
        bind(resolver, name->name,
             statement->kind == PY_NONLOCAL
                 ? outer->variable
                 : py_global(resolver->compilation, resolver->module, name->name));
    }
}

/* Visits the names that a target gives values to, and hands its other parts to `other`, if there is
 * one. */
static void visit_target(Resolver *resolver, PyExpression *target, Visit name, Visit other) {
    if (target->kind == PY_SPREAD)
        target = target->first;
    if (target->kind == PY_NAME)
        name(resolver, target);
    else if (target->kind != PY_DISPLAY && other)
        other(resolver, target);
    if (target->kind == PY_ATTRIBUTE)
        py_meaning(resolver->compilation, target->name)->is_attribute = true;
    for (PyExpression *item = target->kind == PY_DISPLAY ? target->items : NULL; item;
         item = item->next)
        visit_target(resolver, item, name, other);
}

static void descend(Resolver *resolver, const PyExpression *node) {
    if (++resolver->depth > PROGRAM_MAX_CHAIN)
        compilation_too_long(resolver->compilation, node->focus);
}

static void declare_walruses(Resolver *resolver, PyExpression *list) {
    for (PyExpression *node = list; node; node = node->next) {
        descend(resolver, node);
        if (node->kind == PY_WALRUS)
            declare_local(resolver, node->first);
        if (node->kind == PY_LAMBDA && node->function->is_expression)
            declare_walruses(resolver, node->function->body->value);
        PyExpression *const parts[] = {node->first, node->second, node->third, node->items};
        for (int i = 0; i < COUNT_OF(parts); i++)
            declare_walruses(resolver, parts[i]);
        resolver->depth--;
    }
}

static bool gives_values(const PyStatement *statement) {
    return statement->kind == PY_ASSIGN || statement->kind == PY_UPDATE ||
           statement->kind == PY_FOR || statement->kind == PY_DEF || statement->kind == PY_EXCEPT ||
           statement->kind == PY_DELETE;
}

/* An `else` part that is the last of its list is followed in the loop, so that `elif` does not
 * nest. */
static PyStatement *following(PyStatement *statement) {
    return statement->next ? statement->next : statement->other;
}

static void declare_statements(Resolver *resolver, PyStatement *list) {
    for (PyStatement *statement = list; statement; statement = following(statement)) {
        if (statement->kind == PY_GLOBAL || statement->kind == PY_NONLOCAL)
            declare_outside(resolver, statement);
        for (PyExpression *target = statement->target; target && gives_values(statement);
             target = target->next)
            visit_target(resolver, target, declare_local, NULL);
        declare_walruses(resolver, statement->target);
        declare_walruses(resolver, statement->value);
        declare_statements(resolver, statement->body);
        declare_statements(resolver, statement->handlers);
        if (statement->next)
            declare_statements(resolver, statement->other);
    }
}

/* The variable as `function` sees it: each function between gets the cell from its outer one. */
static PyVariable *capture(Resolver *resolver, PyFunction *function, PyVariable *variable) {
    if (variable->function == function)
        return variable;
    PyVariable *outer = capture(resolver, function->outer, variable);
    PyVariable *captured = function->captured;
    while (captured && captured->outer != outer)
        captured = captured->next;
    if (captured)
        return captured;
    if (++function->captured_count > MOST_CAPTURED)
        compilation_fail(resolver->compilation, function->place,
                         "a function may use up to %d variables of those around it", MOST_CAPTURED);
    captured = add_variable(resolver->compilation, variable->name, function, &function->captured);
    captured->outer = outer;
    captured->shared = outer->shared = true;
    return captured;
}

/* A class's variables are seen by its own body alone, and only once it has set them. */
static bool is_hidden(const Resolver *resolver, const PyVariable *variable) {
    if (!variable->function || !variable->function->is_class || variable->in_comprehension ||
        string_equal(variable->name->text, "__class__"))
        return false;
    return variable->function != resolver->function || variable->bindings == 0;
}

static void resolve_name(Resolver *resolver, PyExpression *name) {
    if (name->in_library) {
        name->variable = py_global(
            resolver->compilation, resolver->module,
            compilation_name(resolver->compilation, format_label(":%s", name->name->text).text));
        return;
    }
    PyBinding *binding = py_meaning(resolver->compilation, name->name)->binding;
    while (binding && is_hidden(resolver, binding->variable))
        binding = binding->hidden;
    if (binding && binding->scope == resolver->scope)
        binding->used = true;
    PyVariable *variable = binding ? binding->variable
                                   : py_global(resolver->compilation, resolver->module, name->name);
    name->variable =
        variable->function ? capture(resolver, resolver->function, variable) : variable;
}

static void resolve_binding(Resolver *resolver, PyExpression *name) {
    const PyBinding *binding = py_meaning(resolver->compilation, name->name)->binding;
    if (binding && binding->variable->function == resolver->function) {
        binding->variable->bindings++;
        py_meaning(resolver->compilation, name->name)->is_attribute |= resolver->function->is_class;
        resolve_name(resolver, name);
        return;
    }
    resolve_name(resolver, name);
    name->variable->bindings++;
}

static void resolve_deletion(Resolver *resolver, PyExpression *name) {
    resolve_binding(resolver, name);
    for (PyVariable *variable = name->variable; variable; variable = variable->outer)
        variable->deleted = true;
}

static int declare(Compilation *compilation, const PyFunction *function) {
    const char *name = function->title ? function->title : function->name->text;
    return function->module->is_library ? emit_declare_library_function(&compilation->emitter, name)
                                        : emit_declare_function(&compilation->emitter, name);
}

static void resolve_function(Resolver *resolver, PyFunction *function) {
    for (PyExpression *parameter = function->parameters; parameter; parameter = parameter->next)
        resolve(resolver, parameter->first);
    function->outer = resolver->function;
    function->module = resolver->module;
    function->number = declare(resolver->compilation, function);
    resolver->last_function->next = function;
    resolver->function = resolver->last_function = function;
    resolver->scope++;
    for (PyExpression *parameter = function->parameters; parameter; parameter = parameter->next) {
        declare_local(resolver, parameter);
        resolve_binding(resolver, parameter);
    }
    if (!function->is_expression)
        declare_statements(resolver, function->body);
    resolve_statements(resolver, function->body);
    close_scope(resolver);
    resolver->function = function->outer;
}

static void declare_loop_variable(Resolver *resolver, PyExpression *name) {
    declare_local(resolver, name);
    py_meaning(resolver->compilation, name->name)->binding->variable->in_comprehension = true;
}

/* Its variables are its own, but live in the registers of the function around it. */
static void resolve_comprehension(Resolver *resolver, PyExpression *node) {
    resolver->module->uses_objects |= node->tag == VALUE_SET;
    resolve(resolver, node->items->second);
    resolver->scope++;
    for (PyExpression *clause = node->items; clause; clause = clause->next)
        if (clause->first)
            visit_target(resolver, clause->first, declare_loop_variable, NULL);
    for (PyExpression *clause = node->items; clause; clause = clause->next) {
        if (clause != node->items)
            resolve(resolver, clause->second);
        if (clause->first)
            visit_target(resolver, clause->first, resolve_binding, resolve);
    }
    resolve(resolver, node->first);
    resolve(resolver, node->second);
    close_scope(resolver);
}

/* Methods, unpacking, and operators on sets and dicts may all end up in builtins.py. */
static bool needs_library(const PyExpression *node) {
    return node->kind == PY_ATTRIBUTE || node->kind == PY_SPREAD ||
           (node->kind == PY_DISPLAY && node->tag == VALUE_SET) ||
           (node->kind == PY_OPERATION && node->operation == PY_BIT_OR);
}

static void resolve(Resolver *resolver, PyExpression *node) {
    if (!node)
        return;
    descend(resolver, node);
    if (node->kind == PY_NAME) {
        resolve_name(resolver, node);
    } else if (node->kind == PY_LAMBDA) {
        resolve_function(resolver, node->function);
    } else if (node->kind == PY_WALRUS) {
        resolve(resolver, node->second);
        resolve_binding(resolver, node->first);
        node->first->variable->walrus_target = true;
    } else if (node->kind == PY_COMPREHENSION) {
        resolve_comprehension(resolver, node);
    } else {
        resolver->module->uses_objects |= needs_library(node);
        resolve(resolver, node->first);
        resolve(resolver, node->second);
        resolve(resolver, node->third);
        for (PyExpression *item = node->items; item; item = item->next)
            resolve(resolver, item);
    }
    resolver->depth--;
}

static void check_declaration(const Resolver *resolver, const PyStatement *statement) {
    if (statement->kind == PY_NONLOCAL && !resolver->function->outer)
        compilation_fail(resolver->compilation, statement->place,
                         "`nonlocal` only works in a function inside another");
    for (const PyExpression *name = statement->target; name; name = name->next) {
        const PyBinding *binding = py_meaning(resolver->compilation, name->name)->binding;
        if (binding && binding->used)
            compilation_fail(resolver->compilation, name->place,
                             "`%s` is used above; put this line before its first use",
                             name->name->text);
    }
}

static void resolve_statements(Resolver *resolver, PyStatement *list) {
    for (PyStatement *statement = list; statement; statement = following(statement)) {
        if (statement->kind == PY_GLOBAL || statement->kind == PY_NONLOCAL) {
            check_declaration(resolver, statement);
            continue;
        }
        resolver->module->uses_objects |= statement->operation == PY_BIT_OR;
        resolve(resolver, statement->value);
        for (PyExpression *target = statement->target; target; target = target->next) {
            if (statement->kind == PY_DELETE || statement->kind == PY_EXCEPT)
                visit_target(resolver, target, resolve_deletion, resolve);
            else if (gives_values(statement))
                visit_target(resolver, target, resolve_binding, resolve);
            else
                resolve(resolver, target);
            if (statement->kind == PY_DEF)
                target->variable->definition = statement->value->function;
            if (statement->kind == PY_ASSIGN && target->kind == PY_NAME)
                target->variable->assigned = statement->value;
        }
        resolve_statements(resolver, statement->body);
        resolve_statements(resolver, statement->handlers);
        if (statement->next)
            resolve_statements(resolver, statement->other);
    }
}

void py_resolve_module(Compilation *compilation, PyModule *module) {
    Resolver resolver = {.compilation = compilation,
                         .module = module,
                         .function = &module->code,
                         .last_function = &module->code};
    module->code.module = module;
    module->code.number = declare(compilation, &module->code);
    resolve_statements(&resolver, module->code.body);
}
