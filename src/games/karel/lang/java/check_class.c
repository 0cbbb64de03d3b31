/* A class as a whole, and each of its methods in turn. */
#include "games/karel/lang/java/relations.h"

enum { MOST_OVERLOADS = 200 };

typedef struct {
    JavaChecker *checker;
    JavaMethod *method;
    JavaVariable *field;
} Task;

/* This may interrupt the check of another method, which then goes on where it was. */
static void attempt_in(void (*work)(void *context), Task task) {
    JavaChecker *checker = task.checker;
    JavaMethod *const method = checker->method;
    JavaStatement *const enclosing = checker->enclosing;
    const size_t locals = checker->locals.count;
    const int depth = checker->depth;
    checker->method = task.method;
    checker->enclosing = NULL;
    compilation_attempt(checker->compilation, work, &task);
    java_close_scope(checker, locals);
    checker->method = method;
    checker->enclosing = enclosing;
    checker->depth = depth;
}

static bool is_constructor_call(const JavaStatement *statement) {
    return statement && statement->kind == JAVA_EXPRESSION &&
           statement->value->kind == JAVA_INVOKE && statement->value->name->reserved;
}

/* Every constructor starts by calling another. */
static void begin_constructor(JavaChecker *checker, JavaMethod *constructor) {
    JavaStatement *first = constructor->body->body;
    if (!is_constructor_call(first)) {
        JavaExpression *call = JAVA_NEW_NODE(checker, JavaExpression);
        *call = (JavaExpression){.kind = JAVA_INVOKE,
                                 .place = constructor->place,
                                 .focus = constructor->place,
                                 .name = compilation_name(checker->compilation, "super")};
        first = JAVA_NEW_NODE(checker, JavaStatement);
        *first = (JavaStatement){.kind = JAVA_EXPRESSION,
                                 .place = constructor->place,
                                 .implied = true,
                                 .value = call,
                                 .next = constructor->body->body};
        constructor->body->body = first;
    }
    java_check_constructor_call(checker, first->value);
}

static void check_body(void *context) {
    const Task *task = context;
    JavaChecker *checker = task->checker;
    JavaMethod *method = task->method;
    java_resolve_method(checker, method);
    for (JavaVariable *parameter = method->parameters; parameter; parameter = parameter->next)
        java_declare_local(checker, parameter);
    if (method->is_constructor && method->owner->parent)
        begin_constructor(checker, method);
    java_check_list(checker, method->body);
    if (checker->compilation->errors == 0)
        java_check_flow(checker->compilation, method);
}

void java_check_method(JavaChecker *checker, JavaMethod *method) {
    if (method->checked || !method->body || checker->linking)
        return;
    method->checked = true;
    java_use_method(checker, method);
    const int errors = checker->compilation->errors;
    attempt_in(check_body, (Task){.checker = checker, .method = method});
    if (checker->compilation->errors > errors && method->owner->file->library)
        compilation_warn(checker->compilation, method->place,
                         "that error is in `%s.%s`, in Quadrille's own library",
                         method->owner->name->text, method->name->text);
}

static void check_first_value(void *context) {
    const Task *task = context;
    java_check_declaration(task->checker, task->field->declaration);
}

void java_settle_field(JavaChecker *checker, JavaVariable *field) {
    const JavaType type = java_field_type(checker, field);
    if (field->settled || !field->is.final || !field->has_value ||
        !(java_is_primitive(type) || java_is(type, JAVA_STRING)))
        return;
    JavaClass *class = field->owner;
    attempt_in(check_first_value,
               (Task){.checker = checker,
                      .method = field->is.is_static ? &class->static_setup : &class->setup,
                      .field = field});
}

static void check_result(JavaChecker *checker, JavaClass *class, const JavaMethod *method,
                         const JavaMethod *inherited) {
    const JavaType own = java_own_type(checker, class);
    const JavaType given = java_member_type(checker, own, method->owner, method->result);
    const JavaType wanted = java_member_type(checker, own, inherited->owner, inherited->result);
    const bool suits = java_is_reference(wanted)
                           ? java_is_subtype(checker, given, wanted) &&
                                 java_is_subtype(checker, given, inherited->result)
                           : java_same(given, wanted);
    if (!suits)
        JAVA_ERROR(checker, method->owner == class ? method->place : class->place,
                   "`%s` replaces the method of `%s`, so its result type must be `%s`",
                   method->name->text, inherited->owner->name->text, java_type_name(wanted).text);
}

static void check_override(JavaChecker *checker, const JavaMethod *method,
                           const JavaMethod *inherited) {
    check_result(checker, method->owner, method, inherited);
    if (inherited->is.final)
        JAVA_ERROR(checker, method->place, "`%s` is `final` in `%s`, so it cannot be replaced",
                   method->name->text, inherited->owner->name->text);
}

static void check_signature(void *context) {
    const Task *task = context;
    JavaChecker *checker = task->checker;
    JavaMethod *method = task->method;
    JavaClass *class = method->owner;
    JavaMethods others = {0};
    for (JavaMethod *other = class->constructors; method->is_constructor && other;
         other = other->next)
        JAVA_PUSH(checker, &others, other);
    if (!method->is_constructor)
        java_add_methods(checker, class, method->name, &others);
    if (others.count > MOST_OVERLOADS) {
        checker->linking++;
        JAVA_ERROR(checker, method->place, "up to %d methods may share a name", MOST_OVERLOADS);
    }
    const JavaMethod *replaced = NULL;
    for (size_t i = 0; i < others.count; i++) {
        JavaMethod *other = others.items[i];
        if (other == method || !java_same_signature(checker, class, method, other))
            continue;
        if (other->owner == class && other->place.offset <= method->place.offset)
            JAVA_ERROR(checker, method->place, "there is already a %s `%s`, on line %d",
                       method->is_constructor ? "constructor" : "method", method->name->text,
                       other->place.line);
        if (other->owner == class || !java_can_override(method, other))
            continue;
        check_override(checker, method, other);
        replaced = other;
    }
    if (method->is.overrides && !replaced && class->kind != JAVA_RECORD)
        compilation_warn(
            checker->compilation, method->place,
            "javac would reject this: `%s` is marked `@Override`, but replaces no method",
            method->name->text);
    /* A file with no imports is not meant for javac. */
    if (replaced && class->file->imports && !method->is.is_public &&
        (replaced->is.is_public || (replaced->owner->file->library && !replaced->is.is_protected)))
        compilation_warn(checker->compilation, method->place,
                         "javac would reject this: `%s` replaces a method of `%s`, so it must be "
                         "`public`",
                         method->name->text, replaced->owner->name->text);
}

static bool has_constant_bodies(const JavaClass *class) {
    for (const JavaVariable *field = class->fields; field; field = field->next)
        if (field->is_enum_constant && !field->declaration->value->class)
            return false;
    return class->kind == JAVA_ENUM;
}

static void check_completeness(void *context) {
    const Task *task = context;
    JavaChecker *checker = task->checker;
    JavaClass *class = task->method->owner;
    if (class->is.abstract || has_constant_bodies(class))
        return;
    for (size_t i = 0; i < class->ancestors.count; i++) {
        for (JavaMethod *method = class->ancestors.items[i].class->methods; method;
             method = method->next) {
            if (!method->is.abstract)
                continue;
            const JavaMethod *found = java_implementation(checker, class, method);
            if (!found)
                JAVA_ERROR(checker, class->place,
                           "`%s` is abstract in `%s`, and `%s` does not give it a body",
                           method->name->text, method->owner->name->text, class->name->text);
            else if (found->owner != class)
                check_result(checker, class, found, method);
        }
    }
}

static void resolve_members(void *context) {
    const Task *task = context;
    const JavaClass *class = task->method->owner;
    java_link(task->checker, task->method->owner);
    for (JavaVariable *field = class->fields; field; field = field->next)
        java_field_type(task->checker, field);
    for (JavaMethod *method = class->constructors; method; method = method->next)
        java_resolve_method(task->checker, method);
    for (JavaMethod *method = class->methods; method; method = method->next)
        java_resolve_method(task->checker, method);
}

static void check_methods(JavaChecker *checker, JavaMethod *list) {
    for (JavaMethod *method = list; method && !checker->linking; method = method->next) {
        attempt_in(check_signature, (Task){.checker = checker, .method = method});
        java_check_method(checker, method);
    }
}

void java_check_class(JavaChecker *checker, JavaClass *class) {
    const Task task = {.checker = checker, .method = &class->setup};
    if (class->checked || class->file->library)
        return;
    class->checked = true;
    attempt_in(resolve_members, task);
    if (!checker->linking)
        attempt_in(check_completeness, task);
    java_check_method(checker, &class->static_setup);
    java_check_method(checker, &class->setup);
    check_methods(checker, class->constructors);
    check_methods(checker, class->methods);
}

/* Such a class may read the method's locals, so it is checked while those are in scope. */
static void check_with_members(JavaChecker *checker, JavaClass *class) {
    java_use_class(checker, class);
    java_check_class(checker, class);
    for (JavaMethod *method = class->methods; method; method = method->next)
        java_check_method(checker, method);
    java_check_method(checker, &class->setup);
    for (JavaClass *member = class->members; member; member = member->next)
        check_with_members(checker, member);
}

void java_check_local_class(JavaChecker *checker, JavaClass *class) {
    class->outer = checker->method->owner;
    class->enclosing = checker->method;
    java_link(checker, class);
    check_with_members(checker, class);
}
