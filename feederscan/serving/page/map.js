// A feeder's poles by state, north up. The plane is metres. Each state has a shape as well as a colour.

import { STATES, byId, element } from "./dom.js";
import { Surface } from "./surface.js";

const METRES_PER_DEGREE = 111_200, REACH_PX = 14, SPAN_M = 50;
const ORDER = Object.keys(STATES);

function drawPole(pen, state, x, y, size, colour) {
  pen.beginPath();
  if (state === "defect") [[0, -1.5], [1.4, 1], [-1.4, 1]].forEach(([u, v]) => pen.lineTo(x + u * size, y + v * size));
  else if (state === "unusable") [[0, -1.3], [1.3, 0], [0, 1.3], [-1.3, 0]].forEach(([u, v]) => pen.lineTo(x + u * size, y + v * size));
  else if (state === "stale") pen.rect(x - size, y - size, 2 * size, 2 * size);
  else pen.arc(x, y, size, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: state === "not_seen" ? "#fff" : colour, strokeStyle: colour, lineWidth: 1 }).fill();
  if (state === "not_seen") pen.stroke();
}

export class PoleMap extends Surface {
  poles = [];
  spans = [];
  here = null;

  constructor(canvas, openPole) {
    super(canvas);
    const style = getComputedStyle(canvas);
    this.colours = Object.fromEntries(ORDER.map((state) => [state, style.getPropertyValue(`--${state}`)]));
    this.onpick = (x, y) => this.nearest(x, y) && openPole(this.nearest(x, y).id);
    canvas.addEventListener("mousemove", (event) => {
      const pole = this.nearest(...this.onPlane(event.offsetX, event.offsetY));
      canvas.title = pole ? `${pole.id}: ${STATES[pole.state].toLowerCase()}` : "";
      canvas.style.cursor = pole ? "pointer" : "";
    });
  }

  /** `refit` is false when only the states have changed. */
  show({ poles, spans }, refit) {
    this.origin = poles[0]?.slice(2) ?? spans[0]?.[0];
    // The worst are drawn last, and so lie on top.
    this.poles = poles.map(([id, state, ...at]) => ({ id, state, at: this.metres(...at) }))
      .sort((one, other) => ORDER.indexOf(other.state) - ORDER.indexOf(one.state));
    this.spans = spans.map((line) => line.map((at) => this.metres(...at)));
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [x, y] of [...this.poles.map((pole) => pole.at), ...this.spans.flat()]) {
      box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y));
    }
    const room = 20 + 0.07 * Math.max(box[2] - box[0], box[3] - box[1]);
    this.home = this.origin ? box.map((edge, index) => edge + (index < 2 ? -room : room)) : [0, 0, 1, 1];
    byId("legend").replaceChildren(...(poles.length ? ORDER.map((state) => this.key(state)) : []));
    refit ? this.fit() : this.draw();
  }

  /** Ring a finding or a pole, and bring it into view. */
  point(row) {
    this.here = row && row.lat !== null ? [row.lon, row.lat] : null;
    if (!this.here || !this.origin) return this.draw();
    const at = this.metres(...this.here), [u, v] = this.onScreen(...at);
    u < 0 || v < 0 || u > this.width || v > this.height ? this.centre(...at) : this.draw();
  }

  metres(lon, lat) {
    const [lon0, lat0] = this.origin, east = ((lon - lon0 + 540) % 360) - 180;
    return [east * Math.cos((lat0 * Math.PI) / 180) * METRES_PER_DEGREE, (lat0 - lat) * METRES_PER_DEGREE];
  }

  nearest(x, y) {
    let best = null, least = REACH_PX / this.scale;
    for (const pole of this.poles) {
      const distance = Math.hypot(pole.at[0] - x, pole.at[1] - y);
      if (distance <= least) [best, least] = [pole, distance];
    }
    return best;
  }

  key(state) {
    const icon = element("canvas", { width: 28, height: 28 });
    drawPole(icon.getContext("2d"), state, 14, 14, 9, this.colours[state]);
    return element("li", {}, icon, `${STATES[state]} ${this.poles.filter((pole) => pole.state === state).length}`);
  }

  paint(pen) {
    Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: "#5b6570", strokeStyle: "#aab2ba" });
    if (!this.origin) return pen.fillText("No poles to show.", 12, 22);
    for (const line of this.spans) line.forEach((at, index) => pen[index ? "lineTo" : "moveTo"](...this.onScreen(...at)));
    pen.stroke();
    const apart = SPAN_M * this.scale, size = Math.min(Math.max(apart / 3, 1.6), 4.5);
    for (const { id, state, at } of this.poles) {
      const [u, v] = this.onScreen(...at);
      if (u < -9 || v < -9 || u > this.width + 9 || v > this.height + 9) continue;
      drawPole(pen, state, u, v, state === "defect" ? Math.max(size, 3) : size, this.colours[state]);
      if (apart > 55) Object.assign(pen, { fillStyle: "#1b232c" }).fillText(id, u + 7, v + 13, 90);
    }
    Object.assign(pen, { strokeStyle: "#1b232c", fillStyle: "#1b232c", lineWidth: 2 }).beginPath();
    if (this.here) pen.arc(...this.onScreen(...this.metres(...this.here)), 11, 0, 2 * Math.PI);
    pen.stroke();
    const metres = 10 ** Math.floor(Math.log10(120 / this.scale));
    pen.fillRect(10, this.height - 9, metres * this.scale, 2);
    pen.fillText(metres >= 1000 ? `${metres / 1000} km` : `${metres} m`, 10, this.height - 13);
  }
}
