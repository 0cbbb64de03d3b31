#include "games/maze/scene/play/familiar.h"

#include "engine/seen.h"

static const char GAME[] = "maze";

/* The kinds of key. */
enum { KEY_OF_POSITION, KEY_OF_KIN, KEY_OF_WAY, KEY_OF_CLEAR_VIEW };

/* The position of a walk that is going on. Its steps are written down only when it is put away, so
 * no other copy can take it up meanwhile. */
enum { WALKING = SEEN_SPOILED + 1 };

typedef struct {
    const MazeWalk *walk;
    uint64_t from;
    uint64_t to;
    MazeSight sight;
    bool seen;
    bool seen_without_fog;
} Query;

static uint64_t key_of(const MazeWalk *walk, uint64_t kind) {
    return seen_fold(kind, walk->fingerprint);
}

/* Mazes that differ only in their loops or ends have nearly the same walls. Their common key holds
 * the fingerprint of the one that was tried. */
static bool has_kin(const MazeWalk *walk) {
    return walk->origin.generated && !maze_outline_has_stencil(walk->origin.recipe.outline);
}

static uint64_t kin_key(const MazeRecipe *recipe) {
    const int options[] = {
        recipe->cols, recipe->rows, (int)recipe->generator, (int)recipe->grid, (int)recipe->outline,
    };
    uint64_t key = seen_fold(KEY_OF_KIN, recipe->seed);
    for (int i = 0; i < COUNT_OF(options); i++)
        key = seen_fold(key, (uint64_t)options[i]);
    return key;
}

/* The clock is left out: it runs on after a game is saved. */
static uint64_t position_of(const MazeWalk *walk) {
    if (walk->aid != AID_NONE || maze_walk_is_won(walk))
        return SEEN_SPOILED;
    uint64_t hash = seen_fold(walk->started, walk->steps.count);
    for (size_t i = 0; i < walk->steps.count; i++)
        hash = seen_fold(hash, (uint64_t)maze_route_at(&walk->steps, i));
    return hash;
}

static void judge(const Seen *seen, Query *query) {
    const MazeWalk *walk = query->walk;
    const uint64_t mark = seen_get(seen, key_of(walk, KEY_OF_POSITION));
    const uint64_t kin = has_kin(walk) ? seen_get(seen, kin_key(&walk->origin.recipe)) : 0;
    const bool tried = (mark != SEEN_NOTHING && (mark != query->from || mark == SEEN_SPOILED)) ||
                       (kin != SEEN_NOTHING && kin != walk->fingerprint);
    query->seen = (tried && walk->origin.generated) || seen_get(seen, key_of(walk, KEY_OF_WAY));
    query->seen_without_fog = seen_get(seen, key_of(walk, KEY_OF_CLEAR_VIEW));
}

static void look(Seen *seen, void *context) {
    judge(seen, context);
}

static void follow(Seen *seen, void *context) {
    Query *query = context;
    const MazeWalk *walk = query->walk;
    judge(seen, query);
    seen_follow(seen, key_of(walk, KEY_OF_POSITION), query->from, query->to);
    if (has_kin(walk))
        seen_follow(seen, kin_key(&walk->origin.recipe), walk->fingerprint, walk->fingerprint);
}

static void note_sight(Seen *seen, void *context) {
    Query *query = context;
    if (query->sight == SIGHT_WITHOUT_FOG) {
        seen_put(seen, key_of(query->walk, KEY_OF_CLEAR_VIEW), SEEN_SPOILED);
        return;
    }
    follow(seen, query);
    if (query->sight == SIGHT_WAY)
        seen_put(seen, key_of(query->walk, KEY_OF_WAY), SEEN_SPOILED);
}

void maze_familiar_note(const Profile *profile, const MazeWalk *walk, MazeSight sight) {
    Query query = {.walk = walk, .to = SEEN_SPOILED, .sight = sight};
    seen_consult(profile, GAME, note_sight, &query);
}

static void apply(const Query *query, MazeFamiliar *familiar, MazeWalk *walk) {
    if (maze_level_of(&walk->origin) > 0)
        return;
    walk->always_in_fog &= !query->seen_without_fog;
    if (!query->seen)
        return;
    familiar->seen = true;
    maze_walk_note_aid(walk, AID_SEEN);
}

/* A finished walk keeps the standing that it had. */
MazeFamiliar maze_familiar_open(const Profile *profile, MazeWalk *walk) {
    MazeFamiliar familiar = {.position = position_of(walk)};
    if (walk->aid == AID_HINT || walk->aid == AID_WAY) {
        maze_familiar_note(profile, walk, SIGHT_WAY);
    } else if (walk->aid == AID_STUDIED || maze_walk_is_won(walk)) {
        maze_familiar_note(profile, walk, SIGHT_STUDIED);
    } else {
        Query query = {.walk = walk, .from = familiar.position};
        seen_consult(profile, GAME, look, &query);
        apply(&query, &familiar, walk);
    }
    return familiar;
}

void maze_familiar_step(MazeFamiliar *familiar, const Profile *profile, MazeWalk *walk) {
    const uint64_t to = maze_walk_is_won(walk) ? SEEN_SPOILED : WALKING;
    if (to == WALKING && familiar->position == WALKING)
        return;
    Query query = {.walk = walk, .from = familiar->position, .to = to};
    seen_consult(profile, GAME, follow, &query);
    familiar->position = to;
    apply(&query, familiar, walk);
}

void maze_familiar_close(const MazeFamiliar *familiar, const Profile *profile,
                         const MazeWalk *walk) {
    if (familiar->position != WALKING)
        return;
    Query query = {.walk = walk, .from = WALKING, .to = position_of(walk)};
    seen_consult(profile, GAME, follow, &query);
}
