// The app's own files on this device. Each version has a cache, and a record names the one in use.
// Only `use` changes that record, so a version that is half fetched, or declined, changes nothing.

import { unpacked } from "./gzip.js";

export const HOME = new URL("..", import.meta.url).href;
const PREFIX = `tabletop ${HOME} `; // other apps, and this one at other paths, share the host's caches
export const RECORD = `${PREFIX}record`;
const STALL_MS = 30_000;
// Hosts disagree about these, a gzipped copy comes as none of them, and a browser refuses the wrong type.
const TYPES = { css: "text/css", html: "text/html", js: "text/javascript", wasm: "application/wasm" };
// A worker takes its policy from its script's headers, and not from the page.
const POLICY = document.querySelector("[http-equiv=Content-Security-Policy]").content;

export class DownloadError extends Error {
  isAltered = false; // whether a file came whole, but with another hash
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

export async function versionInUse() {
  const version = await (await caches.match(`${HOME}version`, { cacheName: RECORD }))?.text();
  return version && (await caches.has(PREFIX + version)) ? version : null;
}

// Gives the host's file as a Blob. `advance` is told how many of its bytes have come.
async function download(name, cache, advance = () => {}) {
  const stopper = new AbortController();
  const watch = () => setTimeout(() => stopper.abort(), STALL_MS);
  let stall = watch();
  try {
    const reply = await fetch(HOME + name, { cache, headers: { "From-Host": "1" }, signal: stopper.signal });
    if (!reply.ok && cache === "force-cache") return download(name, "reload", advance); // it may be an old refusal
    if (!reply.ok) throw new DownloadError(`The host did not give ${name} (error ${reply.status}).`);
    const [reader, pieces] = [reply.body.getReader(), []];
    for (let piece, arrived = 0; (piece = (await reader.read()).value); ) {
      pieces.push(piece);
      advance((arrived += piece.length));
      clearTimeout(stall);
      stall = watch();
    }
    return new Blob(pieces, { type: reply.headers.get("Content-Type") ?? "" });
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError("The connection was lost.");
  } finally {
    clearTimeout(stall);
  }
}

// Gives the host's version and its files, as pocket/listing.py wrote them.
export async function hostsListing() {
  const text = await (await download("files.json", "no-store")).text();
  try {
    const { version, files } = JSON.parse(text);
    return { version, files: [...files] };
  } catch {
    throw new DownloadError("The host's list of files could not be read.");
  }
}

async function hashOf(blob) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A large file comes as a `packed` copy, and is kept unpacked, so that no start has that to do.
async function downloadChecked({ name, packed, sha256, unpacked_sha256 }, advance) {
  // The browser already has what the page has loaded, but its copy may be of another version.
  for (const cache of ["force-cache", "reload"]) {
    const came = await download(packed ?? name, cache, advance);
    const blob = packed ? await unpacked(came).then((each) => each.blob()).catch(() => came) : came;
    if (![sha256, unpacked_sha256].includes(await hashOf(blob))) continue;
    const type = TYPES[name.split(".").pop()] ?? came.type;
    const headers = { "Content-Type": type, "Content-Security-Policy": POLICY, "Content-Hash": sha256 };
    return new Response(blob, { headers });
  }
  throw Object.assign(new DownloadError(`${name} did not arrive as it was published.`), { isAltered: true });
}

async function keptCopy({ name, sha256 }, cacheName) {
  const copy = await caches.match(HOME + name, { cacheName });
  return copy?.headers.get("Content-Hash") === sha256 ? copy : null;
}

// Fills a version's cache, and downloads only what no cache here has. `report` is told the share that is done.
export async function fetchVersion({ version, files }, report = () => {}) {
  const [cache, others] = [await caches.open(PREFIX + version), await ownCaches()];
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const [arrived, size] = [files.map(() => 0), sum(files.map((file) => file.size))];

  async function fetchFile(file, index) {
    const advance = (bytes) => {
      arrived[index] = Math.min(bytes, file.size);
      report(sum(arrived) / size);
    };
    if (!(await keptCopy(file, PREFIX + version))) {
      const copy = (await Promise.all(others.map((name) => keptCopy(file, name)))).find(Boolean);
      await cache.put(HOME + file.name, copy ?? (await downloadChecked(file, advance)));
    }
    advance(file.size);
  }

  // A few at a time, since one that waited in the browser's own queue would seem to have stalled.
  const queue = [...files.entries()].sort(([, one], [, other]) => one.size - other.size);
  async function work() {
    for (let next; (next = queue.pop()); ) await fetchFile(next[1], next[0]);
  }
  const failure = (await Promise.allSettled([work(), work(), work(), work()])).find((each) => each.reason);
  if (failure) throw failure.reason;
}

export async function use(version) {
  await (await caches.open(RECORD)).put(`${HOME}version`, new Response(version));
}

// Deletes the caches of every version but the one in use, and `spared`.
export async function dropOthers(spared) {
  const wanted = [RECORD, PREFIX + (await versionInUse()), PREFIX + spared];
  for (const name of await ownCaches()) if (!wanted.includes(name)) await caches.delete(name);
}

// Runs `work` while no other tab is changing the caches.
export const alone = (work) => navigator.locks.request(`${PREFIX}versions`, work);
