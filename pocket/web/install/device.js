// Joins the running dashboard to what the device adds: the last screen, the share sheet, and word of a crash.

import { endOpening, reportCrash } from "./notices.js";
import { offerFile, takeSharedFiles } from "./sharing.js";

const QUIET_MS = 500; // the screen is kept between taps, so that keeping it slows none

export function joinDevice(model, worker) {
  const screen = document.getElementById("screen");
  let hasSecrets = true;
  let timer;

  function keep() {
    const app = screen.querySelector(".app");
    if (app) keepLastScreen(app, hasSecrets);
  }

  function keepSoon() {
    clearTimeout(timer);
    timer = setTimeout(keep, QUIET_MS);
  }

  new MutationObserver((_, observer) => {
    observer.disconnect();
    endOpening();
    keepSoon();
    dispatchEvent(new Event("first-screen"));
    takeSharedFiles(model).catch(console.warn);
  }).observe(screen, { childList: true });

  model.offer_file = (name, data, save) =>
    offerFile(name, data, save, () => model.send_msg({ storage: ["hear_of_kept_file", name] }));
  model.on("html", keepSoon);
  model.on("msg:custom", (message) => {
    if ("has_secrets" in message) hasSecrets = message.has_secrets;
    else if ("crash" in message) reportCrash(message.crash);
  });
  worker.addEventListener("error", ({ message }) => reportCrash(message ?? "Its script could not be loaded."));
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
