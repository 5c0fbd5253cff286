//! The HTTP side: who may ask, how much, and how many at once. Nothing is stored or logged.

mod connections;

use gridwright_api::{self as api, Context, Refusal, Reply};
use gridwright_base::{Error, ErrorKind, Term, term};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{HeaderMap, Method, Request, Response, StatusCode};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const BODY_TIME: Duration = Duration::from_secs(10);
/// Slow and quick requests wait in separate queues, so that a search never holds up a click.
const SLOW_AT_ONCE: usize = 2;
const QUICK_AT_ONCE: usize = 8;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                      img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

#[derive(Clone)]
struct Server {
    port: u16,
    slow: Arc<Semaphore>,
    quick: Arc<Semaphore>,
}

pub fn serve(listener: std::net::TcpListener, port: u16) -> io::Result<()> {
    let queue = |permits| Arc::new(Semaphore::new(permits));
    let server = Server { port, slow: queue(SLOW_AT_ONCE), quick: queue(QUICK_AT_ONCE) };
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(connections::accept(listener, server))
}

/// A reply keeps its request's place in the queue until it is written, so few are in memory.
struct Held {
    reply: Reply,
    _turn: Option<OwnedSemaphorePermit>,
}

impl From<Reply> for Held {
    fn from(reply: Reply) -> Held {
        Held { reply, _turn: None }
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.reply.bytes
    }
}

async fn respond(server: &Server, request: Request<Incoming>) -> Response<Full<Bytes>> {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let (status, held) = match server.answer(request).await {
        Ok(held) if held.reply.is_refusal => (StatusCode::BAD_REQUEST, held),
        Ok(held) => (StatusCode::OK, held),
        Err(Rejection(status, why)) => {
            let refusal = Refusal::from(Error::new(ErrorKind::Usage, why));
            (status, refusal.reply(api::language(&query).unwrap_or_default()).into())
        }
    };
    let headers = [
        (header::CONTENT_TYPE, held.reply.content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let mut response = Response::new(Full::new(Bytes::from_owner(held)));
    *response.status_mut() = status;
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A request that never reaches the API: its status, and why.
struct Rejection(StatusCode, Term);

/// Raises its flag when dropped, which happens to a request whose client has gone.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Server {
    async fn answer(&self, request: Request<Incoming>) -> Result<Held, Rejection> {
        if !self.is_addressed_by(request.headers()) {
            return Err(Rejection(
                StatusCode::FORBIDDEN,
                term!("server-foreign", "this server answers only its own page"),
            ));
        }
        let path = request.uri().path();
        let route = path.strip_prefix("/api/").and_then(api::route);
        match (route, gridwright_web::find(path), request.method()) {
            (Some(route), _, &Method::POST) => self.call(route, request).await,
            (_, Some(file), &Method::GET | &Method::HEAD) => {
                Ok(Reply::file(file.content_type(), file.text.into()).into())
            }
            (None, None, _) => Err(Rejection(
                StatusCode::NOT_FOUND,
                term!("server-not-found", "there is nothing at this address"),
            )),
            _ => Err(Rejection(
                StatusCode::METHOD_NOT_ALLOWED,
                term!("server-method", "the API takes POST, and files GET"),
            )),
        }
    }

    /// The Host stops a site that points its own name at 127.0.0.1, and the Origin any other site.
    fn is_addressed_by(&self, headers: &HeaderMap) -> bool {
        let is_ours = |authority: &str| {
            let (name, port) = authority.split_once(':').unwrap_or((authority, "80"));
            (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
                && port == self.port.to_string()
        };
        let texts = |name| {
            headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default())
        };
        headers.contains_key(header::HOST)
            && texts(header::HOST).all(is_ours)
            && texts(header::ORIGIN)
                .all(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
    }

    async fn call(
        &self,
        route: &'static api::Route,
        request: Request<Incoming>,
    ) -> Result<Held, Rejection> {
        let address = format!("{}?{}", route.name, request.uri().query().unwrap_or_default());
        let whole = Limited::new(request.into_body(), route.max_request_bytes).collect();
        let body = tokio::time::timeout(BODY_TIME, whole)
            .await
            .map_err(|_| {
                Rejection(
                    StatusCode::REQUEST_TIMEOUT,
                    term!("server-slow-request", "the request took longer than the limit of 10 s"),
                )
            })?
            .map_err(|_| {
                Rejection(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    term!("server-long-request", "the request is longer than the limit of 1 MiB, or of 64 MiB for a picture or a test"),
                )
            })?
            .to_bytes();
        let turn =
            Arc::clone(if route.is_slow { &self.slow } else { &self.quick }).acquire_owned().await;
        let guard = StopOnDrop::default();
        let stop = Arc::clone(&guard.0);
        let work = tokio::task::spawn_blocking(move || {
            let started = Instant::now();
            let reply =
                api::call(&address, &body, Context::new(&|| started.elapsed()).stop_on(&stop));
            Held { reply, _turn: turn.ok() }
        });
        work.await.map_err(|_| {
            Rejection(
                StatusCode::INTERNAL_SERVER_ERROR,
                term!("server-failed", "the server failed"),
            )
        })
    }
}
