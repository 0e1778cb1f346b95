# Process 1 of a sandbox, speaking the protocol of linux/launcher.ts. Each case is a fork of this
# interpreter, which saves its start-up and never runs the program itself.
def serve():
    import gc, os, sys

    if os.getpid() != 1:
        sys.exit(1)  # Outside a sandbox, kill(-1) would hit the user's own processes.
    program = None
    with open(3, "rb") as requests:
        for request in requests:
            sys.argv, folder, environment = eval(request)
            script = sys.argv[0]
            if program is None:
                with open(script, "rb") as source:
                    program = compile(source.read(), script, "exec")
                # Or each fork would copy every page that the collector visits as it exits.
                gc.freeze()
            child = os.fork()
            if child == 0:
                break
            ended = 0
            while ended != child:
                ended, status = os.wait()
            try:
                os.kill(-1, 9)
            except OSError:
                pass
            code = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
            os.write(3, b"%d\n" % code)
        else:
            sys.exit(0)

    os.chdir(folder)
    os.environ.update(environment)
    sys.path[0] = os.path.dirname(script)
    globals()["__file__"] = script

    def report_without_our_frame(kind, error, trace):
        sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)

    sys.excepthook = report_without_our_frame
    return program


exec(globals().pop("serve")())
