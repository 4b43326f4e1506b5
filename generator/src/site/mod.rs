//! The pass from sources to every file of the site, in memory.

mod assets;
mod broken;
mod bundle;
mod checks;
mod copies;
mod extras;
mod hashed;
mod limits;
mod logo;
mod mentions;
mod modules;
mod moved;
mod names;
mod navigation;
mod options;
mod pages;
mod preview;
mod references;
pub mod runaway;
mod search;
mod style_files;
mod theme;

pub use options::Options;
pub(crate) use theme::EMBEDDED as TEMPLATES;

use crate::config::Config;
use crate::document::links::{Links, MAX_EMBEDDED_BYTES, Pictures};
use crate::document::{Context, Document, dealt};
use crate::progress::stage;
use crate::report::{Report, Text, shown};
use crate::source::{NO_JEKYLL, Reading, Sources, suffix};
use indicatif::ProgressBar;
use logo::Logo;
use messages::tr;
use rayon::prelude::*;
use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use style_files::StyleFiles;
use widgets::author::Oracle;

/// What a file of the site holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    /// These bytes.
    Made(Vec<u8>),
    /// The same as this file of the author's, which may be too large to keep in memory. A photo
    /// is published without its location, as [`Body::read`] gives it.
    Copy(PathBuf),
}

impl Body {
    /// The bytes.
    pub fn read(&self) -> std::io::Result<Cow<'_, [u8]>> {
        match self {
            Body::Made(bytes) => Ok(bytes.into()),
            Body::Copy(path) => crate::location::read(path).map(Cow::from),
        }
    }
}

impl From<String> for Body {
    fn from(text: String) -> Body {
        Body::Made(text.into_bytes())
    }
}

/// A site's files, by their paths with `/`.
pub type Files = BTreeMap<String, Body>;

/// How a build ended.
pub struct Built {
    /// The site, unless there were errors.
    pub files: Option<Files>,
    /// How many pages it has.
    pub pages: usize,
    /// The files in `content` that were left out because nothing published names them.
    pub unused: Vec<String>,
    /// Whether it has private pages or teacher's notes, shown or not.
    pub has_private: bool,
    /// Every error and warning, in the order of files and lines.
    pub reports: Vec<Report>,
}

/// What surrounds the documents.
struct Look {
    theme: theme::Theme,
    logo: Option<Logo>,
    /// The files of the templates folder that its style sheets name.
    files: Files,
}

/// Builds one site, as often as asked. It keeps the solver's answers between builds.
pub struct Builder {
    /// The folder that holds `content`.
    pub folder: PathBuf,
    /// The site's full address, from [`crate::base_url`]. It overrides `myosu.toml`.
    pub base_url: Option<String>,
    /// Whether each page carries all that it needs.
    pub single_file: bool,
    /// The solver.
    pub oracle: Oracle,
    /// Where to show progress.
    pub progress: ProgressBar,
}

impl Builder {
    /// A builder for the site in `folder`.
    pub fn new(folder: &Path) -> Builder {
        let (oracle, progress) = (Oracle::default(), ProgressBar::hidden());
        Builder { folder: folder.into(), base_url: None, single_file: false, oracle, progress }
    }

    /// Reads the site and makes its files, leaving out all that is private. It writes nothing.
    pub fn build(&self) -> Built {
        self.build_with(&Options::default())
    }

    /// [`Builder::build`], with options.
    pub fn build_with(&self, options: &Options) -> Built {
        self.pass(options, self.single_file, &mut |_| {})
    }

    /// [`Builder::build_with`], and the path of a document that `myosu suggest` would add to.
    pub fn build_and_advise(&self, options: &Options) -> (Built, Option<String>) {
        let mut essay = None;
        let mut inspect = |sources: &Sources| essay = crate::suggest::first_to_gain(sources);
        (self.pass(options, self.single_file, &mut inspect), essay)
    }

    fn pass(
        &self,
        options: &Options,
        embeds_pictures: bool,
        inspect: &mut dyn FnMut(&Sources),
    ) -> Built {
        let mut reports = Vec::new();
        options.blocks.renew();
        let out = options.out.clone().unwrap_or_else(|| self.folder.join("site"));
        let mut reading = Reading::new(
            &self.folder,
            Some(&out),
            options.drafts,
            crate::source::now(),
            &mut reports,
        );
        inspect(&reading.sources);
        let config = reading.sources.config.as_ref().map(|text| Config::read(text, &mut reports));
        let mut config = config.unwrap_or_default();
        config.base_url = self.base_url.clone().or(config.base_url);
        self.oracle.renew(config.search_limit);
        clean_templates(&mut reading.sources, &mut reports);
        let styled = StyleFiles::gather(&mut reading, self.single_file, &mut reports);
        let mut theme = theme::Theme::new(&reading.sources.templates, &mut reports);
        if let Some((theme, accent)) = theme.as_mut().zip(config.accent) {
            theme.style.open_with(accent.style());
        }
        let pictures = Pictures::new(&options.pictures, &out, embeds_pictures);
        let logo = Logo::find(&config, &reading, &pictures);
        let logo = logo.map_err(|report| reports.push(report)).unwrap_or_default();
        let (mut documents, mut linked) =
            self.read_documents(&mut reading, &config, options, &pictures, &mut reports);
        if pictures.are_too_many() {
            drop(documents);
            return self.pass_with_shared_pictures(options);
        }
        linked.extend(styled.linked);
        linked.extend(logo.iter().map(|logo| logo.name.clone()));
        checks::anchors(&documents, &mut reports);
        dealt::check(documents.iter().map(|document| &document.dealt), &mut reports);
        let has_private = documents.iter().any(|document| document.has_notes)
            || reading.layout.private.keys().any(|name| crate::source::is_document(name));
        let notes: Vec<_> =
            documents.iter_mut().map(|it| std::mem::take(&mut it.left_out)).collect();

        let (pages, mut files) = (documents.len(), None);
        let has_errors = |reports: &[Report]| reports.iter().any(|report| report.is_error);
        checks::addresses(&reading, &[], &self.folder, &mut reports);
        let goes_on = !has_errors(&reports)
            || options.shows_errors
                && broken::show_errors(&mut documents, &reading, &self.folder, &reports);
        if let Some(theme) = theme.filter(|_| goes_on) {
            let look = Look { theme, logo, files: styled.files };
            let rendered = self.render(documents, &reading, pictures, &config, look);
            files = rendered.map_err(|report| reports.push(report)).ok();
        }

        let has_own_html =
            config.raw_html || reading.sources.templates.iter().any(|it| suffix(&it.0) == "html");
        let private = reading.left_out.iter().chain(&notes).map(|(name, text)| (&**name, &**text));
        let pages_to_search = files.as_ref().filter(|_| has_own_html);
        let naming = copies::Naming { linked, pages: pages_to_search, private: private.collect() };
        let copies::Copies { published, unused } = copies::choose(&reading, &config, naming);
        let mut faults = Vec::new();
        names::check(&reading.sources, &published, &self.folder, &mut faults);
        if let Some(files) = &mut files {
            checks::addresses(&reading, &published, &self.folder, &mut faults);
            files.extend(published.into_iter().map(|(name, path)| (name, Body::Copy(path))));
            copies::check(files, &mut faults);
        }
        let told: HashSet<_> = reports.iter().collect();
        faults.retain(|fault| !told.contains(fault));
        files.take_if(|_| has_errors(&faults));
        reports.append(&mut faults);
        reports.sort_by(|a, b| a.position().cmp(&b.position()));
        Built { files, pages, unused, has_private, reports }
    }

    fn pass_with_shared_pictures(&self, options: &Options) -> Built {
        let mut built = self.pass(options, false, &mut |_| {});
        let limit = MAX_EMBEDDED_BYTES >> 20;
        let message = tr!(
            "the pages would carry over {limit} MB of pictures, so they link to them instead",
            limit
        );
        let fix = tr!("hand out the whole output folder, or use fewer or smaller pictures");
        let content = shown(&self.folder.join("content"));
        built.reports.insert(0, Report::error(&content, message, fix).as_warning());
        built
    }

    /// Reads each document, letting go of its text so that the next can use the memory. Also gives
    /// the copied files that they link to.
    fn read_documents(
        &self,
        reading: &mut Reading,
        config: &Config,
        options: &Options,
        pictures: &Pictures,
        reports: &mut Vec<Report>,
    ) -> (Vec<Document>, HashSet<String>) {
        let texts = reading.sources.documents.iter_mut().map(|(_, text)| text.take());
        let texts: Vec<_> = texts.collect();
        let sources = &reading.sources;
        let links = Links::new(reading, config, pictures, self.single_file);
        let context = Context {
            oracle: &self.oracle,
            blocks: &options.blocks,
            progress: &self.progress,
            links: &links,
            raw_html: config.raw_html,
        };
        stage(&self.progress, "Computing", texts.len());
        let budget = limits::HtmlBudget::default();
        let read = sources.documents.par_iter().zip(texts).filter_map(|((name, _), text)| {
            let mut reports = Vec::new();
            self.progress.inc(1);
            let text = text.filter(|_| !budget.is_overdrawn())?;
            let file = text.name.clone();
            let document = Document::read(name, text, &context, &mut reports);
            reports.extend(budget.charge(&file, document.html.len(), options.blocks.bytes()));
            Some((document, reports))
        });
        let (documents, found): (Vec<_>, Vec<_>) = read.unzip();
        reports.extend(found.into_iter().flatten());
        limits::tell_search_limit_once(&self.oracle, reports);
        (documents, links.into_used())
    }

    fn render(
        &self,
        mut documents: Vec<Document>,
        reading: &Reading,
        pictures: Pictures,
        config: &Config,
        look: Look,
    ) -> Result<Files, Report> {
        let Look { ref theme, logo, mut files } = look;
        files.extend(pictures.into_copies().map(|(name, bytes)| (name, Body::Made(bytes))));
        // Without this file, GitHub Pages drops every name that starts with `_`.
        let no_jekyll = reading.no_jekyll.clone().map_or(Body::Made(Vec::new()), Body::Copy);
        files.insert(NO_JEKYLL.into(), no_jekyll);
        moved::add_pages(reading, self.single_file, &mut files);
        let sources = &reading.sources;
        let title = navigation::arrange(&mut documents, config);
        let tree = navigation::Tree::new(&documents);
        tree.add_parts(&mut documents);
        for document in &mut documents {
            document.parts.extend(config.accent.map(|_| "accent"));
            document.parts.extend(logo.as_ref().map(|_| "logo"));
        }
        let index = search::Index::new(&mut documents, self.single_file, &mut files);
        let assets =
            assets::Assets::new(theme, sources, &documents, index, self.single_file, &mut files);
        let base_url = config.base_url.as_deref();
        let images = base_url.map_or_else(Vec::new, |_| preview::pictures(&documents, &mut files));
        let site = pages::Site {
            title: &title,
            config,
            theme,
            assets,
            logo,
            tree,
            single_file: self.single_file,
        };
        files.insert("404.html".into(), site.not_found(&documents[0])?.into());
        files.extend(base_url.into_iter().flat_map(|base| extras::for_crawlers(base, &documents)));
        stage(&self.progress, "Rendering", documents.len());
        files.extend(site.pages(documents, &images, &self.progress)?);
        Ok(files)
    }
}

/// Takes the place out of the photos that a site's templates carry as `data:` addresses.
fn clean_templates(sources: &mut Sources, reports: &mut Vec<Report>) {
    for (_, text) in &mut sources.templates {
        match crate::location::clean_text(&text.body) {
            Ok(None) => {}
            Ok(Some(clean)) => *text = Text::new(text.name.clone(), clean),
            Err(problem) => reports.push(Report::error(&text.name, problem.message, problem.fix)),
        }
    }
}
