// Zooming and searching the map, and enlarging a picture. The page is whole without this.
const byId = (id) => document.getElementById(id);

for (const picture of document.querySelectorAll("article img")) {
  picture.onclick = () => picture.classList.toggle("large");
  picture.onkeydown = (event) => event.key === "Enter" && picture.click();
}

function enliven(map) {
  const { width, height } = map.viewBox.baseVal;
  const unitM = Number(map.dataset.unitM);
  const labelledBelowM = 0.8;
  const whole = { x: 0, y: 0, zoom: 1 };
  let view = whole;

  function show(next) {
    view = next;
    byId("ground").setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.zoom})`);
    map.style.setProperty("--shrink", 1 / view.zoom);
    map.classList.toggle("labelled", unitM / view.zoom < labelledBelowM);
    const mostM = (width * unitM) / view.zoom / 4;
    const power = 10 ** Math.floor(Math.log10(mostM));
    const barM = [5, 2, 1].find((step) => step * power <= mostM) * power;
    map.querySelector(".scale path").setAttribute("d", `M0-5V0H${(barM * view.zoom) / unitM}V-5`);
    map.querySelector(".scale text").textContent = barM >= 1000 ? `${barM / 1000} km` : `${barM} m`;
  }

  function zoomBy(factor, at = { x: width / 2, y: height / 2 }) {
    const zoom = Math.max(1, Math.min(view.zoom * factor, unitM / 0.05));
    const grown = zoom / view.zoom;
    show(zoom === 1 ? whole : { x: at.x - (at.x - view.x) * grown, y: at.y - (at.y - view.y) * grown, zoom });
  }

  function find(input) {
    map.querySelector(".found")?.classList.remove("found");
    const wanted = input.value.trim().toLowerCase();
    const label = [...map.querySelectorAll(".pole text")].find((text) => text.textContent.toLowerCase() === wanted);
    input.setCustomValidity(label || !wanted ? "" : "There is no such pole on this feeder.");
    if (!label) return;
    label.parentNode.classList.add("found");
    const { e: x, f: y } = label.parentNode.transform.baseVal[0].matrix;
    const zoom = Math.max(1, (2 * unitM) / labelledBelowM);
    show({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom });
  }

  const under = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
  let held = null;
  map.onpointerdown = (event) => (held = { view, at: under(event) });
  map.onpointermove = (event) => {
    if (!event.buttons) held = null;
    if (!held) return;
    const at = under(event);
    show({ ...view, x: held.view.x + at.x - held.at.x, y: held.view.y + at.y - held.at.y });
  };
  map.ondblclick = (event) => zoomBy(2.5, under(event));
  map.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 200), under(event));
  };
  byId("in").onclick = () => zoomBy(2);
  byId("out").onclick = () => zoomBy(0.5);
  byId("whole").onclick = () => show(whole);
  byId("find")?.addEventListener("input", (event) => find(event.target));
  addEventListener("beforeprint", () => show(whole));
  byId("controls").hidden = false;
  show(whole);
}

if (byId("map")) enliven(byId("map"));
