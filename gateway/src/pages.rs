//! Answers a GET with the web client's files. Every call of the API is a POST, and passes by.

use std::future::{Ready, ready};
use std::task::{Context, Poll};

use futures_util::future::Either;
use http::header::CONTENT_LENGTH;
use http::{Method, Request, Response};
use http_body_util::Full;
use tonic::body::Body;
use tower::Service;

#[derive(Clone)]
pub struct Pages<Api>(pub Api);

impl<Api, RequestBody> Service<Request<RequestBody>> for Pages<Api>
where
    Api: Service<Request<RequestBody>, Response = Response<Body>>,
{
    type Response = Response<Body>;
    type Error = Api::Error;
    type Future = Either<Ready<Result<Self::Response, Self::Error>>, Api::Future>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Self::Error>> {
        self.0.poll_ready(context)
    }

    fn call(&mut self, request: Request<RequestBody>) -> Self::Future {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return Either::Right(self.0.call(request));
        }
        let (mut head, file) =
            croupier_pages::get(request.uri().path(), request.headers()).into_parts();
        if !file.is_empty() {
            head.headers.insert(CONTENT_LENGTH, file.len().into());
        }
        let is_head = request.method() == Method::HEAD;
        let body = if is_head { Body::empty() } else { Body::new(Full::new(file)) };
        Either::Left(ready(Ok(Response::from_parts(head, body))))
    }
}
