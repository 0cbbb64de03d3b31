/* What a name, or a row of names with dots, stands for. */
#include "games/karel/lang/java/relations.h"

#include "base/str.h"

enum { LONGEST_PATH = 16 };

/* A variable, and for a field the class around the name that has it. */
typedef struct {
    JavaVariable *variable;
    JavaClass *holder;
} Found;

static Found find_around(JavaChecker *checker, Name *name, bool any) {
    const JavaMeaning *meaning = java_meaning(checker->compilation, name);
    for (JavaContext at = java_context(checker); at.class; at = java_outer_context(at)) {
        for (JavaVariable *local = meaning->local; local; local = local->next_same_name)
            if (local->method == at.method)
                return (Found){.variable = local};
        java_link(checker, at.class);
        JavaVariable *field = java_find_field(checker, at.class, name, any);
        if (field)
            return (Found){.variable = field, .holder = at.class};
    }
    return (Found){0};
}

static Found find_variable(JavaChecker *checker, Name *name) {
    const JavaFile *file = checker->method->owner->file;
    Found found = find_around(checker, name, false);
    if (!found.variable)
        found = find_around(checker, name, true);
    for (const JavaImport *import = file->imports; import && !found.variable;
         import = import->next) {
        if (!import->is_static || (!import->all && import->path->name != name))
            continue;
        JavaClass *class = java_imported_class(checker, file, import);
        if (class)
            java_link(checker, class);
        JavaVariable *field = class ? java_find_field(checker, class, name, true) : NULL;
        if (field && field->is.is_static)
            found.variable = field;
    }
    return found;
}

/* Whether code there can reach what is around its class. */
static bool is_inner(JavaContext at) {
    return at.class->outer && !at.class->is.is_static && !(at.method && at.method->is.is_static);
}

/* The class directly inside the local's method keeps the copy, and those inside that reach it
 * through their outer instances. */
void java_capture(JavaChecker *checker, JavaVariable *local, SourcePlace place) {
    if (local->method == checker->method)
        return;
    if (local->changed)
        JAVA_ERROR(checker, place,
                   "`%s` changes, so a lambda or an inner class cannot use it; copy it to a new "
                   "variable first",
                   local->name->text);
    local->captured = true;
    JavaContext at = java_context(checker);
    while (is_inner(at) && at.class->enclosing != local->method)
        at = java_outer_context(at);
    if (!is_inner(at))
        JAVA_ERROR(checker, place, "`%s` is a variable of another method, and out of reach here",
                   local->name->text);
    for (size_t i = 0; i < at.class->captures.count; i++)
        if (at.class->captures.items[i].local == local)
            return;
    JavaVariable *field = JAVA_NEW_NODE(checker, JavaVariable);
    *field = (JavaVariable){.name = local->name, .type = local->type, .owner = at.class};
    JAVA_PUSH(checker, &at.class->captures, (JavaCapture){.local = local, .field = field});
}

/* There is one Karel that runs, so a static method can be let off for using it. */
JavaExpression *java_enclosing_instance(JavaChecker *checker, JavaClass *class,
                                        const JavaExpression *use) {
    JavaExpression *node =
        java_new_node(checker, JAVA_THIS, java_own_type(checker, class), use->place);
    node->class = class;
    bool reachable = !checker->method->is.is_static;
    for (JavaClass *inner = checker->method->owner; reachable && inner != class;
         inner = inner->outer) {
        java_link(checker, inner);
        reachable = inner->outer_field != NULL;
    }
    if (reachable)
        return node;
    if (!class->runs)
        JAVA_ERROR(checker, use->focus,
                   "`%s` needs an object of the class `%s`, and `static` code has none",
                   use->name->text, class->name->text);
    if (checker->method->owner->file->imports)
        compilation_warn(checker->compilation, use->focus,
                         "javac would reject this: `static` code cannot use `%s`", use->name->text);
    node->kind = JAVA_THE_KAREL;
    return node;
}

static JavaClass *own_class(const JavaChecker *checker) {
    JavaClass *class = checker->method->owner;
    while (class->kind == JAVA_LAMBDA_CLASS)
        class = class->outer;
    return class;
}

/* `this`, `super`, `Outer.this` or `Interface.super`. Returns the type that it is seen as. */
static JavaType check_this(JavaChecker *checker, JavaExpression *node) {
    const bool is_super = string_equal(node->name->text, "super");
    JavaClass *named =
        node->first ? java_find_class(checker, java_context(checker), node->first) : NULL;
    JavaClass *class = own_class(checker);
    const bool of_interface = is_super && named && named != class &&
                              named->kind == JAVA_INTERFACE &&
                              java_is_subclass(checker, class, named);
    while (node->first && !of_interface && class && class != named)
        class = class->outer;
    if (!class)
        JAVA_ERROR(checker, node->place, "only a class around this code can stand before `.%s`",
                   node->name->text);
    JavaExpression *instance = java_enclosing_instance(checker, class, node);
    instance->next = node->next;
    *node = *instance;
    return is_super ? java_as_ancestor(checker, node->type, of_interface ? named : class->parent)
                    : node->type;
}

/* The parser cannot tell `a.b` the field from `a.b` the class in a package. As in Java, a variable
 * hides a class of its name. */
static JavaClass *named_class(JavaChecker *checker, const JavaExpression *path) {
    const JavaExpression *root = path;
    for (int i = 0; i < LONGEST_PATH && root->kind == JAVA_MEMBER; i++)
        root = root->first;
    if (root->kind != JAVA_NAME || find_variable(checker, root->name).variable)
        return NULL;
    JavaClass *class = java_find_class(checker, java_context(checker), path);
    static const char *const roots[] = {"java", "javax", "acm", "stanford"};
    const bool in_package = path->kind == JAVA_MEMBER && *path->first->name->text >= 'a';
    for (int i = 0; !class && in_package && i < COUNT_OF(roots); i++)
        if (string_equal(root->name->text, roots[i]))
            java_fail_unknown_class(checker, java_context(checker), path);
    return class;
}

JavaScope java_check_scope(JavaChecker *checker, JavaExpression *before_dot) {
    if (before_dot->kind == JAVA_TYPE) {
        java_resolve_type(checker, java_context(checker), &before_dot->type);
        return (JavaScope){.type = before_dot->type, .is_class = true};
    }
    const bool named = before_dot->kind == JAVA_NAME || before_dot->kind == JAVA_MEMBER;
    if (named && string_equal(before_dot->name->text, "super"))
        return (JavaScope){.type = check_this(checker, before_dot), .exact = true};
    JavaClass *class = named ? named_class(checker, before_dot) : NULL;
    if (class) {
        before_dot->kind = JAVA_TYPE;
        before_dot->type = java_type_of_class(checker, class);
        before_dot->first = NULL;
        java_link(checker, class);
        return (JavaScope){.type = before_dot->type, .is_class = true};
    }
    before_dot->before_dot = true;
    java_check_value(checker, before_dot);
    return (JavaScope){.type = before_dot->type};
}

static void use_field(JavaChecker *checker, JavaExpression *node, JavaVariable *field,
                      JavaType receiver) {
    java_check_access(checker, field->owner, field->is, node);
    java_settle_field(checker, field);
    node->kind = JAVA_VARIABLE;
    node->variable = field;
    node->type = field->is.is_static
                     ? field->type
                     : java_member_type(checker, receiver, field->owner, field->type);
    if (field->is.is_static && !field->constant)
        java_use_statics(checker, field->owner);
    if (!field->is.is_static)
        java_use_class(checker, field->owner);
}

static void check_plain_name(JavaChecker *checker, JavaExpression *node) {
    const Found found = find_variable(checker, node->name);
    JavaVariable *variable = found.variable;
    if (!variable)
        java_fail_unknown_variable(checker, node, NULL);
    /* cppcheck-suppress nullPointerRedundantCheck ; the line above does not return */
    if (variable->owner) {
        if (!variable->is.is_static)
            node->first = java_enclosing_instance(checker, found.holder, node);
        use_field(checker, node, variable, node->first ? node->first->type : java_type(JAVA_VOID));
        return;
    }
    if (variable->type.base >= JAVA_INFERRED && checker->compilation->errors)
        java_give_up(checker);
    if (variable->type.base >= JAVA_INFERRED)
        JAVA_ERROR(checker, node->focus, "the type of `%s` is not known yet", node->name->text);
    if (!variable->constant)
        java_capture(checker, variable, node->place);
    node->kind = JAVA_VARIABLE;
    node->variable = variable;
    node->type = variable->type;
}

static void check_member(JavaChecker *checker, JavaExpression *node) {
    const JavaScope scope = java_check_scope(checker, node->first);
    if (scope.type.dimensions && !scope.is_class && string_equal(node->name->text, "length")) {
        node->kind = JAVA_LENGTH;
        node->type = java_type(JAVA_INT);
        return;
    }
    JavaClass *class = java_is_reference(scope.type) ? java_class_of(checker, scope.type) : NULL;
    if (class)
        java_link(checker, class);
    JavaVariable *field = class ? java_find_field(checker, class, node->name, true) : NULL;
    if (!field)
        java_fail_unknown_variable(checker, node, &scope);
    if (scope.is_class && !field->is.is_static)
        JAVA_ERROR(checker, node->focus,
                   "`%s` is not `static`, so it needs an object before the dot", node->name->text);
    if (scope.is_class)
        node->first = NULL;
    use_field(checker, node, field, scope.type);
}

void java_check_name(JavaChecker *checker, JavaExpression *name) {
    if (string_equal(name->name->text, "super"))
        JAVA_ERROR(checker, name->focus, "`super` can only be used before a dot");
    if (name->name->reserved)
        check_this(checker, name);
    else if (name->first)
        check_member(checker, name);
    else
        check_plain_name(checker, name);
}
