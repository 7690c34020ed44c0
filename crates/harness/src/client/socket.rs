use futures_util::{SinkExt, StreamExt, future::try_join_all};
use reqwest::header::HeaderName;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message as Frame, client::IntoClientRequest},
};

use super::{ChatLine, Failure, Message, PATIENCE, State, View};

/// A room's or the lobby's socket. It reads only when asked to, and keeps all that it has read.
pub struct Socket {
    /// The latest state read; blank in the lobby.
    pub state: State,
    pub messages: Vec<Message>,
    /// The text of each of `messages`.
    pub frames: Vec<String>,
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    commands: u64,
}

impl std::fmt::Debug for Socket {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.state.fmt(f)
    }
}

impl Socket {
    pub(super) async fn open(url: &str, headers: &[(&str, &str)]) -> Result<Socket, Failure> {
        let mut request = url.into_client_request().map_err(Failure::broken)?;
        for (name, value) in headers {
            let name: HeaderName = name.parse().map_err(Failure::broken)?;
            request.headers_mut().insert(name, value.parse().map_err(Failure::broken)?);
        }
        let opening = timeout(PATIENCE, connect_async_with_config(request, None, true));
        let (stream, _) = opening.await.map_err(Failure::broken)?.map_err(|error| match error {
            tungstenite::Error::Http(response) => {
                let body = response.body().as_deref().unwrap_or_default();
                Failure::from_response(response.status().as_u16(), body)
            }
            error => Failure::broken(error),
        })?;
        Ok(Socket {
            state: State::default(),
            messages: vec![],
            frames: vec![],
            stream,
            commands: 0,
        })
    }

    pub fn view(&self) -> &View {
        &self.state.view
    }

    /// The latest view as it was sent, with the fields that [`View`] leaves out.
    pub fn raw_view(&self) -> Value {
        let mut frames = self.frames.iter().filter_map(|frame| frame.parse::<Value>().ok());
        frames.rfind(|frame| frame["type"] == "state").unwrap_or_default()["view"].take()
    }

    pub fn states(&self) -> impl Iterator<Item = &State> {
        self.messages.iter().filter_map(|message| match message {
            Message::State(state) => Some(&**state),
            _ => None,
        })
    }

    pub fn chat(&self) -> impl Iterator<Item = &ChatLine> {
        self.messages.iter().filter_map(|message| match message {
            Message::Chat(line) => Some(line),
            _ => None,
        })
    }

    /// Sends any frame, and waits for no answer.
    pub async fn send(&mut self, frame: impl Into<Frame>) -> Result<(), Failure> {
        let sent = timeout(PATIENCE, self.stream.send(frame.into())).await;
        sent.map_err(Failure::broken)?.map_err(|_| Failure::Closed(None))
    }

    pub async fn next(&mut self) -> Result<Message, Failure> {
        let text = timeout(PATIENCE, self.next_text()).await;
        let text =
            text.map_err(|_| Failure::broken(("nothing came after", self.frames.last())))??;
        let message: Message =
            serde_json::from_str(&text).map_err(|error| Failure::broken((error, &text)))?;
        if let Message::State(state) = &message {
            self.state = (**state).clone();
        }
        self.frames.push(text);
        self.messages.push(message.clone());
        Ok(message)
    }

    async fn next_text(&mut self) -> Result<String, Failure> {
        loop {
            match self.stream.next().await {
                Some(Ok(Frame::Text(text))) => return Ok(text.to_string()),
                Some(Ok(Frame::Close(frame))) => {
                    return Err(Failure::Closed(frame.map(|frame| frame.code.into())));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(Failure::Closed(None)),
            }
        }
    }

    /// Sends a command with a new `id`, and reads up to its answer.
    pub async fn command(&mut self, mut command: Value) -> Result<(), Failure> {
        self.commands += 1;
        let ours = format!("c{}", self.commands);
        command["id"] = json!(ours);
        self.send(command.to_string()).await?;
        loop {
            match self.next().await? {
                Message::Ok { id } if id == ours => return Ok(()),
                Message::Error { id: Some(id), code, message } if id == ours => {
                    return Err(Failure::Refused { status: None, code, message });
                }
                _ => {}
            }
        }
    }

    /// Reads all that the server had sent before now.
    pub async fn sync(&mut self) -> Result<&View, Failure> {
        self.command(json!({ "type": "ping" })).await?;
        Ok(self.view())
    }

    /// Reads until the latest view is `wanted`, which it may be already.
    pub async fn until(&mut self, wanted: impl Fn(&View) -> bool) -> Result<&View, Failure> {
        while !wanted(self.view()) {
            self.next().await?;
        }
        Ok(self.view())
    }

    /// Reads until the server ends the socket, and returns the close code if it gave one.
    pub async fn closed(&mut self) -> Result<Option<u16>, Failure> {
        loop {
            match self.next().await {
                Ok(_) => {}
                Err(Failure::Closed(code)) => return Ok(code),
                Err(failure) => return Err(failure),
            }
        }
    }

    /// Says goodbye, and waits until the server has let go of the connection.
    pub async fn close(mut self) -> Result<(), Failure> {
        self.send(Frame::Close(None)).await?;
        let rest = async { while let Some(Ok(_)) = self.stream.next().await {} };
        timeout(PATIENCE, rest).await.map_err(Failure::broken)
    }

    /// Waits for this seat's turn and makes [`View::listed_move`]. `false` once the round is over.
    pub async fn play_listed_move(&mut self) -> Result<bool, Failure> {
        self.until(|view| view.status == "finished" || view.listed_move().is_some()).await?;
        let Some(command) = self.view().listed_move() else { return Ok(false) };
        let seen = self.state.version;
        match self.command(command).await {
            // A timer, a catch or another tab got there first.
            Err(refusal)
                if self.state.version > seen
                    && matches!(refusal.code(), "stale_step" | "illegal_move") => {}
            outcome => outcome?,
        }
        Ok(true)
    }
}

/// Plays listed moves on every socket until each has seen the round end.
pub async fn play_out(sockets: impl IntoIterator<Item = &mut Socket>) -> Result<(), Failure> {
    try_join_all(sockets.into_iter().map(play_to_the_end)).await.map(drop)
}

async fn play_to_the_end(socket: &mut Socket) -> Result<(), Failure> {
    socket.sync().await?;
    while socket.play_listed_move().await? {}
    Ok(())
}
