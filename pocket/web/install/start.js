// Puts the app's files on the device, if they are not there yet, and then starts the page from them.

import { offerHomeScreen } from "./home-screen.js";
import { askToTryAgain, notify, reportCrash, sayWhileOpening } from "./notices.js";
import { watchForUpdates } from "./updates.js";
import { DownloadError, HOME, alone, dropOthers, fetchVersion, hostsListing, use, versionInUse } from "./versions.js";

const WORKER = `${HOME}service-worker.js`;
const isServed = () => navigator.serviceWorker.controller?.scriptURL === WORKER;

async function comeUnderServiceWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  await new Promise((resolve, reject) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => isServed() && resolve());
    worker.onstatechange = () => {
      if (worker.state === "redundant") reject(new Error("The service worker did not start."));
      else if (worker.state === "activated") worker.postMessage("claim");
    };
    worker.onstatechange();
    if (isServed()) resolve();
  });
}

async function fetchFirstVersion() {
  if (await versionInUse()) return; // another tab has fetched it meanwhile
  sayWhileOpening("Downloading, so that it will work with no network.", 0);
  const listing = await hostsListing();
  await fetchVersion(listing, (share) => {
    sayWhileOpening(`Downloading, so that it will work with no network: ${Math.floor(100 * share)}%`, share);
  });
  await use(listing.version);
  await dropOthers();
}

async function install() {
  if (!isServed()) await comeUnderServiceWorker();
  while (!(await versionInUse())) {
    try {
      return await alone(fetchFirstVersion);
    } catch (error) {
      if (!(error instanceof DownloadError) || error.isAltered) throw error;
      await askToTryAgain(`The download did not finish. ${error.message} What has arrived is kept.`);
    }
  }
}

// A forced reload takes the page from the host, whose version may not be the agreed one. This loads it again, once.
function returnToAgreedVersion() {
  if (history.state === "returned") return;
  history.replaceState("returned", "");
  location.reload();
  return new Promise(() => {});
}

async function prepare() {
  const [wasInstalled, wasServed] = [await versionInUse(), isServed()];
  await install();
  if (wasInstalled && !wasServed) await returnToAgreedVersion();
  if (history.state === "returned") history.replaceState(null, "");
  if (!wasInstalled) sayWhileOpening("Ready to work offline. Starting…");
  addEventListener("first-screen", () => {
    if (!wasInstalled) notify("ready", "Ready to work offline", {}, "passing");
    offerHomeScreen();
  });
  watchForUpdates();
}

function runFromHost(error) {
  console.warn(error);
  const cause = error.isAltered ? error.message : "This browser would not store its files.";
  sayWhileOpening("Starting…");
  notify("offline", `The assistant will not work offline. ${cause}`, { "Try again": () => location.reload(), Dismiss() {} });
}

if (window.isBrowserFit) prepare().catch(runFromHost).then(() => import("../page.js")).catch(reportCrash);
