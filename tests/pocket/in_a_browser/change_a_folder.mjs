// Changes a folder of Pyodide's at random, and checks what pocket/web/storage/folder.js makes of each change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadPyodide } from "../../../pocket/node_modules/pyodide/pyodide.mjs";

const source = readFileSync(new URL("../../../pocket/web/storage/folder.js", import.meta.url), "base64");
const { CHUNK, Folder } = await import(`data:text/javascript;base64,${source}`);
const pyodide = await loadPyodide();
const folder = new Folder(pyodide.FS, "/data");
const change = pyodide.runPython(`
import os, pathlib, random
random.seed(17)
def change():
    for _ in range(random.randrange(4)):
        path, other = (pathlib.Path("/data", random.choice(["a", "b", "in/c"])) for _ in range(2))
        for each in (path, other):
            each.parent.mkdir(exist_ok=True)
        path.touch()
        with path.open("rb+") as file:
            file.seek(random.choice([0, 16384, random.randrange(70_000)]))
            match random.randrange(6):
                case 0: file.truncate()
                case 1: path.unlink()
                case 2: path.replace(other)
                case _: file.write(random.randbytes(random.randrange(20_000)))
change`);

const read = (path) => (pyodide.FS.analyzePath(`/data/${path}`).exists ? Buffer.from(pyodide.FS.readFile(`/data/${path}`)) : undefined);
const stored = new Map(); // by path, a file's chunks

for (let round = 0; round < 600; round++) {
  change();
  if (round % 4 === 3) folder.rollBack();
  else {
    for (const { path, entry, chunks, cutAt } of folder.changes()) {
      const kept = stored.get(path)?.slice(0, cutAt ?? undefined) ?? [];
      for (const [index, bytes] of chunks) kept[index] = bytes;
      if (entry) stored.set(path, kept);
      else stored.delete(path);
    }
    folder.markStored();
  }
  assert.deepEqual(folder.changes(), []);
  for (const path of ["a", "b", "in/c"]) assert.deepEqual(read(path), stored.get(path) && Buffer.concat(stored.get(path)));
}

pyodide.FS.writeFile("/data/large", new Uint8Array(100 * CHUNK));
folder.markStored();
pyodide.runPython(`with open("/data/large", "rb+") as file: file.seek(${7 * CHUNK}); file.write(b"x")`);
assert.deepEqual(folder.changes().map(({ chunks }) => chunks.map(([index]) => index)), [[7]]);
