"""The template holds every message, each translation is whole, and the validator speaks them."""

import re

from harness import SOURCE, Case, main, sealed

PO = SOURCE / "po"
LANGUAGES = (PO / "LINGUAS").read_text().split()
MARKED = re.compile(r'\b(N?C?_|ngettext|g_dngettext) ?\(|translatable="yes"')
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "note", "gw.note", "gw.refuse", "phrase"]
UPDATE = "docs/recipes.md says how to update the translations"


class Translations(Case):
    def test_every_file_with_a_message_is_listed(self):
        marked = {str(path.relative_to(SOURCE)) for folder in ["core", "editor", "validator"]
                  for path in (SOURCE / folder).rglob("*")
                  if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text())}
        self.assertEqual(marked - set((PO / "POTFILES").read_text().split()), set())

    def test_every_message_is_translated(self):
        self.command("xgettext", "--from-code=UTF-8", f"--directory={SOURCE}", f"--files-from={PO}/POTFILES",
                     *(f"--keyword={word}" for word in KEYWORDS), "--output=now.pot")
        for arguments in [["--use-untranslated", PO / "gemwright.pot"], *([PO / f"{name}.po"] for name in LANGUAGES)]:
            done = self.command("msgcmp", *arguments, "now.pot", status=None)
            self.assertEqual(done.returncode, 0, f"{done.stderr[-2000:]}{UPDATE}")
        for name in LANGUAGES:
            self.command("msgfmt", "--check", "--output-file=/dev/null", PO / f"{name}.po")

    def test_findings_speak_the_language_and_keep_their_codes(self):
        self.command("localedef", "-i", "en_US", "-f", "UTF-8", "./en_US.UTF-8")
        self.write("levels/a.json", sealed("a"))
        messages = set()
        for name in ["en", *LANGUAGES]:
            locale = {"LOCPATH": str(self.folder), "LC_ALL": "en_US.UTF-8", "LANGUAGE": name}
            found, = self.json("check", "levels", "--no-sim", env=locale, status=1)["diagnostics"]
            self.assertEqual((found["code"], found["cells"]), ("target-unreachable", ["A6"]))
            messages.add(found["message"])
        self.assertEqual(len(messages), 1 + len(LANGUAGES))


if __name__ == "__main__":
    main()
