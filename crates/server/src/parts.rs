use std::sync::Arc;

use wild8_chat::ChatBot;
use wild8_room::{Dealer, FairDealer};
use wild8_store::Store;

use crate::{Client, Clock, SystemClock};

/// What a server is made of. [`Parts::new`] gives the real clock and a fair deck.
#[non_exhaustive]
pub struct Parts {
    pub store: Arc<dyn Store>,
    pub client: Client,
    pub clock: Arc<dyn Clock>,
    pub dealer: Arc<dyn Dealer>,
    pub chat_bot: ChatBot,
}

impl Parts {
    pub fn new(store: Arc<dyn Store>, client: Client) -> Parts {
        let (clock, dealer) = (Arc::new(SystemClock), Arc::new(FairDealer));
        Parts { store, client, clock, dealer, chat_bot: ChatBot::built_in() }
    }
}
