"""A Dask cluster as a place to play games. Dask plays a lost worker's games again elsewhere."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from fogtable.core.errors import FogtableError

CONNECT_SECONDS = 10


class NoCluster(FogtableError):
    code = "no-cluster"


@contextmanager
def cluster_executor(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """An executor, and a function that counts the cluster's threads, which come and go."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise NoCluster("--cluster needs Dask: pip install 'fogtable[dask]'.") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NoCluster(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        executor = client.get_executor(pure=False)
        try:
            yield executor, lambda: max(1, sum(client.nthreads().values()))
        except KilledWorker:
            raise NoCluster("One game killed every worker that tried it. Run with --workers 1 to see why.") from None
        finally:
            executor.shutdown(wait=False)
