import { LESSONS, type Lesson, type Pupil } from "../../game/advice";
import { knownTables } from "../../room/door/tables";
import { chatReadMark, soloRoom } from "../../settings";
import { remembered } from "../../settings/remembered";

/** Null until this browser first sits at a table. */
const toLearn = remembered<readonly Lesson[] | null>("pointers", {
  read: (text) => (text === null ? null : LESSONS.filter((lesson) => text.split(" ").includes(lesson))),
  write: (lessons) => lessons && (lessons.join(" ") || "none"),
});

function playedBefore(here: string): boolean {
  const rooms = [soloRoom.getState(), chatReadMark.getState().room, ...knownTables.getState().map(({ code }) => code)];
  return rooms.some((code) => code && code !== here);
}

/** Whoever uses this browser. Its first table settles whether they are new to the game. */
export const pupil: Pupil = {
  toLearn({ code }) {
    if (toLearn.getState() === null) toLearn.update((lessons) => lessons ?? (playedBefore(code) ? [] : LESSONS));
    return toLearn.getState() ?? [];
  },
  learn: (learnt) => toLearn.update((lessons) => lessons?.filter((lesson) => lesson !== learnt) ?? null),
};
