"""`reduce`, `partial`, `wraps`, `cache`, `lru_cache`, `cmp_to_key` and `total_ordering`."""


def reduce(function: Callable, items: Iterable, /, *initial: Any) -> Any:
    found = list(initial)
    for item in items:
        found = [function(found[0], item) if found else item]
    if not found:
        raise TypeError("reduce() of empty iterable with no initial value")
    return found[0]


class partial:
    def __init__(self, function: Callable, /, *given: Any, **named: Any) -> None:
        self.func = function
        self.args = given
        self.keywords = named

    def __call__(self, /, *given: Any, **named: Any) -> Any:
        return self.func(*self.args, *given, **(self.keywords | named))


def wraps(original: Callable) -> Callable:
    def rename(wrapper: Callable) -> Callable:
        wrapper.__name__ = original.__name__
        wrapper.__wrapped__ = original
        return wrapper

    return rename


def lru_cache(maxsize: Any = 128) -> Callable:
    if callable(maxsize):
        return lru_cache()(maxsize)

    def remember(function: Callable) -> Callable:
        results = {}

        def cached(*given: Any, **named: Any) -> Any:
            key = given, tuple(named.items())
            result = results[key] = (
                results.pop(key) if key in results else function(*given, **named)
            )
            if maxsize is not None and len(results) > maxsize:
                del results[next(iter(results))]
            return result

        cached.cache_clear = results.clear
        cached.cache_info = lambda: _refuse("`cache_info` is")
        return wraps(function)(cached)

    return remember


def cache(function: Callable, /) -> Callable:
    return lru_cache(None)(function)


def cmp_to_key(compare: Callable) -> type:
    class Key:
        def __init__(self, value: Any) -> None:
            self.obj = value

        def __lt__(self, other: Any) -> bool:
            return compare(self.obj, other.obj) < 0

        def __gt__(self, other: Any) -> bool:
            return compare(self.obj, other.obj) > 0

        def __eq__(self, other: Any) -> bool:
            return compare(self.obj, other.obj) == 0

    return Key


def total_ordering(kind: type) -> type:
    names = "__lt__", "__le__", "__gt__", "__ge__"
    missing = [name for name in names if not hasattr(kind, name)]
    if len(missing) == len(names):
        raise ValueError("must define at least one ordering operation: < > <= >=")
    root = [name for name in names if name not in missing][0]

    def derived(name: str) -> Callable:
        def compare(a: Any, b: Any) -> bool:
            holds = getattr(a, root)(b)
            if holds is NotImplemented:
                return holds
            if name[2] != root[2]:
                holds = not holds
            if name[2] != root[2] and name[3] != root[3]:
                return holds
            return holds or a == b if name[3] == "e" else holds and a != b

        return compare

    for name in missing:
        setattr(kind, name, derived(name))
    return kind
