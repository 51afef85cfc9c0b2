"""libclang's C interface, through ctypes. It imports nothing of ours, so that it also runs as a script.

The bindings that come with the library lack operators, constant evaluation and half-precision types.
"""

import ctypes
import marshal
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ctypes import POINTER, c_char_p, c_double, c_int, c_longlong, c_uint, c_ulong, c_ulonglong, c_void_p
from typing import Any


class CXString(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("flags", c_uint))


class CXCursor(ctypes.Structure):
    _fields_ = (
        ("kind", c_int),
        ("extra", c_int),
        ("parent", c_void_p),
        ("node", c_void_p),
        ("unit", c_void_p),
    )


class CXType(ctypes.Structure):
    _fields_ = (("kind", c_int), ("node", c_void_p), ("unit", c_void_p))


class CXLocation(ctypes.Structure):
    _fields_ = (("manager", c_void_p), ("options", c_void_p), ("offset", c_uint))


class CXRange(ctypes.Structure):
    _fields_ = (("manager", c_void_p), ("options", c_void_p), ("begin", c_uint), ("end", c_uint))


class CXUnsavedFile(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("content", c_char_p), ("length", c_ulong))


ChildVisitor = ctypes.CFUNCTYPE(c_int, CXCursor, CXCursor, ctypes.py_object)
FieldVisitor = ctypes.CFUNCTYPE(c_int, CXCursor, ctypes.py_object)

_POSITION = (CXLocation, POINTER(c_void_p), POINTER(c_uint), POINTER(c_uint), POINTER(c_uint))
_PARSE = (c_void_p, c_char_p, POINTER(c_char_p), c_int, POINTER(CXUnsavedFile), c_uint, c_uint, c_void_p)
# The result, the parameters, and the functions that have them.
_PROTOTYPES: tuple[tuple[Any, tuple[Any, ...], str], ...] = (
    (CXString, (), "getClangVersion"),
    (c_char_p, (CXString,), "getCString"),
    (None, (CXString,), "disposeString"),
    (c_void_p, (c_int, c_int), "createIndex"),
    (c_int, _PARSE, "parseTranslationUnit2"),
    (None, (c_void_p,), "disposeTranslationUnit disposeIndex disposeDiagnostic EvalResult_dispose"),
    (CXCursor, (c_void_p,), "getTranslationUnitCursor"),
    (
        c_int,
        (c_void_p,),
        "getNumDiagnostics getDiagnosticSeverity EvalResult_getKind EvalResult_isUnsignedInt",
    ),
    (c_void_p, (c_void_p, c_uint), "getDiagnostic"),
    (CXString, (c_void_p,), "getDiagnosticSpelling getDiagnosticCategoryText getFileName"),
    (CXLocation, (c_void_p,), "getDiagnosticLocation"),
    (None, _POSITION, "getExpansionLocation"),
    (c_int, (CXLocation,), "Location_isInSystemHeader"),
    (CXLocation, (CXRange,), "getRangeStart getRangeEnd"),
    (CXLocation, (CXCursor,), "getCursorLocation"),
    (CXRange, (CXCursor,), "getCursorExtent"),
    (c_uint, (CXCursor, ChildVisitor, ctypes.py_object), "visitChildren"),
    (c_uint, (CXType, FieldVisitor, ctypes.py_object), "Type_visitFields"),
    (CXString, (c_int,), "getCursorKindSpelling getBinaryOperatorKindSpelling"),
    (CXString, (CXCursor,), "getCursorSpelling getCursorDisplayName getCursorUSR Cursor_getMangling"),
    (CXString, (CXCursor, c_void_p), "getCursorPrettyPrinted"),
    (
        CXCursor,
        (CXCursor,),
        "getCursorReferenced getCursorDefinition getCanonicalCursor getCursorSemanticParent "
        "Cursor_getVarDeclInitializer getSpecializedCursorTemplate",
    ),
    (CXCursor, (CXCursor, c_uint), "Cursor_getArgument"),
    (CXType, (CXCursor, c_uint), "Cursor_getTemplateArgumentType"),
    (c_int, (CXCursor, c_uint), "Cursor_getTemplateArgumentKind"),
    (c_longlong, (CXCursor, c_uint), "Cursor_getTemplateArgumentValue"),
    (
        CXType,
        (CXCursor,),
        "getCursorType getCursorResultType getEnumDeclIntegerType getTypedefDeclUnderlyingType",
    ),
    (
        c_int,
        (CXCursor,),
        "getCursorBinaryOperatorKind getCursorUnaryOperatorKind Cursor_getNumArguments getFieldDeclBitWidth "
        "Cursor_hasVarDeclGlobalStorage Cursor_hasVarDeclExternalStorage getCursorLinkage isCursorDefinition "
        "isInvalidDeclaration Cursor_isVariadic Cursor_isAnonymousRecordDecl Cursor_isFunctionInlined "
        "CXXMethod_isStatic CXXMethod_isConst CXXMethod_isVirtual CXXMethod_isDefaulted "
        "CXXMethod_isDeleted isVirtualBase CXXField_isMutable Cursor_getNumTemplateArguments "
        "CXXMethod_isCopyAssignmentOperator CXXMethod_isMoveAssignmentOperator Cursor_hasAttrs "
        "CXXConstructor_isCopyConstructor CXXConstructor_isMoveConstructor",
    ),
    (c_longlong, (CXCursor,), "Cursor_getOffsetOfField getEnumConstantDeclValue"),
    (c_void_p, (CXCursor,), "Cursor_Evaluate"),
    (c_longlong, (c_void_p,), "EvalResult_getAsLongLong"),
    (c_ulonglong, (c_void_p,), "EvalResult_getAsUnsigned"),
    (c_double, (c_void_p,), "EvalResult_getAsDouble"),
    (CXString, (CXType,), "getTypeSpelling"),
    (
        CXType,
        (CXType,),
        "getCanonicalType getPointeeType getElementType getResultType getUnqualifiedType Type_getNamedType",
    ),
    (CXType, (CXType, c_uint), "getArgType Type_getTemplateArgumentAsType"),
    (CXCursor, (CXType,), "getTypeDeclaration"),
    (c_int, (CXType,), "isConstQualifiedType isVolatileQualifiedType getNumArgTypes isFunctionTypeVariadic"),
    (c_longlong, (CXType,), "Type_getSizeOf Type_getAlignOf getNumElements"),
)


class Library:
    """Its attributes are the library's functions, without `clang_`. Those that return text return `str`."""

    def __init__(self, path: str) -> None:
        self.path = path
        loaded = ctypes.CDLL(path)
        for result, parameters, names in _PROTOTYPES:
            for name in names.split():
                function = loaded[f"clang_{name}"]
                function.restype, function.argtypes = result, parameters
                if result is CXString:
                    function.errcheck = self._text
                setattr(self, name, function)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name)

    def _text(self, string: Any, *_: Any) -> Any:
        content = self.getCString(string)
        self.disposeString(string)
        return os.fsdecode(content or b"")

    def parse(
        self, index: int, path: str, arguments: Sequence[str], files: Mapping[str, bytes]
    ) -> int | None:
        """A translation unit, or None if clang crashed. `files` stand in for those on disk."""
        words = (c_char_p * len(arguments))(*map(os.fsencode, arguments))
        unsaved = (CXUnsavedFile * len(files))(
            *[CXUnsavedFile(os.fsencode(name), content, len(content)) for name, content in files.items()]
        )
        unit = c_void_p()
        self.parseTranslationUnit2(
            index, os.fsencode(path), words, len(words), unsaved, len(unsaved), 0, ctypes.byref(unit)
        )
        return unit.value


def _rehearse() -> None:
    """Parse, in a process that may crash or be stopped in the caller's place."""
    library_path, seconds, memory, *request = marshal.load(sys.stdin.buffer)
    os.environ["LIBCLANG_DISABLE_CRASH_RECOVERY"] = "1"
    library = Library(library_path)
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: seconds, resource.RLIMIT_DATA: memory}
        for limit, value in limits.items():
            with suppress(ValueError):  # the user's own is lower
                resource.setrlimit(limit, (value, value))
    library.parse(library.createIndex(0, 0), *request)
    os._exit(0)


if __name__ == "__main__":
    _rehearse()
