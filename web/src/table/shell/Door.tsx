import { Link } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { CardFan } from "../../cards/CardFan";
import type { Card } from "../../protocol.gen";
import { JoinForm } from "../../room/door/JoinForm";
import { doorText, shellText } from "../../text/table";
import { Button, buttonClass } from "../../ui/Button";
import { SiteLayout } from "../../ui/SiteLayout";
import { isTemporary, type Obstacle } from "../model/door";

const PICTURES: Record<Obstacle, Card[]> = {
  full: ["yellow-2", "green-3", "blue-4"],
  started: ["green-7", "yellow-reverse", "red-draw2"],
  trouble: ["blue-reverse", "yellow-reverse", "green-reverse"],
  unknown: ["red-4", "yellow-0", "blue-4"],
  blocked: ["blue-skip", "yellow-skip", "red-skip"],
  removed: ["green-skip", "red-skip", "yellow-skip"],
  left: ["blue-8", "wild", "red-8"],
};

/** Shown instead of the table: what happened, and what to do next. */
export function Door({ obstacle, onRejoin }: { obstacle: Obstacle; onRejoin?: () => void }) {
  const [title, advice] = doorText[obstacle];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = shellText.title(title);
    heading.current?.focus();
  }, [title]);

  return (
    <SiteLayout className="mx-auto flex w-full max-w-lg flex-col items-center justify-center gap-4 py-4 text-center">
      <CardFan cards={PICTURES[obstacle]} className="mb-5 w-20 [--spread:14deg]! sm:w-24" />
      <h1 ref={heading} tabIndex={-1} className="text-balance font-black text-3xl tracking-tight outline-none">
        {title}
      </h1>
      <p className="text-balance text-muted">{advice}</p>
      {isTemporary(obstacle) && (
        <p className="flex items-center gap-2 font-extrabold text-brass" role="status">
          <span className="spinner" />
          {obstacle === "trouble" ? doorText.retrying : doorText.watching}
        </p>
      )}
      {obstacle === "unknown" && (
        <div className="w-full max-w-sm text-left">
          <JoinForm />
        </div>
      )}
      <div className="mt-2 flex flex-wrap justify-center gap-3">
        <Link to="/wild8" className={buttonClass({ variant: obstacle === "unknown" ? "secondary" : "primary" })}>
          {doorText.newTable}
        </Link>
        {(obstacle === "left" || obstacle === "removed") && <Button onClick={onRejoin}>{doorText.rejoin}</Button>}
      </div>
    </SiteLayout>
  );
}
