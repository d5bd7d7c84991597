"""A PostgreSQL of the tests' own, in a private folder and on no network port."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

# PostgreSQL refuses to run as root.
USER = "nobody" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self):
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.programs = Path(initdb).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="frankensheet-pg-", dir="/tmp"))
        if USER:
            shutil.chown(self.folder, USER)
        self.run(
            "initdb", "--no-sync", "--auth=trust", "--username=tests", "-E", "UTF8", "--no-locale", "data"
        )

    def url(self, database):
        return f"postgresql://tests@/{database}?host={self.folder}&port=5432"

    def start(self):
        options = f"-k {self.folder} -p 5432 -c listen_addresses= -c fsync=off"
        self.run("pg_ctl", "start", "-D", "data", "--log=log", "-o", options)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "-D", "data", "--mode", mode)

    def destroy(self):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=USER, check=True, stdout=subprocess.DEVNULL)
