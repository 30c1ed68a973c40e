export const description = "Does the four tasks of the edge-case page, and returns the score that it shows.";

export const parameters = {
  type: "object",
  properties: { file: { type: "string", description: "A file in the upload folder" } },
  required: ["file"],
  additionalProperties: false,
};

/** @type {Helper<{file: string}>} */
export default function (browser, { file }) {
  const { title } = browser.page_info();
  if (title !== "Edge cases") throw new Error(`this is "${title}", not the edge-case page`);

  browser.upload_file({ label: "Document" }, file);
  browser.drag({ target: { text: "Parcel" }, to: { text: "Outbox" } });
  browser.drag({ target: { label: "Signature pad" }, path: [[0.1, 0.5], [0.3, 0.2], [0.5, 0.8], [0.7, 0.2], [0.9, 0.7]] });

  // Hovering scrolls the field into view, so that its coordinates can be clicked.
  const page = browser.hover({ target: { label: "Field" } });
  const field = page.interactive?.find((element) => element.text === "Field");
  const offset = page.text?.match(/(\d+) px right and (\d+) px above/);
  if (field?.x === undefined || field.y === undefined || !offset) throw new Error("the page does not say where the dot is");
  const done = browser.click_at_xy(field.x + Number(offset[1]), field.y - Number(offset[2]));

  return { score: done.text?.match(/\d of 4/)?.[0] };
}
