#include "app/chrome/home.h"

#include "app/chrome/home_today.h"
#include "engine/host.h"
#include "games/games.h"
#include "platform/window.h"
#include "ui/label.h"

enum {
    HOME_PREVIOUS,
    HOME_UP,
    HOME_DOWN,
    HOME_NEXT,
    HOME_PLAY,
    HOME_NEXT_STEP,
    HOME_TODAY,
    HOME_CALENDAR,
};

/* The chosen card offers a next level, puzzle or lesson. */
enum { ANYWHERE = 1 << 0, WITH_NEXT_STEP = 1 << 1 };

static const Action ACTIONS[] = {
    [HOME_PREVIOUS] = {.id = "previous",
                       .label = "Previous",
                       .keys = "Left, Shift+Tab",
                       .hint = "Choose",
                       .flags = ACTION_REPEATS},
    [HOME_UP] = {.id = "up", .label = "Up to the cards", .keys = "Up", .hint = "Choose"},
    [HOME_DOWN] = {.id = "down", .label = "Down to today", .keys = "Down", .hint = "Choose"},
    [HOME_NEXT] = {.id = "next",
                   .label = "Next",
                   .keys = "Right, Tab",
                   .hint = "Choose",
                   .flags = ACTION_REPEATS},
    [HOME_PLAY] = {.id = "play", .label = "Play", .keys = "Enter, Space, Pad A", .hint = "Play"},
    [HOME_NEXT_STEP] = {.id = "next-step",
                        .label = "Next level, puzzle or lesson",
                        .keys = "N, Pad X",
                        .hint = "What is next",
                        .contexts = WITH_NEXT_STEP},
    [HOME_TODAY] = {.id = "today",
                    .label = "Today's next game",
                    .keys = "D, Pad Y",
                    .hint = "Today"},
    [HOME_CALENDAR] = {.id = "calendar", .label = "Calendar", .keys = "C"},
};

static const Font NAME_FONT = {.face = FACE_BOLD, .size = 36};
static const Font MOTTO_FONT = {.face = FACE_REGULAR, .size = 16};
static const float WIDEST = 1600;
static const float SIDE_SHARE = 0.05F;
static const float NAME_HEIGHT = 48;
static const float MOTTO_HEIGHT = 36;

typedef struct {
    Scene scene;
    HomeCard *cards; /* one for each game */
    int today;
    int selected; /* a card, or after them a stop of the strip */
    HomeChoice choice;
} Home;

HomeCard *home_card(Scene *scene, int game) {
    return &((Home *)scene)->cards[game];
}

void home_set_today(Scene *scene, int day) {
    ((Home *)scene)->today = day;
}

void home_select(Scene *scene, int game) {
    ((Home *)scene)->selected = game;
}

void home_select_today(Scene *scene) {
    Home *home = (Home *)scene;
    home->selected = games_count() + today_strip_next_stop(scene->host->dailies, home->today);
}

HomeChoice home_take_choice(Scene *scene) {
    Home *home = (Home *)scene;
    const HomeChoice choice = home->choice;
    home->choice = (HomeChoice){.kind = HOME_CHOSE_NOTHING};
    return choice;
}

static void choose(Home *home, int position) {
    home->selected = position;
    if (position < games_count()) {
        home->choice = (HomeChoice){.kind = HOME_CHOSE_GAME, .game = position};
        return;
    }
    const TodayStop stop = today_strip_stop(position - games_count());
    switch (stop.kind) {
    case STOP_CALENDAR: home->choice.kind = HOME_CHOSE_CALENDAR; break;
    case STOP_GAME: home->choice = (HomeChoice){.kind = HOME_CHOSE_DAILY, .game = stop.game}; break;
    case STOP_COPY: home->choice.kind = HOME_CHOSE_COPY; break;
    case STOP_PROGRESS: host_show_progress(home->scene.host); break;
    }
}

static void draw_cards(Home *home, Ui *ui, Rect row, float gap) {
    for (int i = 0; i < games_count(); i++) {
        const Rect rect = layout_column(row, i, games_count(), gap);
        const CardTouch touch =
            home_card_draw(&home->cards[i], games_get(i), ui, rect, i == home->selected);
        if (touch != CARD_UNTOUCHED)
            choose(home, i);
        if (touch == CARD_NEXT_STEP)
            home->choice.kind = HOME_CHOSE_NEXT_STEP;
    }
}

/* In a low window the cards' pictures give way. */
static void draw(Scene *scene, Ui *ui, Rect area) {
    Home *home = (Home *)scene;
    const float roomy = fminf(WIDEST, floorf(area.w * (1 - 2 * SIDE_SHARE)));
    const float width = fmaxf(roomy, WINDOW_MIN_WIDTH - 2 * SPACE_MARGIN);
    const float gap = width < WINDOW_MIN_WIDTH ? SPACE_GAP : SPACE_MARGIN;
    const float card_width = layout_column((Rect){.w = width}, 0, games_count(), gap).w;
    const float height =
        NAME_HEIGHT + SPACE + home_card_height(card_width) + gap + TODAY_STRIP_HEIGHT;
    Rect rest = layout_center(rect_inset(area, 0, SPACE_GAP), width, height);

    Rect header = cut_top(&rest, NAME_HEIGHT, SPACE);
    ui_label_font(ui, header, NAME_FONT, ALIGN_LEFT, ui->theme->ink, "Quadrille");
    ui_label_font(ui, cut_bottom(&header, MOTTO_HEIGHT, 0), MOTTO_FONT, ALIGN_RIGHT,
                  ui->theme->muted, HOME_SCREEN.tagline);
    const Rect strip = cut_bottom(&rest, TODAY_STRIP_HEIGHT, gap);
    draw_cards(home, ui, rest, gap);
    const int stop = today_strip_draw(scene->host->dailies, home->today,
                                      home->selected - games_count(), ui, strip);
    if (stop >= 0)
        choose(home, games_count() + stop);
}

/* The strip's first stops lie one under each card. */
static void act(Scene *scene, int action, bool pressed) {
    Home *home = (Home *)scene;
    const int cards = games_count();
    const int stops = cards + today_strip_stop_count();
    const int at = home->selected;
    if (!pressed)
        return;
    switch (action) {
    case HOME_PREVIOUS: home->selected = (at + stops - 1) % stops; break;
    case HOME_NEXT: home->selected = (at + 1) % stops; break;
    case HOME_UP: home->selected = at < cards ? at : MIN(at - cards, cards - 1); break;
    case HOME_DOWN: home->selected = MIN(at < cards ? at + cards : at, stops - 1); break;
    case HOME_PLAY: choose(home, at); break;
    case HOME_NEXT_STEP:
        home->choice = (HomeChoice){.kind = HOME_CHOSE_NEXT_STEP, .game = at};
        break;
    case HOME_TODAY: home->choice.kind = HOME_CHOSE_NEXT_DAILY; break;
    default: home->choice.kind = HOME_CHOSE_CALENDAR; break;
    }
}

static ActionState action_state(const Scene *scene, int action) {
    (void)scene;
    (void)action;
    return (ActionState){0};
}

static uint32_t context(const Scene *scene) {
    const Home *home = (const Home *)scene;
    const bool has_next =
        home->selected < games_count() && home_card_has_next_step(&home->cards[home->selected]);
    return has_next ? ANYWHERE | WITH_NEXT_STEP : ANYWHERE;
}

static void suspend(Scene *scene, bool suspended) {
    for (int i = 0; !suspended && i < games_count(); i++)
        home_card(scene, i)->known = false;
}

static void destroy(Scene *scene) {
    free(((Home *)scene)->cards);
    free(scene);
}

static Scene *create(Host *host) {
    static const SceneVtable VTABLE = {.destroy = destroy,
                                       .draw = draw,
                                       .act = act,
                                       .action_state = action_state,
                                       .context = context,
                                       .suspend = suspend};
    Home *home = NEW(Home);
    *home = (Home){.scene = {.vtable = &VTABLE, .host = host},
                   .cards = memory_new((size_t)games_count(), sizeof(HomeCard))};
    return &home->scene;
}

static const char RULES[] =
    "Choose a game with the arrows and Enter, or click its card. Each game waits where you left "
    "it, also after you quit. In a game, this sheet shows its rules and keys. N starts the next "
    "level, puzzle or lesson that a card offers.\n"
    "# Today\n"
    "Each date has a maze, a Dig and a code that are the same for everyone, easiest on Monday and "
    "hardest on Sunday. Your first try at each counts, and you can leave it and come back. Finish "
    "one of them to add the day to your streak. The calendar has the days that you missed, and "
    "they "
    "count just the same. D plays today's next game, and C opens the calendar.\n"
    "# Saving\n"
    "Ctrl+S saves under a name that you type, and Ctrl+O loads. Load also takes maze files, "
    "Karel's worlds and programs, and a course's folder; so does dropping them on the window.\n"
    "# Playing the same game as a friend\n"
    "The code at the bottom right of a game stands for its seed and options. Click to copy it. "
    "Pasting it into Quadrille starts that very game.\n"
    "# Without a mouse\n"
    "Tab moves among a screen's controls, and Alt with a menu's first letter opens it. On a "
    "controller, Back opens the menus, A chooses and B goes back.";

const Game HOME_SCREEN = {
    .id = "home",
    .title = "Quadrille",
    .tagline = "Four games on squared paper.",
    .rules = RULES,
    .actions = ACTIONS,
    .action_count = COUNT_OF(ACTIONS),
    .create = create,
};
