/* Classes as the machine knows them: fields, tables of methods, static setup, and the start of a
 * run. */
#include "games/karel/lang/java/generate.h"

#include "base/str.h"
#include "games/karel/lang/java/library.h"
#include "games/karel/lang/java/relations.h"

int java_function(JavaGenerator *generator, JavaMethod *method) {
    Emitter *emitter = generator->emitter;
    if (!method->function) {
        const char *name = method->name->text;
        method->function = 1 + (method->hidden ? emit_declare_library_function(emitter, name)
                                               : emit_declare_function(emitter, name));
        ARENA_PUSH(emitter->arena, &generator->functions, method);
    }
    return method->function - 1;
}

JavaMethod *java_inline_target(const JavaMethod *called) {
    JavaMethod *target = called->many_targets ? NULL : called->only_target;
    return target && !target->body && !target->casts_parameters ? target : NULL;
}

bool java_is_idle(const JavaMethod *method) {
    const JavaStatement *statement = method->body ? method->body->body : NULL;
    if (method->is_constructor) {
        return !statement ||
               (statement->implied && !statement->next && !method->parameters &&
                java_is_idle(&method->owner->setup) && java_is_idle(statement->value->method));
    }
    for (; statement; statement = statement->next)
        if (statement->kind != JAVA_DECLARE || (statement->value && !statement->variable->constant))
            return false;
    return true;
}

static Value first_value(const JavaVariable *field) {
    return field->constant ? field->value : java_default_value(field->type);
}

/* The fields of an instance: its parent's, its own, and then the hidden ones. */
static void add_fields(Emitter *emitter, const JavaClass *class, int number) {
    if (class->parent)
        add_fields(emitter, class->parent, number);
    for (JavaVariable *field = class->fields; field; field = field->next)
        if (!java_is_global(field))
            field->slot = emit_field(emitter, number, field->name->text, first_value(field));
    if (class->outer_field)
        class->outer_field->slot = emit_field(emitter, number, NULL, value_null());
    if (class->bound_field)
        class->bound_field->slot = emit_field(emitter, number, NULL, value_null());
    for (size_t i = 0; i < class->captures.count; i++) {
        JavaVariable *field = class->captures.items[i].field;
        field->slot = emit_field(emitter, number, field->name->text, value_null());
    }
}

static void add_globals(Emitter *emitter, const JavaClass *class) {
    for (JavaVariable *field = class->fields; field; field = field->next) {
        if (!java_is_global(field))
            continue;
        const Label name = class->runs
                               ? format_label("%s", field->name->text)
                               : format_label("%s.%s", class->name->text, field->name->text);
        const bool hidden = class->file->library || field->is_enum_constant;
        field->slot = emit_global(emitter, hidden ? NULL : name.text, first_value(field));
    }
}

static JavaClassView view_of(const JavaClass *class) {
    static const char *const names[] = {
        [JAVA_VIEW_ENUM] = "Enum",          [JAVA_VIEW_COLOR] = "Color",
        [JAVA_VIEW_TEXT] = "StringBuilder", [JAVA_VIEW_COLLECTION] = "AbstractCollection",
        [JAVA_VIEW_MAP] = "AbstractMap",    [JAVA_VIEW_THROWABLE] = "Throwable"};
    if (class->boxes)
        return JAVA_VIEW_BOX;
    for (; class; class = class->parent)
        for (int view = 0; class->file->library && view < COUNT_OF(names); view++)
            if (names[view] && string_equal(names[view], class->name->text))
                return (JavaClassView)view;
    return JAVA_VIEW_FIELDS;
}

/* As Class.getName() has it. */
static void write_full_name(JavaChecker *checker, const JavaClass *class, Buffer *out) {
    static const char letters[] = "VZBSCIJFD"; /* in the order of JavaBase */
    if (class->kind == JAVA_ARRAY_CLASS) {
        buffer_add_char(out, '[');
        if (!java_is_reference(class->item)) {
            buffer_add_char(out, letters[class->item.base]);
            return;
        }
        buffer_add(out, class->item.dimensions ? "" : "L");
        write_full_name(checker, java_class_of(checker, class->item), out);
        buffer_add(out, class->item.dimensions ? "" : ";");
    } else if (!class->outer) {
        const char *package = class->file->package;
        buffer_printf(out, "%s%s%s", package, *package ? "." : "", class->name->text);
    } else {
        write_full_name(checker, class->outer, out);
        if (class->anonymous)
            buffer_printf(out, "$%d", class->anonymous);
        else
            buffer_printf(out, "$%s%s", class->enclosing ? "1" : "", class->name->text);
    }
}

static ClassInfo *info_of(const JavaGenerator *generator, const JavaClass *class) {
    return &generator->emitter->program->classes.items[class->number - 1];
}

static void describe_instances(JavaGenerator *generator, JavaClass *class) {
    JavaChecker *checker = generator->checker;
    ClassInfo *info = info_of(generator, class);
    for (size_t i = 0; i < checker->classes.count; i++) {
        const JavaClass *other = checker->classes.items[i];
        if (other->tested && other != class && java_is_subclass(checker, class, other))
            ARRAY_PUSH(&info->ancestors, other->number - 1);
    }
    if (class->kind == JAVA_ARRAY_CLASS) {
        const JavaClass *item =
            java_is_reference(class->item) ? java_class_of(checker, class->item) : NULL;
        info->item_tag = java_tag(class->item);
        info->item_class = item && item != checker->object ? item->number - 1 : ANY_CLASS;
    }
    for (size_t slot = 0; slot < class->table.count; slot++) {
        JavaMethod *target = class->table.items[slot];
        if (!target || java_inline_target(checker->slots.items[slot]))
            continue;
        while (info->methods.count < slot)
            ARRAY_PUSH(&info->methods, 0);
        ARRAY_PUSH(&info->methods, java_function(generator, target));
    }
}

static void lay_out_classes(JavaGenerator *generator) {
    Emitter *emitter = generator->emitter;
    const JavaClasses *classes = &generator->checker->classes;
    for (size_t i = 0; i < classes->count; i++) {
        JavaClass *class = classes->items[i];
        Buffer name = {0};
        class->number = 1 + emit_class(emitter, class->name->text, (int)view_of(class));
        write_full_name(generator->checker, class, &name);
        info_of(generator, class)->full_name = buffer_take(&name);
        add_fields(emitter, class, class->number - 1);
        add_globals(emitter, class);
    }
    for (size_t i = 0; i < classes->count; i++)
        if (classes->items[i]->instantiated)
            describe_instances(generator, classes->items[i]);
    emitter->program->string_class = generator->checker->string->number - 1;
}

static bool has_static_work(const JavaClass *class) {
    for (; class; class = java_starting_parent(class))
        if (!java_is_idle(&class->static_setup))
            return true;
    return false;
}

static void call_starter(JavaGenerator *generator, JavaClass *class) {
    Emitter *emitter = generator->emitter;
    if (!has_static_work(class))
        return;
    if (!class->starter) {
        class->starter = 1 + emit_declare_library_function(emitter, class->name->text);
        class->started = emit_global(emitter, NULL, value_bool(false));
        ARENA_PUSH(emitter->arena, &generator->started, class);
    }
    JumpLabel done = {0};
    const int flag = emit_register(emitter);
    emit(emitter, OP_GET_GLOBAL, 0, flag, class->started, 0);
    emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_DIFFERENT, flag, 0, &done);
    emit_call(emitter, class->starter - 1, flag, 0);
    emit_label(emitter, &done);
    emitter->top = flag;
}

/* As in Java, a class is set up when it is first used. Its own code runs only after that. */
void java_start_class(JavaGenerator *generator, JavaClass *class) {
    for (const JavaClass *own = generator->method->owner; own; own = java_starting_parent(own))
        if (own == class)
            return;
    if (!class->runs || class->file->library)
        call_starter(generator, class);
}

static void generate_starter(JavaGenerator *generator, JavaClass *class) {
    Emitter *emitter = generator->emitter;
    emit_begin_function(emitter, class->starter - 1);
    const int flag = emit_register(emitter);
    emit_load(emitter, flag, value_bool(true));
    emit(emitter, OP_SET_GLOBAL, 0, flag, class->started, 0);
    call_starter(generator, java_starting_parent(class));
    if (!java_is_idle(&class->static_setup))
        emit_call(emitter, java_function(generator, &class->static_setup), flag, 0);
    emit(emitter, OP_RETURN, 0, 0, 0, 0);
    emit_end_function(emitter);
}

static void call_on_karel(JavaGenerator *generator, JavaMethod *method) {
    Emitter *emitter = generator->emitter;
    emitter->place = method->hidden ? generator->checker->main->place : method->place;
    emit(emitter, OP_GET_GLOBAL, 0, 0, generator->karel, 0);
    emit_call(emitter, java_function(generator, method), 0, !method->is.is_static);
}

static void generate_start(JavaGenerator *generator, JavaMethod *constructor, JavaMethod *run) {
    Emitter *emitter = generator->emitter;
    JavaClass *main = generator->checker->main;
    emitter->program->start = emit_declare_function(emitter, main->name->text);
    emit_begin_function(emitter, emitter->program->start);
    emit_register(emitter);
    emitter->place = main->place;
    emit(emitter, OP_NEW, 0, 0, main->number - 1, 0);
    emit(emitter, OP_SET_GLOBAL, 0, 0, generator->karel, 0);
    call_starter(generator, main);
    if (!java_is_idle(constructor))
        call_on_karel(generator, constructor);
    if (run)
        call_on_karel(generator, run);
    emit(emitter, OP_HALT, 0, 0, 0, 0);
    emit_end_function(emitter);
}

/* All that the student wrote is compiled, so that a breakpoint can be set on any of it. */
void java_generate_program(JavaChecker *checker, JavaMethod *constructor, JavaMethod *run) {
    Emitter *emitter = &checker->compilation->emitter;
    JavaGenerator generator = {
        .emitter = emitter, .checker = checker, .karel = emit_global(emitter, NULL, value_null())};
    lay_out_classes(&generator);
    for (size_t i = 0; i < checker->methods.count; i++) {
        JavaMethod *method = checker->methods.items[i];
        const bool is_setup =
            method == &method->owner->setup || method == &method->owner->static_setup;
        if (!method->hidden && method->body && !is_setup)
            java_function(&generator, method);
    }
    generate_start(&generator, constructor, run);
    size_t functions = 0;
    size_t starters = 0;
    while (functions < generator.functions.count || starters < generator.started.count) {
        if (functions < generator.functions.count)
            java_generate_method(&generator, generator.functions.items[functions++]);
        else
            generate_starter(&generator, generator.started.items[starters++]);
    }
}
