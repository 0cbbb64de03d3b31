/* Most byte changes only break a JSON document's syntax. So most of the time one of its values is
 * changed instead. */
#include "base/array.h"
#include "base/json.h"
#include "base/random.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

typedef struct {
    cJSON *parent;
    cJSON *item;
} Place;

typedef ARRAY(Place) Places;

/* Only the start of a long list, so that its items do not crowd out the other values. */
static void collect(cJSON *parent, Places *places) {
    int count = 0;
    for (cJSON *item = parent->child; item && (item->string || count < 6);
         item = item->next, count++) {
        ARRAY_PUSH(places, (Place){parent, item});
        collect(item, places);
    }
}

static cJSON *changed(const cJSON *item, Random *random) {
    const double edges[] = {0,  1,  -1,  2,   3,    4,     6,   10,        20,
                            40, 60, 255, 500, 2000, 65536, 1e8, INT32_MAX, JSON_MAX_INT};
    if (cJSON_IsBool(item))
        return cJSON_CreateBool(cJSON_IsFalse(item));
    if (cJSON_IsNumber(item)) {
        const double near = random_below(random, 2) ? item->valuedouble
                                                    : edges[random_below(random, COUNT_OF(edges))];
        return cJSON_CreateNumber(near + random_between(random, -1, 1));
    }
    if (!cJSON_IsString(item))
        return cJSON_CreateNull();
    const size_t length = strlen(item->valuestring);
    const size_t room = length + 64;
    char *text = memory_new(room + 1, 1);
    memcpy(text, item->valuestring,
           length); /* NOLINT(bugprone-not-null-terminated-result): it is zeroed */
    text[LLVMFuzzerMutate((uint8_t *)text, length, room)] = '\0';
    cJSON *string = cJSON_CreateString(text);
    free(text);
    return string;
}

static void change_one(const Places *places, Random *random) {
    const Place place = places->items[random_below(random, (uint32_t)places->count)];
    const cJSON *other = places->items[random_below(random, (uint32_t)places->count)].item;
    const uint32_t kind = random_below(random, 10);
    cJSON *fresh =
        kind < 2 ? cJSON_Duplicate(kind ? other : place.item, true) : changed(place.item, random);
    if (kind == 0 && cJSON_IsArray(place.parent)) {
        cJSON_AddItemToArray(place.parent, fresh);
    } else if (kind == 2) {
        cJSON_Delete(fresh);
        cJSON_Delete(cJSON_DetachItemViaPointer(place.parent, place.item));
    } else if (place.item->string) {
        cJSON_ReplaceItemInObjectCaseSensitive(place.parent, place.item->string, fresh);
    } else {
        cJSON_ReplaceItemViaPointer(place.parent, place.item, fresh);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed) {
    Random random = random_seeded(seed);
    cJSON *document =
        random_below(&random, 5) ? cJSON_ParseWithLength((const char *)bytes, length) : NULL;
    Places places = {0};
    if (document)
        collect(document, &places);
    if (places.count > 0)
        change_one(&places, &random);
    char *text = places.count > 0 ? cJSON_PrintUnformatted(document) : NULL;
    const bool fits = text && strlen(text) <= room;
    if (fits) {
        length = strlen(text);
        /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): a fuzzer's input has no end mark */
        memcpy(bytes, text, length);
    }
    free(text);
    ARRAY_FREE(&places);
    cJSON_Delete(document);
    return fits ? length : LLVMFuzzerMutate(bytes, length, room);
}
