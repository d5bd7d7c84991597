import atexit
import os
import shutil
import tempfile

# Tests must never touch a real data folder, nor depend on how their host serves.
for name in [name for name in os.environ if name.startswith("FRANKENSHEET_")]:
    del os.environ[name]
os.environ.pop("DATABASE_URL", None)
os.environ["FRANKENSHEET_DATA"] = tempfile.mkdtemp(prefix="frankensheet-tests-")
atexit.register(shutil.rmtree, os.environ["FRANKENSHEET_DATA"], ignore_errors=True)

from frankensheet.settings import *  # noqa: E402, F403
from frankensheet.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

# A file, so that the server's threads lock it as they do in play.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MIDDLEWARE = [*MIDDLEWARE, "tests.engines.watcher.watch_scripts"]
