// What an import must pass. A checksum shows only that a file is whole: anyone can write one.

import * as z from 'zod';
import { THE_GM } from '../../src/chat/roles.ts';
import { ENGLISH, render, rendered } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import { ART_SLOTS, PORTRAIT_STATES } from '../../src/protocol/appearance.ts';
import { boonSchema } from '../../src/protocol/gift-schemas.ts';
import { GIFT_KINDS, MOST_BOONS } from '../../src/protocol/gifts.ts';
import {
  appearanceSchema,
  episodeSchema,
  MOST_KEYS,
  newKeySchema,
  pictureSchema,
  soundFileSchema,
} from '../../src/protocol/schemas.ts';
import { because } from '../../src/protocol/settings.ts';
import { STORY_KINDS } from '../../src/released/api.ts';
import { examineTable } from '../../src/rules/core/dice/injury-table.ts';
import { AUDIENCES, COUNTER_STYLES } from '../../src/rules/core/model/counters.ts';
import { LIMITS } from '../../src/rules/core/model/limits.ts';
import { optionOf, optionsOf } from '../../src/rules/core/model/options.ts';
import { login } from '../../src/rules/core/model/params.ts';
import { attempt, refuseIf } from '../../src/rules/core/model/refusal.ts';
import {
  type Character,
  creaturesOf,
  type GameState,
  idsOf,
  isFromTable,
  ON_AIR,
  STATUSES,
} from '../../src/rules/core/model/state.ts';
import { checkText } from '../../src/rules/core/model/values.ts';
import { checkValue } from '../../src/rules/core/verbs/arguments.ts';
import { cardOf, describeCard } from '../../src/rules/core/views/cards.ts';
import { fieldsOf } from '../../src/rules/core/views/fields.ts';
import { legalMoves } from '../../src/rules/core/views/legal-moves.ts';
import { examine, toldOf } from '../../src/rules/data/faults.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { LOOK, readState, SETTINGS } from '../storage/upgrade.ts';
import { message, stagedSchema } from './staged-check.ts';

const count = z.int().min(0);
const text = z.string();
/** The furthest that a Date can be. */
const time = z.number().min(0).max(8.64e15);

const characterId = text.regex(/^\d+-\d+$/);
const portraitId = text.regex(/^[0-9a-f]{24}$/);

const label = text.min(1).max(2 * LIMITS.label);
const counted = count.max(LIMITS.count);
const counter = z.object({
  name: label,
  value: counted,
  max: counted.min(1).nullable(),
  shown: z.enum(AUDIENCES),
  style: z.enum(COUNTER_STYLES),
  players: z.boolean(),
});
const counters = z.array(counter).max(LIMITS.counters).optional();

const conditions = z
  .array(z.object({ name: label, roundsLeft: count.min(1).nullable(), deadline: z.number().nullable() }))
  .max(LIMITS.conditions);
const foe = z.object({
  ...{ id: characterId, name: text.min(1).max(2 * LIMITS.name), hp: counted, maxHp: counted, conditions },
  ...{ defeated: z.boolean(), hidden: z.boolean(), onAir: z.enum(ON_AIR), counters: counters.unwrap() },
});

const standing = {
  status: z.enum(STATUSES),
  countdown: z.object({ deadline: z.number().nullable(), lengthMs: z.number().min(0) }).nullable(),
  sheet: z.looseObject({}),
};
const given = z.record(text, z.union([text, z.number(), z.boolean()]));
const chance = z.object({
  again: z.object({ table: text, given }).or(z.object({ roll: text, given })),
  before: z.strictObject(standing),
  injuries: z.array(text),
  fate: z.object({ motif: text, detail: text, sentence: text, sheet: standing.sheet, at: z.number() }).optional(),
});

/** As they are, and as a reroll or its refusal would leave them. */
function asTheyMayBe(character: Character): Character[] {
  const { before, fate } = character.chance ?? {};
  const dead: Character[] = fate ? [{ ...character, sheet: fate.sheet, status: 'dead' }] : [];
  return [character, ...(before ? [{ ...character, ...before }] : []), ...dead];
}

/** Runs every value of the state past the check that the command which sets it makes. */
function faultIn(stored: GameState): Text | undefined {
  const { definition } = stored.options as { definition?: unknown };
  const [fault] = definition === undefined ? [] : examine(definition).faults;
  if (fault) return toldOf(fault);
  const table = readState(stored);
  const rules = rulesOf(table);
  return attempt(() => {
    refuseIf(new Set(idsOf(creaturesOf(table))).size < creaturesOf(table).length && m('server.twoCharactersOne'));
    for (const [key, { param }] of optionsOf(rules)) checkValue(param, optionOf(table, key), table);
    for (const character of table.party.flatMap(asTheyMayBe)) {
      // A name is measured as it is typed, and signs such as … and ™ are kept spelt out.
      refuseIf(checkText(m('server.aName'), character.name, 2 * LIMITS.name) === '' && m('server.nameEmpty'));
      if (character.player) checkValue(login(m('server.aLogin')), character.player.login, table);
      for (const { param, value } of fieldsOf(rulesOf(table), table, character, 0).filter(
        ({ key }) => !/^(name|remainingMs)$/.test(key),
      ))
        checkValue(param, value, table);
      const card = cardOf(rulesOf(table), table, character, 0);
      refuseIf(card.injuries.length > LIMITS.injuries && m('server.limitInjuries', { most: LIMITS.injuries }));
      refuseIf(!rules.injuries && !character.injuries.every(isFromTable) && m('server.injuryNoEffect'));
      const { motif = 'death' } = character.chance?.fate ?? {};
      refuseIf(!idsOf(rules.moments).includes(motif) && m('server.unknownMessage'));
      render(describeCard(card, false), ENGLISH);
    }
    // A state that these rules cannot play fails here, and not on air.
    rendered(legalMoves(rules, { table, clock: { paused: true, reading: 0, at: 0 } }, THE_GM, 0), ENGLISH);
    return undefined;
  })?.reply;
}

const state = z
  .object({
    ruleset: z.enum(ruleSets.map(({ id }) => id)),
    party: z
      .array(
        z.object({
          id: characterId,
          name: text,
          ...standing,
          away: z.boolean(),
          asked: z.boolean(),
          player: z.object({ id: text, login: text, platform: text.nullable() }).nullable(),
          tokens: count.max(LIMITS.tokens).optional(),
          chance: chance.optional(),
          counters,
          conditions: conditions.optional(),
        }),
      )
      .max(LIMITS.party),
    foes: z.array(foe).max(LIMITS.foes).optional(),
    scene: z.unknown(),
    counters,
    options: z.looseObject({}),
  })
  .superRefine((table, context) => {
    const fault = faultIn(table as GameState);
    if (fault) context.addIssue(render(fault, ENGLISH));
  });

const begun = z.object({ first: count, startedAt: time, rollsBefore: count });
const ending = z.object({ final: count, endedAt: time, rolls: count, head: text, party: z.array(text) });
const voter = text.regex(/^[0-9a-f]{12}$/);
const closedPoll = z.object({
  n: count,
  at: time,
  ballot: text,
  poll: z.object({ name: text, character: characterId, choices: z.array(z.object({ word: text })) }),
});
const faces = z.record(text, z.array(count).max(100));
const plight = text.regex(/^[a-z\d-]+$/);
const fact = z.object({
  kind: z.enum(Object.keys(STORY_KINDS)),
  who: characterId.or(z.literal('')),
  name: text,
  said: message,
  begins: plight.optional(),
  moment: z.object({ id: text, icon: text, tone: text }).optional(),
});
const chatName = text.max(100);
const gift = z.object({
  ...{ id: text, at: time, kind: z.enum(GIFT_KINDS), amount: z.number().min(0), from: chatName, giver: text },
  ...{ reports: z.record(text, text), boon: text.nullable(), status: z.enum(['waiting', 'given', 'declined']) },
  ...{ command: text.optional(), character: text.optional(), why: message.optional(), entry: count.optional() },
  rewardId: text.optional(),
});

/** For each part of the file, what one item of it must be. The file's own value is kept, with any field not named here. */
export const CHECKS = {
  stream: z.object({
    exportedAt: time,
    settings: z.unknown().refine((settings) => SETTINGS.accepts(settings), because(m('server.settingNotOne'))),
    game: z.object({
      seq: count,
      entries: count,
      clock: z.object({ paused: z.boolean(), reading: z.number(), at: time }),
      show: z.enum(['off', 'on', 'break']),
      table: state,
    }),
    chain: z.object({ length: count, head: text }),
    faces,
    beforeSecrets: z.object({ chain: z.object({ rolls: count, head: text }), faces }).optional(),
    shows: z.object({ current: begun.optional(), last: begun.extend(ending.shape).optional() }),
    episodes: z
      .array(
        begun.extend({
          ...episodeSchema.shape,
          number: count,
          title: text.max(160),
          doubts: z
            .array(z.object({ who: text, name: text, by: count, line: text, message: message.optional() }))
            .optional(),
          ending: ending
            .extend({ cast: z.array(text), messages: z.array(message).optional(), thrown: count.optional() })
            .optional(),
          lastTimeOf: z.array(text).optional(),
        }),
      )
      .refine((episodes) => episodes.every(({ number }, i) => number === i + 1), because(m('server.notNumberedFrom')))
      .optional(),
    tables: z
      .array(
        z.object({
          id: text.regex(/^\w{1,12}$/),
          table: z
            .unknown()
            .refine((table) => examineTable(table).faults.length === 0, because(m('server.tableCannotPlayed'))),
        }),
      )
      .max(LIMITS.tables + 1)
      .optional(),
    polls: z
      .object({
        open: z.record(text, count),
        closed: z.array(z.object({ id: text, openedBy: count, closedBy: count })),
      })
      .optional(),
    chat: z
      .object({
        votes: z.record(text, z.record(text, z.array(voter))),
        callers: z.record(voter, chatName),
        tallies: z.array(z.object({ n: count, at: time, lines: z.array(text), messages: z.array(message).optional() })),
        closed: z.object({ polls: z.array(closedPoll), due: z.array(count) }).optional(),
        called: z.array(z.tuple([z.array(voter), z.array(voter)])).optional(),
        scores: z.record(voter, z.tuple([chatName, count, count])),
      })
      .optional(),
    boons: z
      .array(boonSchema.and(z.object({ ask: z.boolean(), goal: z.boolean(), raised: z.number().min(0) })))
      .max(MOST_BOONS)
      .optional(),
    gifts: z.array(gift).optional(),
    pins: z.record(text, text),
    likenesses: z.record(
      characterId,
      z.object({
        ...appearanceSchema.shape,
        portrait: portraitId.optional(),
        portraits: z.partialRecord(z.enum(PORTRAIT_STATES), portraitId).optional(),
      }),
    ),
    art: z.partialRecord(z.enum(ART_SLOTS), portraitId).optional(),
    sounds: z.record(text, soundFileSchema).optional(),
    milestones: z.array(text),
    pages: z
      .array(
        newKeySchema.extend({
          role: newKeySchema.shape.role.exclude(['gm']),
          look: z
            .unknown()
            .refine((look) => LOOK.accepts(look), because(m('server.lookNotOne')))
            .optional(),
        }),
      )
      .max(MOST_KEYS + 2),
  }),
  undo: z.object({ n: count, label: text, reading: z.number(), skip: z.boolean(), table: state }),
  portraits: z.object({ id: portraitId, picture: pictureSchema }),
  log: z.object({
    n: count,
    at: time,
    by: text,
    cause: z.enum(['command', 'clock', 'correction']),
    text,
    whisper: text.optional(),
    messages: z.object({ by: message, said: message, whisper: message.optional() }).optional(),
    events: z.array(z.object({ type: text })),
    highlights: z.array(z.object({ motif: text, text, character: characterId.or(z.literal('')), name: text })),
    facts: z.array(fact).optional(),
    revisions: z
      .array(z.object({ who: characterId, name: text, ended: z.array(plight), withdrew: z.array(plight) }))
      .optional(),
    risks: z.array(z.object({ who: characterId, odds: z.number().min(0).max(1), badly: z.boolean() })).optional(),
    tableDice: z.boolean(),
    roll: count.nullable(),
    staged: z.array(stagedSchema).optional(),
  }),
  // The verifier checks the rest of a record.
  rolls: z.object({ at: time, entry: count }),
};
