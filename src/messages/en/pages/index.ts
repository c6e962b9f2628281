// The pages' own words, in ICU form. Nothing stores these ids.

import { verify } from '../verify.ts';
import { forms } from './forms.ts';
import { gm } from './gm.ts';
import { home } from './home.ts';
import { houseRules } from './house-rules.ts';
import { library } from './library.ts';
import { look } from './look.ts';
import { parts } from './parts.ts';
import { past } from './past.ts';
import { player } from './player.ts';
import { setUp } from './set-up.ts';
import { watch } from './watch.ts';

export const PAGES = {
  ...houseRules,
  ...library,
  ...look,
  ...setUp,
  ...gm,
  ...home,
  ...player,
  ...watch,
  ...past,
  ...forms,
  ...parts,
  ...verify,
};
