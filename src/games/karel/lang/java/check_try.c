/* `try` and `throw`. */
#include "games/karel/lang/java/relations.h"

static bool is_a(JavaChecker *checker, JavaType type, const char *class) {
    return java_is_subtype(checker, type, java_class_type(java_library_class(checker, class)));
}

/* The clause's class that takes such an exception, among the clauses before `end`; or NULL. */
static const JavaClass *catcher(JavaChecker *checker, const JavaStatement *statement,
                                const JavaStatement *end, JavaType type) {
    for (const JavaStatement *clause = statement->setup; clause != end; clause = clause->next)
        for (const JavaExpression *caught = clause->value; caught; caught = caught->next)
            if (java_is_subtype(checker, type, caught->type))
                return caught->class;
    return NULL;
}

static void check_caught_types(JavaChecker *checker, const JavaStatement *statement,
                               const JavaStatement *clause) {
    JavaType *type = &clause->variable->type;
    for (JavaExpression *caught = clause->value; caught; caught = caught->next) {
        java_resolve_type(checker, java_context(checker), &caught->type);
        if (!is_a(checker, caught->type, "Throwable"))
            JAVA_ERROR(checker, caught->place, "only an exception can be caught, and this is %s",
                       java_a_type(caught->type).text);
        const JavaClass *earlier = catcher(checker, statement, clause, caught->type);
        if (earlier)
            JAVA_ERROR(checker, caught->place,
                       "this can never be reached: the `catch` for `%s` before it takes these too",
                       earlier->name->text);
        caught->class = java_tested_class(checker, caught->type);
        *type =
            caught == clause->value ? caught->type : java_common_type(checker, *type, caught->type);
    }
}

void java_check_try(JavaChecker *checker, JavaStatement *statement) {
    checker->catches = true;
    for (const JavaStatement *clause = statement->setup; clause; clause = clause->next)
        check_caught_types(checker, statement, clause);
    java_check_enclosed(checker, statement);
    for (JavaStatement *clause = statement->setup; clause; clause = clause->next) {
        const size_t locals = checker->locals.count;
        clause->variable->is_caught = true;
        java_declare_local(checker, clause->variable);
        java_check_list(checker, clause->body);
        java_close_scope(checker, locals);
    }
    java_check_list(checker, statement->other);
}

/* A class in a `throws` that is not known here is passed over: nothing can throw it. */
static bool is_declared(JavaChecker *checker, JavaType type) {
    for (const JavaExpression *path = checker->method->throws; path; path = path->next) {
        JavaClass *class = java_find_class(checker, java_context(checker), path);
        if (class && java_is_subtype(checker, type, java_class_type(class)))
            return true;
    }
    return false;
}

static void check_expected(JavaChecker *checker, JavaType type, SourcePlace place) {
    const JavaClass *owner = checker->method->owner;
    if (checker->method->hidden || owner->kind == JAVA_LAMBDA_CLASS ||
        checker->method == &owner->setup || is_a(checker, type, "RuntimeException") ||
        is_a(checker, type, "Error") || is_declared(checker, type))
        return;
    for (const JavaStatement *around = checker->enclosing; around; around = around->target)
        if (around->kind == JAVA_TRY && catcher(checker, around, NULL, type))
            return;
    compilation_warn(checker->compilation, place,
                     "javac would reject this: %s must be caught, or declared with `throws`",
                     java_a_type(type).text);
}

void java_check_throws(JavaChecker *checker, JavaMethod *method, SourcePlace call) {
    const JavaContext context = {.class = method->owner, .method = method};
    for (const JavaExpression *path = method->throws; path; path = path->next) {
        JavaClass *class = java_find_class(checker, context, path);
        if (class)
            check_expected(checker, java_class_type(class), call);
    }
}

/* What a `catch` throws on is judged by what its `try` could throw, and so not here. */
void java_check_throw(JavaChecker *checker, JavaStatement *statement) {
    JavaExpression *value = statement->value;
    java_check_value(checker, value);
    if (!is_a(checker, value->type, "Throwable"))
        JAVA_ERROR(checker, value->place, "only an exception can be thrown, and this is %s",
                   java_a_type(value->type).text);
    if (value->kind != JAVA_VARIABLE || !value->variable->is_caught)
        check_expected(checker, value->type, statement->place);
}
