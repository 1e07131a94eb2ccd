import os
import platform
import tempfile
from pathlib import Path

from bench import lab, photos, pictures, rules, screen, search

with tempfile.TemporaryDirectory() as home:
    os.environ["ASSISTANT_HOME"] = home
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    rules.run()
    search.run()
    lab.run()
    screen.run(Path(home))
    pictures.run()
    photos.run()
