/* Numbers, strings and f-strings. */
#include "games/karel/lang/python/parser.h"

#include "base/utf8.h"
#include "games/karel/lang/python/characters.h"

#include <ctype.h>

enum {
    OCTAL = 8,
    OCTAL_DIGITS = 3,
    SHORT_DIGITS = 4,
    LONG_DIGITS = 8,
    LAST_CODEPOINT = 0x10FFFF,
};

PyExpression *py_parse_number(PyParser *parser) {
    const Token *token = reader_take(&parser->in);
    const char *text = token->name->text;
    const size_t length = token->name->length;
    const int prefix = *text == '0' ? tolower(text[1]) : 0;
    const unsigned base = py_base_of(prefix);
    const size_t skipped = base == DECIMAL ? 0 : 2;
    uint64_t bits;
    double real;
    const DigitsResult result = digits_parse(text + skipped, length - skipped, base, &bits);
    if (result == DIGITS_MALFORMED && digits_parse_real(text, length, false, &real))
        return py_constant(parser, token->place, value_double(real));
    if (result == DIGITS_MALFORMED)
        PY_SYNTAX_ERROR(parser, token->place,
                        "%s is not a number, and a name cannot start with a digit",
                        token_describe(token).text);
    if (result == DIGITS_TOO_LARGE || bits > INT64_MAX)
        PY_SYNTAX_ERROR(parser, token->place,
                        "this whole number is too large: Karel programs keep them within 64 bits");
    if (*text == '0' && base == DECIMAL && bits)
        PY_SYNTAX_ERROR(parser, token->place, "a whole number cannot start with 0 in Python");
    return py_constant(parser, token->place, value_integer((int64_t)bits));
}

/* The parts of a string so far, and the plain text since the last of them. */
typedef struct {
    PyParser *parser;
    PyExpression *node;
    PyExpression **last;
    ARRAY(uint32_t) units;
} TextBuilder;

typedef struct {
    Scanner at;
    bool raw;
    bool fields;
} StringSource;

static void read_text(TextBuilder *builder, StringSource *source, bool in_format);

static TextBuilder start_text(PyParser *parser, SourcePlace place) {
    PyExpression *node = py_node(parser, PY_TEXT, place);
    return (TextBuilder){.parser = parser, .node = node, .last = &node->items};
}

static void add_unit(TextBuilder *builder, uint32_t unit) {
    ARENA_PUSH(&builder->parser->in.compilation->arena, &builder->units, unit);
}

static PyExpression *take_plain(TextBuilder *builder) {
    const Value text = emit_string(&builder->parser->in.compilation->emitter, builder->units.items,
                                   builder->units.count);
    builder->units.count = 0;
    return py_constant(builder->parser, builder->node->place, text);
}

static void add_part(TextBuilder *builder, PyExpression *part) {
    *builder->last = part;
    builder->last = &part->next;
}

static PyExpression *finish_text(TextBuilder *builder) {
    if (!builder->node->items)
        return take_plain(builder);
    if (builder->units.count)
        add_part(builder, take_plain(builder));
    return builder->node;
}

static uint32_t take_character(Scanner *at) {
    size_t size = 0;
    const uint32_t character = utf8_next(scanner_rest(at), scanner_left(at), &size);
    scanner_skip(at, size);
    return character;
}

static bool accept(Scanner *at, const char *text) {
    if (scanner_left(at) < strlen(text) || strncmp(scanner_rest(at), text, strlen(text)) != 0)
        return false;
    scanner_skip(at, strlen(text));
    return true;
}

static size_t hexadecimal_digits(char escape) {
    switch (escape) {
    case 'x': return 2;
    case 'u': return SHORT_DIGITS;
    case 'U': return LONG_DIGITS;
    default: return 0;
    }
}

/* After a backslash. An unknown escape stays as it is written. */
static void read_escape(TextBuilder *builder, Scanner *at) {
    static const char letters[] = "abtnvfr\"'\\";
    static const char meanings[] = "\a\b\t\n\v\f\r\"'\\";
    if (accept(at, "\n"))
        return;
    const char *text = scanner_rest(at);
    const char *letter = strchr(letters, *text);
    const size_t hexadecimal = hexadecimal_digits(*text);
    const size_t octal = strspn(text, "01234567");
    const size_t marks = letter || hexadecimal;
    const size_t digits = marks ? hexadecimal : MIN(octal, OCTAL_DIGITS);
    uint64_t value = letter ? (unsigned char)meanings[letter - letters] : '\\';
    if (*text == 'N')
        compilation_unsupported(at->compilation, scanner_place(at, 1), "`\\N` escapes");
    if (marks + digits > scanner_left(at) ||
        (digits &&
         (digits_parse(text + marks, digits, marks ? HEXADECIMAL : OCTAL, &value) != DIGITS_GOOD ||
          value > LAST_CODEPOINT)))
        compilation_fail(at->compilation, scanner_place(at, 1),
                         "this escape is incomplete; for a backslash itself write `\\\\`");
    scanner_skip(at, marks + digits);
    add_unit(builder, (uint32_t)value);
}

/* A field's expression ends at a `}`, `:`, `!` or `=` outside any bracket, string or comparison. */
static size_t expression_length(const Scanner *at) {
    const char *text = scanner_rest(at);
    size_t length = 0;
    for (int depth = 0; length < scanner_left(at); length++) {
        const char next = text[length];
        bool closed;
        if (next == '"' || next == '\'')
            length += lexicon_string_rest(text + length + 1, scanner_left(at) - length - 1, next, 1,
                                          &closed);
        else if (strchr("=!<>", next) && text[length + 1] == '=')
            length++;
        else if (depth == 0 && strchr("}:!=", next))
            break;
        else
            depth += (strchr("([{", next) != NULL) - (strchr(")]}", next) != NULL);
    }
    return MIN(length, scanner_left(at));
}

static PyExpression *parse_embedded(PyParser *parser, Scanner part) {
    const TokenReader outer = parser->in;
    parser->in = py_tokenize_part(part);
    parser->in.nesting = outer.nesting;
    if (parser->in.next->kind == TOKEN_END)
        PY_SYNTAX_ERROR(
            parser, scanner_place(&part, 0),
            "the `{}` of an f-string needs a value inside; for a brace itself write `{{`");
    PyExpression *value = py_parse_expressions(parser);
    if (parser->in.next->kind != TOKEN_END)
        py_unexpected(parser, "`}`");
    parser->in = outer;
    return value;
}

/* The letter of a `!r`, `!s` or `!a`, or 0. */
static unsigned take_conversion(Scanner *at) {
    if (accept(at, "!r"))
        return 'r';
    if (accept(at, "!s"))
        return 's';
    return accept(at, "!a") ? 'a' : 0;
}

/* After a `{`. With `=` the field's own text is shown before its value. */
static void read_field(TextBuilder *builder, StringSource *source, SourcePlace brace) {
    PyParser *parser = builder->parser;
    Scanner *at = &source->at;
    Scanner part = *at;
    reader_descend(&parser->in);
    scanner_skip(at, expression_length(at));
    part.end = at->here.offset;
    PyExpression *field = py_node(parser, PY_FIELD, brace);
    field->first = parse_embedded(parser, part);
    const bool echoes = accept(at, "=");
    if (echoes)
        scanner_skip_blanks(at);
    for (part.end = at->here.offset; echoes && scanner_left(&part);)
        add_unit(builder, take_character(&part));
    field->operation = take_conversion(at);
    TextBuilder format = start_text(parser, brace);
    if (accept(at, ":"))
        read_text(&format, source, true);
    else if (echoes && !field->operation)
        field->operation = 'r';
    field->second = finish_text(&format);
    if (!accept(at, "}"))
        PY_SYNTAX_ERROR(parser, brace, "this `{` is never closed: a `}` is missing");
    if (builder->units.count)
        add_part(builder, take_plain(builder));
    add_part(builder, field);
    reader_ascend(&parser->in);
}

static void read_text(TextBuilder *builder, StringSource *source, bool in_format) {
    Scanner *at = &source->at;
    while (scanner_left(at) && !(in_format && *scanner_rest(at) == '}')) {
        const SourcePlace place = scanner_place(at, 1);
        const uint32_t character = take_character(at);
        if (character == '\\' && !source->raw)
            read_escape(builder, at);
        else if (character == '{' && source->fields && (in_format || !accept(at, "{")))
            read_field(builder, source, place);
        else if (character == '}' && source->fields && !accept(at, "}"))
            PY_SYNTAX_ERROR(builder->parser, place,
                            "this `}` has no `{`; for a brace itself write `}}`");
        else
            add_unit(builder, character);
    }
}

PyExpression *py_parse_strings(PyParser *parser) {
    Compilation *compilation = parser->in.compilation;
    TextBuilder builder = start_text(parser, parser->in.next->place);
    while (parser->in.next->kind == TOKEN_STRING) {
        const Token *token = reader_take(&parser->in);
        const char *text = token->name->text;
        size_t quotes = 0;
        const size_t opening =
            lexicon_string_opening(&python_lexicon, text, token->name->length, &quotes);
        const size_t letters = opening - quotes;
        if (strcspn(text, "bB") < letters)
            compilation_unsupported(compilation, token->place, "bytes");
        const int end = token->place.offset + token->place.length - (int)quotes;
        StringSource source = {.at = {.compilation = compilation,
                                      .lexicon = &python_lexicon,
                                      .text = parser->text,
                                      .end = end,
                                      .here = token->place},
                               .raw = strcspn(text, "rR") < letters,
                               .fields = strcspn(text, "fF") < letters};
        scanner_skip(&source.at, opening);
        read_text(&builder, &source, false);
    }
    builder.node->place = reader_since(&parser->in, builder.node->place);
    return finish_text(&builder);
}
