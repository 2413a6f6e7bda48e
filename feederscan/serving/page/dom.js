// Elements and words. Every name reaches the page as a text node, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null));
  return made;
}

export const span = (className, text) => element("span", { className }, text);
export const tag = (name) => span(`tag ${name}`, name);

export function say(target, text) {
  target.textContent = text ?? "";
  target.hidden = !text;
}

export function markCurrent(list, index) {
  list.querySelector("[aria-current=true]")?.removeAttribute("aria-current");
  const button = list.children[index]?.firstChild;
  button?.setAttribute("aria-current", "true");
  if (!button) return;
  // Only the list scrolls: on a narrow screen, scrollIntoView would carry the picture away.
  const inner = button.getBoundingClientRect(), outer = list.getBoundingClientRect();
  list.scrollTop += Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom + inner.height - outer.bottom, 0);
  list.scrollLeft += Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0);
}

export const STATES = { defect: "Defect", unusable: "Unusable", stale: "Stale", not_seen: "Not seen", clear: "Clear" };

export const spaced = (name) => name.replaceAll("_", " ");
export const kind = (name) => name[0].toUpperCase() + spaced(name.slice(1));
export const percent = (share) => `${Math.round(100 * share)}%`;
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const feederName = (name) => name ?? "No feeder";

/** A camera's clock has no zone, so its time is shown as it was written. */
export const filmed = (time) => (time ? time.slice(0, 16).replace("T", " ") : "undated");
export const local = (time) => new Date(time).toLocaleString("sv").slice(0, 16);

export function place(finding) {
  if (finding.pole_id !== null) return `Pole ${finding.pole_id}`;
  return finding.candidates.length ? `Pole ${finding.candidates.join(" or ")}?` : "No known pole";
}
