"""A private X display with a window manager, and one program on it, driven and watched from outside."""

import ctypes
import os
import select
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from pathlib import Path

x11 = ctypes.CDLL("libX11.so.6")
xtest = ctypes.CDLL("libXtst.so.6")
xdamage = ctypes.CDLL("libXdamage.so.1")
libc = ctypes.CDLL(None)
for function, result in [
    (x11.XOpenDisplay, c_void_p),
    (x11.XGetImage, c_void_p),
    (x11.XDefaultRootWindow, c_ulong),
    (x11.XInternAtom, c_ulong),
    (x11.XStringToKeysym, c_ulong),
    (x11.XGetPixel, c_ulong),
]:
    function.restype = result

Z_PIXMAP = 2
PATIENCE = 20.0  # seconds

# A window can go between two requests about it; Xlib would end the process for that.
IGNORE_ERRORS = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)
x11.XSetErrorHandler(IGNORE_ERRORS)


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    clock = c_int()
    libc.clock_getcpuclockid(process.pid, byref(clock))
    return time.clock_gettime(clock.value)


def resident_mib(process: subprocess.Popen[bytes]) -> float:
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(2)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class Screen:
    def __init__(self, server: subprocess.Popen[bytes], environment: dict[str, str]) -> None:
        self.server = server
        self.environment = environment
        self.display = c_void_p(x11.XOpenDisplay(environment["DISPLAY"].encode()))
        self.root = c_ulong(x11.XDefaultRootWindow(self.display))
        self.window = c_ulong(0)
        self.first_frame = 0.0  # seconds from the last launch
        xdamage.XDamageQueryExtension(self.display, byref(c_int()), byref(c_int()))
        xdamage.XDamageCreate(self.display, self.root, 0)

    def root_property(self, name: bytes) -> int:
        """The first window that a property of the root window names, or 0."""
        atom = c_ulong(x11.XInternAtom(self.display, c_char_p(name), 0))
        count, values = c_ulong(), POINTER(c_ulong)()
        x11.XGetWindowProperty(self.display, self.root, atom, c_long(0), c_long(1), 0, c_ulong(0), byref(c_ulong()),
                               byref(c_int()), byref(count), byref(c_ulong()), byref(values))  # fmt: skip
        first = int(values[0]) if count.value else 0
        x11.XFree(values)
        return first

    def size(self) -> tuple[int, int]:
        width, height = c_uint(), c_uint()
        x11.XGetGeometry(self.display, self.window, byref(c_ulong()), byref(c_int()), byref(c_int()), byref(width),
                         byref(height), byref(c_uint()), byref(c_uint()))  # fmt: skip
        return width.value, height.value

    def shows_a_picture(self) -> bool:
        """Whether a line across the middle of the window has more than two colours."""
        width, height = self.size()
        image = c_void_p(x11.XGetImage(self.display, self.window, 0, height // 2, width, 1, c_ulong(-1), Z_PIXMAP))
        if not image:
            return False
        colours = {x11.XGetPixel(image, x, 0) for x in range(0, width, 3)}
        x11.XDestroyImage(image)
        return len(colours) > 2

    def await_change(self, seconds: float) -> bool:
        """Waits for pixels to change anywhere on the screen, and forgets the changes so far."""
        if not x11.XPending(self.display):
            select.select([x11.XConnectionNumber(self.display)], [], [], seconds)
        changed = False
        while x11.XPending(self.display):
            x11.XNextEvent(self.display, (c_long * 24)())
            changed = True
        return changed

    def await_quiet(self, seconds: float) -> None:
        deadline = time.perf_counter() + PATIENCE
        while self.await_change(seconds) and time.perf_counter() < deadline:
            pass

    @contextmanager
    def program(self, *command: str | Path, saves: Path | None = None) -> Iterator[subprocess.Popen[bytes]]:
        """Runs a program from its first frame until the block ends."""
        while self.root_property(b"_NET_CLIENT_LIST"):
            time.sleep(0.01)
        self.await_quiet(0.05)
        start = time.perf_counter()
        with running([str(word) for word in command], {**self.environment, "QUADRILLE_SAVES": str(saves)}) as process:
            while True:
                self.await_change(0.002)
                self.window = c_ulong(self.root_property(b"_NET_CLIENT_LIST"))
                if self.window.value and self.shows_a_picture():
                    break
                if time.perf_counter() - start > PATIENCE:
                    raise RuntimeError(f"{command[0]} shows no window")
            self.first_frame = time.perf_counter() - start
            yield process

    def press(self, *keys: str) -> None:
        """Taps each of X's key names, such as "Left" or "Control_L+s"."""
        for key in keys:
            symbols = [c_ulong(x11.XStringToKeysym(name.encode())) for name in key.split("+")]
            codes = [x11.XKeysymToKeycode(self.display, symbol) & 0xFF for symbol in symbols]
            for code, down in [(code, 1) for code in codes] + [(code, 0) for code in reversed(codes)]:
                xtest.XTestFakeKeyEvent(self.display, code, down, c_ulong(0))
        x11.XFlush(self.display)

    def point(self, across: float, down: float) -> None:
        """Moves the pointer to a place given in shares of the window."""
        width, height = self.size()
        x11.XWarpPointer(self.display, c_ulong(0), self.window, 0, 0, 0, 0, int(width * across), int(height * down))
        x11.XFlush(self.display)

    def button(self, number: int, *states: bool) -> None:
        for down in states:
            xtest.XTestFakeButtonEvent(self.display, number, int(down), c_ulong(0))
        x11.XFlush(self.display)


@contextmanager
def private_screen(home: Path, width: int, height: int) -> Iterator[Screen]:
    environment = {"PATH": f"{os.environ['PATH']}:/usr/games", "HOME": str(home), "LANG": "C.UTF-8",
                   "SDL_AUDIODRIVER": "dummy", "NO_AT_BRIDGE": "1"}  # fmt: skip
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-nocursor"]
    with running(command, environment) as server:
        assert server.stdout
        environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        screen = Screen(server, environment)
        with running(["openbox"], environment):
            while not screen.root_property(b"_NET_SUPPORTING_WM_CHECK"):
                time.sleep(0.02)
            time.sleep(0.5)
            yield screen
        x11.XCloseDisplay(screen.display)
