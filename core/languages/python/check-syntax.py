# Checks one solution after another, speaking the frames of compile-server.ts. It runs none of them.
import sys


def send(kind, text=""):
    payload = text.encode("utf-8", "replace")
    sys.stdout.buffer.write(kind + len(payload).to_bytes(4, "big") + payload)
    sys.stdout.buffer.flush()


send(b"R")
problems = []
for header in iter(lambda: sys.stdin.buffer.read(5), b""):
    payload = sys.stdin.buffer.read(int.from_bytes(header[1:], "big"))
    if header.startswith(b"S"):
        name, source = payload.split(b"\0", 1)
        try:
            compile(source, name.decode(), "exec")
        except Exception as error:
            import traceback

            problems += traceback.format_exception_only(type(error), error)
    elif header.startswith(b"G"):
        send(b"N" if problems else b"Y", "".join(problems))
        problems = []
