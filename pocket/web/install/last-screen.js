// Shows the last screen while Python starts, and keeps each screen for the next start.
// This is a plain script, so that it runs before any other and in a browser that is too old for the rest.

(function () {
  var KEY = "tabletop " + new URL(".", location.href).href + " last screen";
  var PLACE = ["game", "view", "page", "what_if", "at"];
  var opening = document.getElementById("opening");

  function refusal() {
    if (!window.isSecureContext) return "The assistant cannot run from a plain http address. Open it from one that begins with https.";
    var needs = [window.WebAssembly, window.DecompressionStream, navigator.locks, window.CSS && CSS.supports("selector(:has(a))")];
    if (!needs.every(Boolean)) return "This browser lacks features that the assistant needs. Update it, or use a recent Chrome or Safari.";
  }

  // With neither a game nor a view, first_page.py opens the place that this cookie names.
  function placeAskedFor() {
    var query = new URLSearchParams(location.search);
    var cookie = document.cookie.match(/(?:^|; )assistant-place=([^;]*)/);
    if (cookie && !query.has("game") && !query.has("view")) query = new URLSearchParams(location.search + "&" + decodeURIComponent(cookie[1]));
    return JSON.stringify(PLACE.map(function (name) { return query.get(name) || ""; }));
  }

  function show() {
    var kept = JSON.parse(localStorage.getItem(KEY));
    if (!kept || kept.place !== placeAskedFor()) return;
    // Its own tree keeps its ids and its styles apart from those of the live screen.
    var tree = document.getElementById("last-screen").attachShadow({ mode: "closed" });
    var rules = Array.from(document.querySelector("[href='screen.css']").sheet.cssRules, function (rule) { return rule.cssText; });
    tree.innerHTML = "<style></style><div class='root' style='height: 100%'>" + kept.html + "</div>";
    tree.firstChild.textContent = rules.join("") + kept.styles;
    tree.querySelector("main").scrollTop = kept.scroll;
    opening.classList.add("over-last-screen");
  }

  // Whoever opens the app next may be the other side. So of a game with secrets, only the header and the tabs are kept.
  function keep(app, hasSecrets) {
    var copy = app.cloneNode(true);
    var unwanted = hasSecrets ? ":scope > :not(header, main, nav), main > *" : "dialog, .toasts, .long-job, [data-slot] > *";
    copy.querySelectorAll(unwanted).forEach(function (node) { node.remove(); });
    var address = JSON.parse(app.dataset.address);
    localStorage.removeItem(KEY); // an older screen must not stand in for one that does not fit
    localStorage.setItem(KEY, JSON.stringify({
      place: JSON.stringify(PLACE.map(function (name) { return address[name] || ""; })),
      html: copy.outerHTML,
      styles: document.getElementById("game-styles").textContent,
      scroll: app.querySelector("main").scrollTop,
    }));
  }

  // The app starts just as well without its last screen, as it must when storage is full or blocked.
  function ifPossible(work) {
    return function () {
      try { work.apply(null, arguments); } catch (error) { console.warn(error); }
    };
  }

  var reason = refusal();
  if (reason) {
    opening.querySelector("[role=status]").textContent = reason;
    opening.querySelector("progress").hidden = true;
  } else {
    window.keepLastScreen = ifPossible(keep);
    ifPossible(show)();
  }
  window.isBrowserFit = !reason;
})();
