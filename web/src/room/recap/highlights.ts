import type { Scorecard, Seat } from "../../protocol.gen";

export type Highlight =
  | { kind: "catches" | "comeback" | "wilds" | "actions" | "close" | "collector" | "played"; count: number }
  | { kind: "uno" | "clean" | "company" };

/** All that can honestly be said of one round, the most striking first. */
function candidates(card: Scorecard, won: boolean): Highlight[] {
  const options: Array<Highlight | false> = [
    card.catches > 0 && { kind: "catches", count: card.catches },
    won && card.cards_left === 0 && card.most_cards >= 10 && { kind: "comeback", count: card.most_cards },
    card.drew === 0 && card.played >= 4 && { kind: "clean" },
    card.wilds >= 2 && { kind: "wilds", count: card.wilds },
    card.actions >= 3 && { kind: "actions", count: card.actions },
    !won && !card.folded && card.cards_left > 0 && card.cards_left <= 2 && { kind: "close", count: card.cards_left },
    card.uno_calls > 0 && { kind: "uno" },
    !card.knocked_out && card.most_cards >= 10 && { kind: "collector", count: card.most_cards },
    card.played > 0 && { kind: "played", count: card.played },
  ];
  return options.filter((option) => option !== false);
}

/** One kind word for each seat, different from the others' where the round allows. */
export function highlights(recap: readonly Scorecard[], winner: Seat | null): Highlight[] {
  const used = new Set<Highlight["kind"]>();
  return recap.map((card, seat) => {
    const options = candidates(card, seat === winner);
    const highlight = options.find(({ kind }) => !used.has(kind)) ?? options[0] ?? { kind: "company" };
    used.add(highlight.kind);
    return highlight;
  });
}
