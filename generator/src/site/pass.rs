//! One build, step by step: read, compute, check, render, and choose the files to copy.

use super::cache::Cache;
use super::files::{Body, Files};
use super::logo::Logo;
use super::modules::Modules;
use super::options::Options;
use super::style_files::StyleFiles;
use super::theme::Theme;
use super::{
    assets, broken, checks, copies, documents, extras, moved, navigation, pages, preview, search,
};
use crate::config::Config;
use crate::document::links::{MAX_EMBEDDED_BYTES, Pictures, Uses};
use crate::document::{Document, dealt};
use crate::source::{NO_JEKYLL, Reading, Tree, is_document, suffix};
use messages::{Problem, tr};
use std::collections::HashSet;
use std::mem::take;

/// How a build ended.
#[derive(Default)]
pub struct Built {
    /// The site, unless there were errors.
    pub files: Option<Files>,
    /// Every error and warning, in the order of files and lines.
    pub problems: Vec<Problem>,
    /// How many pages it has.
    pub pages: usize,
    /// How many documents were read, and how many pages rendered, and not taken from the last build.
    pub fresh: (usize, usize),
    /// The files in `content` that are published, other than documents.
    pub attachments: Vec<String>,
    /// The files in `content` that were left out because nothing published names them.
    pub unused: Vec<String>,
    /// Whether it has private pages or teacher's notes, shown or not.
    pub has_private: bool,
    /// A document that `myosu suggest` would add to, as messages call it.
    pub without_board: Option<String>,
    /// The address of the one page that was asked for.
    pub(super) only: Option<String>,
}

pub struct Pass<'a> {
    pub modules: &'a Modules,
    pub cache: &'a mut Cache,
    pub options: &'a Options,
    /// The one document whose page is wanted, if not all are.
    pub only: Option<&'a str>,
}

/// What surrounds the documents.
struct Frame {
    config: Config,
    theme: Option<Theme>,
    logo: Option<Logo>,
}

fn has_errors(problems: &[Problem]) -> bool {
    problems.iter().any(|problem| problem.is_error)
}

impl Pass<'_> {
    pub fn run(&mut self, source: Tree) -> Built {
        if let Some(built) = self.attempt(source.clone(), self.options.single_file) {
            return built;
        }
        let mut built = self.attempt(source.clone(), false).unwrap_or_default();
        let message = tr!(
            "the pages would carry over {limit} MB of pictures, so they link to them instead",
            limit = MAX_EMBEDDED_BYTES >> 20
        );
        let fix = tr!("hand out the whole output folder, or use fewer or smaller pictures");
        built
            .problems
            .insert(0, Problem::in_file(&source.shown("content"), message, fix).as_warning());
        built
    }

    /// The build, unless it `embeds` its pictures and they are too many.
    fn attempt(&mut self, source: Tree, embeds: bool) -> Option<Built> {
        let Options { shows_private, shows_errors, now, .. } = *self.options;
        let mut built = Built::default();
        let problems = &mut built.problems;
        let mut reading = Reading::new(source, shows_private, now, problems);
        built.without_board = crate::suggest::first_to_gain(&reading.sources);
        let shown = reading.sources.documents.iter().find(|(name, _)| Some(&**name) == self.only);
        built.only = shown.map(|(name, _)| reading.layout.address(name));

        let (mut uses, mut files) = (Uses::default(), Files::new());
        let pictures = Pictures::new(self.cache.pictures.clone(), embeds);
        let frame = self.frame(&mut reading, &pictures, &mut uses, &mut files, problems);
        let (mut documents, read) = documents::read(
            &mut reading,
            &frame.config,
            &pictures,
            self.options,
            self.only,
            self.cache,
            problems,
        );
        if pictures.are_too_many() {
            return None;
        }
        (built.pages, built.fresh.0) = (documents.len(), read);
        built.has_private = documents.iter().any(|document| document.has_notes)
            || reading.layout.private.keys().any(|name| is_document(name));
        documents.iter_mut().for_each(|document| uses.append(take(&mut document.uses)));
        let notes: Vec<_> = documents.iter_mut().map(|it| take(&mut it.left_out)).collect();

        checks::anchors(&documents, problems);
        checks::addresses(&reading, &[], problems);
        dealt::check(documents.iter().map(|document| &document.dealt), problems);
        if !has_errors(problems)
            || shows_errors && broken::show_errors(&mut documents, &reading, problems)
        {
            files.extend(
                take(&mut uses.copies).into_iter().map(|(name, bytes)| (name, Body::Made(bytes))),
            );
            if self.options.alone {
                // It becomes the only page of its site.
                documents.retain(|document| Some(&document.address) == built.only.as_ref());
                documents.iter_mut().for_each(|document| document.address.clear());
                built.only.iter_mut().for_each(String::clear);
            }
            match self.render(documents, &reading, &frame, built.only.as_deref(), &mut files) {
                Ok(rendered) => (built.fresh.1, built.files) = (rendered, Some(files)),
                Err(error) => problems.push(error),
            }
        }
        add_copies(&mut built, &reading, &frame.config, uses, &notes);
        built.problems.sort_by(|a, b| a.position().cmp(&b.position()));
        Some(built)
    }

    /// Reads the settings and the templates, and adds the files that they name.
    fn frame(
        &self,
        reading: &mut Reading,
        pictures: &Pictures,
        uses: &mut Uses,
        files: &mut Files,
        problems: &mut Vec<Problem>,
    ) -> Frame {
        let config = reading.sources.config.as_ref().map(|text| Config::read(text, problems));
        let mut config = config.unwrap_or_default();
        config.base_url = self.options.base_url.clone().or(config.base_url);
        config.base_url.take_if(|_| self.options.alone);
        let styled = StyleFiles::gather(reading, self.options.single_file, problems);
        uses.files.extend(styled.linked);
        files.extend(styled.files);
        let theme = Theme::new(&mut reading.sources.templates, config.accent, problems);
        let logo = Logo::find(&config, reading, pictures, uses);
        Frame {
            logo: logo.map_err(|error| problems.push(error)).unwrap_or_default(),
            config,
            theme,
        }
    }

    /// Adds the pages, or the one at `only`, and all that they load. Returns how many it rendered.
    fn render(
        &mut self,
        mut documents: Vec<Document>,
        reading: &Reading,
        Frame { config, theme, logo }: &Frame,
        only: Option<&str>,
        files: &mut Files,
    ) -> Result<usize, Problem> {
        let theme =
            theme.as_ref().expect("templates that can't be used are an error of no document");
        let Options { single_file, ref progress, .. } = *self.options;
        // Without this file, GitHub Pages drops every name that starts with `_`.
        let no_jekyll = reading.no_jekyll.clone().map_or(Vec::new().into(), Body::Copy);
        files.insert(NO_JEKYLL.into(), no_jekyll);
        moved::add_pages(reading, single_file, files);
        let title = navigation::arrange(&mut documents, config);
        let tree = navigation::Tree::new(&documents);
        tree.add_parts(&mut documents);
        for document in &mut documents {
            document.parts.extend(config.accent.map(|_| "accent"));
            document.parts.extend(logo.as_ref().map(|_| "logo"));
        }
        let index = search::Index::new(&mut documents, single_file, files);
        let assets = assets::Assets::new(
            theme,
            self.modules,
            reading,
            &documents,
            index,
            single_file,
            files,
        );
        let base_url = config.base_url.as_deref();
        let images = base_url.map_or_else(Vec::new, |_| preview::pictures(&documents, files));
        files.extend(base_url.into_iter().flat_map(|base| extras::for_crawlers(base, &documents)));
        let logo = logo.as_ref();
        let options = self.options;
        let pages = pages::Pages { title: &title, config, theme, assets, logo, tree, options };
        files.insert("404.html".into(), pages.not_found(&documents[0])?.into());
        progress.stage("Rendering", documents.len());
        pages.render(documents, &images, only, self.cache, &**progress, files)
    }
}

/// Adds the author's files that something published names, and checks them.
fn add_copies(
    built: &mut Built,
    reading: &Reading,
    config: &Config,
    uses: Uses,
    notes: &[(String, String)],
) {
    let templates = &reading.sources.templates;
    let has_own_html = config.raw_html || templates.iter().any(|(name, _)| suffix(name) == "html");
    let private = reading.left_out.iter().chain(notes).map(|(name, text)| (&**name, &**text));
    let pages = built.files.as_ref().filter(|_| has_own_html);
    let naming = copies::Naming { linked: uses.files, pages, private: private.collect() };
    let copies::Copies { published, unused } = copies::choose(reading, config, naming);
    built.unused = unused;
    built.attachments = published.iter().map(|(name, _)| name.clone()).collect();

    let mut faults = Vec::new();
    checks::names(reading, &published, &mut faults);
    if let Some(files) = &mut built.files {
        if !published.is_empty() {
            checks::addresses(reading, &published, &mut faults);
        }
        files.extend(published.into_iter().map(|(name, file)| (name, Body::Copy(file))));
        copies::check(files, &mut faults);
    }
    let told: HashSet<_> = built.problems.iter().collect();
    faults.retain(|fault| !told.contains(fault));
    built.files.take_if(|_| has_errors(&faults));
    built.problems.append(&mut faults);
}
