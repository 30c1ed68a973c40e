//! Which addresses are private, and so must not go to a cloud browser.
//!
//! `Url` parses hosts as browsers do (the WHATWG URL standard), so decimal, octal, hexadecimal, short,
//! percent-encoded and full-width spellings arrive here in one form. Names are judged by spelling, never looked up.

use std::net::{Ipv4Addr, Ipv6Addr};

use url::{Host, Url};

/// Gormes' four, and the other suffixes that no public resolver answers for.
const PRIVATE_SUFFIXES: [&str; 6] = [".localhost", ".local", ".lan", ".internal", ".localdomain", ".home.arpa"];

/// Schemes whose path is another URL.
const WRAPPERS: [&str; 3] = ["view-source", "blob", "filesystem"];

pub fn is_private(url: &Url) -> bool {
    let mut url = url.clone();
    while WRAPPERS.contains(&url.scheme()) {
        let Ok(inner) = Url::parse(url.path()) else { return false };
        url = inner;
    }
    // A scheme that `Url` does not know keeps its host as typed, so it is parsed once more.
    url.scheme() == "file" || url.host_str().is_some_and(is_private_host)
}

/// `host` as a URL or a cookie's `domain` spells it.
pub fn is_private_host(host: &str) -> bool {
    match Host::parse(host.trim_start_matches('.')) {
        Ok(Host::Ipv4(address)) => is_private_v4(address),
        Ok(Host::Ipv6(address)) => is_private_v6(address),
        Ok(Host::Domain(name)) => {
            // A name of one label, `localhost` among them, means something only on its own network.
            let name = name.trim_end_matches('.');
            !name.contains('.') || PRIVATE_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
        }
        Err(_) => true,
    }
}

fn is_private_v4(address: Ipv4Addr) -> bool {
    // "This network", carrier-grade NAT (which VPNs use), protocol assignments, benchmarking, multicast and reserved.
    let is_special =
        matches!(address.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
    address.is_loopback() || address.is_private() || address.is_link_local() || is_special
}

fn is_private_v6(address: Ipv6Addr) -> bool {
    match address.segments() {
        // An IPv4 address inside: compatible (`::` and `::1` too), mapped, translated, NAT64, 6to4.
        [0, 0, 0, 0, 0, 0 | 0xffff, high, low]
        | [0, 0, 0, 0, 0xffff, 0, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => is_private_v4((u32::from(high) << 16 | u32::from(low)).into()),
        // Local NAT64, unique local, link-local, site-local, multicast.
        [0x64, 0xff9b, 1, ..] | [0xfc00..=0xfdff | 0xfe80.., ..] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn judge(url: &str) -> bool {
        is_private(&url.parse().unwrap_or_else(|why| panic!("{url}: {why}")))
    }

    #[test]
    fn every_spelling_of_a_private_host_is_private() {
        let hosts = "localhost LOCALHOST localhost. app.localhost printer.local nas.LAN. db.internal router.home.arpa \
            localhost.localdomain intranet ｌｏｃａｌｈｏｓｔ ⓛocalhost local\u{ad}host %6cocalhost printer。local \
            127.0.0.1 127.0.0.1. 127.1 127.0.1 2130706433 0x7f000001 0X7F.1 0177.0.0.01 017700000001 %31%32%37.0.0.1 \
            １２７。０。０。１ ①②⑦.0.0.1 0 0x 0.0.0.0 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 0xc0.0250.257 \
            169.254.0.7 100.64.0.1 100.127.255.255 192.0.0.8 198.19.0.1 224.0.0.1 255.255.255.255 \
            [::1] [0:0:0:0:0:0:0:1] [::] [::ffff:127.0.0.1] [::FFFF:7f00:1] [::10.0.0.1] [::ffff:0:10.0.0.1] \
            [64:ff9b::192.168.0.1] [64:ff9b:1::1] [2002:a00:1::] [fc00::1] [fd12::1] [fe80::1] [fec0::1] [ff02::1]";
        for host in hosts.split_whitespace() {
            assert!(judge(&format!("http://{host}:8080/a")), "{host}");
        }
    }

    #[test]
    fn a_private_host_is_found_however_the_url_is_written() {
        for url in [
            "http://example.com@10.0.0.1/",
            "http://10.0.0.1\\@example.com/",
            "http://10.0.0.1#@example.com/",
            "HTTP:\\\\10.0.0.1",
            "http:10.0.0.1",
            "http:////10.0.0.1",
            " ht\ttp://10.0.\n0.1/",
            "wss://localhost/",
            "sftp://0x7F.1/",
            "view-source:view-source:http://localhost/",
            "blob:http://localhost/1",
            "filesystem:http://10.0.0.1/temporary/a",
            "file:///a.html",
        ] {
            assert!(judge(url), "{url:?}");
        }
    }

    #[test]
    fn public_neighbours_are_not_private() {
        let hosts = "example.com example.com. localhost.example.com 10.0.0.1.example.com my.plan example.locale \
            localhost@example.com 9.255.255.255 11.0.0.0 172.15.255.255 172.32.0.0 192.169.0.1 169.253.0.1 100.63.0.1 \
            100.128.0.1 128.0.0.1 010.0.0.1 [2001:db8::1] [::ffff:203.0.113.1] [2002:cb00:7101::] [64:ff9b::203.0.113.1]";
        for host in hosts.split_whitespace() {
            assert!(!judge(&format!("https://{host}/?next=http://localhost/")), "{host}");
        }
        assert!(!judge("about:blank") && !judge("data:text/plain,localhost") && !judge("blob:null/1"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn spelling_never_changes_the_verdict(a in prop::sample::select(&[10u8, 11, 127, 172, 192, 203][..]), rest: [u8; 3]) {
            let [b, c, d] = rest;
            let n = u32::from_be_bytes([a, b, c, d]);
            let plain = format!("{a}.{b}.{c}.{d}");
            let others = [
                n.to_string(), format!("{n:#x}"), format!("0{n:o}"), format!("{a}.{}", n & 0xff_ffff),
                format!("0{a:o}.{b:#x}.{}.", n & 0xffff), format!("[::ffff:{plain}]"),
            ];
            for host in others {
                prop_assert_eq!(judge(&format!("http://{host}/")), judge(&format!("http://{plain}/")), "{}", host);
            }
        }
    }
}
