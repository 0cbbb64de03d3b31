/* Imports, and what names mean before a program gives them values. */
#include "games/karel/lang/python/tree.h"

#include "base/assets.h"
#include "base/str.h"

#include <ctype.h>
#include <string.h>

enum { COLOR_NAME_SIZE = 16 };

static const char karel_library[] = "stanfordkarel";

static const char *const unsupported_builtins[] = {"input",
                                                   "open",
                                                   "eval",
                                                   "exec",
                                                   "compile",
                                                   "bytes",
                                                   "bytearray",
                                                   "memoryview",
                                                   "complex",
                                                   "globals",
                                                   "locals",
                                                   "dir",
                                                   "help",
                                                   "breakpoint",
                                                   "aiter",
                                                   "anext",
                                                   "__import__",
                                                   "__file__",
                                                   "__doc__",
                                                   "__builtins__",
                                                   "__debug__",
                                                   "IndentationError",
                                                   "UnicodeError",
                                                   "UnicodeDecodeError",
                                                   "UnicodeEncodeError",
                                                   "ConnectionError",
                                                   "FileExistsError",
                                                   "ExceptionGroup",
                                                   "DeprecationWarning",
                                                   "RuntimeWarning",
                                                   NULL};

/* The built-in functions in C that hand part of their work to builtins.py. */
static const char *const helped_builtins[] = {"min",     "max",    "set",  "frozenset", "dict",
                                              "setattr", "object", "type", NULL};

static const Asset *library_source(const char *module) {
    return asset_find(format_label("karel/python/%.60s.py", module).text);
}

bool py_is_library_module(const char *name) {
    return py_builtin_has_module(name) || library_source(name);
}

/* Whether builtins.py defines it, which can be told without parsing that. */
static bool is_written_in_python(const char *name) {
    const char *text = library_source("builtins")->bytes;
    return *name != '_' && (strstr(text, format_label("\ndef %.60s(", name).text) ||
                            strstr(text, format_label("\nclass %.60s:", name).text));
}

void py_offer_library_names(Suggestion *suggestion) {
    static const char *const commonest[] = {"sum", "sorted", "reversed", "enumerate", "zip",
                                            "any", "all",    "map",      "filter",    "next"};
    for (int i = 0; i < COUNT_OF(commonest); i++)
        suggestion_offer(suggestion, commonest[i]);
}

PyModule *py_builtins_module(Compilation *compilation) {
    return py_meaning(compilation, compilation_name(compilation, "builtins"))->library;
}

static PyModule *load_library(Compilation *compilation, Name *name);

static PyPreset written_in_python(Compilation *compilation, const char *name) {
    PyModule *builtins = load_library(compilation, compilation_name(compilation, "builtins"));
    return (PyPreset){.kind = PRESET_VARIABLE,
                      .variable =
                          py_global(compilation, builtins, compilation_name(compilation, name))};
}

/* The parser puts a colon before a name that must be the library's. */
static PyPreset builtin_meaning(Compilation *compilation, const PyVariable *global) {
    const char *name = global->name->text;
    const bool privileged = *name == ':' || global->module->is_library;
    Value value;
    name += *name == ':';
    for (const char *const *helped = helped_builtins; *helped; helped++)
        global->module->uses_objects |= string_equal(name, *helped);
    if (py_builtin_find("", name, &value) || (privileged && py_builtin_find("_", name, &value)))
        return (PyPreset){.kind = PRESET_VALUE, .value = value};
    if (global->module == py_builtins_module(compilation) && *global->name->text != ':')
        return (PyPreset){.kind = PRESET_NONE};
    if (is_written_in_python(name) ||
        (privileged && *name == '_' && name[1] != '_' && !global->bindings))
        return written_in_python(compilation, name);
    return (PyPreset){.kind = PRESET_NONE};
}

static bool is_karel_library(const Name *name) {
    return string_equal(name->text, "karel") || string_equal(name->text, karel_library);
}

PRINTF_LIKE(2, 3) static PyPreset missing(Compilation *compilation, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const PyPreset preset = {
        .kind = PRESET_MISSING,
        .text = arena_string(&compilation->arena, buffer_text(&text), text.length)};
    buffer_free(&text);
    return preset;
}

/* The library's colours are strings: DARK_GRAY is "Dark Gray", and BLANK is empty. */
static Value color_constant(Compilation *compilation, const Name *name, CornerColor color) {
    char text[COLOR_NAME_SIZE] = "";
    for (size_t i = 0; color != CORNER_BLANK && i < name->length; i++)
        text[i] = (char)(name->text[i] == '_'      ? ' '
                         : i && text[i - 1] != ' ' ? tolower(name->text[i])
                                                   : name->text[i]);
    return emit_text(&compilation->emitter, text);
}

static PyPreset karel_member(Compilation *compilation, const Name *name) {
    const KarelCommand *command = compilation_command(compilation, name->text, name->length);
    CornerColor color;
    if (command)
        return (PyPreset){.kind = PRESET_COMMAND, .command = command};
    if (karel_color_find(SPELLING_SNAKE_CASE, name->text, name->length, &color))
        return (PyPreset){.kind = PRESET_VALUE, .value = color_constant(compilation, name, color)};
    if (string_equal(name->text, "run_karel_program"))
        return (PyPreset){.kind = PRESET_RUN_MAIN};
    return (PyPreset){.kind = string_equal(name->text, "execute_karel_task") ? PRESET_RUN_TASK
                                                                             : PRESET_NONE};
}

static PyPreset library_member(Compilation *compilation, const char *module, const Name *name) {
    if (string_equal(module, karel_library))
        return is_karel_library(name) ? (PyPreset){.kind = PRESET_LIBRARY, .text = karel_library}
                                      : karel_member(compilation, name);
    if (string_equal(module, "time") && string_equal(name->text, "sleep"))
        return (PyPreset){.kind = PRESET_SLEEP};
    Value value;
    const bool found = py_builtin_has_module(module) && py_builtin_find(module, name->text, &value);
    if (!found)
        value = py_unset();
    return (PyPreset){.kind = found ? PRESET_VALUE : PRESET_NONE, .value = value};
}

static PyPreset star_imported(Compilation *compilation, const PyVariable *global) {
    PyPreset found = {.kind = PRESET_NONE};
    for (size_t i = 0; i < global->module->starred.count; i++) {
        const PyPreset preset =
            library_member(compilation, global->module->starred.items[i]->text, global->name);
        if (preset.kind)
            found = preset;
    }
    return found;
}

static PyPreset preset_of(Compilation *compilation, const PyVariable *global) {
    const Name *name = global->name;
    PyPreset preset = global->preset.kind ? global->preset : star_imported(compilation, global);
    if (!preset.kind && !global->module->is_library)
        preset = karel_member(compilation, name);
    if (!preset.kind)
        preset = builtin_meaning(compilation, global);
    if (preset.kind)
        return preset;
    if (string_equal(name->text, "__name__"))
        return (PyPreset){.kind = PRESET_VALUE,
                          .value = emit_text(&compilation->emitter, global->module->name->text)};
    for (const char *const *word = unsupported_builtins; *word; word++)
        if (string_equal(name->text, *word))
            return missing(compilation, "`%s` is not supported in Karel programs", *word);
    return preset;
}

PyPreset py_preset_member(Compilation *compilation, PyPreset module, Name *name) {
    if (module.kind == PRESET_SIBLING) {
        PyVariable *global = py_global(compilation, module.module, name);
        const PyPreset preset = global->bindings
                                    ? (PyPreset){.kind = PRESET_VARIABLE, .variable = global}
                                    : preset_of(compilation, global);
        if (module.module->is_library && (!global->bindings || *name->text == '_'))
            return missing(compilation, "`%s.%s` is not supported in Karel programs",
                           module.module->name->text, name->text);
        return preset.kind ? preset
                           : missing(compilation, "there is no `%s` in `%s.py`", name->text,
                                     module.module->name->text);
    }
    const PyPreset preset = library_member(compilation, module.text, name);
    if (preset.kind)
        return preset;
    if (!py_builtin_has_module(module.text) && !string_equal(module.text, karel_library) &&
        !string_equal(module.text, "time"))
        return missing(compilation,
                       "the module `%s` is not supported in Karel programs, and there is no "
                       "`%s.py` beside this file",
                       module.text, module.text);
    Suggestion suggestion = {.unknown = name->text};
    py_builtin_offer(module.text, &suggestion);
    return missing(compilation, "`%s.%s` is not supported in Karel programs%s", module.text,
                   name->text, suggestion_text(&suggestion).text);
}

static PyModule *load(Compilation *compilation, int file, Name *name, PyModule *after);

static PyPreset find_module(Compilation *compilation, PyModule *importer, const PyImport *import) {
    const char *name = import->module->text;
    if (is_karel_library(import->root) || string_equal(name, karel_library))
        return (PyPreset){.kind = PRESET_LIBRARY, .text = karel_library};
    PyMeaning *meaning = py_meaning(compilation, import->module);
    if (!meaning->sought && !importer->is_library && !py_builtin_has_module(name)) {
        meaning->sought = true;
        const int file = compilation_add_sibling(compilation, name, import->place);
        if (file >= 0)
            load(compilation, file, import->module, importer);
    }
    PyModule *module = importer->is_library ? NULL : meaning->module;
    if (!module && library_source(name) && import->root == import->module)
        module = load_library(compilation, import->module);
    return module ? (PyPreset){.kind = PRESET_SIBLING, .module = module}
                  : (PyPreset){.kind = PRESET_LIBRARY, .text = name};
}

static void import_as(Compilation *compilation, PyModule *module, PyImport *import, Name *name,
                      PyPreset preset) {
    PyVariable *global = py_global(compilation, module, name);
    if (preset.kind != PRESET_VARIABLE) {
        global->preset = preset;
        return;
    }
    global->bindings++;
    ARENA_PUSH(&compilation->arena, &import->copies, preset.variable);
    ARENA_PUSH(&compilation->arena, &import->copies, global);
}

/* Karel's own names are there anyway; they only count as imported when they come after another
 * module's. */
static void star_import_library(Compilation *compilation, PyModule *module, Name *library) {
    if (!py_builtin_has_module(library->text) && !string_equal(library->text, "time") &&
        !string_equal(library->text, karel_library))
        return;
    for (size_t i = 0; i < module->starred.count; i++)
        if (module->starred.items[i] == library)
            ARRAY_REMOVE(&module->starred, i);
    ARENA_PUSH(&compilation->arena, &module->starred, library);
}

static void star_import_sibling(Compilation *compilation, PyModule *module, PyImport *import) {
    const PyModule *sibling = import->sibling;
    for (size_t i = 0; i < sibling->starred.count; i++)
        star_import_library(compilation, module, sibling->starred.items[i]);
    for (PyVariable *global = sibling->globals; global; global = global->next) {
        if (++compilation->imported_names > PROGRAM_MAX_BYTES)
            compilation_fail(compilation, import->place, "this program imports too many names");
        if (*global->name->text != '_' && (global->bindings || global->preset.kind))
            import_as(compilation, module, import, global->name,
                      global->bindings ? (PyPreset){.kind = PRESET_VARIABLE, .variable = global}
                                       : global->preset);
    }
}

static bool is_used(Compilation *compilation, const PyModule *module, Name *name) {
    const PyVariable *global = py_meaning(compilation, name)->globals;
    while (global && global->module != module)
        global = global->same_name;
    return global != NULL;
}

/* A `*` may be what any unknown name, or a missing `main`, was meant to come from. */
static bool needs_broken_sibling(Compilation *compilation, PyModule *module,
                                 const PyImport *import) {
    Name *name = import->alias ? import->alias : import->member ? import->member : import->root;
    if (*name->text != '*')
        return is_used(compilation, module, name) || string_equal(name->text, "main");
    if (module->code.place.file == 0)
        py_global(compilation, module, compilation_name(compilation, "main"));
    for (const PyVariable *global = module->globals; global; global = global->next)
        if (!global->bindings && !preset_of(compilation, global).kind)
            return true;
    return false;
}

static void settle_broken_import(Compilation *compilation, PyModule *module, PyImport *import) {
    const PyModule *sibling = import->sibling;
    if (needs_broken_sibling(compilation, module, import))
        compilation_fail(compilation, sibling->error_place, "%s", sibling->error);
    compilation_warn(compilation, import->place,
                     "nothing from `%s.py` is used, so it is left out; on its line %d, %s",
                     sibling->name->text, sibling->error_place.line, sibling->error);
    import->sibling = NULL;
}

static void link_import(Compilation *compilation, PyModule *module, PyImport *import) {
    const PyPreset source = find_module(compilation, module, import);
    if (source.kind == PRESET_SIBLING)
        import->sibling = source.module;
    if (import->sibling == module || (import->sibling && import->sibling->error))
        return;
    if (!import->member)
        import_as(compilation, module, import, import->alias ? import->alias : import->root,
                  source);
    else if (*import->member->text != '*')
        import_as(compilation, module, import, import->alias ? import->alias : import->member,
                  py_preset_member(compilation, source, import->member));
    else if (import->sibling)
        star_import_sibling(compilation, module, import);
    else
        star_import_library(compilation, module, compilation_name(compilation, source.text));
}

typedef struct {
    Compilation *compilation;
    int file;
    PyModule *module;
} Parsing;

static void run_parser(void *context) {
    const Parsing *parsing = context;
    py_parse_module(parsing->compilation, parsing->file, NULL, parsing->module);
}

/* A syntax error is taken back, and kept in the module. */
static bool parse_sibling(Compilation *compilation, int file, PyModule *module) {
    if (compilation_attempt(compilation, run_parser,
                            &(Parsing){.compilation = compilation, .file = file, .module = module}))
        return true;
    const Diagnostic *error = &ARRAY_LAST(compilation->diagnostics);
    module->error = arena_string(&compilation->arena, error->message, strlen(error->message));
    module->error_place = error->place;
    diagnostics_drop_last(compilation->diagnostics);
    compilation->errors--;
    return false;
}

static PyModule *main_module(Compilation *compilation) {
    return py_meaning(compilation, compilation_name(compilation, "__main__"))->module;
}

static void link_module(Compilation *compilation, PyModule *module) {
    module->started =
        emit_global(&compilation->emitter, NULL, value_bool(module == main_module(compilation)));
    py_resolve_module(compilation, module);
    for (PyImport *import = module->imports; import; import = import->next)
        link_import(compilation, module, import);
}

/* It goes last among the modules. It is no file of the program's, so it has no places. */
static PyModule *load_library(Compilation *compilation, Name *name) {
    PyMeaning *meaning = py_meaning(compilation, name);
    if (meaning->library)
        return meaning->library;
    PyModule *module = meaning->library = ARENA_NEW(&compilation->arena, PyModule);
    *module = (PyModule){.name = name, .is_library = true, .uses_objects = true};
    PyModule *last = main_module(compilation);
    while (last->next)
        last = last->next;
    last->next = module;
    py_parse_module(compilation, 0, library_source(name->text)->bytes, module);
    link_module(compilation, module);
    return module;
}

static PyModule *load(Compilation *compilation, int file, Name *name, PyModule *after) {
    PyModule *module = ARENA_NEW(&compilation->arena, PyModule);
    module->name = name;
    py_meaning(compilation, name)->module = module;
    if (after) {
        if (!parse_sibling(compilation, file, module))
            return module;
        module->next = after->next;
        after->next = module;
    } else {
        py_parse_module(compilation, file, NULL, module);
    }
    link_module(compilation, module);
    for (PyImport *import = module->imports; import; import = import->next)
        if (import->sibling && import->sibling->error)
            settle_broken_import(compilation, module, import);
    return module;
}

PyModule *py_load_program(Compilation *compilation) {
    PyModule *main = load(compilation, 0, compilation_name(compilation, "__main__"), NULL);
    for (const PyModule *module = main; module; module = module->next) {
        for (PyVariable *global = module->globals; global; global = global->next)
            global->preset = preset_of(compilation, global);
        if (module->uses_objects)
            load_library(compilation, compilation_name(compilation, "builtins"));
    }
    return main;
}
