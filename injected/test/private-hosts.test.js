import { isPrivateHost } from '../src/page-world/private-hosts.js';
import { check } from './check.js';

const cases = (hosts, verdict) => hosts.split(/\s+/).map(host => [new URL(`ws://${host}`).hostname, verdict]);

check(
  'every spelling of a private host is private',
  isPrivateHost,
  cases(
    `localhost. intranet nas.LAN db.internal router.home.arpa 127.1 0x7f000001 0 10.0.0.1 172.31.0.1 192.168.1.1
    169.254.0.7 100.64.0.1 192.0.0.8 198.19.0.1 224.0.0.1 [::1] [::] [::ffff:127.0.0.1] [::ffff:0:10.0.0.1]
    [64:ff9b::192.168.0.1] [64:ff9b:1::1] [2002:a00:1::] [fc00::1] [fd12::1] [fe80::1] [ff02::1]`,
    true,
  ),
);

check(
  'public neighbours are not private',
  isPrivateHost,
  cases(
    `example.com. localhost.example.com 10.0.0.1.example.com my.plan 11.0.0.0 172.32.0.0 100.128.0.1 [2001:db8::1]
    [::ffff:203.0.113.1] [2002:cb00:7101::] [64:ff9b::203.0.113.1]`,
    false,
  ),
);
