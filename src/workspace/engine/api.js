// What a helper is handed. This runs beside the helper's own code, so it guards nothing: the executor does.

/** @typedef {Record<string, any>} Fields */

/**
 * Half of a surrogate pair, which cutting a string can leave, is not valid in a result.
 * @param {unknown} value
 */
export function toJson(value) {
  const mend = (/** @type {string} */ _key, /** @type {unknown} */ part) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part;
  return JSON.stringify(value, mend) ?? "null";
}

/** @param {(text: string) => void} write */
export function makeConsole(write) {
  const show = (/** @type {unknown} */ part) =>
    typeof part === "object" && !(part instanceof Error) ? toJson(part) : String(part);
  const log = (/** @type {unknown[]} */ ...parts) => write(JSON.parse(toJson(parts.map(show).join(" "))));
  return { log, info: log, warn: log, error: log, debug: log };
}

class ActionError extends Error {
  /** @param {Fields} result */
  constructor(result) {
    super(`${result.kind ?? "the action"} failed (${result.code}): ${result.message}`);
    this.name = "ActionError";
    this.code = result.code;
    this.result = result;
  }
}

/**
 * @param {(request: string, stack: unknown) => string} send
 * @param {string[]} kinds
 * @param {string} schemaVersion
 */
export function makeBrowser(send, kinds, schemaVersion) {
  /**
   * @param {Fields} request
   * @returns {Fields}
   */
  function act(request) {
    const result = JSON.parse(send(toJson({ ...request, schema_version: schemaVersion }), new Error().stack));
    if (result.code) throw new ActionError(result);
    return result;
  }

  /** @param {string} kind */
  function method(kind) {
    return (/** @type {Fields} */ fields = {}) => {
      if (typeof fields !== "object") throw new TypeError(`browser.${kind} takes one object of the action's fields`);
      return act({ ...fields, kind });
    };
  }

  /**
   * The reply that `console` and `cdp` give as a string of JSON.
   * @param {Fields} request
   */
  function reply(request) {
    const result = act({ ...request, observe: "none" });
    if (result.data?.result !== undefined) return JSON.parse(result.data.result);
    const message = result.data?.dialog ? "a dialog opened before it answered" : "its answer is too large; ask for less";
    throw new ActionError({ ...result, code: result.data?.dialog ? "dialog_pending" : "too_large", message });
  }

  /** @param {string | Fields} where A ref or a target. */
  const locate = (where) => (typeof where === "string" ? { ref: where } : { target: where });

  return {
    ...Object.fromEntries(kinds.map((kind) => [kind, method(kind)])),
    act,

    /** @type {(x: number, y: number, options?: Fields) => Fields} */
    click_at_xy: (x, y, options) => act({ ...options, kind: "click", target: { x, y } }),

    /** @param {string} text */
    type_text(text) {
      const elements = act({ kind: "snapshot" }).interactive ?? [];
      const focused = elements.findLast((/** @type {Fields} */ element) => element.state?.includes("focused"));
      if (!focused) throw new Error("type_text: no field has the focus; click one first");
      // A password shows no value either, and `type` is what keeps it out of the evidence.
      if (!focused.value) return act({ kind: "type", ref: focused.ref, text });
      act({ kind: "cdp", method: "Input.insertText", params: { text }, observe: "none" });
      const after = act({ kind: "snapshot" });
      const field = after.interactive?.find((/** @type {Fields} */ element) => element.ref === focused.ref);
      // A value shows no change if it is cut, trimmed, or was selected and typed again.
      const shouldDiffer = text.trim() && !focused.value.endsWith("…") && text !== focused.value;
      if (shouldDiffer && field?.value === focused.value) {
        throw new ActionError({ ...after, kind: "type", code: "value_rejected", message: `${focused.ref} did not take the text` });
      }
      return after;
    },

    /** @param {string} key */
    press_key: (key) => act({ kind: "press", key }),

    /** @type {(where: string | Fields, files: string | string[]) => Fields} */
    upload_file: (where, files) => act({ kind: "upload", ...locate(where), files: [files].flat() }),

    /** @type {(code: string | Function, ...args: unknown[]) => unknown} */
    js(code, ...args) {
      // The arguments travel as one string literal, so that text stays text.
      const call = () => `(${code})(...JSON.parse(${JSON.stringify(toJson(args))}))`;
      return reply({ kind: "console", expression: typeof code === "function" ? call() : code }).result.value;
    },

    /** @type {(command: string | Fields, params?: Fields) => Fields} */
    cdp: (command, params) =>
      typeof command === "string" ? reply({ kind: "cdp", method: command, params }) : method("cdp")(command),

    /** @param {Fields} [options] */
    capture_screenshot: (options) => act({ ...options, kind: "vision", observe: "none" }).artifact,

    page_info() {
      const { url = "", title = "" } = act({ kind: "snapshot", observe: "none" });
      return { url, title };
    },
  };
}
