// A page's line to its server: says when it is cut, brings the page back, keeps the screen awake,
// and keeps the page's place in its address.

const PING_MS = 2000;
const SILENCE_MS = 3500; // a network that has gone says nothing, so only silence tells
const RETRY_MS = 700;
const TICK_MS = 100;
const PROBE = "static/extensions/panel/css/loading.css";
const CUT_OFF = "Cut off from the assistant. All that you saw is saved, and this page comes back by itself.";
const RENEWED = "This game's link has been renewed. Scan the new code on its host's screen.";
const A_YEAR = 365 * 24 * 3600;

let keptPlace;

// Like setTimeout, but counts ticks, so that time in which the page itself is too busy to hear does not count.
function afterListening(ms, then) {
  let ticksLeft = ms / TICK_MS;
  const timer = setInterval(() => {
    if (--ticksLeft > 0) return;
    clearInterval(timer);
    then();
  }, TICK_MS);
  return timer;
}

function keepLink(model, transfers) {
  const notice = document.getElementById("cut-off");
  const pause = (ms) => new Promise((resolve) => (document.hidden ? setTimeout(resolve, ms) : afterListening(ms, resolve)));
  let silence;
  let isClosed = false;
  let isCutOff = false;
  let isRetrying = false;

  function ping() {
    if (document.hidden || isClosed) return;
    // A file may fill a slow link so that an answer comes late, and it says for itself if it fails.
    silence ??= afterListening(SILENCE_MS, () => (transfers.isBusy() ? heard() : cut()));
    model.send_msg({ ping: true });
  }

  function heard() {
    clearInterval(silence);
    silence = undefined;
    isCutOff = isClosed;
    if (!isCutOff) notice.close();
  }

  async function cut() {
    isCutOff = true;
    notice.textContent ||= CUT_OFF;
    if (!notice.open) notice.showModal();
    if (isRetrying) return;
    for (isRetrying = true; isCutOff; ) {
      const options = { cache: "no-store", signal: AbortSignal.timeout?.(SILENCE_MS) };
      const reply = await fetch(PROBE, options).catch(() => null);
      if (reply?.status === 403) notice.textContent = RENEWED;
      await pause(RETRY_MS); // in which a server that was only busy may answer
      if (reply?.ok && isCutOff) return location.reload();
    }
    isRetrying = false;
  }

  notice.addEventListener("close", () => isCutOff && notice.showModal());
  window.addEventListener("socket-closed", () => {
    isClosed = true;
    cut();
  });
  document.addEventListener("visibilitychange", () => {
    clearInterval(silence); // a sleeping page hears nothing
    silence = undefined;
    ping();
  });
  model.on("msg:custom", ({ retired }) => {
    heard();
    if (retired) location.replace(addressWith({ tab: "" }));
  });
  setInterval(ping, PING_MS);
}

// Browsers allow this only on localhost or over HTTPS, and let go whenever the page is hidden.
function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

function addressWith(values) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url;
}

// Makes Back and Forward move between views. Returns the function to call with the page's place as it is drawn.
function followHistory(showView) {
  let shownView;
  let awaitedView; // the one that Back or Forward has asked for, until it is drawn

  window.addEventListener("popstate", () => {
    const query = new URLSearchParams(location.search);
    shownView = awaitedView = query.get("view");
    showView(awaitedView, query.get("page") ?? "");
  });

  return (place) => {
    if (awaitedView && place.view !== awaitedView) return;
    const url = addressWith({ ...place, key: "" }); // the link's secret is in a cookie by now
    if (shownView && place.view !== shownView) history.pushState(null, "", url);
    else if (url.href !== location.href) history.replaceState(null, "", url);
    [shownView, awaitedView] = [place.view, undefined];
    if (!document.hidden) keepForNextVisit(place);
  };
}

// The server reads this cookie in first_page.py.
function keepForNextVisit({ game, view, page }) {
  const cookie = `assistant-place=${encodeURIComponent(new URLSearchParams({ game, view, page }))}`;
  if (cookie !== keptPlace) document.cookie = `${(keptPlace = cookie)}; max-age=${A_YEAR}; samesite=lax`;
}
