//! The WebSocket's handshake and framing.
//!
//! Frames are written past the library's buffer, which never shrinks: one long chat history would
//! stay in every socket that it had passed through.

use std::convert::Infallible;

use axum::{
    body::{Body, Bytes},
    extract::OptionalFromRequestParts,
    http::{Request, request::Parts},
    response::Response,
};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        error::ProtocolError::ResetWithoutClosingHandshake,
        handshake::server::create_response_with_body,
        protocol::{
            Role, WebSocketConfig,
            frame::{
                self,
                coding::{Data, OpCode},
            },
        },
    },
};

use crate::{
    limits::MAX_MESSAGE_BYTES,
    protocol::{Closing, Frame},
};

/// Commands are under 100 bytes. The default would cost 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 512;
const FULL_BATCH_BYTES: usize = 16 * 1024;

/// A well-formed request for a WebSocket.
pub struct Handshake {
    response: Response,
    upgrade: OnUpgrade,
}

impl<S: Sync> OptionalFromRequestParts<S> for Handshake {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Infallible> {
        let upgrade = parts.extensions.remove();
        let request = Request::from_parts(parts.clone(), ());
        let response = create_response_with_body(&request, Body::empty).ok();
        Ok(response.zip(upgrade).map(|(response, upgrade)| Handshake { response, upgrade }))
    }
}

impl Handshake {
    /// Runs `serve` in a task of its own, once the response has been sent.
    pub fn accept<F>(self, serve: impl FnOnce(Box<WebSocket>) -> F + Send + 'static) -> Response
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        tokio::spawn(async move {
            let Ok(stream) = self.upgrade.await.map(TokioIo::new) else { return };
            let stream = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
            // A second task, so that the socket keeps none of the memory of this one.
            tokio::spawn(serve(Box::new(WebSocket {
                stream,
                may_be_answering: false,
                is_closing: false,
            })));
        });
        self.response
    }
}

pub struct WebSocket {
    stream: WebSocketStream<TokioIo<Upgraded>>,
    /// The library answers a ping by itself, and may be halfway through that.
    may_be_answering: bool,
    is_closing: bool,
}

impl WebSocket {
    /// Fails with the reason to give the client, or `None` if there is nobody to give it to.
    pub async fn receive(&mut self) -> Result<Message, Option<Closing>> {
        let message = self.stream.next().await.ok_or(None)?;
        match message {
            Ok(Message::Ping(_)) => self.may_be_answering = true,
            Ok(Message::Close(_)) => self.is_closing = true,
            _ => {}
        }
        message.map_err(|error| match error {
            Error::Capacity(_) => Some(Closing::TooBig),
            Error::Protocol(ResetWithoutClosingHandshake) => None,
            Error::Protocol(_) => Some(Closing::Garbled),
            Error::Utf8(_) => Some(Closing::NotText),
            _ => None,
        })
    }

    /// If this is cancelled, the socket must be dropped.
    pub async fn send(&mut self, batch: Batch) -> Result<(), Error> {
        if std::mem::take(&mut self.may_be_answering) || self.is_closing {
            self.stream.flush().await?;
        }
        if self.is_closing {
            return Err(Error::ConnectionClosed);
        }
        Ok(self.stream.get_mut().write_all(&batch.0).await?)
    }

    /// Dropping a socket with unread input resets it, which can destroy our close frame on its way.
    pub async fn close(&mut self, closing: Closing) {
        if self.stream.send(Message::Close(Some(closing.into()))).await.is_err() {
            return;
        }
        if matches!(closing, Closing::TooBig | Closing::Garbled | Closing::NotText) {
            // The rest cannot be read, so all we can give the client is time.
            std::future::pending::<()>().await;
        }
        while self.receive().await.is_ok() {}
    }
}

/// Frames to send in one write.
#[derive(Default)]
pub struct Batch(Vec<u8>);

impl Batch {
    pub fn add_text(&mut self, text: Frame) -> Result<(), Error> {
        self.add(frame::Frame::message(text, OpCode::Data(Data::Text), true))
    }

    pub fn add_ping(&mut self) -> Result<(), Error> {
        self.add(frame::Frame::ping(Bytes::new()))
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= FULL_BATCH_BYTES
    }

    fn add(&mut self, frame: frame::Frame) -> Result<(), Error> {
        self.0.reserve(frame.len());
        frame.format(&mut self.0)
    }
}
