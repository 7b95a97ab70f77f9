"""The declarations that were made from the headers, against what the compiler makes of them."""

import ctypes
import re
import subprocess
import sys
from pathlib import Path

import settle
from settle import _c
from support import PACKAGE, ROOT, Case

HEADERS = "".join(path.read_text() for path in (ROOT / "include/settle").glob("*.h"))
NOT_BOUND = {
    "settle_world_attach",
    "settle_world_abandon",  # It is for signal handlers in C.
    "settle_name_compare",  # Python has difflib.
    "settle_export_options_check",  # These two only fail sooner.
    "settle_village_options_check",
    "settle_palettes_count",  # The lists of names tell the rest.
    "settle_village_count_terms",
    "settle_export_get_format_name",  # Format has them.
    "settle_export_get_format_extension",
}
SCALARS = {ctypes.c_char: "char", ctypes.c_double: "double", ctypes.c_char_p: "char *", ctypes.c_void_p: "void *"}
SCALARS |= {getattr(ctypes, f"c_{u}int{bits}"): f"{u}int{bits}_t" for u in ("", "u") for bits in (8, 16, 32, 64)}


def spell(kind):
    if kind is None or kind in SCALARS:
        return SCALARS.get(kind, "void")
    if issubclass(kind, ctypes.Structure):
        return kind.__name__
    if issubclass(kind, ctypes.Array):
        return f"__typeof__({spell(kind._type_)}[{kind._length_}])"
    if issubclass(kind, ctypes._Pointer):
        return f"{spell(kind._type_)} *"
    return spell_function(kind._restype_, kind._argtypes_) + " *"


def spell_function(result, parameters):
    return f"__typeof__({spell(result)} ({', '.join(map(spell, parameters)) or 'void'}))"


def claims():
    for name, value in vars(_c).items():
        if name.startswith("SETTLE_"):
            yield f"{name} == {value}"
        elif name.startswith("settle_") and hasattr(value, "_fields_"):
            yield f"sizeof({name}) == {ctypes.sizeof(value)}"
            for field, kind in value._fields_:
                yield f"offsetof({name}, {field}) == {getattr(value, field).offset}"
                yield f"__builtin_types_compatible_p(__typeof__((({name} *)0)->{field}), {spell(kind)})"
    for name, signature in _c.FUNCTIONS.items():
        yield f"__builtin_types_compatible_p(__typeof__({name}), {spell_function(*signature)})"


class Declarations(Case):
    def compile(self, claims):
        # ctypes has no const.
        source = "#define const\n#include <settle/settle.h>\n"
        source += "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
        command = ["cc", "-fsyntax-only", f"-I{ROOT}/include", "-xc", "-"]
        return subprocess.run(command, input=source, text=True, capture_output=True)

    def test_the_compiler_agrees(self):
        result = self.compile(claims())
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_the_compiler_can_disagree(self):
        wrong = spell_function(ctypes.c_int32, [])
        result = self.compile([f"__builtin_types_compatible_p(__typeof__(settle_version_get), {wrong})"])
        self.assertIn("static assertion failed", result.stderr.replace("_", " "))

    def test_every_function_is_declared_and_used(self):
        functions = set(re.findall(r"\b(settle_\w+)\(", HEADERS))
        self.assertEqual(set(_c.FUNCTIONS), functions)
        source = "".join(path.read_text() for path in (PACKAGE / "settle").glob("*.py"))
        self.assertEqual(functions - set(re.findall(r"(?:quick|slow)\.(\w+)", source)), NOT_BOUND)

    def test_every_constant_of_an_enum_has_a_member(self):
        kinds = {"LAYER": settle.Layer, "KEPT": settle.KeptReason, "SEARCH": settle.Method, "EXPORT": settle.Format}
        for prefix, kind in kinds.items():
            names = set(re.findall(rf"SETTLE_{prefix}_(\w+) =", HEADERS)) - {"BY_EXTENSION"}
            self.assertEqual(names, set(kind.__members__) - {"NONE"})
        self.assertEqual(len(re.findall(r"SETTLE_ERROR_\w+ =", HEADERS)), len(settle.errors.BY_STATUS))

    def test_unknown_c_is_refused(self):
        sys.path.append(str(PACKAGE / "backend"))
        import settle_headers

        for text in "SETTLE_API long settle_f(void);", "typedef struct settle_s { uint32_t a : 3; } settle_s;":
            (self.folder / "new.h").write_text(text)
            self.assertRaisesRegex(ValueError, "cannot translate", settle_headers.declare, self.folder / "new.h", "")

    def test_the_package_is_typed_and_has_its_own_library(self):
        folder = Path(settle.__file__).parent
        self.assertTrue((folder / "py.typed").exists())
        self.assertEqual(Path(settle._library.slow._name).parent, folder)
