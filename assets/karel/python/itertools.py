"""The commoner functions of itertools."""


def count(start: Any = 0, step: Any = 1) -> Iterator:
    while True:
        yield start
        start = start + step


def cycle(items: Iterable, /) -> Iterator:
    seen = []
    for item in items:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(object: Any, times: int = None) -> Iterator:
    for _ in count() if times is None else range(times):
        yield object


def chain(*iterables: Iterable) -> Iterator:
    for items in iterables:
        yield from items


chain.from_iterable = lambda iterables: (item for items in iterables for item in items)


def islice(items: Iterable, /, *bounds: Any) -> Iterator:
    span = slice(*bounds)
    start, step = span.start or 0, span.step or 1
    for index, item in zip(count() if span.stop is None else range(max(start, span.stop)), items):
        if index >= start and (index - start) % step == 0:
            yield item


def accumulate(iterable: Iterable, func: Callable = None, *, initial: Any = None) -> Iterator:
    total = []
    for item in iterable if initial is None else chain([initial], iterable):
        if total:
            item = total[0] + item if func is None else func(total[0], item)
        total = [item]
        yield item


def takewhile(test: Callable, items: Iterable, /) -> Iterator:
    for item in items:
        if not test(item):
            return
        yield item


def dropwhile(test: Callable, items: Iterable, /) -> Iterator:
    dropping = True
    for item in items:
        dropping = dropping and test(item)
        if not dropping:
            yield item


def pairwise(items: Iterable, /) -> Iterator:
    before = []
    for item in items:
        if before:
            yield before[0], item
        before = [item]


def zip_longest(*iterables: Iterable, fillvalue: Any = None) -> Iterator:
    iterators = [iter(items) for items in iterables]
    ended = object()
    while True:
        row = [next(iterator, ended) for iterator in iterators]
        if all(item is ended for item in row):
            return
        yield tuple([fillvalue if item is ended else item for item in row])


def _rows(pools: list) -> Iterator:
    if not pools:
        yield ()
        return
    for start in _rows(pools[:-1]):
        for item in pools[-1]:
            yield start + (item,)


def product(*iterables: Iterable, repeat: int = 1) -> Iterator:
    return _rows([tuple(items) for items in iterables] * repeat)


def _picks(pool: tuple, size: int, rest: Callable) -> Iterator:
    """`rest` gives what may follow the item at an index."""
    if size == 0:
        yield ()
        return
    for index in range(len(pool)):
        for others in _picks(rest(pool, index), size - 1, rest):
            yield (pool[index],) + others


def permutations(iterable: Iterable, r: int = None) -> Iterator:
    pool = tuple(iterable)
    return _picks(
        pool, len(pool) if r is None else r, lambda items, at: items[:at] + items[at + 1 :]
    )


def combinations(iterable: Iterable, r: int) -> Iterator:
    return _picks(tuple(iterable), r, lambda items, at: items[at + 1 :])


def combinations_with_replacement(iterable: Iterable, r: int) -> Iterator:
    return _picks(tuple(iterable), r, lambda items, at: items[at:])
