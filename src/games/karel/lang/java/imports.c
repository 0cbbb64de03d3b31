/* What `import static` lets a class name without a dot. Every other import is skipped. */
#include "games/karel/lang/java/checker.h"

#include "base/str.h"
#include "games/karel/lang/java/library.h"

static bool brings_in(const JavaExpression *import, const Name *member) {
    return import->name == member || string_equal(import->name->text, "*");
}

static bool library_has(const char *class, const char *member) {
    JavaType type;
    Value value;
    return java_library_next(NULL, class, member) ||
           java_library_constant(class, member, &type, &value) ||
           java_library_is_console(class, member);
}

const char *java_imported_from(const JavaClass *class, const Name *member) {
    for (const JavaExpression *import = class->imports; import; import = import->next) {
        const char *library = java_library_class(import->first->name->text);
        if (library && brings_in(import, member) && library_has(library, member->text))
            return library;
    }
    return NULL;
}
