"""The functions of gemwright.h, as methods for C# and for Godot."""

import dataclasses
import html
import pathlib
import re
import textwrap

HEADER = pathlib.Path(__file__).resolve().parents[2] / "core/runtime/api/include/gemwright.h"
KINDS = {"void": "nothing", "int": "int", "uint32_t": "uint32", "int64_t": "int64", "char *": "text",
         "GemwrightLevels *": "levels", "GemwrightGame *": "game"}
HANDLES = ("levels", "game")
# The header has no type for yes and no.
FLAGS = re.compile(r"gemwright_game_((is|has|can)_\w+|play|tap_takes|event_breaks)")
COMMENT_OR_FUNCTION = re.compile(r"/\*(.*?)\*/|^(\w[\w *]*?) ?\b(gemwright_\w+) \(([^)]*)\);|\n\n", re.S | re.M)
LIFETIME = re.compile(r"(?<=\.)\s+(It|(The|A)\s+\w+)\s+lasts\s+until[^.]*\.|,\s+and\s+lasts\s+until[^.]*")

C_SHARP = {"nothing": "void", "flag": "bool", "int": "int", "uint32": "uint", "int64": "long", "text": "string",
           "levels": "Levels", "game": "Game"}
MEMBERS = {"text": "text", "levels": "handle", "game": "handle"}
C_SHARP_WORDS = {"base", "checked", "event", "fixed", "in", "is", "lock", "object", "out", "params", "ref", "string"}


@dataclasses.dataclass
class Function:
    name: str
    gives: str
    takes: dict[str, str]  # the kind of each parameter, by its name
    comment: str

    @property
    def receiver(self) -> str:
        """The handle that it is called on, or "" if it is static."""
        first = next(iter(self.takes.values()), "")
        return first if first in HANDLES else ""

    @property
    def owner(self) -> str:
        return self.receiver or (self.gives if self.gives in HANDLES else "library")

    @property
    def method(self) -> str:
        """gemwright_game_play is game.play, and gemwright_game_new, which takes the levels, is levels.new_game."""
        name = self.name.removeprefix("gemwright_")
        subject, _, verb = name.partition("_")
        return verb if subject == self.owner else f"{verb}_{subject}" if subject in HANDLES else name

    @property
    def arguments(self) -> list[tuple[str, str]]:
        return list(self.takes.items())[bool(self.receiver):]


def kind_of(c_type: str, function: str) -> str:
    kind = KINDS.get(c_type.removeprefix("const ").strip())
    if kind is None:
        raise ValueError(f"{function} uses the type “{c_type}”; teach it to {__file__}")
    return kind


def functions() -> list[Function]:
    found, comment = [], ""
    for match in COMMENT_OR_FUNCTION.finditer(HEADER.read_text(encoding="utf-8")):
        if match[3]:
            takes = {name: kind_of(c_type, match[3])
                     for c_type, name in re.findall(r"(\w[\w ]*[ *])(\w+)(?:,|$)", match[4])}
            gives = "flag" if FLAGS.fullmatch(match[3]) else kind_of(match[2], match[3])
            found.append(Function(match[3], gives, takes, comment))
        else:
            comment = re.sub(r"\n \* ?", "\n", match[1] or "").strip()
    return found


def methods() -> list[Function]:
    """Each language frees in its own way."""
    return [function for function in functions() if function.method != "free"]


def c_table() -> str:
    lines = ["/* ./dev generate writes this file from gemwright.h. */", "/* clang-format off */", "#pragma once", "",
             '#include "call.h"', ""]
    for it in methods():
        values = ", ".join(f"in[{i}].{MEMBERS.get(kind, 'number')}" for i, kind in enumerate(it.takes.values()))
        result = "" if it.gives == "nothing" else f"out->{MEMBERS.get(it.gives, 'number')} = "
        name = it.name.removeprefix("gemwright_")
        lines.append(f"static void call_{name} (const Value *in, Value *out) {{ {result}{it.name} ({values}); }}")
    lines += ["", "static const Call calls[] = {"]
    for it in methods():
        takes = ", ".join(f'{{ "{name}", KIND_{kind.upper()} }}' for name, kind in it.arguments) or "{ 0 }"
        lines.append(f'  {{ KIND_{it.owner.upper()}, "{it.method}", call_{it.name.removeprefix("gemwright_")}, '
                     f"{str(not it.receiver).lower()}, KIND_{it.gives.upper()}, {len(it.arguments)}, {{ {takes} }} }},")
    longest = max(len(it.arguments) for it in methods())
    return "\n".join([*lines, "};", f'_Static_assert (MOST_ARGUMENTS >= {longest}, "raise it in call.h");', ""])


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return "@" * (name in C_SHARP_WORDS) + name[0] + pascal(name)[1:]


def c_sharp_method(it: Function, with_comment: bool) -> list[str]:
    def passed(name: str, kind: str) -> str:
        return f"Utf8.Encode({camel(name)})" if kind == "text" else camel(name)

    values = ["Pointer"] * bool(it.receiver) + [passed(*argument) for argument in it.arguments]
    call = f"Native.{it.name}({', '.join(values)})"
    call = {"text": f"Utf8.Decode({call})", "flag": f"{call} != 0", "levels": f"Levels.Own({call})",
            "game": f"Game.Own({call})"}.get(it.gives, call)
    parameters = ", ".join(f"{C_SHARP[kind]} {camel(name)}" for name, kind in it.arguments)
    head = f"public {'static ' * (not it.receiver)}{C_SHARP[it.gives]} {pascal(it.method)}({parameters})"
    # C# has its own copy of a text.
    comment = LIFETIME.sub("", it.comment).replace("NULL", "null").strip()
    summary = ["<summary>", *html.escape(comment, quote=False).splitlines(), "</summary>"] * with_comment
    lines = [f"/// {line}".rstrip() for line in summary]
    if not it.receiver:
        return [*lines, f"{head} => {call};"]
    body = f"{{ {call}; GC.KeepAlive(this); }}" if it.gives == "nothing" else f"=> Keep({call});"
    return [*lines, f"{head} {body}"]


def c_sharp_import(it: Function) -> list[str]:
    native = {**C_SHARP, "flag": "int", "text": "IntPtr", "levels": "IntPtr", "game": "IntPtr"}
    takes = ", ".join(f"{'byte[]' if kind == 'text' else native[kind]} {camel(name)}"
                      for name, kind in it.takes.items())
    return ['[DllImport(Name, CallingConvention = CallingConvention.Cdecl)]',
            f"internal static extern {native[it.gives]} {it.name}({takes});"]


def c_sharp() -> str:
    def block(head: str, members: list[list[str]]) -> str:
        return f"{head}\n{{\n" + textwrap.indent("\n\n".join(map("\n".join, members)), "    ") + "\n}"

    heads = {"library": "public static class Library", "levels": "public sealed partial class Levels",
             "game": "public sealed partial class Game"}
    classes = []
    for owner, head in heads.items():
        own = [it for it in methods() if it.owner == owner]
        comments = ["", *(it.comment for it in own)]
        classes.append([block(head, [c_sharp_method(it, it.comment not in ("", before))
                                     for it, before in zip(own, comments)])])
    classes.append([block("static partial class Native", list(map(c_sharp_import, functions())))])
    return ("// ./dev generate writes this file from gemwright.h, whose comments it carries.\n"
            f"using System;\nusing System.Runtime.InteropServices;\n\n{block('namespace Gemwright', classes)}\n")
