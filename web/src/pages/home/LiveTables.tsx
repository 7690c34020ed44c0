import { useEffect, useState } from "react";
import { Link } from "wouter";
import { useStore } from "zustand";
import { message, t } from "../../i18n";
import { checkTables, type KnownTable, knownTables } from "../../room/door/tables";
import { buttonClass } from "../../ui/Button";

/** The tables at which this browser has a seat. None until all are checked, so that no row moves once it shows. */
export function useLiveTables(): KnownTable[] {
  const tables = useStore(knownTables);
  const [checked, setChecked] = useState(false);
  useEffect(() => void checkTables().then(() => setChecked(true)), []);
  return checked ? tables.filter(({ lost }) => !lost) : [];
}

function company({ people, bots }: KnownTable): string {
  const names = bots > 0 ? [...people, message("home.bots", { count: bots })] : people;
  return t("home.company", { people: people.length, bots, names });
}

/** Fills its positioned parent with one row, which scrolls sideways if it must. */
export function LiveTables({ tables }: { tables: KnownTable[] }) {
  return (
    <ul
      aria-label={t("home.tables")}
      className="absolute -inset-x-4 -inset-y-3 flex snap-x scroll-px-4 items-center gap-3 overflow-x-auto px-4 *:first:ms-auto *:last:me-auto sm:inset-x-0"
    >
      {tables.map((table) => (
        <li
          key={table.code}
          className="panel flex w-96 max-w-[88%] shrink-0 snap-start items-center gap-3 border-brass/60 py-3 short:py-1 ps-5 pe-3 only:max-w-full"
        >
          <div id={table.code} className="min-w-0 flex-1 leading-tight">
            <p className="font-extrabold text-brass text-sm">{t("home.tableCode", { code: table.code })}</p>
            <p className="wrap-anywhere line-clamp-2 short:line-clamp-1 font-black" data-names>
              {company(table)}
            </p>
          </div>
          <Link
            to={`/wild8/play/${table.code}`}
            aria-describedby={table.code}
            className={buttonClass({ variant: "primary", className: "shrink-0" })}
          >
            {t("home.continue")}
          </Link>
        </li>
      ))}
    </ul>
  );
}
