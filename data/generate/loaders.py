"""The resolved form as a game's loader sees it, after core/runtime/resolved/resolved-keys.c."""

import dataclasses
import json
from collections.abc import Iterator
from typing import Any

from tables import Key

NUMBERS = {"FLAG": "int", "WHOLE": "int", "NUMBER": "int", "CELL": "int", "SEED": "long"}
LISTS = {"WORDS": "string[]", "LAYER": "string[]", "QUEUE": "string[]", "CELLS": "int[]", "EDGES": "int[]",
         "PATH": "int[]"}
CLASS_NAMES = {"tutorial": "Step", "options": "Options", "cell_properties": "CellProperties"}


@dataclasses.dataclass
class Field:
    name: str
    type: str  # as C# spells it
    default: Any  # None if every file has the key
    key: Key
    fields: list["Field"] = dataclasses.field(default_factory=list)  # of an object, or of the entries of a list


def class_name(name: str) -> str:
    return CLASS_NAMES.get(name, name.removesuffix("s").title().replace("_", ""))


def fields_of_key(key: Key) -> Iterator[Field]:
    name = key.shipped_as or key.name
    if key.type == "OBJECT" and not key.shipped_as:
        yield from fields_of(key)
    elif key.type == "OBJECT":
        yield Field(name, class_name(name), {}, key, fields_of(key))
    elif key.type == "DROPS":
        yield Field(name, "Drop[]", [], key, [Field("name", "string", None, key), Field("weight", "int", None, key)])
    elif key.type == "LIST" and key.entry.type == "OBJECT":
        yield Field(name, class_name(name) + "[]", [], key, fields_of(key.entry))
    elif key.type == "LIST":
        yield Field(name, NUMBERS.get(key.entry.type, "string") + "[]", [], key)
    elif key.type in LISTS:
        for side in ("_right", "_below") if key.type == "EDGES" else ("",):
            yield Field(name + side, LISTS[key.type], key.default or [], key)
    elif key.type in NUMBERS:
        yield Field(name, NUMBERS[key.type], round((key.default or min(key.usual, 0)) * key.parts), key)
    else:
        yield Field(name, "string", key.default or "", key)


def fields_of(key: Key) -> list[Field]:
    fields = [field for member in key.keys if member.shipped for field in fields_of_key(member)]
    return [dataclasses.replace(field, default=None) if field.key.essential else field for field in fields]


def objects(level: Key) -> dict[str, list[Field]]:
    """The fields of every kind of object in the form, by the key under which it stands."""
    found: dict[str, list[Field]] = {}

    def note(name: str, fields: list[Field]) -> None:
        found.setdefault(name, fields)
        for field in fields:
            if field.fields:
                note(field.name, field.fields)
    note("levels", fields_of(level))
    return found


def c_sharp_field(field: Field) -> str:
    value = json.dumps(field.default).replace("[", "{ ").replace("]", " }").replace("{  }", "{ }")
    start = "" if field.default is None else f" = new {field.type}()" if field.default == {} else f" = {value}"
    return f"        public {field.type} {field.name}{start};\n"


def c_sharp(level: Key) -> str:
    return "\n".join(f"    [Serializable]\n    public partial class {class_name(name)}\n    {{\n"
                     + "".join(map(c_sharp_field, fields)) + "    }\n" for name, fields in objects(level).items())


def gdscript(level: Key) -> str:
    lines = ["const DEFAULTS = {"]
    for name, fields in objects(level).items():
        rows = [f'\t\t"{field.name}": {json.dumps(field.default)},' for field in fields if field.default is not None]
        lines += [f'\t"{name}": {{', *rows, "\t},"] if rows else []
    return "\n".join([*lines, "}", ""])
