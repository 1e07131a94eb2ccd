// Draws the server's HTML and reports what the player does. The other end is tap_loop.py.

const POLL_MS = 200;
const SLOW_MS = 700; // how long a tap goes unanswered before the page says that it is working

export function render({ model, el }) {
  const root = document.createElement("div");
  root.className = model.owns_page ? "root owns-page" : "root";
  // Keeps JupyterLab's shortcuts and MathJax away from the dashboard.
  root.classList.add("tex2jax_ignore", "mathjax_ignore");
  el.dataset.lmSuppressShortcuts = "true";
  // A pane draws itself only while it is in the document, so those with no slot wait here.
  const wings = document.createElement("div");
  wings.className = "wings";
  const transfers = makeTransfers(model);
  const met = new WeakSet();
  const isNew = (node) => !met.has(node) && met.add(node);
  const showView = (view, page) => model.send_msg({ do: ["frame", "show_view", view, page] });
  const rememberPlace = model.owns_page && followHistory(showView);

  function draw() {
    const hadFocus = root.matches(":focus-within");
    const wanted = document.createElement("template");
    wanted.innerHTML = model.html;
    morphChildren(root, wanted.content);
    fillSlots();
    if (!root.isConnected) return;
    for (const dialog of root.querySelectorAll("dialog:not([open])")) if (isNew(dialog)) dialog.showModal();
    const revealed = [...root.querySelectorAll("[data-reveal]")].filter(isNew);
    for (const node of [...revealed, ...revealed.filter((each) => each.dataset.reveal === "last")]) {
      node.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    for (const field of root.querySelectorAll("[data-focus] input")) if (isNew(field)) field.focus();
    if (hadFocus && !root.matches(":focus-within")) root.querySelector("main").focus({ preventScroll: true });
    if (model.owns_page) rememberPlace({ ...JSON.parse(root.firstChild.dataset.address), tab: model.tab });
    // A link that the page follows by itself, such as the one to a game that has just been added.
    const onward = model.owns_page && root.querySelector("a[data-follow]");
    if (onward && isNew(onward)) location.replace(onward.href);
  }

  function fillSlots() {
    model.get_child("panes").forEach((pane, index) => {
      const slot = root.querySelector(`[data-slot="${model.slot_names[index]}"]`) ?? wings;
      if (pane.parentNode === slot) return;
      slot.append(pane);
      window.dispatchEvent(new Event("resize")); // the only change of size that Leaflet hears of
    });
  }

  const formOf = (node) => node.closest("[data-form]")?.dataset.form ?? "";

  // Taps leave in order. A stepper's button names the next value, so a tap on one waits for the answer
  // to the last tap, and is then read afresh. More typing in the same field waits too, until a tap
  // follows it, and only the latest text goes, so the tap does not queue behind a redraw for each key.
  const waiting = [];
  let slowTimer, lastSent;
  let shown; // the count of replies that are on the page, which lags while a press holds it still
  const isStepper = (node) => node.matches(".stepper > button");
  const isMoreTyping = (node) => "type" in node.dataset && node === lastSent && waiting.length === 1;
  const mustWait = (node) => root.matches(".busy") && (isStepper(node) || isMoreTyping(node));

  function send(node, action, ...more) {
    const repeats = "repeats" in node.dataset || "type" in node.dataset;
    const message = { do: [...JSON.parse(action), ...more], form: formOf(node) };
    message.seen = Number(root.firstChild.dataset.news);
    if (!repeats) message.shown = shown;
    if (isMoreTyping(node) && waiting[0].action === action) waiting.pop();
    waiting.push({ node, action, message, name: nameOf(node) });
    sendWaiting();
  }

  function sendWaiting() {
    while (waiting.length && !mustWait(waiting[0].node)) {
      const { node, message, name } = waiting.shift();
      if (isStepper(node) && node.isConnected && nameOf(node) === name) {
        if (node.disabled) continue; // it has reached its limit
        Object.assign(message, { do: JSON.parse(node.dataset.do), shown });
      }
      model.send_msg(message);
      lastSent = node;
      root.classList.add("busy");
      // A delayed CSS animation would have the browser draw frames all through the wait for each answer.
      slowTimer ??= setTimeout(() => root.classList.add("slow"), SLOW_MS);
    }
  }

  // A tap that would wait behind a long job is not sent after it. What was typed still is.
  function dropWaitingTaps() {
    waiting.splice(0, Infinity, ...waiting.filter(({ node }) => "type" in node.dataset));
  }

  const afterPress = holdDuringPress(root);
  stopDoubleTaps(root);
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-do]");
    if (button) send(button, button.dataset.do);
    else if (target.nodeName === "DIALOG") send(target, target.dataset.dismiss);
  });
  root.addEventListener("cancel", ({ target }) => target.dataset.dismiss && send(target, target.dataset.dismiss), true);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.do) send(event.target, event.target.dataset.do);
  });
  root.addEventListener("input", ({ target }) => {
    // One character past the limit is enough for the server to refuse it by name.
    if (target.dataset.type) send(target, target.dataset.type, target.value.slice(0, target.dataset.longest));
  });
  root.addEventListener("change", ({ target }) => {
    if (target.nodeName === "SELECT") send(target, target.dataset.do, JSON.parse(target.value));
    else if (target.type === "file" && target.files.length) upload(target);
  });

  function upload(input) {
    const tap = { do: JSON.parse(input.dataset.do), form: formOf(input) };
    transfers.choose(input.files[0], Number(input.dataset.largest), tap);
    input.value = "";
  }

  let polling;
  function poll() {
    clearTimeout(polling);
    if (model.html.includes(" data-poll ")) polling = setTimeout(() => model.send_msg({ poll: true }), POLL_MS);
  }

  function answered() {
    shown = model.answered;
    root.classList.remove("busy", "slow");
    clearTimeout(slowTimer);
    slowTimer = undefined;
    poll();
    if (waiting.length) {
      draw(); // in case the count of replies has changed before the HTML
      sendWaiting();
    }
  }

  function print(page) {
    const frame = Object.assign(document.createElement("iframe"), { className: "printing", srcdoc: page });
    frame.onload = () => frame.contentWindow.print();
    wings.querySelector(".printing")?.remove();
    wings.append(frame);
  }

  model.on("msg:custom", (message) => message.print && print(message.print));
  model.on("msg:custom", (message) => message.held && dropWaitingTaps());
  model.on("html", () => afterPress(draw));
  model.on("html", poll); // another device's action may start a study again
  model.on("answered", () => afterPress(answered));
  model.on("after_render", () => afterPress(draw));
  root.append(transfers.bar);
  el.append(root, wings);
  draw();
  answered();
  if (model.owns_page) keepAwake();
  if (model.tab) keepLink(model, transfers); // only a server names its tabs
}
