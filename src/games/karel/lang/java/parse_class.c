/* Classes and their members. */
#include "games/karel/lang/java/parser.h"

#include "base/str.h"

enum { MOST_CLASSES = 200 };

void java_parse_parameters(JavaParser *parser, JavaMethod *method) {
    TokenReader *in = &parser->in;
    java_expect(parser, "(", "after the method's name");
    if (reader_at(in, "{"))
        java_expect(parser, ")", "here");
    for (JavaVariable **last = &method->parameters; !reader_at(in, ")") || method->parameters;
         last = &(*last)->next) {
        const JavaModifiers modifiers = java_parse_modifiers(parser);
        if (in->next->kind == TOKEN_NAME &&
            (token_is(in->next + 1, ")") || token_is(in->next + 1, ",")))
            JAVA_SYNTAX_ERROR(parser, in->next->place,
                              "a parameter needs a type and a name, such as `int n`");
        const JavaType type = java_parse_type(parser);
        method->variadic = reader_accept(in, "...");
        *last =
            java_parse_variable(parser, method->variadic ? java_array_of(type) : type, modifiers);
        (*last)->has_value = true;
        if (++method->parameter_count > PROGRAM_MAX_ARGUMENTS)
            JAVA_SYNTAX_ERROR(parser, method->place, "a method may have up to %d parameters",
                              PROGRAM_MAX_ARGUMENTS);
        if (method->variadic || !reader_accept(in, ","))
            break;
    }
    java_expect(parser, ")", "after the parameters");
}

static JavaExpression *parse_class_names(JavaParser *parser) {
    JavaExpression *list = java_parse_path(parser);
    for (JavaExpression *last = list; reader_accept(&parser->in, ","); last = last->next)
        last->next = java_parse_path(parser);
    return list;
}

void java_add_method(Compilation *compilation, JavaMethod *method) {
    JavaClass *class = method->owner;
    JavaMethod **list = method->is_constructor ? &class->constructors : &class->methods;
    method->next = *list;
    *list = method;
    if (method->is_constructor)
        return;
    JavaMeaning *meaning = java_meaning(compilation, method->name);
    method->next_same_name = meaning->methods;
    meaning->methods = method;
}

static void parse_method_body(JavaParser *parser, const Token *first, JavaMethod *method) {
    TokenReader *in = &parser->in;
    const bool in_interface = method->owner->kind == JAVA_INTERFACE;
    if (method->is.native)
        compilation_unsupported(in->compilation, method->place, "`native` methods");
    method->is.is_public |= in_interface && !method->is.is_private;
    if (!method->is_constructor && !method->is.is_static && (method->is.abstract || in_interface) &&
        reader_accept(in, ";")) {
        method->is.abstract = true;
        return;
    }
    if (reader_at(in, ";"))
        JAVA_SYNTAX_ERROR(parser, in->next->place,
                          "remove this `;`: a method's body, between `{` and `}`, comes straight "
                          "after its brackets");
    if (method->is.abstract)
        JAVA_SYNTAX_ERROR(parser, method->place,
                          "an `abstract` method has no body: end it with `;`");
    method->body = java_parse_block(parser, first);
    method->end = in->next[-1].place;
}

/* `start` has what stood before the name. */
static void parse_method(JavaParser *parser, const JavaOpenClass *open, const Token *first,
                         JavaMethod start) {
    TokenReader *in = &parser->in;
    const Token *name = java_expect_name(parser, "the name of a method");
    JavaMethod *method = JAVA_NODE(parser, JavaMethod);
    *method = start;
    method->name = name->name;
    method->place = name->place;
    method->end = name->place;
    method->owner = open->class;
    method->hidden = parser->made_up;
    const bool compact = start.is_constructor && reader_at(in, "{");
    if (!compact)
        java_parse_parameters(parser, method);
    method->result = java_parse_dimensions(parser, start.result);
    if (reader_accept(in, "throws"))
        method->throws = parse_class_names(parser);
    parse_method_body(parser, first, method);
    if (compact)
        java_complete_compact_constructor(parser, open, method);
    java_add_method(in->compilation, method);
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

static void add_setup(JavaOpenClass *open, bool is_static, JavaStatement *list) {
    JavaStatement ***last = is_static ? &open->last_static : &open->last_setup;
    for (**last = list; **last;)
        *last = &(**last)->next;
}

void java_add_fields(JavaParser *parser, JavaOpenClass *open, JavaStatement *declarations) {
    for (JavaStatement *statement = declarations; statement; statement = statement->next) {
        JavaVariable *field = statement->variable;
        JavaMeaning *meaning = java_meaning(parser->in.compilation, field->name);
        for (const JavaVariable *other = meaning->fields; other; other = other->next_same_name)
            if (other->owner == open->class)
                JAVA_SYNTAX_ERROR(parser, field->place,
                                  "there is already a variable `%s`, on line %d", field->name->text,
                                  other->place.line);
        field->owner = open->class;
        field->declaration = statement;
        field->next_same_name = meaning->fields;
        meaning->fields = field;
        *open->last_field = field;
        open->last_field = &field->next;
    }
    if (declarations)
        add_setup(open, declarations->variable->is.is_static, declarations);
}

static void parse_fields(JavaParser *parser, JavaOpenClass *open, const Token *first,
                         JavaModifiers modifiers, JavaType type) {
    if (token_is(reader_peek(&parser->in, 1), "{"))
        JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                          "a method needs brackets after its name: write `%s()`",
                          parser->in.next->name->text);
    if (open->class->kind == JAVA_INTERFACE)
        modifiers = (JavaModifiers){.is_public = true, .is_static = true, .final = true};
    if (open->class->kind == JAVA_RECORD && !modifiers.is_static)
        JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                          "a record's variables go between the brackets after its name");
    JavaStatement *list = java_parse_declarators(parser, first->place, type, modifiers);
    java_expect(parser, ";", "at the end of this declaration");
    java_add_fields(parser, open, list);
}

void java_fail_outside(JavaParser *parser, const char *what) {
    const Token *token = parser->in.next;
    if (parser->braces.early)
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "%s; the `}` on line %d seems to be one too many, or to lack its `{`",
                          what, parser->braces.early->place.line);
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
        java_fail_outside(parser, "this statement is outside any method");
}

static void parse_typed_member(JavaParser *parser, JavaOpenClass *open, const Token *first,
                               JavaMethod start) {
    TokenReader *in = &parser->in;
    const Token *after = java_skip_type(in->next);
    if (reader_at(in, "def") || (after && after->kind == TOKEN_KEYWORD) ||
        (after && after->kind == TOKEN_NAME && after[1].kind == TOKEN_NAME))
        java_explain_declaration(parser);
    start.result = java_parse_type(parser);
    if (start.result.base == JAVA_VOID &&
        (reader_peek(in, 1)->kind == TOKEN_NAME || token_is(reader_peek(in, 1), "-")))
        JAVA_SYNTAX_ERROR(parser, place_through(in->next->place, in->next[1].place),
                          "a method's name is one word, with no space or `-` in it");
    if (!token_is(reader_peek(in, 1), "(") && !reader_at(in, "("))
        parse_fields(parser, open, first, start.is, start.result);
    else if (!skip_main(parser))
        parse_method(parser, open, first, start);
}

static void add_member_class(JavaParser *parser, JavaClass *class, JavaClass *member) {
    for (const JavaClass *other = class->members; other; other = other->next)
        if (other->name == member->name)
            JAVA_SYNTAX_ERROR(parser, member->place, "there is already a class `%s`, on line %d",
                              member->name->text, other->place.line);
    member->is.is_static |= class->kind == JAVA_INTERFACE;
    member->next = class->members;
    class->members = member;
}

void java_parse_member(JavaParser *parser, JavaOpenClass *open) {
    TokenReader *in = &parser->in;
    const Token *first = in->next;
    parser->member_column = first->place.column;
    JavaMethod start = {.is = java_parse_modifiers(parser)};
    start.variables = java_parse_type_variables(parser);
    start.is_constructor =
        in->next->name == open->class->name && !open->class->anonymous &&
        (token_is(in->next + 1, "(") || (open->components && token_is(in->next + 1, "{")));
    if (java_at_class(in->next)) {
        add_member_class(parser, open->class, java_parse_class(parser, first, start.is));
    } else if (reader_at(in, "{")) {
        add_setup(open, start.is.is_static, java_parse_block(parser, first));
    } else if (start.is_constructor) {
        start.is.is_static = false;
        parse_method(parser, open, first, start);
    } else {
        reject_statement(parser, first);
        parse_typed_member(parser, open, first, start);
    }
}

JavaClass *java_new_class(Compilation *compilation, Name *name, SourcePlace place,
                          const JavaFile *file) {
    JavaClass *class = ARENA_NEW(&compilation->arena, JavaClass);
    *class = (JavaClass){.name = name, .place = place, .file = file};
    class->setup = (JavaMethod){.name = name,
                                .place = place,
                                .end = place,
                                .owner = class,
                                .hidden = file->library,
                                .resolved = true};
    class->static_setup = class->setup;
    class->static_setup.is.is_static = true;
    return class;
}

static JavaStatement **start_setup(JavaParser *parser, JavaMethod *setup) {
    setup->body = java_new_statement(parser, JAVA_BLOCK, setup->place);
    return &setup->body->body;
}

JavaOpenClass java_open_class(JavaParser *parser, JavaClass *class) {
    if (++parser->class_count > MOST_CLASSES)
        JAVA_SYNTAX_ERROR(parser, class->place, "a file may have up to %d classes", MOST_CLASSES);
    class->outer = parser->class;
    parser->class = class;
    return (JavaOpenClass){.class = class,
                           .last_field = &class->fields,
                           .last_static = start_setup(parser, &class->static_setup),
                           .last_setup = start_setup(parser, &class->setup)};
}

/* java_add_method puts each one first, and errors should come in the order of the text. */
static JavaMethod *reversed(JavaMethod *list) {
    JavaMethod *turned = NULL;
    while (list) {
        JavaMethod *next = list->next;
        list->next = turned;
        turned = list;
        list = next;
    }
    return turned;
}

static JavaClass *parse_body(JavaParser *parser, const Token *first, JavaOpenClass *open) {
    TokenReader *in = &parser->in;
    JavaClass *class = open->class;
    const Token *brace = in->next;
    const int member_column = parser->member_column;
    const int switch_values = parser->switch_values;
    parser->switch_values = 0;
    java_expect(parser, "{", "here, to start the class");
    if (class->outer)
        reader_descend(in);
    if (class->kind == JAVA_ENUM)
        java_parse_enum_constants(parser, open);
    while (!reader_at(in, "}") && in->next->kind != TOKEN_END)
        if (!reader_accept(in, ";"))
            java_parse_member(parser, open);
    braces_close(&parser->braces, &parser->in, first, brace);
    java_add_implied_members(parser, open);
    if (class->outer)
        reader_ascend(in);
    class->methods = reversed(class->methods);
    class->constructors = reversed(class->constructors);
    parser->class = class->outer;
    parser->member_column = member_column;
    parser->switch_values = switch_values;
    return class;
}

JavaClass *java_parse_anonymous_class(JavaParser *parser, const Token *first, Name *name) {
    JavaClass *class = java_new_class(parser->in.compilation, name, first->place, parser->file);
    class->anonymous = ++parser->anonymous_count;
    JavaOpenClass open = java_open_class(parser, class);
    return parse_body(parser, first, &open);
}

bool java_at_class(const Token *token) {
    if (token_is(token, "record"))
        return token[1].kind == TOKEN_NAME &&
               (token_is(token + 2, "(") || token_is(token + 2, "<"));
    return token_is(token, "class") || token_is(token, "interface") || token_is(token, "enum");
}

static void add_supertype(JavaParser *parser, JavaClass *class) {
    if (parser->in.next->kind != TOKEN_NAME)
        java_expect_name(parser, "the name of a class");
    const JavaType type = java_parse_type(parser);
    ARENA_PUSH(&parser->in.compilation->arena, &class->supertypes, type);
}

static void parse_supertypes(JavaParser *parser, JavaClass *class) {
    TokenReader *in = &parser->in;
    class->extends = class->kind == JAVA_PLAIN_CLASS && reader_accept(in, "extends");
    if (class->extends)
        add_supertype(parser, class);
    if (reader_accept(in, class->kind == JAVA_INTERFACE ? "extends" : "implements")) {
        do
            add_supertype(parser, class);
        while (reader_accept(in, ","));
    }
    if (reader_accept(in, "permits"))
        parse_class_names(parser);
}

JavaClass *java_parse_class(JavaParser *parser, const Token *first, JavaModifiers modifiers) {
    static const char *const keywords[] = {[JAVA_PLAIN_CLASS] = "class",
                                           [JAVA_INTERFACE] = "interface",
                                           [JAVA_ENUM] = "enum",
                                           [JAVA_RECORD] = "record"};
    TokenReader *in = &parser->in;
    const Token *keyword = reader_take(in);
    const Token *name = java_expect_name(parser, "the name of a class");
    JavaClass *class = java_new_class(in->compilation, name->name, name->place, parser->file);
    while (!token_is(keyword, keywords[class->kind]))
        class->kind++;
    class->is = modifiers;
    class->is.is_static |= class->kind != JAVA_PLAIN_CLASS;
    class->is.abstract |= class->kind == JAVA_INTERFACE;
    class->is.final |= class->kind == JAVA_RECORD || class->kind == JAVA_ENUM;
    class->variables = java_parse_type_variables(parser);
    JavaOpenClass open = java_open_class(parser, class);
    if (class->kind == JAVA_RECORD)
        java_parse_components(parser, &open);
    parse_supertypes(parser, class);
    if (!reader_at(in, "{") && !java_is_modifier(in->next) && !reader_at(in, "void"))
        java_unexpected(parser, class->extends || class->outer ? "`{`" : "`extends Karel {`");
    return parse_body(parser, first, &open);
}
