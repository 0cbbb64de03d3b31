/* The part of Java's own library that Karel programs can call: Math, String, System.out and the
 * like. Static data. */
#pragma once

#include "games/karel/lang/emitter.h"
#include "games/karel/lang/java/types.h"
#include "games/karel/lang/suggest.h"
#include "games/karel/machine/strings.h"

/* A signature is a letter for each parameter, then `>` and one for the result. A `.` first means
 * that the function is called on a value. The letters are Z C I J F D V as in the JVM, S String, K
 * Color, R Random, G RandomGenerator, O anything, A any array, E an item of that array, c char[],
 * and * any number of anything. A result of A has the first argument's type. */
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
extern const JavaFunction java_random_functions[];

extern const Native java_concatenate; /* of two values of any type */
extern const Native java_new_array;   /* from the items' tag and a size for each dimension */

/* The overload after `previous`, or the first if that is NULL; NULL at the end. */
const JavaFunction *java_library_next(const JavaFunction *previous, const char *class,
                                      const char *name);
/* The name under which the tables hold a class, or NULL if they lack it. SuperKarel's constants are
 * Color's. */
const char *java_library_class(const char *class);
bool java_library_is_console(const char *class, const char *name); /* System.out or System.err */
bool java_library_constant(const char *class, const char *name, JavaType *type, Value *value);
void java_library_offer(const char *class,
                        Suggestion *suggestion); /* its members, or with NULL the classes */

bool java_function_has_receiver(const JavaFunction *function);
int java_function_parameter_count(const JavaFunction *function, int arguments);
JavaType java_function_parameter(const JavaFunction *function, int index);
bool java_function_takes_item(const JavaFunction *function, int index);
JavaType java_function_result(const JavaFunction *function);

/* Adds a value as String.valueOf writes it. */
void java_write(const Heap *heap, Value value, Buffer *out);
void java_describe(const Heap *heap, Value value, size_t enough, Buffer *out);

/* Adds what String.format makes of the call's arguments, or fails the run. */
bool java_format(NativeCall *call, Buffer *out);

Units java_trim(Units text);
bool java_is_whitespace(uint32_t codepoint);
int64_t java_compare_ignoring_case(Units a, Units b); /* as String.compareToIgnoreCase */

/* Joins two constants into a constant string, unless that would be long. */
bool java_join_constants(Emitter *emitter, Value first, Value second, Value *joined);

/* Fails the run if one of the first `count` arguments is null. */
static inline bool java_require_objects(NativeCall *call, int count) {
    for (int i = 0; i < count; i++)
        if (call->arguments[i].tag == VALUE_NULL)
            return native_fail(call, "a value here is `null`, so there is nothing to work on");
    return true;
}
