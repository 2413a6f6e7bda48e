// A canvas that pans and zooms over a plane. Subclasses paint it.

const CLICK_PX = 4;

export class Surface {
  home = [0, 0, 1, 1];
  onpick = () => {};

  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    new ResizeObserver(() => this.fit()).observe(canvas);
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.offsetX, event.offsetY);
    }, { passive: false });
    canvas.addEventListener("pointerdown", (event) => this.drag(event));
    canvas.addEventListener("dblclick", () => this.fit());
  }

  get width() { return this.canvas.clientWidth; }
  get height() { return this.canvas.clientHeight; }

  /** Show all of `home`, which is x0, y0, x1, y1 on the plane. */
  fit() {
    const [x0, y0, x1, y1] = this.home;
    this.fitted = this.scale = Math.min(this.width / (x1 - x0), this.height / (y1 - y0));
    this.centre((x0 + x1) / 2, (y0 + y1) / 2);
  }

  centre(x, y) {
    this.left = x - this.width / 2 / this.scale;
    this.top = y - this.height / 2 / this.scale;
    this.draw();
  }

  zoom(factor, u = this.width / 2, v = this.height / 2) {
    const [x, y] = this.onPlane(u, v);
    this.scale = Math.min(Math.max(this.scale * factor, this.fitted / 30), this.fitted * 300);
    this.left = x - u / this.scale;
    this.top = y - v / this.scale;
    this.draw();
  }

  drag(down) {
    if (down.button) return;
    const { canvas, left, top } = this;
    let moved = false;
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = (event) => {
      const across = event.clientX - down.clientX, along = event.clientY - down.clientY;
      moved ||= Math.hypot(across, along) > CLICK_PX;
      if (!moved) return;
      this.left = left - across / this.scale;
      this.top = top - along / this.scale;
      this.draw();
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = null;
      if (!moved && event.type === "pointerup") this.onpick(...this.onPlane(down.offsetX, down.offsetY));
    };
  }

  onPlane(u, v) { return [this.left + u / this.scale, this.top + v / this.scale]; }
  onScreen(x, y) { return [(x - this.left) * this.scale, (y - this.top) * this.scale]; }

  draw() {
    this.canvas.width = this.width * devicePixelRatio;
    this.canvas.height = this.height * devicePixelRatio;
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.paint(this.pen);
  }
}
