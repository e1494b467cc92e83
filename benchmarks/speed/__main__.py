"""Runs the benchmarks: each module here that has a `main()`."""

import argparse
import pkgutil
from importlib import import_module

from benchmarks import speed

found = [module.name for module in pkgutil.iter_modules(speed.__path__)]
modules = {name: import_module(f"{speed.__name__}.{name}") for name in found if name != "__main__"}
parts = {name: module for name, module in modules.items() if hasattr(module, "main")}

parser = argparse.ArgumentParser()
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default, all")
names = parser.parse_args().parts or parts
if unknown := set(names) - set(parts):
    parser.error(f"no such part: {', '.join(unknown)}")
for name in names:
    print(f"\n{parts[name].__doc__}", flush=True)
    parts[name].main()
