import atexit
import logging

from frankensheet import postgres
from tests.postgres.cluster import Cluster
from tests.settings import *  # noqa: F403

CLUSTER = Cluster()
CLUSTER.start()
atexit.register(CLUSTER.destroy)
atexit.register(logging.disable)  # runs first: the relay would complain to an output that pytest has closed

DATABASES = {"default": postgres.database(CLUSTER.url("postgres"))}
