// The middle of the page: one finding or one pole, its pictures, and what is known of it.

import { picture } from "./api.js";
import { STATES, byId, count, element, feederName, filmed, kind, local, markCurrent, percent, place, say, span, spaced, tag } from "./dom.js";
import { findingRow } from "./queue.js";
import { Viewer } from "./viewer.js";

const THUMBNAIL_PX = 176;

export async function fetchShot(views) {
  const [frame, ...crops] = await Promise.all([picture(views[0], "frame"), ...views.map((view) => picture(view, "crop"))]);
  return { views, frame, crops };
}

export class Stage {
  viewers = [new Viewer(byId("close")), new Viewer(byId("whole"))];
  finding = null;
  shots = [];
  index = 0;
  /** What is on screen. Null while it loads, so that nothing is judged unseen. */
  shot = null;
  thumbnails = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) target.load();
  });

  get mode() { return byId("stage").dataset.mode; }

  /** Something else is about to be shown. */
  leave() {
    this.finding = this.shot = null;
    this.shots = [];
    delete byId("stage").dataset.shown;
  }

  showNothing(title, text) {
    this.set("empty", [title], "", null, []);
    byId("empty").textContent = text;
    byId("details").replaceChildren();
  }

  showFinding(finding) {
    const tags = finding.status === "open" ? [tag(finding.priority)] : [tag(finding.priority), tag(finding.status)];
    const sure = finding.model_id === null ? "added by a reviewer" : `${percent(finding.confidence)} from ${count(finding.sightings, "view")}`;
    const subtitle = [place(finding), finding.feeders.join(", ") || feederName(null), sure, spaced(finding.change)];
    const remark = finding.reopened && `Back in the queue: ${finding.reopened}.`;
    this.set("finding", [kind(finding.defect), ...tags], subtitle.join(" · "), remark, finding.views.map((view) => [view]), finding);
    byId("details").replaceChildren(element("h2", {}, "History of ", span("quiet", finding.finding_id)), element("ol", {}, ...historyOf(finding)));
  }

  showPole({ pole, views, defects }, openFinding) {
    const subtitle = `${feederName(pole.feeder)} · ${STATES[pole.state]} · ${pole.reason}`;
    this.set("pole", [`Pole ${pole.pole_id}`], subtitle, null, [...Map.groupBy(views, (view) => view.frame_id).values()]);
    const facts = pole.insulators_found === null ? [] : [
      ["Last seen", filmed(pole.last_seen)],
      ["Insulators", `${pole.insulators_assessed} of ${pole.insulators_found} assessed`],
      ["Checked for", pole.checked_for.map(spaced).join(", ") || "nothing"],
    ];
    byId("details").replaceChildren(
      element("h2", {}, defects.length ? "Findings" : "No findings"),
      element("ol", {}, ...defects.map((row) => findingRow(row, () => openFinding(row)))),
      element("h2", {}, facts.length ? "Latest flight" : "Never filmed"),
      element("dl", {}, ...facts.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)])),
    );
  }

  set(mode, title, subtitle, remark, shots, finding = null) {
    this.leave();
    Object.assign(this, { shots, finding });
    byId("stage").dataset.mode = mode;
    byId("title").replaceChildren(...title);
    byId("subtitle").textContent = subtitle;
    say(byId("remark"), remark);
    byId("whole-frame").hidden = !shots.length;
    byId("empty").textContent = "";
    this.viewers.forEach((viewer) => viewer.show(null));
    this.thumbnails.disconnect();
    byId("views").replaceChildren(...shots.map((views, index) => this.thumbnail(views, index)));
    shots.length ? this.view(0) : this.present({ views: [], crops: [], frame: null });
  }

  async view(index) {
    const views = this.shots[index];
    if (!views) return;
    this.index = index;
    markCurrent(byId("views"), index);
    const shot = await fetchShot(views);
    if (views !== this.shots[this.index]) return;
    this.viewers.forEach((viewer, number) => viewer.show(shot, number === 0));
    const [{ source, time_s, captured_at }] = views;
    const moment = time_s === null ? "" : ` at ${Math.floor(time_s / 60)}:${String(Math.floor(time_s % 60)).padStart(2, "0")}`;
    byId("source").title = byId("source").textContent = `${filmed(captured_at)} · ${source}${moment}`;
    this.present(shot);
  }

  present(shot) {
    this.shot = shot;
    byId("empty").textContent = shot.frame || shot.crops.some(Boolean) ? "" : "There is no picture to show.";
    byId("stage").dataset.shown = this.finding?.finding_id ?? this.mode;
  }

  thumbnail(views, index) {
    const [view] = views, canvas = element("canvas");
    canvas.load = async () => {
      const bitmap = await picture(view, view.score === null ? "frame" : "crop");
      if (!bitmap) return;
      const scale = THUMBNAIL_PX / Math.max(bitmap.width, bitmap.height);
      Object.assign(canvas, { width: bitmap.width * scale, height: bitmap.height * scale });
      canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    };
    this.thumbnails.observe(canvas);
    const caption = filmed(view.captured_at).slice(0, 10) + (view.score === null ? "" : ` ${percent(view.score)}`);
    return element("li", {}, element("button", { onclick: () => this.view(index) }, canvas, caption));
  }

  toggleMarks() {
    for (const viewer of this.viewers) Object.assign(viewer, { marked: !viewer.marked }).draw();
  }
}

/** The days on which it was filmed, and then its reviews. */
function historyOf({ views, reviews }) {
  const line = (text, small, className = "") => element("li", { className }, element("span", {}, text), element("small", {}, small));
  const days = [...Map.groupBy(views, (view) => filmed(view.captured_at).slice(0, 10))].sort(([one], [other]) => one.localeCompare(other));
  const undone = new Set(reviews.map((review) => review.undoes));
  return [
    ...days.map(([day, seen]) => line(`Filmed in ${count(seen.length, "view")}`, day)),
    ...reviews.filter((review) => !review.undoes).map((review) => line(
      `${review.adds ? "Added" : kind(review.status.replace("open", "reopened"))}: ${spaced(review.defect)}${review.note ? ` — ${review.note}` : ""}`,
      `${local(review.at)} · ${review.reviewer ?? "no name given"}${undone.has(review.review_id) ? " · undone" : ""}`,
      undone.has(review.review_id) ? "undone" : "",
    )),
  ];
}
