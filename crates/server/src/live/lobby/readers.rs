//! Passing the lobby's lines to its sockets.
//!
//! Thousands of writes at once would hold up every game, so a pass goes round the sockets a slice
//! at a time, and gives each all the lines that it lacks in one write. However many people read or
//! talk, the lobby takes no more of the processor than a slice at a time.

use std::collections::{BTreeMap, VecDeque};

use wild8_room::{RoomCode, Time};

use crate::{
    live::chat_feed::{Line, LineSink},
    mail::{Listener, ListenerId, Outgoing},
    protocol::{Closing, Frame},
};

/// Lines that a newcomer is sent.
const HISTORY: usize = 50;
/// With this many lines on their way, the lobby takes no more. It is above what one node's rate
/// lets in at once, with the bot's answers.
const LONGEST_BACKLOG: usize = 128;

/// Work is counted in bytes, with a look at a socket and a write as so many each.
const LOOK: usize = 32;
const WRITE: usize = 8 * 1024;
const SLICE: usize = 24 * WRITE;

#[derive(Default)]
pub struct Readers {
    all: BTreeMap<ListenerId, Reader>,
    /// The history, and any older line that is still on its way.
    lines: VecDeque<Line>,
    /// Every reader has the lines up to this one.
    delivered: u64,
    pass: Option<Pass>,
    /// Something has happened that the pass may have gone by.
    needs_a_pass: bool,
}

struct Reader {
    listener: Listener,
    /// The last line that it was sent.
    seq: u64,
}

struct Pass {
    next: ListenerId,
    /// The last line when it began.
    seq: u64,
}

impl Readers {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn has_work(&self) -> bool {
        self.pass.is_some() || self.needs_a_pass
    }

    pub fn is_overwhelmed(&self) -> bool {
        after(&self.lines, self.delivered).len() >= LONGEST_BACKLOG
    }

    /// Sends a newcomer the history, less the lines from before `kept_since`.
    pub fn welcome(&mut self, listener: Listener, kept_since: Time) {
        if self.history(kept_since).all(|line| listener.send(line.frame.clone())) {
            self.all.insert(listener.id, Reader { listener, seq: self.last_seq() });
        }
    }

    pub fn has_invite(&self, code: RoomCode, kept_since: Time) -> bool {
        self.history(kept_since).any(|line| line.invite == Some(code))
    }

    /// A reply comes after the lines that were said before it, the asker's own among them.
    pub fn tell(&mut self, to: ListenerId, reply: Frame) {
        let is_told = |reader: &mut Reader| {
            reader.catch_up(&self.lines).is_some() && reader.listener.send(reply)
        };
        if self.all.get_mut(&to).map(is_told) == Some(false) {
            self.all.remove(&to);
        }
    }

    /// The next pass forgets the sockets that have closed.
    pub fn look_for_closed(&mut self) {
        self.needs_a_pass = true;
    }

    /// Says whether it was enough work to rest after.
    pub fn serve_slice(&mut self) -> bool {
        let Pass { next, seq } = self.pass.take().unwrap_or_else(|| {
            self.needs_a_pass = false;
            Pass { next: ListenerId(0), seq: self.last_seq() }
        });
        let (mut work, mut gone) = (0, Vec::new());
        for (&id, reader) in self.all.range_mut(next..) {
            if work >= SLICE {
                self.pass = Some(Pass { next: id, seq });
                break;
            }
            let sent = reader.catch_up(&self.lines);
            work += sent.filter(|&bytes| bytes > 0).map_or(LOOK, |bytes| WRITE + bytes);
            gone.extend(sent.is_none().then_some(id));
        }
        for id in gone {
            self.all.remove(&id);
        }
        if self.pass.is_none() {
            self.delivered = seq;
            let kept = HISTORY.max(after(&self.lines, seq).len());
            self.lines.drain(..self.lines.len().saturating_sub(kept));
        }
        work >= SLICE / 2
    }

    pub fn close(self, closing: Closing) {
        for reader in self.all.into_values() {
            reader.listener.outbox.try_send(Outgoing::Close(closing)).ok();
        }
    }

    fn history(&self, kept_since: Time) -> impl Iterator<Item = &Line> {
        let recent = self.lines.range(self.lines.len().saturating_sub(HISTORY)..);
        recent.filter(move |line| line.at >= kept_since)
    }

    fn last_seq(&self) -> u64 {
        self.lines.back().map_or(0, |line| line.seq)
    }
}

impl LineSink for Readers {
    fn take_line(&mut self, line: Line) {
        if self.all.is_empty() {
            self.delivered = line.seq;
        }
        self.lines.push_back(line);
        self.needs_a_pass = true;
    }
}

impl Reader {
    /// Returns the bytes sent, or `None` if the socket is gone or too far behind.
    fn catch_up(&mut self, lines: &VecDeque<Line>) -> Option<usize> {
        let bytes = after(lines, self.seq).try_fold(0, |bytes, line| {
            self.seq = line.seq;
            self.listener.send(line.frame.clone()).then(|| bytes + line.frame.len())
        });
        bytes.filter(|_| !self.listener.outbox.is_closed())
    }
}

fn after(lines: &VecDeque<Line>, seq: u64) -> impl ExactSizeIterator<Item = &Line> {
    lines.range(lines.partition_point(|line| line.seq <= seq)..)
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc::{Receiver, channel};
    use wild8_room::PlayerId;

    use super::*;

    fn join(readers: &mut Readers, id: u64, kept_since: u64) -> Receiver<Outgoing> {
        let (outbox, outgoing) = channel(256);
        let listener = Listener { id: ListenerId(id), player: PlayerId([0; 16]), outbox };
        readers.welcome(listener, Time(kept_since));
        outgoing
    }

    fn crowd(size: u64) -> (Readers, Vec<Receiver<Outgoing>>) {
        let mut readers = Readers::default();
        let sockets = (0..size).map(|id| join(&mut readers, id, 0)).collect();
        (readers, sockets)
    }

    fn say(readers: &mut Readers, seq: u64) {
        readers.take_line(Line { seq, at: Time(seq), invite: None, frame: seq.to_string().into() });
    }

    fn heard(socket: &mut Receiver<Outgoing>) -> Vec<u64> {
        let number = |outgoing| match outgoing {
            Outgoing::Frame(frame) => frame.parse().unwrap(),
            _ => panic!("not a frame"),
        };
        std::iter::from_fn(|| socket.try_recv().ok()).map(number).collect()
    }

    fn finish(readers: &mut Readers) {
        while readers.has_work() {
            readers.serve_slice();
        }
    }

    #[test]
    fn a_crowd_is_served_by_slices_and_misses_no_line() {
        let (mut readers, mut sockets) = crowd(4_000);
        say(&mut readers, 1);
        readers.serve_slice();
        assert_eq!(sockets.iter().filter(|socket| !socket.is_empty()).count(), 24);

        // As from another node, which knows nothing of our backlog.
        for seq in 2..=150 {
            say(&mut readers, seq);
            readers.serve_slice();
            assert_eq!(readers.is_overwhelmed(), seq >= 128);
        }
        let mut latecomer = join(&mut readers, 4_000, 0);
        finish(&mut readers);
        assert!(sockets.iter_mut().all(|socket| heard(socket).into_iter().eq(1..=150)));
        assert_eq!(heard(&mut latecomer), Vec::from_iter(101..=150));
        assert_eq!((readers.is_overwhelmed(), readers.lines.len()), (false, HISTORY));
    }

    #[test]
    fn a_reply_follows_the_lines_before_it() {
        let (mut readers, mut sockets) = crowd(100);
        say(&mut readers, 1);
        readers.tell(ListenerId(99), "777".into());
        finish(&mut readers);
        assert_eq!((heard(&mut sockets[98]), heard(&mut sockets[99])), (vec![1], vec![1, 777]));
    }

    #[test]
    fn a_newcomer_gets_no_expired_line() {
        let mut readers = Readers::default();
        (1..=140).for_each(|seq| say(&mut readers, seq));
        assert_eq!(heard(&mut join(&mut readers, 0, 139)), [139, 140]);
        assert!(!readers.is_overwhelmed(), "nobody was waiting for those lines");
    }

    #[test]
    fn closed_sockets_are_forgotten_in_a_silent_lobby() {
        let (mut readers, _) = crowd(100);
        readers.look_for_closed();
        finish(&mut readers);
        assert!(readers.is_empty());
    }
}
