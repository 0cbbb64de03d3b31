/* What the parts of the Java checker share. It resolves names, checks types, and lowers the tree
 * for the generator. All of a class of the student's is checked once the class is named; of the
 * library, only what can be reached. */
#pragma once

#include "games/karel/lang/java/tree.h"

typedef ARRAY(JavaClass *) JavaClasses;
typedef ARRAY(JavaMethod *) JavaMethods;

/* Where a name is written. `method` may be NULL. */
typedef struct {
    JavaClass *class;
    JavaMethod *method;
} JavaContext;

typedef struct JavaChecker {
    Compilation *compilation;
    /* Its message looks through classes and their members, so it lies above what finds them. */
    __attribute__((noreturn)) void (*fail_unknown_class)(struct JavaChecker *checker,
                                                         JavaContext context,
                                                         const JavaExpression *path);
    JavaClass *main;
    JavaClass *object;
    JavaClass *string;
    JavaClass *primitive_arrays[JAVA_DOUBLE + 1];
    ARRAY(Name *) library_names;

    JavaClasses classes; /* those in use */
    JavaMethods methods; /* likewise */
    JavaMethods slots;   /* the methods that are chosen by an object's class */
    int student_classes;
    bool catches; /* the program has a `try` */

    /* Where the check has got to. */
    JavaMethod *method;
    ARRAY(JavaVariable *) locals;
    JavaStatement *enclosing; /* the innermost loop, switch, label or try */
    int depth;
    int linking; /* classes whose declarations are half read. An error there ends the check */
} JavaChecker;

#define JAVA_ERROR(checker, ...) compilation_fail((checker)->compilation, __VA_ARGS__)
#define JAVA_NEW_NODE(checker, Type) ARENA_NEW(&(checker)->compilation->arena, Type)
#define JAVA_PUSH(checker, ...) ARENA_PUSH(&(checker)->compilation->arena, __VA_ARGS__)

/* Leaves a statement that cannot be checked because of an error that is already reported. */
_Noreturn static inline void java_give_up(const JavaChecker *checker) {
    longjmp(*checker->compilation->on_error, 1);
}

/* classes.c: from names to classes and types. */

static inline JavaContext java_context(const JavaChecker *checker) {
    return (JavaContext){.class = checker->method->owner, .method = checker->method};
}

static inline JavaContext java_outer_context(JavaContext context) {
    return (JavaContext){.class = context.class->outer, .method = context.class->enclosing};
}

/* Makes the names of the library's classes known. */
void java_index_library(JavaChecker *checker);
NEVER_NULL JavaClass *java_library_class(JavaChecker *checker, const char *name);

/* The class that names with dots between them stand for, or NULL. */
JavaClass *java_find_class(JavaChecker *checker, JavaContext context, const JavaExpression *path);
void java_use_class(JavaChecker *checker, JavaClass *class);
JavaClass *java_imported_class(JavaChecker *checker, const JavaFile *file,
                               const JavaImport *import);
void java_resolve_type(JavaChecker *checker, JavaContext context, JavaType *type);
JavaType java_type_of_class(const JavaChecker *checker, JavaClass *class); /* raw */

/* These look up the types in a declaration, the first time that they are needed. */
void java_link(JavaChecker *checker, JavaClass *class);
void java_resolve_method(JavaChecker *checker, JavaMethod *method);
JavaType java_field_type(JavaChecker *checker, JavaVariable *field);

/* Chooses the class that runs. */
void java_choose_main(JavaChecker *checker, JavaClass *classes);

/* members.c: fields, methods, and which overrides which. */

/* The field that the class has or inherits. A private one of another class counts if `any`. */
JavaVariable *java_find_field(JavaChecker *checker, JavaClass *class, Name *name, bool any);

/* Adds the methods of that name that the class has or inherits. */
void java_add_methods(JavaChecker *checker, JavaClass *class, Name *name, JavaMethods *found);

/* Whether the two have the same parameters, as members of that class. */
bool java_same_signature(JavaChecker *checker, JavaClass *class, JavaMethod *a, JavaMethod *b);
bool java_can_override(const JavaMethod *method, const JavaMethod *inherited);

/* What a call of the method runs on an instance of the class; NULL if it is abstract there. */
JavaMethod *java_implementation(JavaChecker *checker, JavaClass *class, JavaMethod *method);

/* The one abstract method of an interface that a lambda can stand for, or NULL. */
JavaMethod *java_functional_method(JavaChecker *checker, JavaType type);

/* Warns if a private member is used from outside the class at the top around it. */
void java_check_access(JavaChecker *checker, const JavaClass *owner, JavaModifiers is,
                       const JavaExpression *use);

/* usage.c: what the program can reach. */
void java_use_method(JavaChecker *checker, JavaMethod *method);
void java_use_statics(JavaChecker *checker, JavaClass *class);

/* The parent, if its static fields are set up along with the class's own. The library's wait until
 * they are used, since no program can tell. */
static inline JavaClass *java_starting_parent(const JavaClass *class) {
    return class->parent && !class->parent->file->library ? class->parent : NULL;
}

void java_use_slot(JavaChecker *checker, JavaMethod *method);
void java_instantiate(JavaChecker *checker, JavaClass *class);
JavaClass *java_tested_class(JavaChecker *checker, JavaType type);
JavaClass *java_array_class(JavaChecker *checker, JavaType array); /* of arrays that are made */

/* check_program.c */
void java_check_all_used(JavaChecker *checker);

/* check_class.c. These report errors and carry on. */
void java_check_class(JavaChecker *checker, JavaClass *class);
void java_check_method(JavaChecker *checker, JavaMethod *method);

/* Works out whether a field is a constant, perhaps before its class is checked. */
void java_settle_field(JavaChecker *checker, JavaVariable *field);

/* check_statement.c, check_switch.c and check_try.c */
void java_check_list(JavaChecker *checker, JavaStatement *list);
void java_check_enclosed(JavaChecker *checker, JavaStatement *statement); /* its body */
void java_check_declaration(JavaChecker *checker, JavaStatement *statement);
void java_declare_local(JavaChecker *checker, JavaVariable *variable);
void java_close_scope(JavaChecker *checker, size_t kept);

/* Declares the variables of `instanceof` that have a value when a condition has that answer. */
void java_declare_patterns(JavaChecker *checker, const JavaExpression *condition, bool answer);

void java_check_switch(JavaChecker *checker, JavaStatement *statement);

/* Finishes a `switch` expression. One that is an argument waits for this until its parameter is
 * known. */
void java_convert_yields(JavaChecker *checker, JavaExpression *node, const JavaType *wanted);
void java_check_yield(JavaChecker *checker, JavaStatement *statement);
void java_check_try(JavaChecker *checker, JavaStatement *statement);
void java_check_throw(JavaChecker *checker, JavaStatement *statement);

/* Warns of each checked exception of the method that nothing around the call expects. */
void java_check_throws(JavaChecker *checker, JavaMethod *method, SourcePlace call);

/* check_name.c */

/* What stands before a dot: a class, or else a checked value. */
typedef struct {
    JavaType type;
    bool is_class;
    bool exact; /* `super`: overrides do not count */
} JavaScope;

JavaScope java_check_scope(JavaChecker *checker, JavaExpression *before_dot);
void java_check_name(JavaChecker *checker, JavaExpression *name); /* a JAVA_NAME or JAVA_MEMBER */

/* The instance of a class around the code being checked. `use` is what needs it. */
JavaExpression *java_enclosing_instance(JavaChecker *checker, JavaClass *class,
                                        const JavaExpression *use);

/* Notes that the code being checked reads a local, which may be that of a method around it. */
void java_capture(JavaChecker *checker, JavaVariable *local, SourcePlace place);

/* check_call.c, check_new.c and check_lambda.c */
void java_check_call(JavaChecker *checker, JavaExpression *call);
void java_check_new(JavaChecker *checker, JavaExpression *node);
void java_check_constructor_call(JavaChecker *checker, JavaExpression *call); /* this(), super() */
void java_check_lambda(JavaChecker *checker, JavaExpression *node); /* or a method reference */
bool java_lambda_fits(JavaChecker *checker, JavaExpression *node, JavaType type);

/* Makes the node a JAVA_CONSTRUCT of the class. */
void java_construct(JavaChecker *checker, JavaExpression *node, JavaClass *class);

/* Checks a class that is declared inside the method being checked. */
void java_check_local_class(JavaChecker *checker, JavaClass *class);

/* Rewrites a checked expression as a call of its own method, or as the argument of a static one. */
void java_call_on(JavaChecker *checker, JavaExpression *value, const char *method);
void java_pass_to(JavaChecker *checker, JavaExpression *value, const char *class,
                  const char *method);

/* unknown_name.c. `scope` is NULL for a call with nothing before it. */
_Noreturn void java_fail_unknown_method(JavaChecker *checker, const JavaExpression *call,
                                        const JavaScope *scope);
_Noreturn void java_fail_unknown_variable(JavaChecker *checker, const JavaExpression *name,
                                          const JavaScope *scope);
/* Clang takes only this spelling as part of the type that `fail_unknown_class` has. */
__attribute__((noreturn)) void java_fail_unknown_class(JavaChecker *checker, JavaContext context,
                                                       const JavaExpression *path);

/* check_expression.c and check_operator.c */

/* A JAVA_UNARY or JAVA_BINARY, with checked operands. */
void java_check_operator(JavaChecker *checker, JavaExpression *operation);

void java_check_expression(JavaChecker *checker, JavaExpression *expression);
void java_check_value(JavaChecker *checker, JavaExpression *expression);  /* not void */
void java_check_effect(JavaChecker *checker, JavaExpression *expression); /* as a statement */
void java_check_condition(JavaChecker *checker, JavaExpression *expression);

/* Checks the expression as a value for something of that type, without converting it. */
void java_check_for(JavaChecker *checker, JavaExpression *expression, JavaType wanted);

/* Checks the expression and converts it as an assignment does. `role` starts the message: "`x`
 * holds". */
void java_check_as(JavaChecker *checker, JavaExpression *expression, JavaType type,
                   const char *role);

/* convert.c */

/* The same for an expression that is already checked. */
void java_assign_convert(JavaChecker *checker, JavaExpression *expression, JavaType type,
                         const char *role);

/* Converts a checked expression, in place, between types for which that is known to be allowed.
 * That may box it, unbox it, or test its class as the program runs. */
void java_convert(JavaChecker *checker, JavaExpression *expression, JavaType type);

/* Gives a value that was declared with a type variable the type that stands for that here. */
void java_narrow(JavaChecker *checker, JavaExpression *expression, JavaType type);

/* The one type for the branches of a `?:` or a `switch`. `wanted` may be NULL. */
JavaType java_branch_type(JavaChecker *checker, JavaExpression *const *branches, size_t count,
                          const JavaType *wanted);

/* Moves the expression's content to a new node, which becomes its first part, and returns that. */
JavaExpression *java_wrap(JavaChecker *checker, JavaExpression *expression, JavaExpressionKind kind,
                          JavaType type);

/* A node that counts as checked. */
JavaExpression *java_new_node(JavaChecker *checker, JavaExpressionKind kind, JavaType type,
                              SourcePlace place);
JavaExpression *java_variable_node(JavaChecker *checker, JavaVariable *variable, SourcePlace place);
void java_make_constant(JavaExpression *expression, JavaType type, Value value);

/* Whether it is an int constant that a narrower type can hold, and so needs no cast. */
bool java_constant_fits(const JavaExpression *expression, JavaType type);
