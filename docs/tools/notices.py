"""Prints the licences of all that the binaries and the pages contain.

Run it from the project's root, after `npm ci` in web.
"""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NOTICE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice|l?gpl|mpl", re.IGNORECASE)
RULE = "=" * 100


@dataclass(frozen=True)
class Package:
    title: str
    folder: Path

    def texts(self) -> list[str]:
        """Also from the folders below, where a crate keeps the C library that it wraps."""
        paths = [*self.folder.glob("*"), *self.folder.glob("*/*")]
        notices = (path for path in paths if NOTICE_FILE.match(path.name) and path.suffix != ".rs")
        texts = [path.read_text(errors="replace").strip() for path in notices if path.is_file()]
        return texts or ["These packages hold no text. Each one's repository has its licence and its authors."]


def output(command: str) -> str:
    return subprocess.run(command.split(), check=True, stdout=subprocess.PIPE, text=True).stdout


def crates() -> Iterator[Package]:
    tree = output("cargo tree --locked -p croupier -p croupier-load -e normal,no-proc-macro --prefix none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output("cargo metadata --locked --format-version 1 --filter-platform host-tuple")
    for crate in json.loads(metadata)["packages"]:
        name, version = crate["name"], crate["version"]
        if crate["source"] and (name, f"v{version}") in linked:
            title = f"{name} {version} ({crate['license']}) {crate['repository'] or ''}"
            yield Package(title.strip(), Path(crate["manifest_path"]).parent)


def page_packages() -> Iterator[Package]:
    for package in json.loads(output("npm query --prefix web .prod")):
        if package["location"]:
            title = f"{package['name']} {package['version']} ({package['license']})"
            yield Package(title, Path(package["path"]))


def main() -> None:
    users_of: dict[str, set[str]] = defaultdict(set)
    for package in [*crates(), *page_packages()]:
        for text in package.texts():
            users_of[text].add(package.title)
    print("Croupier's binaries and pages contain the packages below, unchanged, under their own licences.")
    for titles, text in sorted((sorted(titles), text) for text, titles in users_of.items()):
        print("", RULE, *titles, "", text, sep="\n")


if __name__ == "__main__":
    main()
