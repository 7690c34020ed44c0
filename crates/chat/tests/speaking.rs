use wild8_chat::{Audience, ChatBot, Company, Table};
use wild8_rules::RuleSetName;

fn misjudged(messages: &'static str, should_speak: bool) -> Vec<&'static str> {
    let bot = ChatBot::built_in();
    let messages = messages.split('|').map(str::trim);
    messages.filter(|text| bot.speaks_to(text, false) != should_speak).collect()
}

#[test]
fn it_speaks_when_addressed_or_asked_about_the_game() {
    let messages = "hi bot | @bot what's the weather | @Wild8 Bot hello | Wild8 Bot, tell me a joke
        | thanks bot! | bot, is it raining? | what's the capital of France, bot? | can u stack
        | whats the arrow one | plus 2? | How do I call UNO? | guys how do i invite my friend
        | what does skip do | what happens if time runs out | What cards does Mia have?
        | how do you win | does anyone know how to change my name | what are the rules
        | how many cards do you start with? | do you have to say uno? | how do i play
        | Bot what is your name | hey bot what does Ann have | can I stack a +2 on a +2?
        | What is a reverse card? | how long is a turn? | is there a timer | what do you think bot
        | ok bot tell a joke | When do I say UNO | what if i cant play | anyone know what +4 does?";
    assert_eq!(misjudged(messages, true), [""; 0]);
}

#[test]
fn it_stays_out_of_talk_between_people() {
    let messages = "hi everyone | gg | good game Mia | how are you? | what's for dinner? | UNO!
        | Mia, can you skip him? | why did you skip me? | do you have a red? | anyone want a rematch?
        | rematch? | mum how do i play a wild | @Ann what does skip do? | the bot is winning
        | I hate wild cards | take that +4 | your turn Bo | are you ready? | whose turn is it?
        | who played that? | thanks dad | that bot got lucky | lol | what a great game | both of us
        | can you hear me? | Tengo 10 años | is grandma coming? | what time is it? | nice skip
        | did you eat yet? | can you pass the crisps? | who wants to play? | what did you draw?
        | Bo are you there? | should we start? | is everyone ready? | where are you? | how was school
        | who skipped me? | can you believe that +4? | hello? | anyone there? | good luck all
        | I'll call you later | what's your name? | shall we play again? | why is dad so slow?
        | is uncle joe joining us? | is that your last card? | can someone let the dog out?";
    assert_eq!(misjudged(messages, false), [""; 0]);
}

#[test]
fn it_keeps_a_lone_player_company() {
    assert!(ChatBot::built_in().speaks_to("what's for dinner?", true));
}

#[tokio::test]
async fn among_people_who_seated_no_bot_it_waits_to_be_called() {
    let speaks = async |text| {
        let table = Table::typical(RuleSetName::Wild8);
        ChatBot::built_in().respond(text, table, Company::People, Audience::Room).await.is_some()
    };
    for text in [
        "@Wild8 Bot how do I play?",
        "bot is 8 wild",
        "bot can i stack",
        "help",
        "ayuda",
        "机器人，怎么玩？",
        "someone is being mean to me",
        "a man keeps asking where i live",
    ] {
        assert!(speaks(text).await, "{text}");
    }
    for text in [
        "how do I play?",
        "mum help",
        "da wo ich wohne regnet es gerade",
        "help me out here mum",
        "what school do you go to now",
        "thats so mean lol",
        "you are so mean dad",
        "that +4 is killing me",
        "¿a quién le toca ahora?",
    ] {
        assert!(!speaks(text).await, "{text}");
    }
}
