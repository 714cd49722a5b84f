// The iframe page: the scene is the link in its fragment, and the options are its query.

import "./heaplab.js";

const lab = /** @type {HTMLElement} */ (document.querySelector("heap-lab"));
const query = new URLSearchParams(location.search);
lab.style.margin = "0";

// Not `src` or `sandbox`: whoever writes the address must not choose what this site fetches or links to.
for (const name of ["lang", "theme", "mark", "autoplay", "readonly", "predict", "panels"]) {
  const value = query.get(name);
  if (value !== null) lab.setAttribute(name, value);
}

function follow() {
  const language = query.get("lang") ?? new URLSearchParams(location.hash).get("lang");
  if (language) lab.lang = language;
  lab.setAttribute("link", location.hash || "#v1");
}
follow();
addEventListener("hashchange", follow);

/** A frame that is a little too short gets a smaller embed, and not a scroll bar that hides Play. */
function fit() {
  const scale = innerHeight / lab.offsetHeight;
  const shrinks = scale < 1 && scale > 0.7;
  Object.assign(lab.style, { scale: shrinks ? scale : "", transformOrigin: "top" });
  document.documentElement.style.overflow = shrinks ? "hidden" : "";
}
addEventListener("resize", fit);

new ResizeObserver(() => {
  // A host that may run a script can size the frame by this.
  parent.postMessage({ heaplab: { height: lab.offsetHeight } }, "*");
  // Later, since losing a scroll bar changes the size again.
  setTimeout(fit);
}).observe(lab);
