import argparse

from benchmarks.speed import classes, drawing, throughput, weight

PARTS = {"throughput": throughput, "drawing": drawing, "weight": weight, "classes": classes}

parser = argparse.ArgumentParser()
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default, all")
names = parser.parse_args().parts or PARTS
if unknown := set(names) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
for name in names:
    print(f"\n{PARTS[name].__doc__}", flush=True)
    PARTS[name].measure()
