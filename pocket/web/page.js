// Joins the main edition's screen to the worker that runs Python.

import { joinDevice } from "./install/device.js";
import { versionInUse } from "./install/versions.js";
import { makeLongJobs } from "./long_jobs.js";
import { makeMap } from "./map.js";
import { render } from "./screen.js";
import { helpWithStorage } from "./storage/page.js";

const worker = new Worker("worker.js", { type: "module" });
helpWithStorage(worker);
const events = new EventTarget();
const tell = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
const map = makeMap((message) => model.send_msg({ map: message }));

// What screen.js expects of Panel's model.
const model = {
  html: "",
  answered: 0,
  owns_page: true,
  slot_names: ["map"],
  get_child: () => [map.element],
  send_msg: (message) => worker.postMessage(message),
  on: (name, listener) => events.addEventListener(name, ({ detail }) => listener(detail)),
};

const longJobs = makeLongJobs(model.send_msg, () => tell("msg:custom", { held: true }));

function redraw({ html, answered }) {
  const [isFirst, isAnswer] = [!model.html, answered !== model.answered];
  Object.assign(model, { html, answered });
  if (isFirst) return render({ model, el: document.getElementById("screen") });
  tell("html");
  if (isAnswer) tell("answered");
}

joinDevice(model, worker);
worker.onmessage = ({ data: messages }) => {
  for (const message of messages) {
    if (longJobs.take(message)) continue;
    if ("html" in message) redraw(message);
    else if ("map" in message) map.receive(message.map);
    else if ("styles" in message) document.getElementById("game-styles").textContent = message.styles;
    else tell("msg:custom", message);
  }
};
const release = await versionInUse().catch(() => null);
worker.postMessage({ release, open: Object.fromEntries(new URLSearchParams(location.search)), cookie: document.cookie });
