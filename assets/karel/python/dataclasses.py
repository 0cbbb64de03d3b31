"""`dataclass`, `field`, `asdict`, `astuple` and `replace`."""

MISSING = object()


class FrozenInstanceError(AttributeError):
    pass


class field:
    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        compare: bool = True,
    ) -> None:
        self.default = default
        self.default_factory = default_factory
        self.init = init
        self.repr = repr
        self.compare = compare

    def _is_required(self) -> bool:
        return self.default is MISSING and self.default_factory is MISSING


def _collect(kind: type) -> dict:
    found = dict(getattr(kind, "__dataclass_fields__", {}))
    own = _own_attributes(kind)
    for name, annotation in own.get("__annotations__", {}).items():
        if "ClassVar" in annotation:
            continue
        given = own.get(name, MISSING)
        found[name] = given if isinstance(given, field) else field(default=given)
        found[name].name = name
        if type(given) in (list, dict, set):
            raise ValueError(
                f"mutable default {type(given)} for field {name} is not allowed: "
                "use default_factory"
            )
        if found[name].default is not MISSING:
            setattr(kind, name, found[name].default)
    optional = False
    for part in found.values():
        if part.init and optional and part._is_required():
            raise TypeError(f"non-default argument '{part.name}' follows default argument")
        optional = optional or part.init and not part._is_required()
    return found


def fields(value: Any) -> tuple:
    return tuple(value.__dataclass_fields__.values())


def _set_up(self: Any, kind: type, given: tuple, named: dict) -> None:
    title = kind.__name__ + ".__init__()"
    names = kind.__match_args__
    if len(given) > len(names):
        raise TypeError(
            f"{title} takes {len(names) + 1} positional arguments but {len(given) + 1} were given"
        )
    values = {names[index]: given[index] for index in range(len(given))}
    for name in named:
        if name in values or name not in names:
            fault = "multiple values for" if name in values else "an unexpected keyword"
            raise TypeError(f"{title} got {fault} argument '{name}'")
        values[name] = named[name]
    for part in fields(kind):
        value = values.get(part.name, part.default)
        if value is MISSING and part.default_factory is not MISSING:
            value = part.default_factory()
        if value is not MISSING:
            object.__setattr__(self, part.name, value)
        elif part.init:
            raise TypeError(f"{title} missing 1 required positional argument: '{part.name}'")
    if _special(self, "__post_init__") is not None:
        self.__post_init__()


def _key(value: Any) -> tuple:
    return tuple([getattr(value, part.name) for part in fields(value) if part.compare])


def _comparison(holds: Callable) -> Callable:
    return lambda a, b: holds(_key(a), _key(b)) if type(a) is type(b) else NotImplemented


def _write(self: Any) -> str:
    parts = [f"{part.name}={getattr(self, part.name)!r}" for part in fields(self) if part.repr]
    return f"{_type_name(self)}({', '.join(parts)})"


def _refuse_change(self: Any, name: str, value: Any) -> None:
    raise FrozenInstanceError(f"cannot assign to field '{name}'")


def dataclass(
    kind: type = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    **others: bool,
) -> Any:
    for option in others:
        _refuse(f"`dataclass` with `{option}=` is")

    def complete(kind: type) -> type:
        own = _own_attributes(kind)
        kind.__dataclass_fields__ = _collect(kind)
        kind.__match_args__ = tuple([part.name for part in fields(kind) if part.init])
        if init and "__init__" not in own:
            kind.__init__ = lambda self, /, *given, **named: _set_up(self, kind, given, named)
        if repr and "__repr__" not in own:
            kind.__repr__ = _write
        if eq and "__eq__" not in own:
            kind.__eq__ = _comparison(lambda a, b: a == b)
        if (eq or unsafe_hash) and own.get("__hash__") is None:
            kind.__hash__ = (lambda self: hash(_key(self))) if frozen or unsafe_hash else None
        if order:
            kind.__lt__ = _comparison(lambda a, b: a < b)
            kind.__le__ = _comparison(lambda a, b: a <= b)
            kind.__gt__ = _comparison(lambda a, b: a > b)
            kind.__ge__ = _comparison(lambda a, b: a >= b)
        if frozen:
            kind.__setattr__ = _refuse_change
        return kind

    return complete if kind is None else complete(kind)


def _plain(value: Any, convert: Callable) -> Any:
    if _special(value, "__dataclass_fields__") is not None:
        return convert(value)
    if type(value) is dict:
        return {key: _plain(value[key], convert) for key in value}
    if type(value) in (list, tuple):
        return type(value)([_plain(item, convert) for item in value])
    return value


def asdict(value: Any) -> dict:
    return {part.name: _plain(getattr(value, part.name), asdict) for part in fields(value)}


def astuple(value: Any) -> tuple:
    return tuple([_plain(getattr(value, part.name), astuple) for part in fields(value)])


def replace(value: Any, /, **changes: Any) -> Any:
    return type(value)(**({name: getattr(value, name) for name in value.__match_args__} | changes))
