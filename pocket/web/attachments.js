// Python names a large file in a message as {"attached": path}, so that its own heap need not hold it.
// With "isSpare", the file is deleted once it has been read.

// Returns a reviver for JSON.parse that puts each such file in its place as a blob, or null if it is missing.
export function attaching(FS) {
  return (_, value) => {
    if (typeof value?.attached !== "string") return value;
    if (!FS.analyzePath(value.attached).exists) return null;
    const blob = new Blob([FS.readFile(value.attached)]);
    if (value.isSpare) FS.unlink(value.attached);
    return blob;
  };
}
