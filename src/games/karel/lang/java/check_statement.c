/* Statements, and the scopes of local variables. */
#include "games/karel/lang/java/relations.h"

typedef struct {
    JavaChecker *checker;
    JavaStatement *statement;
} Attempt;

static void check_statement(JavaChecker *checker, JavaStatement *statement);

void java_declare_local(JavaChecker *checker, JavaVariable *variable) {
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

void java_close_scope(JavaChecker *checker, size_t kept) {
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
void java_check_list(JavaChecker *checker, JavaStatement *list) {
    for (JavaStatement *statement = list; statement && !checker->linking;
         statement = statement->next) {
        const size_t locals = checker->locals.count;
        JavaStatement *const enclosing = checker->enclosing;
        const int depth = checker->depth;
        if (compilation_attempt(checker->compilation, run_attempt,
                                &(Attempt){.checker = checker, .statement = statement}))
            continue;
        if (statement->kind == JAVA_DECLARE)
            statement->variable->declared = true;
        else
            java_close_scope(checker, locals);
        checker->enclosing = enclosing;
        checker->depth = depth;
    }
}

void java_declare_patterns(JavaChecker *checker, const JavaExpression *condition, bool answer) {
    if (condition->kind == JAVA_NOT) {
        java_declare_patterns(checker, condition->first, !answer);
    } else if (condition->kind == (answer ? JAVA_AND : JAVA_OR)) {
        java_declare_patterns(checker, condition->first, answer);
        java_declare_patterns(checker, condition->second, answer);
    } else if (condition->kind == JAVA_INSTANCE_OF && answer && condition->variable->name) {
        java_declare_local(checker, condition->variable);
    }
}

static void infer_type(JavaChecker *checker, JavaVariable *variable, JavaExpression *value) {
    if (value)
        java_check_value(checker, value);
    const JavaType type = value ? value->type : java_type(JAVA_NULL);
    if (java_is(type, JAVA_NULL))
        JAVA_ERROR(checker, variable->place, "`var` needs a first value to take its type from");
    variable->type = type;
}

void java_check_declaration(JavaChecker *checker, JavaStatement *statement) {
    JavaVariable *variable = statement->variable;
    JavaExpression *value = statement->value;
    if (variable->settled)
        return;
    variable->settled = true;
    if (variable->owner) {
        java_field_type(checker, variable);
    } else {
        java_declare_local(checker, variable);
        java_resolve_type(checker, java_context(checker), &variable->type);
    }
    if (variable->type.base == JAVA_INFERRED) {
        infer_type(checker, variable, value);
    } else if (value) {
        java_check_as(checker, value, variable->type,
                      format_label("`%.60s` holds", variable->name->text).text);
    }
    variable->constant = variable->is.final && value && value->kind == JAVA_CONSTANT &&
                         value->value.tag != VALUE_NULL && variable->type.base <= JAVA_STRING;
    if (variable->constant)
        variable->value = value->value;
}

static void check_branch(JavaChecker *checker, const JavaStatement *statement) {
    const size_t locals = checker->locals.count;
    java_declare_patterns(checker, statement->value, true);
    java_check_list(checker, statement->body);
    java_close_scope(checker, locals);
}

/* Whether it plainly never gets to its end. */
static bool always_leaves(const JavaStatement *statement) {
    while (statement && (statement->kind == JAVA_BLOCK || statement->next))
        statement = statement->next ? statement->next : statement->body;
    return statement && statement->kind >= JAVA_BREAK && statement->kind <= JAVA_THROW;
}

/* After `if (!(o instanceof Pos p)) return false;`, the variable is there for what follows. */
static void check_if(JavaChecker *checker, JavaStatement *statement) {
    const size_t locals = checker->locals.count;
    JavaStatement *link = statement;
    for (; link && link->kind == JAVA_IF; link = link->other) {
        java_check_condition(checker, link->value);
        check_branch(checker, link);
        java_declare_patterns(checker, link->value, false);
    }
    java_check_list(checker, link);
    java_close_scope(checker, locals);
    const bool leaves = always_leaves(statement->body);
    if (leaves != always_leaves(statement->other))
        java_declare_patterns(checker, statement->value, !leaves);
}

void java_check_enclosed(JavaChecker *checker, JavaStatement *statement) {
    statement->target = checker->enclosing;
    checker->enclosing = statement;
    java_check_list(checker, statement->body);
    checker->enclosing = statement->target;
}

static void check_labeled(JavaChecker *checker, JavaStatement *statement) {
    for (const JavaStatement *around = checker->enclosing; around; around = around->target)
        if (around->label == statement->label)
            JAVA_ERROR(checker, statement->place,
                       "there is already a label `%s` around this, on line %d",
                       statement->label->text, around->place.line);
    java_check_enclosed(checker, statement);
}

static void check_loop(JavaChecker *checker, JavaStatement *loop) {
    java_check_list(checker, loop->setup);
    if (loop->value)
        java_check_condition(checker, loop->value);
    if (loop->value && loop->kind != JAVA_DO)
        java_declare_patterns(checker, loop->value, true);
    java_check_list(checker, loop->other);
    java_check_enclosed(checker, loop);
}

static void start_iterator(JavaChecker *checker, JavaStatement *loop) {
    JavaExpression *all = loop->value;
    if (java_is(all->type, JAVA_NULL) ||
        !java_is_subtype(checker, all->type,
                         java_class_type(java_library_class(checker, "Iterable"))))
        JAVA_ERROR(checker, all->place,
                   "this kind of `for` goes through an array or a collection, but this is %s%s",
                   java_a_type(all->type).text,
                   java_is(all->type, JAVA_STRING) ? "; add `.toCharArray()`" : "");
    java_call_on(checker, all, "iterator");
    loop->cursor->type = all->type;
    loop->more = java_variable_node(checker, loop->cursor, all->place);
    java_call_on(checker, loop->more, "hasNext");
}

static void check_for_each(JavaChecker *checker, JavaStatement *loop) {
    JavaVariable *variable = loop->variable;
    java_check_value(checker, loop->value);
    loop->cursor = JAVA_NEW_NODE(checker, JavaVariable);
    loop->cursor->method = checker->method;
    if (loop->value->type.dimensions)
        loop->cursor->type = java_item_type(loop->value->type);
    else
        start_iterator(checker, loop);
    loop->item = java_variable_node(checker, loop->cursor, loop->value->place);
    if (loop->more)
        java_call_on(checker, loop->item, "next");
    const JavaType item = loop->item->type;
    java_resolve_type(checker, java_context(checker), &variable->type);
    if (variable->type.base == JAVA_INFERRED)
        variable->type = item;
    if (!java_is_assignable(checker, item, variable->type))
        JAVA_ERROR(checker, variable->place, "`%s` holds %s, but each item is %s",
                   variable->name->text, java_a_type(variable->type).text, java_a_type(item).text);
    java_convert(checker, loop->item, variable->type);
    variable->has_value = true;
    java_declare_local(checker, variable);
    java_check_enclosed(checker, loop);
}

static bool is_target(const JavaStatement *jump, const JavaStatement *around) {
    if (jump->label)
        return around->label == jump->label;
    return java_is_loop(around) || (jump->kind == JAVA_BREAK && around->kind == JAVA_SWITCH);
}

static void check_jump(JavaChecker *checker, JavaStatement *jump) {
    JavaStatement *target = checker->enclosing;
    while (target && !target->result && !is_target(jump, target))
        target = target->target;
    if (target && target->result && !jump->implied)
        JAVA_ERROR(checker, jump->place,
                   "a `switch` that gives a value can only be left with `yield`");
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

/* What the lambda gives is not known beforehand, so it is the common type of all that it returns.
 */
static void infer_result(JavaChecker *checker, JavaExpression *value) {
    JavaMethod *method = checker->method;
    java_check_value(checker, value);
    const JavaType type = java_boxed(checker, value->type);
    java_convert(checker, value, type);
    if (!java_is(type, JAVA_NULL))
        method->result = java_common_type(checker, method->result, type);
}

static void check_return(JavaChecker *checker, JavaStatement *statement) {
    const JavaMethod *method = checker->method;
    const bool is_void = java_is(method->result, JAVA_VOID);
    if (method == &method->owner->setup || method == &method->owner->static_setup)
        JAVA_ERROR(checker, statement->place, "`return` only works inside a method");
    for (const JavaStatement *around = checker->enclosing; around; around = around->target)
        if (around->result)
            JAVA_ERROR(checker, statement->place,
                       "a `switch` that gives a value can only be left with `yield`");
    if (method->is_expression && is_void) {
        statement->kind = JAVA_EXPRESSION;
        java_check_effect(checker, statement->value);
        return;
    }
    if (statement->value && is_void)
        JAVA_ERROR(checker, statement->value->place, "`%s` is `void`, so it cannot return a value",
                   method->name->text);
    if (!statement->value && !is_void)
        JAVA_ERROR(checker, statement->place, "`%s` must return %s", method->name->text,
                   java_a_type(method->result).text);
    if (statement->value && method->infers_result)
        infer_result(checker, statement->value);
    else if (statement->value)
        java_check_as(checker, statement->value, method->result,
                      format_label("`%.60s` returns", method->name->text).text);
}

static void check_assert(JavaChecker *checker, const JavaStatement *statement) {
    java_check_condition(checker, statement->value);
    if (statement->value->next)
        java_check_value(checker, statement->value->next);
}

static void check_statement(JavaChecker *checker, JavaStatement *statement) {
    const size_t locals = checker->locals.count;
    if (++checker->depth > PROGRAM_MAX_CHAIN)
        compilation_too_deep(checker->compilation, statement->place);
    switch (statement->kind) {
    case JAVA_BLOCK: java_check_list(checker, statement->body); break;
    case JAVA_DECLARE:
        java_check_declaration(checker, statement);
        statement->variable->declared = true;
        break;
    case JAVA_EXPRESSION: java_check_effect(checker, statement->value); break;
    case JAVA_IF: check_if(checker, statement); break;
    case JAVA_WHILE:
    case JAVA_DO:
    case JAVA_FOR: check_loop(checker, statement); break;
    case JAVA_FOR_EACH: check_for_each(checker, statement); break;
    case JAVA_SWITCH: java_check_switch(checker, statement); break;
    case JAVA_YIELD: java_check_yield(checker, statement); break;
    case JAVA_TRY: java_check_try(checker, statement); break;
    case JAVA_THROW: java_check_throw(checker, statement); break;
    case JAVA_ASSERT: check_assert(checker, statement); break;
    case JAVA_LOCAL_CLASS:
        JAVA_PUSH(checker, &checker->method->local_classes, statement->class);
        java_check_local_class(checker, statement->class);
        break;
    case JAVA_LABELED: check_labeled(checker, statement); break;
    case JAVA_BREAK:
    case JAVA_CONTINUE: check_jump(checker, statement); break;
    case JAVA_RETURN: check_return(checker, statement); break;
    default: break;
    }
    checker->depth--;
    if (statement->kind != JAVA_DECLARE && statement->kind != JAVA_IF)
        java_close_scope(checker, locals);
}
