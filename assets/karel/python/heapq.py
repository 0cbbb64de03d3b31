"""Binary heaps in lists. A pop sinks the gap to a leaf and then lifts the last item from there, so
that the list ends in the same order as in CPython."""


def _lift(heap: list, top: int, at: int) -> None:
    item = heap[at]
    while at > top and item < heap[(at - 1) // 2]:
        heap[at] = heap[(at - 1) // 2]
        at = (at - 1) // 2
    heap[at] = item


def _sink(heap: list, top: int) -> None:
    item = heap[top]
    at = top
    size = len(heap)
    while (child := 2 * at + 1) < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        heap[at] = heap[child]
        at = child
    heap[at] = item
    _lift(heap, top, at)


def heappush(heap: list, item: Any, /) -> None:
    heap.append(item)
    _lift(heap, 0, len(heap) - 1)


def heapreplace(heap: list, item: Any, /) -> Any:
    smallest, heap[0] = heap[0], item
    _sink(heap, 0)
    return smallest


def heappop(heap: list, /) -> Any:
    if not heap:
        raise IndexError("index out of range")
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heappushpop(heap: list, item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list, /) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, top)


def nsmallest(n: int, iterable: Iterable, key: Callable = None) -> list:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable, key: Callable = None) -> list:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]
