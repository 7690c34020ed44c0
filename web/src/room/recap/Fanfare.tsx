import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import styles from "./fanfare.module.css";

type Props = { title: string; long: boolean | undefined; to: RefObject<HTMLElement | null>; children: ReactNode };

/**
 * The winner, as large as the screen allows, who then shrinks into the place `to`. It leaves the buttons in sight and
 * in use, and the heading says its words.
 */
export function Fanfare({ title, long, to, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [stage, place] = [ref.current, to.current];
    if (!stage || !place) return;
    const [from, end] = [stage.getBoundingClientRect(), place.getBoundingClientRect()];
    const [across, down] = [
      end.x - from.x + (end.width - from.width) / 2,
      end.y - from.y + (end.height - from.height) / 2,
    ];
    stage.style.setProperty("--way", `${across}px ${down}px`);
    stage.style.setProperty("--shrink", `${Math.min(end.width, end.height) / Math.min(from.width, from.height)}`);
  }, [to]);
  return (
    <div className={styles.fanfare} data-part="fanfare" aria-hidden="true">
      <div ref={ref} className={styles.stage}>
        {children}
      </div>
      <p className={styles.title} data-title={title} data-long={long} />
    </div>
  );
}
