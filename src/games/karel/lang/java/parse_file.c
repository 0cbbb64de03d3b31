/* A file: its package, its imports, and its classes or bare statements. */
#include "games/karel/lang/java/parser.h"

#include "base/path.h"
#include "base/str.h"

enum { MOST_IMPORTS = 200 };

static void parse_package(JavaParser *parser) {
    TokenReader *in = &parser->in;
    const Token *first = in->next;
    do
        java_expect_name(parser, "the name of a package");
    while (reader_accept(in, "."));
    Buffer text = {0};
    for (const Token *token = first; token < in->next; token++)
        buffer_add(&text, token->name->text);
    parser->file->package = arena_string(&in->compilation->arena, buffer_text(&text), text.length);
    buffer_free(&text);
    java_expect(parser, ";", "at the end of this line");
}

static void parse_import(JavaParser *parser) {
    TokenReader *in = &parser->in;
    JavaImport *import = JAVA_NODE(parser, JavaImport);
    import->is_static = reader_accept(in, "static");
    if (in->next->kind != TOKEN_NAME)
        java_expect_name(parser, "the name of a package");
    import->path = java_parse_path(parser);
    if (reader_at(in, "*"))
        java_expect(parser, ".", "before the `*`");
    import->all = reader_accept(in, ".");
    if (import->all && !reader_accept(in, "*"))
        java_expect_name(parser, "the name of a package");
    java_expect(parser, ";", "at the end of this line");
    int count = 0;
    for (const JavaImport *other = parser->file->imports; other; other = other->next)
        if (++count == MOST_IMPORTS)
            JAVA_SYNTAX_ERROR(parser, import->path->place, "a file may have up to %d imports",
                              MOST_IMPORTS);
    import->next = parser->file->imports;
    parser->file->imports = import;
}

static bool declares_class(const TokenReader *in) {
    for (const Token *token = in->next; token->kind != TOKEN_END; token++)
        if (java_at_class(token) || token_is(token, "extends"))
            return true;
    return false;
}

static bool at_method_or_field(const Token *token) {
    const Token *name = java_skip_type(token);
    return (java_is_modifier(token) && !token_is(token, "final")) || token_is(token, "void") ||
           (name && token->kind == TOKEN_KEYWORD && name->kind == TOKEN_NAME &&
            token_is(name + 1, "("));
}

static JavaType library_type(JavaParser *parser, const char *name, SourcePlace place) {
    Buffer text = {0};
    buffer_add(&text, name);
    JavaParser writer = java_made_up_parser(parser, &text, place);
    return java_parse_type(&writer);
}

/* CodeHS's first exercises have no class. Their statements become the run() of a SuperKarel. */
static JavaClass *parse_bare_statements(JavaParser *parser) {
    TokenReader *in = &parser->in;
    Compilation *compilation = in->compilation;
    const SourcePlace place = in->next->place;
    JavaClass *class = java_new_class(compilation, compilation_name(compilation, "MyProgram"),
                                      place, parser->file);
    JavaOpenClass open = java_open_class(parser, class);
    const JavaType parent = library_type(parser, "stanford.karel.SuperKarel", place);
    class->extends = true;
    ARENA_PUSH(&compilation->arena, &class->supertypes, parent);
    JavaMethod *run = JAVA_NODE(parser, JavaMethod);
    *run = (JavaMethod){.name = compilation_name(compilation, "run"),
                        .place = place,
                        .is = {.is_public = true},
                        .owner = class,
                        .body = java_new_statement(parser, JAVA_BLOCK, place)};
    for (JavaStatement **last = &run->body->body; in->next->kind != TOKEN_END;) {
        if (reader_at(in, "}"))
            java_fail_outside(parser, "this `}` has no `{` to close");
        if (at_method_or_field(in->next))
            java_parse_member(parser, &open);
        else if (!reader_accept(in, ";"))
            *last = java_parse_statement(parser);
        while (*last)
            last = &(*last)->next;
    }
    run->end = in->next[-1].place;
    if (run->body->body)
        java_add_method(compilation, run);
    java_add_implied_members(parser, &open);
    return class;
}

/* Only a file with imports is meant for javac: CodeHS names its files as it likes. */
static void warn_of_file_name(const JavaParser *parser, const JavaClass *class) {
    Compilation *compilation = parser->in.compilation;
    const char *file = path_name(program_file_name(compilation->program, class->place.file));
    const char *extension = path_extension(file);
    const size_t stem = (size_t)(extension - file);
    if (class->is.is_public && parser->file->imports && string_equal(extension, ".java") &&
        (stem != class->name->length || strncmp(file, class->name->text, stem) != 0))
        compilation_warn(compilation, class->place,
                         "javac would reject this: the public class `%s` must be in a file named "
                         "`%s.java`",
                         class->name->text, class->name->text);
}

static JavaClass *parse_top_class(JavaParser *parser, const Token *first, JavaModifiers modifiers) {
    const Token *name = reader_peek(&parser->in, 1);
    JavaMeaning *meaning = java_meaning(parser->in.compilation, name->name);
    if (meaning->class && meaning->class->file == parser->file)
        JAVA_SYNTAX_ERROR(parser, name->place, "there is already a class `%s`, on line %d",
                          name->name->text, meaning->class->place.line);
    JavaClass *class = java_parse_class(parser, first, modifiers);
    warn_of_file_name(parser, class);
    if (!meaning->class)
        meaning->class = class;
    return class;
}

static void parse_heading(JavaParser *parser) {
    for (;;) {
        if (reader_accept(&parser->in, "package"))
            parse_package(parser);
        else if (reader_accept(&parser->in, "import"))
            parse_import(parser);
        else if (!reader_accept(&parser->in, ";"))
            return;
    }
}

JavaClass *java_parse_file(Compilation *compilation, int file) {
    JavaParser parser = {.in = java_tokenize(compilation, file),
                         .file = ARENA_NEW(&compilation->arena, JavaFile)};
    TokenReader *in = &parser.in;
    in->nesting = -1; /* a method's own braces do not count */
    parser.file->package = "";
    parse_heading(&parser);
    if (file == 0 && in->next->kind != TOKEN_END && !declares_class(in))
        return parse_bare_statements(&parser);
    JavaClass **last = &parser.file->classes;
    for (; in->next->kind != TOKEN_END; parse_heading(&parser)) {
        const Token *first = in->next;
        const JavaModifiers modifiers = java_parse_modifiers(&parser);
        if (reader_at(in, "}"))
            java_fail_outside(&parser, "this `}` has no `{` to close");
        if (!java_at_class(in->next))
            java_fail_outside(&parser, parser.file->classes
                                           ? "this comes after the `}` that ends the class"
                                           : "Java code goes inside a class, such as `public "
                                             "class MyKarel extends Karel { ... }`");
        *last = parse_top_class(&parser, first, modifiers);
        last = &(*last)->next;
    }
    return parser.file->classes;
}

/* The class ends with the last `}` before the next line that starts with a letter or a comment. */
JavaClass *java_parse_library_class(Compilation *compilation, const char *package,
                                    const char *text) {
    const char *end = text;
    do
        end += strcspn(end, "\n") + 1;
    while (*end && strchr(" }\n", *end));
    JavaParser parser = {.in = java_tokenize_text(compilation, text, (size_t)(end - text),
                                                  (SourcePlace){.line = 1, .column = 1}),
                         .file = ARENA_NEW(&compilation->arena, JavaFile),
                         .made_up = true};
    *parser.file = (JavaFile){.package = package, .library = true};
    const Token *first = parser.in.next;
    return java_parse_class(&parser, first, java_parse_modifiers(&parser));
}
