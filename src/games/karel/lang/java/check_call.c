/* Chooses the method that a call means, among the student's, Karel's and the library's.
 *
 * Java takes the most specific overload that fits. A first pass over the candidates keeps the
 * narrowest so far. A second checks that it is as narrow as every other that fits; if not, the call
 * is ambiguous. */
#include "games/karel/lang/java/checker.h"

#include "base/str.h"
#include "games/karel/lang/java/library.h"

/* One of the first three is set. */
typedef struct {
    JavaMethod *method;
    const KarelCommand *command;
    const JavaFunction *function;
} Callee;

typedef struct {
    JavaChecker *checker;
    JavaExpression *call;
    JavaScope scope;
    int count;      /* of arguments */
    bool has_value; /* before the dot */
    bool any;       /* some method has this name */
    bool found;     /* and one of them fits */
    bool settled;   /* this is the second pass */
    Callee best;    /* or, until one fits, the first that comes near */
} Search;

static int parameter_count(Callee callee, int arguments) {
    if (callee.function)
        return java_function_parameter_count(callee.function, arguments);
    return callee.method ? callee.method->parameter_count
                         : callee.command->argument != TAKES_NOTHING &&
                               (arguments > 0 || !callee.command->optional);
}

static JavaType parameter_type(Callee callee, int index) {
    if (callee.function)
        return java_function_parameter(callee.function, index);
    if (callee.command && callee.command->argument == TAKES_TEXT)
        return java_type(JAVA_STRING);
    if (callee.command)
        return java_type(callee.command->argument == TAKES_COLOR ? JAVA_COLOR : JAVA_DOUBLE);
    const JavaVariable *parameter = callee.method->parameters;
    while (index--)
        parameter = parameter->next;
    return parameter->type;
}

/* The first argument that does not fit, or NULL. */
static const JavaExpression *first_mismatch(const Search *search, Callee callee, int *index) {
    const JavaExpression *argument = search->call->arguments;
    for (*index = 0; argument && java_widens(argument->type, parameter_type(callee, *index));
         argument = argument->next)
        ++*index;
    return argument;
}

static bool is_as_narrow(const Search *search, Callee callee, Callee other) {
    for (int i = 0; i < search->count; i++)
        if (!java_widens(parameter_type(callee, i), parameter_type(other, i)))
            return false;
    return true;
}

/* Of two with the same parameters, the one offered first stays: so the student's own definition
 * wins. */
static bool is_narrower(const Search *search, Callee callee) {
    return is_as_narrow(search, callee, search->best) &&
           !is_as_narrow(search, search->best, callee);
}

static void offer(Search *search, Callee callee) {
    int index;
    const bool counts = parameter_count(callee, search->count) == search->count;
    const bool fits = counts && !first_mismatch(search, callee, &index);
    if (search->settled && fits && !is_as_narrow(search, search->best, callee))
        JAVA_ERROR(search->checker, search->call->place,
                   "more than one method `%s` fits these arguments equally well; cast an argument "
                   "to choose",
                   search->call->name->text);
    if (search->found ? fits && is_narrower(search, callee) : counts || !search->any)
        search->best = callee;
    search->found |= fits;
    search->any = true;
}

static void offer_library(Search *search, const char *class, const char *name) {
    for (const JavaFunction *function = NULL;
         (function = java_library_next(function, class, name));)
        if (java_function_has_receiver(function) == search->has_value)
            offer(search, (Callee){.function = function});
}

static void offer_methods(Search *search) {
    Compilation *compilation = search->checker->compilation;
    const JavaClass *class = search->scope.class;
    Name *name = search->call->name;
    for (size_t i = 0; class && i < class->visible.count; i++)
        for (JavaMethod *method = java_meaning(compilation, name)->methods; method;
             method = method->next_same_name)
            if (method->owner == class->visible.items[i])
                offer(search, (Callee){.method = method});
    const KarelCommand *command =
        search->scope.inherits ? compilation_command(compilation, name->text, name->length) : NULL;
    if (command && (!command->super_only || search->checker->super_karel))
        offer(search, (Callee){.command = command});
    if (search->scope.inherits)
        offer_library(search, "Karel", name->text);
    const char *library = search->any || search->call->first
                              ? NULL
                              : java_imported_from(search->checker->method->owner, name);
    if (library)
        offer_library(search, library, name->text);
}

static void offer_all(Search *search) {
    const char *library = search->scope.library;
    const char *name = search->call->name->text;
    if (!library)
        offer_methods(search);
    else
        offer_library(search, library, name);
    if (library && string_equal(library, "RandomGenerator") && search->has_value)
        offer_library(search, "Random", name);
}

_Noreturn static void fail_arguments(const Search *search) {
    const JavaExpression *call = search->call;
    const int wanted = parameter_count(search->best, search->count);
    const char *name = call->kind == JAVA_NEW ? java_base_name(call->type.base) : call->name->text;
    if (wanted != search->count)
        JAVA_ERROR(search->checker, call->place, "`%s` takes %s, but here it is given %d%s", name,
                   wanted ? format_counted(wanted, "argument", "arguments").text : "no arguments",
                   search->count,
                   search->best.command && !wanted ? "; to repeat it, use a `for` loop" : "");
    int index;
    const JavaExpression *argument = first_mismatch(search, search->best, &index);
    const JavaType type = parameter_type(search->best, index);
    JAVA_ERROR(search->checker, argument ? argument->place : call->place,
               "`%s` needs %s here, but this is %s", name, java_a_type(type).text,
               java_a_type(argument ? argument->type : type).text);
}

/* A call of a library command in a class that others extend reaches their own definition of it. */
static JavaMethod *overriding_command(const Search *search) {
    JavaChecker *checker = search->checker;
    JavaVariable parameter = {.type = search->count ? parameter_type(search->best, 0)
                                                    : java_type(JAVA_VOID)};
    JavaMethod command = {.name = search->call->name,
                          .result = search->call->type,
                          .parameters = search->count ? &parameter : NULL,
                          .overridable = true};
    return java_overrider(checker, &command);
}

static void lower_library_call(const Search *search) {
    JavaExpression *call = search->call;
    const JavaFunction *function = search->best.function;
    call->kind = JAVA_NATIVE;
    call->native = &function->native;
    call->type = java_function_result(function);
    if (search->has_value) {
        call->first->next = call->arguments;
        call->arguments = call->first;
    }
    if (call->type.base == JAVA_ANY && call->arguments)
        call->type = call->arguments->type;
}

static void lower_own_call(const Search *search) {
    JavaExpression *call = search->call;
    JavaMethod *method = search->best.method;
    if (method)
        call->type = method->result;
    else if (karel_command_is_condition(search->best.command))
        call->type = java_type(JAVA_BOOLEAN);
    else
        call->type = java_type(JAVA_VOID);
    if (!search->scope.exact) {
        JavaMethod *override =
            method ? java_overrider(search->checker, method) : overriding_command(search);
        if (override)
            method = override;
    }
    if (method && !method->body)
        JAVA_ERROR(search->checker, call->focus,
                   "`%s` is abstract, and no class here gives it a body", method->name->text);
    call->kind = method ? JAVA_CALL : JAVA_COMMAND;
    if (method)
        call->method = method;
    else
        call->command = search->best.command;
}

/* Arrays.fill and its like take an item of their array's type. */
static void convert_arguments(const Search *search) {
    int index = 0;
    JavaExpression *first = search->call->arguments;
    for (JavaExpression *argument = first; argument; argument = argument->next) {
        const JavaType type = parameter_type(search->best, index);
        if (search->best.function && java_function_takes_item(search->best.function, index) &&
            first->type.dimensions)
            java_assign_convert(search->checker, argument, java_item_type(first->type),
                                "this array holds");
        else if (type.base != JAVA_ANY)
            java_convert(search->checker, argument, type);
        index++;
    }
}

void java_check_call(JavaChecker *checker, JavaExpression *call) {
    Search search = {.checker = checker, .call = call};
    if (call->kind == JAVA_INVOKE && call->name->reserved) {
        if (call->arguments || checker->method != checker->method->owner->constructor)
            compilation_unsupported(checker->compilation, call->place, "calls of constructors");
        java_make_constant(call, java_type(JAVA_VOID), value_null());
        return;
    }
    if (call->kind == JAVA_NEW)
        search.scope.library = java_base_name(call->type.base);
    else
        search.scope = java_check_scope(checker, call->first);
    search.has_value = !search.scope.class && !search.scope.library && !search.scope.exact;
    if (search.has_value)
        search.scope.library =
            call->first->type.dimensions ? "array" : java_base_name(call->first->type.base);
    for (JavaExpression *argument = call->arguments; argument; argument = argument->next) {
        java_check_value(checker, argument);
        search.count++;
    }
    offer_all(&search);
    if (!search.any)
        java_fail_unknown_method(checker, call, search.scope, search.has_value);
    if (!search.found)
        fail_arguments(&search);
    search.settled = true;
    if (search.best.method && search.count)
        offer_all(&search);
    convert_arguments(&search);
    if (search.best.function)
        lower_library_call(&search);
    else
        lower_own_call(&search);
    call->first = NULL;
}
