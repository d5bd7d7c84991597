import subprocess
import sys


class PytestRunner:
    """Makes `manage.py test` run pytest, in a fresh process so that it gets the tests' settings."""

    def __init__(self, **options):
        pass

    def run_tests(self, labels):
        return subprocess.call([sys.executable, "-m", "pytest", *(labels or ["--numprocesses=logical"])])
