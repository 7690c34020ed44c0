import bot from "./bot.json";
import cards from "./cards.json";
import chat from "./chat.json";
import coach from "./coach.json";
import door from "./door.json";
import faces from "./faces.json";
import game from "./game.json";
import hand from "./hand.json";
import home from "./home.json";
import hud from "./hud.json";
import invite from "./invite.json";
import lobby from "./lobby.json";
import page from "./page.json";
import play from "./play.json";
import queue from "./queue.json";
import reason from "./reason.json";
import recap from "./recap.json";
import record from "./record.json";
import room from "./room.json";
import rules from "./rules.json";
import seat from "./seat.json";
import site from "./site.json";
import solo from "./solo.json";
import table from "./table.json";
import three from "./three.json";
import tv from "./tv.json";
import waiting from "./waiting.json";

/** One file a feature, and every id starts with the name of its file. Pages import only its type. */
export const english = {
  ...bot,
  ...cards,
  ...chat,
  ...coach,
  ...door,
  ...faces,
  ...game,
  ...hand,
  ...home,
  ...hud,
  ...invite,
  ...lobby,
  ...page,
  ...play,
  ...queue,
  ...reason,
  ...recap,
  ...record,
  ...room,
  ...rules,
  ...seat,
  ...site,
  ...solo,
  ...table,
  ...tv,
  ...waiting,
  ...three,
};
