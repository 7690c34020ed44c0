import { type CSSProperties, useMemo } from "react";
import { otherSeats } from "../../game/table";
import { Dock, SittingOut } from "../../hud/Dock";
import { SeatPlate } from "../../hud/SeatPlate";
import { Stack } from "../../hud/Stack";
import still from "../../hud/still.module.css";
import { t } from "../../i18n";
import cloth from "../cloth.module.css";
import { type Box, band, bottomOf } from "../layout/box";
import { handSpots } from "../layout/hand";
import { Moments } from "../moments/Moments";
import { useSize } from "../useSize";
import type { ViewProps } from "../view";
import styles from "./RoomTable.module.css";
import { type RoomFrame, roomFrame } from "./room-frame";
import { Stage } from "./Stage";
import type { TableScene } from "./scene/scene";

type Props = ViewProps & { scene: TableScene };

function Oval({ box, unit }: { box: Box; unit: number }) {
  const style = { ...box, "--seat": `${unit}px`, "--depth": `${box.height}px` } as CSSProperties;
  return <div className={`${cloth.oval} ${styles.oval}`} style={style} data-part="felt" />;
}

function Layers({ table, act, onHandOver, sofa, scene, frame }: Props & { frame: RoomFrame }) {
  const { seating, dock, oval } = frame;
  const [dockRef, dockSize] = useSize();
  // A dock that grows, as for a warning, takes its room from the hand, so that no seat moves.
  const handTop = Math.max(frame.hand.top, dock.top + (dockSize?.height ?? 0));
  const count = table.picture.hand.length;
  const handBox = useMemo(() => band(frame.hand, handTop, bottomOf(frame.hand)), [frame, handTop]);
  const spots = useMemo(() => handSpots(handBox, count, frame.hand.cardWidth), [handBox, count, frame]);
  const dockStyle = { ...dock, height: undefined, "--seat": `${frame.dockUnit}px` } as CSSProperties;
  return (
    <>
      {oval && <Oval box={oval} unit={frame.dockUnit} />}
      <ul
        className={styles.seats}
        style={{ fontSize: seating.unit }}
        aria-label={t("seat.players")}
        data-anchor="seats"
      >
        {otherSeats(table.view).map((seat, index) => (
          <li key={seat} style={seating.plates[index]}>
            <SeatPlate {...{ table, act, onHandOver, seat }} compact={seating.compact} backs={false} />
          </li>
        ))}
      </ul>
      <div ref={dockRef} className={styles.dock} style={dockStyle}>
        {!sofa && <Dock table={table} act={act} />}
      </div>
      <Stage {...{ table, act, scene, frame, spots }} stack={table.picture.stack > 0 && <Stack table={table} />} />
      <Moments table={table} />
      {table.sittingOut && (
        <div className={styles.noHand} style={handBox}>
          <SittingOut table={table} />
        </div>
      )}
    </>
  );
}

/** A Wild8 room in 3D. The cards are the scene's; the seats and the dock are the flat table's own, laid over it. */
export function RoomTable(props: Props) {
  const { sofa, table } = props;
  const { view, myTurn } = table;
  const [tableRef, size] = useSize();
  const [barRef, bar] = useSize();
  const opponents = otherSeats(view).length;
  const seated = view.you !== null;
  const frame = useMemo(
    () => (size?.height && bar ? roomFrame({ ...size, bar, opponents, seated, sofa }) : null),
    [size, bar, opponents, seated, sofa],
  );
  return (
    <div ref={tableRef} className={`${styles.table} ${still.still}`} data-part="table" data-turn={myTurn || undefined}>
      <div ref={barRef} className={styles.bar} />
      {frame && <Layers {...props} frame={frame} />}
    </div>
  );
}
