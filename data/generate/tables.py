"""The tables of keys, as describe-keys.c prints them. core/runtime/keys/key.h explains the members."""

import dataclasses
import json
from typing import Any


@dataclasses.dataclass
class Key:
    name: str
    type: str
    size: int
    required: bool
    unique: bool
    essential: bool
    written: bool
    shipped: bool
    about: str
    absent: str
    least: float
    most: float
    usual: float
    words: list[str]
    layer: str
    when: int
    optional_under: int
    since: int
    shipped_as: str
    parts: int
    keys: list["Key"]

    @property
    def entry(self) -> "Key":
        """The row of the entries of a list or a map."""
        return self.keys[0]

    @property
    def members(self) -> list["Key"]:
        """The keys of an object in a level or library file."""
        return [key for key in self.keys if key.written]

    @property
    def allowed_words(self) -> list[str]:
        return self.words[int(self.least):int(self.most) + 1] if self.most else self.words

    @property
    def default(self) -> Any:
        """What a file would have to say to mean the same as without the key, or None if it cannot."""
        if self.type == "FLAG":
            return bool(self.usual)
        if self.type == "WORDS":
            return [word for bit, word in enumerate(self.words) if int(self.usual) >> bit & 1]
        if self.type not in ("WHOLE", "SEED", "NUMBER", "WORD") or self.usual < self.least:
            return None
        return self.words[int(self.usual)] if self.type == "WORD" else self.usual

    def applies_to(self, variant: int) -> bool:
        return not self.when or bool(self.when >> variant & 1)

    def find(self, path: str) -> "Key":
        """The key at a path such as "spawners.special". A list stands for its entry."""
        key = self
        for name in path.split(".") if path else ():
            holder = key.entry if key.type in ("LIST", "MAP") else key
            key = next(member for member in holder.members if member.name == name)
        return key


@dataclasses.dataclass
class Tables:
    level: Key
    library: Key
    level_format: int
    library_format: int
    side: int
    colors: list[str]
    specials: list[str]
    features: dict[str, int]
    need_drops: list[str]
    built_in: dict[str, int]


def parse(text: str) -> Tables:
    return Tables(**json.loads(text, object_hook=lambda row: Key(**row) if "shipped_as" in row else row))
