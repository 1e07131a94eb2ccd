// Compiles every Python file in a folder with the browser's own Python, so that no phone has to.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/site", process.argv[2]);
const isCompiled = pyodide.runPython("import compileall; compileall.compile_dir('/site', quiet=1, legacy=True)");
process.exit(isCompiled ? 0 : 1);
