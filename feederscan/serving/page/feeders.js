// The list of feeders with their coverage, the age of the scan, and the map of one feeder.

import { get } from "./api.js";
import { STATES, byId, count, element, feederName, kind, local, say, span, spaced } from "./dom.js";

export class Feeders {
  overview = null;
  chosen = null;
  mapped = null;

  constructor(map, onchoose) {
    Object.assign(this, { map, onchoose });
    byId("feeder-search").oninput = () => this.list();
  }

  async refresh() {
    const before = this.overview, now = (this.overview = await get("feeders"));
    const checked = ` · checked for ${now.checked_for.map(spaced).join(", ")}`;
    byId("scanned").textContent = now.scanned_at ? `Scanned ${local(now.scanned_at)}${checked}` : "";
    const hours = Math.floor((Date.now() - new Date(now.scanned_at)) / 3.6e6);
    const age = `The last good scan was ${count(hours, "hour")} ago. Newer footage is not in these reports.`;
    say(byId("overdue"), now.overdue ? (now.scanned_at ? age : "No scan has finished yet.") : null);
    say(byId("notice"), now.note);
    if (before && before.scanned_at !== now.scanned_at) byId("fresh").hidden = false;
    const kinds = document.querySelector("[name=defect]"), offered = [...kinds.options].map((option) => option.value);
    kinds.append(...now.defect_names.filter((name) => !offered.includes(name)).map((name) => new Option(kind(name), name)));
    this.list();
    if (before) await this.draw(this.mapped, true);
  }

  get shown() { return this.overview.feeders.filter((feeder) => [null, feeder.id].includes(this.chosen)); }

  list() {
    const { feeders } = this.overview, search = byId("feeder-search").value.toLowerCase();
    const found = feeders.filter((feeder) => feederName(feeder.feeder).toLowerCase().includes(search));
    const sum = (of) => feeders.reduce((total, feeder) => total + of(feeder), 0);
    const poles = Object.fromEntries(Object.keys(STATES).map((state) => [state, sum((feeder) => feeder.poles[state])]));
    const all = { id: null, feeder: "All feeders", poles, verdict: "", to_review: 0 };
    byId("feeders").replaceChildren(...[all, ...found].map((feeder) => this.row(feeder)));
  }

  row({ id, feeder, poles, verdict, to_review }) {
    const states = Object.keys(STATES).filter((state) => poles[state]);
    const bar = element("span", { className: "bar" }, ...states.map((state) => span(state, "")));
    states.forEach((state, index) => { bar.children[index].style.flexGrow = poles[state]; });
    const title = [feederName(feeder), ...states.map((state) => `${STATES[state]}: ${poles[state]}`)].join("\n");
    const onclick = () => { this.chosen = id; this.list(); this.onchoose(); };
    return element("li", {}, element(
      "button", { className: "row", title, onclick, ariaCurrent: String(id === this.chosen) },
      element("b", { className: "name" }, feederName(feeder)), span("quiet", to_review ? `${to_review} to review` : verdict),
      states.length ? bar : null,
    ));
  }

  /** Ring a finding or a pole on the map of its feeder. With no row, show the chosen feeder. */
  async locate(row) {
    const own = row && !this.chosen && this.overview.feeders.find((feeder) => feeder.feeder === row.feeder);
    this.map.point(row);
    await this.draw(own || this.shown[0], false);
  }

  async draw(feeder, again) {
    if (!feeder || (feeder.id === this.mapped?.id && !again)) return;
    this.mapped = feeder;
    const drawing = await get(`feeders/${encodeURIComponent(feeder.id)}/map`);
    if (feeder !== this.mapped) return;
    byId("map-title").textContent = feederName(feeder.feeder);
    this.map.show(drawing, feeder.id !== this.drawn);
    this.drawn = feeder.id;
  }
}
