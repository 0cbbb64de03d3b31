/* A Java program as a tree in the compilation's arena. The parser builds it; the checker gives each
 * expression its type and rewrites it, in place, into the kinds that the generator knows. Lists are
 * linked through `next`. */
#pragma once

#include "games/karel/lang/compilation.h"
#include "games/karel/lang/java/types.h"

typedef struct JavaStatement JavaStatement;
typedef struct JavaMethod JavaMethod;

typedef struct {
    bool is_public;
    bool is_protected;
    bool is_private; /* in the library: not for the student, but for all of the library */
    bool is_static;
    bool final;
    bool abstract;
    bool native;
    bool overrides; /* @Override */
} JavaModifiers;

typedef struct JavaVariable {
    Name *name; /* NULL for one of the compiler's own */
    SourcePlace place;
    JavaType type;
    JavaModifiers is;
    JavaClass *owner;           /* of a field; NULL for a local */
    JavaMethod *method;         /* of a local */
    JavaStatement *declaration; /* of a field */
    bool declared;              /* the checker has come past its declaration */
    bool settled;               /* of a field: the check of its first value has begun */
    bool has_value;             /* it is given one where it is declared */
    bool changed;               /* and another later */
    bool captured;              /* a class or a lambda inside its method uses it */
    bool is_caught;             /* by a `catch` */
    bool is_enum_constant;      /* `value` is its ordinal */
    bool constant;              /* `value` is known now */
    Value value;
    int slot;                            /* a local's register, a field's number or its global */
    int handler_slot;                    /* of one that is caught: where its handler got it */
    uint64_t flow_bit;                   /* 0 for a local that always has a value */
    JavaClass *tested_class;             /* of a parameter that its method has to cast */
    struct JavaVariable *next_same_name; /* another field, or a hidden local, of this name */
    struct JavaVariable *next;           /* parameter or field */
} JavaVariable;

typedef enum {
    /* As parsed */
    JAVA_NAME,          /* name, which may be `this` or `super` */
    JAVA_MEMBER,        /* first.name, likewise */
    JAVA_TYPE,          /* type, where a value could stand too */
    JAVA_CLASS_LITERAL, /* first.class */
    JAVA_INVOKE,        /* first.name(arguments), where first may be NULL */
    JAVA_UNARY,         /* operator first */
    JAVA_BINARY,        /* first operator second */
    JAVA_CAST,          /* (type) first */
    JAVA_NEW,           /* first.new type(arguments) class, where first and class may be NULL */
    JAVA_UPDATE,        /* first operator= second, and also ++ and -- */
    JAVA_LAMBDA,        /* method */
    JAVA_REFERENCE,     /* first::name */
    /* As parsed, and after checking */
    JAVA_CONSTANT,
    JAVA_ITEM,          /* first[second] */
    JAVA_CONDITIONAL,   /* first ? second : third */
    JAVA_ASSIGN,        /* first = second */
    JAVA_NEW_ARRAY,     /* new type[arguments]; `class` is the array's */
    JAVA_ARRAY_LITERAL, /* {arguments}, likewise */
    JAVA_INSTANCE_OF, /* first instanceof variable, whose name may be NULL; `class` is its type's */
    JAVA_SWITCH_VALUE, /* statement */
    /* After checking */
    JAVA_VARIABLE,  /* of the object `first`, for a field that is not static */
    JAVA_THIS,      /* the instance of `class`, which is this code's or one around it */
    JAVA_THE_KAREL, /* the instance of the class that runs */
    JAVA_OLD_VALUE, /* of `target`, which an assignment is about to change */
    JAVA_LENGTH,
    JAVA_CONVERT,
    JAVA_UNBOX,        /* the first field: a box's value, or an enum's ordinal */
    JAVA_CHECKED_CAST, /* to `class` */
    JAVA_CLASS_NUMBER, /* of `class` */
    JAVA_ARITHMETIC,   /* op and mode */
    JAVA_COMPARE,      /* mode holds Outcomes */
    JAVA_NOT,
    JAVA_AND,
    JAVA_OR,
    JAVA_CALL, /* first.method(arguments) */
    /* An instance of `class`. `method` is the constructor, or NULL for a lambda. `second` is the
     * value for its bound_field, and `third` lists those for each outer_field up its chain of
     * parents. */
    JAVA_CONSTRUCT,
    JAVA_NATIVE,
} JavaExpressionKind;

typedef enum {
    JAVA_LOGICAL,
    JAVA_BITWISE,
    JAVA_EQUALITY,
    JAVA_ORDER,
    JAVA_SHIFT,
    JAVA_NUMERIC
} JavaOperatorGroup;

typedef struct {
    /* "+" and "+=" */
    const char *spelling;
    const char *assigning;
    int precedence;
    JavaOperatorGroup group;
    Opcode whole;
    Opcode real;
    unsigned outcomes;
} JavaOperator;

struct JavaExpression {
    JavaExpressionKind kind;
    JavaType type;
    SourcePlace place; /* all of it */
    SourcePlace focus; /* its name or operator */
    bool assigns;      /* it, or a part of it, is an assignment */
    bool bracketed;
    bool checked;
    bool is_argument;
    bool inferred;    /* its type's arguments are the checker's guess */
    bool exact;       /* of a call: overrides do not count */
    bool before_dot;  /* of a name */
    bool postfix;     /* of an assignment: its result is the old value */
    bool updates;     /* of an assignment: it reads the old value */
    int old_register; /* of its target: where that value is */
    Opcode op;
    unsigned mode;
    Name *name;
    JavaExpression *first;
    JavaExpression *second;
    JavaExpression *third;
    JavaExpression *arguments;
    JavaExpression *next;
    JavaClass *class;
    JavaVariable *enum_constant; /* that a `new` makes */
    const JavaType *wanted;      /* by what is around it, while it is checked; or NULL */
    struct JavaChoice *choice;   /* of a call whose lambdas wait until `wanted` is known */
    union {
        Value value;
        const JavaOperator *operation;
        JavaVariable *variable;
        const JavaExpression *target;
        JavaMethod *method;
        JavaStatement *statement;
        const Native *native;
    };
};

typedef enum {
    JAVA_EMPTY,
    JAVA_BLOCK,      /* body is a list */
    JAVA_DECLARE,    /* variable = value, which may be NULL */
    JAVA_EXPRESSION, /* value */
    JAVA_IF,         /* if (value) body else other */
    JAVA_WHILE,
    JAVA_DO,
    JAVA_FOR, /* for (setup; value; other) body; setup and other are lists, and value may be NULL */
    JAVA_FOR_EACH, /* for (variable : value) body; see `cursor` */
    JAVA_SWITCH,   /* body is a list, with a JAVA_CASE for each label */
    JAVA_CASE,     /* value is a list, or NULL for default */
    JAVA_LABELED,  /* label: body */
    JAVA_BREAK,
    JAVA_CONTINUE,
    JAVA_RETURN,
    JAVA_YIELD,
    JAVA_THROW,
    JAVA_ASSERT, /* value is a list. It never runs, as in Java unless that is asked for */
    JAVA_TRY,    /* try body, with setup a list of JAVA_CATCH, finally other */
    JAVA_CATCH,  /* catch (value variable) body; value is a list of JAVA_TYPE */
    JAVA_LOCAL_CLASS,
} JavaStatementKind;

/* What is known at a point in a method: whether a run can get there, and which locals then surely
 * have a value. */
typedef struct {
    bool reachable;
    uint64_t assigned;
} JavaFlow;

struct JavaStatement {
    JavaStatementKind kind;
    SourcePlace place; /* without its body */
    bool implied;      /* the break that ends `case 1 ->` */
    bool arrow;        /* of such a case */
    Name *label;
    JavaVariable *variable;
    JavaExpression *value;
    JavaStatement *setup;
    JavaStatement *body;
    JavaStatement *other;
    JavaStatement *next;
    /* Of a jump, what it leaves; of a loop, switch, label or try, the one around it. */
    JavaStatement *target;
    JavaClass *class;       /* a local one */
    JavaExpression *result; /* of a switch that is an expression */
    ARRAY(JavaExpression *) yields;
    /* A for-each keeps each item of an array, or else its iterator, in `cursor`. `more` asks the
     * iterator, and `item` gives the variable's value. */
    JavaVariable *cursor;
    JavaExpression *more;
    JavaExpression *item;
    JavaFlow broken;
    JavaFlow continued;
    JumpLabel exit;
    JumpLabel again;
    int finally_depth; /* how many `finally` blocks wait around it */
    int result_register;
};

struct JavaMethod {
    Name *name;
    SourcePlace place;
    SourcePlace end;
    JavaModifiers is;
    JavaTypeVariables variables;
    JavaType result;
    JavaVariable *parameters;
    int parameter_count;
    bool variadic;
    JavaExpression *throws;
    JavaClass *owner;
    /* One of these three is set, unless it is abstract. */
    JavaStatement *body;
    const Native *native;
    const KarelCommand *command;
    bool is_constructor;
    bool hidden;        /* the student did not write it */
    bool is_expression; /* of a lambda: its body is one `return`, even if it gives nothing */

    bool resolved; /* its signature's types are looked up */
    bool used;
    bool checked;
    bool casts_parameters; /* it may be called as a method that takes wider types */
    bool infers_result;    /* of a lambda: `result` grows with each `return` */
    ARRAY(JavaClass *) local_classes;
    ARRAY(JavaVariable *) patterns; /* declared by `instanceof` */

    /* For calls that depend on the object's class. Both numbers count from 1. */
    int slot;
    JavaMethod *only_target; /* while all the classes that have instances agree */
    bool many_targets;
    int function;

    JavaMethod *next_same_name;
    JavaMethod *next;
};

typedef struct JavaImport {
    JavaExpression *path; /* without any `.*` */
    bool is_static;
    bool all;
    struct JavaImport *next;
} JavaImport;

typedef struct {
    const char *package; /* "" for none */
    JavaImport *imports;
    JavaClass *classes; /* those at its top */
    bool library;
} JavaFile;

typedef enum {
    JAVA_PLAIN_CLASS,
    JAVA_INTERFACE,
    JAVA_ENUM,
    JAVA_RECORD,
    JAVA_LAMBDA_CLASS,
    JAVA_ARRAY_CLASS,
} JavaClassKind;

/* A local variable of the method around a class, and the field that holds a copy of it. */
typedef struct {
    JavaVariable *local;
    JavaVariable *field;
} JavaCapture;

/* Fields are declared by the statements of two made-up methods, which also hold any initializer
 * blocks. */
struct JavaClass {
    Name *name;
    SourcePlace place;
    JavaClassKind kind;
    JavaModifiers is;
    int anonymous; /* its number among those of its file, from 1; 0 if it has a name */
    const JavaFile *file;
    JavaTypeVariables variables;
    ARRAY(JavaType) supertypes; /* as declared; the first is a class if `extends` says so */
    bool extends;
    JavaClass *outer;
    JavaMethod *enclosing; /* of a class inside a method */
    JavaClass *members;
    JavaVariable *fields;
    JavaMethod *methods;
    JavaMethod *constructors;
    JavaMethod static_setup;
    JavaMethod setup;
    JavaBase boxes; /* the primitive type that it holds, or JAVA_VOID */
    JavaType item;  /* of an array class */
    JavaClass *array;

    enum { JAVA_UNLINKED, JAVA_LINKING, JAVA_LINKED } link;
    JavaClass *parent;
    ARRAY(JavaType) ancestors; /* itself, its parents in order, and then its interfaces */
    ARRAY(JavaCapture) captures;
    JavaVariable *outer_field;
    JavaVariable *bound_field; /* of a reference such as `list::add` */

    bool used;
    bool checked;
    bool runs;         /* it is the class that runs, or one that this extends */
    bool instantiated; /* it has instances */
    bool copied;       /* the program makes instances of it, or of a class that extends it */
    bool tested;       /* by a cast, an `instanceof` or a `catch` */
    ARRAY(JavaMethod *) table; /* what answers each slot so far, or NULL */
    int number;                /* in the Program, from 1 */
    int started;               /* the global that tells whether its static fields are set up */
    int starter;               /* the function that sets them up, from 1 */
    JavaClass *next;
};

/* What a Name leads to. */
typedef struct {
    JavaVariable *local;
    JavaVariable *fields;
    JavaMethod *methods;
    JavaClass *class; /* the student's, at the top of a file */
    JavaClass *library_class;
    const char *library_text; /* where the library declares it, and in which package */
    const char *library_package;
    bool sought; /* as a file beside the program */
    bool sought_command;
} JavaMeaning;

static inline JavaMeaning *java_meaning(Compilation *compilation, Name *name) {
    if (!name->meaning)
        name->meaning = ARENA_NEW(&compilation->arena, JavaMeaning);
    return name->meaning;
}

static inline bool java_is_loop(const JavaStatement *statement) {
    return statement->kind >= JAVA_WHILE && statement->kind <= JAVA_FOR_EACH;
}

static inline JavaType java_class_type(JavaClass *class) {
    return (JavaType){.base = JAVA_OBJECT, .class = class};
}

/* The classes at the top of a file of the student's. */
JavaClass *java_parse_file(Compilation *compilation, int file);

/* The class of the library whose declaration starts at `text`. */
JavaClass *java_parse_library_class(Compilation *compilation, const char *package,
                                    const char *text);

/* A class with no members yet. */
JavaClass *java_new_class(Compilation *compilation, Name *name, SourcePlace place,
                          const JavaFile *file);

/* Adds a method to its owner, and makes its name lead to it. */
void java_add_method(Compilation *compilation, JavaMethod *method);

/* Fails if a statement cannot be reached, a local may be read without a value, or a result may be
 * missing. */
void java_check_flow(Compilation *compilation, JavaMethod *method);
