/* Finds the student's classes and links them up. */
#include "games/karel/lang/java/checker.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/lang/java/library.h"

#include <string.h>

enum {
    MOST_RELATED_CLASSES = 100,
    MOST_OVERLOADS = 200,
};

JavaClass *java_find_class(JavaChecker *checker, Name *name, SourcePlace wanted_at) {
    JavaMeaning *meaning = java_meaning(checker->compilation, name);
    if (!meaning->class && !meaning->sought) {
        meaning->sought = true;
        const int file = compilation_add_sibling(checker->compilation, name->text, wanted_at);
        if (file >= 0)
            java_parse_file(checker->compilation, file);
    }
    return meaning->class;
}

int java_class_distance(const JavaClass *class, const JavaClass *other) {
    for (size_t i = 0; i < class->visible.count; i++)
        if (class->visible.items[i] == other)
            return (int)i;
    return -1;
}

static bool is_library_karel(const Name *name) {
    return string_equal(name->text, "Karel") || string_equal(name->text, "SuperKarel");
}

static JavaClass *find_parent(JavaChecker *checker, const JavaClass *class) {
    const JavaExpression *parent = class->parent_name;
    if (!parent)
        return NULL;
    if (is_library_karel(parent->name)) {
        JavaClass *own = java_meaning(checker->compilation, parent->name)->class;
        return own != class && !parent->qualified ? own : NULL;
    }
    JavaClass *found = java_find_class(checker, parent->name, parent->place);
    if (found)
        return found;
    Suggestion suggestion = {.unknown = parent->name->text};
    suggestion_offer(&suggestion, "Karel");
    suggestion_offer(&suggestion, "SuperKarel");
    JAVA_ERROR(checker, parent->place,
               "`%s` is not `Karel`, `SuperKarel` or a class in a file `%s.java` beside this one%s",
               parent->name->text, parent->name->text, suggestion_text(&suggestion).text);
}

static void add_visible_classes(JavaChecker *checker, JavaClass *class, JavaClass *other) {
    if (!other)
        return;
    java_load_class(checker, other);
    for (size_t i = 0; i < other->visible.count; i++) {
        JavaClass *seen = other->visible.items[i];
        if (java_class_distance(class, seen) < 0)
            ARENA_PUSH(&checker->compilation->arena, &class->visible, seen);
    }
}

static bool same_parameters(const JavaMethod *a, const JavaMethod *b) {
    const JavaVariable *x = a->parameters;
    const JavaVariable *y = b->parameters;
    for (; x && y && java_same(x->type, y->type); x = x->next)
        y = y->next;
    return !x && !y;
}

/* The class of the one Karel is known, so a virtual call is resolved now: the first match on the
 * way up from that class wins. */
JavaMethod *java_overrider(const JavaChecker *checker, const JavaMethod *method) {
    if (!method->overridable ||
        (method->owner && java_class_distance(checker->main, method->owner) < 0))
        return NULL;
    for (const JavaClass *class = checker->main; class && class != method->owner;
         class = class->parent)
        for (JavaMethod *other = java_meaning(checker->compilation, method->name)->methods; other;
             other = other->next_same_name)
            if (other->owner == class && same_parameters(method, other) &&
                java_same(method->result, other->result))
                return other;
    return NULL;
}

static void declare_method(JavaChecker *checker, JavaMethod *method) {
    JavaMeaning *meaning = java_meaning(checker->compilation, method->name);
    int count = 0;
    for (const JavaMethod *other = meaning->methods; other; other = other->next_same_name) {
        if (other->owner == method->owner && same_parameters(method, other))
            JAVA_ERROR(checker, method->place, "there is already a method `%s`, on line %d",
                       method->name->text, other->place.line);
        if (++count == MOST_OVERLOADS)
            JAVA_ERROR(checker, method->place, "up to %d methods may share a name", MOST_OVERLOADS);
    }
    method->next_same_name = meaning->methods;
    meaning->methods = method;
}

static void declare_field(JavaChecker *checker, JavaVariable *field) {
    JavaMeaning *meaning = java_meaning(checker->compilation, field->name);
    if (meaning->fields && meaning->fields->owner == field->owner)
        JAVA_ERROR(checker, field->place, "there is already a variable `%s`, on line %d",
                   field->name->text, meaning->fields->place.line);
    field->next_same_name = meaning->fields;
    meaning->fields = field;
    field->slot = emit_global(&checker->compilation->emitter, field->name->text,
                              java_default_value(field->type));
}

void java_load_class(JavaChecker *checker, JavaClass *class) {
    if (class->loaded)
        return;
    class->loaded = true;
    if (++checker->loaded_count > MOST_RELATED_CLASSES)
        JAVA_ERROR(checker, class->place, "a program may use up to %d classes",
                   MOST_RELATED_CLASSES);
    ARENA_PUSH(&checker->compilation->arena, &class->visible, class);
    for (JavaVariable *field = class->fields; field; field = field->next)
        declare_field(checker, field);
    for (JavaMethod *method = class->methods; method; method = method->next)
        declare_method(checker, method);
    if (!class->runs)
        class->parent = find_parent(checker, class);
    add_visible_classes(checker, class, class->parent);
    for (const JavaExpression *name = class->interface_names; name; name = name->next)
        add_visible_classes(checker, class, java_find_class(checker, name->name, name->place));
    add_visible_classes(checker, class, class->outer);
    for (const JavaExpression *import = class->imports; import; import = import->next)
        if (!java_library_class(import->first->name->text))
            add_visible_classes(
                checker, class,
                java_find_class(checker, import->first->name, import->first->place));
    java_check_method(checker, &class->static_setup);
    ARENA_PUSH(&checker->compilation->arena, &checker->classes, class);
}

/* Only a class that extends something can run. Having the file's name outweighs being public, which
 * outweighs having a run(): each weight is more than those below it together. */
static int main_class_rank(const JavaClass *class, const char *file_name) {
    const size_t stem = (size_t)(path_extension(file_name) - file_name);
    const bool named =
        class->name->length == stem && strncmp(class->name->text, file_name, stem) == 0;
    bool has_run = false;
    for (const JavaMethod *method = class->methods; method; method = method->next)
        has_run |= string_equal(method->name->text, "run");
    return class->parent_name ? 1 + has_run + 2 * (class->is_public + 2 * named) : 0;
}

void java_choose_main(JavaChecker *checker, JavaClass *classes) {
    const char *file_name = path_name(program_file_name(checker->compilation->program, 0));
    if (!classes)
        JAVA_ERROR(
            checker, ((SourcePlace){.line = 1, .column = 1}),
            "there is no class here; a program starts like `public class MyKarel extends Karel {`");
    checker->main = classes;
    for (JavaClass *class = classes; class; class = class->next)
        if (main_class_rank(class, file_name) > main_class_rank(checker->main, file_name))
            checker->main = class;
    for (JavaClass *class = checker->main; class; class = class->parent) {
        if (class->runs)
            JAVA_ERROR(checker, class->place, "the class `%s` extends itself", class->name->text);
        if (!class->parent_name)
            JAVA_ERROR(checker, class->place,
                       "a Karel program needs `extends Karel` or `extends SuperKarel` after `%s`",
                       class->name->text);
        class->runs = true;
        class->parent = find_parent(checker, class);
        checker->super_karel = string_equal(class->parent_name->name->text, "SuperKarel");
    }
}
