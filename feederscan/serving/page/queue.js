// The findings that pass the filters, most urgent first. Those reviewed here stay listed, so that one can go back.

import { get } from "./api.js";
import { byId, element, kind, markCurrent, percent, place, span, tag } from "./dom.js";

const PAGE = 200, MOST = 5000, LOW = 20;

export function findingRow(row, onclick) {
  return element("li", {}, element(
    "button", { className: row.done ? "row done" : "row", onclick },
    element("b", { className: "name" }, kind(row.defect)), tag(row.status === "open" ? row.priority : row.status),
    span("name quiet", place(row)), span("quiet", percent(row.confidence)),
  ));
}

export class Queue {
  rows = [];
  index = -1;
  total = 0;
  more = false;

  constructor(open) { this.open = open; }

  get current() { return this.rows[this.index]; }
  get upcoming() { return this.rows.slice(this.index + 1).filter((row) => !row.done); }

  /** False if another load has overtaken this one. */
  async load(filters) {
    this.filters = filters;
    const page = await get("defects", { ...filters, limit: PAGE });
    if (filters !== this.filters) return false;
    Object.assign(this, { rows: [], index: -1, total: page.findings });
    byId("queue").replaceChildren();
    this.take(page);
    return true;
  }

  /** Reviews take rows out of the filter and so shift the pages. Hence it asks from the top, and drops what it has. */
  async topUp() {
    if (!this.more || this.upcoming.length > LOW) return;
    const { filters } = this, matching = this.rows.filter((row) => !filters.status || row.status === filters.status);
    const page = await get("defects", { ...filters, limit: Math.min(2 * matching.length + PAGE, MOST) });
    if (filters === this.filters) this.take(page);
  }

  take(page) {
    const known = new Set(this.rows.map((row) => row.finding_id));
    for (const row of page.defects) {
      if (known.has(row.finding_id)) continue;
      known.add(row.finding_id);
      this.rows.push(row);
      byId("queue").append(findingRow(row, () => this.open(row)));
    }
    this.more = page.next_offset !== null;
    this.tally();
  }

  listed(row) { return this.rows.find((other) => other.finding_id === row.finding_id); }

  select(row) {
    if (this.listed(row)) this.index = this.rows.indexOf(this.listed(row));
    markCurrent(byId("queue"), this.listed(row) ? this.index : -1);
  }

  change(finding, fields) {
    const row = this.listed(finding);
    if (!row) return;
    byId("queue").children[this.rows.indexOf(row)].replaceWith(findingRow(Object.assign(row, fields), () => this.open(row)));
    this.tally();
  }

  /** The next that is still to do, coming round to those that were skipped. */
  next() { return this.upcoming[0] ?? this.rows.find((row) => !row.done); }

  tally() {
    const done = this.rows.filter((row) => row.done).length;
    const total = this.more ? Math.max(this.total, this.rows.length) : this.rows.length;
    Object.assign(byId("progress"), { max: total || 1, value: done, hidden: !total });
    byId("tally").textContent = total ? `${done} of ${total.toLocaleString("en")} reviewed` : "";
  }
}
