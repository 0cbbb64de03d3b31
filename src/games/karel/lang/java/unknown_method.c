/* What to say of a call for which there is no method. */
#include "games/karel/lang/java/checker.h"

#include "base/str.h"
#include "games/karel/lang/java/library.h"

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

static void explain_super_karel(JavaChecker *checker, const JavaExpression *call, JavaScope scope) {
    const Name *name = call->name;
    const KarelCommand *command = karel_command_find(SPELLING_CAMEL_CASE, name->text, name->length);
    if (!command)
        return;
    if (!compilation_command(checker->compilation, name->text, name->length))
        JAVA_ERROR(
            checker, call->focus,
            "there is no method `%s` in Stanford's library; for %s's words, remove the import",
            name->text, course_name(course_of_set(command->courses)));
    if (!scope.inherits)
        JAVA_ERROR(checker, call->focus, "only the class that extends `Karel` can call `%s`",
                   name->text);
    if (command->op == OP_TURN)
        JAVA_ERROR(checker, call->focus,
                   "plain `Karel` has no `%s`: write `extends SuperKarel`, or define it yourself: "
                   "`private void %s() { %s}`",
                   name->text, name->text,
                   command->operand == TURN_RIGHT_QUARTERS ? "turnLeft(); turnLeft(); turnLeft(); "
                                                           : "turnLeft(); turnLeft(); ");
    JAVA_ERROR(checker, call->focus, "plain `Karel` has no `%s`: write `extends SuperKarel`",
               name->text);
}

_Noreturn static void fail_in_library(JavaChecker *checker, const JavaExpression *call,
                                      const char *library, bool on_value) {
    const char *name = call->name->text;
    if (call->kind == JAVA_NEW)
        JAVA_ERROR(checker, call->place, "%s cannot be made with `new` in Karel programs",
                   java_a_type(call->type).text);
    if (on_value && !java_is_reference(call->first->type))
        JAVA_ERROR(checker, call->focus,
                   "calls on %s, such as `.%s()`, are not supported in Karel programs%s",
                   java_a_type(call->first->type).text, name,
                   string_equal(name, "equals") ? "; to compare, write `==`" : "");
    if (on_value && call->first->type.dimensions &&
        (string_equal(name, "length") || string_equal(name, "size")))
        JAVA_ERROR(checker, call->focus, "an array's size is `.length`, without brackets");
    const KarelCommand *command = karel_command_find(SPELLING_CAMEL_CASE, name, call->name->length);
    if (command && command->courses != COURSE_REEBORG)
        JAVA_ERROR(checker, call->place, "commands need nothing before them: write just `%s()`",
                   name);
    Suggestion suggestion = {.unknown = name};
    java_library_offer(library, &suggestion);
    JAVA_ERROR(checker, call->focus, "`%s.%s()` is not supported in Karel programs%s", library,
               name, suggestion_text(&suggestion).text);
}

void java_fail_unknown_method(JavaChecker *checker, const JavaExpression *call, JavaScope scope,
                              bool on_value) {
    const JavaClass *class = scope.class;
    const char *name = call->name->text;
    Suggestion suggestion = {.unknown = name};
    if (scope.library)
        fail_in_library(checker, call, scope.library, on_value);
    explain_super_karel(checker, call, scope);
    for (size_t i = 0; class && i < class->visible.count; i++)
        for (const JavaMethod *method = class->visible.items[i]->methods; method;
             method = method->next)
            suggestion_offer(&suggestion, method->name->text);
    for (int i = 0; i < karel_command_count; i++)
        if (compilation_suggests(checker->compilation, &karel_commands[i]))
            suggestion_offer(&suggestion, karel_commands[i].names[SPELLING_CAMEL_CASE]);
    for (int i = 0; i < COUNT_OF(guesses); i++)
        if (string_equal(name, guesses[i].guess))
            suggestion.best = guesses[i].meant;
    JAVA_ERROR(checker, call->focus, "there is no method `%s`%s", name,
               suggestion_text(&suggestion).text);
}
