// Tells a tap that was meant from the second half of a double tap, and keeps the page still under a finger.

const DOUBLE_TAP_MS = 300;
const LONGEST_PRESS_MS = 1000; // after which a press that has made no click stops holding the page
const FINGER_PX = 24;
const CONTROLS = "button, a, summary, label, [data-slot]";
const REPEATING = "[data-repeats], [data-slot]"; // a second tap on a map's hex confirms the first

const nameOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent;

// Stops a click that comes straight after another, on the same control or on whatever has moved under
// the finger. Two clicks on one control that is meant to repeat both count.
function stopDoubleTaps(root) {
  let last = { time: -Infinity };

  function isSecondHalf(tap) {
    if (tap.time - last.time >= DOUBLE_TAP_MS) return false;
    // A redraw may give an element to another control, so the name must match too.
    const isSame = tap.control && tap.control === last.control && (tap.inSlot || tap.name === last.name);
    if (isSame) return !tap.control.matches(REPEATING);
    return tap.isPointed && last.isPointed && Math.hypot(tap.x - last.x, tap.y - last.y) <= FINGER_PX;
  }

  function check(event) {
    const { target, timeStamp: time, clientX: x, clientY: y } = event;
    const control = target.closest(CONTROLS);
    // A label passes its own click on to its field, which is no second tap.
    if (target !== last.target && target === last.control?.control) return;
    const inSlot = control?.matches("[data-slot]");
    const tap = { target, control, inSlot, name: nameOf(control), time, x, y, isPointed: event.detail > 0 };
    if (isSecondHalf(tap)) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = tap;
  }

  root.addEventListener("click", check, true);
}

// A click goes to whatever is under the finger as it lifts, so a redraw in the middle of a press, such as
// the answer to what was just typed, could move the button away. Returns a function that runs a job at
// once, or if a button is being pressed, straight after its click.
function holdDuringPress(root) {
  const jobs = new Set();
  let timer;

  function release() {
    clearTimeout(timer);
    timer = undefined;
    for (const job of jobs) if (jobs.delete(job)) job();
  }

  function releaseIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(release, ms);
  }

  root.addEventListener("pointerdown", ({ target }) => {
    if (target.closest("button:enabled, a, summary, .button.file")) releaseIn(LONGEST_PRESS_MS);
  });
  // The timer lets the click submit its form first.
  for (const end of ["click", "pointercancel"]) root.addEventListener(end, () => timer && releaseIn(0), true);
  return (job) => (timer ? jobs.add(job) : job());
}
