import { ArrowRight, Link as Chain, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { CardFace } from "../../cards/CardFace";
import { CardFan } from "../../cards/CardFan";
import { NO_MERCY_TITLE, NO_MERCY_UNBROKEN } from "../../cards/title";
import { t } from "../../i18n";
import { rich } from "../../i18n/rich";
import type { Card } from "../../protocol.gen";
import { useChatCap } from "../../room/table/useChatCap";
import { buttonClass } from "../../ui/Button";
import { SiteLayout } from "../../ui/SiteLayout";
import { Company } from "./Company";
import { LiveTables, useLiveTables } from "./LiveTables";
import { NoMercyArt } from "./NoMercyArt";
import { Record } from "./Record";

const HAND: Card[] = ["red-7", "red-skip", "yellow-draw2", "green-reverse", "blue-8", "wild-draw4", "wild"];
const MAYHEM_HAND: Card[] = ["green-skip-all", "wild-roulette", "wild-draw10"];
const STEPS = [
  ["table", "red-1"],
  ["link", "yellow-2"],
  ["uno", "blue-3"],
] as const;

const PANEL = "group panel flex min-w-0 flex-col overflow-hidden shadow-[0_24px_60px_rgb(0_0_0/0.3)]";
const BUTTONS =
  "mt-auto flex flex-wrap gap-2 pt-2 short:pt-2 *:max-w-full *:flex-[1_0_auto] short:*:min-h-11 short:*:px-3 short:*:text-sm sm:gap-3 sm:pt-4";

/** On a phone the lesser games are half as wide, and each game's button comes before its description. */
const PHONE = {
  main: { panel: "max-sm:col-span-full", art: "h-26", title: "text-2xl", tag: "text-sm", buttons: "max-sm:*:min-h-12" },
  lesser: {
    panel: "",
    art: "h-18",
    title: "max-sm:sr-only",
    tag: "text-xs max-sm:mx-auto",
    buttons: "max-sm:*:min-h-11 max-sm:*:px-2 max-sm:*:text-base max-sm:[&_svg]:hidden",
  },
};

type GameProps = {
  game: "wild8" | "solo" | "mayhem";
  title: string;
  art: ReactNode;
  glow: string;
  className?: string;
  children: ReactNode;
};

function Game({ game, title, art, glow, className = "", children }: GameProps) {
  const main = game === "wild8";
  const phone = main ? PHONE.main : PHONE.lesser;
  return (
    <section className={`${PANEL} ${phone.panel} ${className}`}>
      <div className={`@container relative bg-radial-[at_50%_70%] ${glow}`}>
        <div
          className={`flex short:h-28 items-center justify-center overflow-hidden sm:h-52 lg:h-64 2xl:h-80 ${phone.art}`}
        >
          {art}
        </div>
        {main && <Record />}
      </div>
      <div className="flex flex-1 flex-col p-3 pt-2 short:pt-2 sm:p-4 lg:p-6">
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h2 className={`font-black sm:text-2xl lg:text-3xl ${phone.title}`}>{title}</h2>
          <p className={`font-extrabold text-brass sm:text-sm ${phone.tag}`}>{t(`home.${game}.tag`)}</p>
        </div>
        <p
          className={`mt-0.5 short:hidden flex-1 text-muted leading-snug ${main ? "max-sm:hidden" : "max-sm:order-last max-sm:mt-2 max-sm:text-center max-sm:text-sm"}`}
        >
          {t(`home.${game}.body`)}
        </p>
        <div className={`${BUTTONS} ${phone.buttons}`}>{children}</div>
      </div>
    </section>
  );
}

function Steps() {
  const cap = useChatCap();
  return (
    <section className="mt-14 mb-6">
      <h2 className="mb-6 text-center font-black text-2xl sm:text-3xl">{t("home.steps")}</h2>
      <ol className="mx-auto grid max-w-md gap-6 lg:max-w-none lg:grid-cols-3">
        {STEPS.map(([step, card]) => (
          <li key={step} className="flex items-start gap-4 px-1">
            <CardFace card={card} className="mt-1 w-12 shrink-0 -rotate-6 rounded-card shadow-card" />
            <div>
              <h3 className="font-black text-lg">{t(`home.step.${step}.title`)}</h3>
              <p className="text-muted leading-snug">{t(`home.step.${step}.body`, { cap })}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HomePage() {
  const tables = useLiveTables();
  return (
    <SiteLayout className="flex flex-col justify-center">
      {/* The tables lie where the headline was, so that nothing which can be pressed moves when they come. */}
      <div className="relative short:mt-0 mb-4 short:mb-4 sm:mt-3 sm:mb-8">
        <div className={`text-center ${tables.length > 0 ? "opacity-0" : ""}`}>
          <h1 className="font-black short:text-4xl text-3xl leading-none tracking-tight sm:text-5xl lg:text-6xl 2xl:text-7xl">
            {rich("home.headline", { accent: (words) => <span className="inline-block text-brass">{words}</span> })}
          </h1>
          <p className="mt-2 short:hidden text-balance text-sm leading-snug sm:mt-3 sm:text-xl">{t("home.lead")}</p>
        </div>
        {tables.length > 0 && <LiveTables tables={tables} />}
      </div>
      <div className="grid short:grid-cols-[3fr_2fr] gap-3 max-sm:grid-cols-2 sm:gap-5 md:grid-cols-[3fr_2fr] xl:grid-cols-[15fr_8fr_8fr]">
        <Game
          game="wild8"
          title="Wild8"
          glow="from-[#2f9a6c] to-[#11493a] to-80% has-data-record:from-[#1c6b4c]"
          art={
            <>
              <Company />{" "}
              <CardFan
                cards={HAND}
                className="mb-[6%] w-[21cqw] max-w-13 short:max-w-14 origin-top max-sm:translate-y-1/8 max-sm:scale-85 sm:translate-y-2/5 sm:scale-78 short:translate-y-0 short:scale-100 sm:group-has-data-record:-translate-y-1/5 sm:group-has-data-record:scale-50 short:group-has-data-record:hidden max-sm:group-has-data-record:hidden sm:max-w-26 lg:max-w-32 2xl:max-w-40"
              />
            </>
          }
        >
          <Link to="/wild8?play=bots" className={buttonClass({ variant: "primary", size: "lg" })}>
            <Play className="fill-current" />
            {t("home.wild8.bots")}
          </Link>
          <Link to="/wild8" className={buttonClass({ size: "lg" })}>
            <Chain />
            {t("home.wild8.friends")}
          </Link>
        </Game>
        <Game
          game="solo"
          title={NO_MERCY_TITLE.join(" ")}
          glow="from-[#8f2430] to-[#2a1119] to-80%"
          art={<NoMercyArt className="w-[27cqw] max-w-11 short:max-w-16 sm:max-w-28 lg:max-w-36" />}
        >
          <Link to="/no-mercy" className={buttonClass({ size: "lg" })}>
            {t("home.solo.play", { game: NO_MERCY_UNBROKEN })}
            <ArrowRight />
          </Link>
        </Game>
        <Game
          game="mayhem"
          title={t("table.preset.mayhem.name")}
          glow="from-[#6b3fb0] to-[#1f1538] to-80%"
          className="sm:max-xl:col-span-full"
          art={
            <CardFan
              cards={MAYHEM_HAND}
              className="w-[30cqw] max-w-10 short:max-w-14 [--spread:11deg]! sm:max-w-26 lg:max-w-32"
            />
          }
        >
          <Link to="/wild8?play=mayhem" className={buttonClass({ size: "lg" })}>
            {t("home.mayhem.play")}
            <ArrowRight />
          </Link>
        </Game>
      </div>
      <Steps />
    </SiteLayout>
  );
}
