// Files out by the phone's share sheet, and in from it.

import { notify } from "./notices.js";
import { HOME, RECORD } from "./versions.js";

const TYPES = { json: "application/json", zip: "application/zip", csv: "text/csv", html: "text/html" };
const SHARED = `${HOME}shared`; // where the service worker keeps a file that was shared with the app
// The view and page that import each kind of file, and the form that holds its chooser.
const KIT = { noun: "a game kit", view: "own", page: "Kit", form: "load" };
const GAME = { noun: "a saved game", view: "games", page: "", form: "import" };

// Chrome shares text but no JSON. An import goes by what a file holds, and not by its name.
function toShare(name, data) {
  const type = TYPES[name.split(".").pop()] ?? "";
  const asText = type === TYPES.json && "userAgentData" in navigator;
  return { files: [new File([data], asText ? `${name}.txt` : name, { type: asText ? "text/plain" : type })] };
}

// Saves a file, or where there is a share sheet, lets the player choose. The sheet opens only on a fresh tap.
// `onKept` is called once the file has been saved or shared.
export function offerFile(name, data, save, onKept) {
  const shared = toShare(name, data);
  function Save() {
    save(name, data);
    onKept();
  }
  if (!navigator.canShare?.(shared)) return Save();
  const [topic, Cancel] = [`file ${name}`, () => {}];
  const offer = () => notify(topic, `${name} is ready.`, { Share, Save, Cancel });
  function Share() {
    navigator.share(shared).then(onKept, (error) => {
      if (error.name === "AbortError") offer();
      else notify(topic, `This browser would not share ${name}. Save it, and send it from your files.`, { Save, Cancel });
    });
  }
  offer();
}

// Opens the view that imports the file, and gives it to that view's own chooser.
function importFile(model, file, { view, page, form }) {
  const screen = document.getElementById("screen");
  const files = new DataTransfer();
  files.items.add(file);
  const watcher = new MutationObserver(choose);
  function choose() {
    const chooser = screen.querySelector(`main[data-key="${view}"] [data-form$="${form}"] input[type=file]`);
    if (!chooser) return false;
    watcher.disconnect();
    chooser.scrollIntoView({ block: "center" }); // a refusal is shown beside it
    chooser.files = files.files;
    return chooser.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (choose()) return;
  watcher.observe(screen, { subtree: true, childList: true, attributes: true });
  model.send_msg({ do: ["frame", "show_view", view, page] });
}

// Any site can send a file to the app's address, so nothing is imported unasked.
async function askToImport(model, file) {
  const kind = (await file.slice(0, 2).text()) === "PK" ? KIT : GAME;
  const Import = () => importFile(model, file, kind);
  notify("shared", `Import ${file.name.slice(0, 100)} as ${kind.noun}?`, { Import, Discard() {} });
}

export async function takeSharedFiles(model) {
  window.launchQueue?.setConsumer(async ({ files: [handle] }) => handle && askToImport(model, await handle.getFile()));
  const address = new URL(location.href);
  if (!address.searchParams.has("shared")) return;
  const kept = await caches.match(SHARED, { cacheName: RECORD });
  address.searchParams.delete("shared");
  history.replaceState(null, "", address);
  if (!kept) return notify("shared", "No file arrived. Save it, and import it from your files.", { Dismiss() {} });
  await askToImport(model, new File([await kept.arrayBuffer()], decodeURIComponent(kept.headers.get("File-Name"))));
  await (await caches.open(RECORD)).delete(SHARED);
}
