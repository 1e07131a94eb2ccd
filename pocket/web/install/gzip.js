// Gives a Response of what a gzipped Blob holds. Some hosts label such a file as compressed for the journey,
// and then the browser has undone that already.
export async function unpacked(blob) {
  const isGzip = new Uint8Array(await blob.slice(0, 1).arrayBuffer())[0] === 0x1f;
  return new Response(isGzip ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob);
}
