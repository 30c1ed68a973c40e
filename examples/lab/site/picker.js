// <shipping-picker options="A,B">: radios in a closed shadow root, with one "shipping-change" event per real choice.
// window.labAudit() tells what has reached the page since it loaded or was reset.
(() => {
  const blank = () => ({
    selected: /** @type {string | null} */ (null),
    events: /** @type {string[]} */ ([]),
    presses: 0,
    forged: 0,
  });
  let audit = blank();
  /** @type {WeakSet<Event>} */
  const genuine = new WeakSet();

  class ShippingPicker extends HTMLElement {
    #root = this.attachShadow({ mode: "closed" });

    connectedCallback() {
      const group = document.createElement("div");
      Object.assign(group, { role: "radiogroup", ariaLabel: "Shipping method", part: "group" });
      for (const label of (this.getAttribute("options") ?? "").split(",")) {
        const option = document.createElement("button");
        Object.assign(option, { role: "radio", textContent: label });
        option.addEventListener("click", (click) => click.isTrusted && this.#choose(label));
        group.append(option);
      }
      this.#root.replaceChildren(group);
      this.#show(null);
      document.querySelector("#reset")?.addEventListener("click", () => {
        audit = blank();
        this.#show(null);
      });
    }

    /** @param {string} label */
    #choose(label) {
      this.#show(label);
      const event = new CustomEvent("shipping-change", { detail: label, bubbles: true });
      genuine.add(event);
      this.dispatchEvent(event);
    }

    /** @param {string | null} label */
    #show(label) {
      audit.selected = label;
      for (const option of this.#root.querySelectorAll("button")) {
        option.ariaChecked = String(option.textContent === label);
        option.setAttribute("part", option.textContent === label ? "option chosen" : "option");
      }
      document.querySelector("output")?.replaceChildren(label ? `Shipping by ${label}` : "No method chosen");
    }
  }

  /** @param {Event} event */
  function count(event) {
    if (event instanceof CustomEvent) audit.events.push(event.detail);
    if (!event.isTrusted && !genuine.has(event)) audit.forged += 1;
    if (event.isTrusted && event.type !== "click") audit.presses += 1;
  }

  for (const type of ["shipping-change", "pointerdown", "keydown", "click"]) addEventListener(type, count, true);
  Object.defineProperty(window, "labAudit", { value: () => structuredClone(audit) });
  customElements.define("shipping-picker", ShippingPicker);
})();
