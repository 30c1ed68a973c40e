// An emulated position, in the page's own world. A browser grants the permission to a whole profile, where it would
// give the real position to the operator's tabs and to other tasks. So none is granted, and the page is answered here.

/** @typedef {{latitude: number, longitude: number, accuracy?: number}} Position */

const MOVED = 'gormes:position';
const DEFAULT_ACCURACY_METRES = 10;

/**
 * An object that passes for one of the browser's.
 * @param {{prototype: object}} type
 * @param {object} fields
 */
const standIn = (type, fields) =>
  Object.create(type.prototype, { ...Object.getOwnPropertyDescriptors(fields), toJSON: { value: () => fields } });

/** @param {Position} position */
function reading({ latitude, longitude, accuracy = DEFAULT_ACCURACY_METRES }) {
  const unknown = { altitude: null, altitudeAccuracy: null, heading: null, speed: null };
  const coords = standIn(GeolocationCoordinates, { latitude, longitude, accuracy, ...unknown });
  return standIn(GeolocationPosition, { coords, timestamp: Date.now() });
}

/** @param {Position | null} position */
function install(position) {
  /** By ids below zero, which the browser's own never are. @type {Map<number, PositionCallback>} */
  const watchers = new Map();
  let lastWatcher = 0;
  /**
   * @param {object} prototype
   * @param {string} name
   * @param {(native: () => any, first: any) => unknown} answer
   */
  const replace = (prototype, name, answer) => {
    /** @type {ProxyHandler<Function>} */
    const handler = { apply: (native, self, args) => answer(() => Reflect.apply(native, self, args), args[0]) };
    Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name), handler));
  };
  /** @param {() => PositionCallback | undefined} callback */
  const tell = callback => void setTimeout(() => position && callback()?.(reading(position)));

  replace(Geolocation.prototype, 'getCurrentPosition', (native, found) => (position ? tell(() => found) : native()));
  replace(Geolocation.prototype, 'watchPosition', (native, found) => {
    if (!position) return native();
    const id = --lastWatcher;
    watchers.set(id, found);
    tell(() => watchers.get(id));
    return id;
  });
  replace(Geolocation.prototype, 'clearWatch', (native, id) => (watchers.delete(id) ? undefined : native()));
  replace(Permissions.prototype, 'query', (native, asked) => {
    if (!position || asked?.name !== 'geolocation') return native();
    return native().then((/** @type {object} */ status) =>
      Object.defineProperty(status, 'state', { value: 'granted' }),
    );
  });
  addEventListener(MOVED, event => {
    event.preventDefault();
    position = /** @type {CustomEvent} */ (event).detail;
    for (const id of watchers.keys()) tell(() => watchers.get(id));
  });
}

/**
 * An earlier run in this document takes the new position, and says so by cancelling the event.
 * @param {Position | null} position none gives the page back to the browser
 */
export function locate(position) {
  const isFirst = dispatchEvent(new CustomEvent(MOVED, { cancelable: true, detail: position }));
  if (isFirst && position && isSecureContext) install(position);
}
