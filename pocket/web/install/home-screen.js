// Says how to add the app to the home screen.

import { notify, withdraw } from "./notices.js";

const READY = "This works with no network.";
const ON_IPHONE =
  "To install it, tap Share, then Add to Home Screen, and open it there once with a network. " +
  "The installed app has its own saved games: move any from here by Export and Import.";
const ELSEWHERE = "To install it, look in the browser's menu for Install or Add to Home screen.";

let invitation; // the browser's, which may come before the app is ready or after
let isReady = false;

export function offerHomeScreen() {
  isReady = true;
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return;
  const isIphone = "standalone" in navigator && navigator.maxTouchPoints > 0;
  if (invitation) notify("home screen", READY, { "Add to home screen": () => invitation.prompt() }, "aside");
  else notify("home screen", `${READY} ${isIphone ? ON_IPHONE : ELSEWHERE}`, {}, "aside");
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = event;
  if (isReady) offerHomeScreen();
});
addEventListener("appinstalled", () => withdraw("home screen"));
