"""`Enum` and `auto`."""


class auto:
    pass


class _EnumType:
    """What an enumeration's class itself does."""

    def __call__(cls, value: Any, *names: Any) -> Any:
        if names:
            _refuse("making an `Enum` by a call is")
        for member in cls:
            if member is value or member.value == value:
                return member
        raise ValueError(f"{value!r} is not a valid {cls.__name__}")

    def __iter__(cls) -> Iterator:
        return iter([member for name, member in cls.__members__.items() if member.name == name])

    def __reversed__(cls) -> Iterator:
        return reversed(list(cls))

    def __len__(cls) -> int:
        return len(list(cls))

    def __getitem__(cls, name: str) -> Any:
        return cls.__members__[name]

    def __repr__(cls) -> str:
        return f"<enum '{cls.__name__}'>"

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in cls.__members__:
            raise AttributeError(f"cannot reassign member '{name}'")
        _put_attribute(cls, name, value)


def _new_member(kind: type, name: str, value: Any) -> Any:
    for member in kind.__members__.values():
        if member.value == value:
            return member
    member = object.__new__(kind)
    member.name = member._name_ = name
    member.value = member._value_ = value
    if _special(member, "__init__") is not None:
        member.__init__(*(value if type(value) is tuple else (value,)))
    return member


class Enum:
    _meta_ = _EnumType
    __members__ = {}

    def __init_subclass__(cls) -> None:
        _put_attribute(cls, "__members__", {})
        last = 0
        for name, value in _own_attributes(cls).items():
            if name[0] == name[-1] == "_" or _is_function(value) or _special(value, "__get__"):
                continue
            last = last + 1 if type(value) is auto else value
            cls.__members__[name] = _new_member(cls, name, last)
            _put_attribute(cls, name, cls.__members__[name])

    def __repr__(self) -> str:
        return f"<{_type_name(self)}.{self.name}: {self.value!r}>"

    def __str__(self) -> str:
        return f"{_type_name(self)}.{self.name}"

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)
