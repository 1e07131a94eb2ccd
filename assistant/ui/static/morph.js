// Brings the page into line with new HTML, keeping the elements that are still there, and with them
// the focus, the scroll position and whatever is half typed.

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (node.dataset?.own) continue; // the browser's own, which stays after the server's
    if (!spare.has(keyOf(node))) spare.set(keyOf(node), []);
    spare.get(keyOf(node)).push(node);
  }
  const children = [...wanted.childNodes].map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    return old ? morph(old, node) : node;
  });
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  children.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function morph(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  }
  // A menu shows the player's choice whatever its HTML says, so one that looks the same is still set.
  if (node.isEqualNode(wanted) && node.nodeName !== "SELECT" && !node.querySelector("select")) return node;
  // The server echoes typing late, so a field takes its value only when the revision says it was set.
  if (node.dataset.revision !== wanted.dataset.revision) node.value = wanted.getAttribute("value") ?? "";
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const chosen = wanted.value;
  if (!node.dataset.slot) morphChildren(node, wanted);
  if (node.nodeName === "SELECT") node.value = chosen;
  return node;
}

