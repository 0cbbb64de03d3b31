"""Compiles every source file of the program for macOS on Arm, without linking.

Usage: compile_for_macos.py ZIG COMPILE_COMMANDS FOLDER
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"

# As in Compiler.cmake.
CLANG_FLAGS = ["-Wno-enum-float-conversion", "-Wno-enum-enum-conversion", "-Wno-sign-conversion"]

# Debian's SDL_config.h describes Linux.
SDL_CONFIG = "#define HAVE_STDINT_H 1\n#define STDC_HEADERS 1\n#define HAVE_STRING_H 1\n"


def kept_flags(command: str) -> list[str]:
    """The include folders, warnings and definitions of a Linux command that hold on macOS too."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-I", "-W", "-std=", "-DQUADRILLE"))]
    return flags + [f"-isystem{folder}" for flag, folder in zip(words, words[1:]) if flag == "-isystem"]


def compile_file(zig: str, folder: Path, index: int, entry: dict[str, str]) -> bool:
    command = [zig, "cc", "-target", "aarch64-macos", "-O0", "-g0", "-D_DARWIN_C_SOURCE", *kept_flags(entry["command"])]
    command += ["-Werror", "-Wno-unknown-warning-option", *CLANG_FLAGS]
    command += ["-idirafter", "/usr/include", "-idirafter", str(folder / "include")]
    command += ["-c", entry["file"], "-o", str(folder / f"{index}.o")]
    return subprocess.run(command, cwd=entry["directory"]).returncode == 0


def main() -> int:
    zig, folder = sys.argv[1], Path(sys.argv[3])
    entries = [entry for entry in json.loads(Path(sys.argv[2]).read_text()) if SOURCE in Path(entry["file"]).parents]
    (folder / "include" / "SDL2").mkdir(parents=True, exist_ok=True)
    (folder / "include" / "SDL2" / "_real_SDL_config.h").write_text(SDL_CONFIG)
    shutil.copy(next(Path("/usr/include").glob("*/jconfig.h")), folder / "include")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = list(pool.map(lambda pair: compile_file(zig, folder, *pair), enumerate(entries)))
    print(f"{sum(compiled)} of {len(compiled)} files compile for macOS")
    return 0 if all(compiled) else 1


if __name__ == "__main__":
    sys.exit(main())
