//! The model client, against stand-ins that behave as OpenAI and Ollama are documented to.
#![allow(clippy::unwrap_used)]

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use axum::{Json, Router, http::StatusCode, routing::post};
use serde_json::{Value, json};
use tokio::{io::AsyncReadExt, net::TcpListener, time::timeout};
use wild8_chat::{Audience, ChatBot, ModelSettings};

const ANSWER: &str = "Not at this table.";
const PATIENCE: Duration = Duration::from_secs(60);
/// What these models spend on thinking, when they do.
const THOUGHT_TOKENS: u64 = 900;

type Response = (StatusCode, Value);

fn bot(listener: &TcpListener, calls_per_hour: u32, timeout: Duration) -> ChatBot {
    let url = format!("http://{}", listener.local_addr().unwrap());
    ChatBot::with_model(ModelSettings {
        url,
        model: "any".into(),
        key: None,
        calls_per_hour,
        timeout,
    })
    .unwrap()
}

async fn is_answered(bot: &ChatBot) -> bool {
    bot.reply("can u stack", Audience::Room).await == ANSWER
}

/// For each of two questions, whether the model answered it and how many calls that took.
async fn two_questions(
    budget: u32,
    server: impl Fn(&Value) -> Response + Clone + Send + Sync + 'static,
) -> [(bool, usize); 2] {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (bot, calls) = (bot(&listener, budget, PATIENCE), Arc::new(AtomicUsize::new(0)));
    let counted = calls.clone();
    let respond = async move |Json(request): Json<Value>| {
        counted.fetch_add(1, SeqCst);
        let (status, body) = server(&request);
        (status, Json(body))
    };
    let routes = Router::new().route("/v1/chat/completions", post(respond));
    tokio::spawn(axum::serve(listener, routes).into_future());
    let ask = async || (is_answered(&bot).await, calls.swap(0, SeqCst));
    [ask().await, ask().await]
}

fn generate(limit: &Value, thinks: bool) -> Response {
    let ran_out = thinks && limit.as_u64().unwrap() < THOUGHT_TOKENS;
    let (content, reason) = if ran_out { ("", "length") } else { (ANSWER, "stop") };
    let choice = json!({ "message": { "content": content }, "finish_reason": reason });
    (StatusCode::OK, json!({ "choices": [choice] }))
}

fn refuse(message: &str, param: Option<&str>, code: Option<&str>) -> Response {
    let error = json!({ "message": message, "param": param, "code": code });
    (StatusCode::BAD_REQUEST, json!({ "error": error }))
}

fn openai_reasoning(request: &Value, efforts: &[&str]) -> Response {
    for param in ["max_tokens", "temperature"] {
        if request.get(param).is_some() {
            return refuse("Unsupported parameter", Some(param), Some("unsupported_parameter"));
        }
    }
    let effort = request["reasoning_effort"].as_str().unwrap();
    if !efforts.contains(&effort) {
        return refuse("Unsupported value", Some("reasoning_effort"), Some("unsupported_value"));
    }
    generate(&request["max_completion_tokens"], effort != "none")
}

#[tokio::test]
async fn openais_reasoning_models_answer_the_first_question_and_then_take_one_call() {
    let newest = |request: &Value| openai_reasoning(request, &["none", "low"]);
    assert_eq!(two_questions(99, newest).await, [(true, 2), (true, 1)]);
    let o_series = |request: &Value| openai_reasoning(request, &["low", "medium"]);
    assert_eq!(two_questions(99, o_series).await, [(true, 4), (true, 1)]);
    assert_eq!(two_questions(3, o_series).await, [(false, 3), (false, 0)], "within the budget");
}

#[tokio::test]
async fn a_model_that_takes_no_effort_is_sent_none() {
    let plain = |request: &Value| match request.get("reasoning_effort") {
        Some(_) => refuse("Unrecognized request argument supplied: reasoning_effort", None, None),
        None => generate(&request["max_tokens"], false),
    };
    assert_eq!(two_questions(99, plain).await, [(true, 2), (true, 1)]);
}

#[tokio::test]
async fn ollama_is_given_a_limit_that_it_heeds_and_told_not_to_think() {
    let ollama = |request: &Value| {
        assert!(request["max_tokens"].is_u64());
        generate(&request["max_tokens"], request["reasoning_effort"] != "none")
    };
    assert_eq!(two_questions(99, ollama).await, [(true, 1), (true, 1)]);
    let always_thinks = |request: &Value| generate(&request["max_tokens"], true);
    assert_eq!(two_questions(99, always_thinks).await, [(false, 1), (true, 1)]);
}

#[tokio::test]
async fn only_a_model_that_spent_its_tokens_on_thinking_gets_more() {
    for (message, reason, gets_more) in [
        (json!({ "content": "And then" }), "length", false),
        (json!({ "content": null }), "content_filter", false),
        (json!({ "content": "Hmm.</think>Yes, yo" }), "length", true),
        (json!({ "content": "Yes, yo", "reasoning_content": "Hmm." }), "length", true),
    ] {
        let cut_short = move |request: &Value| {
            if request["max_tokens"].as_u64() >= Some(THOUGHT_TOKENS) {
                return generate(&request["max_tokens"], false);
            }
            let choice = json!({ "message": message, "finish_reason": reason });
            (StatusCode::OK, json!({ "choices": [choice] }))
        };
        assert_eq!(two_questions(99, cut_short).await, [(false, 1), (gets_more, 1)]);
    }
}

#[tokio::test]
async fn a_late_call_is_not_hung_up_on() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    assert!(!is_answered(&bot(&listener, 99, Duration::from_millis(1))).await);

    let (mut call, _) = timeout(PATIENCE, listener.accept()).await.unwrap().unwrap();
    let mut start = [0; 4];
    call.read_exact(&mut start).await.unwrap();
    assert_eq!(&start, b"POST");
    let hung_up =
        timeout(Duration::from_millis(100), call.read_to_end(&mut Vec::new())).await.is_ok();
    assert!(!hung_up);
}
