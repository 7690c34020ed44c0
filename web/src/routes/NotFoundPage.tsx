import { Link } from "@tanstack/react-router";
import { CardFan } from "../cards/CardFan";
import { JoinForm } from "../room/door/JoinForm";
import { notFoundText } from "../text/site";
import { buttonClass } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { SiteLayout } from "../ui/SiteLayout";

export function NotFoundPage() {
  return (
    <SiteLayout className="mx-auto flex w-full max-w-lg flex-col items-center justify-center gap-4 py-4 text-center">
      <CardFan cards={["red-4", "yellow-0", "blue-4"]} className="mb-5 w-20 [--spread:14deg]! sm:w-28" />
      <h1 className="text-balance font-black text-3xl tracking-tight sm:text-4xl">{notFoundText.title}</h1>
      <p className="text-muted">{notFoundText.body}</p>
      <div className="w-full max-w-sm text-left">
        <JoinForm />
      </div>
      <Link to="/" className={buttonClass({ variant: "ghost" })}>
        <Icon name="back" />
        {notFoundText.home}
      </Link>
    </SiteLayout>
  );
}
