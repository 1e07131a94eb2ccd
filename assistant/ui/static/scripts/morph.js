// Brings the page into line with new HTML, keeping the elements that are still there, and with them
// the focus, the scroll position and whatever is half typed.

// This runs at every tap, so it avoids `dataset` and `childNodes`, which build an object for each node.
const attribute = (node, name) => node.getAttribute?.(name);
const keyOf = (node) => `${node.nodeName} ${attribute(node, "data-key") ?? ""}`;

function childrenOf(parent) {
  const children = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of childrenOf(parent)) {
    if (attribute(node, "data-own")) continue; // the browser's own, which stays after the server's
    const key = keyOf(node);
    if (spare.has(key)) spare.get(key).push(node);
    else spare.set(key, [node]);
  }
  const children = childrenOf(wanted).map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    return old ? morph(old, node) : node;
  });
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of children) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function morph(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  }
  // A menu shows the player's choice whatever its HTML says, so one that looks the same is still set.
  if (node.isEqualNode(wanted) && node.nodeName !== "SELECT" && !node.querySelector("select")) return node;
  // The server echoes typing late, so a field takes its value only when the revision says it was set.
  if (attribute(node, "data-revision") !== attribute(wanted, "data-revision")) {
    node.value = attribute(wanted, "value") ?? "";
  }
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name);
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const chosen = wanted.value;
  if (!attribute(node, "data-slot")) morphChildren(node, wanted);
  if (node.nodeName === "SELECT") node.value = chosen;
  return node;
}

