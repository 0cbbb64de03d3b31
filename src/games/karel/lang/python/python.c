/* The passes in their order, and the function that starts a run. */
#include "games/karel/lang/python/python.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/lang/python/generate.h"
#include "games/karel/lang/python/parser.h"
#include "games/karel/lang/python/runtime/hooks.h"
#include "games/karel/lang/python/runtime/library.h"

static void warn_if_idle(const PyGenerator *generator, const PyVariable *main) {
    Suggestion near = {.unknown = "main"};
    for (const PyStatement *statement = generator->main->code.body; statement;
         statement = statement->next) {
        if (statement->kind == PY_DEF)
            suggestion_offer(&near, statement->target->name->text);
        else if (statement->kind != PY_PASS && statement->kind != PY_IMPORT &&
                 statement->kind != PY_ASSIGN)
            return;
    }
    if (program_course(generator->emitter->program) != COURSE_STANFORD)
        compilation_warn(generator->compilation, generator->main->code.place,
                         "no function is called, so nothing happens: add a call at the end");
    else if (!main->bindings)
        compilation_warn(generator->compilation, generator->main->code.place,
                         "there is no `def main():`, so Karel does nothing%s",
                         near.best ? format_label("; should `%.40s` be `main`?", near.best).text
                                   : "");
}

/* CodeHS's `color`, which the program finds ready. */
static PyVariable *color_dict(const PyGenerator *generator) {
    Compilation *compilation = generator->compilation;
    return compilation->vocabulary.courses & COURSE_CODEHS
               ? py_global(compilation, generator->main, compilation_name(compilation, "color"))
               : NULL;
}

static void define_color_dict(PyGenerator *generator) {
    Emitter *emitter = generator->emitter;
    PyVariable *color = color_dict(generator);
    if (!color || color->slot < 0)
        return;
    const int first = emitter->top;
    for (const char *const *name = codehs_color_names; *name; name++) {
        py_push_value(generator, emit_text(emitter, *name));
        py_push_value(generator, emit_text(emitter, *name));
    }
    emit_native(emitter, &py_make_dict, first, emitter->top - first);
    emit(emitter, OP_SET_GLOBAL, 0, first, color->slot, 0);
    emitter->top = first;
}

/* Only Stanford's library calls `main` for the student. */
static void call_main(PyGenerator *generator, SourcePlace place) {
    const unsigned courses = generator->compilation->vocabulary.courses;
    if (courses && !(courses & COURSE_STANFORD))
        return;
    JumpLabel end = {0};
    if (!courses)
        emit_jump(generator->emitter, OP_JUMP_REEBORG, true, 0, 0, &end);
    py_generate_main_call(generator, place, false);
    emit_label(generator->emitter, &end);
}

/* Runs builtins.py. A name of it that the program also gives a value means it until then. */
static void start_library(PyGenerator *generator) {
    Emitter *emitter = generator->emitter;
    const PyModule *builtins = py_builtins_module(generator->compilation);
    if (!builtins)
        return;
    const int value = py_push_value(generator, value_bool(true));
    emit(emitter, OP_SET_GLOBAL, 0, value, builtins->started, 0);
    emit_call(emitter, builtins->code.number, value, 0);
    for (const PyModule *module = generator->main; module; module = module->next) {
        for (const PyVariable *global = module->globals; global; global = global->next) {
            if (global->slot < 0 || global->preset.kind != PRESET_VARIABLE)
                continue;
            emit(emitter, OP_GET_GLOBAL, 0, value,
                 py_global_slot(generator, global->preset.variable), 0);
            emit(emitter, OP_SET_GLOBAL, 0, value, global->slot, 0);
        }
    }
    emitter->top = value;
}

/* What the runtime finds by number must come before anything else. */
static void reserve_known_names(Emitter *emitter) {
    for (int name = 0; name < PY_NAME_COUNT; name++)
        emit_text(emitter, py_names[name]);
    for (int global = 0; global <= PY_SEEDED_GENERATOR; global++)
        emit_global(emitter, NULL, py_unset());
}

static void place_helpers(Compilation *compilation) {
    PyModule *builtins = py_builtins_module(compilation);
    for (int helper = 0; builtins && helper < PY_HELPER_TOTAL; helper++)
        py_global(compilation, builtins, compilation_name(compilation, py_helper_names[helper]))
            ->slot = helper;
}

static void generate_start(PyGenerator *generator) {
    Emitter *emitter = generator->emitter;
    const PyFunction *module = &generator->main->code;
    const PyVariable *main = py_global(generator->compilation, generator->main,
                                       compilation_name(generator->compilation, "main"));
    warn_if_idle(generator, main);
    emitter->program->start = emit_declare_function(emitter, module->name->text);
    emit_begin_function(emitter, emitter->program->start);
    emitter->place = module->place;
    start_library(generator);
    define_color_dict(generator);
    emit_call(emitter, module->number, emit_register(emitter), 0);
    call_main(generator, (main->definition ? main->definition : module)->place);
    emit(emitter, OP_HALT, 0, 0, 0, 0);
    emit_end_function(emitter);
}

static void generate_module(PyGenerator *generator, PyModule *module) {
    py_generate_function(generator, &module->code);
    for (PyFunction *function = module->code.next; function; function = function->next)
        py_generate_function(generator, function);
}

static void compile(Compilation *compilation) {
    reserve_known_names(&compilation->emitter);
    PyGenerator generator = {.compilation = compilation,
                             .emitter = &compilation->emitter,
                             .main = py_load_program(compilation)};
    PyVariable *color = color_dict(&generator);
    if (color)
        color->bindings++;
    place_helpers(compilation);
    generator.main_called = emit_global(generator.emitter, NULL, value_bool(false));
    generate_module(&generator, generator.main);
    for (PyModule *module = generator.main->next; module; module = module->next)
        generate_module(&generator, module);
    generate_start(&generator);
    for (size_t i = 0; i < generator.wrappers.count; i++)
        py_generate_wrapper(&generator, &generator.wrappers.items[i]);
    compilation->program->name = path_stem(program_file_name(compilation->program, 0));
}

static const PyRuntime RUNTIME = {
    .language = {.describe = py_describe,
                 .operate = py_operate,
                 .make_exception = py_make_exception,
                 .describe_uncaught = py_describe_uncaught,
                 .open = py_open,
                 .make_list = &py_make_list,
                 .make_tuple = &py_make_tuple,
                 .make_dict = &py_make_dict},
    .call = py_dispatch,
    .method_find = py_method_find,
    .method_of_type = py_method_of_type,
    .offer = py_builtin_offer,
};

static const char *const LINE_OPENINGS[] = {"def ", "from ",  "elif ", "if __name__",
                                            "#",    "\"\"\"", NULL};

static const char *const SIGNATURES[] = {"stanfordkarel", NULL};

const LanguageInfo python_language = {
    .id = "python",
    .name = "Python",
    .extension = ".py",
    .switch_label = "Switch to Python",
    .compile = compile,
    .runtime = &RUNTIME.language,
    .lexicon = &python_lexicon,
    .spelling = SPELLING_SNAKE_CASE,
    .world_dialect = WORLD_DIALECT_PYTHON,
    .starter_name = "my_karel.py",
    .starter_text = "from karel.stanfordkarel import *\n"
                    "\n"
                    "\n"
                    "def main():\n"
                    "    pass\n"
                    "\n"
                    "\n"
                    "if __name__ == \"__main__\":\n"
                    "    main()\n",
    .blocks = BLOCKS_BY_INDENTATION,
    .indent_width = 4,
    .statement_end = "",
    .line_openings = LINE_OPENINGS,
    .signatures = SIGNATURES,
};
