"""`deque`, `defaultdict`, `Counter`, `OrderedDict` and `namedtuple`, around plain containers."""


def _unwrapped(value: Any) -> Any:
    return value._items if isinstance(value, _Wrapper) else value


class _Wrapper:
    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator:
        return iter(self._items)

    def __reversed__(self) -> Iterator:
        return reversed(self._items)

    def __contains__(self, item: Any) -> bool:
        return item in self._items

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __eq__(self, other: Any) -> bool:
        return self._items == _unwrapped(other)


class _Changeable(_Wrapper):
    def __setitem__(self, key: Any, value: Any) -> None:
        self._items[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._items[key]

    def __getattr__(self, name: str) -> Any:
        if name in self._borrowed:
            return getattr(self._items, name)
        _no_attribute(self, name)

    def copy(self) -> Any:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._items = self._items.copy()
        return twin

    __copy__ = copy


class deque(_Changeable):
    _borrowed = "clear", "count", "index", "insert", "remove", "reverse"

    def __init__(self, iterable: Iterable = (), maxlen: int = None) -> None:
        self._items = []
        self.maxlen = maxlen
        self.extend(iterable)

    def append(self, item: Any) -> None:
        self._items.append(item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            del self._items[0]

    def appendleft(self, item: Any) -> None:
        self._items.insert(0, item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            del self._items[-1]

    def extend(self, items: Iterable) -> None:
        for item in list(items):
            self.append(item)

    def extendleft(self, items: Iterable) -> None:
        for item in list(items):
            self.appendleft(item)

    def pop(self) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        return self._items.pop()

    def popleft(self) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        return self._items.pop(0)

    def rotate(self, steps: int = 1) -> None:
        cut = -steps % len(self._items) if self._items else 0
        self._items[:] = self._items[cut:] + self._items[:cut]

    def __iter__(self) -> Iterator:
        length = len(self._items)
        for item in self._items:
            yield item
            if len(self._items) != length:
                raise RuntimeError("deque mutated during iteration")

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, deque) and self._items == other._items

    def __add__(self, other: Any) -> Any:
        return deque(self._items + other._items, self.maxlen)

    def __iadd__(self, items: Iterable) -> Any:
        self.extend(items)
        return self

    def __repr__(self) -> str:
        limit = "" if self.maxlen is None else f", maxlen={self.maxlen}"
        return f"{_type_name(self)}({self._items!r}{limit})"


class _Dict(_Changeable, dict):
    _stands_in_ = True
    _borrowed = "clear", "get", "items", "pop", "popitem", "setdefault", "update", "values"

    def __init__(self, other: Any = (), /, **named: Any) -> None:
        self._items = dict(other, **named)

    def keys(self) -> Any:
        return self._items.keys()

    def __or__(self, other: Any) -> Any:
        result = self.copy()
        result._items.update(other)
        return result


class defaultdict(_Dict):
    def __init__(self, default_factory: Callable = None, other: Any = (), /, **named: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self._items = dict(other, **named)
        self.default_factory = default_factory

    def __getitem__(self, key: Any) -> Any:
        if key not in self._items and self.default_factory is not None:
            self._items[key] = self.default_factory()
        return self._items[key]

    def __repr__(self) -> str:
        return f"{_type_name(self)}({self.default_factory!r}, {self._items!r})"


class OrderedDict(_Dict):
    def move_to_end(self, key: Any, last: bool = True) -> None:
        moved = {key: self._items.pop(key)}
        self._items = self._items | moved if last else moved | self._items

    def popitem(self, last: bool = True) -> tuple:
        if last or not self._items:
            return self._items.popitem()
        key = next(iter(self._items))
        return key, self._items.pop(key)

    def __eq__(self, other: Any) -> bool:
        same_order = not isinstance(other, OrderedDict) or list(self) == list(other)
        return same_order and self._items == _unwrapped(other)

    def __repr__(self) -> str:
        return f"{_type_name(self)}({list(self.items()) or ''})"


class Counter(_Dict):
    def __init__(self, items: Iterable = (), /, **named: int) -> None:
        self._items = {}
        self.update(items, **named)

    def __getitem__(self, key: Any) -> int:
        return self._items.get(key, 0)

    def __delitem__(self, key: Any) -> None:
        self._items.pop(key, None)

    def _add(self, items: Iterable, sign: int) -> None:
        counted = isinstance(items, dict)
        for key in items:
            self._items[key] = self._items.get(key, 0) + sign * (items[key] if counted else 1)

    def update(self, items: Iterable = (), /, **named: int) -> None:
        self._add(items, 1)
        self._add(named, 1)

    def subtract(self, items: Iterable = (), /, **named: int) -> None:
        self._add(items, -1)
        self._add(named, -1)

    def most_common(self, n: int = None) -> list:
        return sorted(self._items.items(), key=lambda pair: pair[1], reverse=True)[:n]

    def elements(self) -> Iterator:
        return (key for key in self._items for _ in range(self._items[key]))

    def total(self) -> int:
        return sum(self._items.values())

    def _joined(self, other: Any, join: Callable) -> Any:
        counts = {key: join(self[key], other[key]) for key in self._items | other._items}
        return Counter({key: counts[key] for key in counts if counts[key] > 0})

    def __add__(self, other: Any) -> Any:
        return self._joined(other, lambda a, b: a + b)

    def __sub__(self, other: Any) -> Any:
        return self._joined(other, lambda a, b: a - b)

    def __or__(self, other: Any) -> Any:
        return self._joined(other, max)

    def __and__(self, other: Any) -> Any:
        return self._joined(other, min)

    def __repr__(self) -> str:
        return f"{_type_name(self)}({dict(self.most_common()) or ''})"


class _Tuple(_Wrapper, tuple):
    _stands_in_ = True

    def __init__(self, /, *given: Any, **named: Any) -> None:
        values = self._field_defaults | dict(zip(self._fields, given)) | named
        twice = any(name in named for name in self._fields[: len(given)])
        if twice or len(given) > len(self._fields) or set(values) != set(self._fields):
            raise TypeError(f"{_type_name(self)}() takes the fields {', '.join(self._fields)}")
        for name in self._fields:
            _put_attribute(self, name, values[name])
        _put_attribute(self, "_items", tuple([values[name] for name in self._fields]))

    @classmethod
    def _make(cls, items: Iterable) -> Any:
        return cls(*items)

    def _asdict(self) -> dict:
        return dict(zip(self._fields, self._items))

    def _replace(self, /, **changes: Any) -> Any:
        return type(self)(**(self._asdict() | changes))

    def count(self, item: Any) -> int:
        return self._items.count(item)

    def index(self, item: Any, *bounds: int) -> int:
        return self._items.index(item, *bounds)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("can't set attribute")

    def __hash__(self) -> int:
        return hash(self._items)

    def __lt__(self, other: Any) -> bool:
        return self._items < _unwrapped(other)

    def __le__(self, other: Any) -> bool:
        return self._items <= _unwrapped(other)

    def __gt__(self, other: Any) -> bool:
        return self._items > _unwrapped(other)

    def __ge__(self, other: Any) -> bool:
        return self._items >= _unwrapped(other)

    def __add__(self, other: Any) -> tuple:
        return self._items + _unwrapped(other)

    def __radd__(self, other: Any) -> tuple:
        return other + self._items

    def __rmod__(self, text: str) -> str:
        return text % self._items

    def __repr__(self) -> str:
        parts = [f"{name}={value!r}" for name, value in self._asdict().items()]
        return f"{_type_name(self)}({', '.join(parts)})"


def namedtuple(typename: str, field_names: Any, *, defaults: Iterable = None) -> type:
    names = tuple(
        field_names.replace(",", " ").split() if type(field_names) is str else field_names
    )
    values = tuple(defaults or ())

    class Record(_Tuple):
        _fields = __match_args__ = names
        _field_defaults = dict(zip(names[len(names) - len(values) :], values))

    return _rename(Record, typename, "__main__")
