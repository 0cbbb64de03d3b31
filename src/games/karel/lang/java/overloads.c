/* Java tries three times: without boxing, with it, and then with `...` parameters spread out. Of
 * the methods that fit in the first try that has any, it takes the one that is as narrow as all the
 * others. If there is none, the call is ambiguous. */
#include "games/karel/lang/java/overloads.h"

typedef enum { PHASE_STRICT, PHASE_BOXING, PHASE_SPREAD, PHASE_COUNT } Phase;

typedef struct {
    JavaChecker *checker;
    JavaExpression *call;
    JavaReceiver receiver;
    int count; /* of arguments */
    Phase phase;
} Search;

static bool is_lambda(const JavaExpression *node) {
    return node->kind == JAVA_LAMBDA || node->kind == JAVA_REFERENCE;
}

static bool is_waiting(const JavaExpression *argument) {
    return !argument->checked;
}

static bool has_free_variable(const JavaChoice *choice) {
    for (size_t i = 0; i < choice->bindings.count; i++)
        if (choice->bindings.items[i].state == JAVA_FREE)
            return true;
    return false;
}

/* A generic call such as `Comparator.comparing(p -> p.x)` or `Function.identity()` cannot be
 * finished before it is known what is wanted of it. Until then its type has unknown arguments. */
static void check_argument(JavaChecker *checker, JavaExpression *argument) {
    if (is_lambda(argument)) {
        argument->type = java_type(JAVA_FUNCTION);
        return;
    }
    if (++checker->depth > PROGRAM_MAX_CHAIN)
        compilation_too_long(checker->compilation, argument->focus);
    argument->is_argument = true;
    if (argument->kind == JAVA_INVOKE)
        java_begin_call(checker, argument);
    else if (argument->kind == JAVA_NEW)
        java_begin_new(checker, argument);
    checker->depth--;
    const JavaChoice *choice = argument->checked ? NULL : argument->choice;
    const bool generic = choice && java_is(choice->result, JAVA_OBJECT) && choice->result.arguments;
    if (generic && (choice->waits || choice->method->variadic || has_free_variable(choice)))
        argument->type = java_substitute(checker, &choice->bindings, choice->result);
    else
        java_check_value(checker, argument);
}

static JavaChoice consider(const Search *search, JavaMethod *method) {
    JavaChecker *checker = search->checker;
    JavaChoice choice = {.method = method, .spread = search->phase == PHASE_SPREAD};
    java_resolve_method(checker, method);
    choice.result = method->result;
    if (search->receiver.diamond)
        java_bind_free(checker, &choice.bindings, &method->owner->variables);
    else if (!method->is.is_static)
        java_bind_class(checker, &choice.bindings, search->receiver.type, method->owner);
    java_bind_free(checker, &choice.bindings, &method->variables);
    return choice;
}

/* Steps through the parameters. A `...` one answers for all the rest. */
static JavaType next_parameter(const JavaChoice *choice, const JavaVariable **parameter) {
    const JavaVariable *current = *parameter;
    if (choice->spread && !current->next)
        return java_item_type(current->type);
    *parameter = current->next;
    return current->type;
}

static JavaType next_type(const Search *search, const JavaChoice *choice,
                          const JavaVariable **parameter) {
    return java_substitute(search->checker, &choice->bindings, next_parameter(choice, parameter));
}

static bool takes_count(const Search *search, const JavaChoice *choice) {
    const JavaMethod *method = choice->method;
    return choice->spread ? method->variadic && search->count >= method->parameter_count - 1
                          : search->count == method->parameter_count;
}

/* The first argument that does not fit, or NULL. `wanted` gets its parameter's type. */
static const JavaExpression *first_mismatch(const Search *search, const JavaChoice *choice,
                                            JavaType *wanted) {
    JavaChecker *checker = search->checker;
    const JavaVariable *parameter = choice->method->parameters;
    for (JavaExpression *argument = search->call->arguments; argument; argument = argument->next) {
        *wanted = next_type(search, choice, &parameter);
        bool fits;
        if (is_lambda(argument))
            fits = (wanted->unknown && !wanted->dimensions) ||
                   java_lambda_fits(checker, argument, *wanted);
        else if (search->phase == PHASE_STRICT)
            fits = java_is_subtype(checker, argument->type, *wanted);
        else
            fits = java_is_assignable(checker, argument->type, *wanted);
        if (!fits)
            return argument;
    }
    return NULL;
}

static bool is_as_narrow(const Search *search, const JavaChoice *a, const JavaChoice *b) {
    const JavaVariable *x = a->method->parameters;
    const JavaVariable *y = b->method->parameters;
    const JavaExpression *argument = search->call->arguments;
    for (int i = 0; i < MAX(search->count, a->spread ? b->method->parameter_count : 0); i++) {
        const JavaType own = next_type(search, a, &x);
        const JavaType other = next_type(search, b, &y);
        if (!(argument && is_lambda(argument)) && !java_same(own, other) &&
            !java_is_subtype(search->checker, own, other))
            return false;
        argument = argument ? argument->next : NULL;
    }
    return true;
}

/* Of two with the same parameters, the one that replaces the other wins. */
static bool is_better(const Search *search, const JavaChoice *a, const JavaChoice *b) {
    if (!is_as_narrow(search, a, b))
        return false;
    if (!is_as_narrow(search, b, a))
        return true;
    JavaClass *own = a->method->owner;
    JavaClass *other = b->method->owner;
    return java_is_subclass(search->checker, own, other) ||
           (b->method->is.abstract && !java_is_subclass(search->checker, other, own));
}

static bool choose_in_phase(const Search *search, const JavaMethods *candidates, JavaChoice *best) {
    ARRAY(JavaChoice) fitting = {0};
    for (size_t i = 0; i < candidates->count; i++) {
        const JavaChoice choice = consider(search, candidates->items[i]);
        JavaType wanted;
        if (!takes_count(search, &choice) || first_mismatch(search, &choice, &wanted))
            continue;
        if (!best->method || is_better(search, &choice, best))
            *best = choice;
        if (candidates->count > 1)
            JAVA_PUSH(search->checker, &fitting, choice);
    }
    for (size_t i = 0; i < fitting.count; i++)
        if (!is_as_narrow(search, best, &fitting.items[i]))
            JAVA_ERROR(search->checker, search->call->place,
                       "more than one method `%s` fits these arguments equally well; cast an "
                       "argument to choose",
                       search->call->name->text);
    return best->method != NULL;
}

_Noreturn static void fail_arguments(Search *search, const JavaMethods *candidates) {
    const JavaExpression *call = search->call;
    if (!candidates->count)
        JAVA_ERROR(search->checker, call->place, "`%s` cannot be made with `new`",
                   call->name->text);
    JavaChoice near = consider(search, candidates->items[0]);
    for (size_t i = 0; i < candidates->count; i++) {
        search->phase = candidates->items[i]->variadic ? PHASE_SPREAD : PHASE_BOXING;
        const JavaChoice choice = consider(search, candidates->items[i]);
        if (takes_count(search, &choice) || (!takes_count(search, &near) && choice.method->command))
            near = choice;
    }
    const int count = near.method->parameter_count;
    const char *name = near.method->name->text;
    if (!takes_count(search, &near))
        JAVA_ERROR(search->checker, call->place, "%s`%s` takes %s, but here it is given %d%s",
                   near.method->is_constructor ? "the constructor of " : "", name,
                   count ? format_counted(count, "argument", "arguments").text : "no arguments",
                   search->count,
                   near.method->command && !count ? "; to repeat it, use a `for` loop" : "");
    JavaType wanted = {0};
    const JavaExpression *argument = first_mismatch(search, &near, &wanted);
    JAVA_ERROR(search->checker, argument ? argument->place : call->place,
               "`%s` needs %s here, but this is %s", name, java_a_type(wanted).text,
               java_a_type(argument ? argument->type : wanted).text);
}

void java_choose_overload(JavaChecker *checker, JavaExpression *call, const JavaMethods *candidates,
                          JavaReceiver receiver) {
    Search search = {.checker = checker, .call = call, .receiver = receiver};
    bool waits = false;
    for (JavaExpression *argument = call->arguments; argument; argument = argument->next) {
        check_argument(checker, argument);
        waits |= is_waiting(argument);
        search.count++;
    }
    JavaChoice *choice = JAVA_NEW_NODE(checker, JavaChoice);
    while (!choose_in_phase(&search, candidates, choice))
        if (++search.phase == PHASE_COUNT)
            fail_arguments(&search, candidates);
    choice->waits = waits;
    const JavaVariable *parameter = choice->method->parameters;
    for (const JavaExpression *argument = call->arguments; argument; argument = argument->next)
        java_infer_from_value(checker, &choice->bindings, next_parameter(choice, &parameter),
                              argument->type);
    call->choice = choice;
}

static void check_bounds(JavaChecker *checker, const JavaExpression *call) {
    const JavaBindings *bindings = &call->choice->bindings;
    for (size_t i = 0; i < bindings->count; i++) {
        const JavaBinding *binding = &bindings->items[i];
        if (binding->state == JAVA_AT_LEAST && binding->type.base != JAVA_TYPE_VARIABLE &&
            binding->type.class != checker->object &&
            !java_is_subtype(checker, binding->type, binding->variable->bound))
            JAVA_ERROR(checker, call->place, "`%s` needs values that are `%s`, and %s is not",
                       call->name->text,
                       binding->variable->bound.class ? binding->variable->bound.class->name->text
                                                      : "String",
                       java_a_type(binding->type).text);
    }
}

/* The argument is known to fit the parameter as erased. Inference only adds what it can vouch for.
 */
static void convert_argument(JavaChecker *checker, const JavaExpression *call, JavaType declared,
                             JavaExpression *argument) {
    const JavaChoice *choice = call->choice;
    if (declared.base == JAVA_ANY)
        return;
    const JavaType type = java_substitute(checker, &choice->bindings, declared);
    if (argument->kind == JAVA_SWITCH_VALUE)
        java_convert_yields(checker, argument, &type);
    if (!choice->method->owner->file->library && !choice->method->variables.count &&
        !argument->inferred && !choice->method->is_constructor &&
        java_arguments_clash(checker, argument->type, type))
        JAVA_ERROR(checker, argument->place, "`%s` needs %s here, but this is %s", call->name->text,
                   java_a_type(type).text, java_a_type(argument->type).text);
    java_convert(checker, argument, java_erase(checker, declared));
}

static void gather_rest(JavaChecker *checker, JavaExpression *call) {
    const JavaChoice *choice = call->choice;
    JavaExpression **rest = &call->arguments;
    const JavaVariable *parameter = choice->method->parameters;
    for (; parameter->next && *rest; parameter = parameter->next)
        rest = &(*rest)->next;
    JavaType type =
        java_erase(checker, java_substitute(checker, &choice->bindings, parameter->type));
    if (!java_is_subtype(checker, type, parameter->type) || choice->method->owner->file->library)
        type = java_erase(checker, parameter->type);
    JavaExpression *array = java_new_node(checker, JAVA_ARRAY_LITERAL, type, call->place);
    array->class = java_array_class(checker, type);
    array->arguments = *rest;
    array->assigns = call->assigns;
    *rest = array;
}

JavaType java_fit_arguments(JavaChecker *checker, JavaExpression *call) {
    JavaChoice *choice = call->choice;
    JavaBindings *bindings = &choice->bindings;
    if (call->wanted)
        java_infer_from_wanted(checker, bindings, choice->result, *call->wanted);
    const JavaVariable *parameter = choice->method->parameters;
    for (JavaExpression *argument = call->arguments; argument; argument = argument->next) {
        const JavaType declared = next_parameter(choice, &parameter);
        if (is_waiting(argument)) {
            java_check_for(checker, argument, java_substitute(checker, bindings, declared));
            java_infer_from_value(checker, bindings, declared, argument->type);
        }
        convert_argument(checker, call, declared, argument);
    }
    check_bounds(checker, call);
    if (choice->spread)
        gather_rest(checker, call);
    java_check_access(checker, choice->method->owner, choice->method->is, call);
    java_check_throws(checker, choice->method, call->place);
    for (size_t i = 0; i < bindings->count; i++)
        call->inferred |= bindings->items[i].state != JAVA_FIXED;
    return java_substitute(checker, bindings, choice->result);
}
