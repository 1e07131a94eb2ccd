// Puts the app's files on the device, if they are not there yet, and then starts the page from them.

import { DownloadError, HOME, alone, fetchVersion, hostsListing, use, versionInUse } from "./versions.js";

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

async function install() {
  if (!(await versionInUse())) {
    await alone(async () => {
      if (await versionInUse()) return;
      const listing = await hostsListing();
      await fetchVersion(listing);
      await use(listing.version);
    });
  }
  if (!isServed()) await comeUnderServiceWorker();
}

await install().catch(console.error);
await import("../page.js");
