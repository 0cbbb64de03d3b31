/* JavaScript's values at run time. A function that takes a NativeCall and returns false has failed,
 * thrown, or called back into the program, and its caller returns false at once.
 *
 *     number            VALUE_DOUBLE
 *     array             VALUE_LIST, where a hole is unset
 *     object, error     VALUE_DICT: a table, whose keys are strings, or numbers if they are indexes
 *     Map, Set          VALUE_SET: a table
 *     iterator          VALUE_TUPLE of JsIteratorParts
 *     function          VALUE_CLOSURE of JsFunctionParts, or VALUE_BUILTIN
 *
 * The sections go from the bottom layer up, and each file calls only those before it. */
#pragma once

#include "base/format.h"
#include "games/karel/lang/javascript/runtime/operations.h"
#include "games/karel/machine/strings.h"

/* The registers of every call, and the arguments of every builtin. */
typedef enum { JS_CALLEE, JS_RECEIVER, JS_FIRST_ARGUMENT } JsCallPart;

typedef enum {
    JS_FUNCTION_ROUTINE,
    JS_FUNCTION_NAME,
    JS_FUNCTION_OFFSET, /* these two of its source text; the length is 0 for Karel's commands */
    JS_FUNCTION_LENGTH,
    JS_FUNCTION_CONSTRUCTS, /* whether `new` may call it */
    JS_FUNCTION_CELLS,
} JsFunctionPart;

/* A table's `class_number`. An object made with `new` and an error start with an entry that has no
 * key, whose value is their constructor; an error's message is the value of a second one. */
typedef enum { JS_PLAIN, JS_CONSTRUCTED, JS_ERROR, JS_MAP, JS_SET } JsClass;

enum {
    JS_MAKER_ITEM = 1,
    JS_MESSAGE_ITEM = 3,
    JS_DEEPEST_DATA = 200,
    JS_LONGEST_TEXT = MACHINE_MAX_DATA / sizeof(uint32_t) / 4,
};

typedef struct JsBuiltin {
    const char *name; /* NULL ends a table of them */
    Native native;    /* without `run`, it is an object such as Math, or else a constant */
    const struct JsMembers *members;
    double (*apply)(double x); /* for Math's functions of one number */
    double number;
    const char *text;
    bool constructs; /* `new` may call it */
    bool calls_back; /* it keeps its place with native_save */
} JsBuiltin;

typedef struct JsMembers {
    const JsBuiltin *tables[2]; /* the second may be NULL */
    const char *missing;        /* real members that are left out, each between spaces */
} JsMembers;

#define JS_BUILTIN(text, function, kind)                                  \
    {                                                                     \
        .name = (text), .native = {.run = (function), .variant = (kind) } \
    }
#define JS_CALLING_BUILTIN(text, function, kind) \
    { .name = (text), .native = {.run = (function), .variant = (kind)}, .calls_back = true }

static inline Value js_builtin_value(const JsBuiltin *builtin) {
    return (Value){.tag = VALUE_BUILTIN, {.entry = builtin}};
}
static inline bool js_is_function(Value value) {
    return value.tag == VALUE_CLOSURE ||
           (value.tag == VALUE_BUILTIN && ((const JsBuiltin *)value.entry)->native.run);
}
static inline bool js_is_object(Value value) {
    return value.tag == VALUE_BUILTIN || value.tag > VALUE_STRING;
}
static inline int js_argument_count(const NativeCall *call) {
    return call->count - JS_FIRST_ARGUMENT;
}
static inline Value js_argument(const NativeCall *call, int index) {
    return index < js_argument_count(call) ? call->arguments[JS_FIRST_ARGUMENT + index]
                                           : js_undefined();
}
/* An array's item, which is undefined in a hole and past the end. */
static inline Value js_item(const Sequence *array, int64_t index) {
    return index < array->header.length && array->items[index].tag != VALUE_UNSET
               ? array->items[index]
               : js_undefined();
}

/* A frozen array or object has the complement of its class, which the machine's short cuts for
 * storing pass over. */
static inline bool js_is_frozen(const Sequence *sequence) {
    return sequence->class_number < 0;
}
static inline JsClass js_class(const Sequence *table) {
    return (JsClass)(js_is_frozen(table) ? ~table->class_number : table->class_number);
}
static inline bool js_has_class(const Heap *heap, Value value, JsClass wanted) {
    return (value.tag == VALUE_DICT || value.tag == VALUE_SET) &&
           js_class(heap_sequence(heap, value)) == wanted;
}

/* table.c: entries in the order of their insertion. A removed one keeps its place, with no key. */
bool js_strictly_equal(const Heap *heap, Value a, Value b);
bool js_same_value(const Heap *heap, Value a, Value b); /* the same, but NaN is itself */
Sequence *js_table_new(NativeCall *call, JsClass kind, int64_t entries, Value *value);
Value *js_table_find(NativeCall *call, const Sequence *table, Value key); /* its value, or NULL */
bool js_table_put(NativeCall *call, Sequence *table, Value key, Value value);
bool js_table_remove(NativeCall *call, Sequence *table, Value key);
void js_table_clear(Sequence *table);
int64_t js_table_size(const Sequence *table); /* of a Map or a Set */
/* An entry of a Map or a Set has a ticket that outlasts the closing of gaps. This gives the item
 * of the first entry from `*ticket` on and moves that past it, or gives -1. */
int32_t js_table_next(NativeCall *call, const Sequence *table, int64_t *ticket);
/* The items at which the keys are, in JavaScript's order. ARRAY_FREE it. */
typedef ARRAY(int32_t) JsOrder;
JsOrder js_table_order(const Heap *heap, Value value);

/* values.c */
bool js_units_are(Units units, const char *ascii);
bool js_is_blank(uint32_t unit);
const char *js_type_of(Value value);
Label js_kind_name(Value value); /* "a number", "`undefined`" */
Label js_function_name(const Heap *heap, Value function);
Label js_code_here(const NativeCall *call); /* the source of the instruction that is running */
bool js_make_text(NativeCall *call, const char *text, Value *string);
bool js_make_string(NativeCall *call, Units units, Value *string);
bool js_make_array(NativeCall *call, const Value *items, int64_t count, Value *array);
bool js_resize(NativeCall *call, Sequence *array, int64_t length); /* new items are holes */
bool js_push(NativeCall *call, Sequence *array, Value item);
/* Ends the run, past any `catch`. `construct` is plural. */
bool js_unsupported(NativeCall *call, const char *construct);
/* Under the rules of native_call_back. */
bool js_call(NativeCall *call, Value function, Value receiver, const Value *arguments, int count,
             Value *result);
/* The items of what native_save keeps for this call; `fresh` says that they are new and unset. */
Value *js_saved_state(NativeCall *call, int count, bool *fresh);
/* An object's own value for a key in ASCII, or unset. */
Value js_own_value(const Heap *heap, Value object, const char *key);
void js_write_error(const Heap *heap, Value error, Buffer *out); /* "TypeError: message" */

/* convert.c. They may call the program's own `valueOf` and `toString`. */
typedef ARRAY(uint32_t) JsText;
bool js_to_primitive(NativeCall *call, Value value, bool wants_string, Value *primitive);
bool js_to_number(NativeCall *call, Value value, double *number);
bool js_to_whole(NativeCall *call, Value value, double otherwise, double *whole); /* NaN is 0 */
/* A position in something that long, counted from the end if it is negative. */
bool js_to_position(NativeCall *call, Value value, int64_t length, int64_t otherwise,
                    int64_t *position);
bool js_to_string(NativeCall *call, Value value, Value *string);
bool js_to_key(NativeCall *call, Value value, Value *key);
bool js_add_units(NativeCall *call, JsText *text, Units units);
bool js_add_text(NativeCall *call, JsText *text, Value value);
bool js_add_joined(NativeCall *call, JsText *text, Value array, Units separator);
bool js_return_text(NativeCall *call, JsText *text, bool complete); /* frees it either way */
void js_write_trimmed(Units units, Buffer *out);                    /* to read a number from */

/* inspect.c: as Node's console.log shows a value that is not a bare string, `depth` levels down. */
enum { JS_INSPECT_DEPTH = 2 };
void js_inspect(const Heap *heap, Value value, int depth, Buffer *out);
void js_describe(const Heap *heap, Value value, size_t enough, Buffer *out); /* on one line */
bool js_open(const Heap *heap, Value value, size_t enough, ValueParts *parts);

/* iterate.c */
typedef enum { JS_VALUES, JS_KEYS, JS_ENTRIES, JS_PROPERTY_NAMES } JsYield;
bool js_is_iterable(Value value);
bool js_iterator_new(NativeCall *call, Value source, JsYield yield, Value *iterator);
bool js_iterate(NativeCall *call, Value iterable, Value *iterator);
bool js_next(NativeCall *call, Value iterator, Value *item); /* unset at the end */
bool js_push_all(NativeCall *call, Sequence *array, Value iterable);
/* An array of the own properties' names, values or both. */
bool js_own_properties(NativeCall *call, Value object, JsYield yield, Value *array);
bool js_has_own(NativeCall *call, Value object, Value key);
bool js_copy_properties(NativeCall *call, Sequence *table, Value source);

/* library*.c, through library.h; then properties.c */
bool js_get(NativeCall *call, Value object, Value key, Value *value);
bool js_set(NativeCall *call, Value object, Value key, Value value, bool strict);
bool js_delete(NativeCall *call, Value object, Value key, bool *deleted);
bool js_has(NativeCall *call, Value object, Value key, bool *has);

/* operators.c */
bool js_operate(NativeCall *call);

/* instructions.c: what the generated code calls. Each comment gives the arguments. */
typedef enum {
    JS_DO_CALL,         /* a call's registers */
    JS_DO_SPREAD_CALL,  /* a callee, a receiver and an array */
    JS_DO_NEW,          /* the same; the receiver is ignored */
    JS_DO_CLOSURE,      /* the JsFunctionParts */
    JS_DO_CELL,         /* its content */
    JS_DO_ARRAY,        /* the items */
    JS_DO_PUSH,         /* an array and items; gives the array, as the next three do their first */
    JS_DO_PUSH_ALL,     /* an array and an iterable */
    JS_DO_DEFINE,       /* an object, then keys and values */
    JS_DO_DEFINE_ALL,   /* an object, and one to copy from */
    JS_DO_OBJECT,       /* keys and values */
    JS_DO_OBJECT_REST,  /* an object, and the keys to leave out of its copy */
    JS_DO_JOIN,         /* the parts of a template */
    JS_DO_ITERATE,      /* an iterable */
    JS_DO_ITERATE_KEYS, /* anything */
    JS_DO_NEXT,         /* an iterator */
    JS_DO_ADOPT,        /* what one of Karel's commands has answered */
    JS_DO_FAIL,         /* a message; this and the next two never return */
    JS_DO_FAIL_TYPE,
    JS_DO_FAIL_REFERENCE,
    JS_INSTRUCTION_COUNT,
} JsInstruction;

extern const Native js_instructions[JS_INSTRUCTION_COUNT];
extern const LanguageRuntime js_runtime;
