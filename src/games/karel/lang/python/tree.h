/* A Python program as a tree in the compilation's arena. Lists are linked through `next`. */
#pragma once

#include "games/karel/lang/compilation.h"
#include "games/karel/lang/python/runtime/library.h"

typedef struct PyExpression PyExpression;
typedef struct PyStatement PyStatement;
typedef struct PyVariable PyVariable;
typedef struct PyFunction PyFunction;
typedef struct PyModule PyModule;

/* What a global name means until the program gives it a value. */
typedef enum {
    PRESET_NONE,
    PRESET_VALUE, /* a constant, or a function of the library */
    PRESET_COMMAND,
    PRESET_RUN_MAIN, /* run_karel_program */
    PRESET_RUN_TASK, /* execute_karel_task */
    PRESET_SLEEP,
    PRESET_LIBRARY,  /* the module `text`, which we may not have */
    PRESET_SIBLING,  /* a module of the student's */
    PRESET_VARIABLE, /* a global of such a module */
    PRESET_MISSING,  /* `text` says why it cannot be used */
} PyPresetKind;

typedef struct {
    PyPresetKind kind;
    union {
        Value value;
        const KarelCommand *command;
        const char *text;
        PyModule *module;
        PyVariable *variable;
    };
} PyPreset;

struct PyVariable {
    Name *name;
    PyFunction *function; /* of a local; NULL for a global */
    PyModule *module;     /* of a global */
    int slot;             /* its register or global; -1 until it has one */
    int bindings;         /* how many places give it a value */
    PyFunction *definition;
    const PyExpression *assigned; /* the last value written for it */
    PyPreset preset;
    bool shared;        /* with an inner function, so its register holds a cell */
    bool walrus_target; /* `:=` may change it in the middle of an expression */
    bool deleted;       /* it may lose its value again */
    bool in_comprehension;
    bool initialized;      /* it has a value at the code being written */
    bool given;            /* the code written so far may give it one */
    PyVariable *outer;     /* the variable whose cell it captures */
    PyVariable *same_name; /* among the globals, of another module */
    PyVariable *next;
};

typedef enum {
    PY_CONSTANT,
    PY_NAME,
    PY_ATTRIBUTE, /* first.name */
    PY_CALL,      /* first(items) */
    PY_OPERATION, /* on first and second, or on first alone */
    PY_SPREAD,    /* `*first` or `**first`: `operation` counts the stars */
    PY_COMPARE,   /* first, and then each item with its `link` */
    PY_NOT,
    PY_AND,
    PY_OR,
    PY_CONDITIONAL, /* second if first else third */
    PY_DISPLAY, /* the items as a `tag`, which may be a slice; a dict's are keys and values in turn
                 */
    PY_COMPREHENSION, /* a `tag` of first (for a dict, first: second), with clauses for items */
    PY_FOR_CLAUSE,    /* for first in second */
    PY_IF_CLAUSE,
    PY_LAMBDA,
    PY_TEXT,   /* an f-string's parts */
    PY_FIELD,  /* first, with the conversion in `operation` and the format in second */
    PY_WALRUS, /* first := second */
    PY_YIELD,
    PY_NEW_CLASS, /* the class that the body around it has described, with the bases in first */
} PyExpressionKind;

struct PyExpression {
    PyExpressionKind kind;
    /* all of it; its name or operator */
    SourcePlace place;
    SourcePlace focus;
    unsigned operation;
    unsigned link;
    ValueTag tag;
    bool yields;     /* of a comprehension: it hands its elements out one at a time */
    bool in_library; /* of a name: it is the library's, whatever the program has defined */
    Name *name;
    Name *keyword; /* of an argument */
    PyExpression *first;
    PyExpression *second;
    PyExpression *third;
    PyExpression *items;
    PyExpression *next;
    union {
        Value value;
        PyVariable *variable;
        PyFunction *function;
    };
};

typedef enum {
    PY_PASS,
    PY_EVALUATE, /* value */
    PY_ASSIGN,   /* each of the targets = value */
    PY_UPDATE,   /* target operation= value */
    PY_IF,       /* if value: body, else: other. An `elif` is an `other` of one PY_IF */
    PY_WHILE,
    PY_FOR, /* for target in value */
    PY_BREAK,
    PY_CONTINUE,
    PY_RETURN,
    PY_DEF,    /* target = value, a PY_LAMBDA */
    PY_GLOBAL, /* the targets */
    PY_NONLOCAL,
    PY_IMPORT,
    PY_DELETE,  /* the targets */
    PY_ASSERT,  /* value, with the message in target */
    PY_RAISE,   /* value, from target */
    PY_TRY,     /* body, with `handlers`, else: other */
    PY_EXCEPT,  /* except value as target: body */
    PY_FINALLY, /* body, and then other whatever happens */
} PyStatementKind;

/* `import root.module as alias`, or `from root.module import member as alias`, where the member may
 * be `*`. */
typedef struct PyImport {
    Name *root;
    Name *module;
    Name *member;
    Name *alias;
    SourcePlace place;
    PyModule *sibling;
    ARRAY(PyVariable *) copies; /* pairs: a global of the sibling's, and ours that gets its value */
    struct PyImport *next;
} PyImport;

struct PyStatement {
    PyStatementKind kind;
    SourcePlace place; /* without its body */
    unsigned operation;
    PyExpression *target;
    PyExpression *value;
    PyStatement *body;
    PyStatement *other;
    PyStatement *handlers;
    PyStatement *next;
    PyImport *import;
    bool silent; /* the debugger does not stop at it */
};

struct PyFunction {
    Name *name;
    SourcePlace place;
    /* Names, each with any default value in `first`: the positional ones, those that are given by
     * name only, `*args` and `**kwargs`. The count leaves the last two out. */
    PyExpression *parameters;
    int parameter_count;
    int required; /* how many come before the first default value */
    CallingRules rules;
    bool is_class;      /* the body of a class */
    bool is_expression; /* a generator expression, whose `:=` sets a variable outside it */
    bool yields;
    const char *title; /* with its class, for a method */
    PyStatement *body;
    PyModule *module;
    PyFunction *outer; /* NULL for a module's own code */
    PyVariable *locals;
    PyVariable *captured;
    int captured_count;
    bool early; /* it is defined before its module calls anything */
    int number;
    PyFunction *next;
};

struct PyModule {
    Name *name;
    PyFunction code;       /* `next` leads to all of its functions */
    PyImport *imports;     /* wherever in it they stand */
    ARRAY(Name *) starred; /* the libraries that it imports everything from, in order */
    PyVariable *globals;   /* every name that it uses but does not keep in a function */
    int last_definition;   /* the offset of the last `def` or assignment at its top level */
    int started;           /* the global that says whether it has run */
    bool is_library;       /* one of ours, written in Python */
    bool uses_objects;     /* it has code that only works with the built-in library loaded */
    const char *error;     /* if it could not be parsed, which matters only if it is used */
    SourcePlace error_place;
    PyModule *next;
};

/* What a Name leads to. */
typedef struct {
    struct PyBinding *binding; /* while resolving: in the innermost scope that has one */
    PyVariable *globals;
    PyModule *module;
    PyModule *library;
    bool sought;       /* as a file beside the program */
    bool is_attribute; /* a class or an assignment gives something an attribute of this name */
} PyMeaning;

NEVER_NULL PyMeaning *py_meaning(Compilation *compilation, Name *name);
NEVER_NULL PyVariable *py_global(Compilation *compilation, PyModule *module,
                                 Name *name); /* made if need be */

/* `text` is that of a module of the library, or NULL for the file's own. */
void py_parse_module(Compilation *compilation, int file, const char *text, PyModule *module);

/* Gives each PY_NAME its variable, and each function its locals and its number. */
void py_resolve_module(Compilation *compilation, PyModule *module);

/* The program's module, with those that it imports after it. Every global has its preset. */
NEVER_NULL PyModule *py_load_program(Compilation *compilation);

/* The built-in functions that are written in Python, or NULL if the program needs none. */
PyModule *py_builtins_module(Compilation *compilation);

/* What `module.name` means. */
PyPreset py_preset_member(Compilation *compilation, PyPreset module, Name *name);

bool py_is_library_module(const char *name);
void py_offer_library_names(
    Suggestion *suggestion); /* the built-in ones that are written in Python */
