#include "games/karel/classroom/collect/owners.h"

#include "base/format.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/collect/layout.h"
#include "games/karel/classroom/collect/systems.h"
#include "games/karel/classroom/names.h"

#include <inttypes.h>
#include <string.h>

/* Students with an id come first, so that a later file with only a name can join them. */
typedef enum { TURN_WITH_ID, TURN_WITH_NAME, TURN_NUMBERED, TURN_COUNT } Turn;

typedef struct {
    Sender sender; /* its name is NULL if the file is nobody's */
    size_t own;    /* where in the path the student's own part begins */
    size_t part;   /* and where the part that a system has named does */
    Turn turn;
} Claim;

typedef struct {
    Collection *collection;
    Claim *claims;    /* for each file */
    Table submitters; /* Gradescope's, by the submission's number */
    Table notes;      /* the names in our own hand-in zips, by the zip's path */
    Table accounts;   /* those in Blackboard's receipts, by account_key */
    Table students;   /* positions, by key; also by name for those with an id */
} Owning;

static char *copy_or_null(const char *text) {
    return text && *text ? string_copy(text) : NULL;
}

static void replace(char **slot, char *text) {
    if (!text)
        return;
    free(*slot);
    *slot = text;
}

static void free_sender(void *sender) {
    karel_sender_free(sender);
    free(sender);
}

static void keep_submitter(void *context, const Sender *sender) {
    Table *submitters = context;
    if (table_find(submitters, (uint64_t)sender->attempt))
        return;
    const Sender kept = {.name = copy_or_null(sender->name),
                         .id = copy_or_null(sender->id),
                         .email = copy_or_null(sender->email)};
    table_add(submitters, (uint64_t)sender->attempt, memory_copy(&kept, sizeof kept));
}

/* Blackboard joins the assignment's title and the account with "_", which either may hold too. Only
 * a receipt tells "Week 1_j_kim" from "Week_1_kim", and so one Kim from another. */
static uint64_t account_key(const char *name) {
    return hash_bytes(0, name, (size_t)(strstr(name, BLACKBOARD_MARK) - name));
}

static void keep_account(Table *accounts, const char *name, const char *receipt) {
    char *account = karel_record_account(receipt);
    char *ending = string_printf("_%s" BLACKBOARD_MARK, account ? account : "");
    if (account && *account && strstr(name, ending) && !table_find(accounts, account_key(name)))
        table_add(accounts, account_key(name), account);
    else
        free(account);
    free(ending);
}

static void name_account(const Table *accounts, const char *name, Sender *sender) {
    const char *account = table_find(accounts, account_key(name));
    if (!account)
        return;
    replace(&sender->name, string_copy(account));
    replace(&sender->id, string_copy(account));
}

static void read_records(Owning *owning) {
    for (size_t i = 0; i < owning->collection->files.count; i++) {
        const HandinFile *file = &owning->collection->files.items[i];
        const char *name = path_name(file->path);
        if (file->kind == HANDIN_RECORD && karel_is_gradescope_record(name))
            karel_read_gradescope_record(file->text, keep_submitter, &owning->submitters);
        else if (file->kind == HANDIN_RECORD)
            keep_account(&owning->accounts, name, file->text);
        if (file->kind != HANDIN_RECORD || !string_equal(name, HAND_IN_NOTE))
            continue;
        const uint64_t key = hash_bytes(0, file->path, (size_t)(name - file->path));
        char *student = table_find(&owning->notes, key) ? NULL : karel_record_name(file->text);
        if (student)
            table_add(&owning->notes, key, student);
    }
}

static void name_submitter(const Owning *owning, Sender *sender) {
    const Sender *known = table_find(&owning->submitters, (uint64_t)sender->attempt);
    sender->name = known && known->name ? string_copy(known->name)
                                        : string_printf("submission_%" PRId64, sender->attempt);
    sender->id = known ? copy_or_null(known->id ? known->id : known->email) : NULL;
    sender->email = known ? copy_or_null(known->email) : NULL;
}

static Claim claim_part(const Owning *owning, const char *path, size_t at) {
    const size_t length = strcspn(path + at, "/");
    char *part = string_copy_part(path + at, length);
    const bool is_folder = path[at + length] && !karel_is_package_name(part);
    Claim claim = {.sender = karel_sender_of(part, is_folder), .part = at};
    if (claim.sender.system == SYSTEM_BLACKBOARD)
        name_account(&owning->accounts, part, &claim.sender);
    free(part);
    if (claim.sender.system == SYSTEM_GRADESCOPE)
        name_submitter(owning, &claim.sender);
    claim.own = at + claim.sender.skipped;
    claim.own += path[claim.own] == '/';
    return claim;
}

/* The outermost part of the path that a system has named. The teacher's own path comes last, since
 * a download may be called anything. */
static Claim claim_by_system(const Owning *owning, const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        const Claim claim = claim_part(owning, path, (size_t)(slash + 1 - path));
        if (claim.sender.system != SYSTEM_NONE)
            return claim;
    }
    return claim_part(owning, path, 0);
}

static const char *noted_name(const Owning *owning, const char *path) {
    const char *name = NULL;
    for (const char *slash = strchr(path, '/'); !name && slash; slash = strchr(slash + 1, '/'))
        name = table_find(&owning->notes, hash_bytes(0, path, (size_t)(slash + 1 - path)));
    return name;
}

static Claim claim_plainly(const Owning *owning, const Layout *layout, const HandinFile *file) {
    PlainOwner owner = karel_plain_owner(layout, file);
    const char *noted = noted_name(owning, file->path);
    const bool in_own_folder =
        owner.name && owner.own > layout->top && file->path[owner.own - 1] == '/';
    if (noted && !in_own_folder) {
        free(owner.name);
        owner = (PlainOwner){.name = string_copy(noted), .own = layout->top, .late = owner.late};
    }
    return (Claim){.sender = {.name = owner.name, .late = owner.late},
                   .own = MIN(owner.own, strlen(file->path)),
                   .turn = owner.numbered ? TURN_NUMBERED : TURN_WITH_NAME};
}

/* Canvas's names are plain enough to arise by chance, as in "ada/line_1_2_final.py". So inside a
 * folder they count only if most files have them. */
static void claim_source(Owning *owning, size_t first, size_t count, const Layout *layout) {
    const HandinFile *files = owning->collection->files.items + first;
    Claim *claims = owning->claims + first;
    size_t canvas = 0;
    for (size_t i = 0; i < count; i++) {
        claims[i] = claim_by_system(owning, files[i].path);
        canvas += claims[i].sender.system == SYSTEM_CANVAS;
    }
    for (size_t i = 0; i < count; i++) {
        Claim *claim = &claims[i];
        const bool by_chance = claim->sender.system == SYSTEM_CANVAS && claim->part > layout->top &&
                               2 * canvas <= count;
        if (claim->sender.system == SYSTEM_NONE || by_chance) {
            karel_sender_free(&claim->sender);
            *claim = claim_plainly(owning, layout, &files[i]);
        } else if (!claim->sender.id) {
            claim->turn = TURN_WITH_NAME;
        }
    }
}

static int *find_student(const Owning *owning, const char *name, const char *id) {
    char *key = karel_student_key(name, id);
    int *found = table_find(&owning->students, hash_string(0, key));
    free(key);
    return found;
}

static void remember(Owning *owning, const char *name, const char *id, int student) {
    int *known = find_student(owning, name, id);
    char *key = karel_student_key(name, id);
    if (known)
        *known = NOBODY; /* two students with ids have this name */
    else
        table_add(&owning->students, hash_string(0, key), memory_copy(&student, sizeof student));
    free(key);
}

static int student_for(Owning *owning, const Claim *claim) {
    const Sender *sender = &claim->sender;
    const char *id = sender->id ? sender->id : "";
    int *known = find_student(owning, sender->name, id);
    if (!known && claim->turn == TURN_NUMBERED) {
        FileStem stem = karel_file_stem(sender->name);
        known = find_student(owning, stem.plain, "");
        karel_file_stem_free(&stem);
    }
    if (known && *known != NOBODY)
        return *known;
    const int student =
        karel_collection_add_student(owning->collection, *sender->name ? sender->name : id, id,
                                     karel_student_key(sender->name, id));
    if (known)
        *known = student;
    else
        remember(owning, sender->name, id, student);
    if (*id)
        remember(owning, sender->name, "", student);
    return student;
}

static int count_copies(const char *path) {
    int copies = 0;
    while (*path) {
        char *part = string_copy_part(path, strcspn(path, "/"));
        FileStem stem = karel_file_stem(part);
        copies += stem.copy;
        path += strlen(part);
        path += *path == '/';
        karel_file_stem_free(&stem);
        free(part);
    }
    return copies;
}

static void give_file(Owning *owning, HandinFile *file, const Claim *claim) {
    file->student = student_for(owning, claim);
    file->own_path = file->path[claim->own] ? file->path + claim->own : path_name(file->path);
    file->attempt = claim->sender.attempt;
    file->serial = claim->sender.serial;
    file->copy = count_copies(file->own_path);
    Student *student = &owning->collection->students.items[file->student];
    student->late = student->late || claim->sender.late;
    replace(&student->email, copy_or_null(claim->sender.email));
    if (file->kind == HANDIN_RECORD && claim->sender.system == SYSTEM_BLACKBOARD &&
        string_equal(file->own_path, ".txt"))
        replace(&student->name, karel_record_name(file->text));
}

bool karel_find_owners(Collection *collection, const ProblemNames *names, const char *assignment,
                       bool one_student, Error *error) {
    HandinFile *files = collection->files.items;
    const size_t count = collection->files.count;
    Owning owning = {.collection = collection, .claims = memory_new(count + 1, sizeof(Claim))};
    read_records(&owning);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && files[end].source == files[first].source)
            end++;
        Layout layout = karel_layout_of(files + first, end - first, names, assignment, one_student);
        claim_source(&owning, first, end - first, &layout);
        free(layout.lone_name);
    }
    for (Turn turn = 0; turn < TURN_COUNT; turn++) {
        for (size_t i = 0; i < count; i++) {
            if (owning.claims[i].sender.name && owning.claims[i].turn == turn)
                give_file(&owning, &files[i], &owning.claims[i]);
        }
    }
    for (size_t i = 0; i < count; i++)
        karel_sender_free(&owning.claims[i].sender);
    free(owning.claims);
    table_free(&owning.submitters, free_sender);
    table_free(&owning.notes, free);
    table_free(&owning.accounts, free);
    table_free(&owning.students, free);
    return collection->students.count <= CLASS_MAX_STUDENTS ||
           error_set(error, "there are %s students here, and the limit is %s",
                     format_count((int64_t)collection->students.count).text,
                     format_count(CLASS_MAX_STUDENTS).text);
}
