"""The JSON Schemas and the reader accept the same files, apart from the differences listed here.

Usage: test_schema.py GEMWRIGHT SCHEMA-FOLDER
"""

import collections
import copy
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile

import jsonschema

HERE = pathlib.Path(__file__).parent
REMOVED = object()

# The files that are mutated, each with a pattern for the places in it. One row of a layer stands for the others.
BASES = {
    "level": {"full-level.json": r"^(?!/board/\w+/[1-9]|/source)", "small.json": r"^/(budget|drops)"},
    "library": {"full-library.json": r"^(?!/sources)", "specials-library.json": r"special_set"},
}

# Findings about the form of a file. The rest are about the game, or about other files.
FORM_CODES = {"format-newer", "key-unknown", "field-missing", "field-invalid", "board-ragged", "token-unknown",
              "cell-conflict", "reference-unknown", "spread-uncapped", "file-unreadable"}

LIMITS = [1, 8, 9, 60, 100, 256, 600, 999, 1000, 3600, 9999, 10**6, 10**7, 2**31 - 1, 2**32 - 1]
NUMBERS = [-1, -0.5, 0, 0.001, 0.5, 1.5, 3.0, *LIMITS, *(limit + 1 for limit in LIMITS)]
TEXTS = ["", "nonsense", "two words", "-dash", "x" * 32, "x" * 33, "x" * 64, "x" * 65, "é", "A1", "P16", "Q1", "A17",
         "A0", "B1-B2", "B1-C3", "r*", ".*", "r", "@", "$", "-", "I2", "I0", "Zz1", "Z", "#ff8800", "#f80", "../up.svg",
         "/root.svg", "art/a.svg"]
OF_EACH_TYPE = [None, True, False, 1, "nonsense", [], [1], ["nonsense"], {}, {"nonsense": 1}]

# The plain build tries them all, in a third of the time each.
STRIDE = 19 if os.environ.get("SANITIZED") == "true" else 1

Case = collections.namedtuple("Case", "pointer value lenient document")


def walk(value, path=()):
    yield path, value
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield from walk(member, (*path, key))


def words_of(schema):
    """For each word of the schema: all that share a list with it, and the ends of every other list."""
    lists = [[word for word in value if isinstance(word, str)]
             for path, value in walk(schema) if path[-1:] == ("enum",)]
    strangers = {word for words in lists for word in words[:1] + words[-1:]}
    return {word: sorted(strangers.union(*(others for others in lists if word in others)))
            for words in lists for word in words}


def replacements(value, words):
    """Pairs of another value, and whether it is only a lenient spelling of this one."""
    others = [REMOVED, *OF_EACH_TYPE]
    spellings = []
    if isinstance(value, bool):
        others += ["true"]
    elif isinstance(value, (int, float)):
        others += NUMBERS
        spellings = [str(value)]
    elif isinstance(value, str):
        others += TEXTS + words.get(value, [])
        spellings = [value.swapcase(), f" {value} "]
    elif isinstance(value, list) and value:
        others += [value[:1], value[::-1], *(value[:1] * count for count in (2, 4, 8, 9, 16, 17))]
    elif isinstance(value, dict):
        others += [{**value, "nonsense": 1}]
    return [(other, False) for other in others] + [(spelling, True) for spelling in spellings]


def with_defaults(value, schema):
    """Adds each key that has a default, so that a new option is tried without being written into a base."""
    for key, inner in schema.get("properties", {}).items() if isinstance(value, dict) else ():
        if "default" in inner:
            value.setdefault(key, inner["default"])
        elif inner.get("items") == {"$ref": "#/definitions/cell"}:
            value.setdefault(key, ["B2"])
        elif key in value or any("default" in member for member in inner.get("properties", {}).values()):
            with_defaults(value.setdefault(key, {}), inner)
    if isinstance(value, list) and value:
        with_defaults(value[0], schema.get("items", {}))


def mutations(base, places, words):
    for path, value in walk(base):
        pointer = "".join(f"/{key}" for key in path)
        for other, lenient in replacements(value, words) if path and re.search(places, pointer) else ():
            # All that is not on the path stays shared with the base, and is validated only once.
            parent = document = copy.copy(base)
            for key in path[:-1]:
                parent[key] = copy.copy(parent[key])
                parent = parent[key]
            if other is REMOVED:
                del parent[path[-1]]
            else:
                parent[path[-1]] = other
            yield Case(pointer, other, lenient, document)
    yield Case("", "an unknown key", False, {**base, "nonsense": 1})


def read_with_gemwright(program, cases, name):
    """The findings about the form of each case's file."""
    neighbor = (HERE / "small.json").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(cases):
            home = pathlib.Path(folder, str(number))
            home.mkdir()
            for file, text in {"level.json": neighbor, name: json.dumps(case.document)}.items():
                (home / file).write_text(text, encoding="utf-8")
        result = subprocess.run([program, "check", "--no-sim", "--format", "json", "."], cwd=folder,
                                stdout=subprocess.PIPE, check=False)
    assert result.returncode in (0, 1), f"gemwright ended with {result.returncode}"

    findings = [[] for _ in cases]
    for finding in json.loads(result.stdout)["diagnostics"]:
        path = pathlib.Path(finding["file"])
        if path.name == name and finding["code"] in FORM_CODES:
            findings[int(path.parent.name)].append(finding)
    return findings


def refusal(codes, pointer="", message=""):
    """A kind of case that only the reader refuses."""
    def applies(case, findings):
        return (findings and re.search(pointer, case.pointer)
                and all(finding["code"] in codes.split() and re.search(message, finding["message"])
                        for finding in findings))
    return applies


# The schemas describe the clean form, which a game's own parser can rely on; the reader forgives more.
LENIENCE = {
    "another letter case, outer spaces, or a number in quotes": lambda case, findings: not findings and case.lenient,
    "null for an optional key": lambda case, findings: not findings and case.value is None,
    "any value for $schema": lambda case, findings: not findings and case.pointer == "/$schema",
}

# A schema sees one value at a time; the reader also holds values against each other and against the library.
DIFFERENCES = {
    "level": {
        **LENIENCE,
        "a cell that is not floor, or a name that is not in the catalog": refusal("reference-unknown"),
        "layers that do not fit each other": refusal("board-ragged cell-conflict reference-unknown", "^/board"),
        "a symbol that is unknown, or of another layer": refusal("token-unknown board-ragged",
                                                                 "^/board|queue|^/spawn_rules"),
        "conveyors that cross, or a path through one cell twice": refusal("cell-conflict field-invalid", "^/conveyors",
                                                                          "two conveyors|twice"),
        "a path with dashes, or an empty token": lambda case, findings: (
            not findings and re.search("^/(conveyors/0/path|spawn_rules/0/(what|mark))", case.pointer)),
        "a spreader on the board without a cap": refusal("spread-uncapped"),
        "star tiers that do not rise": refusal("field-invalid", "^/stars/at", "do not rise"),
        "a proof's move that is none, or times that do not fit its moves": refusal("field-invalid", "^/proof/(mo|th)"),
        "a fence between cells that share no edge": refusal("field-invalid", "^/fences", "no edge"),
    },
    "library": {
        **LENIENCE,
        "a chapter's level that does not exist": refusal("reference-unknown", "^/chapters"),
        "the calibrated bot without a calibration": refusal("reference-unknown", "^/simulation/bot"),
        "a level that is listed twice": refusal("field-invalid", "^/chapters", "a second time"),
        "capitals in the name of a new kind": lambda case, findings: (
            not findings and case.pointer.endswith("/name") and case.value != case.value.lower()),
        "an obstacle that becomes or yields what it cannot": refusal("field-invalid reference-unknown", "",
                                                                     "become|no collectible"),
        "behaviors that do not go together": refusal("field-invalid", "/(large|countdown)$", "large|countdown"),
        "a rule that names what the library lacks": refusal("reference-unknown", "", "a rule of|no collectible"),
        "a rule that cannot be played": refusal("field-invalid", "^/obstacles/3", "cannot block|can move|pattern|put"),
        "a pattern or a reach without its area": refusal("key-unknown", "/(area|reach)$", "“(pattern|reach)” means"),
        "a special or a set that the library lacks": refusal("reference-unknown", "special_set",
                                                             "no set of|has no special"),
        "an effect of a special that cannot be played": refusal("field-invalid reference-unknown", "special_set",
                                                                "odd|pattern|special|another sort|has this name"),
        "budgets that end below their start": refusal("field-invalid", "^/budgets", "smallest budget"),
        "a property whose name, choices, range and default do not go together": refusal(
            "field-invalid", "^/(level|cell)_properties", "be a name|already|twice|a choice|is above|the default"),
        "a number as a choice": lambda case, findings: not findings and "/choices" in case.pointer,
        "a band that ends below its start": refusal("field-invalid", "^/ratings", "lowest pass rate"),
    },
}


def remembering_validator():
    """A Draft 7 validator that does not look twice at the same value under the same key's schema."""
    seen = {}

    def errors(validator, key, value, schema):
        pair = id(schema), id(value)
        if pair not in seen:
            # The value is kept, so that no other gets its id.
            seen[pair] = value, next(validator.descend(value, schema), None)
        if error := seen[pair][1]:
            yield jsonschema.ValidationError(f"{key}: {error.message}")

    def properties(validator, schemas, instance, _):
        for key in schemas.keys() & instance.keys() if isinstance(instance, dict) else ():
            yield from errors(validator, key, instance[key], schemas[key])

    def items(validator, schema, instance, _):
        assert isinstance(schema, dict), "one schema for all entries"
        for index, entry in enumerate(instance) if isinstance(instance, list) else ():
            yield from errors(validator, index, entry, schema)
    return jsonschema.validators.extend(jsonschema.Draft7Validator, {"properties": properties, "items": items})


def compare(program, schemas, kind):
    """Yields the name of each test case with what is wrong in it."""
    address = next(address for address in schemas if address.endswith(f"/{kind}.schema.json"))
    schema = schemas[address]
    validator = remembering_validator()(schema, resolver=jsonschema.RefResolver(address, schema, store=schemas))
    validator.check_schema(schema)
    bases = [json.loads((HERE / name).read_text(encoding="utf-8")) for name in BASES[kind]]
    with_defaults(bases[0], schema)
    cases = [Case("", "no change", False, base) for base in bases]
    for base, places in zip(bases, BASES[kind].values()):
        cases += list(mutations(base, places, words_of(schema)))[::STRIDE]
    findings = read_with_gemwright(program, cases, "level.json" if kind == "level" else "gemwright.json")

    yield "the unchanged files are accepted", [problem for base, found in zip(bases, findings)
                                               for problem in (*found, *validator.iter_errors(base))]

    closed = (value for _, value in walk(schema) if isinstance(value, dict) and "type" in value)
    described = {key for value in closed for key in value.get("properties", ())}
    present = {key for _, value in walk(bases) if isinstance(value, dict) for key in value}
    present.add("mark")  # no mark is built in, and these levels have no library
    yield "every key of the schema is tried", sorted(described - present)

    if kind == "library":
        explained = subprocess.check_output([program, "explain", "--format", "json"], text=True)
        codes = set(re.findall(r'"code" ?: "([a-z-]+)"', explained))
        listed = schema["properties"]["checks"]["properties"]["severity"]["propertyNames"]["enum"]
        yield "the schema lists the codes that explain does", sorted(codes ^ set(listed))

    tally = collections.Counter()
    too_strict, too_lax = [], []
    for case, found in zip(cases, findings):
        if validator.is_valid(case.document) != bool(found):
            tally["both refuse" if found else "both accept"] += 1
            continue
        reason = next((name for name, applies in DIFFERENCES[kind].items() if applies(case, found)), None)
        tally[reason] += 1
        if reason is None:
            value = "removed" if case.value is REMOVED else json.dumps(case.value)[:60]
            why = "".join(f"; {finding['code']}: {finding['message']}" for finding in found)
            (too_lax if found else too_strict).append(f"{case.pointer} {value}{why}")
    print(f"# {len(cases)} {kind} files: {dict(tally)}")

    yield "the schema accepts what the reader accepts", too_strict
    yield "the reader accepts what the schema accepts", too_lax
    if STRIDE == 1:
        yield "every listed difference occurs", [name for name in DIFFERENCES[kind] if not tally[name]]


def main():
    program, folder = (pathlib.Path(argument).resolve() for argument in sys.argv[1:])
    schemas = {path.as_uri(): json.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.json")}
    count = 0
    for kind in DIFFERENCES:
        for name, problems in compare(program, schemas, kind):
            count += 1
            print(f"{'not ok' if problems else 'ok'} {count} {kind}: {name}")
            for problem in problems:
                print(f"# {problem}")
    print(f"1..{count}")


if __name__ == "__main__":
    main()
