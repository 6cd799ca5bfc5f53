# Runs a solution as Dodona does. Arguments: its file, a case's input, and "program" or "function".
import sys

# A file in the working folder must not be imported, nor replace a standard module.
sys.path = [folder for folder in sys.path if folder]
import builtins, os, types


def pipe_to_stdin(path):
    """Has a child write the file at `path` to our stdin, with its last line ended."""
    reader, writer = os.pipe()
    if os.fork() == 0:
        try:
            os.close(reader)
            with open(path, "rb") as lines, open(writer, "wb") as pipe:
                for line in lines:
                    pipe.write(line if line.endswith(b"\n") else line + b"\n")
        finally:
            os._exit(0)  # Also on a broken pipe: a solution need not read all of its input.
    os.dup2(reader, 0)
    os.close(reader)
    os.close(writer)


file, input_path, kind = sys.argv[1:]
sys.argv = [file]
if kind == "program":
    pipe_to_stdin(input_path)
read_line = builtins.input
builtins.input = lambda prompt="": read_line()
module = sys.modules["submission"] = types.ModuleType("submission")
module.__file__ = file
try:
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec")
    exec(code, vars(module))
    if kind == "function":
        if not callable(getattr(module, "winning_score", None)):
            sys.exit(file + " has no function winning_score(path), which Dodona calls")
        print(module.winning_score(input_path))
except Exception as error:
    import traceback

    # The first frame is this script's, and would only confuse.
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.exit(1)
