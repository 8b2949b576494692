"""The one kind of plain value: immutable, with named fields, and equal only to its own type.

A frozen dataclass does the same, but compiles its methods at import, which would slow the start.
"""

from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

__all__ = ["Value", "replace"]


@dataclass_transform(frozen_default=True)
class Value:
    __slots__ = ("__dict__", "_hash")
    field_names: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = [
            name
            for name, kind in cls.__annotations__.items()
            if getattr(kind, "__origin__", None) is not ClassVar and name not in cls.field_names
        ]
        names = cls.field_names = (*cls.field_names, *own)
        cls._defaults = {name: getattr(cls, name) for name in names if hasattr(cls, name)}
        type.__setattr__(cls, "__match_args__", names)

    def __init__(self, *given: Any, **named: Any) -> None:
        fields, names = self.__dict__, self.field_names
        if len(given) == len(names) and not named:  # The commonest case, by the hundred each tap.
            fields.update(zip(names, given, strict=True))
            return
        fields.update(self._defaults)
        fields.update(zip(names, given, strict=False), **named)
        stray = named and named.keys() - names[len(given) :]
        if stray or not len(given) <= len(fields) == len(names):
            raise TypeError(f"{type(self).__name__} takes {names}")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        known: int | None = getattr(self, "_hash", None)
        if known is None:
            known = hash((type(self), *map(self.__dict__.get, self.field_names)))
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
