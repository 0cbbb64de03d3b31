#include "games/maze/scene/outline_dialogs.h"

#include "base/path.h"
#include "base/str.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/scene/new_maze.h"
#include "games/maze/stencils.h"
#include "platform/picture.h"
#include "ui/art.h"
#include "ui/text_field.h"

static const float WORD_FORM_WIDTH = 400;
static const float WORD_FORM_HEIGHT = 168;

/* Takes the stencil over. A chosen size keeps its number of cells, in the new proportions. */
static void use_stencil(MazeSession *session, MazeOutline outline, MazeStencil stencil,
                        const char *name) {
    MazeOptions *options = &session->options;
    host_keep_for_undo(session->host);
    maze_session_set_stencil(session, stencil, name);
    options->outline = outline;
    if (options->difficulty == DIFFICULTY_NONE) {
        MazeRecipe recipe = maze_options_recipe(options, 0);
        const int64_t cells = grid_count_cells(recipe.grid, recipe.cols, recipe.rows);
        maze_recipe_size_for(&recipe, &stencil,
                             (double)MIN(cells, maze_count_cells(&session->play.walk.maze)));
        maze_options_take_size(options, &recipe);
    }
    maze_make_new(session);
}

typedef struct {
    MazeSession *session;
    TextField field;
    char problem[ERROR_TEXT_SIZE];
} WordDialog;

static bool draw_word_dialog(void *context, Ui *ui, Rect body) {
    WordDialog *dialog = context;
    if (ui_text_field(ui, ui_field(ui, &body, "A word or a name"), "Word", &dialog->field, "HELLO"))
        dialog->problem[0] = '\0';
    char *word = string_trimmed(text_edit_text(&dialog->field.edit));
    const Reply reply = ui_dialog_buttons(ui, &body, "Make maze", word[0] ? NULL : "Type a word");
    if (dialog->problem[0])
        dialog_problem(ui, body, dialog->problem);
    else
        ui_paragraph(ui, body, STYLE_MUTED, ALIGN_LEFT, 0, "Short words in capitals work best.");
    MazeStencil stencil;
    Error error;
    const bool made = reply == REPLY_CONFIRM && maze_stencil_of_word(word, &stencil, &error);
    if (made)
        use_stencil(dialog->session, OUTLINE_WORD, stencil, word);
    else if (reply == REPLY_CONFIRM)
        error_sentence(&error, dialog->problem, sizeof dialog->problem);
    free(word);
    return !made && reply != REPLY_CANCEL;
}

static void close_word_dialog(void *context) {
    text_edit_free(&((WordDialog *)context)->field.edit);
    free(context);
}

void maze_ask_for_word(MazeSession *session) {
    WordDialog *dialog = NEW(WordDialog);
    dialog->session = session;
    const DialogRequest request = {
        .title = "A maze in large letters",
        .width = WORD_FORM_WIDTH,
        .height = WORD_FORM_HEIGHT,
        .on_draw = draw_word_dialog,
        .on_close = close_word_dialog,
        .context = dialog,
        .focus = "Word",
    };
    host_dialog(session->host, &request);
}

static bool use_picture(void *context, const char *path, Error *error) {
    MazeStencil stencil;
    if (!maze_stencil_of_picture(path, &stencil, error))
        return false;
    use_stencil(context, OUTLINE_PICTURE, stencil, path_name(path));
    return true;
}

void maze_ask_for_picture(MazeSession *session) {
    const FileRequest request = {
        .purpose = FILE_TO_OPEN,
        .title = "A maze in a picture's silhouette",
        .verb = "Make maze",
        .extensions = PICTURE_EXTENSIONS,
        .on_choose = use_picture,
        .context = session,
    };
    host_ask_file(session->host, &request);
}
