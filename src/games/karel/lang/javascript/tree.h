/* A JavaScript program as the parser leaves it and the resolver annotates it. All of it lives in
 * the compilation's arena. */
#pragma once

#include "games/karel/lang/compilation.h"
#include "games/karel/lang/javascript/runtime/operations.h"

/* The comments name the members that each kind uses. A pattern is a JS_NAME, or a JS_ARRAY or
 * JS_OBJECT of patterns, where JS_ASSIGN gives a default and JS_SPREAD takes the rest. */
typedef enum {
    JS_LITERAL,     /* value */
    JS_NAME,        /* name; `this` is one too */
    JS_TEMPLATE,    /* items */
    JS_ARRAY,       /* items; a hole is a literal that is unset */
    JS_OBJECT,      /* items: JS_PROPERTY or JS_SPREAD */
    JS_PROPERTY,    /* first: second */
    JS_SPREAD,      /* ...first */
    JS_FUNCTION,    /* function */
    JS_MEMBER,      /* first[second], or first.name with the name as a literal in second */
    JS_CALL,        /* first(items) */
    JS_NEW,         /* new first(items) */
    JS_CHAIN,       /* first, which holds a `?.` that may skip the rest of it */
    JS_UNARY,       /* operation first */
    JS_BINARY,      /* first operation second */
    JS_LOGICAL,     /* first operation second, which may be skipped */
    JS_CONDITIONAL, /* first ? second : third */
    JS_ASSIGN,      /* first = second, or first operation= second */
    JS_UPDATE,      /* ++first, or first++ if postfix */
    JS_SEQUENCE,    /* first, second */

    JS_EMPTY,
    JS_EXPRESSION,  /* first; */
    JS_DECLARATION, /* binding, and items: JS_ASSIGN, whose second may be NULL */
    JS_DEFINITION,  /* function, whose name is first; second is its `var` outside a block */
    JS_BLOCK,       /* items */
    JS_IF,          /* if (first) second else third */
    JS_WHILE,       /* while (second) body */
    JS_DO,          /* do body while (second) */
    JS_FOR,         /* for (first; second; third) body */
    JS_FOR_EACH,    /* for (first operation second) body */
    JS_REPEAT,      /* repeat (second) body */
    JS_SWITCH,      /* switch (first) { items } */
    JS_CASE,        /* case first: as a statement among the switch's items; NULL for default */
    JS_LABELLED,    /* name: body */
    JS_BREAK,       /* name or NULL */
    JS_CONTINUE,
    JS_RETURN, /* first or NULL */
    JS_THROW,
    JS_TRY,   /* try first second finally third */
    JS_CATCH, /* catch (first) body */
} JsKind;

typedef enum {
    JS_BINDING_NONE, /* a global that nothing declares */
    JS_BINDING_VAR,
    JS_BINDING_PARAMETER,
    JS_BINDING_CAUGHT,
    JS_BINDING_OWN_NAME, /* of a function expression, inside it */
    JS_BINDING_LET,      /* from here on, no other declaration may share the name */
    JS_BINDING_CONST,
    JS_BINDING_BLOCK_FUNCTION,
} JsBinding;

typedef struct JsNode JsNode;
typedef struct JsFunction JsFunction;

typedef struct JsVariable {
    Name *name;
    JsBinding binding;
    SourcePlace place;
    JsFunction *owner;
    JsNode *scope;          /* NULL in the outermost scope of its function */
    JsFunction *definition; /* the last `function` statement with this name */
    bool global;
    bool captured;   /* by an inner function, so it lives in a cell */
    bool assigned;   /* by anything but a `function` statement */
    bool used;       /* anywhere */
    bool declared;   /* the resolver has passed its declaration */
    bool used_early; /* perhaps before its `let` or `const` has run */
    int slot;        /* its register or global; -1 until it has one */
    /* For a global that nothing declares: what the library means by its name, if anything. */
    const KarelCommand *command;
    Value initial;
    struct JsVariable *shadowed;
} JsVariable;

typedef ARRAY(JsVariable *) JsVariables;

struct JsNode {
    JsKind kind;
    SourcePlace place;
    JsNode *first;
    JsNode *second;
    JsNode *third;
    JsNode *body;
    JsNode *items;
    JsNode *next; /* in its parent's items */
    Name *name;
    Value value;
    JsOperation operation;
    JsBinding binding;
    bool postfix;
    bool optional;  /* after `?.` */
    bool bracketed; /* in round brackets */
    bool assigns;   /* it holds an assignment, so a variable may change while it is worked out */
    bool early;     /* a name that may have no value yet */
    JsFunction *function;
    JsVariable *variable;
    JsVariables variables; /* of the scope that it opens */
};

struct JsFunction {
    const char *name; /* "" for none */
    SourcePlace place;
    SourcePlace text; /* all of it */
    JsFunction *outer;
    JsFunction *next; /* in the list of all, where each comes after its outer one */
    Name *own_name;
    JsNode *parameters;
    JsNode *body;
    ARRAY(JsNode *) hoisted; /* its `var` patterns, and its JS_DEFINITIONs inside blocks */
    JsVariables variables;
    JsVariables captures;
    JsVariable *self;
    JsVariable *receiver; /* `this` */
    int parameter_count;  /* without the rest */
    bool has_rest;
    bool arrow;
    bool method;
    bool strict;
    bool uses_this;
    int number; /* in the Program */
};

typedef struct {
    JsFunction *top; /* the statements outside all functions */
    JsVariables globals;
    bool stanford; /* CS106AJ's dialect, which has `repeat` and starts at its main function */
} JsScript;

/* Binds every name to its variable, and finds the mistakes in declarations. */
void js_resolve(Compilation *compilation, JsScript *script);

/* Whether the name stands for what the library gives it. */
static inline bool js_is_library(const JsNode *node) {
    return node->kind == JS_NAME && node->variable->binding == JS_BINDING_NONE &&
           !node->variable->assigned;
}
