//! The address at which pupils reach the game.

/// Whether only this computer can open it.
pub fn is_local(site: &str) -> bool {
    let authority = site.split('/').nth(2).unwrap_or_default().to_lowercase();
    let host = authority.split(':').next().unwrap_or_default();
    let is_loopback =
        host.parse::<std::net::Ipv4Addr>().is_ok_and(|it| it.is_loopback() || it.is_unspecified());
    !is_web(site)
        || is_loopback
        || authority.starts_with("[::1]")
        || host.rsplit('.').next() == Some("localhost")
}

pub fn is_web(site: &str) -> bool {
    site.starts_with("https://") || site.starts_with("http://")
}

/// The site's folder, with its final slash, from any of its addresses as a teacher copies or types it.
pub fn read(text: &str) -> Option<String> {
    let text = text.trim().split(['?', '#']).next()?;
    let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    let is_page = |last: &&str| last.ends_with(".html");
    let folder = path.strip_suffix(path.rsplit('/').next().filter(is_page).unwrap_or_default())?;
    let site = format!("{}://{host}/{folder}", scheme.to_lowercase());
    let is_host = |letter: char| letter.is_alphanumeric() || ".-:[]".contains(letter);
    let is_sound = !host.is_empty()
        && !host.ends_with(':')
        && host.chars().all(is_host)
        && !folder.contains(['*', ' ']);
    (is_web(&site) && is_sound).then(|| format!("{}/", site.trim_end_matches('/')))
}
