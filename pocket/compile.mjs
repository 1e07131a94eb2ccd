// Compiles every Python file in a folder with the browser's own Python, so that no phone has to.

import { loadPyodide } from "pyodide";

// A fixed seed gives the same bytes each time. Columns in tracebacks are no use without the sources.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/files", process.argv[2]);
try {
  pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in sorted(Path("/files").rglob("*.py")):
    name = str(path).removeprefix("/files")
    # Only the standard library loses its docstrings: the assistant shows its own, and Pyodide reads its own.
    level = 2 if name.startswith("/lib/") and "pyodide" not in name else 0
    compile(str(path), f"{path}c", name, True, level, PycInvalidationMode.UNCHECKED_HASH)
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
