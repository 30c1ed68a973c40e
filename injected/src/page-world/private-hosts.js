// Which hosts are private, by the rules of `src/policy/address.rs`. No DOM access.

const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|lan|internal|localdomain|home\.arpa)$/;

/** @param {number[]} octets */
const isPrivateV4 = ([a, b, c]) =>
  [0, 10, 127].includes(a) ||
  a >= 224 ||
  (a === 100 && b >= 64 && b < 128) ||
  (a === 169 && b === 254) ||
  (a === 172 && b >= 16 && b < 32) ||
  (a === 192 && (b === 168 || (b === 0 && c === 0))) ||
  (a === 198 && (b === 18 || b === 19));

/** @param {string} address without its brackets */
function isPrivateV6(address) {
  const [head, tail = []] = address.split('::').map(half => half.match(/\w+/g) ?? []);
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  const numbers = groups.map(group => parseInt(group, 16));
  /** @param {number} at */
  const wrapsPrivate = at => isPrivateV4([numbers[at] >> 8, numbers[at] & 0xff, numbers[at + 1] >> 8]);
  if (/^(0:0:0:0:(0:0|0:ffff|ffff:0)|64:ff9b:0:0:0:0):/.test(groups.join(':'))) return wrapsPrivate(6);
  if (numbers[0] === 0x2002) return wrapsPrivate(1);
  return address.startsWith('64:ff9b:1:') || numbers[0] >> 9 === 0xfc00 >> 9 || numbers[0] >= 0xfe80;
}

/** @param {string} host as `URL.hostname` spells it */
export function isPrivateHost(host) {
  if (host.startsWith('[')) return isPrivateV6(host.slice(1, -1));
  if (/^\d+(\.\d+){3}$/.test(host)) return isPrivateV4(host.split('.').map(Number));
  return PRIVATE_NAME.test(host.replace(/\.+$/, ''));
}
