# Runs a script as `python SCRIPT` would, and makes the announcements of process/announcements.ts.
# Its arguments are its options, with commas between, and then the script's own command line. The
# options are "once" or "serve", how deep the script lies in its project, and modules to load early.
SCRIPT_NAMES = {name: value for name, value in globals().items() if name.startswith("__")}

import _io
import atexit
import gc
import os
import sys

REPORT = os.dup(1)
PLAIN_STDIN, PLAIN_OUTPUTS = sys.stdin, (sys.stdout, sys.stderr)
SEEDED = os.path.join(os.path.dirname(__file__), "seeded.py")
ANNOUNCEMENT = b"\0goldenrun%s%d;"


class Keyboard(_io.FileIO):
    taken = 0

    def readinto(self, buffer):
        threads = sys.modules.get("threading")
        kind = b"r" if threads and threads.active_count() > 1 else b"w"
        os.write(REPORT, ANNOUNCEMENT % (kind, self.taken))
        size = _io.FileIO.readinto(self, buffer)
        self.taken += size or 0
        return size

    def readall(self):
        buffer, pieces = bytearray(1 << 16), []
        for size in iter(lambda: self.readinto(buffer), 0):
            pieces.append(buffer[:size])
        return b"".join(pieces)


KEYBOARD = Keyboard(0, closefd=False)
KEYBOARD.name = "<stdin>"
WATCHED_STDIN = _io.TextIOWrapper(
    _io.BufferedReader(KEYBOARD), sys.stdin.encoding, sys.stdin.errors, None if os.name == "nt" else "\n"
)
WATCHED_STDIN.mode = "r"


class Patches(dict):
    """Changes a module of the standard library as it is imported, and not the program's own of that name."""

    def find_spec(self, name, path, target=None):
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name) if name in self else None
        if spec and os.path.dirname(spec.origin) == os.path.dirname(os.__file__):
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), self[name](module))
        return spec


def ask_without_terminal(getpass):
    getpass.getpass = lambda prompt="Password: ", stream=None, **_: input(prompt)


def draw_from_stream(random):
    names = {"__name__": "random"}
    exec(compiled(SEEDED), names)
    names["install"](random, int(STREAM), KEYBOARD, lambda kind: os.write(REPORT, ANNOUNCEMENT % (kind, 0)))


def compiled(path):
    """As in other languages, the compiler's warnings are no part of a run."""
    with open(path, "rb") as source:
        sys.stderr = _io.StringIO()
        try:
            return compile(source.read(), path, "exec")
        finally:
            sys.stderr = PLAIN_OUTPUTS[1]


def take_settings():
    """Takes what environment.ts says of this case out of the program's sight."""
    global STREAM
    STREAM = os.environ.pop("GOLDENRUN_STREAM", None)
    sys.stdin = sys.__stdin__ = WATCHED_STDIN if os.environ.pop("GOLDENRUN_TURNS", None) else PLAIN_STDIN
    is_bulk = bool(os.environ.pop("GOLDENRUN_BULK", None))
    if is_bulk == sys.stdout.write_through:
        sys.stdout.reconfigure(write_through=not is_bulk)


def load_early(modules, folder):
    """Returns whether the program would get the same modules. With its own numbers.py, `decimal` would break."""
    before = set(sys.modules)
    for name in modules:
        __import__(name)
    return (set(sys.modules) - before).isdisjoint(name.split(".")[0] for name in os.listdir(folder))


def serve():
    """Process 1 of a sandbox, as in linux/launcher.ts. It returns in a fork for each case."""
    if os.getpid() != 1:
        sys.exit(1)  # Outside a sandbox, kill(-1) would hit the user's own processes.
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
                take_settings()
                gc.freeze()
            child = os.fork()
            if child == 0:
                return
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


def leave_fork(code):
    """Python's own exit costs more than most cases. It is skipped where it would have nothing to do."""
    if code in (None, 0):
        getattr(sys.modules.get("threading"), "_shutdown", int)()
        atexit._run_exitfuncs()
    has_work = (
        code not in (None, 0)
        or (sys.stdout, sys.stderr) != PLAIN_OUTPUTS
        or sys.stdout.closed
        or any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
    )
    if not has_work:
        sys.stdout.flush()
        os._exit(0)
    # What is frozen is never collected, so a file that it leads to would not be flushed.
    gc.unfreeze()


def hide_our_frame():
    """The program runs one call below this file, and must be able to go as deep as it would alone."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - 1
    sys.setrecursionlimit = lambda limit: set_limit(limit + 1 if limit < 2**31 - 1 else limit)
    sys.setrecursionlimit(get_limit())


def prepare(mode, depth, *early):
    """Gives the script as a function. With "serve", it returns once in each fork."""
    script = os.path.abspath(sys.argv[0])
    folder = os.path.dirname(script)
    if not load_early(early, folder):
        os.execv(sys.executable, [sys.executable, __file__, mode + "," + depth] + sys.argv)
    code = compiled(script)
    hide_our_frame()
    patches = Patches(getpass=ask_without_terminal)
    sys.meta_path.insert(0, patches)
    sys.path[0] = folder
    # An IDE also finds modules from the project's root, as in `from src.asking import number`.
    for _ in range(int(depth)):
        folder = os.path.dirname(folder)
        sys.path.append(folder)

    (serve if mode == "serve" else take_settings)()
    if STREAM and "random" in sys.modules:
        draw_from_stream(sys.modules["random"])
    elif STREAM:
        patches["random"] = draw_from_stream
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(SCRIPT_NAMES, __file__=script, __loader__=type(SCRIPT_NAMES["__loader__"])("__main__", script))
    return type(prepare)(code, vars(main))


del sys.argv[0]
OPTIONS = sys.argv.pop(0).split(",")
programs, exit_code = [prepare(*OPTIONS)], 0
try:
    # Nothing of ours may keep the program's objects alive, or they would be finalised in another order.
    programs.pop()()
except SystemExit as chosen:
    os.write(REPORT, ANNOUNCEMENT % (b"x", 0))
    exit_code = chosen.code
    raise
except BaseException as error:
    error.__traceback__ = error.__traceback__.tb_next
    sys.excepthook(type(error), error, error.__traceback__)
    exit_code = 1
    sys.exit(1)
finally:
    if OPTIONS[0] == "serve":
        leave_fork(exit_code)
