#include "games/karel/classroom/mark/notes.h"

#include "base/hash.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/classroom/names.h"
#include "games/karel/style/rules.h"

#include <string.h>

static const char FORMAT[] = "quadrille-marks";

static uint64_t hash_cell(const char *student, const char *problem) {
    return hash_string(hash_string(0, student), problem);
}

static CellNote *find_note(const ClassNotes *notes, const Student *student, const char *problem) {
    CellNote *note = NULL;
    if (student->key)
        note = table_find(&notes->index, hash_cell(student->key, problem));
    if (!note && student->roster_key)
        note = table_find(&notes->index, hash_cell(student->roster_key, problem));
    return note;
}

const CellNote *karel_notes_find(const ClassNotes *notes, const Student *student,
                                 const char *problem) {
    return find_note(notes, student, problem);
}

static CellNote *note_under(ClassNotes *notes, const char *student, const char *problem) {
    CellNote *note = table_find(&notes->index, hash_cell(student, problem));
    if (note)
        return note;
    note = NEW(CellNote);
    *note = (CellNote){.student = string_copy(student),
                       .problem = string_copy(problem),
                       .comment = string_copy("")};
    ARRAY_PUSH(&notes->cells, note);
    table_add(&notes->index, hash_cell(student, problem), note);
    return note;
}

static const char *key_of(const Student *student) {
    return student->key ? student->key : student->roster_key;
}

CellNote *karel_notes_edit(ClassNotes *notes, const Student *student, const char *problem) {
    CellNote *note = find_note(notes, student, problem);
    return note ? note : note_under(notes, key_of(student), problem);
}

static uint32_t checksum_of(const HandinFile *file) {
    return karel_checksum(file->text ? file->text : "");
}

const Placement *karel_notes_placement(const ClassNotes *notes, const HandinFile *file) {
    for (size_t i = 0; i < notes->placements.count; i++) {
        const Placement *placement = &notes->placements.items[i];
        if (string_equal(placement->file, file->inner_path) &&
            placement->checksum == checksum_of(file))
            return placement;
    }
    return NULL;
}

static void free_placement(const Placement *placement) {
    free(placement->file);
    free(placement->student);
    free(placement->name);
    free(placement->problem);
}

void karel_notes_unplace(ClassNotes *notes, const HandinFile *file) {
    const Placement *placement = karel_notes_placement(notes, file);
    if (!placement)
        return;
    free_placement(placement);
    ARRAY_REMOVE(&notes->placements, (size_t)(placement - notes->placements.items));
}

void karel_notes_place(ClassNotes *notes, const HandinFile *file, const Student *student,
                       const char *name, const char *problem) {
    const Placement placement = {.file = string_copy(file->inner_path),
                                 .checksum = checksum_of(file),
                                 .student = student ? string_copy(key_of(student))
                                                    : karel_student_key(name, ""),
                                 .name = string_copy(student ? student->name : name),
                                 .problem = string_copy(problem ? problem : "")};
    karel_notes_unplace(notes, file);
    ARRAY_PUSH(&notes->placements, placement);
}

static bool get_text(const cJSON *json, const char *key, char **text, Error *error) {
    const char *value;
    if (!json_get_string(json, key, NOTES_MAX_BYTES, &value, error))
        return false;
    free(*text);
    *text = string_copy(value);
    return true;
}

static bool get_checksum(const cJSON *json, uint32_t *checksum, Error *error) {
    int64_t value;
    if (!json_get_i64(json, "checksum", 0, UINT32_MAX, &value, error))
        return false;
    *checksum = (uint32_t)value;
    return true;
}

static bool read_cell(ClassNotes *notes, const cJSON *json, Error *error) {
    const char *student;
    const char *problem;
    if (!json_get_string(json, "student", NOTES_MAX_BYTES, &student, error) ||
        !json_get_string(json, "problem", NOTES_MAX_BYTES, &problem, error))
        return false;
    CellNote *note = note_under(notes, student, problem);
    if (!get_text(json, "comment", &note->comment, error))
        return false;
    if (!json_has(json, "points"))
        return true;
    note->has_points = true;
    note->points = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(json, "points"));
    if (!(note->points >= 0 && note->points <= POINTS_MAX))
        return error_set(error, "\"points\" must be a number from 0 to %d", POINTS_MAX);
    return get_checksum(json, &note->checksum, error);
}

static bool read_placement(ClassNotes *notes, const cJSON *json, Error *error) {
    Placement placement = {0};
    if (get_text(json, "file", &placement.file, error) &&
        get_checksum(json, &placement.checksum, error) &&
        get_text(json, "student", &placement.student, error) &&
        get_text(json, "name", &placement.name, error) &&
        get_text(json, "problem", &placement.problem, error)) {
        ARRAY_PUSH(&notes->placements, placement);
        return true;
    }
    free_placement(&placement);
    return false;
}

static bool read_handin(ClassNotes *notes, const cJSON *json, Error *error) {
    const char *path;
    if (!json_as_string(json, "a path in \"handins\"", NOTES_MAX_BYTES, &path, error))
        return false;
    ARRAY_PUSH(&notes->handins, string_copy(path));
    return true;
}

static bool read_list(ClassNotes *notes, const cJSON *json, const char *key,
                      bool (*read_item)(ClassNotes *, const cJSON *, Error *), Error *error) {
    const cJSON *list;
    bool read = json_get_array(json, key, 0, JSON_MAX_VALUES, &list, error);
    for (const cJSON *item = read ? list->child : NULL; read && item; item = item->next)
        read = read_item(notes, item, error);
    return read;
}

static bool read_document(ClassNotes *notes, const cJSON *json, Error *error) {
    const char *format;
    int version;
    if (!json_get_string(json, "format", sizeof FORMAT, &format, NULL) ||
        !string_equal(format, FORMAT))
        return error_set(error, "this is not a file of a class's marks");
    if (!json_get_int(json, "version", 1, INT32_MAX, &version, error))
        return false;
    if (version > NOTES_VERSION)
        return error_set(error, "these marks were saved by a newer Quadrille");
    return (!json_has(json, "assignment") ||
            get_text(json, "assignment", &notes->assignment, error)) &&
           (!json_has(json, "roster") || get_text(json, "roster", &notes->roster, error)) &&
           read_list(notes, json, "handins", read_handin, error) &&
           read_list(notes, json, "cells", read_cell, error) &&
           read_list(notes, json, "placements", read_placement, error);
}

bool karel_notes_parse(const char *text, size_t length, ClassNotes *notes, Error *error) {
    cJSON *json = json_parse(text, length, error);
    const bool read = json && read_document(notes, json, error);
    cJSON_Delete(json);
    return read;
}

bool karel_notes_read(const char *path, ClassNotes *notes, Error *error) {
    Text text;
    if (!text_read_file(path, NOTES_MAX_BYTES, &text, error))
        return false;
    const bool read = karel_notes_parse(text.chars, text.length, notes, error);
    text_free(&text);
    return read || error_in_file(error, path);
}

static cJSON *cell_json(const CellNote *note) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "student", note->student);
    json_add_string(json, "problem", note->problem);
    json_add_string(json, "comment", note->comment);
    if (note->has_points) {
        cJSON_AddNumberToObject(json, "points", note->points);
        json_add_int(json, "checksum", note->checksum);
    }
    return json;
}

static cJSON *placement_json(const Placement *placement) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "file", placement->file);
    json_add_int(json, "checksum", placement->checksum);
    json_add_string(json, "student", placement->student);
    json_add_string(json, "name", placement->name);
    json_add_string(json, "problem", placement->problem);
    return json;
}

bool karel_notes_write(const ClassNotes *notes, const char *path, Error *error) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "format", FORMAT);
    json_add_int(json, "version", NOTES_VERSION);
    if (notes->assignment)
        json_add_string(json, "assignment", notes->assignment);
    if (notes->roster)
        json_add_string(json, "roster", notes->roster);
    cJSON *handins = cJSON_AddArrayToObject(json, "handins");
    for (size_t i = 0; i < notes->handins.count; i++)
        cJSON_AddItemToArray(handins, cJSON_CreateString(notes->handins.items[i]));
    cJSON *cells = cJSON_AddArrayToObject(json, "cells");
    for (size_t i = 0; i < notes->cells.count; i++) {
        const CellNote *note = notes->cells.items[i];
        if (note->has_points || *note->comment)
            cJSON_AddItemToArray(cells, cell_json(note));
    }
    cJSON *placements = cJSON_AddArrayToObject(json, "placements");
    for (size_t i = 0; i < notes->placements.count; i++)
        cJSON_AddItemToArray(placements, placement_json(&notes->placements.items[i]));
    char *text = json_print(json, true);
    const bool written = file_write(path, text, strlen(text), error);
    free(text);
    cJSON_Delete(json);
    return written;
}

void karel_notes_free(ClassNotes *notes) {
    for (size_t i = 0; i < notes->cells.count; i++) {
        CellNote *note = notes->cells.items[i];
        free(note->student);
        free(note->problem);
        free(note->comment);
        free(note);
    }
    for (size_t i = 0; i < notes->placements.count; i++)
        free_placement(&notes->placements.items[i]);
    ARRAY_FREE(&notes->cells);
    ARRAY_FREE(&notes->placements);
    table_free(&notes->index, NULL);
    file_names_free(&notes->handins);
    free(notes->assignment);
    free(notes->roster);
    *notes = (ClassNotes){0};
}
