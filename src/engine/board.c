#include "engine/board.h"

#include "base/file.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/save.h"

#include <inttypes.h>
#include <string.h>

static const int64_t LATEST_DATE = 32503680000; /* the year 3000 */

typedef struct {
    Board board;
    bool fresh;
} KeptBoard;

struct Boards {
    const Profile *profile;
    ARRAY(KeptBoard *) kept;
};

Boards *boards_create(const Profile *profile) {
    Boards *boards = NEW(Boards);
    boards->profile = profile;
    return boards;
}

void boards_destroy(Boards *boards) {
    for (size_t i = 0; i < boards->kept.count; i++)
        free(boards->kept.items[i]);
    ARRAY_FREE(&boards->kept);
    free(boards);
}

void boards_refresh(Boards *boards) {
    for (size_t i = 0; i < boards->kept.count; i++)
        boards->kept.items[i]->fresh = false;
}

static bool read_entry(const cJSON *json, BoardEntry *entry, Error *error) {
    const char *name = NULL;
    const char *detail = NULL;
    *entry = (BoardEntry){0};
    if (!json_get_string(json, "name", PLAYER_NAME_BYTES, &name, error) ||
        !json_get_i64(json, "score", 0, JSON_MAX_INT, &entry->score, error) ||
        !json_get_i64(json, "tiebreak", -JSON_MAX_INT, JSON_MAX_INT, &entry->tiebreak, error) ||
        !json_get_i64(json, "when", 0, LATEST_DATE, &entry->when, error) ||
        !json_get_string(json, "detail", LABEL_SIZE - 1, &detail, error) ||
        (json_has(json, "replay") && !json_get_u64(json, "replay", &entry->replay, error))) {
        return false;
    }
    utf8_copy(entry->name, sizeof entry->name, name);
    entry->detail = format_label("%s", detail);
    return true;
}

static bool read_entries(const cJSON *data, Board *board, Error *error) {
    const cJSON *entries = NULL;
    board->count = 0;
    if (!json_get_array(data, "entries", 0, BOARD_PLACES, &entries, error))
        return false;
    for (const cJSON *item = entries->child; item; item = item->next) {
        if (!read_entry(item, &board->entries[board->count], error))
            return false;
        board->count++;
    }
    return true;
}

static bool check_board(const cJSON *data, Error *error) {
    Board board;
    return read_entries(data, &board, error);
}

static void write_entries(cJSON *data, const Board *board) {
    cJSON *entries = cJSON_CreateArray();
    for (int i = 0; i < board->count; i++) {
        const BoardEntry *entry = &board->entries[i];
        cJSON *item = cJSON_CreateObject();
        json_add_string(item, "name", entry->name);
        json_add_int(item, "score", entry->score);
        json_add_int(item, "tiebreak", entry->tiebreak);
        json_add_int(item, "when", entry->when);
        json_add_string(item, "detail", entry->detail.text);
        if (entry->replay)
            json_add_u64(item, "replay", entry->replay);
        cJSON_AddItemToArray(entries, item);
    }
    json_put(data, "entries", entries);
}

static KeptBoard *keep(Boards *boards, const BoardKind *kind) {
    for (size_t i = 0; i < boards->kept.count; i++) {
        if (string_equal(boards->kept.items[i]->board.kind.id.text, kind->id.text))
            return boards->kept.items[i];
    }
    KeptBoard *kept = NEW(KeptBoard);
    kept->board.kind = *kind;
    ARRAY_PUSH(&boards->kept, kept);
    return kept;
}

static Label file_name(const BoardKind *kind) {
    return format_label("boards/%s", kind->id.text);
}

const Board *boards_get(Boards *boards, const BoardKind *kind) {
    KeptBoard *kept = keep(boards, kind);
    if (!kept->fresh) {
        const Label name = file_name(kind);
        cJSON *data =
            profile_read(boards->profile, &(ProfileFile){.name = name.text, .check = check_board});
        read_entries(data, &kept->board, NULL);
        cJSON_Delete(data);
        kept->fresh = true;
    }
    return &kept->board;
}

BoardIds boards_list(const Boards *boards) {
    static const char EXTENSION[] = ".json";
    BoardIds ids = {0};
    FileNames names = {0};
    char *folder = profile_path(boards->profile, "boards", "");
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (string_ends_with_folded(name, EXTENSION))
            ARRAY_PUSH(&ids, format_label("%.*s", (int)(strlen(name) - strlen(EXTENSION)), name));
    }
    file_names_free(&names);
    free(folder);
    return ids;
}

int board_place(const Board *board, int64_t score, int64_t tiebreak) {
    int place = 0;
    for (; place < board->count; place++) {
        const BoardEntry *entry = &board->entries[place];
        const bool better =
            board->kind.score == SCORE_POINTS ? score > entry->score : score < entry->score;
        if (better || (score == entry->score && tiebreak < entry->tiebreak))
            break;
    }
    return place;
}

typedef struct {
    Board board;
    BoardEntry entry;
    int place;
    uint64_t dropped_replay;
} Addition;

static void add_entry(cJSON *data, void *context) {
    Addition *addition = context;
    Board *board = &addition->board;
    read_entries(data, board, NULL);
    const int place = addition->place =
        board_place(board, addition->entry.score, addition->entry.tiebreak);
    if (place == BOARD_PLACES) {
        addition->dropped_replay = addition->entry.replay;
        return;
    }
    if (board->count == BOARD_PLACES)
        addition->dropped_replay = board->entries[--board->count].replay;
    memmove(&board->entries[place + 1], &board->entries[place],
            (size_t)(board->count++ - place) * sizeof(BoardEntry));
    board->entries[place] = addition->entry;
    write_entries(data, board);
}

int boards_add(Boards *boards, const BoardKind *kind, const BoardEntry *entry) {
    const Label name = file_name(kind);
    Addition addition = {.board.kind = *kind, .entry = *entry};
    addition.entry.score = CLAMP(entry->score, 0, JSON_MAX_INT);
    addition.entry.tiebreak = CLAMP(entry->tiebreak, -JSON_MAX_INT, JSON_MAX_INT);
    addition.entry.when = CLAMP(entry->when, 0, LATEST_DATE);
    if (!profile_update(boards->profile, &(ProfileFile){.name = name.text, .check = check_board},
                        add_entry, &addition))
        return -1;
    *keep(boards, kind) = (KeptBoard){.board = addition.board, .fresh = true};
    if (addition.dropped_replay) {
        char *path = boards_replay_path(boards, addition.dropped_replay);
        file_remove(path);
        free(path);
    }
    return addition.place;
}

char *boards_replay_path(const Boards *boards, uint64_t replay) {
    return profile_path(boards->profile, format_label("replays/%016" PRIx64, replay).text,
                        SAVE_EXTENSION);
}

Label score_label(ScoreKind kind, int64_t score) {
    if (kind == SCORE_TIME)
        return format_stopwatch(score);
    return kind == SCORE_GUESSES ? format_counted(score, "guess", "guesses") : format_count(score);
}
