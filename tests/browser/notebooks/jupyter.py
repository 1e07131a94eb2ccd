"""A real JupyterLab, under a path prefix as on a hub."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests.browser.driver import free_port

PREFIX = "/user/a/"
_PLACES = ("ASSISTANT_HOME", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")


def own_folders(folder):
    """An environment in which nothing of the real user's is read or written."""
    return os.environ | {name: str(folder / name) for name in _PLACES}


@contextmanager
def jupyterlab(python, cwd, environment):
    """Yields its port."""
    port = free_port()
    options = [
        *(
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={port}",
            f"--ServerApp.base_url={PREFIX}",
        ),
        *("--IdentityProvider.token=secret", "--ServerApp.local_hostnames=hub.localhost"),
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    command = [python, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=cwd, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.2)
            yield port
        finally:
            process.terminate()


def run_all(page):
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
