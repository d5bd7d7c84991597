from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
EXAMPLES_DIR = CHECKOUT / "tests" / "examples"
