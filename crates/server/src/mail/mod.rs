//! How sockets and requests reach the task of a room or of the lobby, and how it answers them.

mod directory;
mod listeners;
mod mailbox;

pub use directory::{Directory, Listing};
pub use listeners::{Listener, ListenerId, Listeners, Outgoing};
pub use mailbox::{Envelope, Inbox, Link, Mailbox, Request};
