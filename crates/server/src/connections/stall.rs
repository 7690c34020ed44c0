use std::{
    io::{self, IoSlice},
    pin::Pin,
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Sleep, sleep},
};

use crate::http::WRITE_TIMEOUT;

/// A stream whose writes fail once the client has taken nothing for [`WRITE_TIMEOUT`].
///
/// Such a connection is reset. Were it only closed, the kernel would hold the megabytes that are
/// still unsent for minutes more.
pub struct StallGuard {
    stream: TcpStream,
    stalled: Option<Pin<Box<Sleep>>>,
}

impl StallGuard {
    pub fn new(stream: TcpStream) -> StallGuard {
        StallGuard { stream, stalled: None }
    }
}

impl Drop for StallGuard {
    fn drop(&mut self) {
        if self.stalled.is_some() {
            self.stream.set_zero_linger().ok();
        }
    }
}

impl AsyncWrite for StallGuard {
    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        pieces: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) =
            Pin::new(&mut self.stream).poll_write_vectored(context, pieces)
        {
            self.stalled = None;
            return Poll::Ready(written);
        }
        ready!(
            self.stalled
                .get_or_insert_with(|| Box::pin(sleep(WRITE_TIMEOUT)))
                .as_mut()
                .poll(context)
        );
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

impl AsyncRead for StallGuard {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}
