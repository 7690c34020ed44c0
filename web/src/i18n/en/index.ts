import cards from "./cards.json";
import game from "./game.json";
import hud from "./hud.json";
import play from "./play.json";
import reason from "./reason.json";
import site from "./site.json";
import solo from "./solo.json";

/** One file a feature, and every id starts with the name of its file. */
export const english = { ...cards, ...game, ...hud, ...play, ...reason, ...site, ...solo };
