"""Checks the command's flags against a released list of them: `command_flags.py COMMAND RELEASED`.

With COMMAND alone it prints that list, which spares each check a build of the release. The list is read from the help,
and has a line for each command, argument, flag, possible value and default:

    solve --order VALUE
    solve --order = familiar
    solve --order by default fastest

Every released line must still be there, and no released command may need more than it did.
"""

import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

NEEDS = " needs "
# The start of a line of the short help: a flag and its value, or an argument.
FLAG = re.compile(r"  (?:(-\w), | {4})(--[\w-]+)( <| ?\[[<=])?")
ARGUMENT = re.compile(r"  [<\[][^ ]+[>\]](\.\.\.)?")


def page_facts(command: str, page: str) -> Iterator[str]:
    yield command
    usage = next(line for line in page.splitlines() if line.startswith("Usage:"))
    yield from (f"{command}{NEEDS}{flag}" for flag in re.findall(r" (--[\w-]+)", usage))
    position = 0
    # A long description goes on the lines under its flag.
    for line in re.sub(r"\n {10,}", "  ", page).splitlines():
        if flag := FLAG.match(line):
            name = f"{command} {flag[2]}"
            yield f"{name} VALUE" if flag[3] else name
            yield from [name] if flag[3] and "[" in flag[3] else []
            yield from [f"{name} or {flag[1]}"] if flag[1] else []
        elif argument := ARGUMENT.match(line):
            position += 1
            name = f"{command} argument {position}"
            yield name
            yield from [f"{name} repeats"] if argument[1] else []
            yield from [f"{command}{NEEDS}argument {position}"] if line.startswith("  <") else []
        else:
            continue
        for values in re.findall(r"\[possible values: (.*?)\]", line):
            yield from (f"{name} = {value}" for value in values.split(", "))
        # One with spaces is a description, whose wording may change.
        yield from (f"{name} by default {value}" for value in re.findall(r"\[default: ([^ \]]+)\]", line))


def facts(help_of: Callable[[list[str]], str]) -> set[str]:
    """`help_of` gives the short help of a subcommand, or of the command itself."""
    top = help_of([])
    names = re.findall(r"^  ([a-z][\w-]*)", top.partition("Commands:")[2].partition("\n\n")[0], re.MULTILINE)
    pages = {"batamo": top} | {name: help_of([name]) for name in names if name != "help"}
    return {fact for command, page in pages.items() for fact in page_facts(command, page)}


def flag_breaks(released: set[str], current: set[str]) -> list[str]:
    lost = [f"gone: {fact}" for fact in released - current if NEEDS not in fact]
    needed = [f"new: {fact}" for fact in current - released if NEEDS in fact and fact.split()[0] in released]
    return sorted(lost + needed)


if __name__ == "__main__":
    found = facts(lambda names: subprocess.check_output([sys.argv[1], *names, "-h"], text=True))
    if len(sys.argv) == 2:
        print("\n".join(sorted(found)))
    else:
        sys.exit("\n".join(flag_breaks(set(Path(sys.argv[2]).read_text("utf-8").splitlines()), found)) or None)
