/* Calls of methods: the student's, Karel's and the library's. */
#include "games/karel/lang/java/overloads.h"

#include "base/str.h"

/* The innermost class around the call that has a method of that name, or else a static import. */
static JavaClass *find_around(JavaChecker *checker, Name *name, JavaMethods *found) {
    const JavaFile *file = checker->method->owner->file;
    JavaClass *fallback = NULL;
    for (JavaClass *class = checker->method->owner; class; class = class->outer) {
        found->count = 0;
        if (class->kind != JAVA_LAMBDA_CLASS)
            java_add_methods(checker, class, name, found);
        for (size_t i = 0; i < found->count; i++)
            if (!found->items[i]->is.is_private || found->items[i]->owner == class)
                return class;
        fallback = found->count && !fallback ? class : fallback;
    }
    found->count = 0;
    if (fallback) {
        java_add_methods(checker, fallback, name, found);
        return fallback;
    }
    for (const JavaImport *import = file->imports; import; import = import->next) {
        JavaClass *class = import->is_static && (import->all || import->path->name == name)
                               ? java_imported_class(checker, file, import)
                               : NULL;
        if (class)
            java_add_methods(checker, class, name, found);
    }
    return NULL;
}

_Noreturn static void fail_needs_object(JavaChecker *checker, const JavaExpression *call) {
    const char *name = call->name->text;
    if (call->choice->method->command)
        JAVA_ERROR(checker, call->place, "commands need nothing before them: write just `%s()`",
                   name);
    JAVA_ERROR(checker, call->focus, "`%s` is not `static`, so it needs an object before the dot",
               name);
}

static void begin_plain_call(JavaChecker *checker, JavaExpression *call) {
    JavaMethods candidates = {0};
    JavaClass *class = find_around(checker, call->name, &candidates);
    if (!candidates.count)
        java_fail_unknown_method(checker, call, NULL);
    const JavaType type = class ? java_own_type(checker, class) : java_class_type(checker->object);
    java_choose_overload(checker, call, &candidates, (JavaReceiver){.type = type});
    if (call->choice->method->is.is_static)
        return;
    if (!class)
        fail_needs_object(checker, call);
    call->first = java_enclosing_instance(checker, class, call);
}

void java_begin_call(JavaChecker *checker, JavaExpression *call) {
    if (call->name->reserved)
        JAVA_ERROR(checker, call->place,
                   "`%s(...)` can only be the first statement of a constructor", call->name->text);
    if (!call->first) {
        begin_plain_call(checker, call);
        return;
    }
    const JavaScope scope = java_check_scope(checker, call->first);
    JavaMethods candidates = {0};
    if (java_is_reference(scope.type) && !java_is(scope.type, JAVA_NULL))
        java_add_methods(checker, java_class_of(checker, scope.type), call->name, &candidates);
    if (!candidates.count)
        java_fail_unknown_method(checker, call, &scope);
    java_choose_overload(checker, call, &candidates, (JavaReceiver){.type = scope.type});
    call->exact |= scope.exact;
    if (scope.is_class && !call->choice->method->is.is_static)
        fail_needs_object(checker, call);
    if (scope.is_class)
        call->first = NULL;
}

static JavaMethod *exact_target(JavaChecker *checker, const JavaExpression *call) {
    JavaMethod *method = call->choice->method;
    if (method->is.abstract)
        JAVA_ERROR(checker, call->focus, "`%s` is abstract in `%s`, so there is nothing to call",
                   method->name->text, method->owner->name->text);
    return method;
}

void java_check_call(JavaChecker *checker, JavaExpression *call) {
    if (!call->choice)
        java_begin_call(checker, call);
    JavaMethod *method = call->exact ? exact_target(checker, call) : call->choice->method;
    JavaType type = java_fit_arguments(checker, call);
    call->kind = JAVA_CALL;
    call->method = method;
    call->type = method->result;
    if (method->is.is_static && !method->native)
        java_use_statics(checker, method->owner);
    if (method->is.is_static || call->exact)
        java_use_method(checker, method);
    else
        java_use_slot(checker, method);
    if (method->result.base == JAVA_ANY && call->arguments) {
        call->type = call->arguments->type; /* a native that gives an array like its first */
        return;
    }
    if (call->first && call->first->type.dimensions && string_equal(call->name->text, "clone"))
        type = call->first->type;
    java_narrow(checker, call, type);
}

void java_call_on(JavaChecker *checker, JavaExpression *value, const char *method) {
    java_wrap(checker, value, JAVA_INVOKE, value->type);
    value->name = compilation_name(checker->compilation, method);
    java_check_call(checker, value);
}

void java_pass_to(JavaChecker *checker, JavaExpression *value, const char *class,
                  const char *method) {
    value->arguments = java_wrap(checker, value, JAVA_INVOKE, value->type);
    value->first = java_new_node(checker, JAVA_TYPE,
                                 java_type_of_class(checker, java_library_class(checker, class)),
                                 value->place);
    value->name = compilation_name(checker->compilation, method);
    java_check_call(checker, value);
}
