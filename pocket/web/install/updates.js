// Fetches a new version in the background, and changes to it when the player agrees.

import { notify, withdraw } from "./notices.js";
import { HOME, RECORD, alone, dropOthers, fetchVersion, hostsListing, use, versionInUse } from "./versions.js";

const AFTER_START_MS = 2000;
const BETWEEN_CHECKS_MS = 3600_000;
const OFFER = `${HOME}offer`; // the listing of a version that is here whole, and whether it was declined
const otherTabs = new BroadcastChannel(`tabletop ${HOME} update`);

const keptOffer = async () => (await caches.match(OFFER, { cacheName: RECORD }))?.json();

async function keepOffer(offer) {
  const record = await caches.open(RECORD);
  await (offer ? record.put(OFFER, new Response(JSON.stringify(offer))) : record.delete(OFFER));
}

async function accept(offer) {
  notify("update", "Updating…");
  try {
    await alone(async () => {
      await fetchVersion(offer); // the browser may have dropped some of it since
      await use(offer.version);
      await keepOffer(null);
      await dropOthers();
    });
  } catch (error) {
    return notify("update", `The update did not finish. ${error.message}`, { "Try again": () => accept(offer), Dismiss() {} });
  }
  otherTabs.postMessage("updated");
  location.reload();
}

async function showOffer() {
  const offer = await keptOffer();
  if (!offer || offer.version === (await versionInUse())) return withdraw("update");
  const Update = () => accept(offer);
  const decline = () => keepOffer({ ...offer, isDeclined: true }).then(showOffer);
  if (offer.isDeclined) notify("update", "A new version is ready when you want it.", { Update }, "aside");
  else notify("update", "A new version is ready. Your saved games are kept.", { Update, "Not now": decline });
}

async function fetchUpdate() {
  const listing = await hostsListing();
  if (listing.version === (await versionInUse())) await keepOffer(null);
  else if (listing.version !== (await keptOffer())?.version) {
    await fetchVersion(listing);
    await keepOffer(listing);
  }
  await dropOthers(listing.version);
}

export function watchForUpdates() {
  let checked = -Infinity;

  async function check() {
    if (document.hidden || Date.now() - checked < BETWEEN_CHECKS_MS) return;
    checked = Date.now();
    try {
      await alone(fetchUpdate);
      await showOffer();
    } catch (error) {
      checked = -Infinity; // having no network is usual, so the player is not told
      console.info(`No update was fetched. ${error.message}`);
    }
  }

  otherTabs.onmessage = () => location.reload();
  showOffer();
  // An app that cannot start needs its update most.
  for (const event of ["first-screen", "crash"]) addEventListener(event, () => setTimeout(check, AFTER_START_MS));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}
