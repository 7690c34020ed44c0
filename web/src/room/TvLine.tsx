import { Tv } from "lucide-react";
import { t } from "../i18n";
import { inviteLink } from "../net/invite";
import { useSession } from "./useSession";

/** Tells the host the least that they can type on a TV to reach the page that asks for the code. */
export function TvLine({ code, className = "" }: { code: string; className?: string }) {
  const session = useSession();
  if (!session) return null;
  const address = inviteLink(code, session, location.origin)
    .replace(/^https?:\/\//, "")
    .replace(`/play/${code}`, "/tv");
  return (
    <p className={`wrap-anywhere text-muted leading-tight ${className}`}>
      <Tv className="me-[0.35em] inline size-[1.15em] align-[-0.2em]" />
      {t("tv.line", { address })}
    </p>
  );
}
