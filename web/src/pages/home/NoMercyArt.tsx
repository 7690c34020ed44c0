import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";

const CARD = "absolute w-full rounded-card shadow-card duration-300 motion-safe:transition-[translate]";

/** A draw stack piling up on a tilted table. */
export function NoMercyArt({ className }: { className: string }) {
  return (
    <div className={`perspective-midrange ${className}`}>
      <div className="relative aspect-5/7 rotate-x-32">
        <CardBack rules="no_mercy" className={`${CARD} top-[5%] -left-[82%] -rotate-12`} />
        <CardBack rules="no_mercy" className={`${CARD} -left-[80%] -rotate-9`} />
        <CardFace card="blue-draw2" className={`${CARD} left-[28%] -rotate-8`} />
        <CardFace card="yellow-draw2" className={`${CARD} top-[2%] left-[54%] rotate-5`} />
        <CardFace card="wild-draw4" className={`${CARD} group-hover:-translate-y-2 left-[80%] rotate-16`} />
      </div>
    </div>
  );
}
