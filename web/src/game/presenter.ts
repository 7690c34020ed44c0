import type { Message } from "../i18n";
import type { Beat } from "./beats";
import type { Cue } from "./cues";
import { Director } from "./director";
import { type BigMoment, heatOfMoment } from "./moments";
import type { Access, ShownCue, State } from "./state";
import type { Caption, Line, Style } from "./style";
import type { Surroundings } from "./surroundings";

const NOTICE_MS = 4000;
const LASTING_MS = 10_000;
/** How long a cue stays once its delay is over. */
const CUE_MS: Record<ShownCue["type"], number> = {
  stamp: 1300,
  flight: 500,
  discard: 900,
  hand: 1000,
  suspense: 0,
  lost_hand: 1300,
  headline: 3500,
  expression: 1500,
  moment: 1500,
};
const CUES_KEPT = 40;
const SPOKEN_KEPT = 8;

type Passing = "caption" | "lasting" | "notice";

const CLEARED: Pick<State, Passing> = { caption: null, lasting: [], notice: null };

/** Puts words, cues and sounds on show, and takes each away when it has had its time. */
export class Presenter {
  #state: Access;
  #style: Style;
  #world: Surroundings;
  #director: Director;
  #lastId = 0;
  #expiries = new Map<Passing, () => void>();

  constructor(state: Access, style: Style, world: Surroundings) {
    this.#state = state;
    this.#style = style;
    this.#world = world;
    this.#director = new Director(world.clock, (moment) => this.#showMoment(moment));
  }

  close(): void {
    this.#director.clear();
  }

  /** Of beats that were skipped, only the last is heard. */
  showBeats(beats: readonly Beat[], skipped: boolean): void {
    const last = beats.at(-1);
    if (!last) return;
    if (last.picture.step !== this.#state.get().picture.step) this.#director.moveOn();
    for (const { line, picture } of beats) {
      if (picture.round === 0 && this.#state.get().picture.round !== 0) {
        this.#director.clear();
        this.#state.set({ ...CLEARED, cues: [], picture });
      }
      if (line) this.showLine(line);
    }
    this.#state.set({ picture: last.picture });
    this.showCues(skipped ? last.cues : beats.flatMap(({ cues }) => cues));
  }

  showLine({ caption, lasting, notice, spoken }: Line): void {
    if (caption !== undefined) {
      this.#state.set({ caption, notice: null });
      this.#expire("caption", this.#style.pace().captionMs);
    }
    if (lasting?.length) {
      this.#state.set({ lasting });
      this.#expire("lasting", LASTING_MS);
    }
    if (notice) this.showNotice(notice);
    if (spoken) this.say(spoken);
  }

  showNotice(caption: Caption): void {
    this.#state.set({ notice: { ...caption, id: ++this.#lastId } });
    this.#expire("notice", this.#style.pace().captionMs ?? NOTICE_MS);
  }

  say(text: readonly Message[]): void {
    if (text.length === 0) return;
    this.#state.set({ spoken: [...this.#state.get().spoken, { id: ++this.#lastId, text }].slice(-SPOKEN_KEPT) });
  }

  showCues(cues: readonly Cue[]): void {
    for (const cue of cues) {
      if (cue.type === "sound") this.#world.playSound(cue.name, cue.delayMs);
      // CSS can hold back a flight or a stamp, but not a change of face.
      if (cue.type === "expression") this.#world.clock.after(cue.delayMs, () => this.#putUp([{ ...cue, delayMs: 0 }]));
      if (cue.type === "moment") this.#director.add(cue.moment, cue.delayMs);
    }
    this.#putUp(cues.filter((cue) => cue.type !== "sound" && cue.type !== "expression" && cue.type !== "moment"));
  }

  #showMoment(moment: BigMoment): void {
    const { kind } = moment;
    // A call and a win have their own tunes, which are never dropped.
    const sound = kind === "uno" || kind === "out" ? "burst" : kind;
    this.#world.playSound(sound, 0, heatOfMoment(moment));
    if (!this.#world.isHidden()) this.#putUp([{ type: "moment", moment, delayMs: 0 }]);
  }

  #putUp(cues: readonly Exclude<Cue, { type: "sound" }>[]): void {
    if (cues.length === 0) return;
    const visible = cues.map((cue) => ({ ...cue, id: ++this.#lastId }));
    this.#state.set({ cues: [...this.#state.get().cues, ...visible].slice(-CUES_KEPT) });
    for (const type of new Set(visible.map((cue) => cue.type))) {
      const batch = visible.filter((cue) => cue.type === type);
      this.#world.clock.after(Math.max(...batch.map(({ delayMs }) => delayMs)) + CUE_MS[type], () => {
        this.#state.set({ cues: this.#state.get().cues.filter((cue) => !batch.includes(cue)) });
      });
    }
  }

  #expire(what: Passing, afterMs: number | undefined): void {
    this.#expiries.get(what)?.();
    if (afterMs === undefined) return;
    const clear = () => this.#state.set({ [what]: CLEARED[what] });
    this.#expiries.set(what, this.#world.clock.after(afterMs, clear));
  }
}
