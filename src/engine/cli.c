#include "engine/cli.h"

#include "base/str.h"

#include <inttypes.h>
#include <string.h>

enum {
    HELP_COLUMN = 24,
    HELP_WIDTH = 100,
    CLOSE_DISTANCE = 2,
};

const char *closest_name(const char *word, const char *const *names, int count) {
    const char *closest = NULL;
    int least = CLOSE_DISTANCE + 1;
    for (int i = 0; i < count; i++) {
        const int distance = string_distance(word, names[i]);
        if (distance >= least || (size_t)distance * 2 > strlen(word))
            continue;
        least = distance;
        closest = names[i];
    }
    return closest;
}

static bool names_option(const char *name, const char *text, size_t length) {
    return name && strlen(name) == length && memcmp(name, text, length) == 0;
}

static int find_option(const Command *command, const char *text, size_t length) {
    for (int i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (names_option(option->name, text, length) || names_option(option->alias, text, length))
            return i;
    }
    return -1;
}

static bool refuse_option(const Command *command, const char *text, size_t length, Error *error) {
    const Label typed = format_label("%.*s", (int)MIN(length, (size_t)LABEL_SIZE), text);
    ARRAY(const char *) names = {0};
    for (int i = 0; i < command->option_count; i++)
        ARRAY_PUSH(&names, command->options[i].name);
    ARRAY_PUSH(&names, "--help");
    const char *close = closest_name(typed.text, names.items, (int)names.count);
    ARRAY_FREE(&names);
    if (close)
        return error_set(error, "unknown option %s; did you mean %s?", typed.text, close);
    return error_set(error, "unknown option %s", typed.text);
}

static void add_choices(const Option *option, Buffer *out) {
    for (int i = 0; i < option->choice_count; i++)
        buffer_printf(out, "%s%s", i ? ", " : "", option->choices[i]);
}

static bool check_value(const Option *option, const char *value, Error *error) {
    int64_t number = 0;
    uint64_t seed = 0;
    if (option->kind == OPTION_INT && !(string_to_int(value, strlen(value), &number) &&
                                        number >= option->low && number <= option->high)) {
        return error_set(error, "%s takes a whole number from %s to %s, not \"%s\"", option->name,
                         format_count(option->low).text, format_count(option->high).text, value);
    }
    if (option->kind == OPTION_SEED && !string_to_u64(value, strlen(value), &seed)) {
        return error_set(error, "%s takes a whole number from 0 to %" PRIu64 ", not \"%s\"",
                         option->name, UINT64_MAX, value);
    }
    if (option->kind == OPTION_CHOICE &&
        string_index(value, option->choices, option->choice_count) < 0) {
        Buffer choices = {0};
        add_choices(option, &choices);
        error_set(error, "%s takes one of %s; not \"%s\"", option->name, buffer_text(&choices),
                  value);
        buffer_free(&choices);
        return false;
    }
    return true;
}

/* Reads the option at argv[*at], and moves past its value if that is the next argument. */
static bool parse_option(Args *args, int argc, const char *const *argv, int *at, Error *error) {
    const char *text = argv[*at];
    const size_t length = strcspn(text, "=");
    const int index = find_option(args->command, text, length);
    if (index < 0)
        return refuse_option(args->command, text, length, error);
    const Option *option = &args->command->options[index];
    const char *value = text[length] ? text + length + 1 : NULL;
    if (option->kind == OPTION_FLAG) {
        if (value)
            return error_set(error, "%s takes no value", option->name);
        value = "";
    } else if (!value) {
        if (*at + 1 == argc)
            return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                             option->value);
        value = argv[++*at];
    }
    args->values[index] = value;
    return check_value(option, value, error);
}

static bool check_complete(const Args *args, Error *error) {
    const Command *command = args->command;
    if (args->operands.count < (size_t)command->fewest)
        return error_set(error, "expected %s", command->operands);
    if (args->operands.count > (size_t)command->most) {
        return error_set(error, "unexpected argument \"%s\"", args->operands.items[command->most]);
    }
    for (int i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (option->required && !args->values[i])
            return error_set(error, "%s %s is needed", option->name, option->value);
    }
    return true;
}

bool args_parse(const Command *command, int argc, const char *const *argv, Args *args,
                Error *error) {
    *args = (Args){.command = command,
                   .values = memory_new((size_t)command->option_count + 1, sizeof(char *))};
    for (int i = 0; i < argc && !string_equal(argv[i], "--"); i++) {
        args->help |= string_equal(argv[i], "--help") || string_equal(argv[i], "-h");
    }
    if (args->help)
        return true;
    bool options_ended = false;
    for (int i = 0; i < argc; i++) {
        if (options_ended || argv[i][0] != '-' || argv[i][1] == '\0')
            ARRAY_PUSH(&args->operands, argv[i]);
        else if (string_equal(argv[i], "--"))
            options_ended = true;
        else if (!parse_option(args, argc, argv, &i, error))
            return false;
    }
    return check_complete(args, error);
}

void args_free(Args *args) {
    ARRAY_FREE(&args->operands);
    free(args->values);
    args->values = NULL;
}

const char *args_text(const Args *args, const char *name, const char *fallback) {
    const int index = find_option(args->command, name, strlen(name));
    return index >= 0 && args->values[index] ? args->values[index] : fallback;
}

bool args_has(const Args *args, const char *name) {
    return args_text(args, name, NULL) != NULL;
}

int64_t args_int(const Args *args, const char *name, int64_t fallback) {
    const char *text = args_text(args, name, "");
    int64_t value = 0;
    return string_to_int(text, strlen(text), &value) ? value : fallback;
}

uint64_t args_seed(const Args *args, const char *name, uint64_t fallback) {
    const char *text = args_text(args, name, "");
    uint64_t value = 0;
    return string_to_u64(text, strlen(text), &value) ? value : fallback;
}

int args_choice(const Args *args, const char *name, int fallback) {
    const char *text = args_text(args, name, NULL);
    if (!text)
        return fallback;
    const Option *option = &args->command->options[find_option(args->command, name, strlen(name))];
    return string_index(text, option->choices, option->choice_count);
}

static Label option_form(const Option *option) {
    return option->kind == OPTION_FLAG ? format_label("%s", option->name)
                                       : format_label("%s %s", option->name, option->value);
}

void command_print_usage(const Command *command, const char *prefix, FILE *out) {
    fprintf(out, "%s %s", prefix, command->name);
    if (command->operands)
        fprintf(out, " %s", command->operands);
    for (int i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        fprintf(out, option->required ? " %s" : " [%s]", option_form(option).text);
    }
    fputc('\n', out);
}

static void print_option(const char *form, const char *help, FILE *out) {
    int column = fprintf(out, "  %-*s", HELP_COLUMN - 2 - 1, form);
    while (*help) {
        const int word = (int)strcspn(help, " ");
        if (column >= HELP_COLUMN && column + word >= HELP_WIDTH)
            column = fprintf(out, "\n%*s", HELP_COLUMN - 1, "") - 1;
        column += fprintf(out, " %.*s", word, help);
        help += (size_t)word + strspn(help + word, " ");
    }
    fputc('\n', out);
}

void command_print_help(const Command *command, const char *prefix, FILE *out) {
    fputs("Usage: ", out);
    command_print_usage(command, prefix, out);
    fprintf(out, "\n%s\n\n", command->summary);
    for (int i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        Buffer help = {0};
        buffer_add(&help, option->help);
        if (option->kind == OPTION_CHOICE) {
            buffer_add(&help, ": ");
            add_choices(option, &help);
        }
        print_option(option_form(option).text, buffer_text(&help), out);
        buffer_free(&help);
    }
    print_option("--help", "show this help", out);
    if (command->details)
        fprintf(out, "\n%s\n", command->details);
}
