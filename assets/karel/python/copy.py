"""`copy` and `deepcopy`."""


def _is_shared(value: Any) -> bool:
    return not _is_instance(value) or _special(value, "_meta_") is not None


def copy(value: Any) -> Any:
    if type(value) in (list, dict, set):
        return value.copy()
    if _is_shared(value):
        return value
    if _special(value, "__copy__") is not None:
        return value.__copy__()
    twin = object.__new__(type(value))
    twin.__dict__.update(_own_attributes(value))
    return twin


def deepcopy(value: Any, memo: dict = None) -> Any:
    memo = {} if memo is None else memo
    kind = type(value)
    if kind in (tuple, set, frozenset):
        return kind([deepcopy(item, memo) for item in value])
    if kind is not list and kind is not dict and _is_shared(value):
        return value
    if id(value) in memo:
        return memo[id(value)]
    if _special(value, "__deepcopy__") is not None:
        return value.__deepcopy__(memo)
    twin = memo[id(value)] = object.__new__(kind) if _is_instance(value) else kind()
    if kind is list:
        twin.extend([deepcopy(item, memo) for item in value])
    else:
        target, source = (twin, value) if kind is dict else (twin.__dict__, _own_attributes(value))
        for key in source:
            target[deepcopy(key, memo)] = deepcopy(source[key], memo)
    return twin
