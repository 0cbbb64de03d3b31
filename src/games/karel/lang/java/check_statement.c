/* Statements, and the scopes of local variables. */
#include "games/karel/lang/java/checker.h"

typedef struct {
    JavaChecker *checker;
    JavaStatement *statement;
} Attempt;

static void check_statement(JavaChecker *checker, JavaStatement *statement);

static void declare_local(JavaChecker *checker, JavaVariable *variable) {
    JavaMeaning *meaning = java_meaning(checker->compilation, variable->name);
    if (meaning->local && meaning->local->method == checker->method)
        JAVA_ERROR(
            checker, variable->place,
            "there is already a variable `%s` here, from line %d; give this one another name",
            variable->name->text, meaning->local->place.line);
    variable->method = checker->method;
    variable->next_same_name = meaning->local;
    meaning->local = variable;
    ARENA_PUSH(&checker->compilation->arena, &checker->locals, variable);
}

static void close_scope(JavaChecker *checker, size_t kept) {
    while (checker->locals.count > kept) {
        const JavaVariable *variable = ARRAY_POP(&checker->locals);
        java_meaning(checker->compilation, variable->name)->local = variable->next_same_name;
    }
}

static void run_attempt(void *context) {
    const Attempt *attempt = context;
    check_statement(attempt->checker, attempt->statement);
}

/* An error in one statement does not hide those in the next. */
static void check_list(JavaChecker *checker, JavaStatement *list) {
    for (JavaStatement *statement = list; statement; statement = statement->next) {
        const size_t locals = checker->locals.count;
        JavaStatement *const enclosing = checker->enclosing;
        const int depth = checker->depth;
        if (compilation_attempt(checker->compilation, run_attempt,
                                &(Attempt){.checker = checker, .statement = statement}))
            continue;
        if (statement->kind == JAVA_DECLARE)
            statement->variable->declared = true;
        else
            close_scope(checker, locals);
        checker->enclosing = enclosing;
        checker->depth = depth;
    }
}

static void infer_type(JavaChecker *checker, JavaVariable *variable, JavaExpression *value) {
    if (value)
        java_check_value(checker, value);
    const JavaType type = value ? value->type : java_type(JAVA_NULL);
    if (java_is(type, JAVA_NULL))
        JAVA_ERROR(checker, variable->place, "`var` needs a first value to take its type from");
    if (type.base == JAVA_ANY)
        compilation_unsupported(checker->compilation, variable->place,
                                "variables that hold more than one type");
    variable->type = type;
}

static void check_declaration(JavaChecker *checker, JavaStatement *statement) {
    JavaVariable *variable = statement->variable;
    JavaExpression *value = statement->value;
    if (!variable->owner)
        declare_local(checker, variable);
    if (variable->type.base == JAVA_INFERRED) {
        infer_type(checker, variable, value);
    } else if (value) {
        java_check_as(checker, value, variable->type,
                      format_label("`%.60s` holds", variable->name->text).text);
    }
    variable->declared = true;
    variable->constant = variable->final && value && value->kind == JAVA_CONSTANT;
    if (!variable->constant)
        return;
    variable->value = value->value;
    if (variable->owner)
        checker->compilation->program->globals.items[variable->slot].initial = variable->value;
}

static void check_effect(JavaChecker *checker, JavaExpression *value) {
    const JavaExpressionKind kind = value->kind;
    const bool compares = kind == JAVA_BINARY && value->operation->outcomes == OUTCOME_EQUAL;
    java_check_expression(checker, value);
    if (kind != JAVA_INVOKE && kind != JAVA_NEW && kind != JAVA_ASSIGN && kind != JAVA_UPDATE)
        JAVA_ERROR(checker, value->place,
                   "this is a value, not a statement: it does nothing by itself%s",
                   compares ? "; to change a variable, write `=`" : "");
    if (value->kind == JAVA_COMMAND && karel_command_is_condition(value->command))
        compilation_warn(checker->compilation, value->place,
                         "`%s` only answers a question; use it in an `if` or a `while`",
                         value->name->text);
}

static void check_if(JavaChecker *checker, JavaStatement *statement) {
    for (; statement && statement->kind == JAVA_IF; statement = statement->other) {
        java_check_condition(checker, statement->value);
        check_list(checker, statement->body);
    }
    check_list(checker, statement);
}

static void check_enclosed(JavaChecker *checker, JavaStatement *statement) {
    statement->target = checker->enclosing;
    checker->enclosing = statement;
    check_list(checker, statement->body);
    checker->enclosing = statement->target;
}

static void check_labeled(JavaChecker *checker, JavaStatement *statement) {
    for (const JavaStatement *around = checker->enclosing; around; around = around->target)
        if (around->label == statement->label)
            JAVA_ERROR(checker, statement->place,
                       "there is already a label `%s` around this, on line %d",
                       statement->label->text, around->place.line);
    check_enclosed(checker, statement);
}

static void check_loop(JavaChecker *checker, JavaStatement *loop) {
    check_list(checker, loop->setup);
    if (loop->value)
        java_check_condition(checker, loop->value);
    check_list(checker, loop->other);
    check_enclosed(checker, loop);
}

static void check_for_each(JavaChecker *checker, JavaStatement *loop) {
    JavaVariable *variable = loop->variable;
    java_check_value(checker, loop->value);
    if (!loop->value->type.dimensions)
        JAVA_ERROR(checker, loop->value->place,
                   "this kind of `for` goes through an array, but this is %s",
                   java_a_type(loop->value->type).text);
    const JavaType item = java_item_type(loop->value->type);
    if (variable->type.base == JAVA_INFERRED)
        variable->type = item;
    if (!java_widens(item, variable->type))
        JAVA_ERROR(checker, variable->place, "`%s` holds %s, but each item is %s",
                   variable->name->text, java_a_type(variable->type).text, java_a_type(item).text);
    variable->has_value = true;
    declare_local(checker, variable);
    check_enclosed(checker, loop);
}

static void claim_case(JavaChecker *checker, NameTable *seen, const int64_t *value,
                       SourcePlace place) {
    Name *name = names_intern(seen, &checker->compilation->arena, value ? (const char *)value : "",
                              value ? sizeof *value : 0);
    if (name->meaning)
        JAVA_ERROR(checker, place, "this `switch` already has %s",
                   value ? "this case" : "a `default`");
    name->meaning = name;
}

static void check_switch(JavaChecker *checker, JavaStatement *statement) {
    java_check_value(checker, statement->value);
    const JavaType type = statement->value->type;
    if (!java_is(type, JAVA_STRING) && !java_widens(type, java_type(JAVA_INT)))
        JAVA_ERROR(checker, statement->value->place,
                   "`switch` chooses by an `int`, a `char` or a `String`, but this is %s",
                   java_a_type(type).text);
    NameTable seen = {0};
    for (const JavaStatement *label = statement->body; label; label = label->next) {
        if (label->kind != JAVA_CASE)
            continue;
        if (!label->value)
            claim_case(checker, &seen, NULL, label->place);
        for (JavaExpression *value = label->value; value; value = value->next) {
            java_check_as(checker, value, type, "this `switch` chooses by");
            if (value->kind != JAVA_CONSTANT)
                JAVA_ERROR(checker, value->place,
                           "a `case` needs a constant, such as a number or a `final` variable");
            claim_case(checker, &seen, &value->value.integer, value->place);
        }
    }
    check_enclosed(checker, statement);
}

static bool is_target(const JavaStatement *jump, const JavaStatement *around) {
    if (jump->label)
        return around->label == jump->label;
    return java_is_loop(around) || (jump->kind == JAVA_BREAK && around->kind == JAVA_SWITCH);
}

static void check_jump(JavaChecker *checker, JavaStatement *jump) {
    JavaStatement *target = checker->enclosing;
    while (target && !is_target(jump, target))
        target = target->target;
    if (!target && jump->label)
        JAVA_ERROR(checker, jump->place, "there is no label `%s` around this", jump->label->text);
    while (target && jump->kind == JAVA_CONTINUE && target->kind == JAVA_LABELED)
        target = target->body;
    if (!target || (jump->kind == JAVA_CONTINUE && !java_is_loop(target)))
        JAVA_ERROR(checker, jump->place, "%s",
                   jump->kind == JAVA_BREAK ? "`break` only works inside a loop or a `switch`; to "
                                              "leave a method, write `return`"
                                            : "`continue` only works inside a loop");
    jump->target = target;
}

static void check_return(JavaChecker *checker, JavaStatement *statement) {
    const JavaMethod *method = checker->method;
    const bool is_void = java_is(method->result, JAVA_VOID);
    if (method == &method->owner->setup || method == &method->owner->static_setup)
        JAVA_ERROR(checker, statement->place, "`return` only works inside a method");
    if (statement->value && is_void)
        JAVA_ERROR(checker, statement->value->place, "`%s` is `void`, so it cannot return a value",
                   method->name->text);
    if (!statement->value && !is_void)
        JAVA_ERROR(checker, statement->place, "`%s` must return %s", method->name->text,
                   java_a_type(method->result).text);
    if (statement->value)
        java_check_as(checker, statement->value, method->result,
                      format_label("`%.60s` returns", method->name->text).text);
}

static void check_statement(JavaChecker *checker, JavaStatement *statement) {
    const size_t locals = checker->locals.count;
    if (++checker->depth > PROGRAM_MAX_CHAIN)
        compilation_too_deep(checker->compilation, statement->place);
    switch (statement->kind) {
    case JAVA_BLOCK: check_list(checker, statement->body); break;
    case JAVA_DECLARE: check_declaration(checker, statement); break;
    case JAVA_EXPRESSION: check_effect(checker, statement->value); break;
    case JAVA_IF: check_if(checker, statement); break;
    case JAVA_WHILE:
    case JAVA_DO:
    case JAVA_FOR: check_loop(checker, statement); break;
    case JAVA_FOR_EACH: check_for_each(checker, statement); break;
    case JAVA_SWITCH: check_switch(checker, statement); break;
    case JAVA_LABELED: check_labeled(checker, statement); break;
    case JAVA_BREAK:
    case JAVA_CONTINUE: check_jump(checker, statement); break;
    case JAVA_RETURN: check_return(checker, statement); break;
    default: break;
    }
    checker->depth--;
    if (statement->kind != JAVA_DECLARE)
        close_scope(checker, locals);
}

static void check_body(void *context) {
    JavaChecker *checker = context;
    JavaMethod *method = checker->method;
    for (JavaVariable *parameter = method->parameters; parameter; parameter = parameter->next)
        declare_local(checker, parameter);
    check_list(checker, method->body);
    if (checker->compilation->errors == 0)
        java_check_flow(checker->compilation, method);
}

/* This may interrupt the check of another method, when that one is the first to name a class. */
void java_check_method(JavaChecker *checker, JavaMethod *method) {
    if (!method || !method->body)
        return;
    const JavaChecker outer = *checker;
    checker->method = method;
    checker->enclosing = NULL;
    method->function = emit_declare_function(&checker->compilation->emitter, method->name->text);
    compilation_attempt(checker->compilation, check_body, checker);
    close_scope(checker, outer.locals.count);
    checker->method = outer.method;
    checker->enclosing = outer.enclosing;
    checker->depth = outer.depth;
}
