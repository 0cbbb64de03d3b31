/* JavaScript's library: the global names, and the methods of each kind of value. Static data. */
#pragma once

#include "games/karel/lang/javascript/runtime/runtime.h"
#include "games/karel/lang/suggest.h"

/* library.c. Each gives NULL if there is no such thing. */
extern const JsBuiltin js_globals[];
const JsBuiltin *js_global_find(const char *name);
const JsBuiltin *js_member_find(const JsMembers *members, Units name);
/* For VALUE_LIST, VALUE_STRING and VALUE_SET, whose methods tell a Map from a Set themselves. */
const JsBuiltin *js_method_by_tag(ValueTag tag, Units name);
const JsMembers *js_members_of(const Heap *heap, Value value);

void js_offer_members(const JsMembers *members, Suggestion *suggestion);

/* Whether real JavaScript has the name, but this library does not. */
bool js_global_is_missing(const char *name);
bool js_member_is_missing(const JsMembers *members, Units name);

/* The value that an entry stands for. */
bool js_builtin_get(NativeCall *call, const JsBuiltin *builtin, Value *value);

/* library_arrays.c */
extern const JsBuiltin js_array_methods[];
extern const JsBuiltin js_array_functions[];
bool js_construct_array(NativeCall *call);
/* The receiver; NULL after failing, if it is no array or, if it `changes`, is frozen. */
Sequence *js_this_array(NativeCall *call, bool changes);
bool js_wrong_receiver(NativeCall *call, const char *wanted);
/* Adds the value or, unless `levels` is negative, its items, each with one level less. */
bool js_flatten(NativeCall *call, Sequence *into, Value value, double levels, int depth);

/* library_callbacks.c and library_sort.c */
extern const JsBuiltin js_callback_methods[];
extern const JsBuiltin js_callback_functions[];
bool js_table_for_each(NativeCall *call);
bool js_sort(NativeCall *call); /* the variant says whether to sort a copy */

/* library_strings.c */
extern const JsBuiltin js_string_methods[];
extern const JsBuiltin js_string_functions[];
bool js_convert_to_string(NativeCall *call);

/* library_numbers.c */
extern const JsBuiltin js_number_methods[];
extern const JsBuiltin js_number_functions[];
extern const JsBuiltin js_math[];
extern const JsBuiltin js_randomizer[]; /* CodeHS's */
typedef enum {
    JS_TO_NUMBER,
    JS_IS_NAN,
    JS_IS_FINITE,
    JS_IS_INTEGER,
    JS_IS_SAFE_INTEGER
} JsNumberQuestion;
bool js_convert_to_number(NativeCall *call);
bool js_parse_integer(NativeCall *call);
bool js_parse_float(NativeCall *call);

/* library_objects.c */
extern const JsBuiltin js_object_methods[];
extern const JsBuiltin js_object_functions[];
extern const JsBuiltin js_map_methods[];
extern const JsBuiltin js_set_methods[];
extern const JsBuiltin js_iterator_methods[];
extern const JsBuiltin js_function_methods[];
extern const JsBuiltin js_errors[]; /* the constructors, with `Error` first */
bool js_construct_object(NativeCall *call);
bool js_construct_table(NativeCall *call); /* the variant is the JsClass */
bool js_make_error(NativeCall *call, const JsBuiltin *type, Value message, Value *error);

/* library_json.c */
extern const JsBuiltin js_json[];
bool js_write_json(NativeCall *call, Value value, Buffer *out);

/* library_console.c */
extern const JsBuiltin js_console[];
bool js_print(NativeCall *call); /* CodeHS's; the variant says whether to end the line */
