//! What needs the site's full address: the sitemap, robots.txt and QR codes.

use super::files::Body;
use crate::address::encode;
use crate::document::Document;
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use percent_encoding::{CONTROLS, utf8_percent_encode};
use widgets::html::escape;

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
    let attributes = "<svg shape-rendering=\"crispEdges\" aria-hidden=\"true\"";
    Some(SvgBuilder::default().to_str(&code).replacen("<svg", attributes, 1))
}
