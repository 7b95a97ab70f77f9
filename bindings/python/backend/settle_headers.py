"""Turns the public headers into ctypes declarations. It knows the C that they use, and fails on any other."""

import re
from collections.abc import Iterator
from pathlib import Path

SCALARS = {"void": "None", "char": "c_char", "double": "c_double", "size_t": "c_size_t"} | {
    f"{sign}int{bits}_t": f"c_{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)
}
POINTERS = {"None": "c_void_p", "c_char": "c_char_p"}


def read_headers(header: Path, seen: set[Path]) -> str:
    """Returns a header without its comments, after those that it includes."""
    if header in seen:
        return ""
    seen.add(header)
    text = re.sub(r"/\*.*?\*/", " ", header.read_text(encoding="utf-8"), flags=re.S)
    included = re.findall(r"#include <settle/(.+)>", text)
    return "".join(read_headers(header.with_name(name), seen) for name in included) + text


def split_statements(text: str) -> list[str]:
    code = re.sub(r"^\s*#(.*\\\n)*.*|\bSETTLE_(BEGIN|END)\b|\bconst\b", " ", text, flags=re.M)
    return [" ".join(statement.split()) for statement in re.findall(r"((?:[^;{]|\{[^}]*\})+);", code)]


def parse_variable(text: str, is_parameter: bool = False) -> tuple[str, str]:
    """Returns the name and the ctypes type of something like `char *lines[4]`."""
    if found := re.fullmatch(r"(.+)\(\*(\w+)\) ?\((.*)\)", text.strip()):
        return found[2], f"CFUNCTYPE({parse_variable(found[1] + found[2])[1]}, *{parse_parameters(found[3])})"
    found = re.fullmatch(r"(\w+)([ *]+)(\w+)(?:\[(\w+)\])?", text.strip())
    if not found or not (found[1] in SCALARS or found[1].startswith("settle_")):
        raise ValueError(f"cannot translate '{text}'")
    base, stars, name, length = found.groups()
    kind = SCALARS.get(base, base)
    for _ in range(stars.count("*") + bool(length and is_parameter)):
        kind = POINTERS.get(kind, f"POINTER({kind})")
    return name, f"{kind} * {length}" if length and not is_parameter else kind


def parse_parameters(text: str) -> str:
    parameters = [] if text == "void" else text.split(",")
    return f"[{', '.join(parse_variable(parameter, is_parameter=True)[1] for parameter in parameters)}]"


def translate(statement: str) -> Iterator[str]:
    if found := re.fullmatch(r"enum \w+ \{(.*)\}", statement):
        yield from (constant.strip() for constant in found[1].split(","))
    elif found := re.fullmatch(r"typedef struct \w+ (?:\{(.*); \} )?(\w+)", statement):
        yield f"class {found[2]}(Structure): pass"
        if found[1]:
            fields = (f'("{name}", {kind})' for name, kind in map(parse_variable, found[1].split(";")))
            yield f"{found[2]}._fields_ = [{', '.join(fields)}]"
    elif found := re.fullmatch(r"typedef (.+)", statement):
        yield " = ".join(parse_variable(found[1]))
    elif found := re.fullmatch(r"SETTLE_API ([^(]+)\((.*)\)", statement):
        name, result = parse_variable(found[1])
        yield f'FUNCTIONS["{name}"] = ({result}, {parse_parameters(found[2])})'
    else:
        raise ValueError(f"cannot translate '{statement}'")


def declare(header: Path, library: str) -> str:
    """Returns the source of a module that declares all that a header does, for a library with this file name."""
    text = read_headers(header, set())
    lines = ["# Made from the headers by settle_headers.py.", "from ctypes import *", f"LIBRARY = {library!r}"]
    lines += ["FUNCTIONS = {}"] + [" = ".join(pair) for pair in re.findall(r"#define (SETTLE_\w+) +([\d.]+)", text)]
    lines += [line for statement in split_statements(text) for line in translate(statement)]
    return "\n".join(lines) + "\n"
