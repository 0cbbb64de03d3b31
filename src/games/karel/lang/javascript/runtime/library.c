/* The global names, and which methods each kind of value has. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

static const JsMembers ARRAY_MEMBERS = {.tables = {js_array_methods, js_callback_methods},
                                        .missing = " copyWithin toSpliced with "};
static const JsMembers STRING_MEMBERS = {
    .tables = {js_string_methods},
    .missing = " match matchAll search normalize isWellFormed toWellFormed "};
static const JsMembers NUMBER_MEMBERS = {.tables = {js_number_methods},
                                         .missing = " toExponential "};
static const JsMembers MAP_MEMBERS = {.tables = {js_map_methods}, .missing = ""};
static const JsMembers SET_MEMBERS = {.tables = {js_set_methods}, .missing = ""};
static const JsMembers ITERATOR_MEMBERS = {.tables = {js_iterator_methods}, .missing = ""};
static const JsMembers OBJECT_MEMBERS = {.tables = {js_object_methods}, .missing = ""};
static const JsMembers FUNCTION_MEMBERS = {.tables = {js_function_methods},
                                           .missing = " bind prototype length caller arguments "};

static const char MISSING_EVERYWHERE[] =
    " constructor __proto__ isPrototypeOf propertyIsEnumerable toLocaleString ";

static const JsMembers ARRAY_STATICS = {.tables = {js_array_functions, js_callback_functions},
                                        .missing = " prototype "};
static const JsMembers STRING_STATICS = {.tables = {js_string_functions},
                                         .missing = " prototype raw "};
static const JsMembers NUMBER_STATICS = {.tables = {js_number_functions}, .missing = " prototype "};
static const JsMembers BOOLEAN_STATICS = {.missing = " prototype "};
static const JsMembers OBJECT_STATICS = {
    .tables = {js_object_functions},
    .missing = " prototype create defineProperty defineProperties getPrototypeOf setPrototypeOf "
               "getOwnPropertyNames getOwnPropertyDescriptor getOwnPropertyDescriptors "
               "getOwnPropertySymbols seal isSealed preventExtensions isExtensible "};
static const JsMembers MATH = {.tables = {js_math}, .missing = ""};
static const JsMembers RANDOMIZER = {.tables = {js_randomizer}, .missing = " nextHex noise "};
static const JsMembers JSON = {.tables = {js_json}, .missing = ""};
static const JsMembers CONSOLE = {
    .tables = {js_console},
    .missing =
        " assert clear count countReset dir group groupCollapsed groupEnd table time timeEnd "
        "timeLog trace "};

#define COLOR(word) \
    { .name = (word), .text = (word) }
#define SHOUTED(word, color) \
    { .name = (word), .text = (color) }

/* CodeHS's names. Karel's commands read a colour from a string. */
static const JsBuiltin COLORS[] = {COLOR("red"),
                                   COLOR("blue"),
                                   COLOR("green"),
                                   COLOR("yellow"),
                                   COLOR("cyan"),
                                   COLOR("orange"),
                                   COLOR("white"),
                                   COLOR("black"),
                                   COLOR("gray"),
                                   COLOR("purple"),
                                   COLOR("pink"),
                                   COLOR("magenta"),
                                   SHOUTED("grey", "gray"),
                                   SHOUTED("RED", "red"),
                                   SHOUTED("BLUE", "blue"),
                                   SHOUTED("GREEN", "green"),
                                   SHOUTED("YELLOW", "yellow"),
                                   SHOUTED("CYAN", "cyan"),
                                   SHOUTED("ORANGE", "orange"),
                                   SHOUTED("WHITE", "white"),
                                   SHOUTED("BLACK", "black"),
                                   SHOUTED("GRAY", "gray"),
                                   SHOUTED("GREY", "gray"),
                                   SHOUTED("PURPLE", "purple"),
                                   SHOUTED("PINK", "pink"),
                                   SHOUTED("MAGENTA", "magenta"),
                                   {0}};
static const JsMembers COLOR_NAMES = {.tables = {COLORS}, .missing = ""};

static bool convert_to_boolean(NativeCall *call) {
    return native_return(call, value_bool(heap_is_truthy(call->heap, js_argument(call, 0))));
}

const JsBuiltin js_globals[] = {
    {.name = "console", .members = &CONSOLE},
    {.name = "Math", .members = &MATH},
    {.name = "JSON", .members = &JSON},
    {.name = "Color", .members = &COLOR_NAMES},
    {.name = "Randomizer", .members = &RANDOMIZER},
    {.name = "NaN", .number = (double)NAN},
    {.name = "Infinity", .number = (double)INFINITY},
    {.name = "Array",
     .native = {.run = js_construct_array},
     .members = &ARRAY_STATICS,
     .constructs = true},
    {.name = "Object",
     .native = {.run = js_construct_object},
     .members = &OBJECT_STATICS,
     .constructs = true},
    {.name = "Map", .native = {.run = js_construct_table, .variant = JS_MAP}, .constructs = true},
    {.name = "Set", .native = {.run = js_construct_table, .variant = JS_SET}, .constructs = true},
    {.name = "String", .native = {.run = js_convert_to_string}, .members = &STRING_STATICS},
    {.name = "Number", .native = {.run = js_convert_to_number}, .members = &NUMBER_STATICS},
    {.name = "Boolean", .native = {.run = convert_to_boolean}, .members = &BOOLEAN_STATICS},
    JS_BUILTIN("parseInt", js_parse_integer, 0),
    JS_BUILTIN("parseFloat", js_parse_float, 0),
    JS_BUILTIN("isNaN", js_convert_to_number, JS_IS_NAN),
    JS_BUILTIN("isFinite", js_convert_to_number, JS_IS_FINITE),
    JS_BUILTIN("print", js_print, false),
    JS_BUILTIN("println", js_print, true),
    {0},
};

static const char MISSING_GLOBALS[] =
    " arguments eval globalThis window document alert prompt confirm require module exports "
    "process "
    "setTimeout setInterval clearTimeout clearInterval fetch Date RegExp Symbol BigInt Promise "
    "Proxy "
    "Reflect Function WeakMap WeakSet Intl ArrayBuffer DataView Int8Array Uint8Array Int16Array "
    "Uint16Array Int32Array Uint32Array Float32Array Float64Array structuredClone encodeURI "
    "decodeURI "
    "encodeURIComponent decodeURIComponent performance readLine readInt readFloat "
    "readBoolean RUR UsedRobot ";

const JsBuiltin *js_global_find(const char *name) {
    const JsBuiltin *const tables[] = {js_globals, js_errors};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const JsBuiltin *global = tables[i]; global->name; global++)
            if (string_equal(global->name, name))
                return global;
    return NULL;
}

static const JsBuiltin *find_in(const JsBuiltin *table, Units name) {
    for (; table && table->name && name.length; table++)
        if ((uint32_t)*table->name == *name.items && js_units_are(name, table->name))
            return table;
    return NULL;
}

const JsBuiltin *js_member_find(const JsMembers *members, Units name) {
    const JsBuiltin *found = find_in(members->tables[0], name);
    if (!found)
        found = find_in(members->tables[1], name);
    return found ? found : find_in(js_object_methods, name);
}

const JsBuiltin *js_method_by_tag(ValueTag tag, Units name) {
    static const JsMembers collections = {.tables = {js_map_methods, js_set_methods}};
    return js_member_find(tag == VALUE_SET    ? &collections
                          : tag == VALUE_LIST ? &ARRAY_MEMBERS
                                              : &STRING_MEMBERS,
                          name);
}

const JsMembers *js_members_of(const Heap *heap, Value value) {
    switch (value.tag) {
    case VALUE_LIST: return &ARRAY_MEMBERS;
    case VALUE_STRING: return &STRING_MEMBERS;
    case VALUE_DOUBLE: return &NUMBER_MEMBERS;
    case VALUE_TUPLE: return &ITERATOR_MEMBERS;
    case VALUE_SET: return js_has_class(heap, value, JS_MAP) ? &MAP_MEMBERS : &SET_MEMBERS;
    case VALUE_CLOSURE: return &FUNCTION_MEMBERS;
    case VALUE_BUILTIN: {
        const JsBuiltin *builtin = value.entry;
        return builtin->members ? builtin->members : &FUNCTION_MEMBERS;
    }
    default: return &OBJECT_MEMBERS;
    }
}

void js_offer_members(const JsMembers *members, Suggestion *suggestion) {
    for (int i = 0; i < COUNT_OF(members->tables); i++)
        for (const JsBuiltin *member = members->tables[i]; member && member->name; member++)
            suggestion_offer(suggestion, member->name);
}

static bool is_listed(const char *list, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = list; length && (at = strstr(at, name)); at++)
        if (at > list && at[-1] == ' ' && at[length] == ' ')
            return !strchr(name, ' ');
    return false;
}

bool js_global_is_missing(const char *name) {
    return is_listed(MISSING_GLOBALS, name);
}

bool js_member_is_missing(const JsMembers *members, Units units) {
    char name[LONGEST_NAME] = "";
    for (int64_t i = 0; units.length < LONGEST_NAME && i < units.length; i++)
        name[i] = (char)(units.items[i] && units.items[i] < ASCII_END ? units.items[i] : '?');
    return is_listed(members->missing, name) || is_listed(MISSING_EVERYWHERE, name);
}

bool js_builtin_get(NativeCall *call, const JsBuiltin *builtin, Value *value) {
    if (builtin->text)
        return js_make_text(call, builtin->text, value);
    *value = builtin->native.run || builtin->members ? js_builtin_value(builtin)
                                                     : value_double(builtin->number);
    return true;
}
