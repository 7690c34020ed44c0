import { useEffect, useRef } from "react";
import { Link } from "wouter";
import { CardFan } from "../../cards/CardFan";
import { message, t, useTitle } from "../../i18n";
import type { Card } from "../../protocol.gen";
import { Button, buttonClass } from "../../ui/Button";
import { SiteLayout } from "../../ui/SiteLayout";
import { Spinner } from "../../ui/Spinner";
import { GuardedButton } from "../GuardedButton";
import { JoinForm } from "./JoinForm";
import { isTemporary, type Obstacle } from "./knock";
import { parseRoomCode } from "./room-code";

const PICTURES: Record<Obstacle, Card[]> = {
  full: ["yellow-2", "green-3", "blue-4"],
  started: ["green-7", "yellow-reverse", "red-draw2"],
  no_watching: ["yellow-skip", "green-skip", "blue-skip"],
  trouble: ["blue-reverse", "yellow-reverse", "green-reverse"],
  no_socket: ["blue-reverse", "red-skip", "green-reverse"],
  cookies: ["yellow-0", "yellow-skip", "yellow-0"],
  gone: ["red-4", "yellow-0", "blue-4"],
  blocked: ["blue-skip", "yellow-skip", "red-skip"],
  removed: ["green-skip", "red-skip", "yellow-skip"],
  left: ["blue-8", "wild", "red-8"],
};

function advice(obstacle: Obstacle, code: string): string {
  const parsed = parseRoomCode(code);
  const misread = obstacle === "gone" && typeof parsed !== "string" && parsed.id === "door.lookalike";
  return misread ? t(parsed) : t(`door.${obstacle}.advice`);
}

type Props = { obstacle: Obstacle; code: string; onRetry: () => void; onWatch?: () => void };

/** Shown instead of the table: what happened, and what to do next. */
export function Door({ obstacle, code, onRetry, onWatch }: Props) {
  const title = message(`door.${obstacle}.title`);
  const waitsOutside = obstacle === "full" || obstacle === "started";
  const hadSeat = obstacle === "left" || obstacle === "removed";
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(t("site.tabTitle", { news: title }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new obstacle is read out
  useEffect(() => heading.current?.focus(), [obstacle]);

  return (
    <SiteLayout className="mx-auto flex w-full max-w-lg flex-col items-center justify-center gap-4 py-4 text-center">
      <CardFan cards={PICTURES[obstacle]} className="mb-5 w-20 [--spread:14deg]! sm:w-24" />
      <h1 ref={heading} tabIndex={-1} className="text-balance font-black text-3xl tracking-tight outline-none">
        {t(title)}
      </h1>
      <p className="text-balance text-muted">{advice(obstacle, code)}</p>
      {waitsOutside && <p className="text-balance text-muted">{t("door.outside")}</p>}
      {isTemporary(obstacle) && (
        <p className="flex items-center gap-2 font-extrabold text-brass" role="status">
          <Spinner />
          {t(waitsOutside ? "door.watching" : "door.retrying")}
        </p>
      )}
      {obstacle === "gone" && (
        <div className="w-full max-w-sm text-start">
          <JoinForm />
        </div>
      )}
      <div className="mt-2 flex flex-wrap justify-center gap-3">
        {obstacle === "cookies" && (
          <Button variant="primary" onClick={onRetry}>
            {t("door.tryAgain")}
          </Button>
        )}
        {obstacle !== "cookies" && obstacle !== "no_socket" && (
          <Link to="/wild8" className={buttonClass({ variant: obstacle === "gone" ? "secondary" : "primary" })}>
            {t("door.newTable")}
          </Link>
        )}
        {hadSeat && <GuardedButton onPress={onRetry}>{t("door.rejoin")}</GuardedButton>}
        {hadSeat && onWatch && <GuardedButton onPress={onWatch}>{t("door.watch")}</GuardedButton>}
      </div>
    </SiteLayout>
  );
}
