"""The one kind of plain value: immutable, with named fields, and equal only to its own type.

A frozen dataclass does the same, but compiles its methods at import, which would slow the start.
Here only `__init__` is compiled, and not until a class is first used.
"""

from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

__all__ = ["Value", "replace"]


@dataclass_transform(frozen_default=True)
class Value:
    __slots__ = ("__dict__", "_hash")
    field_names: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = [
            name
            for name, kind in cls.__annotations__.items()
            if getattr(kind, "__origin__", None) is not ClassVar and name not in cls.field_names
        ]
        cls.field_names = (*cls.field_names, *own)
        type.__setattr__(cls, "__match_args__", cls.field_names)
        type.__setattr__(cls, "__init__", Value.__init__)  # Not its parent's compiled one.

    def __init__(self, *given: Any, **named: Any) -> None:
        cls, names = type(self), self.field_names
        parameters = (f"{name}=cls.{name}" if hasattr(cls, name) else name for name in names)
        stores = "".join(f"; _fields['{name}'] = {name}" for name in names)
        space: dict[str, Any] = {"cls": cls}
        exec(f"def __init__(self, {', '.join(parameters)}): _fields = self.__dict__{stores}", space)
        type.__setattr__(cls, "__init__", space["__init__"])
        space["__init__"](self, *given, **named)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        known: int | None = getattr(self, "_hash", None)
        if known is None:
            known = hash((type(self), *self.__dict__.values()))
            object.__setattr__(self, "_hash", known)
        return known

    def __repr__(self) -> str:
        fields = ", ".join(repr(self.__dict__[name]) for name in self.field_names)
        return f"{type(self).__name__}({fields})"


if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the fields that are given to this one.
else:

    def replace(value, /, **changes):
        changed = object.__new__(type(value))
        changed.__dict__.update(value.__dict__, **changes)
        if len(changed.__dict__) != len(value.field_names):
            raise TypeError(f"{type(value).__name__} takes {value.field_names}")
        return changed
