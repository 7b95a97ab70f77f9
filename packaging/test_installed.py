"""Tries an installed man page and completion in man, bash and fish: test_installed.py PREFIX."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PREFIX = Path(sys.argv.pop()).resolve()
SETTLE = PREFIX / "bin/settle"
BASH_FILE = PREFIX / "share/bash-completion/completions/settle"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0 and not done.stderr, done
    return done.stdout


def bash(line):
    script = 'source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _settle; echo "${COMPREPLY[@]}"'
    return set(run("bash", "-c", script, BASH_FILE, *line.replace("=", " = ").split(" ")).split())


def fish(line):
    file = PREFIX / "share/fish/vendor_completions.d/settle.fish"
    script = "set PATH $argv[3] $PATH; source $argv[1]; complete -C $argv[2]"
    offers = run("fish", "--no-config", "-c", script, file, line, SETTLE.parent)
    return {offer.split("\t")[0] for offer in offers.splitlines()}


HELP = run(SETTLE, "--help")


class InstalledTest(unittest.TestCase):
    def test_the_man_page_says_all_that_the_help_does(self):
        page = run("man", "--warnings", "-M", PREFIX / "share/man", "settle", env={**os.environ, "MANWIDTH": "400"})
        for line in HELP.replace("--help,", "--help\n").splitlines()[2:]:
            self.assertIn("".join(line.split()), "".join(page.split()))

    def test_commands_and_options_are_offered(self):
        for shell in bash, fish:
            self.assertEqual(shell("settle "), set(re.findall(r"^  (\w+)", HELP, re.MULTILINE)))
            self.assertEqual(shell("settle build --"), set(re.findall(r"--[a-z-]+", HELP)))
            self.assertEqual(shell("settle bu"), {"build"})

    def test_values_are_offered(self):
        for shell in bash, fish:
            self.assertEqual(shell("settle build --search "), {"memetic", "classic"})
            styles = {file.stem for file in (PREFIX / "share/settle/styles").iterdir()}
            self.assertEqual(shell("settle build --style "), styles)
            self.assertEqual(shell("settle build --seed "), set())
        self.assertEqual(bash("settle build --style=ti"), {"timber"})
        self.assertEqual(bash("settle build --without paths,fa"), {"paths,farms"})

    def test_every_value_offered_is_one_that_the_command_knows(self):
        commands = {"--format": ["export", "--building", "house"], "--building": ["export"]}
        files = {"litematic": "x.litematic", "structure": "x.nbt", "datapack": "x.zip"}
        with tempfile.TemporaryDirectory() as folder:
            for option in bash("settle build --"):
                for value in bash(f"settle build {option} "):
                    output = files.get(value, "x.schem")
                    command = [*commands[option], "-o", output] if option in commands else ["build", "absent"]
                    done = subprocess.run([SETTLE, *command, option, value], cwd=folder, capture_output=True)
                    self.assertNotEqual(done.returncode, 2, done)

    def test_the_bash_file_is_sound(self):
        run("shellcheck", "--shell=bash", BASH_FILE)


if __name__ == "__main__":
    unittest.main()
