"""Records a release for the tests in this folder.

    python3 tests/release/record.py PROGRAM tests/fixtures/release-N

It plays the program in a real window to make a saves folder (record_saves.sh), then runs each
line of commands.txt and writes what came of it to answers.json. What an earlier run has already
played is kept: delete the folder to start again. Then add the folder to RELEASES in recording.c.
Every recording reads inputs/, so add files there only where no recorded command lists them.
"""

import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent

SPEED = re.compile(r"[\d,]+(?= a second)")  # measured, so never the same twice

Record = dict[str, Any]


def describe_output(arguments: list[str], text: str) -> Record:
    if "--help" in arguments:
        return {"parts": sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text)))}
    if text.startswith(("{", "[")):
        return {"json": json.loads(text)}
    if SPEED.search(text):
        return {"parts": SPEED.split(text)}
    return {"text": text}


def describe_file(path: Path) -> Record:
    if path.suffix == ".png":
        return {"png": struct.unpack(">II", path.read_bytes()[16:24])}
    text = path.read_bytes().decode()
    if path.suffix == ".html":
        body = re.sub(r"<(style|svg).*?</\1>", "", text, flags=re.DOTALL)
        return {"parts": sorted({part.strip() for part in re.split(r"<[^>]*>", body)} - {""})}
    return {"text": text}


def run(program: Path, work: Path, arguments: list[str]) -> Record:
    record: Record = {"arguments": arguments}
    given = b""
    if "<" in arguments:
        record = {"arguments": arguments[:-2], "input": arguments[-1]}
        given = (work / arguments[-1]).read_bytes()
    out = work / "out"
    out.mkdir()
    command = [program, *record["arguments"]]
    done = subprocess.run(command, cwd=work, input=given, capture_output=True)
    record["status"] = done.returncode
    record["output"] = describe_output(arguments, done.stdout.decode())
    record["complains"] = bool(done.stderr)
    record["files"] = {path.name: describe_file(path) for path in sorted(out.iterdir())}
    shutil.rmtree(out)
    return record


def command_lines(work: Path) -> list[list[str]]:
    lines = (HERE / "commands.txt").read_text().splitlines()
    commands = [line.split() for line in lines if line and not line.startswith("#")]
    for save in sorted((work / "saves").rglob("*.quadrille")):
        name = save.relative_to(work).as_posix()
        commands += [["show", name], ["show", name, "--json"]]
        if json.loads(save.read_text())["game"] == "tetris":
            commands += [["tetris", "verify", name], ["tetris", "verify", name, "--json"]]
    return commands


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    if not (folder / "saves").exists():
        shutil.rmtree(folder / "codes", ignore_errors=True)
        (folder / "codes.txt").unlink(missing_ok=True)
        subprocess.run(["bash", HERE / "record_saves.sh", program, folder], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch) / "work"
        shutil.copytree(HERE / "inputs", work)
        shutil.copytree(folder / "saves", work / "saves")
        records = [run(program, work, arguments) for arguments in command_lines(work)]
    lines = ",\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    (folder / "answers.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
