// Runs the dashboard's Python, and answers the page's messages one at a time.

import { startPython } from "./python.js";

const HOME = "/data";

async function startApp() {
  const pyodide = await startPython();
  return pyodide.pyimport("assistant.ui.pocket.app").Pocket(HOME);
}

const started = startApp();
let queue = Promise.resolve();

async function answer(message) {
  const app = await started;
  postMessage(JSON.parse(app.answer(JSON.stringify(message))));
}

onmessage = ({ data }) => (queue = queue.then(() => answer(data)).catch(console.error));
