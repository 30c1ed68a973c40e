export const description = "Chooses a shipping method in the lab's picker, and checks that it took.";

export const parameters = {
  type: "object",
  properties: { label: { type: "string", description: "The method, as the picker shows it" } },
  required: ["label"],
  additionalProperties: false,
};

/** @param {ActionResult} page */
const methodsOn = (page) => (page.interactive ?? []).filter((element) => element.role === "radio");

/** @type {Helper<{label: string}>} */
export default function select_shipping_method(browser, { label }) {
  const page = browser.snapshot();
  if (!/^http:\/\/127\.0\.0\.1:\d+\//.test(page.url ?? "") || page.title !== "Shipping lab") {
    throw new Error(`this is "${page.title}" at ${page.url}, not the shipping lab`);
  }

  const offered = methodsOn(page).map((method) => method.text);
  if (!offered.includes(label)) {
    throw new Error(`there is no method "${label}"; choose one of: ${offered.join(", ")}`);
  }

  browser.click({ target: { role: "radio", name: label }, observe: "none" });

  const chosen = methodsOn(browser.snapshot()).filter((method) => method.state?.includes("checked"));
  if (chosen.length !== 1 || chosen[0].text !== label) {
    throw new Error(`"${label}" was clicked, but the picker does not show it as chosen`);
  }
  return { selected: label };
}
