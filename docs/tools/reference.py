"""Writes the API reference into a folder, from the output of `buf build` as JSON on standard input."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SERVER = "croupier.v1"
NOTICE = "<!-- Written by scripts/generate-reference. Edit the .proto files instead. -->"
INTRODUCTION = """Every public RPC and message. [Writing a client](../clients.md) shows them in use,
[the protocol](../protocol.md) has their order and the reasons of failures, and [limits](../limits.md) their bounds.
*Access* is [the credential](../protocol.md#credentials) or the role that a call needs."""
# The numbers of these fields in descriptor.proto, by which a comment says what it belongs to.
FILE_PARTS = {"messageType": 4, "enumType": 5, "service": 6}
MESSAGE_PARTS = {"nestedType": 3, "enumType": 4}
MEMBERS = 2


@dataclass
class Definition:
    """A service, a message or an enum."""

    name: str
    kind: str
    body: Json
    file: Json
    path: tuple[int, ...]

    @property
    def page(self) -> str:
        """The server has a page for each file, and a game has one for all."""
        package = self.file["package"]
        stem = Path(self.file["name"]).stem if package == SERVER else package.split(".")[1]
        return stem.replace("_", "-")

    @property
    def link(self) -> str:
        return f"[{self.name}]({self.page}.md#{self.name.replace('.', '').lower()})"

    @property
    def is_map_entry(self) -> bool:
        return bool(self.body.get("options", {}).get("mapEntry"))

    def comment(self, *below: int) -> str:
        path = [*self.path, *below]
        place = next(it for it in self.file["sourceCodeInfo"]["location"] if it.get("path") == path)
        return as_markdown(place.get("leadingComments", "") + place.get("trailingComments", ""))

    def members(self, key: str) -> Iterator[tuple[Json, str]]:
        for index, member in enumerate(self.body.get(key, [])):
            yield member, self.comment(MEMBERS, index)


def as_markdown(comment: str) -> str:
    """One line that fits in a table, in which only code spans are markup."""
    parts = " ".join(comment.split()).split("`")
    parts[::2] = [re.sub(r"([<*])", r"\\\1", prose) for prose in parts[::2]]
    return "`".join(parts).replace("|", r"\|")


def definitions(file: Json, parent: Definition | None = None) -> Iterator[Definition]:
    body, parts = (parent.body, MESSAGE_PARTS) if parent else (file, FILE_PARTS)
    prefix, path = (f"{parent.name}.", parent.path) if parent else ("", ())
    for kind, number in parts.items():
        for index, part in enumerate(body.get(kind, [])):
            definition = Definition(prefix + part["name"], kind, part, file, (*path, number, index))
            yield definition
            yield from definitions(file, definition)


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


class Reference:
    def __init__(self, files: list[Json]) -> None:
        self.known = {f".{file['package']}.{it.name}": it for file in files for it in definitions(file)}
        self.pages: dict[str, list[Definition]] = defaultdict(list)
        for definition in sorted(self.known.values(), key=lambda it: it.kind != "service"):
            if not definition.is_map_entry:
                self.pages[definition.page].append(definition)

    def type_named(self, name: str) -> str:
        return self.known[name].link if name in self.known else name.lstrip(".")

    def type_of(self, field: Json) -> str:
        name = field.get("typeName") or field["type"].removeprefix("TYPE_").lower()
        if name in self.known and self.known[name].is_map_entry:
            key, value = self.known[name].body["field"]
            return f"map of {self.type_of(key)} to {self.type_of(value)}"
        if field["label"] == "LABEL_REPEATED":
            return f"repeated {self.type_named(name)}"
        return ("optional " if field.get("proto3Optional") else "") + self.type_named(name)

    def methods(self, service: Definition) -> str:
        rows = []
        for method, comment in service.members("method"):
            request = ("stream of " if method.get("clientStreaming") else "") + self.type_named(method["inputType"])
            response = ("stream of " if method.get("serverStreaming") else "") + self.type_named(method["outputType"])
            access = method["options"][f"[{SERVER}.access]"].removeprefix("ACCESS_").lower()
            if method["options"].get(f"[{SERVER}.open_to_banned]"):
                access += ", even if banned"
            rows.append([f"`{method['name']}`", f"{request} → {response}", access, comment])
        return table(["RPC", "Messages", "Access", "Notes"], rows)

    def fields(self, message: Definition) -> str:
        rows = []
        for field, comment in message.members("field"):
            name = f"`{field['name']}`"
            if "oneofIndex" in field and not field.get("proto3Optional"):
                name += f" (one of `{message.body['oneofDecl'][field['oneofIndex']]['name']}`)"
            rows.append([name, str(field["number"]), self.type_of(field), comment])
        return table(["Field", "Number", "Type", "Notes"], rows) if rows else "No fields."

    def values(self, enum: Definition) -> str:
        rows = [[f"`{value['name']}`", str(value["number"]), comment] for value, comment in enum.members("value")]
        return table(["Value", "Number", "Notes"], rows)

    def page(self, name: str) -> list[str]:
        package = self.pages[name][0].file["package"]
        blocks = [f"# API: {name}", f"In the package `{package}`. [All pages](README.md)"]
        for definition in self.pages[name]:
            members = {"service": self.methods, "enumType": self.values}.get(definition.kind, self.fields)
            blocks += [f"## {definition.name}", definition.comment(), members(definition)]
        return blocks

    def index(self) -> list[str]:
        services = [[it.link, it.comment()] for it in self.known.values() if it.kind == "service"]
        games, shared = [], []
        for name, (first, *_) in sorted(self.pages.items()):
            if first.file["package"] != SERVER:
                games.append([f"[{name}]({name}.md)", f"`{first.file['package']}`"])
            elif first.kind != "service":
                shared.append(f"[{name}]({name}.md)")
        return [
            "# API reference",
            INTRODUCTION,
            "## Services",
            table(["Service", "Job"], sorted(services)),
            f"Messages that several of them use: {', '.join(shared)}.",
            "## Games",
            "A game's messages travel in `google.protobuf.Any`.",
            table(["Game", "Package"], games),
        ]


def main(folder: Path) -> None:
    reference = Reference(json.load(sys.stdin)["file"])
    pages = {"README": reference.index()} | {name: reference.page(name) for name in reference.pages}
    for name, blocks in pages.items():
        (folder / f"{name}.md").write_text("\n\n".join(filter(None, [NOTICE, *blocks])) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
