# Runs a solution as Dodona does. Arguments: its file, a case's input, and "program" or "function".
# It has to run on Python 3.6.
import sys

# A file in the working folder must not be imported, nor replace a standard module.
sys.path = [folder for folder in sys.path if folder]
import builtins
import os
import types
import warnings


def pipe_to_stdin(path: str) -> None:
    """Has a child write the file at `path` to our stdin, with its last line ended."""
    reader, writer = os.pipe()
    if os.fork() == 0:
        try:
            os.close(reader)
            with open(path, "rb") as lines, open(writer, "wb") as pipe:
                pipe.writelines(line if line.endswith(b"\n") else line + b"\n" for line in lines)
        finally:
            os._exit(0)  # Also on a broken pipe: a solution need not read all of its input.
    os.dup2(reader, 0)
    os.close(reader)
    os.close(writer)


def compile_file(file: str) -> types.CodeType:
    """Dodona reads a file as UTF-8, whatever it declares, and compiles it with warnings off."""
    with open(file, "rb") as source:
        try:
            text = source.read().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            sys.exit(f"{file} is not UTF-8 (see line {line}), so Dodona cannot read it")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(text, file, "exec")


def print_winning_score(code: types.CodeType, module: types.ModuleType, path: str) -> None:
    """Only an int that is returned counts, not a score that the solution prints."""
    must = "winning_score(path) must return an int, but "
    # os._exit would skip these checks. It stays as it is in a process that the solution starts.
    leave, pid = os._exit, os.getpid()
    os._exit = lambda status: sys.exit(status) if os.getpid() == pid else leave(status)
    # The solution may replace print or sys.stdout, or point descriptor 1 elsewhere.
    stdout = os.dup(1)
    try:
        exec(code, vars(module))
        function = getattr(module, "winning_score", None)
        score = function(path) if callable(function) else None
    except SystemExit as stop:
        status = "" if stop.code is None else repr(stop.code)
        sys.exit(must + f"the program ended first, with exit({status})")
    if not callable(function):
        sys.exit(f"{module.__file__} has no function winning_score(path)")
    if type(score) is not int:
        sys.exit(must + f"it returned {score!r}, of type {type(score).__name__}")
    os.write(stdout, f"{score}\n".encode())


def input_without_prompt(*texts: object, **keywords: object) -> str:
    """The real one gets as many arguments, so that a wrong call gives its usual error."""
    return real_input(*["" for _ in texts], **keywords)


def print_error(error: Exception) -> None:
    """Prints the traceback without this script's frames, which would only confuse."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = report
    while part is not None:
        part.stack[:] = [frame for frame in part.stack if frame.filename != "<string>"]
        part = part.__cause__ or part.__context__
    sys.stderr.writelines(report.format())


file, input_path, kind = sys.argv[1:]
sys.argv = [file]
real_input, builtins.input = builtins.input, input_without_prompt
module = sys.modules["submission"] = types.ModuleType("submission")
module.__file__ = file
try:
    code = compile_file(file)
    if kind == "function":
        print_winning_score(code, module, input_path)
    else:
        pipe_to_stdin(input_path)
        exec(code, vars(module))
except Exception as error:
    print_error(error)
    sys.exit(1)
