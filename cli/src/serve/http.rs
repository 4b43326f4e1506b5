//! The server. It answers only with files that the build made, and with the studio's.

use super::{Snapshot, Switch};
use axum::extract::{Request, State, WebSocketUpgrade, ws::Message};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Router, routing::get};
use generator::site::Body;
use messages::tr;
use percent_encoding::percent_decode_str;
use serde_json::json;
use std::{io, net::TcpListener, path::Path};
use tokio::sync::watch::Receiver;
use tower_http::services::{ServeDir, ServeFile};
use unicode_normalization::UnicodeNormalization;

const RELOAD: &str = include_str!("reload.js");

/// What stands in for every page until a build succeeds.
const BLANK: &str = "<!DOCTYPE html><meta charset=\"utf-8\"><title>Myosu</title>";

pub fn serve(
    listener: TcpListener,
    snapshots: Receiver<Snapshot>,
    switch: Switch,
    studio: Option<&Path>,
) -> io::Result<()> {
    let script = || async { ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], RELOAD) };
    let mut router = Router::new()
        .route("/.myosu/reload.js", get(script))
        .route("/.myosu/builds", get(builds).layer(Extension(switch)))
        .fallback(get(file))
        .with_state(snapshots);
    if let Some(folder) = studio {
        router = router
            .route("/studio", get(Redirect::temporary("/studio/")))
            .nest_service("/studio/", ServeDir::new(folder));
    }
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// Whether the request names this machine, so that another site's script can't read a draft.
fn is_local(headers: &HeaderMap) -> bool {
    let names = [header::HOST, header::ORIGIN].into_iter().filter_map(|name| headers.get(name));
    names.map(|value| Uri::try_from(value.as_bytes())).all(|uri| {
        uri.is_ok_and(|uri| matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]")))
    })
}

fn refusal() -> Response {
    (StatusCode::FORBIDDEN, tr!("Open this site as localhost or 127.0.0.1.")).into_response()
}

/// Tells a page about each build, beginning with the last, and hears which view it asks for.
async fn builds(
    State(mut snapshots): State<Receiver<Snapshot>>,
    Extension(switch): Extension<Switch>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_local(&headers) {
        return refusal();
    }
    upgrade.on_upgrade(|mut socket| async move {
        loop {
            let Snapshot { version, errors, for_students, has_private, .. } =
                snapshots.borrow_and_update().clone();
            let news = json!({
                "version": version,
                "errors": errors,
                "forStudents": for_students,
                "hasPrivate": has_private,
            });
            if socket.send(Message::text(news.to_string())).await.is_err() {
                return;
            }
            tokio::select! {
                changed = snapshots.changed() => if changed.is_err() {
                    return;
                },
                message = socket.recv() => {
                    let Some(Ok(Message::Text(view))) = message else { return };
                    let switch = switch.clone();
                    tokio::task::spawn_blocking(move || switch(view == "students")).await.ok();
                }
            }
        }
    })
}

async fn file(State(snapshots): State<Receiver<Snapshot>>, request: Request) -> Response {
    if !is_local(request.headers()) {
        return refusal();
    }
    let Snapshot { files, disk, version, errors, .. } = snapshots.borrow().clone();
    let uri = request.uri();
    let path: String = percent_decode_str(uri.path()).decode_utf8_lossy().nfc().skip(1).collect();
    if files.contains_key(&format!("{path}/index.html")) {
        let query = uri.query().map_or(String::new(), |query| format!("?{query}"));
        return Redirect::temporary(&format!("{}/{query}", uri.path())).into_response();
    }
    let name = if path.is_empty() || path.ends_with('/') { path + "index.html" } else { path };
    let found = match files.get(&name) {
        Some(Body::Copy(source)) if !is_page(&name) => {
            streamed(&disk.path(&source.entry.name), &name, request).await
        }
        Some(body) => body.read().ok().map(|bytes| whole(&name, bytes.into_owned(), &version)),
        None => None,
    };
    found.unwrap_or_else(|| match files.get("404.html").and_then(|body| body.read().ok()) {
        Some(page) => {
            (StatusCode::NOT_FOUND, whole("404.html", page.into_owned(), &version)).into_response()
        }
        None => {
            let mut page = format!("{BLANK}<pre>");
            widgets::html::escape(&errors, &mut page);
            let page = whole("index.html", (page + "</pre>").into_bytes(), &version);
            (StatusCode::INTERNAL_SERVER_ERROR, page).into_response()
        }
    })
}

/// A file from memory. A page also gets the script that reloads it.
fn whole(name: &str, mut bytes: Vec<u8>, version: &str) -> Response {
    if is_page(name) {
        let script = format!("<script src=\"/.myosu/reload.js\" data-version=\"{version}\" async>");
        bytes.extend((script + "</script>").bytes());
    }
    let is_hashed = name.starts_with("assets/") && !is_page(name);
    let cache = if is_hashed { "max-age=31536000, immutable" } else { "no-cache" };
    ([(header::CONTENT_TYPE, &*content_type(name)), (header::CACHE_CONTROL, cache)], bytes)
        .into_response()
}

/// An author's file, or the range of it that is asked for, from the disk a piece at a time.
async fn streamed(source: &Path, name: &str, mut request: Request) -> Option<Response> {
    // Dates count whole seconds, so by them a picture that was just saved again would be unchanged.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = ServeFile::new(source).try_call(request).await.ok()?.into_response();
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, content_type(name).try_into().ok()?);
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    (response.status() != StatusCode::NOT_FOUND).then_some(response)
}

fn is_page(name: &str) -> bool {
    mime_guess::from_path(name).first_or_octet_stream().subtype() == "html"
}

fn content_type(name: &str) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    format!("{kind}{}", if kind.type_() == "text" { "; charset=utf-8" } else { "" })
}
