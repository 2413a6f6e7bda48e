// What each key does. A review shows at once and is sent in the background; if it is refused, it is taken back aloud.

import * as api from "./api.js";
import { byId, count, element, kind, place, say } from "./dom.js";
import { Feeders } from "./feeders.js";
import { PoleMap } from "./map.js";
import { Queue } from "./queue.js";
import { Stage, fetchShot } from "./stage.js";

const AHEAD = 5, SETTLE_MS = 500, POLL_MS = 60_000;

const stage = new Stage();
const queue = new Queue(openFinding);
const feeders = new Feeders(new PoleMap(byId("map"), openPole), reload);
const undoable = [];
let turn = 0, unsent = 0, sending = Promise.resolve(), settling;

function complain(text) {
  byId("problem").firstChild.textContent = text;
  byId("problem").hidden = false;
}

function begin() {
  stage.leave();
  document.body.classList.remove("adding");
  return ++turn;
}

async function reload() {
  begin();
  await sending;
  const filters = [...byId("filters").children].map((select) => [select.name, select.value]);
  byId("fresh").hidden = true;
  api.finding.kept.clear();
  const given = [...filters, ["feeder", feeders.chosen]].filter(([, value]) => value);
  if (await queue.load(Object.fromEntries(given))) await advance();
}

async function advance() {
  const mine = begin();
  if (!queue.upcoming.length && queue.more) await sending.then(() => queue.topUp());
  if (mine !== turn) return;
  if (queue.next()) return openFinding(queue.next());
  await sending.then(() => feeders.refresh());
  if (mine !== turn) return;
  if (queue.next()) return openFinding(queue.next()); // one was refused meanwhile
  const left = feeders.shown.reduce((total, { poles }) => total + poles.not_seen + poles.unusable + poles.stale, 0);
  const text = left ? `${count(left, "pole")} still to fly: not seen, unusable or stale.` : "Click a pole on the map to see its views.";
  stage.showNothing(queue.rows.length ? "All reviewed" : "No findings pass these filters", text);
  await feeders.locate(null);
}

async function openFinding(row) {
  const mine = begin();
  queue.select(row);
  const finding = await api.finding(row.finding_id);
  if (mine !== turn) return;
  stage.showFinding(finding);
  for (const next of queue.upcoming.slice(0, AHEAD)) {
    api.finding(next.finding_id).then(({ views }) => views.length && fetchShot(views.slice(0, 1)), () => {});
  }
  await Promise.all([feeders.locate(row), queue.topUp()]);
}

async function openPole(pole_id) {
  const mine = ++turn, found = await api.get("pole", { pole_id });
  if (mine !== turn) return;
  begin();
  stage.showPole(found, openFinding);
  await feeders.locate(found.pole);
}

function countUnsent(change) {
  unsent += change;
  say(byId("unsent"), unsent > 1 ? `${unsent} still saving` : null);
}

/** Reviews are sent one after another, so that an undoing never overtakes what it undoes. */
function send(work) {
  countUnsent(1);
  const sent = sending.then(work);
  sending = sent.catch(() => {}).then(() => {
    countUnsent(-1);
    byId("undo").disabled = !undoable.length;
    clearTimeout(settling);
    settling = setTimeout(() => feeders.refresh(), SETTLE_MS);
  });
  return sent;
}

function signed(fields) {
  const note = byId("note").value.trim() || null;
  byId("note").value = "";
  return { ...fields, note, reviewer: byId("reviewer").value.trim() || null };
}

function judge(status, defect) {
  const { finding, shot } = stage;
  if (!finding || !shot) return;
  const { finding_id, last_seen } = finding, before = { status: finding.status, defect: finding.defect, done: queue.listed(finding)?.done };
  const body = signed({ status, defect, last_seen, sighting_id: shot.views[0]?.sighting_id });
  const what = `${kind(defect ?? finding.defect)}, ${place(finding)}`;
  queue.change(finding, { status, defect: defect ?? finding.defect, done: true });
  say(byId("saved"), `${kind(status)}: ${what}`);
  send(async () => {
    try {
      undoable.push({ entry: await api.post(`defects/${finding_id}/reviews`, body), finding, before });
    } catch (error) {
      undoable.push(null);
      queue.change(finding, before);
      say(byId("saved"), null);
      complain(`Not saved (${what}). ${error.message}`);
    }
    api.finding.kept.delete(finding_id);
  });
  if (queue.listed(finding)) return advance();
  begin();
  return sending.then(() => openFinding(finding));
}

async function undo() {
  if (!undoable.length && !unsent) return;
  const mine = begin();
  const last = await send(async () => {
    // A review that was refused counts as a step too, or U would undo the one before it.
    const step = undoable.at(-1);
    if (step) await api.post(`defects/${step.entry.finding_id}/reviews`, signed({ undoes: step.entry.review_id }));
    return undoable.pop();
  }).catch((error) => complain(`Not undone. ${error.message}`));
  if (last) {
    api.finding.kept.delete(last.entry.finding_id);
    if (last.finding) queue.change(last.finding, last.before);
    say(byId("saved"), `Undone: ${last.entry.adds ? "added" : last.entry.status}`);
  }
  if (mine !== turn) return;
  await (last?.finding ? openFinding(last.finding) : last?.pole_id ? openPole(last.pole_id) : resume());
}

const resume = () => (queue.current && !queue.current.done ? openFinding(queue.current) : advance());

function chooseKind(title, then) {
  const dialog = byId("kinds");
  dialog.firstChild.textContent = title;
  dialog.children[1].replaceChildren(...feeders.overview.defect_names.map((name, index) => element(
    "button", { onclick: () => { dialog.close(); then(name); } }, kind(name), index < 9 ? element("kbd", {}, index + 1) : null,
  )));
  dialog.showModal();
}

function pointAt(x, y) {
  const views = stage.shot?.views ?? [];
  if (!document.body.classList.contains("adding") || x < 0 || y < 0 || !(x <= views[0]?.width && y <= views[0].height)) return;
  const away = (view) => Math.hypot(Math.max(view.x0 - x, 0, x - view.x1), Math.max(view.y0 - y, 0, y - view.y1));
  const { sighting_id, pole_id } = views.reduce((best, view) => (away(view) < away(best) ? view : best));
  stopAdding();
  chooseKind("Which defect is it?", async (defect) => {
    const body = signed({ sighting_id, defect, point: [x, y] });
    begin();
    const entry = await send(() => api.post("defects", body).then((added) => (undoable.push({ entry: added, pole_id }), added)))
      .catch((error) => complain(`Not saved. ${error.message}`));
    if (!entry) return pole_id ? openPole(pole_id) : resume();
    say(byId("saved"), `Added: ${kind(defect)}`);
    await openFinding(await api.finding(entry.finding_id));
  });
}

function startAdding() {
  if (!stage.shot?.views.length) return;
  document.body.classList.add("adding");
  say(byId("saved"), "Click the defect in the picture. Esc cancels.");
}

function stopAdding() {
  document.body.classList.remove("adding");
  say(byId("saved"), null);
}

function step(by) {
  const row = queue.rows[queue.index + by];
  return row && openFinding(row);
}

function poleOfFinding() {
  const pole_id = stage.finding?.pole_id ?? stage.finding?.candidates[0];
  return pole_id && openPole(pole_id);
}

const ONCE = {
  c: () => judge("confirmed"),
  x: () => judge("rejected"),
  r: () => judge("repaired"),
  o: () => judge("open"),
  l: () => stage.finding && chooseKind("Confirm it as", (defect) => judge("confirmed", defect)),
  u: undo,
  a: startAdding,
  p: poleOfFinding,
  n: () => byId("note").focus(),
  h: () => stage.toggleMarks(),
  "?": () => byId("keys").showModal(),
  escape: () => (document.body.classList.contains("adding") ? stopAdding() : resume()),
};
const REPEATING = {
  j: () => step(1),
  k: () => step(-1),
  arrowdown: () => step(1),
  arrowup: () => step(-1),
  arrowright: () => stage.view(stage.index + 1),
  arrowleft: () => stage.view(stage.index - 1),
  "+": () => stage.viewers[0].zoom(1.4),
  "=": () => stage.viewers[0].zoom(1.4),
  "-": () => stage.viewers[0].zoom(1 / 1.4),
  0: () => stage.viewers.forEach((viewer) => viewer.fit()),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (byId("kinds").open) return byId("kinds").children[1].children[Number(key) - 1]?.click();
  if (document.querySelector("dialog[open]")) return;
  if (event.target.matches("input, select")) return ["enter", "escape"].includes(key) && event.target.blur();
  // A key that is held down must not judge a run of findings.
  const action = REPEATING[key] ?? (event.repeat ? null : ONCE[key]);
  if (!action) return;
  event.preventDefault();
  action();
}

addEventListener("keydown", onKey);
addEventListener("unhandledrejection", (event) => { event.preventDefault(); complain(event.reason.message); });
addEventListener("beforeunload", (event) => unsent && event.preventDefault());
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => { button.blur(); ONCE[button.dataset.key](); };
for (const viewer of stage.viewers) viewer.onpick = pointAt;
byId("filters").onchange = (event) => { event.target.blur(); reload(); };
byId("fresh").lastChild.onclick = reload;
byId("problem").lastChild.onclick = () => { byId("problem").hidden = true; };
byId("pole-search").onkeydown = ({ key, target }) => { if (key === "Enter" && target.value.trim()) openPole(target.value.trim()); };
byId("reviewer").value = localStorage.reviewer ?? "";
byId("reviewer").oninput = ({ target }) => { localStorage.reviewer = target.value; };

api.takeTokenFromAddress();
feeders.refresh().then(reload);
setInterval(() => feeders.refresh(), POLL_MS);
