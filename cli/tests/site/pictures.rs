//! Pictures have a size, large photos a smaller copy, and no photo a location.

use crate::support::{EVERY_FILE, Site};
use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, RgbImage};

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='100'/>";

/// EXIF that says to turn the picture to the right, with a location that reads `SEOUL`.
const EXIF: &[u8] = b"II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\
    \x25\x88\x04\0\x01\0\0\0\x26\0\0\0\0\0\0\0\
    \x01\0\x02\0\x05\0\x01\0\0\0\x38\0\0\0\0\0\0\0SEOUL-37";

/// A photo of this upright size, white above and black below, stored on its side.
fn photo(width: u32, height: u32) -> Vec<u8> {
    let shade = |x| if x < height / 2 { 255 } else { 0 };
    let stored = RgbImage::from_fn(height, width, |x, _| [shade(x); 3].into());
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(EXIF.into()).unwrap();
    encoder.encode_image(&stored).unwrap();
    bytes
}

fn has_place(bytes: &[u8]) -> bool {
    bytes.windows(5).any(|window| window == b"SEOUL")
}

fn sizes(site: &Site) -> Vec<String> {
    let [widths, heights] =
        ["width", "height"].map(|name| site.attributes("a", "article img", name));
    widths.iter().zip(heights).map(|(width, height)| format!("{width}x{height}")).collect()
}

#[test]
fn a_picture_has_its_size_and_loads_lazily() {
    let site = Site::of(
        "# ![님](a.svg) 규칙\n\n![\"판\"|200](a.svg '제목') ![가|50x60](a.svg) ![2024](b.jpg)",
    );
    site.write("content/a.svg", SVG);
    site.write("content/b.jpg", photo(8, 16));
    let site = site.built();
    assert_eq!(sizes(&site), ["400x100", "200x50", "50x60", "8x16"]);
    assert_eq!(site.attributes("a", "img[loading=lazy]", "alt"), ["님", "\"판\"", "가", "2024"]);
    assert_eq!(site.attributes("a", "img", "title"), ["제목"]);
    assert_eq!(site.attributes("a", "h1", "id"), ["님-규칙"]);
    assert_eq!(site.texts("a", "article"), ["규칙"]);
}

#[test]
fn so_has_one_in_a_wiki_link_or_in_html() {
    let site = Site::of(
        "![[판.svg]] ![[판.svg|200]] ![[판.svg|빈 판]] <img src=\"x/판.svg\" width=80> ![[b.mp4]]",
    );
    site.write("content/x/판.svg", SVG);
    site.write("content/b.mp4", "");
    let site = site.built();
    assert_eq!(sizes(&site), ["400x100", "200x50", "400x100", "80x20"]);
    assert_eq!(site.attributes("a", "img", "alt")[..3], ["판", "판", "빈 판"]);
    assert_eq!(site.attributes("a", "video[controls]", "src"), ["../b.mp4"]);
}

#[test]
fn a_large_photo_is_shown_through_an_upright_copy_that_is_made_once() {
    let site = Site::of("![](b.jpg)");
    site.write("content/b.jpg", photo(3200, 32));
    let site = site.built();
    assert_eq!(sizes(&site), ["1600x16"]);
    let name = site.attributes("a", "img", "src")[0].replace("../", "");
    let path = format!("site/{name}");
    let copy = image::open(site.path(&path)).unwrap().into_luma8();
    assert_eq!(copy.dimensions(), (1600, 16));
    assert!(copy[(800, 1)][0] > 200 && copy[(800, 14)][0] < 50);

    // A copy that is marked, and still there after a build, was not made again.
    let marked = [&site.tree("site")[&name][..], b"\xFF\xD9"].concat();
    site.write(&path, &marked);
    site.run(&["build"]).says(0, &["0 files changed"]);

    site.write("content/b.jpg", photo(3200, 16));
    assert!(!site.built().path(&path).exists());
}

#[test]
fn no_published_photo_keeps_its_location() {
    let site = Site::of("![](b.jpg)");
    site.write(EVERY_FILE.0, EVERY_FILE.1);
    let original = photo(8, 16);
    for name in ["b.jpg", "unlinked.JPG", "misnamed.dat"] {
        site.write(&format!("content/{name}"), &original);
    }
    site.run(&["build", "--single-file", "--zip", "site.zip"]).says(0, &[]);
    assert!(site.unzipped("site.zip")["unlinked.JPG"] == site.tree("site")["unlinked.JPG"]);
    assert!(has_place(&original) && site.tree("content")["b.jpg"] == original);
    assert!(!site.tree("site").values().any(|bytes| has_place(bytes)));
    let embedded =
        site.attributes("a", "article img", "src")[0].replace("data:image/jpeg;base64,", "");
    assert_eq!(BASE64_STANDARD.decode(embedded).unwrap(), site.tree("site")["b.jpg"]);
}

#[test]
fn an_enormous_picture_still_builds() {
    let site = Site::of("글\n![](huge.jpg)");
    let mut huge = photo(8, 8);
    let frame = huge.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
    huge[frame + 5..frame + 9].fill(0xF0);
    site.write("content/huge.jpg", huge);
    site.run(&["build"]).says(0, &["a.md:2", "too large to shrink"]);
    assert_eq!(site.attributes("a", "img", "src"), ["../huge.jpg"]);
}

#[test]
fn single_files_share_pictures_that_are_too_many_to_carry() {
    let site = Site::new(&[("content/a.md", "![](b.gif) ![](c.svg)"), ("content/c.svg", SVG)]);
    std::fs::File::create(site.path("content/b.gif")).unwrap().set_len(151 << 20).unwrap();
    site.run(&["build", "--single-file"]).says(0, &["over 150 MB of pictures"]);
    let page = site.read("site/a/index.html");
    assert!(page.contains("src=\"../b.gif\"") && page.contains("src=\"../c.svg\""));
}

#[test]
fn a_tiff_is_converted_and_a_picture_that_would_show_as_broken_is_refused() {
    use image::ImageFormat::{Jpeg, Png, Tiff, WebP};
    let saved = |format| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_pixel(40, 30, [200, 0, 0].into())
            .write_to(&mut bytes, format)
            .unwrap();
        bytes.into_inner()
    };
    let site = Site::of("![](판.tif)");
    site.write("content/판.tif", saved(Tiff));
    let site = site.built();
    let source = site.attributes("a", "article img", "src").concat();
    let shown = image::open(site.path(&source.replace("..", "site"))).unwrap();
    assert!(source.ends_with(".jpg") && (shown.width(), shown.height()) == (40, 30));

    let cut = |format| saved(format).split_last_chunk::<20>().unwrap().0.to_vec();
    for (name, bytes, cause) in [
        ("a.png", Vec::new(), "is empty"),
        ("a.png", cut(Png), "cut off"),
        ("a.jpg", cut(Jpeg), "cut off"),
        ("a.webp", cut(WebP), "cut off"),
        ("a.svg", b"<svg><path d='M0".to_vec(), "cut off"),
        ("a.tif", saved(Tiff)[..60].to_vec(), "damaged"),
        ("a.jpg", b"\0\0\0\x10ftypheic\0\0\0\0".to_vec(), "export it as a JPEG"),
        ("a.png", b"<html>Not found".to_vec(), "no picture"),
    ] {
        let site = Site::of(&format!("글\n\n![]({name})"));
        site.write(&format!("content/{name}"), bytes);
        site.run(&["build"]).says(1, &["a.md:3", name, cause]);
    }
}

#[test]
fn a_video_is_published_without_its_place_or_not_at_all() {
    let video = |inside: &[u8]| {
        let movie = [&[0, 0, 0, 8 + inside.len() as u8][..], b"moov", inside].concat();
        [&b"\0\0\0\x0Cftypisom\0\0\0\x0EmdatFRAMES"[..], &movie].concat()
    };
    let site = Site::of("![](a.mp4)");
    site.write("content/a.mp4", video(b"\0\0\0\x15udta\0\0\0\x0D\xA9xyzSEOUL"));
    site.run(&["build", "--zip", "site.zip"]).says(0, &[]);
    let clean = video(b"\0\0\0\x15udta\0\0\0\x0Dfree\0\0\0\0\0");
    assert_eq!([&site.tree("site")["a.mp4"], &site.unzipped("site.zip")["a.mp4"]], [&clean; 2]);
    site.run(&["build"]).says(0, &["0 files changed"]);
    site.write("content/a.mp4", video(b"\0\0\0\x08cmov"));
    site.run(&["check"]).says(1, &["a.mp4", "can't be removed"]);
}
