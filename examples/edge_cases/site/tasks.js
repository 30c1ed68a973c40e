// Four tasks that only real input can pass. window.bhBenchmarkResults() gives the score.

const tasks = { upload: false, drag: false, signature: false, coordinates: false };

function results() {
  return { passed: Object.values(tasks).filter(Boolean).length, total: 4, tasks: { ...tasks } };
}
Object.defineProperty(window, "bhBenchmarkResults", { value: results });

/** @param {keyof typeof tasks} task */
function pass(task) {
  tasks[task] = true;
  find(`#${task}`, HTMLElement).classList.add("passed");
  find("output", HTMLElement).textContent = `${results().passed} of 4`;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementEventMap} K
 * @param {HTMLElement} element
 * @param {K} type
 * @param {(event: HTMLElementEventMap[K]) => unknown} listener
 */
function onReal(element, type, listener) {
  element.addEventListener(type, (event) => event.isTrusted && listener(event));
}

const chooser = find("#upload input", HTMLInputElement);
onReal(chooser, "change", () => chooser.files?.[0]?.size && pass("upload"));

const outbox = find("#outbox", HTMLElement);
onReal(find("#parcel", HTMLElement), "dragstart", (event) => event.dataTransfer?.setData("text/plain", "parcel"));
onReal(outbox, "dragover", (event) => event.preventDefault());
onReal(outbox, "drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer?.getData("text/plain") === "parcel") pass("drag");
});

const pad = find("#signature canvas", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (pad.getContext("2d"));
/** @type {{x: number, y: number}[]} */
let stroke = [];
onReal(pad, "pointerdown", ({ offsetX: x, offsetY: y }) => {
  stroke = [{ x, y }];
  pen.lineWidth = 3;
  pen.moveTo(x, y);
});
onReal(pad, "pointermove", ({ offsetX: x, offsetY: y, buttons }) => {
  if (buttons !== 1 || stroke.length === 0) return;
  stroke.push({ x, y });
  pen.lineTo(x, y);
  pen.stroke();
});
onReal(pad, "pointerup", () => {
  const xs = stroke.map((point) => point.x);
  const slopes = stroke.slice(1).map((point, index) => Math.sign(point.y - stroke[index].y)).filter(Boolean);
  const turns = slopes.filter((slope, index) => index > 0 && slope !== slopes[index - 1]).length;
  if (Math.max(...xs) - Math.min(...xs) > pad.width / 2 && turns >= 2) pass("signature");
  stroke = [];
});

const field = find("#coordinates canvas", HTMLCanvasElement);
const RADIUS = 8;
const [right, above] = [30 + Math.floor(Math.random() * 130), 15 + Math.floor(Math.random() * 50)];
const dot = { x: field.width / 2 + right, y: field.height / 2 - above };
const brush = /** @type {CanvasRenderingContext2D} */ (field.getContext("2d"));
brush.fillStyle = "#bb2d3b";
brush.arc(dot.x, dot.y, RADIUS, 0, 2 * Math.PI);
brush.fill();
find("#coordinates p", HTMLElement).textContent = `It is ${right} px right and ${above} px above the centre.`;
let tries = 0;
onReal(field, "click", (event) => {
  tries += 1;
  if (tries === 1 && Math.hypot(event.offsetX - dot.x, event.offsetY - dot.y) <= RADIUS) pass("coordinates");
});
