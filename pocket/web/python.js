// Starts the browser's Python, with the assistant and its libraries in place.

import { unpacked } from "./install/gzip.js";
import { parseTar } from "./lib/nanotar/index.js";
import createPyodideModule from "./lib/pyodide/pyodide.asm.js";
import { loadPyodide } from "./lib/pyodide/pyodide.js";

const ARCHIVES = ["libraries.tgz", "assistant.tgz"];
const beside = (name) => new URL(name, import.meta.url).href;

async function filesOf(archive) {
  const reply = await fetch(beside(archive));
  if (!reply.ok) throw new Error(`${archive} could not be fetched (${reply.status})`);
  const tar = await unpacked(await reply.blob());
  return parseTar(await tar.arrayBuffer());
}

function write(FS, files) {
  for (const folder of new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")))) FS.mkdirTree(`/${folder}`);
  for (const { name, data } of files) FS.writeFile(`/${name}`, data ?? "", { canOwn: true });
}

export async function startPython() {
  const files = Promise.all(ARCHIVES.map(filesOf)).then((each) => each.flat());
  const started = loadPyodide({
    createPyodideModule,
    indexURL: beside("lib/pyodide/"),
    env: { PYTHONPATH: "/lib/python3.14:/site", PYDANTIC_DISABLE_PLUGINS: "__all__" }, // there are none to find
    fsInit: async (FS) => write(FS, await files), // before Python starts, since its own library is among them
  });
  const [pyodide] = await Promise.all([started, files]);
  pyodide.runPython("import gc; gc.set_threshold(50_000)"); // a start makes many objects and little garbage
  globalThis.pyodide = pyodide; // for the worker's console, and for the benchmark to read its memory
  return pyodide;
}
