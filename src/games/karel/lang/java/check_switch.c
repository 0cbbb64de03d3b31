/* `switch`, as a statement and as an expression. */
#include "games/karel/lang/java/relations.h"

static void claim_case(JavaChecker *checker, NameTable *seen, const int64_t *value,
                       SourcePlace place) {
    Name *name = names_intern(seen, &checker->compilation->arena, value ? (const char *)value : "",
                              value ? sizeof *value : 0);
    if (name->meaning)
        JAVA_ERROR(checker, place, "this `switch` already has %s",
                   value ? "this case" : "a `default`");
    name->meaning = name;
}

static void check_enum_label(JavaChecker *checker, JavaClass *class, JavaExpression *label) {
    const bool named = label->kind == JAVA_NAME || label->kind == JAVA_MEMBER;
    const JavaVariable *constant =
        named ? java_find_field(checker, class, label->name, false) : NULL;
    if (constant && constant->is_enum_constant)
        java_make_constant(label, java_type(JAVA_INT), constant->value);
    else
        JAVA_ERROR(checker, label->place, "this is not one of the constants of `%s`",
                   class->name->text);
}

static void check_label(JavaChecker *checker, JavaType type, JavaExpression *label) {
    if (label->kind == JAVA_CONSTANT && java_is(label->type, JAVA_NULL))
        compilation_unsupported(checker->compilation, label->place, "`case null` and patterns");
    if (java_is(type, JAVA_OBJECT)) {
        check_enum_label(checker, type.class, label);
        return;
    }
    java_check_as(checker, label, type, "this `switch` chooses by");
    if (label->kind != JAVA_CONSTANT)
        JAVA_ERROR(checker, label->place,
                   "a `case` needs a constant, such as a number or a `final` variable");
}

/* An enum is replaced by its ordinal. Returns the type that the labels have. */
static JavaType check_chosen(JavaChecker *checker, JavaExpression *value) {
    java_check_value(checker, value);
    const JavaType type = java_unboxed(checker, value->type);
    if (java_is(type, JAVA_OBJECT) && type.class->kind == JAVA_ENUM)
        java_wrap(checker, value, JAVA_UNBOX, java_type(JAVA_INT));
    else if (java_is(type, JAVA_STRING) || java_widens(type, java_type(JAVA_INT)))
        java_convert(checker, value, type);
    else
        JAVA_ERROR(checker, value->place,
                   "`switch` chooses by an `int`, a `char`, a `String` or an enum, but this is %s",
                   java_a_type(type).text);
    return type;
}

static bool covers_enum(JavaType type, size_t labels) {
    size_t constants = 0;
    if (!java_is(type, JAVA_OBJECT))
        return false;
    for (const JavaVariable *field = type.class->fields; field; field = field->next)
        constants += field->is_enum_constant;
    return constants == labels;
}

void java_check_switch(JavaChecker *checker, JavaStatement *statement) {
    const JavaType type = check_chosen(checker, statement->value);
    const size_t locals = checker->locals.count;
    NameTable seen = {0};
    bool has_default = false;
    for (const JavaStatement *label = statement->body; label; label = label->next) {
        if (label->kind != JAVA_CASE)
            continue;
        has_default |= !label->value;
        if (!label->value)
            claim_case(checker, &seen, NULL, label->place);
        for (JavaExpression *value = label->value; value; value = value->next) {
            check_label(checker, type, value);
            claim_case(checker, &seen, &value->value.integer, value->place);
        }
    }
    JavaExpression *result = statement->result;
    if (result && !has_default && !covers_enum(type, seen.count))
        JAVA_ERROR(checker, statement->place,
                   "a `switch` that gives a value must cover every case: add a `default`");
    const int errors = checker->compilation->errors;
    java_check_enclosed(checker, statement);
    java_close_scope(checker, locals);
    if (result && checker->compilation->errors > errors)
        java_give_up(checker);
    if (result && !statement->yields.count)
        JAVA_ERROR(checker, statement->place, "no case of this `switch` gives a value");
    if (result && result->is_argument)
        result->type =
            java_branch_type(checker, statement->yields.items, statement->yields.count, NULL);
    else if (result)
        java_convert_yields(checker, result, result->wanted);
}

/* Unlike those of a `?:`, each value goes straight to a class that is wanted, with no promotion. */
void java_convert_yields(JavaChecker *checker, JavaExpression *node, const JavaType *wanted) {
    const JavaStatement *statement = node->statement;
    bool direct = wanted && java_is_reference(*wanted) && !wanted->unknown;
    for (size_t i = 0; direct && i < statement->yields.count; i++)
        direct = java_is_assignable(checker, statement->yields.items[i]->type, *wanted);
    node->type =
        direct ? *wanted
               : java_branch_type(checker, statement->yields.items, statement->yields.count, NULL);
    node->inferred = true;
    for (size_t i = 0; i < statement->yields.count; i++)
        java_convert(checker, statement->yields.items[i], node->type);
}

void java_check_yield(JavaChecker *checker, JavaStatement *statement) {
    JavaStatement *target = checker->enclosing;
    while (target && !target->result)
        target = target->target;
    if (!target)
        JAVA_ERROR(checker, statement->place,
                   "`yield` only works inside a `switch` that gives a value");
    statement->target = target;
    /* cppcheck-suppress nullPointerRedundantCheck ; an error does not return */
    statement->value->wanted = target->result->wanted;
    java_check_value(checker, statement->value);
    JAVA_PUSH(checker, &target->yields, statement->value);
}
