// The file behind the browser's PDF viewer, whose pages no script can read.

import { queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';

/** A larger file would not fit one message of the protocol. */
const MAX_PDF_BYTES = 20_000_000;
/** Enough of a file to tell a page from it. */
const HEADER_BYTES = 1024;

/** @param {string} url */
const withoutFragment = url => url.split('#')[0];

/** Chromium draws its viewer in frames of its own, inside the PDF's document. */
export const isViewerPart = () =>
  [location.origin, location.ancestorOrigins?.[0]].includes('chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai');

/** The document's address if it is a PDF, and else `null`. */
export const pdfAddress = () =>
  document.contentType === 'application/pdf' && !isViewerPart() ? withoutFragment(location.href) : null;

/**
 * The address of what an element embeds, unless the page says that it is something other than a PDF.
 * @param {Element} element
 */
export function embeddedAddressOf(element) {
  if (!(element instanceof HTMLEmbedElement || element instanceof HTMLObjectElement)) return null;
  const url = element instanceof HTMLEmbedElement ? element.src : element.data;
  return /^(application\/pdf|$)/i.test(element.type) && /^(https?|blob|data):/.test(url) ? withoutFragment(url) : null;
}

/** @param {Element} element */
export const isDeclaredPdf = element =>
  embeddedAddressOf(element) !== null &&
  (Boolean(element.getAttribute('type')) || /^[^?]*\.pdf($|\?)/i.test(embeddedAddressOf(element) ?? ''));

/** The addresses of what the document visibly embeds and may be PDFs. */
export const embeddedAddresses = () => [
  ...new Set(
    queryDeep(document, 'embed, object')
      .filter(isVisible)
      .flatMap(element => embeddedAddressOf(element) ?? []),
  ),
];

/**
 * Firefox's viewer is a page, and hands over the file that it has.
 * @returns {Promise<Blob | null>}
 */
async function fileInViewer() {
  const viewer = (Reflect.get(window, 'wrappedJSObject') ?? window).PDFViewerApplication;
  if (!viewer || !pdfAddress()) return null;
  const loaded = viewer.pdfDocument ?? (await viewer.pdfLoadingTask?.promise);
  return loaded ? new Blob([await loaded.getData()]) : null;
}

/**
 * Stops just past the largest size.
 * @param {string} url
 * @param {AbortSignal} signal
 */
async function download(url, signal) {
  const response = await fetch(url, { cache: 'force-cache', signal });
  const reader = response.ok ? response.body?.getReader() : null;
  const chunks = [];
  for (let size = 0; reader && size <= MAX_PDF_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Blob(chunks);
}

/** So that reading and searching a file asks its server at most once. @type {{url: string, file: Blob} | null} */
let kept = null;

/**
 * `null` if the document neither is nor declares a PDF at that address.
 * @param {{url: string, mayFetch: boolean, ms: number}} request
 */
export async function pdfFile({ url, mayFetch, ms }) {
  const isDeclared = (/** @type {Element} */ element) => isDeclaredPdf(element) && embeddedAddressOf(element) === url;
  if (pdfAddress() !== url && !queryDeep(document, 'embed, object').some(isDeclared)) return null;
  let file = kept?.url === url ? kept.file : await fileInViewer().catch(() => null);
  if (!file && !mayFetch) return 'not_fetched';
  file ??= await download(url, AbortSignal.timeout(ms)).catch(() => new Blob());
  if (file.size > MAX_PDF_BYTES) return 'too_large';
  // A link that works once, or a login that has lapsed, gives a page in the file's place.
  if (/^\s*([<{]|$)/.test(await file.slice(0, HEADER_BYTES).text())) return 'unavailable';
  kept = { url, file };
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise(resolve => (reader.onloadend = resolve));
  return { base64: String(reader.result).split(',')[1] ?? '' };
}
