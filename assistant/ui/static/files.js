// Files to and from the server. See transfers.py for the other end.

const PIECE = 3 * 2 ** 20;

function base64Of(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result?.split("base64,")[1] ?? "")));
}

async function* piecesOf(file, largest) {
  const { name, size } = file;
  if (size > largest) return yield { name, size, at: 0, data: null };
  for (let at = 0; at === 0 || at < size; at += PIECE) {
    yield { name, size, at, data: await base64Of(file.slice(at, at + PIECE)) };
  }
}

function save(name, base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
