import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { drawCount } from "../../cards/card";
import { type Message, message, t } from "../../i18n";
import { OptionPicture } from "../../room/table/OptionPicture";
import {
  DEFAULT_HOUSE_RULES,
  OPTIONS,
  type Option,
  optionHelp,
  optionLabel,
  optionName,
} from "../../room/table/options";
import { finePrint, stackExample, type TableRules } from "./guide";
import { ARROW, Captioned } from "./parts";

const LIST = "grid @3xl:grid-cols-3 @xl:grid-cols-2 gap-3";

type ItemProps = { option: Option; name: Message; help: Message; more?: Message | null; example?: ReactNode };

/** An `example` takes the place of the option's small picture. */
function Item({ option, name, help, more, example }: ItemProps) {
  return (
    <li className="panel grid content-center gap-2 p-3">
      <div className="flex items-center gap-3">
        {!example && <OptionPicture option={option} />}
        <div className={example ? "px-1" : undefined}>
          <h3 className="font-black text-lg leading-snug">{t(name)}</h3>
          <p className="text-muted leading-snug">{t(help)}</p>
        </div>
      </div>
      {example}
      {more && <p className="px-1 text-muted text-sm leading-snug">{t(more)}</p>}
    </li>
  );
}

function Stack({ table }: { table: TableRules }) {
  const cards = stackExample(table);
  const after = (played: number) => cards.slice(0, played).reduce((sum, card) => sum + drawCount(card), 0);
  return (
    <div className="flex justify-center gap-2">
      {cards.map((card, index) => (
        <Captioned
          key={card}
          card={card}
          caption={t(index === 0 ? "rules.stack.first" : "rules.stack.next", { count: after(index + 1) })}
        />
      ))}
      <ArrowRight className={ARROW} />
      <Captioned back={table.rules} caption={t("rules.stack.taken", { count: after(cards.length) })} />
    </div>
  );
}

/** The given options, as this table has set them. */
export function OptionsInForce({ table, options }: { table: TableRules; options: readonly Option[] }) {
  return (
    <ul className={LIST}>
      {options.map((option) => (
        <Item
          key={option}
          option={option}
          name={optionLabel(option, table.house_rules)}
          help={optionHelp(option, table.house_rules)}
          more={finePrint(option, table)}
          example={option === "stacking" && <Stack table={table} />}
        />
      ))}
    </ul>
  );
}

/** The options that have more than one setting are described without choosing one. */
const ANY_SETTING: Partial<Record<Option, Message>> = {
  stacking: message("rules.house.anyStacking"),
  hand_size: message("rules.house.anyHandSize"),
};

export function AllOptions() {
  return (
    <ul className={LIST}>
      {OPTIONS.map((option) => (
        <Item
          key={option}
          option={option}
          name={optionName(option)}
          help={ANY_SETTING[option] ?? optionHelp(option, DEFAULT_HOUSE_RULES)}
        />
      ))}
    </ul>
  );
}
