"""The parameters of a kernel template."""

from typing import Any, ClassVar, TypeGuard

from .value import Value, is_a

REQUIRED = object()


class TemplateParameter(Value):
    """Stands for a type, or any other constant, until a template is instantiated."""

    __slots__ = ()
    default: ClassVar[object]


def typename(name: str, default: object = REQUIRED) -> Any:
    """A template parameter. Bind it to a variable of the same name: `T = c.typename("T")`.

    The default may be an earlier parameter.
    """
    return type(name, (TemplateParameter,), {"__slots__": (), "default": default})


def is_template_parameter(thing: object) -> TypeGuard[type[TemplateParameter]]:
    return is_a(thing, TemplateParameter)
