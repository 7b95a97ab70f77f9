"""NBT and SNBT, apart from the library's own."""

import re
import struct
from typing import NamedTuple

BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, BYTES, STRING, LIST, COMPOUND, INTS, LONGS = range(1, 13)
NUMBERS = {BYTE: "b", SHORT: "h", INT: "i", LONG: "q", FLOAT: "f", DOUBLE: "d"}
ARRAYS = {BYTES: "B", INTS: "i", LONGS: "Q"}
SUFFIXES = {BYTE: "b", SHORT: "s", INT: "", LONG: "L", FLOAT: "f", DOUBLE: "d"}
TOKEN = re.compile(r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[-+.\w]+|[{}\[\]:;,])""", re.ASCII)


class Tag(NamedTuple):
    kind: int
    value: object


def plain(tag):
    if tag.kind == COMPOUND:
        return {name: plain(member) for name, member in tag.value.items()}
    return [plain(item) for item in tag.value] if tag.kind == LIST else tag.value


def read(data):
    """Returns the root's name and the root."""
    offset = 1

    def unpack(form):
        nonlocal offset
        values = struct.unpack_from(">" + form, data, offset)
        offset += struct.calcsize(">" + form)
        return values

    def payload(kind):
        if kind in NUMBERS:
            return unpack(NUMBERS[kind])[0]
        if kind in ARRAYS:
            return list(unpack(f"{unpack('i')[0]}{ARRAYS[kind]}"))
        if kind == STRING:
            halves = unpack(f"{unpack('H')[0]}s")[0].decode("utf-8", "surrogatepass")
            return halves.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if kind == LIST:
            item, length = unpack("bi")
            return [Tag(item, payload(item)) for _ in range(length)]
        members = {}
        while member := unpack("b")[0]:
            name = payload(STRING)
            members[name] = Tag(member, payload(member))
        return members

    name, root = payload(STRING), Tag(COMPOUND, payload(COMPOUND))
    assert offset == len(data)
    return name, root


def encode(tag):
    kind, value = tag
    if kind in NUMBERS:
        return struct.pack(">" + NUMBERS[kind], value)
    if kind in ARRAYS:
        return struct.pack(f">i{len(value)}{ARRAYS[kind]}", len(value), *value)
    if kind == STRING:
        stored = value.encode("utf-8", "surrogatepass")
        return struct.pack(">H", len(stored)) + stored
    if kind == LIST:
        return struct.pack(">bi", value[0].kind if value else 0, len(value)) + b"".join(map(encode, value))
    return (
        b"".join(bytes([member.kind]) + encode(Tag(STRING, name)) + encode(member) for name, member in value.items())
        + b"\0"
    )


def write(root):
    return b"\x0a\0\0" + encode(root)


def parse(text, has_escapes=True):
    """As strict as the game. Before 1.21.5, only a quote or a backslash may be escaped."""
    tokens = TOKEN.findall(text)[::-1]
    if TOKEN.sub("", text).strip():
        raise ValueError(f"not SNBT: {text}")
    escapes = {"\\": "\\", '"': '"', "'": "'"} | ({"n": "\n"} if has_escapes else {})

    def unquote(token):
        return re.sub(r"\\(.)", lambda found: escapes[found[1]], token[1:-1]) if token[0] in "\"'" else token

    def items(end, take):
        found = []
        while tokens[-1] != end:
            assert not found or tokens.pop() == ","
            found.append(take())
        tokens.pop()
        return found

    def member():
        name = unquote(tokens.pop())
        assert tokens.pop() == ":"
        return name, value()

    def value():
        token = tokens.pop()
        if token == "{":
            return Tag(COMPOUND, dict(items("}", member)))
        if token == "[" and tokens[-2:] == [";", "I"]:
            del tokens[-2:]
            return Tag(INTS, [item.value for item in items("]", value)])
        if token == "[":
            return Tag(LIST, items("]", value))
        if number := re.fullmatch(r"(-?\d+(?:\.\d+)?)([bsLfd]?)", token):
            kind = next(kind for kind, suffix in SUFFIXES.items() if suffix == number[2])
            return Tag(kind, (float if kind >= FLOAT else int)(number[1]))
        return Tag(STRING, unquote(token))

    whole = value()
    assert not tokens
    return whole


def show(tag):
    kind, value = tag
    if kind in SUFFIXES:
        return f"{value}{SUFFIXES[kind]}"
    if kind in ARRAYS:
        return f"[{'B' if kind == BYTES else 'I' if kind == INTS else 'L'};{','.join(map(str, value))}]"
    if kind == STRING:
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
    if kind == LIST:
        return f"[{','.join(map(show, value))}]"
    return "{" + ",".join(f"{show(Tag(STRING, name))}:{show(member)}" for name, member in value.items()) + "}"
