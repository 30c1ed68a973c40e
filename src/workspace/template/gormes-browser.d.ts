// What a gormes-browser helper can call. A helper is one ES module, with no imports:
//
//   export const description = "What it does";
//   export const parameters = { type: "object", properties: { ... } };  // JSON Schema of args; optional
//   /** @type {Helper} */
//   export default function (browser, args) { ...; return value; }
//
// Calls return once the action is done, so `await` is allowed but not needed. A failed action throws ActionError.

type Helper<Args = any> = (browser: Browser, args: Args) => unknown;

type Match =
  | { role: string; name?: string }
  | { label: string }
  | { text: string }
  | { placeholder: string }
  | { test_id: string }
  | { css: string };
type Target = (Match & { within?: Target | { ref: string }; nth?: number }) | { x: number; y: number };

type Button = "left" | "middle" | "right";
type MouseStep = { move: [number, number] } | { down: Button } | { up: Button } | { wheel: [number, number] };

type Where = { ref: string } | { target: Target };
type Within = { ref?: string; target?: Target };

/** A point inside an element, as fractions of its width and height. */
type Fraction = [number, number];

interface ActionOptions {
  timeout_ms?: number;
  /** "none" leaves the page's text and elements out of the result, which is faster. */
  observe?: "page" | "none";
  evidence_screenshot?: boolean;
}

interface ClickOptions extends ActionOptions {
  button?: "left" | "middle" | "right";
  count?: number;
  modifiers?: ("Alt" | "Control" | "Meta" | "Shift")[];
}

interface VisionOptions extends ActionOptions {
  question?: string;
  full?: boolean;
  annotate?: boolean;
  max_dim?: number;
}

interface InteractiveElement {
  ref: string;
  tag?: string;
  role?: string;
  /** The accessible name. */
  text?: string;
  /** For an element with no name: words from its markup. */
  hint?: string;
  x?: number;
  y?: number;
  value?: string;
  state?: string[];
  options?: string[];
  context?: string;
}

interface ActionResult {
  evidence: string;
  kind: string;
  url?: string;
  title?: string;
  text?: string;
  interactive?: InteractiveElement[];
  artifact?: string;
  message?: string;
  data?: Record<string, any>;
}

/** A lost browser is not thrown: it ends the helper. */
interface ActionError extends Error {
  code: string;
  /** `result.data.may_have_acted` is true if input may have reached the page all the same. */
  result: ActionResult;
}

type ActionRequest = { kind: string } & Record<string, unknown>;
type Needs<Fields> = (fields: Fields & ActionOptions) => ActionResult;
type Takes<Fields = unknown> = (fields?: Fields & ActionOptions) => ActionResult;

interface Browser {
  act(request: ActionRequest): ActionResult;

  // One for each kind of action.
  navigate: Needs<{ url: string } & { new_tab?: boolean }>;
  snapshot: Takes<{ full?: boolean; format?: "text" | "outline" | "controls"; diff?: boolean; ref?: string; target?: Target }>;
  click: Needs<({ ref: string } | { target: Target }) & { at?: Fraction; button?: "left" | "middle" | "right"; count?: number; modifiers?: string[] }>;
  type: Takes<{ ref?: string; target?: Target; text?: string; secret?: string; mode?: "replace" | "append" | "insert"; then_press?: string }>;
  press: Needs<{ key: string }>;
  scroll: Takes<{ direction?: "up" | "down" | "left" | "right"; ref?: string; target?: Target; amount?: number | "start" | "end"; until?: string }>;
  back: Takes;
  console: Takes<{ expression?: string; clear?: boolean }>;
  get_images: Takes;
  vision: Takes<{ question?: string; full?: boolean; annotate?: boolean; max_dim?: number }>;
  dialog: Takes<{ dialog_action?: "accept" | "dismiss"; prompt_text?: string; dialog_id?: string }>;
  forward: Takes;
  reload: Takes<{ resend?: boolean }>;
  hover: Needs<({ ref: string } | { target: Target }) & { at?: Fraction }>;
  check: Needs<({ ref: string } | { target: Target })>;
  uncheck: Needs<({ ref: string } | { target: Target })>;
  select: Needs<({ ref: string } | { target: Target }) & { values: string[] }>;
  select_text: Needs<{ text: string } & { ref?: string; target?: Target; nth?: number }>;
  drag: Needs<({ ref: string } | { target: Target }) & ({ to: Target | { ref: string } } | { path: Fraction[] }) & { at?: Fraction }>;
  mouse: Needs<{ steps: MouseStep[] }>;
  upload: Needs<({ ref: string } | { target: Target }) & { files: string[] }>;
  wait: Needs<({ text: string } | { gone: string } | { url: string } | { ref: string } | { target: Target } | { quiet: boolean }) & { timeout_ms?: number }>;
  find: Needs<{ text: string } & { nth?: number }>;
  read: Takes<{ ref?: string; target?: Target; links?: boolean; page?: number }>;
  table: Takes<{ ref?: string; target?: Target; max_rows?: number; format?: "json" | "csv"; timeout_ms?: number }>;
  requests: Takes<{ request_id?: string; clear?: boolean }>;
  route: Takes<{ pattern?: string; respond?: Record<string, unknown>; block?: boolean; clear?: boolean }>;
  pdf: Takes;
  viewport: Needs<{ width: number } & { height: number }>;
  emulate: Takes<{ device?: "iphone 15" | "iphone se" | "pixel 7" | "ipad" | "desktop"; user_agent?: string; locale?: string; timezone?: string; geolocation?: Record<string, unknown>; color_scheme?: "light" | "dark"; offline?: boolean; clear?: boolean }>;
  tabs: Takes<{ tab_action?: "list" | "switch" | "close"; tab_id?: string }>;
  batch: Needs<{ actions: ActionRequest[] }>;
  save_state: Takes<{ name?: string }>;
  load_state: Takes<{ name?: string }>;
  secrets: Takes;
  handoff: Needs<{ reason: string } & { timeout_ms?: number }>;
  helper: Needs<{ name: string } & { args?: Record<string, unknown> }>;
  workspace: Takes<{ workspace_action?: "list" | "read" | "save"; path?: string; content?: string }>;
  finish_test: Needs<{ status: "passed" | "partial" | "failed" } & { reason?: string }>;
  close: Takes;

  // Primitives.
  /** Sends a raw command, and returns its reply. */
  cdp(method: string, params?: object): any;
  cdp(fields: { method: string; params?: object; target_id?: string; frame_id?: string } & ActionOptions): ActionResult;
  /** Clicks at CSS pixels of the top viewport. */
  click_at_xy(x: number, y: number, options?: ClickOptions): ActionResult;
  /** Types at the caret of the focused field. In a password field it replaces the content. */
  type_text(text: string): ActionResult;
  /** Such as "Enter" or "Control+a". */
  press_key(key: string): ActionResult;
  /** `where` is a ref or a target. The files must be in the host's upload folders. */
  upload_file(where: string | Target, files: string | string[]): ActionResult;
  /** Evaluates an expression in the page, and returns its value. */
  js(expression: string): any;
  /** Calls a function in the page. It sees none of the helper's variables, only `args`, which travel as JSON. */
  js<Args extends unknown[], Value>(code: (...args: Args) => Value, ...args: Args): Awaited<Value>;
  /** Returns the path of a PNG file. */
  capture_screenshot(options?: VisionOptions): string;
  page_info(): { url: string; title: string };
}
