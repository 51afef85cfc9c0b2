"""What every family of intrinsics is made of: a table of signatures, and a definition for each."""

from .declarations import Declaration, Listing
from .definition import Definition, Operand, Role, stated_element
from .exports import Exports
from .signature import Parameter, Signature
from .table import Intrinsic, Table

__all__ = [
    "Declaration",
    "Definition",
    "Exports",
    "Intrinsic",
    "Listing",
    "Operand",
    "Parameter",
    "Role",
    "Signature",
    "Table",
    "stated_element",
]
