// Shows the map with Leaflet, which is loaded when the map is first opened. The other end is
// assistant/ui/pocket/map_pane.py. Leaflet gives north before east.

import { openSheets, sheetsLayer, smallFace, withFaces } from "./pictures.js";

const UNLOADED = "The map could not be loaded. Load the page again.";
const UNREADABLE = "A picture of the board could not be shown. It is damaged, or too large for this browser.";

const point = ([east, north]) => [north, east];
const corners = ([west, south, east, north]) => [[south, west], [north, east]];

function load(tag, attributes) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), attributes, { onload, onerror }));
  });
}

async function startLeaflet(element, zooms) {
  await Promise.all([
    load("link", { rel: "stylesheet", href: "lib/leaflet/leaflet.css" }),
    load("script", { src: "lib/leaflet/leaflet.js" }),
  ]);
  return L.map(element, {
    crs: L.CRS.Simple,
    minZoom: zooms.farthest,
    maxZoom: zooms.nearest,
    zoomSnap: zooms.step,
    doubleClickZoom: false, // a second tap confirms a move
    zoomControl: false,
    attributionControl: false,
    trackResize: false, // it hears only of the window's size, and not of the slot's
  });
}

// Returns the element that goes in the map's slot, and a function that takes each message from Python.
export function makeMap(send) {
  const element = document.createElement("div");
  element.style.cssText = "flex: 1; min-width: 0; background: none";
  const overlays = [];
  const faces = new Map();
  let map, bounds, looks, backdrop, warning;
  let opened = []; // the sheets of the last backdrop, kept while it is hidden
  let decoding = Promise.resolve();
  let queue = Promise.resolve();

  function report() {
    const [{ lng, lat }, { x, y }] = [map.getCenter(), map.getSize()];
    if (x && y) send({ looks, centre: [lng, lat], zoom: map.getZoom(), size: [x, y] });
  }

  function look({ number, centre, zoom }) {
    looks = number;
    // Leaflet ignores whatever it is told while it animates a zoom.
    map.setView(centre ? point(centre) : map.getCenter(), zoom ?? map.getZoom(), { animate: false });
  }

  async function start(zooms) {
    map = await startLeaflet(element, zooms).catch(() => void warn(UNLOADED));
    if (!map) return;
    map.on("click", ({ latlng }) => send({ tapped: [latlng.lng, latlng.lat] }));
    map.on("moveend", report);
    new ResizeObserver(() => element.clientHeight && map.invalidateSize()).observe(element);
  }

  // Decoding takes a while, and the grid and the counters do not wait for it.
  async function showBackdrop({ isShown, sheets }) {
    backdrop?.remove();
    if (sheets) {
      for (const { bitmap } of opened) bitmap.close();
      opened = await openSheets(sheets);
      warning?.remove();
      if (opened.length < sheets.length) warning = warn(UNREADABLE);
    }
    if (isShown) backdrop = sheetsLayer(opened, bounds).addTo(map);
    if (warning) warning.hidden = !isShown;
  }

  function warn(text) {
    const note = Object.assign(document.createElement("p"), { className: "map-warning", textContent: text });
    note.setAttribute("role", "alert");
    return element.appendChild(note);
  }

  async function change(changes) {
    if (changes.face) faces.set(changes.face.name, await smallFace(changes.face));
    if (changes.zooms) await start(changes.zooms);
    if (changes.look) look(changes.look);
    if (changes.bounds) {
      bounds = L.latLngBounds(corners(changes.bounds));
      for (const overlay of overlays) overlay.setBounds(bounds);
    }
    changes.drawings?.forEach((url, at) => {
      if (url && overlays[at]) overlays[at].setUrl(withFaces(url, faces));
      else if (url) overlays[at] = L.imageOverlay(withFaces(url, faces), bounds).addTo(map);
    });
    if (changes.backdrop) decoding = decoding.then(() => showBackdrop(changes.backdrop)).catch(console.error);
  }

  return { element, receive: (changes) => (queue = queue.then(() => change(changes)).catch(console.error)) };
}
