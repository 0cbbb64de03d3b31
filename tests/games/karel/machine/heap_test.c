/* What takes the place of a collected object is as good as new. */
#include "games/karel/machine/heap.h"

#include "support/test.h"

static void drop_a_used_list(Heap *heap, int32_t capacity) {
    Value value;
    Sequence *list = (Sequence *)heap_allocate(heap, VALUE_LIST, capacity, &value);
    list->class_number = 7;
    while (list->header.length < capacity)
        list->items[list->header.length++] = value_integer(-1);
    heap_sweep(heap);
    assert_int_equal(heap->bytes, 0);
}

static void a_sequence_of_any_size_starts_empty_after_a_collection(void **state) {
    Heap heap = {0};
    for (int32_t capacity = 0; capacity <= MOST_INLINE_ITEMS + 1; capacity++) {
        drop_a_used_list(&heap, capacity);
        Value value;
        const Sequence *tuple = (Sequence *)heap_allocate(&heap, VALUE_TUPLE, capacity, &value);
        assert_ptr_equal(heap_sequence(&heap, value), tuple);
        assert_int_equal(value.tag, VALUE_TUPLE);
        assert_int_equal(tuple->header.length, 0);
        assert_int_equal(tuple->class_number, 0);
        assert_int_equal(tuple->capacity, capacity);
        for (int32_t i = 0; i < capacity; i++)
            assert_int_equal(tuple->items[i].tag, VALUE_UNSET);
        assert_int_equal(heap.bytes, object_cost(VALUE_TUPLE, capacity));
        heap_sweep(&heap);
    }
    heap_free(&heap);
}

static void a_dict_has_an_empty_index_after_a_list_of_its_size_was_collected(void **state) {
    Heap heap = {0};
    drop_a_used_list(&heap, 8);
    Value value;
    const Sequence *dict = (Sequence *)heap_allocate(&heap, VALUE_DICT, 8, &value);
    const int32_t empty[8] = {0};
    assert_memory_equal(dict->items + 8, empty, sizeof empty);
    heap_free(&heap);
}

static void a_copy_of_a_heap_shares_no_new_object_with_it(void **state) {
    Heap heap = {0};
    drop_a_used_list(&heap, 3);
    Heap copy = heap_copy(&heap);
    Value value;
    const Object *first = heap_allocate(&heap, VALUE_LIST, 3, &value);
    assert_ptr_not_equal(heap_allocate(&copy, VALUE_LIST, 3, &value), first);
    heap_free(&copy);
    heap_free(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_of_any_size_starts_empty_after_a_collection),
        cmocka_unit_test(a_dict_has_an_empty_index_after_a_list_of_its_size_was_collected),
        cmocka_unit_test(a_copy_of_a_heap_shares_no_new_object_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
