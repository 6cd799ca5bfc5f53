# Runs a solution as Dodona does. Arguments: its file and, for Combat, a deck file.
import sys

# A file in the working folder, such as types.py, must not replace a standard module.
sys.path = [folder for folder in sys.path if folder]
import builtins, types

file, *decks = sys.argv[1:]
sys.argv = [file]
read_line = builtins.input
builtins.input = lambda prompt="": read_line()
module = sys.modules["submission"] = types.ModuleType("submission")
module.__file__ = file
try:
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec")
    exec(code, vars(module))
    if decks:
        if not callable(getattr(module, "winning_score", None)):
            sys.exit(file + " has no function winning_score(path), which Dodona calls")
        print(module.winning_score(decks[0]))
except Exception as error:
    import traceback

    # The first frame is this script's, and would only confuse.
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.exit(1)
