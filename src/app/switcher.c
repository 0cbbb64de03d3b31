#include "app/switcher.h"

#include "app/chrome/home.h"
#include "app/today/summary.h"
#include "app/today/turns.h"
#include "engine/journal.h"
#include "games/games.h"
#include "platform/clock.h"
#include "ui/pass.h"

void switcher_init(Switcher *switcher, const Host *shared) {
    *switcher = (Switcher){.slots = memory_new((size_t)games_count() + 1, sizeof(GameSlot))};
    switcher->home = &switcher->slots[games_count()];
    for (int i = 0; i < games_count(); i++)
        slot_init(&switcher->slots[i], shared, games_get(i));
    slot_init(switcher->home, shared, &HOME_SCREEN);
    switcher_show(switcher, switcher->home);
    switcher_follow_date(switcher);
}

void switcher_free(Switcher *switcher) {
    for (GameSlot *slot = switcher->slots; slot <= switcher->home; slot++)
        slot_free(slot);
    free(switcher->slots);
}

void switcher_show(Switcher *switcher, GameSlot *slot) {
    GameSlot *left = switcher->front;
    Scene *scene = slot_scene(slot);
    if (left == slot)
        return;
    switcher->front = slot;
    boards_refresh(slot->host.boards);
    journal_refresh(slot->host.journal);
    if (!left)
        return;
    slot_leave(left);
    ui_reset(slot->host.ui);
    if (slot == switcher->home && left->daily.day == switcher->today)
        home_select_today(scene);
    else if (slot == switcher->home)
        home_select(scene, (int)(left - switcher->slots));
}

bool switcher_is_home(const Switcher *switcher) {
    return switcher->front == switcher->home;
}

/* Records come from the disk, so they are read only when the home screen has come to the front. */
static void read_standing(GameSlot *slot, HomeCard *card) {
    Host *host = &slot->host;
    slot->own = own_game_peek(host);
    if (host->game->standing)
        card->standing = host->game->standing(host);
    const char *mode = card->standing.graph.text;
    card->score_count =
        mode[0] ? journal_recent_scores(host->journal, mode, card->scores, HOME_CARD_SCORES) : 0;
    card->known = true;
}

static void fill_home_cards(Switcher *switcher) {
    for (int i = 0; i < games_count(); i++) {
        HomeCard *card = home_card(switcher->home->host.scene, i);
        if (!card->known)
            read_standing(&switcher->slots[i], card);
        card->waiting = turns_own_progress(&switcher->slots[i], &card->progress);
    }
}

void switcher_draw(Switcher *switcher, Ui *ui, Rect area) {
    Scene *scene = switcher->front->host.scene;
    if (switcher_is_home(switcher))
        fill_home_cards(switcher);
    draw_clip_push(ui->draw, area);
    scene->vtable->draw(scene, ui, area);
    draw_clip_pop(ui->draw);
}

void switcher_play(Switcher *switcher, int game, bool next_step) {
    GameSlot *slot = &switcher->slots[game];
    turns_start_own(slot);
    switcher_show(switcher, slot);
    if (next_step)
        host_trigger(&slot->host,
                     home_card(switcher->home->host.scene, game)->standing.next_action);
}

bool switcher_follow_date(Switcher *switcher) {
    const int before = switcher->today;
    switcher->today = clock_today();
    home_set_today(switcher->home->host.scene, switcher->today);
    return switcher->today != before;
}

bool switcher_follow_dailies(Switcher *switcher) {
    bool changed = false;
    for (GameSlot *slot = switcher->slots; slot < switcher->home; slot++)
        changed |= daily_try_follow(&slot->daily, &slot->host);
    return changed;
}

int switcher_day(const Switcher *switcher) {
    const int day = switcher->front->daily.day;
    return day == NO_DAY ? switcher->today : day;
}

int switcher_next_daily(const Switcher *switcher) {
    const GameSlot *front = switcher->front;
    const int from = front->daily.day == NO_DAY ? 0 : (int)(front - switcher->slots);
    return summary_next_game(front->host.dailies, switcher_day(switcher), from);
}

bool switcher_suspend(Switcher *switcher, bool covered) {
    bool changed = false;
    for (GameSlot *slot = switcher->slots; slot <= switcher->home; slot++) {
        const bool before = slot->suspended;
        slot_suspend(slot, covered || slot != switcher->front);
        changed |= slot->suspended != before;
    }
    return changed;
}

bool switcher_is_writing(const Switcher *switcher) {
    for (const GameSlot *slot = switcher->slots; slot < switcher->home; slot++) {
        if (resume_is_writing(&slot->resume))
            return true;
    }
    return false;
}
