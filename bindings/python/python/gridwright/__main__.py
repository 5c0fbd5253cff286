"""The `gridwright` command."""

import os
import signal
import sys

from . import _native

# `judge` starts the command again, as the parent of the program under test. That copy is isolated,
# so that no file in the current folder is taken for a module, and it stays small.
_AGAIN = (
    "import sys; sys.path.append(sys.argv.pop(1)); from gridwright.__main__ import main; main()"
)


def main() -> None:
    """Runs the command, and exits with its code."""
    # Python's own handler would only note Ctrl-C, and wait for the command to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    home = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    again = [sys.executable, "-I", "-S", "-c", _AGAIN, home]
    sys.exit(_native.main(["gridwright", *sys.argv[1:]], again))


if __name__ == "__main__":
    main()
