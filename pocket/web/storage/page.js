// The page's share in storage: what a worker cannot do for itself.

export function helpWithStorage(worker) {
  worker.addEventListener("message", async ({ data: messages }) => {
    if (!messages.some?.((message) => message.persist)) return;
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    worker.postMessage({ storage: ["hear_of_persistence", Boolean(isGranted)] });
  });
  // A page that the browser keeps for its Back button would keep its lock, and come back out of date.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
