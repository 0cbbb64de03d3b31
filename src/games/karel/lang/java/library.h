/* The part of Java's library that is written in C. The rest is Java, in assets/karel/java/. */
#pragma once

#include "games/karel/lang/java/tree.h"
#include "games/karel/machine/strings.h"

/* A method of one of the library's classes. Its signature is a letter for each parameter, then `>`
 * and one for the result. A `.` first means that it is not static. The letters are Z C I J F D V as
 * in the JVM, S String, O Object, o Object[], c char[], P any value as it is, and A any array. A
 * result of A has the first argument's type. */
typedef struct {
    const char *class;
    const char *name;
    const char *signature;
    Native native;
} JavaFunction;

/* Each ends with an empty entry. */
extern const JavaFunction java_number_functions[];
extern const JavaFunction java_text_functions[];
extern const JavaFunction java_character_functions[];
extern const JavaFunction java_object_functions[];

extern const Native java_concatenate;     /* of two strings or primitive values */
extern const Native java_new_array;       /* from its class and a size for each dimension */
extern const Native java_color_for_karel; /* from a Color or null */

/* Adds the class's functions to its methods. `object` is the class Object. */
void java_declare_natives(Compilation *compilation, JavaClass *class, JavaClass *object);
const Native *java_find_native(const char *class, const char *name);

/* How the debugger shows an instance: the `kind` of its ClassInfo. */
typedef enum {
    JAVA_VIEW_FIELDS,
    JAVA_VIEW_BOX,
    JAVA_VIEW_ENUM,
    JAVA_VIEW_COLOR,
    JAVA_VIEW_TEXT,
    JAVA_VIEW_COLLECTION,
    JAVA_VIEW_MAP,
    JAVA_VIEW_THROWABLE,
} JavaClassView;

/* Fields that the library's classes declare first, for C to find. */
enum { JAVA_VALUE_FIELD = 0 }; /* of a box or a Color */
enum { JAVA_ORDINAL_FIELD, JAVA_ENUM_NAME_FIELD };
enum { JAVA_KEY_FIELD, JAVA_ENTRY_VALUE_FIELD, JAVA_HASH_FIELD, JAVA_NEXT_FIELD }; /* HashEntry */
enum { JAVA_MESSAGE_FIELD, JAVA_HINT_FIELD };

static inline bool java_has_view(const Heap *heap, Value value, JavaClassView view) {
    return value.tag == VALUE_INSTANCE && heap_class(heap, value)->kind == (int)view;
}

/* What a box holds; any other value as it is. */
static inline Value java_unbox(const Heap *heap, Value value) {
    return java_has_view(heap, value, JAVA_VIEW_BOX)
               ? heap_sequence(heap, value)->items[JAVA_VALUE_FIELD]
               : value;
}

/* writing.c. The first adds a string or a primitive value as String.valueOf writes it. The second
 * adds what String.format makes of the call's format and array, or fails. */
void java_write(const Heap *heap, Value value, Buffer *out);
bool java_format(NativeCall *call, Buffer *out);

/* debugging.c, for the LanguageRuntime. */
void java_describe(const Heap *heap, Value value, size_t enough, Buffer *out);
bool java_open(const Heap *heap, Value value, size_t enough, ValueParts *parts);

/* exceptions.c */

/* The classes that the machine and the natives may throw, then NULL. */
extern const char *const java_failure_classes[];
bool java_make_exception(NativeCall *call, const Failure *failure, Value *exception);
void java_describe_uncaught(const Heap *heap, Value exception, Buffer *out);

/* Throws one of those with Java's own message. If nothing catches it, the run ends with the hint.
 * Returns false. */
bool java_throw(NativeCall *call, const char *class, const char *message, const char *hint);

/* Fails if one of the first `count` arguments is null. */
bool java_require_objects(NativeCall *call, int count);

int32_t java_hash_text(NativeCall *call, Units text); /* String.hashCode */
Units java_trim(Units text);
bool java_is_whitespace(uint32_t codepoint);
int64_t java_compare_ignoring_case(Units a, Units b); /* as String.compareToIgnoreCase */

/* Joins two constants into a constant string, unless that would be long. */
bool java_join_constants(Emitter *emitter, Value first, Value second, Value *joined);
