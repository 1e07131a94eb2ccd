// Serves the version that the player has agreed to, from the caches that install/versions.js fills.
// A browser replaces this script without asking, so it belongs to no version: it must serve the caches
// of every earlier one, and their names must never change.

const HOME = registration.scope;
const cacheName = (name) => `tabletop ${HOME} ${name}`;

async function kept(address) {
  const record = await caches.match(`${HOME}version`, { cacheName: cacheName("record") });
  return record && caches.match(address, { cacheName: cacheName(await record.text()) });
}

async function serve(request) {
  const path = request.url.split(/[?#]/)[0];
  return (await kept(path === HOME ? `${HOME}index.html` : path).catch(() => null)) ?? fetch(request);
}

// Keeps a file from the phone's share sheet until install/sharing.js takes it.
async function receive(request) {
  const file = (await request.formData()).get("file");
  if (file instanceof File) {
    const headers = { "File-Name": encodeURIComponent(file.name) };
    await (await caches.open(cacheName("record"))).put(`${HOME}shared`, new Response(file, { headers }));
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("message", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${HOME}shared`) {
    const open = (query) => Response.redirect(HOME + query, 303);
    event.respondWith(receive(request).catch(console.error).then(() => open("?shared=file")));
  } else if (request.method === "GET" && request.url.startsWith(HOME) && !request.headers.has("From-Host")) {
    event.respondWith(serve(request));
  }
});
