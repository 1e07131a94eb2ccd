// What the page says of itself, apart from the dashboard: on the opening screen, and at the foot of the page.

const [opening, notices] = ["opening", "notices"].map((id) => document.getElementById(id));
const [words, progress, retry] = ["[role=status]", "progress", "button"].map((part) => opening.querySelector(part));
const shown = new Map();
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// With no `share`, there is no bar.
export function sayWhileOpening(text, share) {
  if (words.textContent !== text) words.textContent = text;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

// Says what went wrong, and settles when the player asks to try again.
export async function askToTryAgain(text) {
  sayWhileOpening(text);
  [progress.hidden, retry.hidden] = [true, false];
  await new Promise((resolve) => (retry.onclick = resolve));
  [progress.hidden, retry.hidden] = [false, true];
}

export const endOpening = () => opening.remove();

export function withdraw(topic) {
  shown.get(topic)?.remove();
}

// Shows a notice in place of the last on that topic. `choices` has a function for each button's text.
// An "aside" shows only on the first screen and under More, and a "passing" one only for a few seconds.
export function notify(topic, text, choices = {}, kind = "") {
  const notice = make("div", { className: `page-notice ${kind}` });
  notice.append(make("p", { textContent: text, role: "status" }));
  for (const [textContent, choose] of Object.entries(choices)) {
    const onclick = () => {
      notice.remove();
      choose();
    };
    notice.append(make("button", { className: "button", textContent, onclick }));
  }
  notice.onanimationend = () => notice.remove();
  withdraw(topic);
  shown.set(topic, notices.appendChild(notice));
}

export function reportCrash(cause) {
  if (notices.querySelector("dialog")) return;
  const dialog = notices.appendChild(make("dialog", { role: "alertdialog", ariaLabel: "Stopped" }));
  dialog.append(
    make("p", { textContent: "The assistant has stopped. Reload it to go on from what was last saved." }),
    make("p", { className: "hint", textContent: String(cause).trim().split("\n").pop().slice(0, 300) }),
    make("button", { className: "button primary", textContent: "Reload", onclick: () => location.reload() }),
  );
  // An update may be the cure, so its notice must be within reach once the dialog has been closed.
  dialog.append(make("button", { className: "button", textContent: "Close", onclick: () => dialog.close() }));
  dialog.onclose = () => notify("crash", "The assistant has stopped.", { Reload: () => location.reload() });
  progress.hidden = true;
  sayWhileOpening("The assistant could not start.");
  dialog.showModal();
  dispatchEvent(new Event("crash"));
}
