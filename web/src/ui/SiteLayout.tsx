import type { ReactNode } from "react";
import { Link, useRoute } from "wouter";
import { t } from "../i18n";
import { LanguageButton } from "./LanguageButton";
import { Logo } from "./Logo";

const NAV_LINK =
  "flex min-h-11 items-center whitespace-nowrap rounded-full px-2.5 font-extrabold text-sm hover:bg-ivory/12 aria-[current=page]:text-brass sm:px-4 sm:text-base";

function NavLink({ to, children }: { to: string; children: ReactNode }) {
  const [isHere] = useRoute(to);
  return (
    <Link to={to} aria-current={isHere ? "page" : undefined} className={NAV_LINK}>
      {children}
    </Link>
  );
}

/** The frame of every page that is not a table. */
export function SiteLayout({ children, className = "" }: { children: ReactNode; className?: string }) {
  return (
    <div className="lamplight">
      <div className="mx-auto flex min-h-dvh max-w-6xl flex-col px-4 sm:px-8 2xl:max-w-7xl">
        <header className="flex flex-wrap items-center justify-between py-2 sm:py-3">
          <Link to="/" className="flex min-h-11 items-center rounded-lg">
            <Logo className="text-3xl" />
          </Link>
          <nav aria-label={t("site.navigation")} className="-me-2.5 flex sm:-me-4">
            <NavLink to="/rules">{t("site.rules")}</NavLink>
            <NavLink to="/wild8">{t("site.join")}</NavLink>
            <LanguageButton className="max-sm:hidden" />
          </nav>
        </header>
        <noscript className="panel mb-4 p-3 text-center">{t("site.needsScript")}</noscript>
        <main className={`flex-1 ${className}`}>{children}</main>
        <footer className="grid justify-items-center gap-3 text-balance py-6 text-center text-muted text-sm">
          <LanguageButton variant="secondary" className="sm:hidden" />
          {t("site.footer")}
        </footer>
      </div>
    </div>
  );
}
