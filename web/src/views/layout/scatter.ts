/** From -1 to 1. It looks random, but is the same for a card every time, so that the card lies still. */
export const scatter = (id: number, salt: number) => Math.sin(id * 12.9898 + salt * 78.233);
