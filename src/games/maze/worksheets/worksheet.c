#include "games/maze/worksheets/worksheet.h"

#include "games/maze/formats/pdf.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/rules/search.h"
#include "games/maze/share.h"
#include "ui/layout.h"

enum {
    MOST_TRIES = 24,
    SEED_LIMIT = 1000000000,
};

static const float LABEL_HEIGHT = 14;
static const float PLACE_GAP = 10;
static const Font NUMBER_FONT = {.face = FACE_BOLD, .size = 12};
static const Font CODE_FONT = {.face = FACE_REGULAR, .size = 8};

const char *const WORKSHEET_GRID_NAMES[WORKSHEET_GRIDS] = {"square", "hex",   "triangle",
                                                           "circle", "weave", "mixed"};
const char *const WORKSHEET_LAYOUT_NAMES[WORKSHEET_LAYOUTS] = {"1", "2", "4", "6"};

typedef struct {
    int cols;
    int rows;
} Layout;

static const Layout LAYOUTS[WORKSHEET_LAYOUTS] = {{1, 1}, {1, 2}, {2, 2}, {2, 3}};

static int places_of(Layout layout) {
    return layout.cols * layout.rows;
}

static Rect place_on(Vec paper, Layout layout, int index) {
    const Rect row = layout_row(heading_body(paper), index / layout.cols, layout.rows, PLACE_GAP);
    return layout_column(row, index % layout.cols, layout.cols, 2 * PLACE_GAP);
}

/* Answers are small, unless there are few. */
static Layout answer_layout(const WorksheetOrder *order) {
    int layout = order->layout;
    while (layout + 1 < WORKSHEET_LAYOUTS && places_of(LAYOUTS[layout]) < order->count)
        layout++;
    return LAYOUTS[layout];
}

static MazeDifficulty difficulty_at(const WorksheetOrder *order, int index) {
    const WorksheetLevel level = worksheet_level_at(order->level, index, order->count);
    return (MazeDifficulty)(DIFFICULTY_EASY + (int)level);
}

typedef struct {
    Random seeds;
    Rect room;
    ARRAY(uint64_t) fingerprints;
} Chooser;

static bool is_known(const Chooser *chooser, uint64_t fingerprint) {
    for (size_t i = 0; i < chooser->fingerprints.count; i++) {
        if (chooser->fingerprints.items[i] == fingerprint)
            return true;
    }
    return false;
}

/* Tries seeds for a maze that is new and, if it is Easy, wide enough for a child's pencil. Where
 * none is, the widest new one is taken. */
static bool choose(Chooser *chooser, MazeRecipe wanted, MazeWorksheet *sheet, Error *error) {
    const float least =
        wanted.difficulty == DIFFICULTY_EASY ? WORKSHEET_EASY_PASSAGE_MM * POINTS_PER_MM : 0;
    WorksheetMaze best = {0};
    float widest = -1;
    for (int i = 0; widest < 0 || (widest < least && i < MOST_TRIES); i++) {
        MazeRecipe recipe = wanted;
        recipe.seed = random_below(&chooser->seeds, SEED_LIMIT);
        MazeFit fit = {0};
        if (!maze_recipe_fit_in(&recipe, NULL, chooser->room.w / chooser->room.h, &fit, error)) {
            maze_free(&fit.maze);
            maze_free(&best.maze);
            return false;
        }
        const Grid grid = maze_grid(&fit.maze);
        const float passage = maze_pdf_passage(&grid, chooser->room);
        const bool better = passage > widest && !is_known(chooser, maze_fingerprint(&fit.maze));
        maze_free(better ? &best.maze : &fit.maze);
        if (!better)
            continue;
        widest = passage;
        best =
            (WorksheetMaze){.recipe = recipe, .effort = maze_effort(fit.measure), .maze = fit.maze};
    }
    sheet->cramped |= widest < least;
    ARRAY_PUSH(&chooser->fingerprints, maze_fingerprint(&best.maze));
    ARRAY_PUSH(&sheet->mazes, best);
    return true;
}

/* The seed settles a tie, so that every platform's sort gives one order. */
static int compare_efforts(const void *first, const void *second) {
    const WorksheetMaze *a = first;
    const WorksheetMaze *b = second;
    if (a->effort != b->effort)
        return a->effort < b->effort ? -1 : 1;
    return (a->recipe.seed > b->recipe.seed) - (a->recipe.seed < b->recipe.seed);
}

bool maze_worksheet_make(MazeWorksheet *sheet, Progress progress, Error *error) {
    const WorksheetOrder *order = &sheet->order;
    Chooser chooser = {.seeds = random_seeded(order->seed),
                       .room = place_on(paper_size(order->paper), LAYOUTS[order->layout], 0)};
    cut_top(&chooser.room, LABEL_HEIGHT, 0);
    maze_worksheet_free(sheet);
    sheet->cramped = false;
    bool made = true;
    for (int i = 0; made && i < order->count; i++) {
        const MazeRecipe wanted = {
            .grid = (GridKind)(order->grid == WORKSHEET_MIXED ? i % GRID_KINDS : order->grid),
            .outline = order->outline,
            .difficulty = difficulty_at(order, i),
        };
        made = progress_report(progress, (double)i / order->count) &&
               choose(&chooser, wanted, sheet, error);
    }
    if (made && sheet->mazes.items && order->level == LEVEL_RISING)
        qsort(sheet->mazes.items, sheet->mazes.count, sizeof *sheet->mazes.items, compare_efforts);
    ARRAY_FREE(&chooser.fingerprints);
    return made;
}

void maze_worksheet_free(MazeWorksheet *sheet) {
    for (size_t i = 0; i < sheet->mazes.count; i++)
        maze_free(&sheet->mazes.items[i].maze);
    ARRAY_FREE(&sheet->mazes);
}

static bool draw_maze(Page *page, Rect place, const WorksheetMaze *item, int number, bool answered,
                      Error *error) {
    MazeSearch search = {0};
    const bool made =
        !answered || maze_solve(&search, &item->maze, SOLVER_BFS, (Progress){0}, error);
    if (made) {
        Rect label = cut_top(&place, LABEL_HEIGHT, 0);
        const float width = page_text(page, label, NUMBER_FONT, PAGE_LEFT, COLOR_BLACK,
                                      format_label("%d", number).text);
        cut_left(&label, width, PLACE_GAP);
        page_text(page, label, CODE_FONT, PAGE_LEFT, PAGE_GREY,
                  maze_share_code(&item->recipe).text);
        maze_pdf_draw(page, &item->maze, answered ? &search.way : NULL, place);
    }
    maze_search_free(&search);
    return made;
}

static int pages_for(const WorksheetOrder *order, Layout layout) {
    return (order->count + places_of(layout) - 1) / places_of(layout);
}

int maze_worksheet_puzzle_pages(const WorksheetOrder *order) {
    return pages_for(order, LAYOUTS[order->layout]);
}

static int count_pages(const MazeWorksheet *sheet) {
    return maze_worksheet_puzzle_pages(&sheet->order) +
           (sheet->answers ? pages_for(&sheet->order, answer_layout(&sheet->order)) : 0);
}

static bool draw_page(const void *context, Page *page, int index, Error *error) {
    const MazeWorksheet *sheet = context;
    const WorksheetOrder *order = &sheet->order;
    const int puzzle_pages = maze_worksheet_puzzle_pages(order);
    const bool answered = index >= puzzle_pages;
    const Layout layout = answered ? answer_layout(order) : LAYOUTS[order->layout];
    const int first = (answered ? index - puzzle_pages : index) * places_of(layout);
    heading_draw(page, &(Heading){.title = sheet->title,
                                  .remark = answered ? "Answers" : NULL,
                                  .page = index,
                                  .page_count = count_pages(sheet)});
    for (int i = first; i < MIN(first + places_of(layout), order->count); i++) {
        if (!draw_maze(page, place_on(page->size, layout, i - first), &sheet->mazes.items[i], i + 1,
                       answered, error))
            return false;
    }
    return true;
}

Printout maze_worksheet_printout(const MazeWorksheet *sheet) {
    return (Printout){.title = sheet->title,
                      .size = paper_size(sheet->order.paper),
                      .page_count = count_pages(sheet),
                      .draw = draw_page,
                      .context = sheet};
}
