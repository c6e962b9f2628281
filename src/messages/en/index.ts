// All that Peril says, in ICU form. Logs store these ids, so one that has been released keeps its name and its values.
// What is inside <chat> says what to type, and pages leave it out.

import { chances } from './chances.ts';
import { chat } from './chat.ts';
import { coin } from './coin.ts';
import { computer } from './computer.ts';
import { core } from './core.ts';
import { counters } from './counters.ts';
import { custom } from './custom.ts';
import { deathSaves } from './death-saves.ts';
import { dice } from './dice.ts';
import { foes } from './foes.ts';
import { games } from './games.ts';
import { gifts } from './gifts.ts';
import { history } from './history.ts';
import { hitPoints } from './hit-points.ts';
import { oldSchool } from './old-school.ts';
import { overlay } from './overlay.ts';
import { server } from './server.ts';
import { tables } from './tables.ts';
import { twitch } from './twitch.ts';
import { verify } from './verify.ts';
import { whirlwind } from './whirlwind.ts';

export const EN = {
  ...verify,
  ...overlay,
  ...computer,
  ...gifts,
  ...chances,
  ...foes,
  ...games,
  ...hitPoints,
  ...chat,
  ...coin,
  ...core,
  ...counters,
  ...custom,
  ...deathSaves,
  ...dice,
  ...history,
  ...oldSchool,
  ...server,
  ...tables,
  ...twitch,
  ...whirlwind,
};
