// Runs the dashboard's Python, and answers the page's messages one at a time.

import { attaching } from "./attachments.js";
import { startPython } from "./python.js";
import { Keeper } from "./storage/keeper.js";

const HOME = "/data";
const keeper = new Keeper(enqueue);

async function startApp() {
  const pyodide = await startPython();
  await keeper.fill(pyodide.FS, HOME);
  const app = pyodide.pyimport("assistant.ui.pocket.app").Pocket(HOME);
  keeper.connect((message) => JSON.parse(app.answer(JSON.stringify(message)), attaching(pyodide.FS)));
}

const started = startApp();
let queue = Promise.resolve();

async function answer(message) {
  await started;
  await keeper.answer(message, (answers) => postMessage(answers));
}

function reportCrash(error) {
  console.error(error);
  postMessage([{ crash: error?.message ?? String(error) }]);
}

function enqueue(message) {
  queue = queue.then(() => answer(message)).catch(reportCrash);
}

onmessage = ({ data }) => enqueue(data);
