"""Processor time, and Markdown tables of it."""

import math
import os
import subprocess
import tempfile
import time
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    output: str


def run(*command, **options):
    """Gives the processor time of a whole process, in the kernel too."""
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen([str(word) for word in command], stdout=output, **options)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, output.read())


def cpu(work, *arguments, **options):
    """Gives the processor time of a call on this thread."""
    start = time.thread_time()
    work(*arguments, **options)
    return time.thread_time() - start


def copy_world(source, copy):
    run("rm", "-rf", copy)
    run("cp", "-r", "--no-preserve=mode", source, copy)
    return copy


def two_digits(number):
    return f"{round(number, 1 - math.floor(math.log10(number))):,g}" if number >= 9.95 else f"{number:.1f}"


def spell_time(seconds):
    size, unit = next(pair for pair in [(1e-3, "ms"), (1e-6, "µs"), (0, "ns")] if seconds >= pair[0])
    return f"{two_digits(seconds / (size or 1e-9))} {unit}"


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells):
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
