/* A Java program as a tree in the compilation's arena. The parser builds it; the checker gives each
 * expression its type and rewrites it, in place, into the kinds that the generator knows. Lists are
 * linked through `next`. */
#pragma once

#include "games/karel/lang/compilation.h"
#include "games/karel/lang/java/types.h"

typedef struct JavaExpression JavaExpression;
typedef struct JavaStatement JavaStatement;
typedef struct JavaMethod JavaMethod;
typedef struct JavaClass JavaClass;

typedef struct JavaVariable {
    Name *name;
    SourcePlace place;
    JavaType type;
    bool final;
    bool is_static;
    JavaClass *owner;   /* of a field; NULL for a local */
    JavaMethod *method; /* of a local */
    bool declared;      /* the checker has come past its declaration */
    bool has_value;     /* it is given one where it is declared */
    bool constant;      /* `value` is known now */
    Value value;
    int slot;                            /* a local's register or a field's global */
    uint64_t flow_bit;                   /* 0 for a local that always has a value */
    struct JavaVariable *next_same_name; /* another field, or a hidden local, of this name */
    struct JavaVariable *next;           /* parameter or field */
} JavaVariable;

typedef enum {
    /* As parsed */
    JAVA_NAME,   /* name */
    JAVA_MEMBER, /* first.name */
    JAVA_INVOKE, /* first.name(arguments), where first may be NULL */
    JAVA_UNARY,  /* operator first */
    JAVA_BINARY, /* first operator second */
    JAVA_CAST,   /* (type) first */
    JAVA_NEW,    /* new type(arguments) */
    JAVA_UPDATE, /* first operator= second, and also ++ and -- */
    /* As parsed, and after checking */
    JAVA_CONSTANT,
    JAVA_ITEM,          /* first[second] */
    JAVA_CONDITIONAL,   /* first ? second : third */
    JAVA_ASSIGN,        /* first = second */
    JAVA_NEW_ARRAY,     /* new type[arguments] */
    JAVA_ARRAY_LITERAL, /* {arguments} */
    /* After checking */
    JAVA_VARIABLE,
    JAVA_OLD_VALUE, /* of `target`, which an assignment is about to change */
    JAVA_LENGTH,
    JAVA_CONVERT,
    JAVA_ARITHMETIC, /* op and mode */
    JAVA_COMPARE,    /* mode holds Outcomes */
    JAVA_NOT,
    JAVA_AND,
    JAVA_OR,
    JAVA_CALL,
    JAVA_COMMAND,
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
    bool qualified;   /* of a class's name: its package stood before it */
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
    union {
        Value value;
        const JavaOperator *operation;
        JavaVariable *variable;
        const JavaExpression *target;
        JavaMethod *method;
        const KarelCommand *command;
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
    JAVA_FOR_EACH, /* for (variable : value) body */
    JAVA_SWITCH,   /* body is a list, with a JAVA_CASE for each label */
    JAVA_CASE,     /* value is a list, or NULL for default */
    JAVA_LABELED,  /* label: body */
    JAVA_BREAK,
    JAVA_CONTINUE,
    JAVA_RETURN,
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
    JavaStatement
        *target; /* of a break or continue; for a loop, switch or label, the one around it */
    JavaFlow broken;
    JavaFlow continued;
    JumpLabel exit;
    JumpLabel again;
};

struct JavaMethod {
    Name *name;
    SourcePlace place;
    SourcePlace end;
    JavaType result;
    JavaVariable *parameters;
    int parameter_count;
    JavaStatement *body; /* NULL if it is abstract */
    bool overridable;
    JavaClass *owner;
    int function;
    JavaMethod *next_same_name;
    JavaMethod *next;
};

/* Fields are declared by the statements of two made-up methods, which also hold any initializer
 * blocks. */
struct JavaClass {
    Name *name;
    SourcePlace place;
    bool is_public;
    bool loaded;
    bool runs; /* it is the class that runs, or one that this extends */
    JavaExpression *parent_name;
    JavaExpression *interface_names;
    JavaExpression *imports; /* the file's static ones: a JAVA_MEMBER each, whose name may be `*` */
    JavaClass *parent;
    JavaClass *outer;
    ARRAY(JavaClass *)
    visible; /* itself, then the others whose members it can name without a dot */
    JavaVariable *fields;
    /* the one without parameters, or NULL */
    JavaMethod *methods;
    JavaMethod *constructor;
    JavaMethod static_setup;
    JavaMethod setup;
    JavaClass *next;
};

/* What a Name leads to. */
typedef struct {
    JavaVariable *local;
    JavaVariable *fields;
    JavaMethod *methods;
    JavaClass *class;
    bool sought; /* as a file beside the program */

} JavaMeaning;

static inline JavaMeaning *java_meaning(Compilation *compilation, Name *name) {
    if (!name->meaning)
        name->meaning = ARENA_NEW(&compilation->arena, JavaMeaning);
    return name->meaning;
}

static inline bool java_is_loop(const JavaStatement *statement) {
    return statement->kind >= JAVA_WHILE && statement->kind <= JAVA_FOR_EACH;
}

/* The file's classes, nested ones included. */
JavaClass *java_parse_file(Compilation *compilation, int file);

/* Fails if a statement cannot be reached, a local may be read without a value, or a result may be
 * missing. */
void java_check_flow(Compilation *compilation, JavaMethod *method);

void java_generate_method(Emitter *emitter, const JavaMethod *method);
