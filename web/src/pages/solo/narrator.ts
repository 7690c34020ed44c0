import { isWild } from "../../cards/card";
import { type DealtView, isDealt } from "../../game/picture";
import type { Caption, EventOf, Line, Moment, Narrator, Remark, Style } from "../../game/style";
import { cardName, colorName, type Message, message, printedCardName } from "../../i18n";
import type { GameEvent } from "../../protocol.gen";
import { describeTable, greeting, prompt, refusal, winnerOf } from "./prompts";

const READING_MS = 900;
const PENALTY_READING_MS = 1500;

const sentences = (caption: Caption | null) => [...(caption?.text ?? []), ...(caption?.hint ?? [])];

const saying = (caption: Caption | null): Line | null => caption && { caption, spoken: sentences(caption) };

/** Adds to what was said last, so that the news and the prompt are read together. */
function amended(last: Caption | null, hint: Message[], alarm = false): Caption {
  if (!last) return { text: hint, alarm };
  return { text: last.text, hint: [...(last.hint ?? []), ...hint], alarm: alarm || last.alarm };
}

function tally({ seat, count, reason }: EventOf<"drew">, drawn: number, { view }: Moment): Caption {
  const you = seat === view.you;
  if (reason === "forgot_uno") return { text: [message("solo.forgotUno")], alarm: true };
  if (count === 0) return { text: [message("solo.nothingToDraw")] };
  if (reason === "stack") return { text: [message("solo.tookStack", { you, count })] };
  return { text: [message("solo.drew", { you, count: drawn })] };
}

/** Says who is next. */
function nextUp(view: DealtView, { events, picture }: Moment): Message[] {
  const { turn, stack } = view.round;
  const lastMove = events.findLast(({ type }) => type === "played" || type === "drew");
  const again = lastMove?.type === "played" && turn === picture.turn;
  if (turn === view.you) return again ? [message("solo.aiSkipped"), ...prompt(view)] : prompt(view);
  if (again) return [message("solo.youSkipped")];
  return stack > 0 ? [message("solo.aiFaces", { count: stack })] : [];
}

class SoloNarrator implements Narrator {
  /** Cards drawn in search of the play that comes next, which arrives as a frame of its own. */
  #searched = 0;

  drawing(event: EventOf<"drew">, drawn: number, moment: Moment): Line {
    return { caption: tally(event, drawn, moment) };
  }

  /** The other events show in what `closing` says, or cannot happen at this table. */
  event(event: GameEvent, moment: Moment): Line | null {
    if (event.type === "played") return this.#played(event, moment);
    if (event.type === "drew") return this.#drew(event, moment);
    if (event.type === "reshuffled") return { ...saying({ text: [message("solo.reshuffled")] }), readMs: READING_MS };
    // The last card is seen before the verdict covers it.
    if (event.type === "ended") return { readMs: READING_MS };
    if (event.type !== "uno_called" || event.seat === moment.view.you) return null;
    const spoken = [message("solo.aiUno")];
    return { caption: amended(moment.caption, spoken), spoken };
  }

  closing(moment: Moment): Line | null {
    const { view, before, events, picture } = moment;
    if (!isDealt(view) || view.round.step === before?.round?.step) return null;
    const { number, turn, drawn, stack } = view.round;
    const yours = turn === view.you;
    if (number !== picture.round || events.length === 0) {
      this.#searched = 0;
      const caption = greeting(view);
      return { caption, spoken: [describeTable(view), ...sentences(caption)], readMs: yours ? 0 : READING_MS };
    }
    const winner = winnerOf(view);
    if (winner) return { spoken: [message(`solo.result.${winner}.title`)] };
    if (!drawn && turn !== picture.turn) this.#searched = 0;
    const hint = nextUp(view, moment);
    if (hint.length === 0) return null;
    const spoken = yours && picture.turn !== turn ? [...hint, describeTable(view)] : hint;
    return { caption: amended(moment.caption, hint, yours && stack > 0), spoken };
  }

  remark(remark: Remark): Line | null {
    switch (remark.type) {
      case "refused":
        return saying(refusal(remark));
      case "wait":
        return saying({ text: [message("game.wait")] });
      case "asking_color":
        return { caption: { text: [message("solo.nameColor")] } };
      case "uno_called":
        return saying({ text: [message("solo.unoCalled")] });
      // Nobody jumps in at this table.
      case "beaten":
      case "interrupted":
        return null;
    }
  }

  #played({ seat, card: played, color }: EventOf<"played">, { view, picture }: Moment): Line | null {
    const name = printedCardName(played);
    const card = isWild(played) ? message("solo.wildAs", { card: name, color: colorName(color) }) : name;
    const count = this.#searched;
    this.#searched = 0;
    const id = picture.stack > 0 ? "solo.stacked" : count > 0 ? "solo.drewAndPlayed" : "solo.played";
    return saying({ text: [message(id, { you: seat === view.you, card, count })] });
  }

  #drew(event: EventOf<"drew">, moment: Moment): Line {
    const { count, reason, cards = [] } = event;
    this.#searched = reason === "turn" ? count : 0;
    const caption = tally(event, count, moment);
    const received = cards.length > 0 ? [message("solo.received", { cards: cards.map(cardName) })] : [];
    return {
      caption,
      spoken: [...caption.text, ...received],
      readMs: reason === "forgot_uno" ? PENALTY_READING_MS : 0,
    };
  }
}

/** One card at a time, with a short message for each move, so that the AI's play can be followed. */
export const soloStyle = (): Style => ({
  narrator: new SoloNarrator(),
  confirmsTouch: false,
  pace: () => ({
    trails: true,
    shuffleMs: 450,
    dealMs: () => 85,
    flightMs: 380,
    // A long draw hurries, so that it ends before the next play is due.
    drawMs: (count) => Math.min(260, Math.max(70, 1300 / count)),
    captionMs: 4500,
  }),
});
