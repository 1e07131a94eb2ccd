// Shows a long job's bar while the worker is too busy to answer. The other end is long_jobs.py.

// `send` takes a message for the worker, and `onShown` is called when the bar comes up.
export function makeLongJobs(send, onShown) {
  // As a modal dialog it lies over any other, and nothing beneath it can be tapped.
  const dialog = Object.assign(document.createElement("dialog"), { className: "root held", ariaLabel: "Working" });
  dialog.tabIndex = -1;
  let ticket;

  // The worker fetches this address now and then, so the Content-Security-Policy must let it connect to blob:.
  function sendTicket() {
    if (ticket) URL.revokeObjectURL(ticket);
    ticket = URL.createObjectURL(new Blob(["go on"]));
    send({ ticket });
  }

  function cancel() {
    URL.revokeObjectURL(ticket);
    dialog.querySelector("button").textContent = "Cancelling…";
  }

  dialog.addEventListener("click", ({ target }) => target.closest("button") && cancel());
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    cancel();
  });

  function show(html) {
    const bar = document.createRange().createContextualFragment(html).firstChild;
    if (dialog.isConnected) {
      // The button stays, since a finger may be on it.
      dialog.firstChild.style.cssText = bar.style.cssText;
      dialog.querySelector("[role=progressbar]").replaceWith(bar.querySelector("[role=progressbar]"));
      return;
    }
    dialog.replaceChildren(bar);
    document.body.append(dialog);
    dialog.showModal();
    dialog.focus(); // and not Cancel, which a space that was being typed would press
    onShown();
  }

  // Takes each message from the worker, and returns whether it was a job's progress. Any other ends the job.
  function take(message) {
    if ("progress" in message) show(message.progress);
    else if (dialog.isConnected) {
      dialog.close();
      dialog.remove();
      sendTicket();
    }
    return "progress" in message;
  }

  sendTicket();
  return { take };
}
