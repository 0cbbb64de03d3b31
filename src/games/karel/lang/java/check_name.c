/* What a name, or a row of names with dots, stands for. */
#include "games/karel/lang/java/checker.h"

#include "base/str.h"
#include "games/karel/lang/java/library.h"
#include "games/karel/lang/suggest.h"

#include <ctype.h>

enum { LONGEST_PACKAGE = 8 };

static JavaVariable *find_field(const JavaChecker *checker, const JavaClass *class, Name *name) {
    JavaVariable *best = NULL;
    for (JavaVariable *field = java_meaning(checker->compilation, name)->fields; field;
         field = field->next_same_name) {
        const int distance = java_class_distance(class, field->owner);
        if (distance >= 0 && (!best || distance < java_class_distance(class, best->owner)))
            best = field;
    }
    return best;
}

static JavaVariable *find_variable(const JavaChecker *checker, Name *name) {
    JavaVariable *local = java_meaning(checker->compilation, name)->local;
    return local && local->method == checker->method
               ? local
               : find_field(checker, checker->method->owner, name);
}

static bool is_package(const JavaChecker *checker, const JavaExpression *path) {
    for (int i = 0; i < LONGEST_PACKAGE && path->kind == JAVA_MEMBER &&
                    islower((unsigned char)*path->name->text);
         i++)
        path = path->first;
    if (path->kind != JAVA_NAME || find_variable(checker, path->name))
        return false;
    return string_equal(path->name->text, "java") || string_equal(path->name->text, "acm") ||
           string_equal(path->name->text, "stanford");
}

static bool is_class_name(const JavaChecker *checker, const JavaExpression *path) {
    return path->kind == JAVA_NAME ? !find_variable(checker, path->name)
                                   : path->kind == JAVA_MEMBER && is_package(checker, path->first);
}

static bool has_known_package(const JavaExpression *class) {
    static const char *const packages[] = {"lang", "util", "awt", "karel"};
    for (int i = 0; class->first && i < COUNT_OF(packages); i++)
        if (string_equal(class->first->name->text, packages[i]))
            return true;
    return !class->first;
}

static bool is_console(const JavaChecker *checker, const JavaExpression *path) {
    if (path->kind == JAVA_NAME && is_class_name(checker, path))
        return java_library_is_console(java_imported_from(checker->method->owner, path->name),
                                       path->name->text);
    return path->kind == JAVA_MEMBER && is_class_name(checker, path->first) &&
           java_library_is_console(path->first->name->text, path->name->text);
}

/* The class that `Outer.Inner` names, or NULL. */
static JavaClass *find_member_class(const JavaChecker *checker, const JavaExpression *path) {
    if (path->kind != JAVA_MEMBER || path->first->kind != JAVA_NAME ||
        !is_class_name(checker, path->first))
        return NULL;
    JavaClass *class = java_meaning(checker->compilation, path->name)->class;
    return class && class->outer && class->outer->name == path->first->name ? class : NULL;
}

static JavaScope scope_of_class(JavaChecker *checker, JavaClass *class) {
    java_load_class(checker, class);
    return (JavaScope){.class = class, .exact = true};
}

/* The parser cannot tell `a.b` the field from `a.b` the class in a package. As in Java, a variable
 * hides a class of its name, and the student's class hides the library's. */
JavaScope java_check_scope(JavaChecker *checker, JavaExpression *before_dot) {
    JavaClass *own = checker->method->owner;
    const char *word = before_dot && before_dot->kind == JAVA_NAME ? before_dot->name->text : "";
    if (!before_dot || string_equal(word, "this"))
        return (JavaScope){.class = own, .inherits = own->runs || (own->outer && own->outer->runs)};
    if (string_equal(word, "super"))
        return (JavaScope){.class = own->parent, .inherits = own->runs, .exact = true};
    if (is_console(checker, before_dot))
        return (JavaScope){.library = "System.out"};
    JavaClass *class = find_member_class(checker, before_dot);
    if (class)
        return scope_of_class(checker, class);
    if (is_class_name(checker, before_dot)) {
        const char *name = before_dot->name->text;
        const char *library = has_known_package(before_dot) ? java_library_class(name) : NULL;
        const bool hidden = before_dot->kind == JAVA_NAME &&
                            java_meaning(checker->compilation, before_dot->name)->class;
        if (library && !hidden)
            return (JavaScope){.library = library};
        class = java_find_class(checker, before_dot->name, before_dot->focus);
        if (class)
            return scope_of_class(checker, class);
        if (before_dot->kind == JAVA_MEMBER)
            JAVA_ERROR(checker, before_dot->focus,
                       "the class `%s` is not supported in Karel programs", name);
        before_dot->before_dot = true;
    }
    java_check_value(checker, before_dot);
    return (JavaScope){0};
}

static bool use_variable(JavaExpression *expression, JavaVariable *variable) {
    if (!variable)
        return false;
    expression->kind = JAVA_VARIABLE;
    expression->type = variable->type;
    expression->variable = variable;
    expression->first = NULL;
    return true;
}

static bool use_constant(JavaExpression *expression, const char *library) {
    JavaType type;
    Value value;
    if (!java_library_constant(library, expression->name->text, &type, &value))
        return false;
    java_make_constant(expression, type, value);
    return true;
}

static bool use_inherited_constant(const JavaChecker *checker, JavaExpression *expression) {
    CornerColor color;
    const bool is_color =
        checker->super_karel && karel_color_find(SPELLING_CAMEL_CASE, expression->name->text,
                                                 expression->name->length, &color);
    if (is_color)
        return use_constant(expression, "Color");
    if (expression->first)
        return false;
    const char *library = java_imported_from(checker->method->owner, expression->name);
    return library && use_constant(expression, library);
}

static void offer_variables(const JavaChecker *checker, const JavaClass *class,
                            Suggestion *suggestion) {
    for (size_t i = 0; i < checker->locals.count; i++)
        suggestion_offer(suggestion, checker->locals.items[i]->name->text);
    for (size_t i = 0; class && i < class->visible.count; i++)
        for (const JavaVariable *field = class->visible.items[i]->fields; field;
             field = field->next)
            suggestion_offer(suggestion, field->name->text);
    for (const char *const *color = karel_color_names(SPELLING_CAMEL_CASE); *color; color++)
        suggestion_offer(suggestion, *color);
    suggestion_offer(suggestion, "true");
    suggestion_offer(suggestion, "false");
    java_library_offer(NULL, suggestion);
}

_Noreturn static void fail_unknown(JavaChecker *checker, const JavaExpression *expression,
                                   const JavaClass *class) {
    const Name *name = expression->name;
    CornerColor color;
    if (name->reserved)
        JAVA_ERROR(checker, expression->focus,
                   "`%s` can only be used before a dot in Karel programs", name->text);
    if (karel_command_find(SPELLING_CAMEL_CASE, name->text, name->length) ||
        java_meaning(checker->compilation, expression->name)->methods)
        JAVA_ERROR(checker, expression->focus,
                   "`%s` is a method, so it needs brackets: write `%s()`", name->text, name->text);
    if (karel_color_find(SPELLING_CAMEL_CASE, name->text, name->length, &color))
        JAVA_ERROR(checker, expression->focus,
                   "only `SuperKarel` knows colors such as `%s`: write `extends SuperKarel`",
                   name->text);
    Suggestion suggestion = {.unknown = name->text};
    if (string_equal(name->text, "BLANK") || string_equal(name->text, "None"))
        suggestion.best = "null";
    offer_variables(checker, class, &suggestion);
    if (expression->before_dot && string_equal(name->text, "karel"))
        JAVA_ERROR(checker, expression->focus,
                   "commands need no `karel.` before them: write just `move();`");
    if (expression->before_dot && !suggestion.best && isupper((unsigned char)*name->text))
        JAVA_ERROR(checker, expression->focus,
                   "the class `%s` is not supported in Karel programs, and there is no `%s.java` "
                   "beside this file",
                   name->text, name->text);
    JAVA_ERROR(checker, expression->focus, "there is no variable `%s` here%s", name->text,
               suggestion.best
                   ? suggestion_text(&suggestion).text
                   : "; declare it first, with its type, and use it inside the same braces");
}

static void check_member_of_value(JavaChecker *checker, JavaExpression *member) {
    const JavaType type = member->first->type;
    const bool length = string_equal(member->name->text, "length");
    if (!length || !type.dimensions) {
        const char *hint = "";
        if (type.dimensions)
            hint = "; did you mean `length`?";
        else if (length && java_is(type, JAVA_STRING))
            hint = "; did you mean `length()`?";
        JAVA_ERROR(checker, member->focus, "%s has no field `%s`%s", java_a_type(type).text,
                   member->name->text, hint);
    }
    member->kind = JAVA_LENGTH;
    member->type = java_type(JAVA_INT);
}

void java_check_name(JavaChecker *checker, JavaExpression *name) {
    const JavaScope scope = java_check_scope(checker, name->first);
    if (scope.library) {
        if (use_constant(name, scope.library))
            return;
        Suggestion suggestion = {.unknown = name->name->text};
        java_library_offer(scope.library, &suggestion);
        JAVA_ERROR(checker, name->focus, "`%s.%s` is not supported in Karel programs%s",
                   scope.library, name->name->text, suggestion_text(&suggestion).text);
    }
    if (!scope.class && !scope.exact) {
        check_member_of_value(checker, name);
        return;
    }
    JavaVariable *variable = NULL;
    if (!name->first)
        variable = find_variable(checker, name->name);
    else if (scope.class)
        variable = find_field(checker, scope.class, name->name);
    if (variable && variable->type.base == JAVA_INFERRED)
        JAVA_ERROR(checker, name->focus, "the type of `%s` is not known yet", name->name->text);
    if (!use_variable(name, variable) && !use_inherited_constant(checker, name))
        fail_unknown(checker, name, scope.class);
}
