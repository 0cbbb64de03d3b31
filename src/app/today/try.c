#include "app/today/try.h"

#include "base/date.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/save.h"

/* The caller frees it. */
static char *save_path(const Host *host, int day) {
    const Label name = format_label("daily/%s-%s", date_iso(day).text, host->game->id);
    return profile_path(host->profile, name.text, SAVE_EXTENSION);
}

static FirstTry stored_try(const Host *host, int day) {
    return daily_record_get(host->dailies, host->game->id, day);
}

static void drop_unsaved(DailyTry *follower) {
    cJSON_Delete(follower->unsaved);
    follower->unsaved = NULL;
}

/* Another running copy may have gone on with the first try, or ended it. */
static void yield_if_overtaken(DailyTry *follower, const Host *host) {
    const FirstTry stored = stored_try(host, follower->day);
    if (follower->seen.over ||
        (!first_try_has_ended(&stored) && stored.moves == follower->stored_moves))
        return;
    follower->first = false;
    drop_unsaved(follower);
}

/* The save goes first, so that the record never claims more than can be brought back. */
static void write_unsaved(DailyTry *follower, Host *host) {
    daily_record_refresh(host->dailies);
    if (follower->unsaved)
        yield_if_overtaken(follower, host);
    if (!follower->unsaved)
        return;
    Error error;
    char *path = save_path(host, follower->day);
    char *folder = path_folder(path);
    if (!file_make_folders(folder, &error) || !save_write(path, follower->unsaved, &error))
        host_toast(host, "Your first try cannot be kept for later: %s", error.message);
    free(folder);
    free(path);
    drop_unsaved(follower);

    const FirstTry open = {
        .state = TRY_OPEN, .moves = follower->seen.moves, .aided = follower->seen.aided};
    daily_record_put(host->dailies, host->game->id, follower->day, &open);
    follower->stored_moves = open.moves;
}

static void keep_unsaved(DailyTry *follower, const Host *host) {
    drop_unsaved(follower);
    follower->unsaved = host_save(host);
}

static void end_first_try(DailyTry *follower, Host *host, const FirstTry *ended) {
    drop_unsaved(follower);
    daily_record_put(host->dailies, host->game->id, follower->day, ended);
    char *path = save_path(host, follower->day);
    file_remove(path);
    free(path);
}

/* The game may have said so itself. It cannot once it has been loaded from before the help. */
static Label with_help_if(bool aided, const Label *text) {
    static const char REMARK[] = ", with help";
    const bool wanted = aided && !string_ends_with_folded(text->text, REMARK);
    return format_label("%s%s", text->text, wanted ? REMARK : "");
}

static FirstTry unfinished(int moves) {
    const Label text = format_label("Not finished");
    return (FirstTry){.state = TRY_LOST, .moves = moves, .text = text, .boast = text};
}

static void record_outcome(DailyTry *follower, Host *host, const Attempt *attempt) {
    const GameOutcome *outcome = &host->last_outcome;
    daily_record_refresh(host->dailies);
    yield_if_overtaken(follower, host);
    if (!follower->first)
        return;
    const bool aided = attempt->aided || stored_try(host, follower->day).aided;
    const bool won = game_ending_has_score(outcome->ending);
    FirstTry ended = {
        .state = won ? TRY_WON : TRY_LOST,
        .moves = attempt->moves,
        .aided = aided,
        .text = with_help_if(aided && won, &outcome->text),
        .boast = with_help_if(aided && won, &outcome->boast),
    };
    utf8_copy(ended.picture, sizeof ended.picture, buffer_text(&host->last_picture));
    /* A game that ran out with nobody at the keys reports nothing. */
    if (outcome->ending == GAME_ABANDONED)
        ended = unfinished(attempt->moves);
    end_first_try(follower, host, &ended);
}

/* There is only one first try, and any other that moves ends it. So while it is open, a game that
 * has come at least as far is that try, whether it was resumed, loaded or brought back. */
static void meet(DailyTry *follower, Host *host, int day, const Attempt *attempt) {
    write_unsaved(follower, host);
    if (follower->first && day == NO_DAY && stored_try(host, follower->day).state == TRY_OPEN)
        host_toast(host, "Your first try at the daily game waits for you");
    host->last_outcome.ending = GAME_ABANDONED;
    follower->day = day;
    follower->first = false;
    follower->replay = attempt->over;
    if (day == NO_DAY)
        return;
    const FirstTry stored = stored_try(host, day);
    follower->first =
        !attempt->over && !first_try_has_ended(&stored) && attempt->moves >= stored.moves;
    follower->stored_moves = stored.moves;
    if (follower->first && (attempt->moves > stored.moves || (attempt->aided && !stored.aided)))
        keep_unsaved(follower, host);
}

static void go_on(DailyTry *follower, Host *host, const Attempt *attempt) {
    const Attempt *seen = &follower->seen;
    const FirstTry stored = stored_try(host, follower->day);
    const bool played = attempt->moves != seen->moves || attempt->aided != seen->aided ||
                        attempt->over != seen->over;
    yield_if_overtaken(follower, host);
    if (!played || first_try_has_ended(&stored))
        return;
    if (!follower->first && stored.state == TRY_OPEN) {
        const FirstTry left = unfinished(stored.moves);
        end_first_try(follower, host, &left);
    } else if (follower->first && attempt->over) {
        record_outcome(follower, host, attempt);
    } else if (follower->first) {
        keep_unsaved(follower, host);
    }
}

bool daily_try_follow(DailyTry *follower, Host *host) {
    if (!host->scene || !host->game->daily)
        return false;
    const DailyTry before = *follower;
    const Attempt attempt = host->game->attempt(host->scene);
    const int day = daily_day_of(host->game, &attempt.share);
    const bool is_another = day != follower->day || host->history.changes != follower->changes ||
                            (attempt.moves == 0 && follower->seen.moves > 0) ||
                            (follower->seen.over && !attempt.over);
    if (is_another)
        meet(follower, host, day, &attempt);
    else if (day != NO_DAY)
        go_on(follower, host, &attempt);
    follower->seen = attempt;
    follower->changes = host->history.changes;
    return day != before.day || follower->first != before.first ||
           (day != NO_DAY && attempt.over != before.seen.over);
}

/* The clock has run on since the last move, so the save is made anew. */
void daily_try_store(DailyTry *follower, Host *host) {
    daily_try_follow(follower, host);
    const Attempt *seen = &follower->seen;
    if (follower->first && !seen->over && (seen->moves > 0 || seen->aided))
        keep_unsaved(follower, host);
    write_unsaved(follower, host);
}

bool daily_try_is_shown(const DailyTry *follower, const Host *host) {
    if (follower->day == NO_DAY)
        return false;
    const Share shown = host->scene->vtable->share(host->scene);
    for (int i = 0; i < shown.count; i++) {
        if (shown.values[i] == daily_seed(follower->day))
            return true;
    }
    return false;
}

bool daily_try_is_behind(const DailyTry *follower, const Host *host) {
    return follower->day != NO_DAY && !follower->first &&
           stored_try(host, follower->day).state == TRY_OPEN;
}

static bool load_first_try(Host *host, int day) {
    Save save;
    char *path = save_path(host, day);
    const bool loaded = save_read(path, &save, NULL) && string_equal(save.game, host->game->id) &&
                        host->scene->vtable->load(host->scene, save.state, NULL);
    save_free(&save);
    free(path);
    if (!loaded)
        return false;
    const Attempt attempt = host->game->attempt(host->scene);
    return daily_day_of(host->game, &attempt.share) == day &&
           attempt.moves >= stored_try(host, day).moves && !attempt.over;
}

/* A first try whose save is gone or damaged goes on from the beginning, which counts as help. */
bool daily_try_start(DailyTry *follower, Host *host, int day, Error *error) {
    daily_try_store(follower, host);
    if (stored_try(host, day).state == TRY_OPEN) {
        if (load_first_try(host, day))
            return true;
        host_toast(host, "The save of your first try is lost, so it starts again");
        daily_record_put(host->dailies, host->game->id, day,
                         &(FirstTry){.state = TRY_OPEN, .aided = true});
    }
    const DailyGame daily = host->game->daily(day);
    return host->scene->vtable->start_shared(host->scene, &daily.share, error);
}
