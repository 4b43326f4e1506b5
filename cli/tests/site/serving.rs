//! `myosu serve`, with nobody reading its messages after the first.

use crate::support::Site;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    /// Serves the folder `a` from inside it, and closes the server's standard error.
    fn start(site: &Site, flags: &[&str]) -> Server {
        let mut command = site.command(&["serve", "--port", "0"]);
        command.args(flags).current_dir(site.path("a")).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let address = lines.find_map(|line| {
            Some(line.unwrap().strip_prefix("Serving at http://")?.split('/').next()?.to_string())
        });
        Server { process, address: address.unwrap() }
    }

    /// The whole reply to a request such as `GET /`.
    fn ask(&self, request: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.0\r\nHost: localhost\r\n{headers}\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    #[track_caller]
    fn comes_to_show(&self, text: &str) {
        let started = Instant::now();
        while !self.ask("GET /", "").contains(text) {
            assert!(started.elapsed() < Duration::from_secs(60), "`{text}` never came");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn a_large_file_is_served_by_ranges() {
    let site =
        Site::new(&[("a/content/index.md", "![](v.mp4)"), ("a/content/v.mp4", "0123456789")]);
    let video = fs::File::options().write(true).open(site.path("a/content/v.mp4")).unwrap();
    // Only Unix leaves the rest of the file off the disk.
    let size: u64 = if cfg!(unix) { 1 << 36 } else { 1 << 20 };
    video.set_len(size).unwrap();
    let server = Server::start(&site, &[]);
    let head = server.ask("HEAD /v.mp4", "");
    for part in [" 200 ", "video/mp4", "accept-ranges: bytes", &format!("length: {size}\r")] {
        assert!(head.contains(part), "no `{part}` in {head}");
    }
    let range = server.ask("GET /v.mp4", "Range: bytes=2-5\r\n");
    assert!(range.contains(&format!("bytes 2-5/{size}")) && range.ends_with("\n2345"), "{range}");
    assert!(server.ask("GET /v.mp4", &format!("Range: bytes={size}-\r\n")).contains(" 416 "));
    fs::remove_file(site.path("a/content/v.mp4")).unwrap();
    assert!(server.ask("GET /v.mp4", "").contains("찾을 수 없습니다"));
}

// Windows does not let go of a folder that a program runs in.
#[cfg(unix)]
#[test]
fn saves_are_noticed_after_the_folder_is_deleted_or_moved_and_put_back() {
    for flags in [&[][..], &["--poll"]] {
        let site = Site::new(&[("a/content/index.md", "처음 글")]);
        let server = Server::start(&site, flags);
        let save = |text| {
            site.write("a/content/index.md", text);
            server.comes_to_show(text);
        };
        save("고친 글");
        save("또 고친 글");
        fs::rename(site.path("a"), site.path("moved")).unwrap();
        save("새 폴더의 글");
        for pause in [0, 700] {
            fs::remove_dir_all(site.path("a")).unwrap();
            std::thread::sleep(Duration::from_millis(pause));
            save("되돌린 글");
            save("되돌린 뒤에 고친 글");
        }
    }
}

#[test]
fn a_broken_lesson_shows_its_errors_and_the_rest_works() {
    let site = Site::new(&[
        ("a/content/index.md", "[깨진 글](b.md)"),
        ("a/content/b.md", "# 나\n\n<b> {{nim.sum 1 2 = 0}}\n"),
        ("a/content/c.md", "# 다\n\n[없는 절](index.md#없음)\n"),
    ]);
    site.write("a/content/d.md", vec![b'a'; 5 << 20]);
    let server = Server::start(&site, &[]);
    let errors = |page: &str| {
        let reply = server.ask(&format!("GET /{page}"), "");
        assert!(reply.contains(" 200 ") && reply.contains("<article>"), "{reply}");
        ["b.md:3", "c.md:3", "d.md"].map(|place| reply.contains(place))
    };
    let (o, x) = (false, true);
    assert_eq!(["", "b/", "c/", "d/"].map(errors), [[o, o, o], [x, o, o], [o, x, o], [o, o, x]]);
    assert!(server.ask("GET /b/", "").contains("&lt;b&gt; {{nim.sum"));
    site.write("a/content/index.md", "## 없음\n\n고친 글");
    server.comes_to_show("고친 글");
    assert_eq!(["b/", "c/"].map(errors), [[x, o, o], [o, o, o]]);
}
