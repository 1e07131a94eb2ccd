// Files to and from the server, with a bar that shows how far one is, or why it failed.
// They go over HTTP (server/files.py). A notebook has no such route, so there they go as messages.

const PIECE = 3 * 2 ** 20;
const STALL_MS = 30_000;
const UNFINISHED = "unfinished transfer"; // kept in sessionStorage, in case the page loads again meanwhile

function base64Of(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result?.split("base64,")[1])));
}

function save(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function makeTransfers(model) {
  const bar = Object.assign(document.createElement("div"), { className: "long-job transfer", hidden: true });
  const words = bar.appendChild(document.createElement("span"));
  const button = bar.appendChild(Object.assign(document.createElement("button"), { className: "button" }));
  const requests = new Set();
  let chosen; // the file that is being sent, and the tap that it belongs to

  // Tells the server of the file. If this page may send it, the server then asks for it.
  function choose(file, largest, tap) {
    cancel();
    const about = { id: Date.now(), name: file.name, size: file.size, fits: file.size <= largest };
    chosen = { file, about, tap };
    model.send_msg({ ...tap, file: about });
  }

  async function sendChosen({ wanted, arrived, address }) {
    if (chosen?.about.id !== wanted) return;
    const { file, about, tap } = chosen;
    const [doing, failure] = [`Sending ${file.name}`, `${file.name} was not sent.`];
    if (address) {
      const isSent = await exchange("PUT", address, file, file.size, doing, failure);
      if (isSent) model.send_msg({ ...tap, file: about });
      return;
    }
    show(doing, arrived / file.size);
    const piece = await base64Of(file.slice(arrived, arrived + PIECE));
    if (!piece) return fail(failure, "The browser could not read it.");
    model.send_msg({ ...tap, file: { ...about, piece } });
    rest();
  }

  async function fetchFile({ download: name, address, size, base64, blob }) {
    const offer = model.offer_file ?? save; // the pocket edition offers the phone's share sheet too
    if (!address) return offer(name, blob ?? Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)), save);
    const data = await exchange("GET", address, null, size, `Fetching ${name}`, `${name} was not saved.`);
    if (data) save(name, data);
  }

  // Gives the reply's body, or nothing if the request was cancelled or the bar has said that it failed.
  async function exchange(method, address, body, size, doing, failure) {
    const request = new XMLHttpRequest(); // fetch tells nothing of an upload's progress
    let stall;
    let hasStalled = false;
    const advance = ({ loaded }) => {
      show(doing, loaded / (size || 1));
      clearTimeout(stall);
      stall = setTimeout(() => {
        hasStalled = true;
        request.abort();
      }, STALL_MS);
    };
    (body ? request.upload : request).onprogress = advance;
    request.open(method, address);
    request.responseType = "blob";
    requests.add(request);
    sessionStorage.setItem(UNFINISHED, failure);
    advance({ loaded: 0 });
    await new Promise((resolve) => {
      request.onloadend = resolve;
      request.send(body);
    });
    clearTimeout(stall);
    if (!requests.delete(request)) return;
    if (request.status === 200 && (body || request.response.size === size)) {
      rest();
      return request.response;
    }
    const isExplained = [400, 404].includes(request.status);
    const unexplained = hasStalled ? "The connection stood still for too long." : "The connection was lost.";
    fail(failure, isExplained ? await request.response.text() : unexplained);
  }

  function show(text, share, role = "progressbar") {
    if (words.textContent !== text) words.textContent = text;
    words.setAttribute("role", role);
    words.setAttribute("aria-label", text);
    button.textContent = role === "alert" ? "Dismiss" : "Cancel";
    bar.style.setProperty("--share", `${100 * share}%`);
    bar.hidden = false;
  }

  function fail(failure, cause) {
    show(`${failure} ${cause} Try again.`, 0, "alert");
  }

  function cancel() {
    const underWay = [...requests];
    requests.clear();
    chosen = undefined;
    for (const request of underWay) request.abort();
    rest();
  }

  function rest() {
    if (requests.size) return;
    bar.hidden = true;
    if (model.owns_page) sessionStorage.removeItem(UNFINISHED);
  }

  bar.dataset.own = "true";
  button.onclick = cancel;
  model.on("msg:custom", (message) => {
    if (message.wanted) sendChosen(message);
    else if (message.download) fetchFile(message);
  });
  const unfinished = model.owns_page && sessionStorage.getItem(UNFINISHED);
  rest();
  if (unfinished) fail(unfinished, "The connection was lost.");
  return { bar, choose, isBusy: () => requests.size > 0 };
}
