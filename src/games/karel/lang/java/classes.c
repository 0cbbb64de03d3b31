/* From names to classes and types. A class is the student's, in this file or in one beside it, or
 * else the library's, which is Java text in assets/karel/java/ and is parsed a class at a time. */
#include "games/karel/lang/java/checker.h"

#include "base/assets.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/lang/java/library.h"
#include "games/karel/lang/java/relations.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_PATH = 16, MOST_STUDENT_CLASSES = 500 };

static const char LIBRARY_FOLDER[] = "karel/java/";

/* A class starts at the left margin, and its name is the first word with a capital. */
static void index_file(JavaChecker *checker, const Asset *file) {
    Compilation *compilation = checker->compilation;
    const char *folder = file->name + strlen(LIBRARY_FOLDER);
    const char *package = arena_string(&compilation->arena, folder, strcspn(folder, "/"));
    for (const char *line = file->bytes; *line; line = strchr(line, '\n') + 1) {
        if (*line < 'a' || *line > 'z')
            continue;
        const char *word = line;
        while (!isupper((unsigned char)*word))
            word++;
        Name *name =
            names_intern(&compilation->names, &compilation->arena, word, strcspn(word, " <"));
        JavaMeaning *meaning = java_meaning(compilation, name);
        meaning->library_text = line;
        meaning->library_package = package;
        JAVA_PUSH(checker, &checker->library_names, name);
    }
}

void java_index_library(JavaChecker *checker) {
    for (const Asset *file = NULL; (file = asset_next(LIBRARY_FOLDER, file));)
        index_file(checker, file);
    checker->object = java_library_class(checker, "Object");
    checker->string = java_library_class(checker, "String");
}

static JavaClass *load_from_library(JavaChecker *checker, Name *name) {
    JavaMeaning *meaning = java_meaning(checker->compilation, name);
    if (meaning->library_class || !meaning->library_text)
        return meaning->library_class;
    JavaClass *class = java_parse_library_class(checker->compilation, meaning->library_package,
                                                meaning->library_text);
    meaning->library_class = class;
    for (JavaBase base = JAVA_BOOLEAN; base <= JAVA_DOUBLE; base++)
        if (string_equal(name->text, java_box_name(base)))
            class->boxes = base;
    java_declare_natives(checker->compilation, class, checker->object ? checker->object : class);
    return class;
}

JavaClass *java_library_class(JavaChecker *checker, const char *name) {
    return load_from_library(checker, compilation_name(checker->compilation, name));
}

static JavaClass *find_in_library(JavaChecker *checker, const JavaFile *file, Name *name) {
    const char *text = java_meaning(checker->compilation, name)->library_text;
    return text && (file->library || string_starts_with(text, "public"))
               ? load_from_library(checker, name)
               : NULL;
}

/* A copy of the course's own library among the student's files is not the student's. */
static JavaClass *find_of_student(JavaChecker *checker, const JavaExpression *path) {
    Compilation *compilation = checker->compilation;
    JavaMeaning *meaning = java_meaning(compilation, path->name);
    const bool basic =
        meaning->library_class == checker->object || meaning->library_class == checker->string;
    if (meaning->class || meaning->sought || basic)
        return meaning->class;
    meaning->sought = true;
    const int file = compilation_add_sibling(compilation, path->name->text, path->focus);
    if (file >= 0 &&
        !strstr(program_file_text(compilation->program, file), "package stanford.karel;")) {
        checker->linking++;
        java_parse_file(compilation, file);
        checker->linking--;
    }
    return meaning->class;
}

static JavaClass *declared_member(const JavaClass *class, const Name *name) {
    JavaClass *member = class->members;
    while (member && member->name != name)
        member = member->next;
    return member;
}

static JavaClass *find_member(JavaChecker *checker, const JavaFile *file, JavaClass *class,
                              const Name *name) {
    JavaClass *member = declared_member(class, name);
    if (!member)
        java_link(checker, class);
    for (size_t i = 1; !member && i < class->ancestors.count; i++)
        member = declared_member(class->ancestors.items[i].class, name);
    const bool hidden = member && member->is.is_private && member->file->library && !file->library;
    return hidden ? NULL : member;
}

static bool is_package(const JavaExpression *path, const char *package, size_t length) {
    const size_t own = path->name->length;
    if (own > length || strncmp(package + length - own, path->name->text, own) != 0)
        return false;
    if (!path->first)
        return own == length;
    return own < length && package[length - own - 1] == '.' &&
           is_package(path->first, package, length - own - 1);
}

/* Folders are not followed: a class in a package of the student's has to be beside the program. */
static JavaClass *find_in_package(JavaChecker *checker, const JavaFile *file,
                                  const JavaExpression *path) {
    const char *package = java_meaning(checker->compilation, path->name)->library_package;
    if (package && is_package(path->first, package, strlen(package)))
        return find_in_library(checker, file, path->name);
    const JavaExpression *root = path;
    while (root->first)
        root = root->first;
    static const char *const foreign[] = {"java", "javax", "acm", "stanford"};
    for (int i = 0; i < COUNT_OF(foreign); i++)
        if (string_equal(root->name->text, foreign[i]))
            return NULL;
    return isupper((unsigned char)*path->name->text) ? find_of_student(checker, path) : NULL;
}

static JavaClass *find_at_top(JavaChecker *checker, const JavaFile *file,
                              const JavaExpression *path) {
    if (path->first) {
        const bool in_class = isupper((unsigned char)*path->first->name->text);
        JavaClass *outer = in_class ? find_at_top(checker, file, path->first) : NULL;
        return outer ? find_member(checker, file, outer, path->name)
                     : find_in_package(checker, file, path);
    }
    JavaClass *class = file->library ? NULL : find_of_student(checker, path);
    return class ? class : find_in_library(checker, file, path->name);
}

JavaClass *java_imported_class(JavaChecker *checker, const JavaFile *file,
                               const JavaImport *import) {
    const JavaExpression *path = import->all ? import->path : import->path->first;
    return path && isupper((unsigned char)*path->name->text) ? find_at_top(checker, file, path)
                                                             : NULL;
}

static JavaClass *find_imported(JavaChecker *checker, const JavaFile *file, const Name *name,
                                bool all) {
    JavaClass *class = NULL;
    for (const JavaImport *import = file->imports; import && !class; import = import->next) {
        if (import->all != all)
            continue;
        JavaClass *outer = all ? java_imported_class(checker, file, import) : NULL;
        if (outer)
            class = find_member(checker, file, outer, name);
        else if (!all && import->path->name == name)
            class = find_at_top(checker, file, import->path);
    }
    return class;
}

static JavaClass *find_around(JavaChecker *checker, JavaContext context, const Name *name) {
    for (; context.class; context = java_outer_context(context)) {
        for (size_t i = context.method ? context.method->local_classes.count : 0; i--;)
            if (context.method->local_classes.items[i]->name == name)
                return context.method->local_classes.items[i];
        JavaClass *member = find_member(checker, context.class->file, context.class, name);
        if (member)
            return member;
    }
    return NULL;
}

/* Java's order: what is declared around the name, this file, its imports by name, the files beside
 * it, and then the library. */
static JavaClass *find_by_name(JavaChecker *checker, JavaContext context,
                               const JavaExpression *path) {
    const JavaFile *file = context.class->file;
    JavaClass *class = find_around(checker, context, path->name);
    for (JavaClass *own = file->classes; own && !class; own = own->next)
        if (own->name == path->name)
            class = own;
    if (!class)
        class = find_imported(checker, file, path->name, false);
    if (!class && !file->library)
        class = find_of_student(checker, path);
    if (!class)
        class = find_imported(checker, file, path->name, true);
    return class ? class : find_in_library(checker, file, path->name);
}

static JavaClass *find_by_path(JavaChecker *checker, JavaContext context,
                               const JavaExpression *path) {
    if (!path->first)
        return find_by_name(checker, context, path);
    const bool in_package = islower((unsigned char)*path->first->name->text) &&
                            !java_meaning(checker->compilation, path->first->name)->class;
    if (in_package)
        return find_in_package(checker, context.class->file, path);
    JavaClass *outer = find_by_path(checker, context, path->first);
    return outer ? find_member(checker, context.class->file, outer, path->name) : NULL;
}

void java_use_class(JavaChecker *checker, JavaClass *class) {
    if (class->used)
        return;
    class->used = true;
    if (!class->file->library && ++checker->student_classes > MOST_STUDENT_CLASSES) {
        checker->linking++;
        JAVA_ERROR(checker, class->place, "a program may use up to %d classes and lambdas",
                   MOST_STUDENT_CLASSES);
    }
    JAVA_PUSH(checker, &checker->classes, class);
    if (class->outer && !class->file->library)
        java_use_class(checker, class->outer);
}

JavaClass *java_find_class(JavaChecker *checker, JavaContext context, const JavaExpression *path) {
    int length = 0;
    for (const JavaExpression *part = path; part; part = part->first)
        if ((part->kind != JAVA_NAME && part->kind != JAVA_MEMBER) || part->name->reserved ||
            ++length > LONGEST_PATH)
            return NULL;
    JavaClass *class = find_by_path(checker, context, path);
    if (class && !class->file->library)
        java_use_class(checker, class);
    return class;
}

JavaType java_type_of_class(const JavaChecker *checker, JavaClass *class) {
    if (class->kind == JAVA_ARRAY_CLASS)
        return java_array_of(class->item);
    return class == checker->string ? java_type(JAVA_STRING) : java_class_type(class);
}

static JavaTypeVariable *find_variable(const JavaTypeVariables *variables, const Name *name) {
    for (size_t i = 0; i < variables->count; i++)
        if (variables->items[i]->name == name)
            return variables->items[i];
    return NULL;
}

static JavaTypeVariable *find_type_variable(JavaContext context, const JavaExpression *path) {
    JavaTypeVariable *found = NULL;
    for (; context.class && !found && !path->first; context = java_outer_context(context)) {
        if (context.method)
            found = find_variable(&context.method->variables, path->name);
        if (!found)
            found = find_variable(&context.class->variables, path->name);
    }
    return found;
}

static JavaType resolve_name(JavaChecker *checker, JavaContext context,
                             const JavaTypeName *written) {
    if (!written->path)
        return java_unknown_type(checker);
    JavaTypeVariable *variable = find_type_variable(context, written->path);
    if (variable)
        return (JavaType){.base = JAVA_TYPE_VARIABLE, .variable = variable};
    JavaClass *class = java_find_class(checker, context, written->path);
    if (!class)
        checker->fail_unknown_class(checker, context, written->path);
    const size_t count = written->arguments.count;
    if (count && count != class->variables.count)
        JAVA_ERROR(checker, written->path->place, "`%s` takes %s between `<` and `>`",
                   class->name->text,
                   class->variables.count
                       ? format_counted((int64_t) class->variables.count, "type", "types").text
                       : "no types");
    for (size_t i = 0; i < count; i++)
        java_resolve_type(checker, context, &written->arguments.items[i]);
    JavaType type = java_type_of_class(checker, class);
    type.arguments = count ? written->arguments.items : NULL;
    return type;
}

void java_resolve_type(JavaChecker *checker, JavaContext context, JavaType *type) {
    if (type->base != JAVA_WRITTEN)
        return;
    JavaType found = resolve_name(checker, context, type->written);
    found.dimensions = type->dimensions;
    found.wildcard = type->wildcard;
    *type = found;
}

/* A bound that is another variable is replaced by that one's bound. */
static void resolve_bounds(JavaChecker *checker, JavaContext context,
                           const JavaTypeVariables *variables) {
    for (size_t i = 0; i < variables->count; i++) {
        JavaType *bound = &variables->items[i]->bound;
        java_resolve_type(checker, context, bound);
        if (bound->base == JAVA_TYPE_VARIABLE)
            *bound = bound->variable->bound;
        if (!java_is(*bound, JAVA_OBJECT) && !java_is(*bound, JAVA_STRING))
            *bound = java_class_type(checker->object);
    }
}

static void inherit(JavaChecker *checker, JavaClass *class, JavaType supertype) {
    const JavaClass *other = supertype.class;
    for (size_t i = 0; i < other->ancestors.count; i++) {
        JavaClass *ancestor = other->ancestors.items[i].class;
        bool known = false;
        for (size_t k = 0; k < class->ancestors.count; k++)
            known |= class->ancestors.items[k].class == ancestor;
        if (known)
            continue;
        const JavaType seen = java_as_ancestor(checker, supertype, ancestor);
        JAVA_PUSH(checker, &class->ancestors, seen);
    }
}

static JavaType link_supertype(JavaChecker *checker, JavaClass *class, size_t index) {
    JavaType *type = &class->supertypes.items[index];
    const SourcePlace place =
        type->base == JAVA_WRITTEN ? type->written->path->place : class->place;
    java_resolve_type(checker, (JavaContext){.class = class}, type);
    if (java_is(*type, JAVA_OBJECT) && type->class == class &&
        java_meaning(checker->compilation, class->name)->library_text)
        type->class = java_library_class(checker, class->name->text);
    if (!java_is(*type, JAVA_OBJECT) || (type->class->is.final && !class->anonymous))
        JAVA_ERROR(checker, place, "`%s` is `final`, so nothing can extend it",
                   java_type_name(*type).text);
    if (type->class->link == JAVA_LINKING)
        JAVA_ERROR(checker, class->place, "the class `%s` extends itself", class->name->text);
    const bool is_parent = index == 0 && class->extends;
    if (is_parent == (type->class->kind == JAVA_INTERFACE))
        JAVA_ERROR(checker, place,
                   is_parent ? "`%s` is an interface: write `implements`, not `extends`"
                             : "`%s` is a class, and only an interface can stand here",
                   type->class->name->text);
    java_link(checker, type->class);
    return *type;
}

static JavaType implied_parent(JavaChecker *checker, JavaClass *class) {
    if (class->kind != JAVA_ENUM)
        return java_class_type(class->kind == JAVA_RECORD ? java_library_class(checker, "Record")
                                                          : checker->object);
    JavaType *argument = JAVA_NEW_NODE(checker, JavaType);
    *argument = java_class_type(class);
    return (JavaType){
        .base = JAVA_OBJECT, .class = java_library_class(checker, "Enum"), .arguments = argument};
}

static void add_outer_field(JavaChecker *checker, JavaClass *class) {
    if (!class->outer || class->is.is_static ||
        (class->enclosing && class->enclosing->is.is_static))
        return;
    class->outer_field = JAVA_NEW_NODE(checker, JavaVariable);
    *class->outer_field = (JavaVariable){.type = java_class_type(class->outer), .owner = class};
}

void java_link(JavaChecker *checker, JavaClass *class) {
    if (class->link != JAVA_UNLINKED)
        return;
    class->link = JAVA_LINKING;
    checker->linking++;
    JavaType own = java_own_type(checker, class);
    own = (JavaType){.base = JAVA_OBJECT, .class = class, .arguments = own.arguments};
    JAVA_PUSH(checker, &class->ancestors, own);
    resolve_bounds(checker, (JavaContext){.class = class}, &class->variables);
    if (class != checker->object) {
        const JavaType parent =
            class->extends ? link_supertype(checker, class, 0) : implied_parent(checker, class);
        class->parent = parent.class;
        java_link(checker, parent.class);
        inherit(checker, class, parent);
    }
    for (size_t i = class->extends; i < class->supertypes.count; i++)
        inherit(checker, class, link_supertype(checker, class, i));
    add_outer_field(checker, class);
    checker->linking--;
    class->link = JAVA_LINKED;
    if (class->outer)
        java_link(checker, class->outer);
}

void java_resolve_method(JavaChecker *checker, JavaMethod *method) {
    if (method->resolved)
        return;
    const JavaContext context = {.class = method->owner, .method = method};
    java_link(checker, method->owner);
    checker->linking++;
    resolve_bounds(checker, context, &method->variables);
    java_resolve_type(checker, context, &method->result);
    for (JavaVariable *parameter = method->parameters; parameter; parameter = parameter->next)
        java_resolve_type(checker, context, &parameter->type);
    checker->linking--;
    method->resolved = true;
}

JavaType java_field_type(JavaChecker *checker, JavaVariable *field) {
    java_link(checker, field->owner);
    checker->linking++;
    java_resolve_type(checker, (JavaContext){.class = field->owner}, &field->type);
    checker->linking--;
    return field->type;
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
    return class->extends ? 1 + has_run + 2 * (class->is.is_public + 2 * named) : 0;
}

void java_choose_main(JavaChecker *checker, JavaClass *classes) {
    const char *file_name = path_name(program_file_name(checker->compilation->program, 0));
    if (!classes)
        JAVA_ERROR(
            checker, ((SourcePlace){.line = 1, .column = 1}),
            "there is no class here; a program starts like `public class MyKarel extends Karel {`");
    JavaClass *main = classes;
    for (JavaClass *class = classes; class; class = class->next)
        if (main_class_rank(class, file_name) > main_class_rank(main, file_name))
            main = class;
    checker->main = main;
    java_use_class(checker, main);
    if (!java_is_subclass(checker, main, java_library_class(checker, "Karel"))) {
        const JavaClass *top = main;
        while (!top->parent->file->library)
            top = top->parent;
        JAVA_ERROR(checker, top->place,
                   "a Karel program needs `extends Karel` or `extends SuperKarel` after `%s`",
                   top->name->text);
    }
    for (JavaClass *class = main; class; class = class->parent)
        class->runs = true;
}
