import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import headline, round_trips, wide

parser = argparse.ArgumentParser(prog="bench/run", description="Time the real server, on loopback.")
parser.add_argument("--quick", action="store_true", help="take fewer samples")
parser.add_argument("--json", action="store_true")
parser.add_argument("--taps", action="store_true", help="instead, time taps in a browser on a slow network")
parser.add_argument(
    "--wide",
    type=int,
    metavar="N",
    help="instead, time everything on N times a long campaign (0 for the demo alone)",
)
options = parser.parse_args()

with TemporaryDirectory() as folder:
    data = Path(folder)
    if options.taps:
        figures = round_trips.measure(data, quick=options.quick)
    elif options.wide is not None:
        figures = wide.measure(data, options.wide)
    else:
        figures = headline.measure(data, quick=options.quick)
if options.json:
    print(json.dumps(figures))
else:
    print("\n".join(f"{name:32} {figure:>10}" for name, figure in figures.items()))
