use std::sync::Arc;

use tokio::{
    net::{TcpListener, TcpSocket},
    sync::{OwnedSemaphorePermit, Semaphore},
};

const FILES: usize = 32;
/// The rest are left for the database.
const LENT_AT_ONCE: usize = FILES / 2;

/// Files held open for nothing, and given up when the process can open no more, so that a newcomer
/// can still be accepted and told that the server is full.
pub struct Reserve {
    held: Vec<TcpSocket>,
    open: fn() -> std::io::Result<TcpSocket>,
    loans: Arc<Semaphore>,
}

impl Reserve {
    pub fn new(listener: &TcpListener) -> Reserve {
        let is_v6 = listener.local_addr().is_ok_and(|address| address.is_ipv6());
        let open = if is_v6 { TcpSocket::new_v6 } else { TcpSocket::new_v4 };
        let mut reserve =
            Reserve { held: Vec::new(), open, loans: Semaphore::new(LENT_AT_ONCE).into() };
        reserve.replenish();
        reserve
    }

    pub fn release(&mut self) {
        self.held.clear();
    }

    /// Says whether the whole reserve is held. If it cannot be, none of it is.
    pub fn replenish(&mut self) -> bool {
        if self.held.is_empty() {
            self.held =
                (0..FILES).map(|_| (self.open)()).collect::<Result<_, _>>().unwrap_or_default();
        }
        !self.held.is_empty()
    }

    /// Waits for one of the places for connections that are being turned away.
    pub async fn lend(&self) -> Option<OwnedSemaphorePermit> {
        self.loans.clone().acquire_owned().await.ok()
    }
}
