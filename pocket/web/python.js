// Starts the browser's Python, with the assistant and its libraries in place.

import { parseTarGzip } from "./lib/nanotar/index.mjs";
import { loadPyodide } from "./lib/pyodide/pyodide.mjs";

const SITE = "/site";

export async function startPython() {
  const archive = fetch(new URL("python.tgz", import.meta.url)).then((reply) => reply.arrayBuffer());
  const [pyodide, files] = await Promise.all([loadPyodide({ env: { PYTHONPATH: SITE } }), archive.then(parseTarGzip)]);
  pyodide.FS.mkdirTree(SITE);
  for (const { name, type, data } of files) {
    if (type === "directory") pyodide.FS.mkdir(`${SITE}/${name}`);
    else pyodide.FS.writeFile(`${SITE}/${name}`, data ?? "", { canOwn: true });
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}
