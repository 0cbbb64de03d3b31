#include "games/karel/editor/completion.h"

#include "base/str.h"
#include "games/karel/editor/listing.h"
#include "games/karel/lang/vocabulary.h"
#include "ui/art.h"

#include <ctype.h>
#include <string.h>

static const float LIST_WIDTH = 230;
static const float ITEM_HEIGHT = 24;
enum {
    SHORTEST_WORD = 2,
    ITEMS_SHOWN = 7,
};

/* Case and underscores do not count, so that `turn_l` finds `turnLeft` and the other way round. */
static bool begins_like(const char *name, Line word) {
    for (size_t i = 0; i < word.length; i++) {
        if (word.chars[i] == '_')
            continue;
        name += strspn(name, "_");
        if (tolower((uint8_t)*name++) != tolower((uint8_t)word.chars[i]))
            return false;
    }
    return true;
}

static void offer(Completion *completion, Line word, Candidate candidate) {
    if (completion->count == COMPLETION_MOST || !begins_like(candidate.name.text, word))
        return;
    for (int i = 0; i < completion->count; i++) {
        if (string_equal(completion->candidates[i].name.text, candidate.name.text))
            return;
    }
    completion->candidates[completion->count++] = candidate;
}

static size_t word_start(const char *text, size_t at) {
    while (at > 0 && code_is_word_byte(text[at - 1]))
        at--;
    return at;
}

/* Whether the word before `at` is one that a name follows where it is defined. */
static bool follows_definer(const char *text, size_t at) {
    static const char *const DEFINERS[] = {"def",    "void",     "boolean", "int", "double",
                                           "String", "function", "var",     "let", "const"};
    while (at > 0 && text[at - 1] == ' ')
        at--;
    const size_t start = word_start(text, at);
    for (int i = 0; i < COUNT_OF(DEFINERS); i++) {
        if (*DEFINERS[i] == text[start] && strlen(DEFINERS[i]) == at - start &&
            strncmp(text + start, DEFINERS[i], at - start) == 0)
            return true;
    }
    return false;
}

/* They are found in the text, since a program that is being typed seldom compiles. */
static void offer_own_functions(Completion *completion, const char *text, Line word) {
    for (const char *bracket = text; (bracket = strchr(bracket, '(')); bracket++) {
        const size_t end = (size_t)(bracket - text);
        const size_t start = word_start(text, end);
        if (start == end || end - start >= LABEL_SIZE || !follows_definer(text, start))
            continue;
        const Label name = format_label("%.*s", (int)(end - start), text + start);
        offer(completion, word,
              (Candidate){.name = name, .kind = SYNTAX_PLAIN, .takes_argument = bracket[1] != ')'});
    }
}

typedef struct {
    Completion *completion;
    Line word;
} Offering;

static void offer_library_name(void *context, const char *name, bool is_function) {
    const Offering *offering = context;
    offer(offering->completion, offering->word,
          (Candidate){.name = format_label("%s", name),
                      .kind = is_function ? SYNTAX_PLAIN : SYNTAX_CONSTANT,
                      .takes_argument = is_function});
}

/* The commands of the course that the text is written for or, if that does not show, of any. */
static void offer_course(Completion *completion, const LanguageInfo *language, const char *text,
                         Line word) {
    const Vocabulary vocabulary = vocabulary_of_text(language, text);
    if (!vocabulary.courses && completion->count > 0)
        return;
    if (vocabulary.courses && !(vocabulary.courses & COURSE_STANFORD))
        completion->count = 0;
    for (int i = 0; i < karel_command_count; i++) {
        const KarelCommand *command = &karel_commands[i];
        const char *name = command->names[language->spelling];
        if (name && (!vocabulary.courses || (command->courses & vocabulary.courses)))
            offer(completion, word,
                  (Candidate){.name = format_label("%s", name),
                              .kind = karel_command_is_condition(command) ? SYNTAX_CONDITION
                                                                          : SYNTAX_COMMAND,
                              .takes_argument = !karel_command_takes(command, 0)});
    }
}

static bool stands_elsewhere(const char *text, Line word) {
    const Label wanted = format_label("%.*s", (int)word.length, word.chars);
    for (const char *at = text; word.length > 0 && (at = strstr(at, wanted.text)); at++) {
        const bool whole =
            (at == text || !code_is_word_byte(at[-1])) && !code_is_word_byte(at[word.length]);
        if (whole && at != word.chars)
            return true;
    }
    return false;
}

static uint8_t kind_before_caret(const CodeDocument *document) {
    const size_t caret = document->edit.caret;
    return caret > 0 ? code_kinds(document)[caret - 1] : SYNTAX_PLAIN;
}

void completion_update(Completion *completion, const CodeDocument *document, bool asked) {
    const char *text = code_text(document);
    const size_t caret = document->edit.caret;
    const size_t start = word_start(text, caret);
    const Line word = {.chars = text + start, .length = caret - start, .number = 0};
    const uint8_t kind = kind_before_caret(document);
    completion->count = 0;
    completion->selected = 0;
    completion->start = start;
    const bool unwanted = word.length < SHORTEST_WORD || kind == SYNTAX_KEYWORD ||
                          code_is_prose(kind) || code_is_word_byte(text[caret]) ||
                          follows_definer(text, start);
    if (word.length >= LABEL_SIZE || caret != document->edit.anchor || (unwanted && !asked))
        return;
    const LanguageInfo *language = language_info(document->language);
    Offering offering = {.completion = completion, .word = word};
    completion->sure = asked || (kind != SYNTAX_CONSTANT && !stands_elsewhere(text, word));
    if (language->list_names && start > 0 && text[start - 1] == '.') {
        const size_t owner = word_start(text, start - 1);
        language->list_names(format_label("%.*s", (int)(start - 1 - owner), text + owner).text,
                             offer_library_name, &offering);
        return;
    }
    LanguageWord words[LANGUAGE_MAX_WORDS];
    const int count = language_words(document->language, words);
    for (int i = 0; i < count; i++) {
        if (words[i].kind == SYNTAX_CONSTANT && word.length > 0 && !isupper((uint8_t)word.chars[0]))
            continue;
        offer(completion, word,
              (Candidate){.name = format_label("%s", words[i].name),
                          .kind = words[i].kind,
                          .takes_argument = words[i].takes_argument});
    }
    offer_course(completion, language, text, word);
    offer_own_functions(completion, text, word);
    const int before = completion->count;
    if (language->list_names)
        language->list_names(NULL, offer_library_name, &offering);
    /* A name of the library may be only the start of a new variable's. */
    completion->sure &= asked || before > 0;
}

void completion_accept(Completion *completion, CodeDocument *document) {
    const Candidate *chosen = &completion->candidates[completion->selected];
    const char *text = code_text(document);
    size_t end = document->edit.caret;
    while (code_is_word_byte(text[end]))
        end++;
    const int line = code_line_at(document, end);
    const bool alone = completion->start ==
                       code_line_start(document, line) + code_indent(code_line(document, line));
    const bool is_statement =
        chosen->kind == SYNTAX_COMMAND || (chosen->kind == SYNTAX_PLAIN && alone);
    const bool ends = is_statement && (!text[end] || text[end] == '\n');
    const bool calls = chosen->kind != SYNTAX_CONSTANT && text[end] != '(';
    char *added = string_printf("%s%s%s", chosen->name.text, calls ? "()" : "",
                                ends ? language_info(document->language)->statement_end : "");
    if (code_document_replace(document, completion->start, end, added, false) && calls &&
        chosen->takes_argument) {
        text_edit_move(&document->edit, completion->start + strlen(chosen->name.text) + 1, false);
    }
    free(added);
    completion->count = 0;
}

bool completion_handle(Completion *completion, CodeDocument *document, Ui *ui) {
    if (completion->count == 0)
        return false;
    const int step = (int)ui_take_key(ui, KEY_DOWN) - (int)ui_take_key(ui, KEY_UP);
    if (step != 0) {
        completion->selected =
            (completion->selected + step + completion->count) % completion->count;
        completion->sure = true;
    } else if (ui_take_key(ui, KEY_TAB) || (completion->sure && ui_take_key(ui, KEY_ENTER))) {
        completion_accept(completion, document);
    } else if (ui_take_key(ui, KEY_ESCAPE)) {
        completion->count = 0;
    } else {
        return false;
    }
    return true;
}

static bool draw_item(const Completion *completion, Ui *ui, int index, Rect row) {
    const Candidate *candidate = &completion->candidates[index];
    const Touch touch = ui_area(ui, "completion", row, AREA_KEEPS_FOCUS);
    const bool selected = index == completion->selected;
    if (selected || touch.hovered)
        draw_round(ui->draw, row, SPACE_HALF, selected ? ui->theme->tint : ui->theme->sunken);
    row = rect_inset(row, SPACE_HALF, 0);
    if (selected)
        cut_right(&row, ui_label(ui, row, STYLE_SMALL, ALIGN_RIGHT, "Tab"), SPACE_HALF);
    const char *brackets = candidate->kind == SYNTAX_CONSTANT ? "" : "()";
    const Label label = format_label("%s%s", candidate->name.text, brackets);
    const Color color = code_syntax_color(ui->theme, candidate->kind);
    ui_label_colored(ui, row, STYLE_CODE, ALIGN_LEFT, color, label.text);
    return touch.clicked;
}

void completion_draw(Completion *completion, CodeDocument *document, Ui *ui, Rect word, Rect room) {
    const float below = rect_bottom(room) - rect_bottom(word);
    const float above = word.y - room.y;
    const int fitting = (int)((fmaxf(below, above) - SPACE) / ITEM_HEIGHT);
    const int shown = MIN(completion->count, MIN(fitting, ITEMS_SHOWN));
    if (shown <= 0)
        return;
    Rect box = {word.x - SPACE, rect_bottom(word), LIST_WIDTH, (float)shown * ITEM_HEIGHT + SPACE};
    if (box.h > below)
        box.y = word.y - box.h;
    box.x = fmaxf(room.x, fminf(box.x, rect_right(room) - box.w - SPACE_HALF));
    ui_shadow(ui, box, CONTROL_RADIUS);
    draw_round(ui->draw, box, CONTROL_RADIUS, ui->theme->panel);
    draw_outline(ui->draw, box, CONTROL_RADIUS, 1, ui->theme->border);
    box = rect_inset(box, SPACE_HALF, SPACE_HALF);
    const int first = CLAMP(completion->selected - shown / 2, 0, completion->count - shown);
    for (int i = first; i < first + shown && completion->count > 0; i++) {
        if (!draw_item(completion, ui, i, cut_top(&box, ITEM_HEIGHT, 0)))
            continue;
        completion->selected = i;
        completion_accept(completion, document);
    }
}
