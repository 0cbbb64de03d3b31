/* Files, classes and their members. */
#include "games/karel/lang/java/parser.h"

enum {
    MOST_CLASSES = 100,
    MOST_STATIC_IMPORTS = 100,
};

/* A class being read, with the ends of its lists. */
typedef struct {
    JavaClass *class;
    bool is_interface;
    JavaVariable **last_field;
    JavaMethod **last_method;
    JavaStatement **last_static;
    JavaStatement **last_setup;
} OpenClass;

static void parse_class(JavaParser *parser, const Token *first, JavaModifiers modifiers,
                        JavaClass *outer);

static void parse_parameters(JavaParser *parser, JavaMethod *method) {
    TokenReader *in = &parser->in;
    java_expect(parser, "(", "after the method's name");
    if (reader_at(in, "{"))
        java_expect(parser, ")", "here");
    for (JavaVariable **last = &method->parameters; !reader_at(in, ")") || method->parameters;
         last = &(*last)->next) {
        const bool final = java_parse_modifiers(parser).final;
        if (in->next->kind == TOKEN_NAME &&
            (token_is(in->next + 1, ")") || token_is(in->next + 1, ",")))
            JAVA_SYNTAX_ERROR(parser, in->next->place,
                              "a parameter needs a type and a name, such as `int n`");
        *last = java_parse_variable(parser, java_parse_type(parser), final);
        (*last)->has_value = true;
        if (++method->parameter_count > PROGRAM_MAX_ARGUMENTS)
            JAVA_SYNTAX_ERROR(parser, method->place, "a method may have up to %d parameters",
                              PROGRAM_MAX_ARGUMENTS);
        if (!reader_accept(in, ","))
            break;
    }
    java_expect(parser, ")", "after the parameters");
}

static JavaExpression *parse_class_names(JavaParser *parser) {
    JavaExpression *list = java_parse_class_name(parser);
    for (JavaExpression *last = list; reader_accept(&parser->in, ","); last = last->next)
        last->next = java_parse_class_name(parser);
    return list;
}

static JavaMethod *parse_method(JavaParser *parser, const OpenClass *open, const Token *first,
                                JavaType result) {
    TokenReader *in = &parser->in;
    const Token *name = java_expect_name(parser, "the name of a method");
    JavaMethod *method = JAVA_NODE(parser, JavaMethod);
    *method = (JavaMethod){.name = name->name,
                           .place = name->place,
                           .end = name->place,
                           .result = result,
                           .owner = open->class};
    parse_parameters(parser, method);
    method->result = java_parse_dimensions(parser, result);
    if (reader_accept(in, "throws"))
        parse_class_names(parser);
    bool bodiless = open->is_interface;
    for (const Token *token = first; token < name; token++)
        bodiless |= token_is(token, "abstract");
    if (bodiless && reader_accept(in, ";"))
        return method;
    if (reader_at(in, ";"))
        JAVA_SYNTAX_ERROR(parser, in->next->place,
                          "remove this `;`: a method's body, between `{` and `}`, comes straight "
                          "after its brackets");
    method->body = java_parse_block(parser, first);
    method->end = in->next[-1].place;
    return method;
}

/* Java's own `main` takes an array of strings. Any other is a method like the rest. */
static bool at_main(const TokenReader *in) {
    if (!reader_at(in, "main"))
        return false;
    bool strings = false;
    bool array = false;
    for (const Token *token = in->next + 1; token->kind != TOKEN_END && !token_is(token, ")");
         token++) {
        strings |= token_is(token, "String");
        array |= token_is(token, "[") || token_is(token, "...");
    }
    return strings && array;
}

static bool skip_main(JavaParser *parser) {
    TokenReader *in = &parser->in;
    if (!at_main(in))
        return false;
    reader_take(in);
    java_skip_brackets(parser, "(", ")");
    if (reader_accept(in, "throws"))
        parse_class_names(parser);
    if (!reader_at(in, "{"))
        java_expect(parser, "{", "here, to start the body");
    java_skip_brackets(parser, "{", "}");
    return true;
}

static void add_setup(OpenClass *open, bool is_static, JavaStatement *list) {
    JavaStatement ***last = is_static ? &open->last_static : &open->last_setup;
    for (**last = list; **last;)
        *last = &(**last)->next;
}

static void parse_fields(JavaParser *parser, OpenClass *open, const Token *first,
                         JavaModifiers modifiers, JavaType type) {
    if (token_is(reader_peek(&parser->in, 1), "{"))
        JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                          "a method needs brackets after its name: write `%s()`",
                          parser->in.next->name->text);
    JavaStatement *list =
        java_parse_declarators(parser, first->place, type, modifiers.final || open->is_interface);
    java_expect(parser, ";", "at the end of this declaration");
    for (JavaStatement *statement = list; statement; statement = statement->next) {
        statement->variable->owner = open->class;
        statement->variable->is_static = modifiers.is_static || open->is_interface;
        *open->last_field = statement->variable;
        open->last_field = &statement->variable->next;
    }
    add_setup(open, modifiers.is_static || open->is_interface, list);
}

_Noreturn static void fail_outside(JavaParser *parser, const char *what) {
    const Token *token = parser->in.next;
    if (parser->early)
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "%s; the `}` on line %d seems to be one too many, or to lack its `{`",
                          what, parser->early->place.line);
    JAVA_SYNTAX_ERROR(parser, token->place, "%s", what);
}

static void reject_statement(JavaParser *parser, const Token *first) {
    static const char *const keywords[] = {"if",     "else",   "while", "for", "do",
                                           "return", "switch", "break", NULL};
    static const char *const followers[] = {"(", "=", "++", "--", "+=", "-=", NULL};
    const Token *token = parser->in.next;
    if (token->kind == TOKEN_NAME && token_is(token + 1, "(")) {
        reader_take(&parser->in);
        java_skip_brackets(parser, "(", ")");
        const bool has_body = reader_at(&parser->in, "{");
        parser->in.next = token;
        if (has_body || token != first)
            JAVA_SYNTAX_ERROR(parser, token->place,
                              "a method needs a result type before its name: write `void %s()`",
                              token->name->text);
    }
    if (token_is_any(token, keywords) ||
        (token->kind == TOKEN_NAME && token_is_any(token + 1, followers)))
        fail_outside(parser, "this statement is outside any method");
}

static void parse_typed_member(JavaParser *parser, OpenClass *open, const Token *first,
                               JavaModifiers modifiers) {
    TokenReader *in = &parser->in;
    if (reader_at(in, "<"))
        compilation_unsupported(in->compilation, in->next->place, "generic methods");
    const JavaType type = java_parse_type(parser);
    if (type.base == JAVA_VOID &&
        (reader_peek(in, 1)->kind == TOKEN_NAME || token_is(reader_peek(in, 1), "-")))
        JAVA_SYNTAX_ERROR(parser, place_through(in->next->place, in->next[1].place),
                          "a method's name is one word, with no space or `-` in it");
    if (!token_is(reader_peek(in, 1), "(") && !reader_at(in, "(")) {
        parse_fields(parser, open, first, modifiers, type);
    } else if (!skip_main(parser)) {
        JavaMethod *method = parse_method(parser, open, first, type);
        method->overridable = !modifiers.is_private && !modifiers.is_static;
        *open->last_method = method;
        open->last_method = &method->next;
    }
}

static void parse_member(JavaParser *parser, OpenClass *open) {
    TokenReader *in = &parser->in;
    const Token *first = in->next;
    parser->member_column = first->place.column;
    const JavaModifiers modifiers = java_parse_modifiers(parser);
    if (reader_at(in, "class") || reader_at(in, "interface")) {
        parse_class(parser, first, modifiers, open->class);
    } else if (reader_at(in, "{")) {
        add_setup(open, modifiers.is_static, java_parse_block(parser, first));
    } else if (in->next->name == open->class->name && token_is(in->next + 1, "(")) {
        JavaMethod *constructor = parse_method(parser, open, first, java_type(JAVA_VOID));
        if (!constructor->parameters)
            open->class->constructor = constructor;
    } else {
        reject_statement(parser, first);
        parse_typed_member(parser, open, first, modifiers);
    }
}

static JavaClass *add_class(JavaParser *parser, const Token *name, JavaClass *outer) {
    JavaMeaning *meaning = java_meaning(parser->in.compilation, name->name);
    if (meaning->class && meaning->class->place.file == name->place.file)
        JAVA_SYNTAX_ERROR(parser, name->place, "there is already a class `%s`, on line %d",
                          name->name->text, meaning->class->place.line);
    if (++parser->class_count > MOST_CLASSES)
        JAVA_SYNTAX_ERROR(parser, name->place, "a file may have up to %d classes", MOST_CLASSES);
    JavaClass *class = JAVA_NODE(parser, JavaClass);
    *class = (JavaClass){
        .name = name->name, .place = name->place, .imports = parser->imports, .outer = outer};
    class->setup = class->static_setup =
        (JavaMethod){.name = name->name, .place = name->place, .end = name->place, .owner = class};

    if (!meaning->class)
        meaning->class = class;
    *parser->last_class = class;
    parser->last_class = &class->next;
    return class;
}

static JavaStatement **start_setup(JavaParser *parser, JavaMethod *setup) {
    setup->body = JAVA_NODE(parser, JavaStatement);
    setup->body->kind = JAVA_BLOCK;
    return &setup->body->body;
}

static void parse_class(JavaParser *parser, const Token *first, JavaModifiers modifiers,
                        JavaClass *outer) {
    TokenReader *in = &parser->in;
    const bool is_interface = token_is(reader_take(in), "interface");
    JavaClass *class = add_class(parser, java_expect_name(parser, "the name of a class"), outer);
    class->is_public = modifiers.is_public;
    if (!is_interface && reader_accept(in, "extends"))
        class->parent_name = java_parse_class_name(parser);
    if (reader_accept(in, is_interface ? "extends" : "implements"))
        class->interface_names = parse_class_names(parser);
    if (reader_at(in, "<"))
        compilation_unsupported(in->compilation, in->next->place, "generic classes");
    if (!reader_at(in, "{") && !java_is_modifier(in->next) && !reader_at(in, "void"))
        java_unexpected(parser, class->parent_name ? "`{`" : "`extends Karel {`");
    const Token *brace = in->next;
    java_expect(parser, "{", "here, to start the class");
    OpenClass open = {.class = class,
                      .is_interface = is_interface,
                      .last_field = &class->fields,
                      .last_method = &class->methods,
                      .last_static = start_setup(parser, &class->static_setup),
                      .last_setup = start_setup(parser, &class->setup)};
    while (!reader_at(in, "}") && in->next->kind != TOKEN_END)
        if (!reader_accept(in, ";"))
            parse_member(parser, &open);
    java_close_brace(parser, first, brace);
}

static void add_static_import(JavaParser *parser, const Token *member) {
    if (++parser->import_count > MOST_STATIC_IMPORTS)
        JAVA_SYNTAX_ERROR(parser, member->place, "a file may have up to %d static imports",
                          MOST_STATIC_IMPORTS);
    JavaExpression *import = JAVA_NODE(parser, JavaExpression);
    JavaExpression *class = JAVA_NODE(parser, JavaExpression);
    *class =
        (JavaExpression){.kind = JAVA_NAME, .place = member[-2].place, .name = member[-2].name};
    *import = (JavaExpression){
        .kind = JAVA_MEMBER, .name = member->name, .first = class, .next = parser->imports};
    parser->imports = import;
}

static void parse_import(JavaParser *parser) {
    TokenReader *in = &parser->in;
    const bool is_static = reader_accept(in, "static");
    const Token *first = in->next;
    do {
        if (!reader_accept(in, "*"))
            java_expect_name(parser, "the name of a package");
    } while (reader_accept(in, "."));
    const Token *member = in->next - 1;
    if (is_static && member > first)
        add_static_import(parser, member);
    if (reader_at(in, "*"))
        java_expect(parser, ".", "before the `*`");
    java_expect(parser, ";", "at the end of this line");
}

JavaClass *java_parse_file(Compilation *compilation, int file) {
    JavaParser parser = {.in = java_tokenize(compilation, file)};
    TokenReader *in = &parser.in;
    in->nesting = -1; /* a method's own braces do not count */
    parser.last_class = &parser.classes;
    while (in->next->kind != TOKEN_END) {
        const Token *first = in->next;
        const JavaModifiers modifiers = java_parse_modifiers(&parser);
        if (reader_accept(in, "import") || reader_accept(in, "package"))
            parse_import(&parser);
        else if (reader_at(in, "class") || reader_at(in, "interface"))
            parse_class(&parser, first, modifiers, NULL);
        else if (reader_at(in, "enum"))
            java_unexpected(&parser, "a class");
        else if (reader_at(in, "}"))
            fail_outside(&parser, "this `}` has no `{` to close");
        else if (!reader_accept(in, ";"))
            fail_outside(&parser, parser.classes ? "this comes after the `}` that ends the class"
                                                 : "Java code goes inside a class, such as `public "
                                                   "class MyKarel extends Karel { ... }`");
    }
    return parser.classes;
}
