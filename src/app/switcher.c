#include "app/switcher.h"

#include "app/chrome/home.h"
#include "engine/journal.h"
#include "games/games.h"
#include "ui/pass.h"

void switcher_init(Switcher *switcher, const Host *shared) {
    *switcher = (Switcher){.slots = memory_new((size_t)games_count() + 1, sizeof(GameSlot))};
    switcher->home = &switcher->slots[games_count()];
    for (int i = 0; i < games_count(); i++)
        slot_init(&switcher->slots[i], shared, games_get(i));
    slot_init(switcher->home, shared, &HOME_SCREEN);
    switcher_show(switcher, switcher->home);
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
    slot_release_all(left);
    result_entry_accept(&left->host.result);
    ui_reset(slot->host.ui);
    if (slot == switcher->home)
        home_select(scene, (int)(left - switcher->slots));
}

bool switcher_is_home(const Switcher *switcher) {
    return switcher->front == switcher->home;
}

/* Records come from the disk, so they are read only when the home screen has come to the front. */
static void fill_home_cards(Switcher *switcher) {
    for (int i = 0; i < games_count(); i++) {
        GameSlot *slot = &switcher->slots[i];
        const Game *game = slot->host.game;
        HomeCard *card = home_card(switcher->home->host.scene, i);
        card->waiting = resume_progress(&slot->resume, &slot->host, &card->progress);
        if (!card->record_known && game->standing)
            card->standing = game->standing(&slot->host);
        card->record_known = true;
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

bool switcher_follow_home(Switcher *switcher) {
    const int game = home_take_choice(switcher->home->host.scene);
    if (game >= 0)
        switcher_show(switcher, &switcher->slots[game]);
    return game >= 0;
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
