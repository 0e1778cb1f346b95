# Starts host.py inside the browser's Python, as `python` would on a machine, and ends it likewise.
# interpreter.ts puts all memory back after each case, so nothing here has to be undone.
import _thread
import atexit
import copy
import gc
import io
import json
import marshal
import os
import random
import socket
import subprocess
import sys
import threading
import time
import traceback
import weakref
import zipimport
from importlib.machinery import SourceFileLoader

from sitecustomize import plain_compile

LIBRARY = os.path.dirname(os.path.dirname(json.__file__))
# Compiled modules of the library, which outlive a case: compiling `decimal` takes longer than 30 cases.
CACHE = "/lib/cache/"
# The frames of ours below host.py.
DEPTH = 2
# Pyodide has no such module, and nothing is lost by that: it edits a line only at a terminal.
EMPTY_MODULES = ["readline"]
# Many programs import these, and each case would load them anew.
PRELOADED = ["dataclasses", "typing"]
WINDOWS_ONLY = ("msvcrt", "winsound", "winreg")
# The program may replace these.
dumps, open_file, write, close = json.dumps, os.open, os.write, os.close


def tell(news, value=None):
    """Says something to session.ts, which may end the case there and then."""
    device = open_file("/dev/page", os.O_WRONLY)
    write(device, dumps([news, value]).encode())
    close(device)


def refuse(need):
    return lambda *_, **__: tell("needs", need)


def run_command(command):
    """Where `grade` runs a program, clearing the screen or `pause` prints nothing either."""
    if command.strip().lower() not in ("", "pause", "cls", "clear", "cls||clear", "cls || clear"):
        tell("needs", "process")
    return 256


def sleep(seconds):
    if not isinstance(seconds, (int, float)) or not 0 <= seconds < 1e12:
        return plain_sleep(seconds)
    tell("sleep", seconds)


def compile_once(path, source):
    cached = CACHE + path.replace("/", ".")
    if not path.startswith(LIBRARY):
        return plain_compile(path, source)
    if os.path.exists(cached):
        with io.FileIO(cached) as file:
            return marshal.loads(file.read())
    code = plain_compile(path, source)
    with io.FileIO(cached + "~", "w") as file:
        file.write(marshal.dumps(code))
    os.rename(cached + "~", cached)
    return code


def find_with_own_loader(importer, name, target=None):
    """host.py changes the loader of one module, and those of a zip file all share one."""
    spec = plain_find(importer, name, target)
    if spec and spec.loader:
        spec.loader = copy.copy(spec.loader)
    return spec


class NotFound:
    """Is asked last. A package that the program imports may well be there at home."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        if name in EMPTY_MODULES:
            return type(json.__spec__)(name, NotFound)
        frame = sys._getframe(1)
        while frame.f_code.co_filename.startswith("<frozen importlib"):
            frame = frame.f_back
        if path is None and name not in WINDOWS_ONLY and not frame.f_code.co_filename.startswith(LIBRARY):
            tell("lacks", name)
        return None

    create_module = exec_module = staticmethod(lambda _: None)


def forget_library_if_hidden(folder):
    """We have loaded much that Python has not. A program's own random.py must still hide the library's."""
    names = {name.split(".")[0] for name in os.listdir(folder)}
    if not names.isdisjoint(LOADED):
        for name in LOADED:
            del sys.modules[name]


def hide_our_frames():
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - DEPTH
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + DEPTH, 2**31 - 1))
    sys.setrecursionlimit(1000)


def open_streams():
    def writer(descriptor, errors):
        return io.TextIOWrapper(io.FileIO(descriptor, "w", closefd=False), "utf-8", errors, "\n", write_through=True)

    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", errors="surrogateescape", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = writer(1, "surrogateescape")
    sys.stderr = sys.__stderr__ = writer(2, "backslashreplace")


def flush_all():
    files = [each for each in gc.get_objects() if issubclass(type(each), io.IOBase)]
    for file in [sys.stdout, sys.stderr, *files]:
        try:
            file.flush()
        except Exception:
            pass


def finalise():
    """What a program can see of Python's exit: its handlers run, its files are flushed, and its objects die."""
    atexit._run_exitfuncs()
    flush_all()
    own = [name for name in sys.modules if name == "__main__" or name not in AT_START]
    modules = [weakref.ref(sys.modules.pop(name)) for name in own if isinstance(sys.modules[name], type(sys))]
    gc.collect()
    for module in modules:
        if module() and not (getattr(module(), "__file__", None) or LIBRARY).startswith(LIBRARY):
            vars(module()).clear()
    flush_all()


def exit_code_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) & 255
    print(code, file=sys.stderr)
    return 1


def run_case(request):
    folder, sys.argv, environment = json.loads(request)
    os.chdir(folder)
    os.environ.update(environment)
    random.seed()
    open_streams()
    forget_library_if_hidden(os.path.dirname(os.path.abspath(sys.argv[2])))
    hide_our_frames()
    names = vars(type(sys)("__main__"))
    names.update(__builtins__=sys.modules["builtins"], __file__=HOST_FILE, __cached__=None)
    names["__loader__"] = SourceFileLoader("__main__", HOST_FILE)
    code = 0
    try:
        exec(HOST, names)
    except SystemExit as chosen:
        code = exit_code_of(chosen.code)
    del names
    finalise()
    tell("exit", code)


def check_syntax(request):
    name, source = json.loads(request)
    open_streams()
    try:
        compile(source.encode("utf-8", "replace"), name, "exec")
    except Exception as error:
        print(*traceback.format_exception_only(error), sep="", end="")
    tell("exit", 0)


def prepare(request):
    """Makes this Python as like one on a machine as it can be. All cases start from what it leaves."""
    global HOST_FILE, HOST, LOADED, AT_START
    HOST_FILE = json.loads(request)
    with open(HOST_FILE, "rb") as source:
        HOST = compile(source.read(), HOST_FILE, "exec")
    os.makedirs(CACHE)
    os.__file__ = LIBRARY + "/os.py"
    sys.path.insert(0, "")
    sys.meta_path.append(NotFound)
    for name in PRELOADED:
        __import__(name)

    zipimport._compile_source = compile_once
    zipimport.zipimporter.find_spec = find_with_own_loader
    time.sleep = sleep
    os.system = run_command
    os.fork = os.execv = os.execve = subprocess.Popen.__init__ = refuse("process")
    threading.Thread.start = _thread.start_new_thread = refuse("thread")
    socket.socket.__init__ = socket.getaddrinfo = refuse("network")
    socket.socketpair = refuse("asyncio")

    from_zip = [name for name, module in sys.modules.items() if isinstance(module.__loader__, zipimport.zipimporter)]
    LOADED = {name for name in from_zip if not name.startswith("encodings")}
    AT_START = set(sys.modules)
    gc.freeze()


plain_sleep, plain_find = time.sleep, zipimport.zipimporter.find_spec
