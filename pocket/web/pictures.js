// The owner's pictures: sheets straightened under the grid, and the faces of counters. Python has fitted
// the grid already, and only the pixels are handled here.

const SHOWN_PIXELS = 12e6; // a board's sheets are shrunk to this many in all, at four bytes each
const TILE = 256;

const newCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

function decoded(blob, width, height, scale) {
  const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.ceil(side * Math.min(scale, 1)));
  return createImageBitmap(blob, { resizeWidth, resizeHeight, resizeQuality: "high" });
}

// Returns the sheets that can be decoded, each with its `bitmap`. One at a time, to spare the memory.
export async function openSheets(sheets) {
  const scale = Math.sqrt(SHOWN_PIXELS / sheets.reduce((sum, { width, height }) => sum + width * height, 0));
  const opened = [];
  for (const { file, ...sheet } of sheets) {
    const bitmap = await decoded(file, sheet.width, sheet.height, scale).catch(() => null);
    if (bitmap) opened.push({ ...sheet, bitmap });
  }
  return opened;
}

// Returns what takes a sheet's pixels to offsets from a point of the board, near that point, or nothing
// if the sheet is not within `reach` hex widths of it.
function straightening({ matrix, width, height }, east, north, reach) {
  const [across, down, depth] = matrix.map(([a, b, c]) => a * east + b * north + c);
  if (depth <= 0) return; // behind the camera
  const [x, y] = [across / depth, down / depth];
  const [[a, c], [b, d]] = [x, y].map((at, row) => [0, 1].map((n) => (matrix[row][n] - at * matrix[2][n]) / depth));
  const margin = reach * Math.hypot(a, b, c, d);
  if (x < -margin || y < -margin || x > width + margin || y > height + margin) return;
  return new DOMMatrix([a, b, c, d, x, y]).inverse();
}

function distanceToTaps({ tapped: [left, bottom, right, top] }, east, north) {
  return Math.hypot(Math.max(left - east, 0, east - right), Math.max(bottom - north, 0, north - top));
}

// A canvas has no perspective, so a tile is drawn in cells, each small enough to be taken as flat.
// Where sheets overlap, the one whose taps are nearest is drawn last.
function drawTile(canvas, sheets, west, top, pixelsAHex) {
  const pen = canvas.getContext("2d");
  const cell = Math.min(32, Math.max(8, pixelsAHex / 2));
  for (let y = 0; y < canvas.height; y += cell) {
    for (let x = 0; x < canvas.width; x += cell) {
      const [east, north] = [west + (x + cell / 2) / pixelsAHex, top - (y + cell / 2) / pixelsAHex];
      const away = (sheet) => distanceToTaps(sheet, east, north);
      pen.save();
      pen.beginPath();
      pen.rect(x, y, cell, cell);
      pen.clip();
      for (const sheet of [...sheets].sort((one, other) => away(other) - away(one))) {
        const flat = straightening(sheet, east, north, cell / pixelsAHex);
        if (!flat) continue;
        pen.setTransform(new DOMMatrix([pixelsAHex, 0, 0, -pixelsAHex, x + cell / 2, y + cell / 2]).multiply(flat));
        pen.drawImage(sheet.bitmap, 0, 0, sheet.width, sheet.height);
      }
      pen.restore();
    }
  }
}

// Returns a Leaflet layer of opened sheets. At a zoom of z, a hex is 2 ** z pixels across.
export function sheetsLayer(sheets, bounds) {
  const density = devicePixelRatio > 1 ? 2 : 1;
  const layer = L.gridLayer({ bounds, tileSize: TILE, keepBuffer: 1, updateWhenZooming: false });
  layer.createTile = ({ x, y, z }) => {
    const canvas = newCanvas(TILE * density, TILE * density);
    drawTile(canvas, sheets, (x * TILE) / 2 ** z, (-y * TILE) / 2 ** z, density * 2 ** z);
    return canvas;
  };
  layer.on("tileunload", ({ tile }) => (tile.width = 0)); // Safari is slow to free a canvas by itself
  return layer;
}

// Returns a counter's picture as a small data URL, with no side longer than `side`.
export async function smallFace({ png, side }) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))]));
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const canvas = newCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.toDataURL("image/jpeg", 0.85); // Safari writes no WebP
}

// Puts the faces into a drawing's data URL, since an SVG that is shown as an image can fetch nothing.
export function withFaces(url, faces) {
  if (!faces.size) return url;
  const [kind, data] = url.split(",");
  return `${kind},${btoa(atob(data).replace(/href="(face:\w+)"/g, (_, name) => `href="${faces.get(name)}"`))}`;
}
