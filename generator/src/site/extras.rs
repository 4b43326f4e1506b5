//! What needs the site's full address: the sitemap, robots.txt and QR codes.

use super::Body;
use crate::address::encode;
use crate::document::Document;
use fast_qr::{ECL, QRBuilder};
use percent_encoding::{CONTROLS, utf8_percent_encode};
use std::fmt::Write;
use widgets::tree::escape;

/// The white border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

pub fn full_url(base: &str, address: &str) -> String {
    format!("{base}{}", utf8_percent_encode(&encode(address), CONTROLS))
}

pub fn for_crawlers(base: &str, documents: &[Document]) -> [(String, Body); 2] {
    let mut sitemap = String::from(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
    );
    for document in documents.iter().filter(|document| document.private.is_none()) {
        sitemap.push_str("<url><loc>");
        escape(&full_url(base, &document.address), &mut sitemap);
        sitemap.push_str("</loc></url>\n");
    }
    let robots = format!("User-agent: *\nAllow: /\nSitemap: {base}sitemap.xml\n");
    [("sitemap.xml".into(), (sitemap + "</urlset>\n").into()), ("robots.txt".into(), robots.into())]
}

/// `url` as an SVG, unless it is too long for a QR code.
pub fn qr_code(url: &str) -> Option<String> {
    let code = QRBuilder::new(url).ecl(ECL::M).build().ok()?;
    let mut path = String::new();
    for row in 0..code.size {
        // Steps from run to run repeat, so they compress far better than places would.
        write!(path, "M0 {row}.5").ok()?;
        for run in code[row].chunk_by(|a, b| a.value() == b.value()) {
            let step = if run[0].value() {
                format!("h{}", run.len())
            } else {
                format!("m{} 0", run.len())
            };
            path += &step;
        }
    }
    let size = code.size + 2 * QUIET_ZONE;
    Some(format!(
        "<svg viewBox=\"-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}\" shape-rendering=\"crispEdges\" \
         aria-hidden=\"true\"><path stroke=\"#000\" d=\"{path}\"/></svg>"
    ))
}
