"""Abstract base classes, through `ABC` alone."""


def abstractmethod(function: Callable) -> Callable:
    function.__isabstractmethod__ = True
    return function


def _is_abstract(member: Any) -> bool:
    if isinstance(member, property):
        member = member.fget
    elif isinstance(member, (staticmethod, classmethod)):
        member = member.__func__
    return _is_function(member) and (member, "__isabstractmethod__") in _function_attributes


class ABC:
    _abstract_ = ()

    def __init_subclass__(cls) -> None:
        members = {}
        for ancestor in cls.__mro__[-2::-1]:
            members.update(_own_attributes(ancestor))
        cls._abstract_ = sorted(name for name in members if _is_abstract(members[name]))

    def __new__(cls, *given: Any, **named: Any) -> Any:
        if cls._abstract_:
            methods = "method" if len(cls._abstract_) == 1 else "methods"
            names = ", ".join(cls._abstract_)
            raise TypeError(
                f"Can't instantiate abstract class {cls.__name__} with abstract {methods} {names}"
            )
        return object.__new__(cls)
