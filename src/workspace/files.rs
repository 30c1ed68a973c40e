//! The workspace on disk. A request names a [`WorkspacePath`], never a path, and links are not followed.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use url::{Host, Url};

use crate::{
    contract::{Code, Failure},
    storage,
};

pub const TYPES_FILE: &str = "gormes-browser.d.ts";
const HELPERS: &str = "helpers";
const SITES: &str = "domain-skills";
const MAX_FILE_BYTES: usize = 256 << 10;
/// Saving stops here, which also bounds the disk that an agent can fill.
const MAX_FILES: usize = 500;

/// A helper or a note: `helpers/FILE` or `domain-skills/SITE/FILE`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WorkspacePath {
    site: Option<String>,
    file: String,
}

impl WorkspacePath {
    pub fn parse(path: &str) -> Result<Self, Failure> {
        let place = match path.split('/').collect::<Vec<_>>()[..] {
            [HELPERS, file] => Self::new(None, file),
            [SITES, site, file] => Self::new(Some(site), file),
            _ => None,
        };
        place.ok_or_else(|| {
            let message = format!(
                "{path:?} is not a place in the workspace; use {HELPERS}/NAME.js, {SITES}/HOST/NAME.js or \
                 {SITES}/HOST/NAME.md, with only letters, digits, _ - and . in names, and HOST in lower case"
            );
            Failure::new(Code::PolicyDenied, message)
        })
    }

    /// `NAME` or `SITE/NAME`.
    pub fn of_helper(name: &str) -> Result<Self, Failure> {
        let (site, stem) = name.split_once('/').map_or((None, name), |(site, stem)| (Some(site), stem));
        Self::new(site, &format!("{stem}.js")).ok_or_else(|| {
            Failure::invalid(format!(
                "{name:?} is not a helper's name; use NAME or HOST/NAME, of letters, digits, _ and -"
            ))
        })
    }

    fn new(site: Option<&str>, file: &str) -> Option<Self> {
        let is_site = |site: &str| is_name(site) && !site.contains(char::is_uppercase);
        let is_file = is_name(file) && matches!(file.rsplit_once('.'), Some((_, "js" | "md")));
        (site.is_none_or(is_site) && is_file).then(|| Self { site: site.map(str::to_owned), file: file.to_owned() })
    }

    pub fn is_helper(&self) -> bool {
        self.file.ends_with(".js")
    }

    pub fn helper_name(&self) -> String {
        let stem = self.file.strip_suffix(".js").unwrap_or(&self.file);
        self.site.as_ref().map_or(stem.to_owned(), |site| format!("{site}/{stem}"))
    }
}

impl fmt::Display for WorkspacePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", folder_of(self.site.as_deref()), self.file)
    }
}

fn folder_of(site: Option<&str>) -> String {
    site.map_or(HELPERS.to_owned(), |site| format!("{SITES}/{site}"))
}

/// One path component that means the same on every platform.
fn is_name(name: &str) -> bool {
    let on_windows = sanitize_filename::OptionsForCheck { windows: true, truncate: true };
    name.starts_with(|first: char| first != '.')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
        && sanitize_filename::is_sanitized_with_options(name, on_windows)
}

/// The site folders that apply to a page, nearest first: its host, then each parent domain.
pub fn sites_of(url: &str) -> Vec<String> {
    match Url::parse(url).ok().as_ref().and_then(Url::host) {
        Some(Host::Domain(host)) => {
            let host = host.trim_end_matches('.');
            let parents = host.match_indices('.').map(|(dot, _)| &host[dot + 1..]).filter(|rest| rest.contains('.'));
            [host].into_iter().chain(parents).map(str::to_owned).collect()
        }
        Some(Host::Ipv4(address)) => vec![address.to_string()],
        _ => Vec::new(),
    }
}

pub fn check_size(place: &WorkspacePath, bytes: usize) -> Result<(), Failure> {
    if bytes > MAX_FILE_BYTES {
        return Err(Failure::new(Code::TooLarge, format!("{place} is over {} KiB; split it", MAX_FILE_BYTES >> 10)));
    }
    Ok(())
}

pub fn init(root: &Path, starters: &[(&str, &str)], types: &str) -> io::Result<()> {
    // A starter that its owner has deleted stays deleted.
    let is_new = !root.join(TYPES_FILE).exists();
    [HELPERS, SITES].iter().try_for_each(|folder| fs::create_dir_all(root.join(folder)))?;
    for (path, content) in starters.iter().filter(|_| is_new) {
        match File::create_new(root.join(path)) {
            Err(why) if why.kind() == io::ErrorKind::AlreadyExists => {}
            file => file?.write_all(content.as_bytes())?,
        }
    }
    fs::write(root.join(TYPES_FILE), types)
}

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn open(root: &Path) -> Result<Self, Failure> {
        dunce::canonicalize(root).ok().filter(|root| root.is_dir()).map(Self).ok_or_else(|| {
            let root = root.display();
            Failure::unavailable(format!("there is no workspace at {root}; run `gormes-browser workspace init {root}`"))
        })
    }

    /// A bare name means the helper of the page's site if there is one, and otherwise the general one.
    pub fn find_helper(&self, name: &str, url: &str) -> Result<WorkspacePath, Failure> {
        let named = WorkspacePath::of_helper(name)?;
        let sites = if named.site.is_none() { sites_of(url) } else { Vec::new() };
        let of_sites = sites.iter().filter_map(|site| WorkspacePath::new(Some(site), &named.file));
        of_sites
            .chain([named.clone()])
            .find(|place| self.has(place))
            .ok_or_else(|| Failure::invalid(format!("there is no helper {name:?}; list them with the workspace kind")))
    }

    pub fn has(&self, place: &WorkspacePath) -> bool {
        // A link counts, whatever it leads to, and is refused when it is read.
        self.0.join(place.to_string()).symlink_metadata().is_ok()
    }

    pub fn read(&self, place: &WorkspacePath) -> Result<String, Failure> {
        let path = self.resolve(&place.to_string())?;
        if !path.is_file() {
            return Err(Failure::invalid(format!("there is no file {place}; list the workspace to see what it holds")));
        }
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|why| Failure::invalid(format!("cannot read {place}: {why}")))?;
        check_size(place, bytes.len())?;
        String::from_utf8(bytes).map_err(|_| Failure::invalid(format!("{place} is not UTF-8; save it as UTF-8")))
    }

    pub fn write(&self, place: &WorkspacePath, content: &str) -> Result<(), Failure> {
        let path = self.resolve(&place.to_string())?;
        if !path.exists() && self.places().len() >= MAX_FILES {
            return Err(Failure::new(Code::TooLarge, format!("the workspace has {MAX_FILES} files; replace one")));
        }
        storage::write_atomically(&path, content.as_bytes())
            .map_err(|why| Failure::invalid(format!("cannot save {place}: {why}")))
    }

    pub fn places(&self) -> Vec<WorkspacePath> {
        let sites = self.names_in(SITES);
        [None].into_iter().chain(sites.iter().map(|site| Some(&**site))).flat_map(|site| self.places_in(site)).collect()
    }

    pub fn places_in(&self, site: Option<&str>) -> Vec<WorkspacePath> {
        self.names_in(&folder_of(site)).iter().filter_map(|file| WorkspacePath::new(site, file)).collect()
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = self.resolve(folder).ok().and_then(|path| fs::read_dir(path).ok()).into_iter().flatten();
        let mut names: Vec<_> = entries.flatten().flat_map(|entry| entry.file_name().into_string()).collect();
        names.sort();
        names
    }

    fn resolve(&self, relative: &str) -> Result<PathBuf, Failure> {
        let mut path = self.0.clone();
        for part in relative.split('/') {
            path.push(part);
            if path.is_symlink() {
                let message =
                    format!("{relative} leads through a link, which the workspace does not follow; copy it in");
                return Err(Failure::new(Code::PolicyDenied, message));
            }
        }
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_covers_its_subdomains_and_no_lookalike() {
        assert_eq!(sites_of("https://a.shop.example:8/x"), ["a.shop.example", "shop.example"]);
        assert_eq!(sites_of("https://shop.example@notshop.example/shop.example"), ["notshop.example"]);
        assert_eq!(sites_of("http://127.0.0.1:8/"), ["127.0.0.1"]);
        assert_eq!(sites_of("about:blank"), [""; 0]);
    }
}
