#include "app/chrome/home.h"

#include "games/games.h"
#include "platform/window.h"
#include "ui/art.h"
#include "ui/widgets.h"

#include <string.h>

enum { HOME_PREVIOUS, HOME_NEXT, HOME_PLAY };

static const Action ACTIONS[] = {
    [HOME_PREVIOUS] = {.id = "previous",
                       .label = "Previous game",
                       .keys = "Left, Up, Shift+Tab",
                       .hint = "Choose",
                       .flags = ACTION_REPEATS},
    [HOME_NEXT] = {.id = "next",
                   .label = "Next game",
                   .keys = "Right, Down, Tab",
                   .hint = "Choose",
                   .flags = ACTION_REPEATS},
    [HOME_PLAY] = {.id = "play", .label = "Play", .keys = "Enter, Space, Pad A", .hint = "Play"},
};

static const Font NAME_FONT = {.face = FACE_BOLD, .size = 44};
static const Font MOTTO_FONT = {.face = FACE_REGULAR, .size = 16};
static const Font RECORD_FONT = {.face = FACE_REGULAR, .size = 13};
static const float NARROW_CARD = 230;
static const float WIDEST = 1600;
static const float SIDE_SHARE = 0.05F;
static const float HEADER_HEIGHT = 108;
static const float NAME_HEIGHT = 52;
static const float PICTURE_MARGIN = 12;
static const float PICTURE_SHAPE = 0.92F;
static const float TEXT_MARGIN = 20;
static const float TEXT_HEIGHT = 168;
static const float TITLE_HEIGHT = 30;

typedef struct {
    Scene scene;
    HomeCard *cards; /* one for each game */
    int selected;
    int choice; /* the game to play, or -1 */
} Home;

HomeCard *home_card(Scene *scene, int game) {
    return &((Home *)scene)->cards[game];
}

void home_select(Scene *scene, int game) {
    ((Home *)scene)->selected = game;
}

int home_take_choice(Scene *scene) {
    Home *home = (Home *)scene;
    const int choice = home->choice;
    home->choice = -1;
    return choice;
}

static void play(Home *home, int game) {
    home->selected = game;
    home->choice = game;
}

static void draw_card(Home *home, Ui *ui, Rect card, int index) {
    const Game *game = games_get(index);
    const HomeCard *state = &home->cards[index];
    const Touch touch = ui_area(ui, game->id, card, 0);
    ui_panel(ui, card, NULL);
    if (index == home->selected)
        ui_focus_ring(ui, card, PANEL_RADIUS);
    else if (touch.hovered)
        draw_outline(ui->draw, card, PANEL_RADIUS, 1, ui->theme->muted);

    Rect text = rect_inset(cut_bottom(&card, TEXT_HEIGHT - PICTURE_MARGIN, 0),
                           card.w < NARROW_CARD ? PICTURE_MARGIN : TEXT_MARGIN, 0);
    const Rect picture = rect_inset(card, PICTURE_MARGIN, PICTURE_MARGIN);
    draw_round(ui->draw, picture, CONTROL_RADIUS, ui->theme->sunken);
    draw_clip_push(ui->draw, picture);
    if (ui->drawing && game->draw_card)
        game->draw_card(ui, picture);
    draw_clip_pop(ui->draw);

    const bool waiting = state->waiting;
    cut_top(&text, SPACE_HALF, 0);
    cut_bottom(&text, TEXT_MARGIN, 0);
    ui_label(ui, cut_top(&text, TITLE_HEIGHT, 0), STYLE_TITLE, ALIGN_LEFT, game->title);
    ui_label(ui, cut_top(&text, SPACE_MARGIN, 2), card.w < NARROW_CARD ? STYLE_SMALL : STYLE_MUTED,
             ALIGN_LEFT, game->tagline);
    Label line =
        waiting ? format_label("In progress: %s", state->progress.text) : state->standing.line;
    if (waiting && draw_text_width(ui->draw, RECORD_FONT, line.text, strlen(line.text)) > text.w)
        line = state->progress;
    ui_label_font(ui, cut_top(&text, ROW_HEIGHT, 0), RECORD_FONT, ALIGN_LEFT, ui->theme->ink,
                  line.text);
    const bool pressed =
        ui_button(ui, cut_bottom(&text, CONTROL_HEIGHT, 0), waiting ? "Continue" : "Play",
                  index == home->selected ? BUTTON_PRIMARY : BUTTON_PLAIN, NULL);
    if (pressed || touch.clicked)
        play(home, index);
}

static void draw(Scene *scene, Ui *ui, Rect area) {
    Home *home = (Home *)scene;
    const float width = fminf(WIDEST, floorf(area.w * (1 - 2 * SIDE_SHARE)));
    const float gap = width < WINDOW_MIN_WIDTH ? SPACE_GAP : SPACE_MARGIN;
    const float card_width = layout_column((Rect){.w = width}, 0, games_count(), gap).w;
    const float height = HEADER_HEIGHT + floorf((card_width - 2 * PICTURE_MARGIN) * PICTURE_SHAPE) +
                         PICTURE_MARGIN + TEXT_HEIGHT;
    Rect rest = layout_center(rect_inset(area, 0, SPACE_GAP), width, height);
    Rect header = cut_top(&rest, HEADER_HEIGHT, 0);
    ui_label_font(ui, cut_top(&header, NAME_HEIGHT, 2), NAME_FONT, ALIGN_LEFT, ui->theme->ink,
                  "Quadrille");
    ui_label_font(ui, cut_top(&header, ROW_HEIGHT, 0), MOTTO_FONT, ALIGN_LEFT, ui->theme->muted,
                  HOME_SCREEN.tagline);
    for (int i = 0; i < games_count(); i++)
        draw_card(home, ui, layout_column(rest, i, games_count(), gap), i);
}

static void act(Scene *scene, int action, bool pressed) {
    Home *home = (Home *)scene;
    if (!pressed)
        return;
    if (action == HOME_PLAY)
        play(home, home->selected);
    else
        home->selected =
            (home->selected + (action == HOME_NEXT ? 1 : games_count() - 1)) % games_count();
}

static ActionState action_state(const Scene *scene, int action) {
    (void)scene;
    (void)action;
    return (ActionState){0};
}

static void suspend(Scene *scene, bool suspended) {
    for (int i = 0; !suspended && i < games_count(); i++)
        home_card(scene, i)->record_known = false;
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
                                       .suspend = suspend};
    Home *home = NEW(Home);
    *home = (Home){.scene = {.vtable = &VTABLE, .host = host},
                   .cards = memory_new((size_t)games_count(), sizeof(HomeCard)),
                   .choice = -1};
    return &home->scene;
}

static const char RULES[] =
    "Choose a game with the arrows and Enter, or click its card. Each game waits where you left "
    "it, also after you quit. In a game, this sheet shows its rules and keys.\n"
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
