/* The inside of a Program: instructions for a register machine, and the tables that lead back to
 * the source. Front ends write it through lang/emitter.h. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "games/karel/machine/heap.h"
#include "games/karel/machine/program.h"

/* a, b and c are registers of the current call unless the comment says otherwise. A jump goes c
 * instructions on; one that goes back is a turn of a loop and counts as a step. */
#define OPCODES(X)                                                                                 \
    X(OP_LOAD)       /* a = the value with tag `mode` and `bits` */                                \
    X(OP_COPY)       /* a = b */                                                                   \
    X(OP_GET_GLOBAL) /* a = global number b */                                                     \
    X(OP_SET_GLOBAL) /* global number b = a */                                                     \
    X(OP_ADD_NUMBER) /* a = b + the number c. From here to OP_SHIFT_UNSIGNED, `mode` is an         \
                        IntegerWidth */                                                            \
    X(OP_ADD)        /* a = b + c, and so on */                                                    \
    X(OP_SUBTRACT)                                                                                 \
    X(OP_MULTIPLY)                                                                                 \
    X(OP_DIVIDE)                                                                                   \
    X(OP_REMAINDER)                                                                                \
    X(OP_SHIFT_LEFT)                                                                               \
    X(OP_SHIFT_RIGHT)                                                                              \
    X(OP_SHIFT_UNSIGNED)                                                                           \
    X(OP_AND) /* from here to OP_REAL_REMAINDER, `mode` is the result's tag */                     \
    X(OP_OR)                                                                                       \
    X(OP_XOR)                                                                                      \
    X(OP_REAL_ADD)                                                                                 \
    X(OP_REAL_SUBTRACT)                                                                            \
    X(OP_REAL_MULTIPLY)                                                                            \
    X(OP_REAL_DIVIDE)                                                                              \
    X(OP_REAL_REMAINDER)                                                                           \
    X(OP_CONVERT)     /* a = b as the NumberKind `mode` */                                         \
    X(OP_LENGTH)      /* a = the length of array b */                                              \
    X(OP_GET_ITEM)    /* a = b[c] */                                                               \
    X(OP_SET_ITEM)    /* b[c] = a */                                                               \
    X(OP_NEW)         /* a = a new instance of class number b */                                   \
    X(OP_GET_FIELD)   /* a = field number c of instance b */                                       \
    X(OP_SET_FIELD)   /* field number c of instance b = a */                                       \
    X(OP_CAST)        /* a = b, which must be null or belong to class number c */                  \
    X(OP_REQUIRE)     /* fails if a is unset; the instruction's place is the variable's name */    \
    X(OP_DYNAMIC)     /* a = what the runtime makes of b and c with its operation `mode` */        \
    X(OP_DYNAMIC_ADD) /* the same, with a short cut for whole numbers whose result fits */         \
    X(OP_DYNAMIC_SUBTRACT)                                                                         \
    X(OP_DYNAMIC_MULTIPLY)                                                                         \
    X(OP_DYNAMIC_DIVIDE) /* these two rounding down */                                             \
    X(OP_DYNAMIC_REMAINDER)                                                                        \
    X(OP_DYNAMIC_COMPARE)  /* `mode` is also the Outcomes for which a is true */                   \
    X(OP_DYNAMIC_ITEM)     /* with a short cut for a list and an index from its front */           \
    X(OP_DYNAMIC_SET_ITEM) /* the same for b[c] = a, with a as a third operand */                  \
    X(OP_DYNAMIC_FIELD) /* with a short cut for an instance that holds the name c and a value */   \
    X(OP_DYNAMIC_SET_FIELD) /* the same to give it the value a, or add an unwatched name */        \
    X(OP_DYNAMIC_TRUTH)     /* a = b, unless heap_truth cannot tell whether that is true */        \
    X(OP_DYNAMIC_SAME)      /* a = whether b and c being one object equals `mode` */               \
    X(OP_NUMBER_ADD)        /* these six are OP_DYNAMIC with a short cut for two doubles */        \
    X(OP_NUMBER_SUBTRACT)                                                                          \
    X(OP_NUMBER_MULTIPLY)                                                                          \
    X(OP_NUMBER_DIVIDE)                                                                            \
    X(OP_NUMBER_REMAINDER)                                                                         \
    X(OP_NUMBER_COMPARE) /* `mode` also holds the Outcomes for which a is true */                  \
    X(OP_GET_PROPERTY) /* OP_DYNAMIC with short cuts: a list and a double, a dict and a string */  \
    X(OP_SET_PROPERTY) /* the same to store a, which is the runtime's third operand */             \
    X(OP_GET_LENGTH)   /* OP_DYNAMIC, but the length of a list or a string is a double */          \
    X(OP_GET_SLOT)     /* a = item number c of the sequence b, which must have it */               \
    X(OP_SET_SLOT)     /* item number c of the sequence b = a */                                   \
    X(OP_JUMP)                                                                                     \
    X(OP_JUMP_TRUTH)  /* if heap_truth of a equals `mode` */                                       \
    X(OP_JUMP_TRUTHY) /* if heap_is_truthy of a equals `mode` */                                   \
    X(OP_JUMP_TAG)    /* if whether a has the tag b equals `mode` */                               \
    X(OP_JUMP_NEXT)   /* if the RangeParts from a have a number left, after taking it into b */    \
    X(OP_JUMP_ITEM)   /* if list a has an item at the position in a + 1, after taking it into b */ \
    X(OP_JUMP_COMPARE)        /* if comparing a with b has one of the Outcomes in `mode` */        \
    X(OP_JUMP_COMPARE_NUMBER) /* the same, with the number b */                                    \
    X(OP_JUMP_COMPARE_REAL)                                                                        \
    X(OP_JUMP_INSTANCE) /* if whether a belongs to class number b equals `mode` */                 \
    X(OP_JUMP_REEBORG)  /* if the world following Reeborg's rules equals `mode` */                 \
    X(OP_JUMP_WALL)     /* these six jump if the answer equals `mode`. A wall, a left turns from   \
                           ahead? */                                                               \
    X(OP_JUMP_BLOCKED)  /* the same, or a hazard that can be seen? */                              \
    X(OP_JUMP_BEEPERS)  /* any on this corner? */                                                  \
    X(OP_JUMP_BAG)      /* any in the bag? */                                                      \
    X(OP_JUMP_FACING)   /* facing the KarelFacing a? */                                            \
    X(OP_JUMP_COLOR)    /* is this corner's colour the one in a? */                                \
    X(OP_STEP)          /* counts a step, so that very long code cannot outlast a budget */        \
    X(OP_MOVE)                                                                                     \
    X(OP_TURN) /* left, a times */                                                                 \
    X(OP_PICK)                                                                                     \
    X(OP_PUT)                                                                                      \
    X(OP_PAINT)  /* with the colour in a */                                                        \
    X(OP_RANDOM) /* a = true with the chance in b */                                               \
    X(OP_PAUSE)  /* for the milliseconds in a */                                                   \
    X(OP_ROBOT)  /* the RobotCommand `mode`, whose result replaces its argument in a */            \
    X(OP_CALL)   /* jumps to a function of b registers that start at a, with `mode` arguments in   \
                    place */                                                                       \
    X(OP_INVOKE) /* calls the routine in a - 1, if it is one, with `mode` arguments in place */    \
    X(OP_CALL_METHOD) /* calls the function in slot b of the class of a, with `mode` arguments     \
                         in place. The function must leave its register 0 alone */                 \
    X(OP_CALL_VALUE)  /* OP_NATIVE, unless a is a closure that is not variadic. That is called,    \
                         with null for missing arguments, and must leave its register 0 alone */   \
    X(OP_CALL_BACK)   /* these two end every function. The first stands for a native's call... */  \
    X(OP_RESUME)      /* ...which returns to the second, and that runs the native again */         \
    X(OP_THROW)       /* a */                                                                      \
    X(OP_RETHROW)     /* what a handler was given in a and a + 1, as if it had not been caught */  \
    X(OP_NATIVE) /* runs `native` on `mode` arguments that start at a; the result replaces the     \
                    first */                                                                       \
    X(OP_RETURN)                                                                                   \
    X(OP_RETURN_VALUE) /* a, which the caller finds where its first argument was */                \
    X(OP_RETURN_NULL)                                                                              \
    X(OP_HALT)

#define OPCODE_ENUMERATOR(name) name,
typedef enum { OPCODES(OPCODE_ENUMERATOR) OPCODE_COUNT } Opcode;

/* How many of a result's 64 bits are spare, and repeat its sign. */
typedef enum {
    WIDTH_64 = 0,
    WIDTH_32 = 32,
} IntegerWidth;

typedef enum { AS_INT8, AS_INT16, AS_CHAR, AS_INT32, AS_INT64, AS_FLOAT, AS_DOUBLE } NumberKind;

typedef enum {
    OUTCOME_LESS = 1,
    OUTCOME_EQUAL = 2,
    OUTCOME_GREATER = 4,
    OUTCOME_UNORDERED = 8, /* one side is not a number */
    OUTCOME_ANY = 15,
    OUTCOME_DIFFERENT = OUTCOME_ANY ^ OUTCOME_EQUAL,
} Outcome;

typedef struct Native Native;
struct NativeCall;

typedef struct {
    uint8_t op;
    bool starts_statement;
    uint16_t mode;
    int32_t a;
    union {
        struct {
            int32_t b;
            int32_t c;
        };
        int64_t bits;
        const Native *native;
    };
} Instruction;

/* How a Python function takes its arguments. */
typedef struct {
    int by_position_only; /* of its first parameters */
    int by_name_only;     /* of its last */
    bool takes_rest;      /* in a tuple after the parameters */
    bool takes_named;     /* in a dict after that */
    bool initializes;     /* it is an `__init__`, which is also given what to return */
} CallingRules;

typedef struct {
    char *name;
    /* addresses; `end` is the first one past it, as below */
    int entry;
    int end;
    int registers;
    /* for OP_INVOKE: the parameters' names are those of its first locals */
    int parameters;
    int required;
    int first_local;
    CallingRules rules;
    bool variadic; /* for OP_CALL_VALUE: its last parameter is followed by a list of the rest */
    /* Part of the language's library. It has no statements or places, and the debugger passes over
     * it. What goes wrong in it is blamed on the student's call. */
    bool library;
} FunctionInfo;

typedef struct {
    char *name;
    /* where it is in scope */
    int start;
    int end;
    int slot;
} LocalInfo;

typedef struct {
    char *name; /* NULL for one of the compiler's own */
    Value initial;
} GlobalInfo;

typedef struct {
    const char *keyword; /* a static string, such as "while" */
    SourcePlace place;
    int start;
    int end;
} LoopInfo;

/* What is thrown between `start` and `end`, or in a call made there, goes to `target`. The
 * exception is then in register `slot`, and in the next is what OP_RETHROW needs. */
typedef struct {
    int start;
    int end;
    int target;
    int slot;
} HandlerInfo;

typedef enum {
    CAUSE_NATIVE,
    CAUSE_KAREL, /* a wall, no beeper or an empty bag */
    CAUSE_STACK,
    CAUSE_DIVISION,
    CAUSE_INDEX,
    CAUSE_NULL,
    CAUSE_UNSET,
    CAUSE_CLASS, /* a cast, or what is stored in an array */
} FailureCause;

/* Something that went wrong in an instruction. */
typedef struct {
    FailureCause cause;
    int fault;        /* the MachineFault that ends the run if nothing catches it */
    const char *type; /* as given to native_raise, or NULL */
    const char *message;
    const Instruction *at;
} Failure;

/* A field, an item or an entry of a value, for the debugger. It is labelled with its `name`, or
 * else its `key`, or else its position. */
typedef struct {
    const char *name;
    Value key;
    bool key_is_name; /* it is a string, to be shown without quotes */
    Value value;
} ValuePart;

typedef ARRAY(ValuePart) ValueParts;

typedef struct {
    int address;
    SourcePlace place;
} StatementInfo;

typedef struct {
    char *name;
    char *text;
} SourceFile;

/* What the machine needs to know of a language to speak in its terms. */
typedef struct LanguageRuntime {
    bool utf16_strings; /* a string is UTF-16 units, as in Java, and not code points */
    /* Adds the value as a debugger shows it. It may stop once `out` holds `enough` bytes. */
    void (*describe)(const Heap *heap, Value value, size_t enough, Buffer *out);
    bool (*operate)(struct NativeCall *call); /* for OP_DYNAMIC, whose `mode` is the variant */

    /* The rest may be NULL. */

    /* Makes the exception that stands for a failure, when a handler is waiting. The call's
     * arguments are the registers of the function that failed. False, without failing, if it cannot
     * be caught. */
    bool (*make_exception)(struct NativeCall *call, const Failure *failure, Value *exception);
    /* Adds the message for a thrown value that nothing caught. With none, the run has finished. */
    void (*describe_uncaught)(const Heap *heap, Value exception, Buffer *out);
    /* Adds the parts of a value, and may stop at `enough`. False to have the usual ones: an
     * instance's fields, a dict's entries, or the items of an array, list, tuple or set. */
    bool (*open)(const Heap *heap, Value value, size_t enough, ValueParts *parts);
    /* Each makes a collection of its arguments, for Reeborg's answers. */
    const Native *make_list;
    const Native *make_tuple;
    const Native *make_dict;
    bool empty_list_is_true; /* so Reeborg answers false in its place */
} LanguageRuntime;

struct Program {
    const LanguageRuntime *runtime;
    char *name;
    char *world_name;
    unsigned courses; /* the KarelCourses whose own words it uses */
    int start; /* the function that starts the run. It only calls others, and is left out of the
                  call stack */
    ARRAY(Instruction) code;
    ARRAY(SourcePlace) places;       /* of each instruction */
    ARRAY(StatementInfo) statements; /* by address */
    ARRAY(FunctionInfo) functions;
    ARRAY(LocalInfo) locals;
    ARRAY(GlobalInfo) globals;
    ARRAY(LoopInfo) loops;       /* inner ones before those around them */
    ARRAY(HandlerInfo) handlers; /* likewise */
    ARRAY(ClassInfo) classes;
    int string_class; /* in a language whose strings have one */
    ARRAY(Object *) strings;
    ARRAY(SourceFile) files;
};

/* A heap of nothing but the string constants so far, for a compiler to read them. */
Heap program_constants(const Program *program);

/* The statement that starts at this address, or else the instruction's own place. */
SourcePlace program_place_at(const Program *program, int address);
const FunctionInfo *program_function_at(const Program *program, int address);

/* Whether instances of one class belong to another. */
bool program_is_subclass(const Program *program, int class_number, int ancestor);

/* The innermost loop that holds both addresses, or NULL. */
const LoopInfo *program_loop_around(const Program *program, int low, int high);
