"""Holds docs/limits.md against the code. Run it from the project's root.

The page gives a limit as a link to its source, with the constant's name as the title: `[64 KiB](../a.rs "BYTES_MAX")`.
"""

import math
import re
from collections.abc import Iterator
from pathlib import Path

PAGE = Path("docs/limits.md")
LINK = re.compile(r'\[([^\]]+)\]\(\.\./(\S+) "(\w+)"\)')
UNITS = {"": 1, "s": 1, "hours": 60 * 60, "KiB": 1 << 10, "MiB": 1 << 20, "TiB": 1 << 40}
# Every constant in these whose name ends in _MAX belongs on the page. In a game, such a constant is mostly a rule.
HOST = ["actors/src", "engines/core/src", "engines/tournament/src", "gateway/src", "services/src"]
# But for those that tune a mechanism, which no caller meets.
TUNING = [
    "engines/core/src/sim/",
    "gateway/src/inline.rs",
    "services/src/fanout.rs SILENCE_MAX",
    "services/src/ledger/audit/",
    "services/src/moderation/trading.rs",
    "services/src/tournaments/settings.rs TIME_MS_MAX",
    "services/src/vitals/",
]


def stated(text: str) -> list[int]:
    """Of `50,000`, `64 KiB` or `3 to 32`."""
    ends = (end.replace(",", "").partition(" ") for end in text.split(" to "))
    return [int(number) * UNITS[unit] for number, _, unit in ends]


def evaluate(expression: str) -> int:
    """Of `50_000`, `64 * 1024` or `4 << 20`."""
    product, _, shift = expression.partition("<<")
    return math.prod(map(int, product.split("*"))) << int(shift or 0)


def coded(source: str, name: str) -> list[int] | None:
    """Of a constant, a field's default or a YAML key."""
    found = re.search(rf"\b{name}:(?:[^=\n]+=)? (?:Duration::from_secs\()?(\d[\d_ *<.=]*)\)?[;,]?$", source, re.M)
    return [evaluate(end) for end in found[1].split("..=")] if found else None


def faults() -> Iterator[str]:
    page = PAGE.read_text(encoding="utf-8")
    links = LINK.findall(page)
    for text, path, name in links:
        actual = coded(Path(path).read_text(encoding="utf-8"), name)
        if actual != stated(text):
            yield f"it says {text}, and {name} in {path} is {actual or 'missing'}"

    listed = {f"{path} {name}" for _, path, name in links}
    for file in (file for folder in HOST for file in sorted(Path(folder).rglob("*.rs"))):
        for name in re.findall(r"const (\w+_MAX): [^=;]+=", file.read_text(encoding="utf-8")):
            limit = f"{file} {name}"
            if limit not in listed and not limit.startswith(tuple(TUNING)):
                yield f"it lacks {name} of {file}: add it there, or to TUNING in docs/tools/limits.py"


if __name__ == "__main__":
    raise SystemExit("\n".join(f"{PAGE}: {fault}" for fault in faults()) or None)
