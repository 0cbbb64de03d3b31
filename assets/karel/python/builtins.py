"""Python's built-in functions, where they call the program or hand out items one at a time.

This runs on Karel's machine, hidden from the debugger. Names that start with `_` and are not
defined here are in runtime/library_objects.c, and runtime/types.h lists those that C calls.
Annotations are never evaluated here, so the names in them are not imported.
"""

# Iterators. Each generator has the name of CPython's type, after a `_`.


def _iterator(items: Iterable) -> Iterator:
    for item in items:
        yield item


def _sequence_iterator(sequence: Any) -> Iterator:
    index = 0
    while True:
        try:
            item = sequence[index]
        except (IndexError, StopIteration):
            return
        yield item
        index += 1


def _callable_iterator(function: Callable, sentinel: Any) -> Iterator:
    while (item := function()) != sentinel:
        yield item


def iter(source: Any, *sentinel: Any) -> Iterator:
    if sentinel:
        return _callable_iterator(source, *sentinel)
    if _is_generator(source):
        return source
    if _has_items(source):
        return _iterator(source)
    method = _special(source, "__iter__")
    if method is not None:
        iterator = method(source)
        if _is_generator(iterator) or _special(iterator, "__next__") is not None:
            return iterator
        raise TypeError(f"iter() returned non-iterator of type '{_type_name(iterator)}'")
    if _special(source, "__getitem__") is None:
        raise TypeError(f"'{_type_name(source)}' object is not iterable")
    return _sequence_iterator(source)


def _advance(iterator: Any) -> Any:
    try:
        return iterator.__next__()
    except StopIteration:
        return _nothing()


def next(iterator: Iterator, *default: Any) -> Any:
    if _is_generator(iterator):
        for item in iterator:
            return item
        if default:
            return default[0]
        result = _returned(iterator)
        raise StopIteration() if result is None else StopIteration(result)
    if _special(iterator, "__next__") is None:
        raise TypeError(f"'{_type_name(iterator)}' object is not an iterator")
    if not default:
        return iterator.__next__()
    try:
        return iterator.__next__()
    except StopIteration:
        return default[0]


class _Steps:
    """Lets a loop go on with an iterator that has `__next__` but no `__iter__`."""

    def __init__(self, iterator: Any) -> None:
        self.iterator = iterator

    def __iter__(self) -> Any:
        return self.iterator


def _started(items: Iterable) -> Iterable:
    if _has_items(items) or _is_generator(items):
        return items
    return _Steps(iter(items))


_NEW = 0
_WAITING = 1


def _send(generator: Iterator, value: Any) -> Any:
    if _feed(generator, value, False) == _NEW and value is not None:
        raise TypeError("can't send non-None value to a just-started generator")
    return next(generator)


def _throw(generator: Iterator, error: Any) -> Any:
    if isinstance(error, type):
        error = error()
    if not isinstance(error, BaseException):
        raise TypeError("exceptions must be classes or instances deriving from BaseException")
    state = _feed(generator, error, True)
    if _type_name(generator) != "generator" or _name_of(_parts(generator)[0]) == "<genexpr>":
        _feed(generator, error, True)  # it cannot catch anything, and this ends it
        raise error
    if state != _WAITING:
        raise error
    return next(generator)


def _close(generator: Iterator) -> None:
    try:
        _throw(generator, GeneratorExit())
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError("generator ignored GeneratorExit")


def _list(items: Iterable, most: int = -1) -> list:
    result = []
    for item in items:
        result.append(item)
        most -= 1
        if most == 0:
            break
    return result


def _enumerate(items: Iterable, number: int) -> Iterator:
    for item in items:
        yield number, item
        number += 1


def enumerate(iterable: Iterable, start: int = 0) -> Iterator:
    return _enumerate(_started(iterable), range(start, start).start)


def _zip(iterators: list, strict: bool) -> Iterator:
    while iterators:
        row = []
        for iterator in iterators:
            for item in iterator:
                row.append(item)
                break
            else:
                if strict:
                    _check_even(iterators, len(row))
                return
        yield tuple(row)


def _check_even(iterators: list, ended: int) -> None:
    def complain(index: int, word: str) -> None:
        others = "argument 1" if index == 1 else f"arguments 1-{index}"
        raise ValueError(f"zip() argument {index + 1} is {word} than {others}")

    if ended:
        complain(ended, "shorter")
    for index in range(1, len(iterators)):
        for _ in iterators[index]:
            complain(index, "longer")


def zip(*iterables: Iterable, strict: bool = False) -> Iterator:
    return _zip([_started(iter(items)) for items in iterables], strict)


def _map(function: Callable, items: Iterable, spread: bool) -> Iterator:
    for item in items:
        yield function(*item) if spread else function(item)


def map(function: Callable, items: Iterable, /, *others: Iterable) -> Iterator:
    return _map(function, zip(items, *others) if others else _started(items), len(others) > 0)


def _filter(function: Callable, items: Iterable) -> Iterator:
    for item in items:
        if item if function is None else function(item):
            yield item


def filter(function: Callable, items: Iterable, /) -> Iterator:
    return _filter(function, _started(items))


def _reversed(sequence: Any, index: int) -> Iterator:
    while 0 < index <= len(sequence):
        index -= 1
        yield sequence[index]


def reversed(sequence: Any, /) -> Iterator:
    method = _special(sequence, "__reversed__")
    if method is not None:
        return method(sequence)
    if _type_name(sequence) in ("dict", "dict_keys", "dict_values", "dict_items"):
        sequence = list(sequence)
    if type(sequence) not in (list, range, str, tuple):
        if _special(sequence, "__getitem__") is None:
            raise TypeError(f"'{_type_name(sequence)}' object is not reversible")
    return _reversed(sequence, len(sequence))


# Going through items


def sum(items: Iterable, /, start: Any = 0) -> Any:
    if type(start) is str:
        error = TypeError("sum() can't sum strings [use ''.join(seq) instead]")
        raise _noted(error, "`sum` does not add strings; use `''.join()`")
    if type(items) is range:
        for item in range(items.start, items.stop, items.step):
            start = start + item
        return start
    for item in items:
        start = start + item
    return start


def any(items: Iterable, /) -> bool:
    for item in items:
        if item:
            return True
    return False


def all(items: Iterable, /) -> bool:
    for item in items:
        if not item:
            return False
    return True


def _extreme(largest: bool, given: tuple, key: Callable, *default: Any) -> Any:
    name = "max" if largest else "min"
    if default and len(given) > 1:
        raise TypeError(f"Cannot specify a default for {name}() with multiple positional arguments")
    found = False
    best = best_key = None
    for item in given[0] if len(given) == 1 else given:
        item_key = item if key is None else key(item)
        if not found or (item_key > best_key if largest else item_key < best_key):
            found, best, best_key = True, item, item_key
    if found:
        return best
    if default:
        return default[0]
    note = f"there is no {'largest' if largest else 'smallest'} of no items"
    raise _noted(ValueError(f"{name}() arg is an empty sequence"), note)


def _contains(items: Iterable, wanted: Any) -> bool:
    for item in items:
        if item is wanted or item == wanted:
            return True
    return False


def _count(items: Any, wanted: Any) -> int:
    count = 0
    for item in items:
        if item is wanted or item == wanted:
            count += 1
    return count


def _index(items: Any, wanted: Any, start: int = 0, stop: int = None) -> int:
    for index in range(len(items))[start:stop]:
        if items[index] is wanted or items[index] == wanted:
            return index
    if type(items) is tuple:
        raise ValueError("tuple.index(x): x not in tuple")
    raise ValueError(f"{wanted!r} is not in {_type_name(items)}")


def _remove(items: list, wanted: Any) -> None:
    for index in range(len(items)):
        if items[index] is wanted or items[index] == wanted:
            del items[index]
            return
    raise ValueError("list.remove(x): x not in list")


def _sort_objects(items: list, keys: list) -> None:
    """Finds the first run and inserts the rest by bisection, as CPython sorts a short list."""
    if len(keys) < 2:
        return
    falling = bool(keys[1] < keys[0])
    end = 2
    while end < len(keys) and bool(keys[end] < keys[end - 1]) == falling:
        end += 1
    order = list(range(end - 1, -1, -1) if falling else range(end))
    for index in range(end, len(keys)):
        low, high = 0, index
        while low < high:
            middle = (low + high) // 2
            if keys[index] < keys[order[middle]]:
                high = middle
            else:
                low = middle + 1
        order.insert(low, index)
    items[:] = [items[index] for index in order]


def _sort(items: list, /, *, key: Callable = None, reverse: bool = False) -> None:
    work = items[:]
    keys = work[:] if key is None else [key(item) for item in work]
    if reverse:
        work.reverse()
        keys.reverse()
    if _holds_custom(keys):
        _sort_objects(work, keys)
    else:
        _sort_by(work, keys)
    items[:] = work[::-1] if reverse else work


def sorted(items: Iterable, /, *, key: Callable = None, reverse: bool = False) -> list:
    result = list(items)
    _sort(result, key=key, reverse=reverse)
    return result


# Dicts


def _update_dict(target: dict, other: Any = (), /, **named: Any) -> None:
    if type(other) is dict:
        for key, value in other.items():
            target[key] = value
    elif _special(other, "keys") is not None:
        for key in other.keys():
            target[key] = other[key]
    else:
        for index, pair in enumerate(other):
            pair = tuple(pair)
            if len(pair) != 2:
                text = f"element #{index} has length {len(pair)}; 2 is required"
                error = ValueError("dictionary update sequence " + text)
                raise _noted(error, "a dict is made from pairs of a key and a value")
            target[pair[0]] = pair[1]
    for key in named:
        target[key] = named[key]


def _new_dict(other: Any = (), /, **named: Any) -> dict:
    result = {}
    _update_dict(result, other)
    _update_dict(result, named)
    return result


def _spread_dict(target: dict, other: Any, in_call: bool) -> None:
    if type(other) is not dict and _special(other, "keys") is None:
        raise TypeError(f"'{_type_name(other)}' object is not a mapping")
    for key in other.keys():
        if in_call and key in target:
            raise TypeError(f"got multiple values for keyword argument '{key}'")
        target[key] = other[key]


def _from_keys(keys: Iterable, value: Any = None, /) -> dict:
    return {key: value for key in keys}


# Sets. The order in which these visit and add items is CPython's, and decides the result's order.


def _is_set(value: Any) -> bool:
    return type(value) is set or type(value) is frozenset


def _like(original: Any, result: set) -> Any:
    return _freeze(result) if type(original) is frozenset else result


def _update_set(target: set, /, *others: Iterable) -> None:
    for other in others:
        if _is_set(other) and not (target and _holds_custom(list(other))):
            _set_merge(target, other)
            continue
        if type(other) is dict or _is_set(other):
            _set_expect(target, len(other))
        for item in other:
            target.add(item)


def _new_set(items: Iterable, frozen: bool) -> Any:
    result = set()
    _update_set(result, items)
    return _freeze(result) if frozen else result


def _union(first: set, /, *others: Iterable) -> set:
    result = set(first)
    _update_set(result, *others)
    return _like(first, result)


def _intersection(first: set, /, *others: Iterable) -> set:
    result = first if others else set(first)
    for other in others:
        if _is_set(other) and len(other) > len(result):
            result, other = other, result
        result = set(other) if other is result else {item for item in other if item in result}
    return _like(first, result)


def _difference_update(target: set, /, *others: Iterable) -> None:
    for other in others:
        for item in list(other):
            target.discard(item)
        _set_tidy(target)


def _difference(first: set, /, *others: Iterable) -> set:
    if (
        others
        and (_is_set(others[0]) or type(others[0]) is dict)
        and len(first) // 4 <= len(others[0])
    ):
        result = {item for item in first if item not in others[0]}
        others = others[1:]
    else:
        result = set(first)
    _difference_update(result, *others)
    return _like(first, result)


def _intersection_update(target: set, /, *others: Iterable) -> None:
    result = _intersection(target, *others)
    target.clear()
    _set_merge(target, result)


def _symmetric_update(target: set, other: Iterable, /) -> None:
    for item in list(other if _is_set(other) or type(other) is dict else set(other)):
        if item in target:
            target.remove(item)
        else:
            target.add(item)


def _symmetric_difference(first: set, other: Iterable, /) -> set:
    result = set(other)
    _symmetric_update(result, first)
    return _like(first, result)


def _is_subset(first: set, other: Iterable, /) -> bool:
    return first <= set(other)


def _is_superset(first: set, other: Iterable, /) -> bool:
    return first >= set(other)


def _is_disjoint(first: set, other: Iterable, /) -> bool:
    return not any(item in first for item in other)


def _combine(left: Any, right: Any, operator: int, in_place: bool) -> Any:
    """The operators - & | ^, in that order, on sets and views, and | on dicts."""
    if type(left) is dict and operator == 2:
        result = left if in_place else left.copy()
        _update_dict(result, right)
        return result
    if not _is_set(left):
        left, in_place = set(left), True
    if in_place and type(left) is set:
        updates = _difference_update, _intersection_update, _update_set, _symmetric_update
        updates[operator](left, right)
        return left
    return (_difference, _intersection, _union, _symmetric_difference)[operator](left, right)


# Strings


def _field_value(field: str, given: tuple, named: Any, numbering: list) -> Any:
    """`numbering` holds the number of the next `{}`, or None once a field has its own."""
    end = len(field.replace("[", ".").partition(".")[0])
    name, rest = field[:end], field[end:]
    if name and not name.isdigit():
        value = named[name]
    else:
        if numbering[0] if name else numbering[0] is None:
            raise ValueError("cannot switch between automatic and manual field numbering")
        index = int(name) if name else numbering[0]
        numbering[0] = None if name else index + 1
        if index >= len(given):
            error = IndexError(f"Replacement index {index} out of range for positional args tuple")
            raise _noted(error, "this string has more `{}` fields than there are values for it")
        value = given[index]
    while rest:
        if rest[0] == "[":
            key, _, rest = rest[1:].partition("]")
            value = value[int(key) if key.isdigit() else key]
        else:
            name = rest[1:].replace("[", ".").partition(".")[0]
            value, rest = getattr(value, name), rest[1 + len(name) :]
    return value


def _format_field(field: str, given: tuple, named: Any, numbering: list) -> str:
    field, _, layout = field.partition(":")
    field, marked, conversion = field.partition("!")
    value = _field_value(field, given, named, numbering)
    if marked:
        if conversion not in ("r", "s", "a"):
            raise ValueError(f"Unknown conversion specifier {conversion}")
        value = {"r": repr, "s": str, "a": ascii}[conversion](value)
    return format(value, _format_text(layout, given, named, numbering) if "{" in layout else layout)


def _format_text(text: str, given: tuple, named: Any, numbering: list) -> str:
    parts = []
    at = 0
    while True:
        start = text.find("{", at)
        plain = text[at:] if start < 0 else text[at:start]
        if "}" in plain:
            if "}" in plain.replace("}}", ""):
                raise ValueError("Single '}' encountered in format string")
            plain = plain.replace("}}", "}")
        parts.append(plain)
        if start < 0:
            return "".join(parts)
        if text.startswith("{", start + 1):
            parts.append("{")
            at = start + 2
            continue
        end = text.find("}", start)
        while end >= 0 and text.count("{", start, end) > text.count("}", start, end + 1):
            end = text.find("}", end + 1)
        if end < 0:
            raise ValueError("expected '}' before end of string")
        parts.append(_format_field(text[start + 1 : end], given, named, numbering))
        at = end + 1


def _format_braces(text: str, /, *given: Any, **named: Any) -> str:
    return _format_text(text, given, named, [0])


def _format_map(text: str, named: Any, /) -> str:
    return _format_text(text, (), named, [0])


def _expand_tabs(text: str, /, tabsize: int = 8) -> str:
    parts = []
    column = 0
    for character in text:
        if character == "\t":
            character = " " * (tabsize - column % tabsize) if tabsize > 0 else ""
        column = 0 if character in ("\n", "\r") else column + len(character)
        parts.append(character)
    return "".join(parts)


def _make_table(old: Any, new: str = None, dropped: str = "", /) -> dict:
    if new is None:
        return {ord(key) if type(key) is str else key: old[key] for key in old}
    if len(old) != len(new):
        raise ValueError("the first two maketrans arguments must have equal length")
    return {ord(a): ord(b) for a, b in zip(old, new)} | {ord(key): None for key in dropped}


def _translate(text: str, table: Any, /) -> str:
    parts = []
    for character in text:
        try:
            new = table[ord(character)]
        except LookupError:
            new = character
        parts.append(chr(new) if type(new) is int else new or "")
    return "".join(parts)


# Parts of math and random


def _is_close(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    return a == b or abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol) < float("inf")


def _product(items: Iterable, /, *, start: Any = 1) -> Any:
    for item in items:
        start = start * item
    return start


def _check_counts(total: int, chosen: int) -> None:
    if total < 0 or chosen < 0:
        raise ValueError(f"{'n' if total < 0 else 'k'} must be a non-negative integer")


def _combinations(total: int, chosen: int, /) -> int:
    _check_counts(total, chosen)
    result = int(chosen <= total)
    for taken in range(min(chosen, total - chosen)):
        result = result * (total - taken) // (taken + 1)
    return result


def _permutations(total: int, chosen: int = None, /) -> int:
    chosen = total if chosen is None else chosen
    _check_counts(total, chosen)
    return _product(range(total - chosen + 1, total + 1)) if chosen <= total else 0


def _distance(first: Iterable, second: Iterable, /) -> float:
    import math

    return math.hypot(*[a - b for a, b in zip(first, second, strict=True)])


def _choices(population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list:
    import random

    if weights is not None:
        total = 0
        cum_weights = [total := total + weight for weight in weights]
    if cum_weights is None:
        return [population[int(random.random() * len(population))] for _ in range(k)]
    if len(cum_weights) != len(population):
        raise ValueError("The number of weights does not match the population")
    if cum_weights[-1] <= 0:
        raise ValueError("Total of weights must be greater than zero")
    draws = [random.random() * cum_weights[-1] for _ in range(k)]
    return [population[sum(limit <= draw for limit in cum_weights[:-1])] for draw in draws]


# Classes and attributes

_UNSUPPORTED_METHODS = "__del__", "__getattribute__", "__class_getitem__", "__instancecheck__"
_function_attributes = {}


def _own_attributes(value: Any) -> dict:
    parts = _parts(value)
    first = 4 if _is_class(value) else 2
    return {parts[at]: parts[at + 1] for at in range(first, len(parts), 2)}


def _guard_slots(self: Any, name: str, value: Any) -> None:
    for ancestor in type(self).__mro__[:-1]:
        own = _own_attributes(ancestor)
        if name in own or name in own.get("__slots__", (name,)):
            return object.__setattr__(self, name, value)
    _no_attribute(self, name)


def _finish_class(made: type) -> type:
    parts = _parts(made)
    if parts[1] == "":
        return made
    own = _own_attributes(made)
    for name in own:
        if name in _UNSUPPORTED_METHODS:
            _refuse(f"`{name}` is")
        if _is_instance(own[name]) and _special(own[name], "__set_name__") is not None:
            own[name].__set_name__(made, name)
    if "__slots__" in own and "__setattr__" not in own:
        made.__setattr__ = _guard_slots
    for ancestor in parts[3][1:]:
        hook = _own_attributes(ancestor).get("__init_subclass__") if _is_class(ancestor) else None
        if hook is not None:
            (hook.__func__ if _is_instance(hook) else hook)(made)
            break
    return made


def _construct(kind: type, /, *given: Any, **named: Any) -> Any:
    made = kind.__new__(kind, *given, **named)
    if isinstance(made, kind) and _special(made, "__init__") is not None:
        made.__init__(*given, **named)
    return made


def _type_attribute(kind: type, name: str) -> Any:
    parts = _parts(kind)
    if not parts:
        line = [kind]
        while line[-1] is not object:
            line.append(_base_of(line[-1]))
        parts = _name_of(kind), "", tuple(line[1:2]), tuple(line)
    if name == "__name__" or name == "__qualname__":
        return parts[0]
    if name == "__module__":
        return parts[1] or "builtins"
    if name == "__bases__" or name == "__mro__":
        return parts[2 if name == "__bases__" else 3]
    if name == "__base__":
        return parts[2][0] if parts[2] else None
    if name == "mro":
        return lambda: list(parts[3])
    if name == "__dict__" and _is_class(kind):
        return _own_attributes(kind)
    return _lacking(kind, name)


def _function_attribute(function: Callable, name: str) -> Any:
    if (function, name) in _function_attributes:
        return _function_attributes[function, name]
    if name == "__name__" or name == "__qualname__":
        return _name_of(function).rpartition(".")[2] if name == "__name__" else _name_of(function)
    return _lacking(function, name)


def _set_function_attribute(function: Callable, name: str, value: Any) -> None:
    _function_attributes[function, name] = value


_PYTHON_HAS = (
    "encode to_bytes from_bytes conjugate as_integer_ratio hex fromhex indices mapping isdisjoint "
    "real imag numerator denominator add_note errno strerror filename name gi_frame gi_running"
)


def _lacking(value: Any, name: str) -> Any:
    """What CPython has and we lack must not pass for a mistake that the program could catch."""
    if _is_instance(value) or _is_class(value):
        known = name in ("__doc__", "__traceback__", "__context__", "__subclasses__", "__ne__")
    else:
        known = name.startswith("__") and name not in ("__dict__", "__next__", "__call__")
    if known or not _is_class(value) and not _is_class(type(value)) and name in _PYTHON_HAS.split():
        _refuse(f"`.{name}` is")
    return _nothing()


class _Attributes(dict):
    """An object's `__dict__`: changes go to the object, and all else to a fresh copy."""

    _stands_in_ = True

    def __init__(self, owner: Any) -> None:
        self._owner = owner

    def copy(self) -> dict:
        own = _own_attributes(self._owner)
        if isinstance(self._owner, BaseException):
            own.pop("args", None)
            own.pop("__cause__", None)
        return own

    def __getattr__(self, name: str) -> Any:
        if name in ("pop", "popitem", "clear", "setdefault"):
            _refuse(f"`__dict__.{name}` is")
        return getattr(self.copy(), name)

    def __setitem__(self, name: str, value: Any) -> None:
        _put_attribute(self._owner, name, value)

    def update(self, other: Any = (), /, **named: Any) -> None:
        for name, value in dict(other, **named).items():
            self[name] = value

    def keys(self) -> Any:
        return self.copy().keys()

    def __getitem__(self, name: str) -> Any:
        return self.copy()[name]

    def __iter__(self) -> Iterator:
        return iter(self.copy())

    def __len__(self) -> int:
        return len(self.copy())

    def __eq__(self, other: Any) -> bool:
        return self.copy() == other

    def __repr__(self) -> str:
        return repr(self.copy())


def _instance_attribute(value: Any, name: str) -> Any:
    if name == "__dict__":
        return _Attributes(value)
    if isinstance(value, BaseException):
        if name == "__cause__":
            return None
        if name == ("code" if isinstance(value, SystemExit) else "value"):
            if isinstance(value, (SystemExit, StopIteration)):
                return value.args[0] if value.args else None
    method = _special(value, "__getattr__")
    return _lacking(value, name) if method is None else method(value, name)


def _other_attribute(value: Any, name: str) -> Any:
    kind = type(value)
    if kind is range or kind is slice:
        if name in ("start", "stop", "step"):
            names = ("start", "", "step", "stop") if kind is range else ("start", "stop", "step")
            return _parts(value)[names.index(name)]
    if _is_instance(value):
        return _instance_attribute(value, name)
    if kind is type:
        return _type_attribute(value, name)
    if _is_method(value):
        function, owner = _parts(value)
        if name == "__self__":
            return owner
        return function if name == "__func__" else getattr(function, name)
    return _function_attribute(value, name) if callable(value) else _lacking(value, name)


def getattr(value: Any, name: str, /, *default: Any) -> Any:
    if not default:
        return _get_attribute(value, name)
    try:
        return _get_attribute(value, name)
    except AttributeError:
        return default[0]


def hasattr(value: Any, name: str, /) -> bool:
    if not _is_instance(value) and not _is_class(value) and not isinstance(value, type):
        if name in ("__len__", "__iter__"):
            return _has_items(value) or name == "__iter__" and _is_generator(value)
        if name == "__call__":
            return callable(value)
    try:
        _get_attribute(value, name)
    except AttributeError:
        return False
    return True


def vars(value: Any, /) -> dict:
    if not _is_instance(value) and not _is_class(value):
        raise TypeError("vars() argument must have __dict__ attribute")
    return value.__dict__


class property:
    def __init__(
        self, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None
    ) -> None:
        self.fget = fget
        self.fset = fset
        self.fdel = fdel
        self.name = "?"

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def _need(self, function: Any, value: Any, role: str) -> Callable:
        if function is None:
            raise AttributeError(
                f"property '{self.name}' of '{_type_name(value)}' object has no {role}"
            )
        return function

    def __get__(self, value: Any, owner: type = None) -> Any:
        return self if value is None else (self.fget or self._need(None, value, "getter"))(value)

    def __set__(self, value: Any, new: Any) -> None:
        self._need(self.fset, value, "setter")(value, new)

    def __delete__(self, value: Any) -> None:
        self._need(self.fdel, value, "deleter")(value)

    def getter(self, function: Callable) -> Any:
        return type(self)(function, self.fset, self.fdel)

    def setter(self, function: Callable) -> Any:
        return type(self)(self.fget, function, self.fdel)

    def deleter(self, function: Callable) -> Any:
        return type(self)(self.fget, self.fset, function)


class staticmethod:
    def __init__(self, function: Callable) -> None:
        self.__func__ = function

    def __get__(self, value: Any, owner: type = None) -> Callable:
        return self.__func__

    def __call__(self, *given: Any, **named: Any) -> Any:
        return self.__func__(*given, **named)


class classmethod:
    def __init__(self, function: Callable) -> None:
        self.__func__ = function

    def __get__(self, value: Any, owner: type = None) -> Callable:
        return _bind(self.__func__, owner)


# `with` and `match`


def _enter_with(manager: Any) -> list:
    if _special(manager, "__enter__") is None or _special(manager, "__exit__") is None:
        raise TypeError(
            f"'{_type_name(manager)}' object does not support the context manager protocol"
        )
    return [manager.__enter__(), manager]


def _entered(context: list) -> Any:
    return context[0]


def _exit_with(context: list, error: Any) -> Any:
    if len(context) == 2:
        return context.pop().__exit__(None if error is None else type(error), error, None)


def _always(value: Any) -> bool:
    return True


def _match_sequence(subject: Any, shape: tuple) -> Any:
    if not isinstance(subject, (list, tuple, range)):
        return None
    items = list(subject)
    if "*" in shape and len(items) >= len(shape) - 1:
        start = shape.index("*")
        end = start + len(items) - len(shape) + 1
        items[start:end] = [items[start:end]]
    return items if len(items) == len(shape) else None


def _match_class(subject: Any, shape: tuple, kind: type) -> Any:
    if not isinstance(subject, kind):
        return None
    if shape == ("",) and not _is_class(kind):
        return [subject]
    positional = getattr(kind, "__match_args__", ())
    if shape.count("") > len(positional):
        raise TypeError(f"{kind.__name__}() accepts {len(positional)} positional sub-patterns")
    names = [shape[index] or positional[index] for index in range(len(shape))]
    if all(hasattr(subject, name) for name in names):
        return [getattr(subject, name) for name in names]
