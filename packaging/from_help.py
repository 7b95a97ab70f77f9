"""Turns `settle --help` into a man page or shell completion: from_help.py man|bash|fish SETTLE."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from string import Template


@dataclass
class Entry:
    """A command or an option, as in `--seed N  the same seed gives...`."""

    name: str
    argument: str
    text: str

    @property
    def is_option(self):
        return self.name.startswith("-")

    @property
    def takes_path(self):
        return bool(re.search(r"FILE|DIR|\.png", self.argument))

    @property
    def choices(self):
        """The first list in its text, as in `memetic (default) or classic`."""
        if not re.match("NAME|KIND|LAYER", self.argument):
            return []
        text = re.sub(r"^for [^:;]*| \(default\)| or one of your own| or mod:name|; .*", "", self.text)
        found = re.search(r"\w+(, \w+)+( or \w+)?|\w+ or \w+", text)
        return re.split(", | or ", found[0]) if found else []


class Help:
    def __init__(self, program):
        def ask(option):
            return subprocess.run([program, option], capture_output=True, text=True, check=True).stdout

        self.version = ask("--version").strip()
        heading, *blocks = ask("--help").strip().split("\n\n")
        usage, self.summary = heading.split("\n", 1)
        self.usage = usage.removeprefix("Usage: settle ")
        self.notes = [" ".join(block.split()) for block in blocks if not block.startswith(" ")]
        entries = [entry for block in blocks if block.startswith(" ") for entry in read_entries(block)]
        self.commands = [entry for entry in entries if not entry.is_option]
        self.options = [entry for entry in entries if entry.is_option]
        self.short_options = sorted({name for entry in self.commands for name in re.findall(r"-\w", entry.argument)})


def read_entries(block):
    for line in re.sub(r"\n {3,}", " ", block).splitlines():
        heads, _, text = line.strip().partition("  ")
        for head in heads.split(", "):
            name, _, argument = head.partition(" ")
            yield Entry(name, argument, text.strip())


def roff(text):
    return r"\&" + text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def man(source):
    def table(entries):
        rows = (
            rf"\fB{roff(entry.name)}\fR \fI{roff(entry.argument)}\fR" + f"\n{roff(entry.text)}" for entry in entries
        )
        return "\n".join(f".TP\n{row}" for row in rows)

    return {
        "version": source.version,
        "summary": roff(source.summary[0].lower() + source.summary[1:].rstrip(".")),
        "usage": roff(source.usage),
        "notes": "\n.PP\n".join(map(roff, source.notes)),
        "commands": table(source.commands),
        "options": table(source.options),
    }


def bash(source):
    values = (entry for entry in source.options if entry.argument and not entry.takes_path)
    return {
        "commands": " ".join(entry.name for entry in source.commands),
        "options": " ".join([entry.name for entry in source.options] + source.short_options),
        "values": "\n".join(f"    {entry.name}) words='{' '.join(entry.choices)}' ;;" for entry in values),
    }


def fish(source):
    def describe(entry):
        return "-d '" + entry.text.split("; ")[0].replace("'", r"\'") + "'"

    def value(entry):
        if not entry.argument:
            return ""
        return "-r " if entry.takes_path else f"-x -a '{' '.join(entry.choices)}' "

    rules = [f"-f -n __fish_use_subcommand -a {entry.name} {describe(entry)}" for entry in source.commands]
    rules += [f"-l {entry.name[2:]} {value(entry)}{describe(entry)}" for entry in source.options]
    rules += [f"-s {name[1]} -r" for name in source.short_options]
    return {"rules": "\n".join(f"complete -c settle {rule}" for rule in rules)}


class Form(Template):
    delimiter = "@"  # The shells have other uses for a dollar sign.


if __name__ == "__main__":
    kind, program = sys.argv[1:]
    fields = {"man": man, "bash": bash, "fish": fish}[kind](Help(Path(program).resolve()))
    print(Form(Path(__file__).with_name(f"{kind}.in").read_text()).substitute(fields), end="")
