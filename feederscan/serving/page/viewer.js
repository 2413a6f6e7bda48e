// One frame, with the sharper crops of its insulators laid over it. The plane is the full-size frame's pixels.

import { Surface } from "./surface.js";

const MARK = "#ffe600";

export class Viewer extends Surface {
  shot = null;
  marked = true;

  /** `shot` has `views` of one frame, their `crops`, and the `frame`; any picture may be null. */
  show(shot, closeUp) {
    this.shot = shot;
    if (shot) this.home = closeUp ? around(shot.views) : [0, 0, shot.views[0].width, shot.views[0].height];
    this.fit();
  }

  paint(pen) {
    if (!this.shot) return;
    const { views, crops, frame } = this.shot;
    pen.imageSmoothingQuality = "high";
    if (frame) pen.drawImage(frame, ...this.rectangle([0, 0, views[0].width, views[0].height]));
    views.forEach((view, index) => crops[index] && pen.drawImage(crops[index], ...this.rectangle(view.crop_box)));
    if (this.marked) views.forEach((view) => this.mark(pen, view));
  }

  mark(pen, view) {
    const [x, y, width, height] = this.rectangle([view.x0, view.y0, view.x1, view.y1]);
    const ring = Math.min(width, height) * 0.42, pointed = view.defect_x !== null && ring > 14;
    pen.beginPath();
    if (pointed) pen.arc(...this.onScreen(view.defect_x, view.defect_y), ring, 0, 2 * Math.PI);
    else pen.roundRect(x - 4, y - 4, width + 8, height + 8, 4);
    pen.setLineDash(view.condition === "unassessed" ? [5, 4] : []);
    const flagged = view.score !== null || !["healthy", "unassessed"].includes(view.condition);
    for (const [colour, lineWidth] of [["#0009", 3.5], [flagged ? MARK : "#fff", 1.6]]) {
      Object.assign(pen, { strokeStyle: colour, lineWidth }).stroke();
    }
  }

  rectangle([x0, y0, x1, y1]) {
    return [...this.onScreen(x0, y0), (x1 - x0) * this.scale, (y1 - y0) * this.scale];
  }
}

function around(views) {
  const boxes = views.map((view) => view.crop_box ?? [view.x0, view.y0, view.x1, view.y1]);
  return [Math.min, Math.min, Math.max, Math.max].map((end, edge) => end(...boxes.map((box) => box[edge])));
}
