"""What each operand means. Its C type says what its lanes are."""

from ..model.intrinsics import Operand, Role, stated_element
from ..model.types.scalars import uint8_t
from .forms import Form
from .registry import Entry


def operands_of(form: Form, entry: Entry) -> tuple[Operand, ...]:
    roles = [Role.stated_by(parameter) for parameter in form.signature.parameters]
    for at, role in entry.roles.items():
        roles[at] = role
    elements = (stated_element(parameter.type) or uint8_t for parameter in form.signature.parameters)
    return tuple(map(Operand, roles, elements))
