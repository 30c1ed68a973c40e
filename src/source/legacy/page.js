/**
 * The page's half of `action.py`. It runs in an isolated world, and sees the top document only.
 * @param {string} name
 * @param {{next: number, ref: string, text: string, full: boolean}} args `next` is the first ref not yet given out
 */
// eslint-disable-next-line no-unused-vars
function legacy(name, args) {
  /** @type {Map<string, {node: HTMLElement, label: string}>} */
  const known = (/** @type {any} */ (globalThis).known ??= new Map());
  const CONTROLS =
    "a[href], button, input, select, textarea, summary, [role], [onclick], [contenteditable], [tabindex]";
  /** @type {Record<string, string>} */
  const ROLES = { a: "link", select: "combobox", summary: "button", submit: "button", range: "slider" };

  /** @param {HTMLElement} node */
  const isField = (node) => node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;
  /** @param {HTMLElement} node */
  const isVisible = (node) => node.checkVisibility({ visibilityProperty: true }) && node.getClientRects().length > 0;
  /** @param {HTMLElement} node */
  const centre = (node) => {
    const box = node.getClientRects()[0];
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  };
  /** @param {HTMLElement} node */
  const labelOf = (node) => {
    const field = /** @type {HTMLInputElement} */ (node);
    const own = node.matches("input[type=submit], input[type=button]") ? field.value : field.placeholder;
    const inner = node.isContentEditable ? "" : node.innerText;
    const label = node.ariaLabel || field.labels?.[0]?.innerText || own || inner || node.title || "";
    return label.replace(/\s+/g, " ").trim().slice(0, 120);
  };
  /** @param {HTMLElement} node */
  const roleOf = (node) => {
    const kind = node instanceof HTMLInputElement ? node.type : node.localName;
    if (node.role || ROLES[kind]) return node.role || ROLES[kind];
    if (["button", "checkbox", "radio"].includes(kind)) return kind;
    return isField(node) || node.isContentEditable ? "textbox" : "generic";
  };
  /** @param {string} code @param {string} message */
  const refuse = (code, message) => ({ refusal: [code, `${args.ref} ${message}`] });

  function snapshot() {
    let next = args.next;
    // A run that was cut short may have numbered nodes without the caller ever seeing them.
    for (const ref of known.keys()) if (Number(ref.slice(2)) >= next) known.delete(ref);
    // A node whose label changed may stand for something else now, so it gets a new ref.
    const unchanged = [...known].filter(([, it]) => it.label === labelOf(it.node));
    const refs = new Map(unchanged.map(([ref, it]) => [it.node, ref]));
    const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]).filter(isVisible);
    const most = args.full ? 400 : 100;
    const listed = (all.length > most ? all.filter((node) => centre(node).y >= 0) : all).slice(0, most);
    const interactive = listed.map((node) => {
      const ref = refs.get(node) ?? `@e${next++}`;
      known.set(ref, { node, label: labelOf(node) });
      const value = isField(node) && !["password", "checkbox", "radio"].includes(node.type) ? node.value : "";
      const state = ["checked", "disabled"].filter((state) => node.matches(`:${state}`));
      return { ref, tag: node.localName, role: roleOf(node), text: labelOf(node), value, state, ...centre(node) };
    });
    const whole = document.body?.innerText ?? "";
    const text = whole.slice(0, args.full ? 16000 : 4000);
    const page = { url: location.href, title: document.title, text, interactive };
    const truncated = listed.length < all.length || text.length < whole.length;
    return { page, next, truncated, loaded: document.readyState === "complete" };
  }

  if (name === "where") return { url: location.href };
  if (name === "snapshot") return snapshot();
  if (name === "images") {
    return [...document.images].slice(0, 200).map(({ src, alt, naturalWidth, naturalHeight }, index) => {
      return { index, src: src.slice(0, 2000), alt, width: naturalWidth, height: naturalHeight };
    });
  }

  const { node, label } = known.get(args.ref) ?? {};
  if (!node && !(Number(args.ref.slice(2)) < args.next)) {
    return { refusal: ["ref_unknown", `ref ${JSON.stringify(args.ref)} not found; take a fresh snapshot`] };
  }
  if (name === "holds") {
    const content = node && (isField(node) ? node.value : node.innerText);
    const isKept = !node?.isConnected || content?.trim() === args.text.trim();
    return isKept ? {} : refuse("value_rejected", "did not keep the text as typed; take a snapshot to see it");
  }
  if (!node?.isConnected || label !== labelOf(node)) return refuse("ref_stale", "has changed; take a fresh snapshot");
  if (!isVisible(node)) return refuse("target_hidden", "is hidden; take a fresh snapshot");
  if (node.matches(":disabled, [aria-disabled=true]")) return refuse("target_disabled", "is disabled");
  if (name === "focus" && !node.matches(":read-write")) return refuse("not_editable", "takes no text");
  node.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const point = centre(node);
  if (!node.contains(document.elementFromPoint(point.x, point.y))) {
    return refuse("target_occluded", "is covered by another element; close that first");
  }
  if (name === "aim") return point;
  node.focus();
  if (document.activeElement !== node) return refuse("not_editable", "does not take the focus");
  if (isField(node)) node.select();
  else getSelection()?.selectAllChildren(node);
  return { password: node.matches("[type=password]") };
}
