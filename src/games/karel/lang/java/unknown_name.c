/* What to say of a name that stands for no method, variable or class. */
#include "games/karel/lang/java/relations.h"

#include "base/str.h"
#include "games/karel/lang/java/parser.h"
#include "games/karel/lang/suggest.h"

#include <ctype.h>

static void offer_members(JavaChecker *checker, JavaClass *class, bool methods,
                          Suggestion *suggestion) {
    java_link(checker, class);
    for (size_t i = 0; i < class->ancestors.count; i++) {
        const JavaClass *ancestor = class->ancestors.items[i].class;
        const bool own = !ancestor->file->library;
        for (const JavaMethod *method = ancestor->methods; methods && method; method = method->next)
            if (own || !method->is.is_private)
                suggestion_offer(suggestion, method->name->text);
        for (const JavaVariable *field = ancestor->fields; !methods && field; field = field->next)
            if (own || !field->is.is_private)
                suggestion_offer(suggestion, field->name->text);
    }
}

static void offer_classes(JavaChecker *checker, const JavaClass *around, Suggestion *suggestion) {
    for (const JavaClass *class = around->file->classes; class; class = class->next)
        suggestion_offer(suggestion, class->name->text);
    for (const JavaClass *outer = around; outer; outer = outer->outer)
        for (const JavaClass *member = outer->members; member; member = member->next)
            suggestion_offer(suggestion, member->name->text);
    for (size_t i = 0; i < checker->library_names.count; i++) {
        Name *name = checker->library_names.items[i];
        if (string_starts_with(java_meaning(checker->compilation, name)->library_text, "public"))
            suggestion_offer(suggestion, name->text);
    }
}

static bool is_imported(const JavaFile *file, const Name *name) {
    for (const JavaImport *import = file->imports; import; import = import->next)
        if (import->path->name == name)
            return true;
    return false;
}

void java_fail_unknown_class(JavaChecker *checker, JavaContext context,
                             const JavaExpression *path) {
    const char *name = path->name->text;
    if (path->first || is_imported(context.class->file, path->name))
        JAVA_ERROR(checker, path->focus, "the class `%s` is not supported in Karel programs", name);
    Suggestion suggestion = {.unknown = name};
    offer_classes(checker, context.class, &suggestion);
    for (const char *const *keyword = java_lexicon.keywords; *keyword; keyword++)
        suggestion_offer(&suggestion, *keyword);
    if (string_equal(name, "bool"))
        suggestion.best = "boolean";
    JAVA_ERROR(
        checker, path->focus,
        "the class `%s` is not supported in Karel programs, and there is no `%s.java` beside "
        "this file%s",
        name, name, suggestion_text(&suggestion).text);
}

static bool is_karel(JavaChecker *checker, JavaClass *class) {
    return java_is_subclass(checker, class, java_library_class(checker, "Karel"));
}

static void explain_command(JavaChecker *checker, const JavaExpression *call, bool in_karel) {
    const char *name = call->name->text;
    const KarelCommand *command = karel_command_find(SPELLING_CAMEL_CASE, name, call->name->length);
    if (!command || (command->courses == COURSE_REEBORG && !in_karel))
        return;
    if (!in_karel)
        JAVA_ERROR(checker, call->focus, "only the class that extends `Karel` can call `%s`", name);
    if (!compilation_command(checker->compilation, name, call->name->length))
        JAVA_ERROR(
            checker, call->focus,
            "there is no method `%s` in Stanford's library; for %s's words, remove the import",
            name, course_name(course_of_set(command->courses)));
    if (command->op == OP_TURN)
        JAVA_ERROR(checker, call->focus,
                   "plain `Karel` has no `%s`: write `extends SuperKarel`, or define it yourself: "
                   "`private void %s() { %s}`",
                   name, name,
                   command->operand == TURN_RIGHT_QUARTERS ? "turnLeft(); turnLeft(); turnLeft(); "
                                                           : "turnLeft(); turnLeft(); ");
    JAVA_ERROR(checker, call->focus, "plain `Karel` has no `%s`: write `extends SuperKarel`", name);
}

_Noreturn static void fail_after_dot(JavaChecker *checker, const JavaExpression *call,
                                     JavaType type) {
    const char *name = call->name->text;
    if (!java_is_reference(type) || java_is(type, JAVA_NULL))
        JAVA_ERROR(checker, call->focus, "%s is not an object, so it has no method `%s`%s",
                   java_a_type(type).text, name,
                   string_equal(name, "equals") ? "; to compare, write `==`" : "");
    if (type.dimensions && (string_equal(name, "length") || string_equal(name, "size")))
        JAVA_ERROR(checker, call->focus, "an array's size is `.length`, without brackets");
    JavaClass *class = java_class_of(checker, type);
    if (is_karel(checker, class))
        explain_command(checker, call, true);
    Suggestion suggestion = {.unknown = name};
    offer_members(checker, class, true, &suggestion);
    if (string_equal(name, "length"))
        suggestion.best = "size";
    if (class->file->library && class != checker->object)
        JAVA_ERROR(checker, call->focus, "`%s.%s()` is not supported in Karel programs%s",
                   class->name->text, name, suggestion_text(&suggestion).text);
    JAVA_ERROR(checker, call->focus, "%s has no method `%s`%s", java_a_type(type).text, name,
               suggestion_text(&suggestion).text);
}

void java_fail_unknown_method(JavaChecker *checker, const JavaExpression *call,
                              const JavaScope *scope) {
    /* Names that beginners try, where the nearest spelling would mislead or there is none. */
    static const struct {
        const char *guess;
        const char *meant;
    } guesses[] = {{.guess = "print", .meant = "System.out.println"},
                   {.guess = "println", .meant = "System.out.println"},
                   {.guess = "moveForward", .meant = "move"},
                   {.guess = "forward", .meant = "move"},
                   {.guess = "frontIsNotClear", .meant = "frontIsBlocked"},
                   {.guess = "frontIsNotBlocked", .meant = "frontIsClear"},
                   {.guess = "isFrontClear", .meant = "frontIsClear"},
                   {.guess = "dropBeeper", .meant = "putBeeper"},
                   {.guess = "placeBeeper", .meant = "putBeeper"},
                   {.guess = "nextToABeeper", .meant = "beepersPresent"},
                   {.guess = "beepersNotPresent", .meant = "noBeepersPresent"}};
    if (scope)
        fail_after_dot(checker, call, scope->type);
    const char *name = call->name->text;
    Suggestion suggestion = {.unknown = name};
    bool in_karel = false;
    for (JavaClass *class = checker->method->owner; class; class = class->outer) {
        in_karel |= is_karel(checker, class);
        offer_members(checker, class, true, &suggestion);
    }
    explain_command(checker, call, in_karel);
    for (int i = 0; i < karel_command_count; i++)
        if (compilation_suggests(checker->compilation, &karel_commands[i]))
            suggestion_offer(&suggestion, karel_commands[i].names[SPELLING_CAMEL_CASE]);
    for (int i = 0; i < COUNT_OF(guesses); i++)
        if (string_equal(name, guesses[i].guess))
            suggestion.best = guesses[i].meant;
    JAVA_ERROR(checker, call->focus, "there is no method `%s`%s", name,
               suggestion_text(&suggestion).text);
}

static bool has_method(JavaChecker *checker, JavaClass *class, Name *name) {
    JavaMethods found = {0};
    java_add_methods(checker, class, name, &found);
    return found.count > 0;
}

_Noreturn static void fail_field(JavaChecker *checker, const JavaExpression *member,
                                 const JavaScope *scope) {
    const char *name = member->name->text;
    JavaClass *class = java_class_of(checker, scope->type);
    Suggestion suggestion = {.unknown = name};
    offer_members(checker, class, false, &suggestion);
    const Label call = format_label("%.60s()", name);
    if (scope->type.dimensions)
        suggestion.best = "length";
    else if (has_method(checker, class, member->name))
        suggestion.best = call.text;
    if (scope->is_class && class->file->library)
        JAVA_ERROR(checker, member->focus, "`%s.%s` is not supported in Karel programs%s",
                   class->name->text, name, suggestion_text(&suggestion).text);
    JAVA_ERROR(checker, member->focus, "%s has no field `%s`%s", java_a_type(scope->type).text,
               name, suggestion_text(&suggestion).text);
}

/* True if one of those classes has a method of that name instead. */
static bool offer_fields_around(JavaChecker *checker, Name *name, Suggestion *suggestion) {
    bool is_method = false;
    for (JavaClass *class = checker->method->owner; class; class = class->outer) {
        is_method |= has_method(checker, class, name);
        offer_members(checker, class, false, suggestion);
    }
    return is_method;
}

void java_fail_unknown_variable(JavaChecker *checker, const JavaExpression *name,
                                const JavaScope *scope) {
    if (scope)
        fail_field(checker, name, scope);
    const char *text = name->name->text;
    const JavaContext context = java_context(checker);
    Suggestion suggestion = {.unknown = text};
    if (string_equal(text, "BLANK") || string_equal(text, "None"))
        suggestion.best = "null";
    for (size_t i = 0; i < checker->locals.count; i++)
        suggestion_offer(&suggestion, checker->locals.items[i]->name->text);
    const bool is_method =
        compilation_command(checker->compilation, text, name->name->length) != NULL;
    if (offer_fields_around(checker, name->name, &suggestion) || is_method)
        JAVA_ERROR(checker, name->focus, "`%s` is a method, so it needs brackets: write `%s()`",
                   text, text);
    CornerColor color;
    if (karel_color_find(SPELLING_CAMEL_CASE, text, name->name->length, &color))
        JAVA_ERROR(checker, name->focus,
                   "only `SuperKarel` knows colors such as `%s`: write `extends SuperKarel`", text);
    suggestion_offer(&suggestion, "true");
    suggestion_offer(&suggestion, "false");
    if (name->before_dot && string_equal(text, "karel"))
        JAVA_ERROR(checker, name->focus,
                   "commands need no `karel.` before them: write just `move();`");
    if (name->before_dot && !suggestion.best && isupper((unsigned char)*text))
        java_fail_unknown_class(checker, context, name);
    if (name->before_dot)
        offer_classes(checker, context.class, &suggestion);
    JAVA_ERROR(checker, name->focus, "there is no variable `%s` here%s", text,
               suggestion.best
                   ? suggestion_text(&suggestion).text
                   : "; declare it first, with its type, and use it inside the same braces");
}
