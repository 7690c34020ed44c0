import { useMemo } from "react";
import { encode } from "uqr";
import { t } from "../../i18n";
import styles from "./invite.module.css";

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 2 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("waiting.qr")}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
