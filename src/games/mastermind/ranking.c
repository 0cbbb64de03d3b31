#include "games/mastermind/ranking.h"

#include "base/str.h"
#include "engine/board_id.h"

BoardKind mastermind_board(Variant variant) {
    Label guesses = {.text = ""};
    if (variant.guesses != variant_default().guesses)
        guesses = format_label(", %s", format_counted(variant.guesses, "guess", "guesses").text);
    if (variant.digits) {
        return (BoardKind){
            .id = format_label("mastermind-bulls-%d", variant.guesses),
            .title = format_label("Bulls and Cows%s", guesses.text),
            .score = SCORE_GUESSES,
        };
    }
    return (BoardKind){
        .id = format_label("mastermind-%dx%d-%d%s", variant.pegs, variant.colors, variant.guesses,
                           variant.repeats ? "-repeats" : ""),
        .title = format_label("%d pegs, %d colors%s%s", variant.pegs, variant.colors, guesses.text,
                              variant.repeats ? ", repeats" : ""),
        .score = SCORE_GUESSES,
    };
}

bool mastermind_board_named(const char *id, BoardKind *kind) {
    Variant variant = {0};
    const char *rest = id;
    if (board_id_take(&rest, "mastermind-bulls"))
        variant = variant_preset(PRESET_BULLS);
    board_id_take_number(&rest, "mastermind-", &variant.pegs);
    board_id_take_number(&rest, "x", &variant.colors);
    board_id_take_number(&rest, "-", &variant.guesses);
    variant.repeats = board_id_take(&rest, "-repeats");
    if (!variant_check(variant, NULL))
        return false;
    *kind = mastermind_board(variant);
    return string_equal(kind->id.text, id);
}

const char *mastermind_why_unranked(const Round *round) {
    if (round->mode != ROUND_SOLO)
        return "Only solo games are ranked.";
    if (round->chosen)
        return "A chosen secret is not ranked.";
    if (round->seen)
        return "Not ranked: you have seen this game.";
    return round->coached ? "Not ranked: you had help." : NULL;
}

void mastermind_offer_result(Host *host, const Round *round) {
    if (round_state(round) != ROUND_WON || mastermind_why_unranked(round))
        return;
    const Result result = {
        .board = mastermind_board(round->variant),
        .score = round->guess_count,
        .tiebreak = round->elapsed_ms,
        .detail = format_clock(round->elapsed_ms),
    };
    host_begin_result(host, &result);
}
