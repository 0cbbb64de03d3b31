/* Java's rules of reachability and definite assignment, on a checked method.
 *
 * Each local that may lack a value borrows one bit of a 64-bit set while it is in scope, and the
 * walk carries the set of those that are certainly assigned. Where paths meet, the sets intersect.
 * Code that cannot be reached has every bit set, so it takes nothing away from the other path. */
#include "games/karel/lang/java/checker.h"

typedef struct {
    Compilation *compilation;
    const JavaMethod *method;
    uint64_t bits_in_use; /* by the locals in scope that may lack a value */
    const JavaVariable *declaring;
} Analysis;

typedef struct {
    uint64_t if_true;
    uint64_t if_false;
} Branches;

static const JavaFlow UNREACHABLE = {.reachable = false, .assigned = UINT64_MAX};

static uint64_t after_expression(Analysis *analysis, const JavaExpression *node, uint64_t assigned);
static JavaFlow after_list(Analysis *analysis, JavaStatement *list, JavaFlow flow);

static JavaFlow after_switch(Analysis *analysis, JavaStatement *statement, JavaFlow flow);

static JavaFlow join(JavaFlow a, JavaFlow b) {
    return (JavaFlow){.reachable = a.reachable || b.reachable, .assigned = a.assigned & b.assigned};
}

static bool is_always(const JavaExpression *condition, bool truth) {
    return condition ? condition->kind == JAVA_CONSTANT && condition->value.integer == truth
                     : truth;
}

/* `a && (x = f())` assigns x only where it is true, so a condition gives a set for each answer. */
static Branches after_condition(Analysis *analysis, const JavaExpression *node, uint64_t assigned) {
    if (is_always(node, true))
        return (Branches){.if_true = assigned, .if_false = UINT64_MAX};
    if (is_always(node, false))
        return (Branches){.if_true = UINT64_MAX, .if_false = assigned};
    if (node->kind != JAVA_NOT && node->kind != JAVA_AND && node->kind != JAVA_OR &&
        node->kind != JAVA_CONDITIONAL) {
        assigned = after_expression(analysis, node, assigned);
        return (Branches){.if_true = assigned, .if_false = assigned};
    }
    const Branches first = after_condition(analysis, node->first, assigned);
    if (node->kind == JAVA_NOT)
        return (Branches){.if_true = first.if_false, .if_false = first.if_true};
    const Branches second = after_condition(analysis, node->second,
                                            node->kind == JAVA_OR ? first.if_false : first.if_true);
    if (node->kind == JAVA_AND)
        return (Branches){.if_true = second.if_true, .if_false = first.if_false & second.if_false};
    if (node->kind == JAVA_OR)
        return (Branches){.if_true = first.if_true & second.if_true, .if_false = second.if_false};
    const Branches third = after_condition(analysis, node->third, first.if_false);
    return (Branches){.if_true = second.if_true & third.if_true,
                      .if_false = second.if_false & third.if_false};
}

/* A local of a method around this one was looked at where the class or the lambda was made. */
static void require_value(const Analysis *analysis, const JavaVariable *variable, SourcePlace place,
                          uint64_t assigned) {
    if (variable->method == analysis->method &&
        ((variable->flow_bit & ~assigned) || variable == analysis->declaring))
        compilation_fail(analysis->compilation, place,
                         "`%s` may have no value yet; give it one where it is declared, on line %d",
                         variable->name->text, variable->place.line);
}

static uint64_t after_switch_value(Analysis *analysis, JavaStatement *statement,
                                   uint64_t assigned) {
    const uint64_t bits = analysis->bits_in_use;
    const JavaVariable *declaring = analysis->declaring;
    statement->broken = UNREACHABLE;
    if (after_switch(analysis, statement, (JavaFlow){.reachable = true, .assigned = assigned})
            .reachable)
        compilation_fail(analysis->compilation, statement->place,
                         "this `switch` can get to its end without a `yield`");
    analysis->bits_in_use = bits;
    analysis->declaring = declaring;
    return statement->broken.assigned;
}

static uint64_t after_expression(Analysis *analysis, const JavaExpression *node,
                                 uint64_t assigned) {
    if (!node)
        return assigned;
    if (node->kind == JAVA_VARIABLE)
        require_value(analysis, node->variable, node->place, assigned);
    for (const JavaClass *class = node->class; class && node->kind == JAVA_CONSTRUCT;
         class = class->parent)
        for (size_t i = 0; i < class->captures.count; i++)
            require_value(analysis, class->captures.items[i].local, node->place, assigned);
    if (node->kind == JAVA_SWITCH_VALUE)
        return after_switch_value(analysis, node->statement, assigned);
    if (node->kind == JAVA_AND || node->kind == JAVA_OR) {
        const Branches branches = after_condition(analysis, node, assigned);
        return branches.if_true & branches.if_false;
    }
    if (node->kind == JAVA_CONDITIONAL) {
        const Branches branches = after_condition(analysis, node->first, assigned);
        return after_expression(analysis, node->second, branches.if_true) &
               after_expression(analysis, node->third, branches.if_false);
    }
    if (node->kind == JAVA_ASSIGN && !node->updates && node->first->kind == JAVA_VARIABLE &&
        !node->first->first)
        return after_expression(analysis, node->second, assigned) | node->first->variable->flow_bit;
    assigned = after_expression(analysis, node->first, assigned);
    assigned = after_expression(analysis, node->second, assigned);
    for (const JavaExpression *argument = node->arguments; argument; argument = argument->next)
        assigned = after_expression(analysis, argument, assigned);
    return assigned;
}

/* Adding 1 carries through the low ones and sets the lowest clear bit, which the complement then
 * isolates. With all 64 in use that gives 0: the local goes untracked, and the generator starts it
 * at zero. */
static uint64_t allocate_bit(Analysis *analysis, JavaVariable *variable) {
    variable->flow_bit = ~analysis->bits_in_use & (analysis->bits_in_use + 1);
    analysis->bits_in_use |= variable->flow_bit;
    return variable->flow_bit;
}

static uint64_t after_declaration(Analysis *analysis, const JavaStatement *statement,
                                  uint64_t assigned) {
    JavaVariable *variable = statement->variable;
    if (variable->owner)
        return assigned;
    const bool tracked = !statement->value || statement->value->assigns;
    if (tracked)
        assigned &= ~(variable->flow_bit ? variable->flow_bit : allocate_bit(analysis, variable));
    if (!statement->value)
        return assigned;
    analysis->declaring = tracked && variable->flow_bit ? NULL : variable;
    assigned = after_expression(analysis, statement->value, assigned);
    analysis->declaring = NULL;
    return assigned | variable->flow_bit;
}

static JavaFlow after_if(Analysis *analysis, JavaStatement *statement, JavaFlow flow) {
    JavaFlow end = UNREACHABLE;
    for (; statement && statement->kind == JAVA_IF; statement = statement->other) {
        const Branches branches = after_condition(analysis, statement->value, flow.assigned);
        end = join(end, after_list(analysis, statement->body,
                                   (JavaFlow){.reachable = true, .assigned = branches.if_true}));
        flow.assigned = branches.if_false;
    }
    return join(end, after_list(analysis, statement, flow));
}

/* One pass is enough: going round again can only assign more, so the first test is the worst case.
 */
static JavaFlow after_loop(Analysis *analysis, JavaStatement *loop, JavaFlow flow) {
    flow = after_list(analysis, loop->setup, flow);
    const Branches branches = after_condition(analysis, loop->value, flow.assigned);
    flow = after_list(
        analysis, loop->body,
        (JavaFlow){.reachable = !is_always(loop->value, false), .assigned = branches.if_true});
    after_list(analysis, loop->other,
               (JavaFlow){.reachable = true, .assigned = flow.assigned & loop->continued.assigned});
    return (JavaFlow){.reachable = !is_always(loop->value, true), .assigned = branches.if_false};
}

static JavaFlow after_do(Analysis *analysis, JavaStatement *loop, JavaFlow flow) {
    flow = after_list(analysis, loop->body, flow);
    flow = join(flow, loop->continued);
    return (JavaFlow){.reachable = flow.reachable && !is_always(loop->value, true),
                      .assigned = after_condition(analysis, loop->value, flow.assigned).if_false};
}

/* A case can be reached past the declarations of those before it, so all of these are tracked. */
static JavaFlow after_switch(Analysis *analysis, JavaStatement *statement, JavaFlow flow) {
    flow.assigned = after_expression(analysis, statement->value, flow.assigned);
    bool has_default = statement->result != NULL;
    for (JavaStatement *inner = statement->body; inner; inner = inner->next) {
        has_default |= inner->kind == JAVA_CASE && !inner->value;
        if (inner->kind == JAVA_CASE)
            inner->continued = flow;
        if (inner->kind != JAVA_DECLARE)
            continue;
        if (!allocate_bit(analysis, inner->variable))
            compilation_fail(analysis->compilation, inner->place,
                             "this `switch` has too many variables; put each case's in braces");
        flow.assigned &= ~inner->variable->flow_bit;
    }
    return join(after_list(analysis, statement->body, UNREACHABLE),
                has_default ? UNREACHABLE : flow);
}

/* An exception may come before anything in the `try` is done, so each `catch` and the `finally`
 * start from what was known before it. */
static JavaFlow after_try(Analysis *analysis, JavaStatement *statement, JavaFlow flow) {
    JavaFlow end = after_list(analysis, statement->body, flow);
    for (JavaStatement *clause = statement->setup; clause; clause = clause->next)
        end = join(end, after_list(analysis, clause->body, flow));
    const JavaFlow last = after_list(analysis, statement->other, flow);
    return (JavaFlow){.reachable = end.reachable && last.reachable,
                      .assigned = end.assigned | last.assigned};
}

static JavaFlow after_statement(Analysis *analysis, JavaStatement *statement, JavaFlow flow) {
    switch (statement->kind) {
    case JAVA_BLOCK:
    case JAVA_LABELED: return after_list(analysis, statement->body, flow);
    case JAVA_DECLARE:
        return (JavaFlow){.reachable = true,
                          .assigned = after_declaration(analysis, statement, flow.assigned)};
    case JAVA_IF: return after_if(analysis, statement, flow);
    case JAVA_WHILE:
    case JAVA_FOR: return after_loop(analysis, statement, flow);
    case JAVA_DO: return after_do(analysis, statement, flow);
    case JAVA_SWITCH: return after_switch(analysis, statement, flow);
    case JAVA_TRY: return after_try(analysis, statement, flow);
    case JAVA_ASSERT: return flow;
    case JAVA_YIELD:
    case JAVA_BREAK:
        if (statement->implied && statement->target->result)
            compilation_fail(analysis->compilation, statement->place,
                             "this case can get to its end without a `yield`");
        flow.assigned = after_expression(analysis, statement->value, flow.assigned);
        statement->target->broken = join(statement->target->broken, flow);
        return UNREACHABLE;
    case JAVA_CONTINUE:
        statement->target->continued = join(statement->target->continued, flow);
        return UNREACHABLE;
    default: break;
    }
    flow.assigned = after_expression(analysis, statement->value, flow.assigned);
    if (statement->kind == JAVA_FOR_EACH)
        after_list(analysis, statement->body, flow);
    return statement->kind == JAVA_RETURN || statement->kind == JAVA_THROW ? UNREACHABLE : flow;
}

static JavaFlow after_list(Analysis *analysis, JavaStatement *list, JavaFlow flow) {
    for (JavaStatement *statement = list; statement; statement = statement->next) {
        if (statement->kind == JAVA_CASE) {
            flow = join(flow, statement->continued);
            continue;
        }
        if (!flow.reachable && statement->implied)
            continue;
        if (!flow.reachable && statement->kind == JAVA_EMPTY)
            compilation_fail(analysis->compilation, statement->place,
                             "this `;` can never be reached, which Java does not allow; remove it");
        if (!flow.reachable)
            compilation_fail(analysis->compilation, statement->place,
                             "this can never be reached: look just before it for a `return`, a "
                             "`break`, or a loop whose condition never changes");
        const uint64_t bits = analysis->bits_in_use;
        statement->broken = UNREACHABLE;
        statement->continued = UNREACHABLE;
        flow = after_statement(analysis, statement, flow);
        flow = join(flow, statement->broken);
        if (statement->kind != JAVA_DECLARE)
            analysis->bits_in_use = bits;
    }
    return flow;
}

void java_check_flow(Compilation *compilation, JavaMethod *method) {
    Analysis analysis = {.compilation = compilation, .method = method};
    const JavaFlow end = after_list(&analysis, method->body, (JavaFlow){.reachable = true});
    if (end.reachable && !java_is(method->result, JAVA_VOID))
        compilation_fail(compilation, method->end,
                         "`%s` must return %s, but it can get to its end without a `return`",
                         method->name->text, java_a_type(method->result).text);
}
