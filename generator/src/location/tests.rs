use super::{Kind, clean_text, cleaned};
use crate::picture::upright_size;
use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageFormat, RgbImage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::io::{Cursor, Read};

/// Stands for a latitude: three fractions.
const PLACE: &[u8; 24] = b"SEOUL-37.5665-126.9780-N";
const THUMBNAIL: &[u8; 9] = b"UNCROPPED";
const XMP: &[u8] = b"<x:xmpmeta><exif:GPSLatitude>SEOUL</exif:GPSLatitude></x:xmpmeta>";

/// A TIFF structure that says to turn the picture, where it was taken, and its thumbnail.
fn exif(is_little: bool) -> Vec<u8> {
    let short = |n: u16| if is_little { n.to_le_bytes() } else { n.to_be_bytes() }.to_vec();
    let long = |n: u32| if is_little { n.to_le_bytes() } else { n.to_be_bytes() }.to_vec();
    let entry = |tag, kind, count, value| [short(tag), short(kind), long(count), value].concat();
    let order = if is_little { b"II" } else { b"MM" };
    let turned = entry(0x0112, 3, 1, [short(6), short(0)].concat());
    let first = [short(2), turned, entry(0x8825, 4, 1, long(38)), long(80)].concat();
    let gps = [short(1), entry(2, 5, 3, long(56)), long(0)].concat();
    let preview = [entry(0x0201, 4, 1, long(110)), entry(0x0202, 4, 1, long(9))].concat();
    let second = [short(2), preview, long(0), THUMBNAIL.to_vec()].concat();
    [order.to_vec(), short(42), long(8), first, gps, PLACE.to_vec(), second].concat()
}

fn plain(format: ImageFormat) -> Vec<u8> {
    let picture = RgbImage::from_fn(8, 4, |x, y| [x as u8 * 30, y as u8 * 60, 9].into());
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(picture).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg(exif: &[u8]) -> Vec<u8> {
    let segment = |parts: [&[u8]; 2]| {
        let data = parts.concat();
        [&[0xFF, 0xE1], &(data.len() as u16 + 2).to_be_bytes()[..], &data].concat()
    };
    let xmp = segment([b"http://ns.adobe.com/xmp/extension/\0", &XMP[11..]]);
    let file = plain(ImageFormat::Jpeg);
    [&file[..2], &segment([b"Exif\0\0", exif]), &xmp, &file[2..]].concat()
}

fn png(exif: &[u8]) -> Vec<u8> {
    let chunk = |kind: &[u8], data: &[u8]| {
        let body = [kind, data].concat();
        let sum = crc32fast::hash(&body).to_be_bytes();
        [&(data.len() as u32).to_be_bytes()[..], &body, &sum].concat()
    };
    let xmp = chunk(b"iTXt", &[b"XML:com.adobe.xmp\0\0\0\0\0", XMP].concat());
    let text = chunk(b"tEXt", b"exif:GPSLatitude\0SEOUL");
    let file = plain(ImageFormat::Png);
    [&file[..33], &chunk(b"eXIf", exif), &xmp, &text, &file[33..]].concat()
}

fn webp(exif: &[u8]) -> Vec<u8> {
    let chunk = |kind: &[u8], data: &[u8]| {
        [kind, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
    };
    let header = chunk(b"VP8X", &[0b1100, 0, 0, 0, 7, 0, 0, 3, 0, 0]);
    let pixels = &plain(ImageFormat::WebP)[12..];
    chunk(
        b"RIFF",
        &[b"WEBP", &header[..], pixels, &chunk(b"EXIF", exif), &chunk(b"XMP ", XMP)].concat(),
    )
}

fn heic(exif: &[u8]) -> Vec<u8> {
    [b"\0\0\0\x10ftypheic\0\0\0\0\0\0\0\0mdat\0\0\0\x06Exif\0\0", exif, XMP].concat()
}

fn boxed(name: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let data = parts.concat();
    [&(data.len() as u32 + 8).to_be_bytes(), name, &data].concat()
}

/// A movie with a title, a track of this `format`, and its place in every way that phones write it.
fn movie(format: &[u8]) -> Vec<u8> {
    let description = boxed(b"stsd", &[&[0; 8], &boxed(format, &[])]);
    let track = [b"stbl", b"minf", b"mdia", b"trak"]
        .iter()
        .fold(description, |inner, name| boxed(*name, &[&inner]));
    let key = |name: &str| boxed(b"mdta", &[b"com.apple.quicktime.", name.as_bytes()]);
    let keys = boxed(b"keys", &[&[0; 8], &key("make"), &key("location.ISO6709")]);
    let tag = |name: &[u8], value: &[u8]| boxed(name, &[&boxed(b"data", &[&[0; 8], value])]);
    let handler = boxed(b"hdlr", &[&[0; 24]]);
    let numbered = boxed(b"ilst", &[&tag(b"\0\0\0\x01", b"MAKER"), &tag(b"\0\0\0\x02", PLACE)]);
    let named = boxed(b"ilst", &[&tag(b"\xA9nam", b"TITLE"), &tag(b"\xA9xyz", PLACE)]);
    let tags = boxed(b"meta", &[&[0; 4], &handler, &named]);
    let own = [b"\xA9xyz", b"loci", b"XMP_"].map(|name| boxed(name, &[PLACE])).concat();
    let parts = [
        boxed(b"mvhd", &[]),
        track,
        boxed(b"udta", &[&own, &tags]),
        boxed(b"meta", &[&handler, &keys, &numbered]),
    ];
    boxed(b"moov", &[&parts.concat()])
}

fn video(format: &[u8]) -> Vec<u8> {
    let parts = [
        boxed(b"ftyp", &[b"isom"]),
        boxed(b"mdat", &[b"FRAMES"]),
        movie(format),
        boxed(b"uuid", &[XMP]),
        boxed(b"mdat", &[b"SOUND"]),
    ];
    parts.concat()
}

/// The file as it is published, unless it is refused.
fn published(file: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    cleaned(Cursor::new(file), Kind::of(file, false)).ok()?.read_to_end(&mut bytes).unwrap();
    Some(bytes)
}

fn blanked(file: &[u8]) -> Vec<u8> {
    published(file).unwrap()
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    super::search::holds(bytes, part)
}

fn has_place(bytes: &[u8]) -> bool {
    bytes.windows(5).any(|window| window == b"SEOUL")
}

#[test]
fn a_photo_loses_its_location_and_keeps_its_pixels_and_its_way_up() {
    for make in [jpeg, png, webp] {
        for is_little in [true, false] {
            let file = make(&exif(is_little));
            let clean = blanked(&file);
            assert!(has_place(&file) && !has_place(&clean));
            assert!(has(&file, THUMBNAIL) && !has(&clean, THUMBNAIL));
            let pixels = |bytes| image::load_from_memory(bytes).unwrap();
            assert_eq!(pixels(&clean), pixels(&file));
            assert_eq!(upright_size(&clean), Some((4, 8)));
        }
    }
}

#[test]
fn so_do_heic_tiff_and_what_a_phone_appends() {
    let appended = [&plain(ImageFormat::Jpeg)[..], b"Exif\0\0", &exif(true), XMP].concat();
    for file in [heic(&exif(false)), [&exif(true), XMP].concat(), appended] {
        assert!(has_place(&file) && !has_place(&blanked(&file)));
    }
}

#[test]
fn a_video_loses_its_place_and_keeps_all_else_where_it_was() {
    let file = video(b"avc1");
    let clean = blanked(&file);
    assert!(has_place(&file) && !has_place(&clean));
    for kept in [&b"FRAMES"[..], b"SOUND", b"TITLE", b"MAKER", b"avc1"] {
        assert_eq!(memchr::memmem::find(&clean, kept), memchr::memmem::find(&file, kept));
    }
    assert_eq!(blanked(&clean), clean);
}

#[test]
fn a_motion_photo_loses_its_videos_place() {
    let still = plain(ImageFormat::Jpeg);
    assert_eq!(blanked(&[still.clone(), video(b"avc1")].concat()), still);
    assert!(!has_place(&blanked(
        &[heic(&exif(true)), boxed(b"mpvd", &[&video(b"hvc1")])].concat()
    )));
}

#[test]
fn a_file_whose_place_cannot_be_removed_is_refused() {
    let packed =
        [boxed(b"ftyp", &[b"qt  "]), boxed(b"moov", &[&boxed(b"cmov", &[PLACE])])].concat();
    let mut damaged = exif(true);
    damaged[30] = 0xFF;
    let webm = b"\x1A\x45\xDF\xA3 \x45\xA3\x88LOCATION".to_vec();
    for file in [video(b"gpmd"), packed, damaged, b"II+\0".to_vec(), webm] {
        assert_eq!(published(&file), None);
    }
}

#[test]
fn a_photo_inside_a_text_loses_its_place_however_it_is_written() {
    let photo = jpeg(&exif(true));
    let address =
        |bytes: &[u8]| format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(bytes));
    let (dirty, clean) = (address(&photo), address(&blanked(&photo)));
    let broken = |end: &str| format!("{}{end}{}", &dirty[..60], &dirty[60..]);
    let escaped: String = photo.iter().map(|byte| format!("%{byte:02X}")).collect();
    for (frame, address) in [
        ("<image href=\"@\"/> 뒤", broken("&#10;")),
        ("<image href='@'/> 뒤", broken("\n   ")),
        ("a { background: url(@) }", dirty.clone()),
        ("<img src=@ alt=가>", dirty.replace('+', "%2B")),
        ("<img src=\"@\">", format!("data:image/jpeg,{escaped}")),
    ] {
        assert_eq!(clean_text(&frame.replace('@', &address)), Ok(Some(frame.replace('@', &clean))));
    }
    let drawing = |inner: &str| {
        let svg = BASE64_STANDARD.encode(format!("<svg><image href='{inner}'/></svg>"));
        format!("data:image/svg+xml;base64,{svg}")
    };
    assert_eq!(clean_text(&drawing(&dirty)), Ok(Some(drawing(&clean))));
    assert_eq!(clean_text(&format!("{clean} data: 글, data:image/png;base64,iVBOR…")), Ok(None));
}

#[test]
fn exif_that_cannot_be_read_keeps_only_the_way_up() {
    let mut damaged = exif(true);
    damaged[30] = 0xFF;
    let clean = blanked(&jpeg(&damaged));
    assert!(!has_place(&clean));
    assert_eq!(upright_size(&clean), Some((4, 8)));
}

#[test]
fn a_picture_without_metadata_is_unchanged() {
    for file in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP].map(plain) {
        assert_eq!(blanked(&file), file);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_photo_is_still_measured_and_blanked_without_a_panic(
        kind in 0..5usize,
        changes in prop::collection::vec((0..330usize, prop::sample::select(&[0u8, 1, 8, 38, 0x7F, 0xFF][..])), 0..6),
        length in 0..900usize,
    ) {
        let mut file = [jpeg, png, webp, heic, <[u8]>::to_vec][kind](&exif(length % 2 == 0));
        for (at, byte) in changes {
            let at = at % file.len();
            file[at] = byte;
        }
        file.truncate(length);
        prop_assert!(upright_size(&file).is_none_or(|(width, height)| width > 0 && height > 0));
        published(&file);
    }

    #[test]
    fn a_video_that_is_damaged_gives_no_panic_and_one_that_is_cut_short_no_place(
        changes in prop::collection::vec((0..700usize, prop::sample::select(&[0u8, 1, 8, 0xFF][..])), 0..6),
        length in 0..700usize,
    ) {
        let mut file = video(b"avc1");
        prop_assert!(published(&file[..length.min(file.len())]).is_none_or(|clean| !has_place(&clean)));
        for (at, byte) in changes {
            let at = at % file.len();
            file[at] = byte;
        }
        prop_assert!(published(&file).is_none_or(|clean| clean.len() <= file.len()));
    }

    #[test]
    fn a_photo_that_is_cut_short_keeps_no_exif_location(kind in 0..3usize, length in 0..400usize) {
        let mut file = [jpeg, png, webp][kind](&exif(true));
        file.truncate(length);
        prop_assert!(!has_place(&blanked(&file)));
    }
}
