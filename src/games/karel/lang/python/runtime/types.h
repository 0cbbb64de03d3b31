/* Python's built-in types and exceptions, and the names and library functions that the runtime has
 * to find without a search. Static data. */
#pragma once

#include "games/karel/machine/native.h"

/* X(constant, name, base) */
#define PY_TYPES(X)                                                                              \
    X(OBJECT, "object", OBJECT)                                                                  \
    X(TYPE, "type", OBJECT)                                                                      \
    X(INT, "int", OBJECT)                                                                        \
    X(BOOL, "bool", INT)                                                                         \
    X(FLOAT, "float", OBJECT)                                                                    \
    X(STR, "str", OBJECT)                                                                        \
    X(LIST, "list", OBJECT)                                                                      \
    X(TUPLE, "tuple", OBJECT)                                                                    \
    X(DICT, "dict", OBJECT)                                                                      \
    X(SET, "set", OBJECT)                                                                        \
    X(FROZENSET, "frozenset", OBJECT)                                                            \
    X(RANGE, "range", OBJECT)                                                                    \
    X(SLICE, "slice", OBJECT)                                                                    \
    X(SUPER, "super", OBJECT)                                                                    \
    X(NONE_TYPE, "NoneType", OBJECT) /* from here to the exceptions, no program can name them */ \
    X(FUNCTION, "function", OBJECT)                                                              \
    X(BUILTIN_FUNCTION, "builtin_function_or_method", OBJECT)                                    \
    X(METHOD, "method", OBJECT)                                                                  \
    X(GENERATOR, "generator", OBJECT)                                                            \
    X(KEYS, "dict_keys", OBJECT)                                                                 \
    X(VALUES, "dict_values", OBJECT)                                                             \
    X(ITEMS, "dict_items", OBJECT)                                                               \
    X(ELLIPSIS, "ellipsis", OBJECT)                                                              \
    X(NOT_IMPLEMENTED, "NotImplementedType", OBJECT)                                             \
    X(BASE_EXCEPTION, "BaseException", OBJECT)                                                   \
    X(SYSTEM_EXIT, "SystemExit", BASE_EXCEPTION)                                                 \
    X(KEYBOARD_INTERRUPT, "KeyboardInterrupt", BASE_EXCEPTION)                                   \
    X(GENERATOR_EXIT, "GeneratorExit", BASE_EXCEPTION)                                           \
    X(EXCEPTION, "Exception", BASE_EXCEPTION)                                                    \
    X(ARITHMETIC_ERROR, "ArithmeticError", EXCEPTION)                                            \
    X(ZERO_DIVISION_ERROR, "ZeroDivisionError", ARITHMETIC_ERROR)                                \
    X(OVERFLOW_ERROR, "OverflowError", ARITHMETIC_ERROR)                                         \
    X(FLOATING_POINT_ERROR, "FloatingPointError", ARITHMETIC_ERROR)                              \
    X(ASSERTION_ERROR, "AssertionError", EXCEPTION)                                              \
    X(ATTRIBUTE_ERROR, "AttributeError", EXCEPTION)                                              \
    X(EOF_ERROR, "EOFError", EXCEPTION)                                                          \
    X(IMPORT_ERROR, "ImportError", EXCEPTION)                                                    \
    X(MODULE_NOT_FOUND_ERROR, "ModuleNotFoundError", IMPORT_ERROR)                               \
    X(LOOKUP_ERROR, "LookupError", EXCEPTION)                                                    \
    X(INDEX_ERROR, "IndexError", LOOKUP_ERROR)                                                   \
    X(KEY_ERROR, "KeyError", LOOKUP_ERROR)                                                       \
    X(MEMORY_ERROR, "MemoryError", EXCEPTION)                                                    \
    X(NAME_ERROR, "NameError", EXCEPTION)                                                        \
    X(UNBOUND_LOCAL_ERROR, "UnboundLocalError", NAME_ERROR)                                      \
    X(OS_ERROR, "OSError", EXCEPTION)                                                            \
    X(FILE_NOT_FOUND_ERROR, "FileNotFoundError", OS_ERROR)                                       \
    X(PERMISSION_ERROR, "PermissionError", OS_ERROR)                                             \
    X(TIMEOUT_ERROR, "TimeoutError", OS_ERROR)                                                   \
    X(RUNTIME_ERROR, "RuntimeError", EXCEPTION)                                                  \
    X(NOT_IMPLEMENTED_ERROR, "NotImplementedError", RUNTIME_ERROR)                               \
    X(RECURSION_ERROR, "RecursionError", RUNTIME_ERROR)                                          \
    X(STOP_ITERATION, "StopIteration", EXCEPTION)                                                \
    X(SYNTAX_ERROR, "SyntaxError", EXCEPTION)                                                    \
    X(SYSTEM_ERROR, "SystemError", EXCEPTION)                                                    \
    X(TYPE_ERROR, "TypeError", EXCEPTION)                                                        \
    X(VALUE_ERROR, "ValueError", EXCEPTION)                                                      \
    X(WARNING, "Warning", EXCEPTION)                                                             \
    X(USER_WARNING, "UserWarning", WARNING)                                                      \
    X(KAREL_EXCEPTION, "KarelException", EXCEPTION)                                              \
    X(REEBORG_ERROR, "ReeborgError", KAREL_EXCEPTION)                                            \
    X(WALL_COLLISION_ERROR, "WallCollisionError", REEBORG_ERROR)                                 \
    X(MISSING_OBJECT_ERROR, "MissingObjectError", REEBORG_ERROR)

#define PY_TYPE_CONSTANT(constant, name, base) PY_##constant,
typedef enum { PY_TYPES(PY_TYPE_CONSTANT) PY_TYPE_COUNT } PyType;

/* The program's first string constants, so that a name's handle is known here. The operators come
 * in the order of PyOperation, each with its reflected and its in-place form. */
#define PY_OPERATOR_NAMES(X, CONSTANT, word) \
    X(CONSTANT, "__" word "__") X(R##CONSTANT, "__r" word "__") X(I##CONSTANT, "__i" word "__")
/* clang-format off */
#define PY_NAMES(X) \
    PY_OPERATOR_NAMES(X, ADD, "add") PY_OPERATOR_NAMES(X, SUB, "sub") \
    PY_OPERATOR_NAMES(X, MUL, "mul") PY_OPERATOR_NAMES(X, TRUEDIV, "truediv") \
    PY_OPERATOR_NAMES(X, FLOORDIV, "floordiv") PY_OPERATOR_NAMES(X, MOD, "mod") \
    PY_OPERATOR_NAMES(X, POW, "pow") PY_OPERATOR_NAMES(X, LSHIFT, "lshift") \
    PY_OPERATOR_NAMES(X, RSHIFT, "rshift") PY_OPERATOR_NAMES(X, AND, "and") \
    PY_OPERATOR_NAMES(X, OR, "or") PY_OPERATOR_NAMES(X, XOR, "xor") X(NEG, "__neg__") \
    X(POS, "__pos__") X(INVERT, "__invert__") X(LT, "__lt__") X(EQ, "__eq__") X(LE, "__le__") \
    X(GT, "__gt__") X(NE, "__ne__") X(GE, "__ge__") X(NEW, "__new__") X(INIT, "__init__") \
    X(CALL, "__call__") X(HASH, "__hash__") X(REPR, "__repr__") X(STR, "__str__") \
    X(FORMAT, "__format__") X(BOOL, "__bool__") X(LEN, "__len__") X(CONTAINS, "__contains__") \
    X(GETITEM, "__getitem__") X(SETITEM, "__setitem__") X(DELITEM, "__delitem__") \
    X(GET, "__get__") X(SET, "__set__") X(DELETE, "__delete__") X(GETATTR, "__getattr__") \
    X(SETATTR, "__setattr__") X(DELATTR, "__delattr__") X(INT, "__int__") \
    X(FLOAT, "__float__") X(INDEX, "__index__") X(ABS, "__abs__") X(ROUND, "__round__") \
    X(DIVMOD, "__divmod__") X(TRUNC, "__trunc__") X(FLOOR, "__floor__") X(CEIL, "__ceil__") \
    X(CLASS, "__class__") X(DICT, "__dict__") X(NAME, "__name__") X(CAUSE, "__cause__") \
    X(ARGS, "args") X(META, "_meta_") X(STANDS_IN, "_stands_in_") X(EMPTY, "")
/* clang-format on */

#define PY_NAME_CONSTANT(constant, text) PY_NAME_##constant,
typedef enum { PY_NAMES(PY_NAME_CONSTANT) PY_NAME_COUNT } PyName;

/* The functions of builtins.py that the runtime calls. They are the program's first globals. */
/* clang-format off */
#define PY_HELPERS(X) \
    X(CONSTRUCT, "_construct") X(LIST, "_list") X(ITER, "iter") X(NEXT, "next") \
    X(ADVANCE, "_advance") X(CONTAINS, "_contains") X(INDEX, "_index") X(COUNT, "_count") \
    X(REMOVE, "_remove") X(SORT, "_sort") X(EXTREME, "_extreme") X(NEW_SET, "_new_set") \
    X(NEW_DICT, "_new_dict") X(FROM_KEYS, "_from_keys") X(SPREAD_DICT, "_spread_dict") \
    X(UPDATE_DICT, "_update_dict") X(UPDATE_SET, "_update_set") X(COMBINE, "_combine") \
    X(UNION, "_union") X(INTERSECTION, "_intersection") X(DIFFERENCE, "_difference") \
    X(SYMMETRIC, "_symmetric_difference") X(INTERSECTION_UPDATE, "_intersection_update") \
    X(DIFFERENCE_UPDATE, "_difference_update") X(SYMMETRIC_UPDATE, "_symmetric_update") \
    X(IS_SUBSET, "_is_subset") X(IS_SUPERSET, "_is_superset") X(IS_DISJOINT, "_is_disjoint") \
    X(CHOICES, "_choices") X(IS_CLOSE, "_is_close") X(PRODUCT, "_product") \
    X(COMBINATIONS, "_combinations") X(PERMUTATIONS, "_permutations") X(DISTANCE, "_distance") \
    X(SEND, "_send") X(THROW, "_throw") X(CLOSE, "_close") X(FORMAT_BRACES, "_format_braces") \
    X(FORMAT_MAP, "_format_map") X(EXPAND_TABS, "_expand_tabs") X(TRANSLATE, "_translate") \
    X(MAKE_TABLE, "_make_table") X(OTHER_ATTRIBUTE, "_other_attribute") \
    X(SET_FUNCTION_ATTRIBUTE, "_set_function_attribute")
/* clang-format on */

#define PY_HELPER_CONSTANT(constant, text) PY_HELPER_##constant,
typedef enum { PY_HELPERS(PY_HELPER_CONSTANT) PY_HELPER_TOTAL } PyHelper;

/* After the helpers comes the state of the generator that `random.seed` starts. */
enum { PY_SEEDED_GENERATOR = PY_HELPER_TOTAL };

typedef enum { BUILTIN_FUNCTION, BUILTIN_TYPE, BUILTIN_SINGLETON } PyBuiltinKind;

/* What a VALUE_BUILTIN points at.
 *
 * A signature has a letter for each argument, with `|` before the optional ones and `*` for any
 * number more. A method's starts with a dot, and its first letter is for its object.
 *   o anything   n number   f float   i int   I int or None   s str   S str or None
 *   l list   q list, tuple or range   d dict   e set or frozenset   E set   g generator
 *   x instance   X exception   c anything with items; an iterator is first run to its end */
typedef struct {
    const char *name;
    const char *signature;
    bool (*run)(NativeCall *call); /* NULL if the PyHelper in `variant` does the work */
    int variant;                   /* of a type or a singleton, its PyType */
    const char *parameters; /* their names, each before a blank, if they may be given by name */
    const char *keywords;   /* likewise for those given by name only; "*" takes any, as one dict */
    PyBuiltinKind kind;
    PyType base;
} PyBuiltin;

extern const PyBuiltin py_types[PY_TYPE_COUNT];
extern const char *const py_names[PY_NAME_COUNT];
extern const char *const py_helper_names[PY_HELPER_TOTAL];

static inline Value py_builtin_value(const PyBuiltin *builtin) {
    Value value = value_of(VALUE_BUILTIN, 0); /* values compare by all 64 bits */
    value.entry = builtin;
    return value;
}
static inline const PyBuiltin *py_builtin(Value value) {
    return value.entry;
}
static inline Value py_type(PyType type) {
    return py_builtin_value(&py_types[type]);
}
static inline Value py_known_name(PyName name) {
    return value_of(VALUE_STRING, name);
}

Value py_singleton(PyType type); /* PY_ELLIPSIS or PY_NOT_IMPLEMENTED */
