/* `new`, and one constructor's call of another. */
#include "games/karel/lang/java/overloads.h"

#include "base/str.h"

static void choose_constructor(JavaChecker *checker, JavaExpression *call, JavaClass *class,
                               JavaReceiver receiver) {
    const bool in_library = checker->method->owner->file->library;
    JavaMethods candidates = {0};
    for (JavaMethod *method = class->constructors; method; method = method->next)
        if (in_library || !class->file->library || !method->is.is_private)
            JAVA_PUSH(checker, &candidates, method);
    java_choose_overload(checker, call, &candidates, receiver);
    java_use_method(checker, call->choice->method);
}

void java_check_constructor_call(JavaChecker *checker, JavaExpression *call) {
    JavaClass *own = checker->method->owner;
    JavaClass *class = string_equal(call->name->text, "this") ? own : own->parent;
    call->name = class->name;
    choose_constructor(checker, call, class, (JavaReceiver){.type = java_own_type(checker, own)});
    java_fit_arguments(checker, call);
    call->kind = JAVA_CALL;
    call->method = call->choice->method;
    call->first = java_enclosing_instance(checker, own, call);
    call->exact = true;
    call->checked = true;
}

/* In `outer.new Inner()`, the name is that of a member of the outer object's class. */
static void resolve_class(JavaChecker *checker, JavaExpression *node) {
    JavaContext context = java_context(checker);
    if (node->first) {
        java_check_value(checker, node->first);
        if (!java_is(node->first->type, JAVA_OBJECT))
            JAVA_ERROR(checker, node->focus, "%s has no inner classes",
                       java_a_type(node->first->type).text);
        context = (JavaContext){.class = node->first->type.class};
    }
    java_resolve_type(checker, context, &node->type);
    if (node->type.base == JAVA_TYPE_VARIABLE)
        JAVA_ERROR(checker, node->place,
                   "`%s` is a type parameter, so it cannot be made with `new`", node->name->text);
}

/* The library makes strings with a method, since they are not instances. */
static void begin_new_string(JavaChecker *checker, JavaExpression *node) {
    node->kind = JAVA_INVOKE;
    node->first = java_new_node(
        checker, JAVA_TYPE, java_class_type(java_library_class(checker, "NewString")), node->place);
    node->name = compilation_name(checker->compilation, "String");
    java_begin_call(checker, node);
}

void java_begin_new(JavaChecker *checker, JavaExpression *node) {
    const bool diamond = node->type.base == JAVA_WRITTEN && node->type.written->diamond;
    resolve_class(checker, node);
    if (java_is(node->type, JAVA_STRING) && !node->class) {
        begin_new_string(checker, node);
        return;
    }
    JavaClass *class = java_class_of(checker, node->type);
    java_link(checker, class);
    if (class->kind == JAVA_ENUM && !node->enum_constant)
        JAVA_ERROR(checker, node->place, "`%s` is an enum: its constants are its only objects",
                   class->name->text);
    if (class->is.abstract && !node->class)
        JAVA_ERROR(checker, node->place, "`%s` is %s, so it cannot be made with `new`%s",
                   class->name->text, class->kind == JAVA_INTERFACE ? "an interface" : "abstract",
                   string_equal(class->name->text, "List") ? "; did you mean `ArrayList`?" : "");
    if (node->class && class->is.final && !node->enum_constant)
        JAVA_ERROR(checker, node->place, "`%s` is `final`, so nothing can extend it",
                   class->name->text);
    const bool is_interface = class->kind == JAVA_INTERFACE;
    choose_constructor(checker, node, is_interface ? checker->object : class,
                       (JavaReceiver){.type = node->type, .diamond = diamond});
    if (diamond && is_interface)
        java_bind_free(checker, &node->choice->bindings, &class->variables);
    node->choice->result = diamond ? java_own_type(checker, class) : node->type;
}

/* Each class in the chain gets its outer instance and its copies of locals from where `new` is. */
static void check_surroundings(JavaChecker *checker, JavaExpression *node) {
    JavaExpression **last = &node->third;
    for (JavaClass *class = node->class; class; class = class->parent) {
        for (size_t i = 0; i < class->captures.count; i++)
            java_capture(checker, class->captures.items[i].local, node->place);
        if (!class->outer_field)
            continue;
        JavaClass *around = checker->method->owner;
        while (around && !(class->enclosing ? around == class->outer
                                            : java_is_subclass(checker, around, class->outer)))
            around = around->outer;
        if (node->first &&
            java_is_subtype(checker, node->first->type, java_class_type(class->outer))) {
            *last = node->first;
            node->first = NULL;
        } else if (around) {
            *last = java_enclosing_instance(checker, around, node);
        } else {
            JAVA_ERROR(checker, node->place,
                       "`%s` is an inner class, so it needs an object of `%s`; make it `static`",
                       class->name->text, class->outer->name->text);
        }
        last = &(*last)->next;
    }
}

void java_construct(JavaChecker *checker, JavaExpression *node, JavaClass *class) {
    node->kind = JAVA_CONSTRUCT;
    node->class = class;
    java_instantiate(checker, class);
    for (JavaClass *copied = class; copied; copied = copied->parent)
        copied->copied = true;
    check_surroundings(checker, node);
    node->first = NULL;
}

void java_check_new(JavaChecker *checker, JavaExpression *node) {
    if (!node->choice)
        java_begin_new(checker, node);
    if (node->kind == JAVA_INVOKE) {
        java_check_call(checker, node);
        return;
    }
    node->type = java_fit_arguments(checker, node);
    node->method = node->choice->method;
    JavaClass *class = node->type.class;
    if (node->class) {
        node->class->extends = class->kind != JAVA_INTERFACE;
        JAVA_PUSH(checker, &node->class->supertypes, node->type);
        java_check_local_class(checker, node->class);
        class = node->class;
        node->type = java_class_type(class);
    }
    if (!checker->method->owner->file->library &&
        java_is_subclass(checker, class, java_library_class(checker, "Karel")))
        compilation_warn(checker->compilation, node->place,
                         "there is only one Karel: this object's commands move it too, where "
                         "Stanford's library would stop with an error");
    java_construct(checker, node, class);
}
