//! Documents in their template. The variables given here are documented in `docs/sites.md`.

use super::cache::{Cache, Keyed, key};
use super::files::Files;
use super::navigation::{Tree, folder_of};
use super::{
    assets::{Assets, PageAssets},
    extras,
    logo::Logo,
    options::Options,
    theme::Theme,
};
use crate::address::{file_name, relative};
use crate::config::Config;
use crate::document::Document;
use crate::progress::Progress;
use messages::Problem;
use rayon::prelude::*;
use serde::Serialize;
use std::mem::take;
use tera::Context;

/// The most pages in `navigation`, which a site's own header may have no way to fold.
const MAX_NAVIGATION: usize = 6;

pub struct Pages<'a> {
    pub title: &'a str,
    pub config: &'a Config,
    pub theme: &'a Theme,
    pub assets: Assets,
    pub logo: Option<&'a Logo>,
    pub tree: Tree,
    pub options: &'a Options,
}

#[derive(Hash, Serialize)]
struct About<'a> {
    title: &'a str,
    description: &'a str,
    url: Option<&'a str>,
    author: Option<&'a str>,
    logo: Option<&'a Logo>,
    has_studio: bool,
}

#[derive(Hash, Serialize)]
struct Menu<'a> {
    links: Vec<Link<'a>>,
    /// Whether there are more, which the home page lists.
    is_cut: bool,
}

#[derive(Hash, Serialize)]
struct Folder<'a> {
    title: &'a str,
    /// The page that lists all its lessons.
    href: String,
    links: Vec<Link<'a>>,
    is_cut: bool,
}

#[derive(Hash, Serialize)]
struct Link<'a> {
    title: &'a str,
    description: &'a str,
    href: String,
    /// `page` for the page itself, `true` for one above it.
    current: Option<&'static str>,
}

#[derive(Hash, Serialize)]
struct Entry<'a> {
    level: usize,
    id: &'a str,
    title: &'a str,
}

#[derive(Hash, Serialize)]
struct Page<'a> {
    title: &'a str,
    description: &'a str,
    content: String,
    is_home: bool,
    has_heading: bool,
    has_board: bool,
    toc: Vec<Entry<'a>>,
    parent: Option<Link<'a>>,
    children: Vec<Link<'a>>,
    previous: Option<Link<'a>>,
    next: Option<Link<'a>>,
    folder: Option<Folder<'a>>,
    url: Option<String>,
    image: Option<String>,
    qr: Option<String>,
}

/// All that one page is rendered from, but for the site's own variables.
#[derive(Hash)]
struct Variables<'a> {
    page: Page<'a>,
    menu: Menu<'a>,
    assets: PageAssets<'a>,
    navigation: Vec<Link<'a>>,
    home: String,
    root: String,
}

impl Variables<'_> {
    fn added_to(&self, mut context: Context) -> Context {
        context.insert("page", &self.page);
        context.insert("menu", &self.menu);
        context.insert("assets", &self.assets);
        context.insert("navigation", &self.navigation);
        context.insert("home", &self.home);
        context.insert("root", &self.root);
        context
    }
}

impl Pages<'_> {
    fn about(&self) -> About<'_> {
        About {
            title: self.title,
            description: self.config.description.as_deref().unwrap_or_default(),
            url: self.config.base_url.as_deref(),
            author: self.config.author.as_deref(),
            logo: self.logo,
            has_studio: self.options.has_studio,
        }
    }

    fn context(&self) -> Context {
        let mut context = Context::new();
        context.insert("site", &self.about());
        context
    }

    /// The 404 page, in the style of `home`.
    pub fn not_found(&self, home: &Document) -> Result<String, Problem> {
        let base = self.config.base_url.as_deref().and_then(|url| url.splitn(4, '/').nth(3));
        let mut context = self.context();
        context.insert("assets", &self.assets.of(home));
        context.insert("root", &format!("/{}", base.unwrap_or_default().trim_start_matches('/')));
        self.theme.render("404.html", &context)
    }

    /// Adds every page to `files`, or the one at `only`, and returns how many were not in `cache`.
    /// `images` holds each document's picture, where there are any.
    pub fn render(
        &self,
        mut documents: Vec<Document>,
        images: &[Option<String>],
        only: Option<&str>,
        cache: &mut Cache,
        progress: &dyn Progress,
        files: &mut Files,
    ) -> Result<usize, Problem> {
        let contents: Vec<_> =
            documents.iter_mut().map(|document| take(&mut document.html)).collect();
        let is_wanted = |index: usize| only.is_none_or(|only| documents[index].address == only);
        let wanted = contents.into_par_iter().enumerate().filter(|(index, _)| is_wanted(*index));
        let shared = self.context();
        let pages = wanted.map(|(index, content)| {
            progress.step();
            let here = &documents[index].address;
            let mut variables = self.variables(index, content, &documents, images);
            let key =
                if cache.keeps_pages { key((self.theme.key, self.about(), &variables)) } else { 0 };
            if let Some(kept) = cache.pages.get(here).filter(|kept| kept.key == key) {
                return Ok((here, kept.clone(), false));
            }
            variables.page.qr = variables.page.url.as_deref().and_then(extras::qr_code);
            let html = self.theme.render("page.html", &variables.added_to(shared.clone()))?;
            Ok((here, Keyed { key, value: html.into() }, true))
        });
        let pages: Vec<_> = pages.collect::<Result<_, Problem>>()?;
        let rendered = pages.iter().filter(|(.., is_fresh)| *is_fresh).count();
        if only.is_none() {
            cache.pages.clear();
        }
        for (address, page, _) in pages {
            files.insert(format!("{address}index.html"), page.value.clone());
            cache.pages.extend(cache.keeps_pages.then(|| (address.clone(), page)));
        }
        Ok(rendered)
    }

    fn variables<'a>(
        &'a self,
        index: usize,
        content: String,
        documents: &'a [Document],
        images: &[Option<String>],
    ) -> Variables<'a> {
        let (tree, here) = (&self.tree, &documents[index].address);
        let link = |other: usize| self.link(here, &documents[other]);
        let image = images.get(index).and_then(Option::as_ref);
        let page = Page {
            parent: Some(tree.parents[index]).filter(|&parent| parent > 0).map(link),
            children: tree.children[index].iter().copied().map(link).collect(),
            previous: tree.previous(index).map(link),
            next: tree.next(index).map(link),
            folder: self.folder(index, documents),
            image: self.config.base_url.clone().zip(image).map(|(base, path)| base + path),
            ..self.page(&documents[index], content)
        };
        let menu = tree.menu();
        Variables {
            page,
            menu: Menu {
                links: menu.pages.iter().copied().map(link).collect(),
                is_cut: menu.is_cut,
            },
            assets: self.assets.of(&documents[index]),
            navigation: tree.children[0].iter().copied().take(MAX_NAVIGATION).map(link).collect(),
            home: if self.options.alone { "#".into() } else { link(0).href },
            root: "../".repeat(here.matches('/').count()),
        }
    }

    fn page<'a>(&'a self, document: &'a Document, content: String) -> Page<'a> {
        let url =
            self.config.base_url.as_ref().map(|base| extras::full_url(base, &document.address));
        let sections = document
            .headings
            .iter()
            .filter(|heading| matches!(heading.level, 2 | 3) && !heading.title.is_empty());
        let descriptions = [Some(&document.description), self.config.description.as_ref()];
        Page {
            title: &document.title,
            description: descriptions
                .into_iter()
                .flatten()
                .find(|text| !text.is_empty())
                .unwrap_or(&document.title),
            content,
            is_home: document.address.is_empty() && !self.options.alone,
            has_heading: document.headings.iter().any(|heading| heading.level == 1)
                || document.headings.first().is_some_and(|first| first.title == document.title),
            has_board: document.first_live.is_some(),
            toc: sections
                .map(|heading| Entry {
                    level: heading.level,
                    id: &heading.id,
                    title: &heading.title,
                })
                .collect(),
            qr: None,
            url,
            parent: None,
            children: Vec::new(),
            previous: None,
            next: None,
            folder: None,
            image: None,
        }
    }

    /// The lessons around the page `index`, under the title of their folder's page, or its name.
    fn folder<'a>(&self, index: usize, documents: &'a [Document]) -> Option<Folder<'a>> {
        let (here, parent) = (&documents[index].address, &documents[self.tree.parents[index]]);
        let listed = self.tree.folder(index, here)?;
        let title = match folder_of(here) {
            folder if folder == parent.address => &parent.title,
            folder => file_name(folder.trim_end_matches('/')),
        };
        let links = listed.pages.iter().map(|&page| self.link(here, &documents[page])).collect();
        Some(Folder { title, href: self.link(here, parent).href, links, is_cut: listed.is_cut })
    }

    fn link<'a>(&self, here: &str, to: &'a Document) -> Link<'a> {
        let current = here
            .strip_prefix(&to.address)
            .map(|rest| if rest.is_empty() { "page" } else { "true" });
        let href = relative(here, &to.address, self.options.single_file);
        Link { title: &to.title, description: &to.description, href, current }
    }
}
