#include "app/command_line.h"

#include "app/today/command.h"
#include "base/str.h"
#include "engine/save.h"
#include "games/games.h"

#include <errno.h>
#include <string.h>

static ExitStatus run_show(const Args *args, Console *console);

static const Option SHOW_OPTIONS[] = {
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON"}};
static const Command SHOW = {.name = "show",
                             .summary = "Print the game in a save.",
                             .operands = "SAVE",
                             .fewest = 1,
                             .most = 1,
                             .options = SHOW_OPTIONS,
                             .option_count = COUNT_OF(SHOW_OPTIONS),
                             .run = run_show};

static const Option TOP_OPTIONS[] = {
    {.name = "--version", .kind = OPTION_FLAG, .help = "print the version"}};
static const Command TOP = {.name = "quadrille",
                            .operands = "[FILE...]",
                            .fewest = 0,
                            .most = ANY_NUMBER,
                            .options = TOP_OPTIONS,
                            .option_count = COUNT_OF(TOP_OPTIONS)};

static bool show_save(const Save *save, bool as_json, Console *console, Error *error) {
    const int index = games_find_for_save(save->game, error);
    if (index < 0)
        return false;
    cJSON *json = cJSON_CreateObject();
    Buffer text = {0};
    json_add_string(json, "game", save->game);
    const bool shown = games_get(index)->show(save->state, json, &text, error);
    if (shown && !as_json)
        fputs(buffer_text(&text), console->out);
    if (shown && as_json)
        console_print_json(console, json);
    else
        cJSON_Delete(json);
    buffer_free(&text);
    return shown;
}

static ExitStatus run_show(const Args *args, Console *console) {
    const char *path = args->operands.items[0];
    Error error;
    Text text;
    Save save;
    if (!console_read_text(console, path, SAVE_MAX_BYTES, &text, &error))
        return console_fail(console, &error);
    const bool shown = save_parse(&text, &save, &error) &&
                       show_save(&save, args_has(args, "--json"), console, &error);
    save_free(&save);
    text_free(&text);
    if (shown)
        return EXIT_YES;
    error_in_file(&error, console_file_name(path));
    return console_fail(console, &error);
}

static void print_commands(const Game *game, FILE *out) {
    for (int i = 0; i < game->command_count; i++) {
        const Command *command = &game->commands[i];
        fprintf(out, "  quadrille %-22s %s\n", format_label("%s %s", game->id, command->name).text,
                command->summary);
    }
}

static void print_top_help(FILE *out) {
    fputs("Quadrille: four games on squared paper.\n\nOpening the window:\n", out);
    fprintf(out, "  quadrille %-22s %s\n", TOP.operands,
            "The home screen, or a save, maze, world, program or folder in its game.");
    for (int i = 0; i < games_count(); i++) {
        fprintf(out, "  quadrille %-22s %s\n", games_get(i)->id, games_get(i)->launch.summary);
    }
    fprintf(out, "\nWithout a window:\n  quadrille %-22s %s\n", SHOW.name, SHOW.summary);
    fprintf(out, "  quadrille %-22s %s\n", DAILY_COMMAND.name, DAILY_COMMAND.summary);
    for (int i = 0; i < games_count(); i++)
        print_commands(games_get(i), out);
    fputs(
        "\nEach takes --help. --version prints the version. \"-\" is standard input or output.\n"
        "Exit status: 0 success, 1 the answer is no, 2 bad usage or a file that cannot be read.\n",
        out);
}

static ExitStatus refuse_usage(Console *console, const char *typed, const Error *error) {
    Error named;
    error_set(&named, "%s: %s", typed, error->message);
    console_report(console, &named);
    fprintf(console->err, "Try \"%s --help\".\n", typed);
    return EXIT_TROUBLE;
}

static ExitStatus run_command(const Command *command, const char *prefix, int argc,
                              const char *const *argv, Console *console) {
    Args args;
    Error error;
    ExitStatus status = EXIT_YES;
    if (!args_parse(command, argc, argv, &args, &error)) {
        status = refuse_usage(console, format_label("%s %s", prefix, command->name).text, &error);
    } else if (args.help) {
        command_print_help(command, prefix, console->out);
    } else {
        status = command->run(&args, console);
    }
    args_free(&args);
    return status;
}

static ExitStatus refuse_command(const Game *game, const char *word, Console *console) {
    Error error;
    const char **names = memory_new((size_t)game->command_count, sizeof *names);
    for (int i = 0; i < game->command_count; i++)
        names[i] = game->commands[i].name;
    const char *close = closest_name(word, names, game->command_count);
    free(names);
    if (file_exists(word))
        error_set(&error, "there is no command \"%s\"; to open that file, use: quadrille FILE",
                  word);
    else if (close)
        error_set(&error, "there is no command \"%s\"; did you mean \"%s\"?", word, close);
    else
        error_set(&error, "there is no command \"%s\"", word);
    return refuse_usage(console, format_label("quadrille %s", game->id).text, &error);
}

static ExitStatus run_game(int index, int argc, const char *const *argv, Console *console,
                           OpenWindow open_window) {
    const Game *game = games_get(index);
    const Label prefix = format_label("quadrille %s", game->id);
    for (int i = 0; argc > 0 && i < game->command_count; i++) {
        if (string_equal(argv[0], game->commands[i].name)) {
            return run_command(&game->commands[i], prefix.text, argc - 1, argv + 1, console);
        }
    }
    if (argc > 0 && argv[0][0] != '-')
        return refuse_command(game, argv[0], console);
    Args args;
    Error error;
    ExitStatus status = EXIT_YES;
    if (!args_parse(&game->launch, argc, argv, &args, &error)) {
        status = refuse_usage(console, prefix.text, &error);
    } else if (args.help) {
        command_print_help(&game->launch, "quadrille", console->out);
        if (game->command_count > 0)
            fputs("\nWithout a window:\n", console->out);
        print_commands(game, console->out);
    } else {
        status = open_window(&(Launch){.game = index, .args = &args}, console);
    }
    args_free(&args);
    return status;
}

/* A first word that is no file but is close to a command was meant as that command. */
static bool check_first_word(const Args *args, Error *error) {
    if (args->operands.count == 0 || file_exists(args->operands.items[0]))
        return true;
    const char *word = args->operands.items[0];
    const char *const own[] = {SHOW.name, DAILY_COMMAND.name};
    const char *close = closest_name(word, own, COUNT_OF(own));
    for (int i = 0; !close && i < games_count(); i++)
        close = closest_name(word, &games_get(i)->id, 1);
    return !close || error_set(error, "there is no command or file \"%s\"; did you mean \"%s\"?",
                               word, close);
}

static ExitStatus run_top(int argc, const char *const *argv, Console *console,
                          OpenWindow open_window) {
    Args args;
    Error error;
    ExitStatus status = EXIT_YES;
    if (!args_parse(&TOP, argc, argv, &args, &error) || !check_first_word(&args, &error)) {
        status = refuse_usage(console, "quadrille", &error);
    } else if (args.help) {
        print_top_help(console->out);
    } else if (args_has(&args, "--version")) {
        fputs("quadrille " QUADRILLE_VERSION "\n", console->out);
    } else {
        status = open_window(&(Launch){.game = -1, .args = &args}, console);
    }
    args_free(&args);
    return status;
}

ExitStatus command_line_run(int argc, const char *const *argv, Console *console,
                            OpenWindow open_window) {
    const char *first = argc > 0 ? argv[0] : "";
    const int game = games_find(first);
    ExitStatus status;
    if (game >= 0)
        status = run_game(game, argc - 1, argv + 1, console, open_window);
    else if (string_equal(first, SHOW.name))
        status = run_command(&SHOW, "quadrille", argc - 1, argv + 1, console);
    else if (string_equal(first, DAILY_COMMAND.name))
        status = run_command(&DAILY_COMMAND, "quadrille", argc - 1, argv + 1, console);
    else
        status = run_top(argc, argv, console, open_window);
    console_progress_end(console);
    if (fflush(console->out) == 0 && !ferror(console->out))
        return status;
    fprintf(console->err, "quadrille: cannot write to standard output: %s\n", strerror(errno));
    return EXIT_TROUBLE;
}
