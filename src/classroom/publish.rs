//! A lesson as a link, as snippets for a page, as one file, and as a SCORM package.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::lesson::{Lesson, query};
use super::site;
use crate::drawing::escaped;
use crate::game::settings::Settings;
use crate::text::Language;

const MANIFEST: &str = include_str!("../../static/imsmanifest.xml");
const EMPTY_SETTINGS: &str = "<meta name=\"petalogic-settings\" content=\"\">";
/// IIS refuses a longer one.
const LONGEST_SAFE_QUERY: usize = 2048;

pub struct Publisher<'a> {
    pub lesson: &'a Lesson,
    /// The address of the site's folder, with its final slash.
    pub site: &'a str,
}

impl Publisher<'_> {
    /// It names the folder, since some hosts redirect `index.html` and drop the query.
    pub fn link(&self) -> String {
        format!("{}?{}", self.site, self.lesson.query())
    }

    pub fn is_link_too_long(&self) -> bool {
        self.lesson.query().len() > LONGEST_SAFE_QUERY
    }

    /// The lesson as a pupil will see it, which stores nothing.
    pub fn preview(&self, usual_language: Language) -> String {
        format!("./?{}", self.previewed(usual_language))
    }

    /// The same as a whole page, where there is no site. `blank` is a release's `petalogic.html`.
    pub fn preview_page(&self, usual_language: Language, blank: &str) -> String {
        blank.replacen(EMPTY_SETTINGS, &settings_tag(&self.previewed(usual_language)), 1)
    }

    fn previewed(&self, usual_language: Language) -> String {
        let mut settings = Settings { saving: Some(false), ..self.for_the_game() };
        settings.language.get_or_insert(usual_language);
        query(&settings.write())
    }

    pub fn iframe(&self) -> String {
        let (link, title) = (escaped(&self.link()), self.title());
        format!(
            "<iframe src=\"{link}\" title=\"{title}\" width=\"100%\" height=\"640\" frameborder=\"0\"></iframe>"
        )
    }

    pub fn element(&self) -> String {
        let attribute = |(name, value): &(_, String)| format!(" {name}=\"{}\"", escaped(value));
        format!(
            "<script type=\"module\" src=\"{}petalogic.js\"></script>\n<petalogic-game{}></petalogic-game>",
            escaped(self.site),
            self.away_from_the_site().iter().map(attribute).collect::<String>()
        )
    }

    /// None unless `blank` is a release's `petalogic.html`.
    pub fn one_file(&self, blank: &str) -> Option<String> {
        let settings = settings_tag(&query(&self.away_from_the_site()));
        let (before, after) = blank.split_once(EMPTY_SETTINGS)?;
        let before = before.replace("<title>Petalogic<", &format!("<title>{}<", self.title()));
        Some([&before, &settings, after].concat())
    }

    pub fn scorm(&self, blank: &str) -> Option<Vec<u8>> {
        let manifest = MANIFEST.replace("<title>Petalogic<", &format!("<title>{}<", self.title()));
        let mut package = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in
            [("imsmanifest.xml", manifest), ("petalogic.html", self.one_file(blank)?)]
        {
            package.start_file(name, SimpleFileOptions::DEFAULT).ok()?;
            package.write_all(text.as_bytes()).ok()?;
        }
        Some(package.finish().ok()?.into_inner())
    }

    /// A name that every file system takes.
    pub fn file_name(&self, ending: &str) -> String {
        let words = self.lesson.title.split(|c: char| !c.is_alphanumeric());
        let words: Vec<_> =
            ["petalogic"].into_iter().chain(words.filter(|word| !word.is_empty())).collect();
        format!("{}{ending}", words.join("-"))
    }

    /// There a hand-in's link has to be told where the teacher's page is, if pupils can reach it.
    fn away_from_the_site(&self) -> Vec<(&'static str, String)> {
        Settings {
            desk: (!site::is_local(self.site)).then(|| self.site.to_owned()),
            ..self.for_the_game()
        }
        .write()
    }

    /// Only a link comes back to the desk.
    fn for_the_game(&self) -> Settings {
        Settings { chosen: String::new(), ..self.lesson.as_settings() }
    }

    fn title(&self) -> String {
        escaped(self.lesson.heading())
    }
}

fn settings_tag(query: &str) -> String {
    EMPTY_SETTINGS.replace("content=\"\"", &format!("content=\"{}\"", escaped(query)))
}
