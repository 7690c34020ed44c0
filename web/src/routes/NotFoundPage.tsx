import { ArrowLeft } from "lucide-react";
import { Link } from "wouter";
import { CardFan } from "../cards/CardFan";
import { t } from "../i18n";
import { JoinForm } from "../room/door/JoinForm";
import { buttonClass } from "../ui/Button";
import { SiteLayout } from "../ui/SiteLayout";

export function NotFoundPage() {
  return (
    <SiteLayout className="mx-auto flex w-full max-w-lg flex-col items-center justify-center gap-4 py-4 text-center">
      <CardFan cards={["red-4", "yellow-0", "blue-4"]} className="mb-5 w-20 [--spread:14deg]! sm:w-28" />
      <h1 className="text-balance font-black text-3xl tracking-tight sm:text-4xl">{t("site.notFound.title")}</h1>
      <p className="text-muted">{t("site.notFound.body")}</p>
      <div className="w-full max-w-sm text-start">
        <JoinForm />
      </div>
      <Link to="/" className={buttonClass({ variant: "ghost" })}>
        <ArrowLeft />
        {t("site.notFound.home")}
      </Link>
    </SiteLayout>
  );
}
