export const description = "Fills fields by their labels, then clicks a button if one is named.";

export const parameters = {
  type: "object",
  properties: {
    fields: { type: "object", additionalProperties: { type: "string" }, description: "Text by label" },
    submit: { type: "string", description: "The button's name" },
  },
  required: ["fields"],
  additionalProperties: false,
};

/** @type {Helper<{fields: Record<string, string>, submit?: string}>} */
export default function (browser, { fields, submit }) {
  for (const [label, text] of Object.entries(fields)) {
    browser.type({ target: { label }, text });
  }
  if (submit) browser.click({ target: { role: "button", name: submit } });
  return { filled: Object.keys(fields) };
}
