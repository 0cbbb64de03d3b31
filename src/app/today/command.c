#include "app/today/command.h"

#include "base/date.h"
#include "engine/share.h"
#include "games/games.h"
#include "platform/clock.h"

static void print_json(Console *console, int day) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "date", date_iso(day).text);
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        if (!game->daily)
            continue;
        const DailyGame daily = game->daily(day);
        json_add_string(json, game->id, share_write(game->id, &daily.share).text);
    }
    console_print_json(console, json);
}

static void print_text(Console *console, int day) {
    fprintf(console->out, "%s %d\n", date_label(day).text, date_of_day(day).year);
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        if (!game->daily)
            continue;
        const DailyGame daily = game->daily(day);
        fprintf(console->out, "%-16s%s\n", daily.title.text,
                share_write(game->id, &daily.share).text);
    }
}

static ExitStatus run(const Args *args, Console *console) {
    Error error;
    int day = clock_today();
    if (args_has(args, "--date") && !date_parse(args_text(args, "--date", ""), &day, &error)) {
        Error named;
        error_set(&named, "quadrille daily: --date: %s", error.message);
        return console_fail(console, &named);
    }
    if (args_has(args, "--json"))
        print_json(console, day);
    else
        print_text(console, day);
    return EXIT_YES;
}

static const Option OPTIONS[] = {
    {.name = "--date",
     .kind = OPTION_TEXT,
     .value = "YYYY-MM-DD",
     .help = "the date; today unless given"},
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON"},
};

const Command DAILY_COMMAND = {
    .name = "daily",
    .summary = "Print the share codes of a date's maze, Dig and Mastermind code.",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .run = run,
    .details = "Paste a code into the window to play it.",
};
