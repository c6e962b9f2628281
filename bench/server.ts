// `npm run bench`, or some of it: `npm run bench -- speed cost`.
import { cost, outside } from './cost.ts';
import { history } from './history.ts';
import { profile } from './profile.ts';
import { readers } from './readers.ts';
import { games, speed, wake } from './speed.ts';
import { machine } from './support/figures.ts';

const asked = process.argv.slice(2);
machine();
for (const [name, part] of Object.entries({ speed, wake, games, profile, cost, outside, readers, history }))
  if (asked.length === 0 || asked.includes(name)) await part();
process.exit();
