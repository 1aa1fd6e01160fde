"""Checks the C header against a released one: `c_header.py RELEASED CURRENT`.

The compiler is the judge. It reads the current header, a use of every released name, and then the released declarations
again, which C allows only where the two agree.
"""

import os
import re
import subprocess
import sys
from pathlib import Path


def header_breaks(released: str, current: str) -> str:
    """The compiler's errors."""
    code = re.sub(r"/\*.*?\*/", "", released, flags=re.DOTALL)
    functions = [f"enum {{ has_{name} = sizeof &{name} }};" for name in re.findall(r"\b(batamo_\w+)\(", code)]
    types = [f"{name} *has_{name};" for name in sorted(set(re.findall(r"\bBatamo\w+", code)))]
    program = "\n".join([current, *functions, *types, "#undef BATAMO_H", released])
    command = [os.environ.get("CC", "cc"), "-std=c11", "-Werror", "-fsyntax-only", "-x", "c", "-"]
    compiler = subprocess.run(command, input=program, capture_output=True, text=True)
    return (compiler.stderr or "the compiler failed") if compiler.returncode else ""


if __name__ == "__main__":
    sys.exit(header_breaks(*(Path(file).read_text("utf-8") for file in sys.argv[1:3])) or None)
