"""Names for annotations, which are never evaluated. A type alias only has to run."""


class _Annotation:
    def __getitem__(self, parts: object) -> object:
        return self

    def __or__(self, other: object) -> object:
        return self

    __ror__ = __or__


Any = Callable = ClassVar = Deque = Dict = Final = FrozenSet = Generator = _Annotation()
Iterable = Iterator = List = Literal = Mapping = NoReturn = Optional = Self = Any
Sequence = Set = Tuple = Type = Union = Any
TYPE_CHECKING = False


def TypeVar(name: str, *choices: object, **bounds: object) -> object:
    return Any


def cast(kind: object, value: object) -> object:
    return value
