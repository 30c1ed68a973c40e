// Where forms post to. A new tab sends its first request before the backend can watch it, so only its opener can tell.

/** Each form that was read for sending, with the button that sent it. @type {Map<Element, HTMLElement | null>} */
const forms = new Map();
/** Bounds the memory that a page which keeps reading its forms can take. */
const MAX_FORMS = 20;

/** @param {Event} event */
function onSending(event) {
  const form = event.target;
  if (!event.isTrusted || !(form instanceof HTMLFormElement) || forms.size >= MAX_FORMS) return;
  forms.set(form, event instanceof SubmitEvent ? event.submitter : (forms.get(form) ?? null));
}

export function listenForSubmissions() {
  // `submit()` fires only the second.
  for (const type of ['submit', 'formdata']) addEventListener(type, onSending, true);
}

export function takePostedAddresses() {
  const addresses = [...forms].flatMap(([form, button]) => {
    /** @param {string} name a field may have that name too, and hide the form's own property */
    const setting = name => button?.getAttribute(`form${name}`) ?? Element.prototype.getAttribute.call(form, name);
    if (setting('method')?.toLowerCase() !== 'post') return [];
    const action = setting('action') || document.URL;
    return URL.canParse(action, document.baseURI) ? new URL(action, document.baseURI).href : [];
  });
  forms.clear();
  return addresses;
}

/** The HTTP status of this document, where the browser tells it. */
export const documentStatus = () =>
  Reflect.get(performance.getEntriesByType('navigation')[0] ?? {}, 'responseStatus') || null;
