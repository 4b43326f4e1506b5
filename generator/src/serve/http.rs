//! The server. It answers only with files that the build made, so no path can lead elsewhere.

use super::Snapshot;
use axum::extract::{State, WebSocketUpgrade, ws::Message};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Router, routing::get};
use percent_encoding::percent_decode_str;
use serde_json::json;
use std::{io, net::TcpListener};
use tokio::sync::watch::Receiver;
use unicode_normalization::UnicodeNormalization;

const RELOAD: &str = include_str!("reload.js");

/// What stands in for every page until a build succeeds.
const BLANK: &str = "<!DOCTYPE html><meta charset=\"utf-8\"><title>Myosu</title>";

pub fn serve(listener: TcpListener, snapshots: Receiver<Snapshot>) -> io::Result<()> {
    let script = || async { ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], RELOAD) };
    let router = Router::new()
        .route("/.myosu/reload.js", get(script))
        .route("/.myosu/builds", get(builds))
        .fallback(get(file))
        .with_state(snapshots);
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

const FOREIGN: (StatusCode, &str) =
    (StatusCode::FORBIDDEN, "Open this site as localhost or 127.0.0.1.");

/// Tells a page about each build, beginning with the last.
async fn builds(
    State(mut snapshots): State<Receiver<Snapshot>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_local(&headers) {
        return FOREIGN.into_response();
    }
    upgrade.on_upgrade(|mut socket| async move {
        loop {
            let Snapshot { version, errors, .. } = snapshots.borrow_and_update().clone();
            let news = json!({ "version": version, "errors": errors }).to_string();
            let goes_on = socket.send(Message::text(news)).await.is_ok()
                && tokio::select! {
                    changed = snapshots.changed() => changed.is_ok(),
                    _ = socket.recv() => false,
                };
            if !goes_on {
                return;
            }
        }
    })
}

async fn file(
    State(snapshots): State<Receiver<Snapshot>>,
    headers: HeaderMap,
    uri: Uri,
) -> Response {
    if !is_local(&headers) {
        return FOREIGN.into_response();
    }
    let Snapshot { files, version, errors } = snapshots.borrow().clone();
    let path: String = percent_decode_str(uri.path()).decode_utf8_lossy().nfc().skip(1).collect();
    if files.contains_key(&format!("{path}/index.html")) {
        let query = uri.query().map_or(String::new(), |query| format!("?{query}"));
        return Redirect::temporary(&format!("{}/{query}", uri.path())).into_response();
    }
    let name = if path.is_empty() || path.ends_with('/') { path + "index.html" } else { path };
    let read = |name: &str| Some(files.get(name)?.read().ok()?.into_owned());
    let (status, name, mut bytes) = match (read(&name), read("404.html")) {
        (Some(bytes), _) => (StatusCode::OK, name.as_str(), bytes),
        (None, Some(bytes)) => (StatusCode::NOT_FOUND, "404.html", bytes),
        (None, None) => {
            let mut page = format!("{BLANK}<pre>");
            widgets::tree::escape(&errors, &mut page);
            (StatusCode::INTERNAL_SERVER_ERROR, "index.html", (page + "</pre>").into_bytes())
        }
    };
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    if kind.subtype() == "html" {
        bytes.extend(
            format!("<script src=\"/.myosu/reload.js\" data-version=\"{version}\" async></script>")
                .bytes(),
        );
    }
    let kind = format!("{kind}{}", if kind.type_() == "text" { "; charset=utf-8" } else { "" });
    let is_hashed = status == StatusCode::OK
        && name.starts_with("assets/")
        && matches!(files.get(name), Some(crate::site::Body::Made(_)));
    let cache = if is_hashed { "max-age=31536000, immutable" } else { "no-cache" };
    (status, [(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, cache)], bytes)
        .into_response()
}
