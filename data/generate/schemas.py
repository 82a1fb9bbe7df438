"""The JSON Schemas of a level and of a library file."""

import json
import re
from typing import Any

from tables import Key, Tables

Schema = dict[str, Any]

SPECIAL = r"[.roygbpcwn]([-|*+@]|:[a-z][a-z0-9_-]*)|@"
PIECE = rf"[.roygbpcw]|{SPECIAL}"
PARAMETER = r"\d+x\d+|\d+|[roygbpcw]+|[v<^>]|s[1-8]|#\d+(\.\d+)?"
OBSTACLE = rf"[A-Z][A-Za-z]?([1-9]\d?)?(:({PARAMETER}))*"
TOKENS = {"terrain": "[._#]", "pieces": f"{PIECE}|[$-]|{OBSTACLE}", "gravity": "[.v^<>]"}


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def text(pattern: str) -> Schema:
    return {"type": "string", "pattern": pattern}


def array(items: Schema, least: float = 0, most: float = 0) -> Schema:
    limits = {"minItems": least, "maxItems": most}
    return {"type": "array", **{name: limit for name, limit in limits.items() if limit}, "items": items}


def plain(markdown: str) -> str:
    return re.sub(r"\[(.*?)\]\(.*?\)", r"\1", markdown).replace("`", "") + "."


class Schemas:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        rows = "|".join(str(row) for row in range(1, tables.side + 1))
        self.cell = f"[A-{chr(ord('A') + tables.side - 1)}]({rows})"

    def of_type(self, key: Key) -> Schema:
        side = self.tables.side
        match key.type:
            case "FLAG":
                return {"type": "boolean"}
            case "WHOLE" | "SEED" | "NUMBER":
                return {"type": "number" if key.type == "NUMBER" else "integer",
                        "minimum": key.least, "maximum": key.most}
            case "WORD":
                return {"enum": key.allowed_words}
            case "WORDS":
                return array({"enum": key.words})
            case "CELL":
                return ref("cell")
            case "CELLS":
                return array(ref("cell"))
            case "EDGES":
                return array(text(f"^{self.cell}-{self.cell}$"))
            case "MOVE":
                return text(f"^({self.cell}(-{self.cell})?|up|down|left|right)$")
            case "TARGET" | "NAME":
                return {"anyOf": [ref("color"), ref("special"), ref("obstacle")]}
            case "SPECIAL":
                return text(f"^({SPECIAL})$")
            case "LAYER":
                token = "(" + TOKENS.get(key.layer, rf"\.|{OBSTACLE}") + ")"
                return array(text(rf"^\s*{token}(\s+{token}){{0,{side - 1}}}\s*$"), 1, side)
            case "THING":
                return text(f"^({TOKENS.get(key.layer, OBSTACLE)})$")
            case "PATH":
                return text(f"^{self.cell}( +{self.cell})+$")
            case "PATTERN":
                return text(r"^[.xX ]+(/[.xX ]+)*$")
            case "QUEUE":
                return text(rf"^\s*(({PIECE}|{OBSTACLE})(\s+|$))*$")
            case "DROPS":
                return {"type": "object", "propertyNames": {"anyOf": [ref("color"), ref("obstacle")]},
                        "additionalProperties": {"type": "number", "minimum": 0},
                        "not": {"additionalProperties": {"const": 0}}}
            case "TEXT":
                return {"type": "string"}
            case "HELD":
                return {"type": "object"}
            case "ANY":
                return {"type": "string"} if key.name == "$schema" else {}
            case "CHARS":
                return {"type": "string", "maxLength": key.size - 1}
            case "ID":
                return text(f"^[A-Za-z0-9][A-Za-z0-9._-]{{0,{key.size - 2}}}$")
            case "KIND":
                return ref("obstacle")
            case "SYMBOL":
                return text("^[A-Z][A-Za-z]?$")
            case "COLOR":
                return text("^#[0-9a-fA-F]{6}$")
            case "ART":
                return {"type": "string", "minLength": 1, "maxLength": key.size - 1,
                        "not": {"pattern": r"^[/\\]|(^|[/\\])\.\.([/\\]|$)"}}
            case "OBJECT" | "PROOF":
                return self.of_object(key)
            case "LIST":
                unique = any(member.unique or member.type == "KIND" for member in key.entry.keys)
                return array(self.of_key(key.entry), key.least, key.most) | ({"uniqueItems": True} if unique else {})
            case "MAP" if key.name == "look":
                return {"type": "object", "additionalProperties": self.of_key(key.entry)}
            case "MAP":
                return {"type": "object", "propertyNames": {"enum": key.words} if key.words else ref("obstacle"),
                        "additionalProperties": self.of_key(key.entry)}
        raise ValueError(f"schemas.py does not know the type of key {key.type}")

    def of_key(self, key: Key) -> Schema:
        schema = self.of_type(key)
        notes = {"description": plain(key.about)} if key.about else {}
        if key.name and key.default is not None and not key.required and not key.absent:
            notes["default"] = key.default
        # Draft 7 ignores whatever stands beside a reference.
        return notes | ({"allOf": [schema]} if notes and "$ref" in schema else schema)

    def closed(self, members: list[Key]) -> Schema:
        required = [key.name for key in members if key.required and not key.optional_under]
        return {"type": "object", **({"required": required} if required else {}), "additionalProperties": False,
                "properties": {key.name: self.of_key(key) for key in members}}

    def of_object(self, key: Key) -> Schema:
        if not any(member.when for member in key.keys):
            return self.closed(key.members)
        first = key.keys[0]
        if first.name == "sort":
            return self.of_kind(key)
        variants = [self.closed([member for member in key.members if member.applies_to(variant)])
                    for variant in range(len(first.words))]
        for word, variant in zip(first.words, variants) if first.written else ():
            variant["properties"][first.name] = {"const": word}
        return {"oneOf": variants}

    def of_kind(self, key: Key) -> Schema:
        """An entry with the name of something built in changes it, and so needs no other key."""
        sort = int(key.usual)
        schema = self.closed([member for member in key.members if member.applies_to(sort)])
        new: Schema = {"required": schema["required"]}
        if "symbol" in schema["properties"]:
            new["properties"] = {"symbol": {"minLength": 2}}
        built_in = [name for name, its_sort in self.tables.built_in.items() if its_sort == sort]
        schema["required"] = ["name"]
        schema["allOf"] = [{"if": {"properties": {"name": {"enum": built_in}}}, "else": new} if built_in else new]
        if "layer" in schema["properties"]:
            schema["allOf"].append({
                "if": {"required": ["layer"], "properties": {"layer": {"not": {"const": "pieces"}}}},
                "then": {"properties": {"falls": {"const": False}, "class": {"not": {"const": "spreader"}}}}})
        return schema

    def of_file(self, title: str, key: Key, newest: int) -> Schema:
        schema: Schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **self.of_object(key)}
        version = schema["properties"]["format"]
        schema["properties"]["format"] = {"description": version["description"], "enum": list(range(1, newest + 1))}
        longest = self.tables.library.find("obstacles.name").size - 1
        schema["definitions"] = {
            "cell": text(f"^{self.cell}$"),
            "color": {"enum": self.tables.colors},
            "special": {"enum": self.tables.specials},
            "obstacle": text(f"^[a-z]([a-z0-9_ -]{{0,{longest - 2}}}[a-z0-9_-])?$")
            | {"not": {"anyOf": [ref("color"), ref("special")]}},
        }
        return schema

    def level(self) -> Schema:
        tables = self.tables
        schema = self.of_file("Gemwright level", tables.level, tables.level_format)
        schema["required"].remove("drops")
        some_color = {"anyOf": [{"required": [color], "properties": {color: {"exclusiveMinimum": 0}}}
                                for color in tables.colors]}
        schema["allOf"] = [{"if": {"properties": {"rules": {"enum": tables.need_drops}}},
                            "then": {"required": ["drops"], "properties": {"drops": some_color}}}]
        for key in (key for key in tables.level.members if key.optional_under):
            free = [rules for rules, features in tables.features.items() if features & key.optional_under]
            schema["allOf"].append({"if": {"required": ["rules"], "properties": {"rules": {"enum": free}}},
                                    "else": {"required": [key.name], "properties": {key.name: {"minItems": 1}}}})
        return schema

    def library(self) -> Schema:
        schema = self.of_file("Gemwright library", self.tables.library, self.tables.library_format)
        schema["properties"]["checks"]["properties"]["ignore"]["items"]["properties"]["reason"]["pattern"] = r"\S"
        return schema


def to_text(value: Any, indent: str = "") -> str:
    """JSON with each value on one line where it fits, so that a schema can be read and compared."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(indent + flat) <= 110 or not isinstance(value, (dict, list)):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + to_text(entry, inner) for entry in value) + f"\n{indent}]"
    members = (f'{inner}"{key}": {to_text(entry, inner)}' for key, entry in value.items())
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"
