"""The hook. Python compiles a script on every run, so the work is in a module, whose bytecode it keeps."""

import sys

if __name__ == "__main__":
    sys.path.insert(0, __file__.rpartition("/")[0])
    __import__("relay").main(__file__)
