"""Fails if a package's README has a link or a picture that its registry cannot resolve: `readme_links.py ARCHIVE...`.

A registry shows the README alone, and we name no repository against which it could resolve a relative address.
"""

import re
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

CODE = re.compile(r"^```.*?^```|`[^`\n]*`", re.DOTALL | re.MULTILINE)
# What comes before the address: in an inline link or picture, in a link's definition, and in HTML.
ADDRESS = re.compile(r"""(?:\]\(\s*<?|^ *\[[^\]]+\]:\s*<?|\b(?:href|src|srcset)=["']?)([^\s)>"']+)""", re.MULTILINE)


def unresolvable(markdown: str) -> list[str]:
    r"""The addresses that are neither absolute nor within the page.

    >>> unresolvable('[a](a.md) ![b](b.png "B") <img src="c.png">\n[d]: ../d.md#top')
    ['a.md', 'b.png', 'c.png', '../d.md#top']
    >>> unresolvable("[a](https://example.org) [b](#install) `calls[0](x)`")
    []
    """
    addresses = ADDRESS.findall(CODE.sub("", markdown))
    return [address for address in addresses if not address.startswith(("https://", "http://", "#"))]


def readme(archive: Path) -> str:
    """The page that the registry shows for a wheel, a crate or an npm tarball."""
    if archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            [metadata] = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
            return wheel.read(metadata).decode().partition("\n\n")[2]
    if archive.suffix == ".crate":
        name = tomllib.loads(file_in_tar(archive, f"{archive.stem}/Cargo.toml"))["package"].get("readme")
        return file_in_tar(archive, f"{archive.stem}/{name}") if name else ""
    return file_in_tar(archive, "package/README.md")


def file_in_tar(archive: Path, name: str) -> str:
    with tarfile.open(archive) as tar:
        file = tar.extractfile(name)
        return file.read().decode() if file else ""


def problems(archive: Path) -> list[str]:
    text = readme(archive)
    if not text.strip():
        return [f"{archive.name} has no README"]
    return [f"{archive.name}: the README's {address} will not resolve on a registry" for address in unresolvable(text)]


if __name__ == "__main__":
    sys.exit("\n".join(problem for name in sys.argv[1:] for problem in problems(Path(name))) or None)
