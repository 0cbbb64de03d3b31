/* Lambdas and method references. Each becomes a class of one method that implements the interface
 * that is wanted. A reference is first rewritten as a lambda: `Pos::x` as `p -> p.x()`. */
#include "games/karel/lang/java/relations.h"

static bool takes(const JavaMethod *method, int count) {
    return method->variadic ? count >= method->parameter_count - 1
                            : count == method->parameter_count;
}

static bool has_method(JavaChecker *checker, JavaType type, Name *name, int count, bool is_static) {
    JavaMethods found = {0};
    if (java_is_reference(type))
        java_add_methods(checker, java_class_of(checker, type), name, &found);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]->is.is_static == is_static && takes(found.items[i], count))
            return true;
    return false;
}

static JavaScope check_left_side(JavaChecker *checker, JavaExpression *reference) {
    JavaScope scope = java_check_scope(checker, reference->first);
    if (scope.exact)
        reference->first->type = scope.type;
    reference->exact |= scope.exact;
    return scope;
}

bool java_lambda_fits(JavaChecker *checker, JavaExpression *node, JavaType type) {
    const JavaMethod *wanted = java_functional_method(checker, type);
    if (!wanted || node->kind == JAVA_LAMBDA)
        return wanted && node->method->parameter_count == wanted->parameter_count;
    const JavaScope scope = check_left_side(checker, node);
    const int count = wanted->parameter_count;
    if (node->name->reserved)
        return true;
    JavaMethods found = {0};
    if (java_is_reference(scope.type))
        java_add_methods(checker, java_class_of(checker, scope.type), node->name, &found);
    if (!found.count)
        java_fail_unknown_method(checker, node, &scope);
    return has_method(checker, scope.type, node->name, count, scope.is_class) ||
           (scope.is_class && has_method(checker, scope.type, node->name, count - 1, false));
}

static JavaExpression *name_node(JavaChecker *checker, Name *name, SourcePlace place) {
    JavaExpression *node = JAVA_NEW_NODE(checker, JavaExpression);
    *node = (JavaExpression){.kind = JAVA_NAME, .place = place, .focus = place, .name = name};
    return node;
}

/* The object of `list::add` is worked out once, and kept in a field. */
static JavaExpression *bind_object(JavaChecker *checker, JavaExpression *node, JavaClass *class) {
    class->bound_field = JAVA_NEW_NODE(checker, JavaVariable);
    *class->bound_field = (JavaVariable){.type = node->first->type, .owner = class};
    node->second = node->first;
    JavaExpression *object = java_variable_node(checker, class->bound_field, node->place);
    object->first = java_new_node(checker, JAVA_THIS, java_class_type(class), node->place);
    object->first->class = class;
    return object;
}

static JavaExpression *reference_body(JavaChecker *checker, JavaExpression *node, JavaClass *class,
                                      JavaMethod *method) {
    const JavaScope scope = check_left_side(checker, node);
    JavaExpression *call = name_node(checker, node->name, node->place);
    JavaExpression **last = &call->arguments;
    for (const JavaVariable *parameter = method->parameters; parameter;
         parameter = parameter->next) {
        *last = name_node(checker, parameter->name, node->place);
        last = &(*last)->next;
    }
    call->kind = JAVA_INVOKE;
    call->exact = node->exact;
    if (node->name->reserved) {
        if (!scope.is_class || !java_is_reference(scope.type) ||
            (scope.type.dimensions && method->parameter_count != 1))
            JAVA_ERROR(checker, node->place, "`::new` needs the name of a class before it");
        call->kind = scope.type.dimensions ? JAVA_NEW_ARRAY : JAVA_NEW;
        call->type = scope.type;
        call->name = java_class_of(checker, scope.type)->name;
    } else if (!scope.is_class) {
        call->first = bind_object(checker, node, class);
    } else if (has_method(checker, scope.type, node->name, method->parameter_count, true) ||
               !method->parameters) {
        call->first = node->first;
    } else {
        if (method->parameters->type.unknown)
            method->parameters->type = scope.type;
        call->first = call->arguments;
        call->arguments = call->first->next;
        call->first->next = NULL;
    }
    return call;
}

static JavaMethod *reference_method(JavaChecker *checker, const JavaExpression *node, int count) {
    JavaMethod *method = JAVA_NEW_NODE(checker, JavaMethod);
    *method = (JavaMethod){.place = node->place,
                           .end = node->place,
                           .parameter_count = count,
                           .body = JAVA_NEW_NODE(checker, JavaStatement),
                           .hidden = true,
                           .is_expression = true};
    *method->body =
        (JavaStatement){.kind = JAVA_BLOCK, .body = JAVA_NEW_NODE(checker, JavaStatement)};
    *method->body->body = (JavaStatement){.kind = JAVA_RETURN, .place = node->place};
    JavaVariable **last = &method->parameters;
    for (int i = 0; i < count; i++, last = &(*last)->next) {
        *last = JAVA_NEW_NODE(checker, JavaVariable);
        **last = (JavaVariable){
            .name = compilation_name(checker->compilation, format_label("%d", i).text),
            .type = java_type(JAVA_INFERRED),
            .has_value = true};
    }
    return method;
}

/* The interface's variables: those that are known, and free ones for the lambda to decide. */
static JavaBindings bind_interface(JavaChecker *checker, JavaType wanted) {
    JavaBindings bindings = {0};
    java_bind_free(checker, &bindings, &wanted.class->variables);
    for (size_t i = 0; wanted.arguments && i < bindings.count; i++) {
        if (wanted.arguments[i].unknown)
            continue;
        bindings.items[i].type = wanted.arguments[i];
        bindings.items[i].type.wildcard = JAVA_EXACT;
        bindings.items[i].state = JAVA_FIXED;
    }
    return bindings;
}

/* A lambda, and the method that it stands for. */
typedef struct {
    JavaMethod *method;
    const JavaMethod *abstract;
    JavaType interface; /* with its own variables */
    JavaBindings bindings;
} Fitting;

static JavaType in_interface(JavaChecker *checker, const Fitting *fitting, JavaType declared) {
    return java_member_type(checker, fitting->interface, fitting->abstract->owner, declared);
}

static void type_parameters(JavaChecker *checker, const Fitting *fitting) {
    const JavaVariable *declared = fitting->abstract->parameters;
    for (JavaVariable *own = fitting->method->parameters; own;
         own = own->next, declared = declared->next) {
        const JavaType type = java_substitute(checker, &fitting->bindings,
                                              in_interface(checker, fitting, declared->type));
        java_resolve_type(checker, java_context(checker), &own->type);
        if (own->type.base == JAVA_INFERRED)
            own->type = type;
        else if (java_is_reference(type) != java_is_reference(own->type) ||
                 !(java_is_reference(type) ? java_is_castable(checker, type, own->type)
                                           : java_same(type, own->type)))
            JAVA_ERROR(checker, own->place, "`%s` has to be %s here", own->name->text,
                       java_a_type(type).text);
    }
}

static void learn_from_lambda(JavaChecker *checker, Fitting *fitting) {
    const JavaVariable *declared = fitting->abstract->parameters;
    for (const JavaVariable *own = fitting->method->parameters; own;
         own = own->next, declared = declared->next)
        java_infer_from_value(checker, &fitting->bindings,
                              in_interface(checker, fitting, declared->type), own->type);
    java_infer_from_value(checker, &fitting->bindings,
                          in_interface(checker, fitting, fitting->abstract->result),
                          fitting->method->result);
}

static JavaClass *make_class(JavaChecker *checker, const JavaExpression *node, JavaType interface) {
    JavaClass *class =
        java_new_class(checker->compilation, compilation_name(checker->compilation, "lambda"),
                       node->place, checker->method->owner->file);
    class->kind = JAVA_LAMBDA_CLASS;
    class->outer = checker->method->owner;
    class->enclosing = checker->method;
    class->checked = true;
    JAVA_PUSH(checker, &class->supertypes, java_class_type(interface.class));
    java_link(checker, class);
    java_use_class(checker, class);
    return class;
}

void java_check_lambda(JavaChecker *checker, JavaExpression *node) {
    const JavaType wanted = node->wanted ? *node->wanted : java_type(JAVA_VOID);
    const JavaMethod *abstract = java_functional_method(checker, wanted);
    if (!abstract)
        JAVA_ERROR(
            checker, node->place,
            "a lambda or a method reference can only stand for an interface with one method, "
            "such as `Comparator`");
    if (!java_lambda_fits(checker, node, wanted))
        JAVA_ERROR(checker, node->place, "for %s, this has to take %s", java_a_type(wanted).text,
                   format_counted(abstract->parameter_count, "argument", "arguments").text);
    const bool is_reference = node->kind == JAVA_REFERENCE;
    JavaClass *class = make_class(checker, node, wanted);
    JavaMethod *method =
        is_reference ? reference_method(checker, node, abstract->parameter_count) : node->method;
    Fitting fitting = {.method = method,
                       .abstract = abstract,
                       .interface = java_own_type(checker, wanted.class),
                       .bindings = bind_interface(checker, wanted)};
    method->name = class->name;
    method->owner = class;
    method->resolved = true;
    class->methods = method;
    type_parameters(checker, &fitting);
    if (is_reference)
        method->body->body->value = reference_body(checker, node, class, method);
    method->result = java_substitute(checker, &fitting.bindings,
                                     in_interface(checker, &fitting, abstract->result));
    if (java_is_reference(abstract->result) &&
        !java_is_subtype(checker, method->result, abstract->result))
        method->result = java_erase(checker, abstract->result);
    method->infers_result = java_is(method->result, JAVA_OBJECT) && method->result.unknown &&
                            method->result.class == checker->object;
    java_check_method(checker, method);
    learn_from_lambda(checker, &fitting);
    node->type = java_substitute(checker, &fitting.bindings, fitting.interface);
    node->inferred = true;
    node->first = NULL;
    node->method = NULL;
    java_construct(checker, node, class);
}
