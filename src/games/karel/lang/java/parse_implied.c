/* What Java writes for the student: a constructor for a class that has none, an enum's constants,
 * `values` and `valueOf`, and most of a record. Methods are written as text, and then parsed. */
#include "games/karel/lang/java/parser.h"

#include "base/str.h"

static void add_members(const JavaParser *parser, JavaOpenClass *open, Buffer *text) {
    JavaParser writer = java_made_up_parser(parser, text, open->class->place);
    while (writer.in.next->kind != TOKEN_END)
        java_parse_member(&writer, open);
}

static JavaStatement *parse_constant(JavaParser *parser, JavaClass *class) {
    TokenReader *in = &parser->in;
    java_parse_modifiers(parser);
    const Token *name = in->next;
    JavaStatement *statement = java_new_statement(parser, JAVA_DECLARE, name->place);
    JavaVariable *constant =
        java_parse_variable(parser, java_class_type(class),
                            (JavaModifiers){.is_public = true, .is_static = true, .final = true});
    JavaExpression *value = JAVA_NODE(parser, JavaExpression);
    *value = (JavaExpression){.kind = JAVA_NEW,
                              .type = java_class_type(class),
                              .place = name->place,
                              .focus = name->place,
                              .name = class->name,
                              .enum_constant = constant};
    if (reader_at(in, "("))
        java_parse_arguments(parser, value);
    if (reader_at(in, "{"))
        value->class = java_parse_anonymous_class(parser, name, class->name);
    constant->has_value = true;
    constant->is_enum_constant = true;
    statement->variable = constant;
    statement->value = value;
    statement->implied = true;
    return statement;
}

void java_parse_enum_constants(JavaParser *parser, JavaOpenClass *open) {
    TokenReader *in = &parser->in;
    for (int ordinal = 0; !reader_at(in, ";") && !reader_at(in, "}"); ordinal++) {
        JavaStatement *constant = parse_constant(parser, open->class);
        constant->variable->value = value_integer(ordinal);
        java_add_fields(parser, open, constant);
        if (!reader_accept(in, ","))
            break;
    }
    if (!reader_at(in, "}"))
        java_expect(parser, ";", "after the enum's last constant, or a `,` between two");
}

static void write_enum_members(const JavaClass *class, Buffer *text) {
    const char *name = class->name->text;
    buffer_printf(text, "public static %s[] values() { return new %s[] {", name, name);
    for (const JavaVariable *field = class->fields; field && field->is_enum_constant;
         field = field->next)
        buffer_printf(text, "%s, ", field->name->text);
    buffer_printf(text,
                  "}; } public static %s valueOf(java.lang.String name) {"
                  "return java.lang.Enum.valueOf(%s.class, name); }",
                  name, name);
}

void java_parse_components(JavaParser *parser, JavaOpenClass *open) {
    TokenReader *in = &parser->in;
    const Token *first = in->next;
    JavaMethod header = {.place = open->class->place};
    java_parse_parameters(parser, &header);
    Buffer text = {0};
    for (const Token *token = first; token < in->next; token++)
        buffer_printf(&text, "%s ", token->name->text);
    open->components = arena_string(&in->compilation->arena, buffer_text(&text), text.length);
    buffer_free(&text);
    for (JavaVariable *field = header.parameters, *next; field; field = next) {
        next = field->next;
        field->next = NULL;
        field->has_value = false;
        field->is = (JavaModifiers){.is_private = true, .final = true};
        JavaStatement *declaration = java_new_statement(parser, JAVA_DECLARE, field->place);
        declaration->variable = field;
        java_add_fields(parser, open, declaration);
    }
}

static bool is_component(const JavaVariable *field) {
    return field && !field->is.is_static;
}

static void write_assignments(const JavaClass *record, Buffer *text) {
    buffer_add(text, "{");
    for (const JavaVariable *field = record->fields; is_component(field); field = field->next)
        buffer_printf(text, "this.%s = %s;", field->name->text, field->name->text);
    buffer_add(text, "}");
}

void java_complete_compact_constructor(JavaParser *parser, const JavaOpenClass *open,
                                       JavaMethod *constructor) {
    Buffer text = {0};
    buffer_add(&text, open->components);
    write_assignments(open->class, &text);
    JavaParser writer = java_made_up_parser(parser, &text, constructor->end);
    java_parse_parameters(&writer, constructor);
    JavaStatement **last = &constructor->body->body;
    while (*last)
        last = &(*last)->next;
    *last = java_parse_statement(&writer);
}

static bool written_alike(JavaType a, JavaType b) {
    return a.base == b.base && a.dimensions == b.dimensions &&
           (a.base != JAVA_WRITTEN || a.written->path->name == b.written->path->name);
}

static bool has_canonical_constructor(const JavaClass *record) {
    for (const JavaMethod *method = record->constructors; method; method = method->next) {
        const JavaVariable *field = record->fields;
        const JavaVariable *parameter = method->parameters;
        for (; is_component(field) && parameter && written_alike(field->type, parameter->type);
             field = field->next)
            parameter = parameter->next;
        if (!is_component(field) && !parameter)
            return true;
    }
    return false;
}

/* `parameter` is the one parameter's class, or NULL if there are none. */
static bool lacks(const JavaClass *class, const char *name, const char *parameter) {
    for (const JavaMethod *method = class->methods; method; method = method->next) {
        if (!string_equal(method->name->text, name) ||
            method->parameter_count != (parameter != NULL))
            continue;
        if (!parameter ||
            (java_is(method->parameters->type, JAVA_WRITTEN) &&
             string_equal(method->parameters->type.written->path->name->text, parameter)))
            return false;
    }
    return true;
}

static void write_comparisons(const JavaClass *record, Buffer *text) {
    if (lacks(record, "equals", "Object")) {
        buffer_printf(text, "public boolean equals(java.lang.Object o) { return o instanceof %s r",
                      record->name->text);
        for (const JavaVariable *field = record->fields; is_component(field); field = field->next)
            buffer_printf(text,
                          java_is_whole(field->type) ? "&& (this.%s == r.%s)"
                                                     : "&& java.util.Objects.equals(this.%s, r.%s)",
                          field->name->text, field->name->text);
        buffer_add(text, "; }");
    }
    if (lacks(record, "hashCode", NULL)) {
        buffer_add(text, "public int hashCode() { int h = 0;");
        for (const JavaVariable *field = record->fields; is_component(field); field = field->next)
            buffer_printf(text,
                          java_is(field->type, JAVA_INT)
                              ? "h = 31 * h + this.%s;"
                              : "h = 31 * h + java.util.Objects.hashCode(this.%s);",
                          field->name->text);
        buffer_add(text, "return h; }");
    }
}

static void write_record_members(const JavaOpenClass *open, Buffer *text) {
    const JavaClass *record = open->class;
    if (!has_canonical_constructor(record)) {
        buffer_printf(text, "%s%s", record->name->text, open->components);
        write_assignments(record, text);
    }
    write_comparisons(record, text);
    if (!lacks(record, "toString", NULL))
        return;
    buffer_printf(text, "public java.lang.String toString() { return \"%s[", record->name->text);
    for (const JavaVariable *field = record->fields; is_component(field); field = field->next)
        buffer_printf(text, "%s%s=\" + this.%s + \"", field == record->fields ? "" : ", ",
                      field->name->text, field->name->text);
    buffer_add(text, "]\"; }");
}

/* It is written as `void`, and then given the component's type, which there is no text for. */
static void add_accessor(const JavaParser *parser, JavaOpenClass *open, const JavaVariable *field) {
    Buffer text = {0};
    buffer_printf(&text, "public void %s() { return this.%s; }", field->name->text,
                  field->name->text);
    add_members(parser, open, &text);
    open->class->methods->result = field->type;
}

static void add_default_constructor(JavaParser *parser, JavaClass *class) {
    JavaMethod *constructor = JAVA_NODE(parser, JavaMethod);
    *constructor = (JavaMethod){.name = class->name,
                                .place = class->place,
                                .end = class->place,
                                .owner = class,
                                .body = java_new_statement(parser, JAVA_BLOCK, class->place),
                                .is_constructor = true,
                                .hidden = true};
    java_add_method(parser->in.compilation, constructor);
}

void java_add_implied_members(JavaParser *parser, JavaOpenClass *open) {
    JavaClass *class = open->class;
    Buffer text = {0};
    if (class->kind == JAVA_ENUM)
        write_enum_members(class, &text);
    if (class->kind == JAVA_RECORD) {
        for (const JavaVariable *field = class->fields; is_component(field); field = field->next)
            if (lacks(class, field->name->text, NULL))
                add_accessor(parser, open, field);
        write_record_members(open, &text);
    }
    if (text.length)
        add_members(parser, open, &text);
    if (!class->constructors && !class->anonymous && class->kind != JAVA_INTERFACE)
        add_default_constructor(parser, class);
}
