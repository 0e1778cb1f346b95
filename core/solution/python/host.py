# Runs a script as `python SCRIPT` would, and makes the announcements of process/announcements.ts.
# Its arguments are its options, with commas between, and then the script's own command line.
import _io
import os
import sys

REPORT = os.dup(1)
PLAIN_STDIN = sys.stdin


def announce(kind, taken=0):
    os.write(REPORT, b"\0goldenrun%s%d;" % (kind, taken))


class Keyboard(_io.FileIO):
    taken = 0

    def readinto(self, buffer):
        threads = sys.modules.get("threading")
        announce(b"r" if threads and threads.active_count() > 1 else b"w", Keyboard.taken)
        size = super().readinto(buffer)
        Keyboard.taken += size or 0
        return size

    def readall(self):
        buffer, pieces = bytearray(1 << 16), []
        for size in iter(lambda: self.readinto(buffer), 0):
            pieces.append(buffer[:size])
        return b"".join(pieces)


def open_keyboard():
    raw = Keyboard(0, closefd=False)
    raw.name = "<stdin>"
    newline = None if os.name == "nt" else "\n"
    stream = _io.TextIOWrapper(_io.BufferedReader(raw), sys.stdin.encoding, sys.stdin.errors, newline)
    stream.mode = "r"
    return stream


def watch(keyboard):
    """Puts our keyboard in place if this case is typed turn by turn."""
    turns = os.environ.pop("GOLDENRUN_TURNS", None)
    sys.stdin = sys.__stdin__ = keyboard if turns else PLAIN_STDIN


def serve(modules, keyboard):
    """Process 1 of a sandbox, as in linux/launcher.ts. It returns in a fork for each case."""
    import atexit
    import gc

    if os.getpid() != 1:
        sys.exit(1)  # Outside a sandbox, kill(-1) would hit the user's own processes.
    for name in modules:
        __import__(name)
    os.write(3, b"ready\n")
    last, environment = None, {}
    with open(3, "rb") as requests:
        for request in requests:
            # A fork pays for each page that it touches, so what cases have in common is done before it.
            if request != last:
                for name in environment:
                    os.environ.pop(name, None)
                last = request
                sys.argv[1:], environment = eval(request)
                os.environ.update(environment)
                watch(keyboard)
                gc.freeze()
            child = os.fork()
            if child == 0:
                return lambda: exit_quickly(atexit, gc)
            os.write(3, b"%d\n" % wait_for(child))
    os._exit(0)


def wait_for(child):
    ended = 0
    while ended != child:
        ended, status = os.wait()
    try:
        os.kill(-1, 9)
    except OSError:
        pass
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def exit_quickly(atexit, gc):
    """Python's own exit costs more than most cases. It is skipped where it would have nothing to do."""
    kinds = set(map(type, gc.get_objects()))
    if "threading" not in sys.modules and not atexit._ncallbacks() and not any(hasattr(kind, "__del__") for kind in kinds):
        if not sys.__stdout__.closed:
            sys.__stdout__.flush()
        os._exit(0)


def main():
    options = sys.argv[1].split(",")
    del sys.argv[:2]
    script = os.path.abspath(sys.argv[0])
    folder = os.path.dirname(script)
    with open(script, "rb") as source:
        program = compile(source.read(), script, "exec")
    if "getpass" in options:
        import getpass

        getpass.getpass = lambda prompt="Password: ", stream=None, **_: input(prompt)
    keyboard = open_keyboard()
    leave = serve(options[2:], keyboard) if options[0] == "serve" else watch(keyboard)
    # Made after the fork: what a frozen module holds is never finalised, so an open file would not be flushed.
    module = type(sys)("__main__")
    module.__dict__.update(__file__=script, __builtins__=__builtins__, __cached__=None, __annotations__={})
    sys.modules["goldenrun_host"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.path[0] = folder

    try:
        exec(program, module.__dict__)
    except SystemExit:
        announce(b"x")
        raise
    except BaseException as error:
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)
    if leave:
        leave()


main()
