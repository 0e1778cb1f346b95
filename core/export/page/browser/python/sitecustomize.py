# Python runs this as it starts. Most of Pyodide's start goes into compiling the library, and zipimport
# compiles each module twice: once only to learn its file's name.
import zipimport

plain_compile = zipimport._compile_source
just_compiled = {}


def compile_or_repeat(path, source):
    if path in just_compiled:
        return just_compiled.pop(path)
    return just_compiled.setdefault(path, plain_compile(path, source))


zipimport._compile_source = compile_or_repeat
