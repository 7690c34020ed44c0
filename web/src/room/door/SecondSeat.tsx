import { useStore } from "zustand";
import { useGameState } from "../../hud/useGameState";
import { candidatesIn } from "./standing";
import type { Seated, Visit } from "./visit";
import { WhoAreYou } from "./WhoAreYou";

/** For a guest whom the link has seated again, in another browser: they give this seat up and ask for their first. */
export function SecondSeat({ game, visit }: Pick<Seated, "game"> & { visit: Visit }) {
  const earlier = useStore(visit, (state) => state.earlier);
  const { view } = useGameState(game);
  if (!view?.watchable) return null;
  const candidates = candidatesIn(view).filter(({ seat }) => {
    const { author, kept_for } = view.seats[seat] ?? {};
    return kept_for !== undefined || earlier.includes(author ?? "");
  });
  return (
    <WhoAreYou
      candidates={candidates}
      onClaim={(claim) => visit.ask(claim)}
      onNo={visit.dismissEarlier}
      className="px-3 short:order-1"
    />
  );
}
