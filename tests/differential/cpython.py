"""Runs Python cases in this interpreter, each with its own modules, started as the course's tools start them."""

import builtins
import copy
import io
import signal
import sys
import traceback
import warnings
from functools import partial
from types import FrameType, ModuleType
from typing import Any

from cases import Case, Outcome
from karel_library import Crash, Karel

SECONDS_ALLOWED = 5
LIBRARY_NAMES = ("karel", "karel.stanfordkarel", "stanfordkarel")


class Run:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.karel = Karel(copy.deepcopy(case.world))
        self.output = io.StringIO()
        self.main_called = False
        library = ModuleType("stanfordkarel")
        names = self.karel.names() | {"run_karel_program": self.run_karel_program, "execute_karel_task": self.call}
        vars(library).update(names, stanfordkarel=library, __all__=list(names))
        self.modules = dict.fromkeys(LIBRARY_NAMES, library)
        self.builtins = (
            vars(builtins)
            | names
            | {"exit": sys.exit}
            | {"__import__": self.load, "print": partial(print, file=self.output)}
        )
        self.top = ModuleType("__main__")

    def execute(self, module: ModuleType, file: str) -> None:
        vars(module)["__builtins__"] = self.builtins
        exec(compile(self.case.files[file], file, "exec", dont_inherit=True), vars(module))

    def load(self, name: str, *rest: Any) -> ModuleType:
        if name not in self.modules and f"{name}.py" in self.case.files:
            self.modules[name] = ModuleType(name)
            self.execute(self.modules[name], f"{name}.py")
        return self.modules.get(name) or __import__(name, *rest)

    def call(self, main: Any) -> None:
        self.main_called = True
        main()

    def run_karel_program(self, world_file: str = "") -> None:
        """The course's library reads the whole file before it calls main, as `start` does."""

    def notice_main(self, frame: FrameType, event: str, argument: Any) -> None:
        self.main_called |= frame.f_code.co_name == "main" and frame.f_code.co_filename == self.case.program

    def start(self) -> None:
        sys.settrace(self.notice_main)
        try:
            self.execute(self.top, self.case.program)
        finally:
            sys.settrace(None)
        if not self.main_called and hasattr(self.top, "main"):
            self.top.main()

    def outcome(self) -> Outcome:
        ending, line, message = "finished", 0, ""
        try:
            self.start()
        except SystemExit:
            pass
        except Crash as crash:
            frames = [each for each in traceback.extract_tb(crash.__traceback__) if each.filename in self.case.files]
            ending, line = crash.args[0], frames[-1].lineno or 0
        except Exception as error:
            endings = {SyntaxError: "compile", RecursionError: "stack", TimeoutError: "limit"}
            ending = next((name for kind, name in endings.items() if isinstance(error, kind)), "runtime")
            message = f"{type(error).__name__}: {error}"
        return Outcome(ending, line, self.karel.actions, self.output.getvalue(), self.karel.world, message)


def give_up(number: int, frame: FrameType | None) -> None:
    raise TimeoutError


def run_all(cases: list[Case]) -> list[Outcome]:
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGALRM, give_up)
    outcomes = []
    for case in cases:
        signal.alarm(SECONDS_ALLOWED)
        outcomes.append(Run(case).outcome())
        signal.alarm(0)
    return outcomes
