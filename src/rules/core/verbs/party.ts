import { newCharacter, newState } from '../model/fresh.ts';
import { LIMITS } from '../model/limits.ts';
import { rename, startsWithCommand } from '../model/names.ts';
import { ownTableFor } from '../model/options.ts';
import { changes, character, choice, flag, login, names, offChat, optional, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import type { Turn } from '../model/rule-set.ts';
import { type Verb, verbsFor } from '../model/rule-set.ts';
import type { Character, RuleTypes } from '../model/state.ts';
import { nameKey } from '../model/text.ts';
import { isRecord } from '../model/values.ts';
import { capitalized, listed, sentences, stopped } from '../model/words.ts';
import { lossesOf } from '../views/losses.ts';
import { correctedCopy } from './corrections.ts';

export const PLATFORMS = ['twitch', 'youtube', 'kick'] as const;

const verb = verbsFor<RuleTypes>();
const who = character();

/** A cause that only says "dead" again is left out. */
export function deathOf(name: string, cause: string = ''): string {
  return /^(|dead|death|died|dies)\W*$/i.test(cause) ? `${name} is dead.` : stopped(`${name} is dead: ${cause}`);
}

export function kill<K extends RuleTypes>(
  turn: Turn<K>,
  character: Character<K>,
  detail: string,
  sentence: string,
): void {
  turn.emit({ type: 'became', who: character.id, status: 'dead', countdown: null });
  turn.announce('death', character, { icon: 'skull', label: 'Is dead', tone: 'deadly', detail }, sentence);
}

/** Their dice would join the public chain, and an undo would then bring back a secret that anyone can read. */
function refuseIfSecret({ rules }: Turn, leavers: Character[]): void {
  const keeper = leavers.find((one) => rules.hidesDice?.(one));
  refuseIf(!!keeper && `${keeper.name} has secret dice that are not yet shown. Settle their fate first.`);
}

export const partyVerbs: Verb[] = [
  verb({
    name: 'add',
    example: 'add Ana, Sir Bo',
    params: {
      names: names('Names'),
      fields: offChat(optional(changes('Fields'))),
      // Fields for one character, by their place among the names.
      each: offChat(optional(changes('Each one’s fields'))),
    },
    decide(turn, args) {
      if (turn.state.party.length + args.names.length > LIMITS.party) {
        refuse('over_limit', `The limit is ${LIMITS.party} characters in a party. Remove one first.`);
      }
      const added = args.names.map((given, i) => {
        // "Di, Ed, and Flo".
        const typed = i > 0 && i === args.names.length - 1 ? given.replace(/^(and|&) /, '') : given;
        const fresh = newCharacter(turn.rules, turn.newId(), '');
        rename(turn.rules, turn.state, fresh, typed);
        const own = args.each?.[i] ?? {};
        if (!isRecord(own)) refuse('bad_argument', `${fresh.name}’s fields must be an object.`);
        turn.emit({ type: 'joined', character: correctedCopy(turn, fresh, { ...args.fields, ...own }).character });
        return fresh.name;
      });
      turn.say(`Added ${listed(added)} to the party.`);
      const word = added.map(nameKey).find((key) => turn.rules.commands.has(key));
      if (word) turn.say(`In chat, “${word}” alone now rolls. For the command, type !${word}.`);
      const { keys = [], needed } = turn.rules.sheet.onAdd ?? {};
      if (needed && !args.fields && !args.each)
        turn.say(`Now give each a ${listed(keys)}, as in: set ${added[0]} ${keys[0]} 3`);
    },
  }),
  verb({
    name: 'remove',
    example: 'remove Ana',
    params: { who },
    decide(turn, args) {
      const leaver = turn.character(args.who);
      refuseIfSecret(turn, [leaver]);
      turn.say(`Removed ${leaver.name} from the party.`);
      turn.emit({ type: 'left', who: args.who });
    },
  }),
  verb({
    name: 'link',
    example: 'link Ana @login',
    params: {
      who,
      login: { ...login('Chat name'), about: 'As it is in their channel’s address: twitch.tv/this_part' },
      platform: {
        ...optional(choice('Where they chat', PLATFORMS, (id) => (id === 'youtube' ? 'YouTube' : capitalized(id)))),
        blank: 'Your usual chat',
      },
    },
    decide(turn, args) {
      const player = { id: turn.newId(), login: args.login, platform: args.platform ?? null };
      turn.emit({ type: 'linked', who: args.who, player });
      turn.say(`In chat, @${args.login} now plays ${turn.character(args.who).name}.`);
    },
  }),
  verb({
    name: 'unlink',
    example: 'unlink Ana',
    params: { who },
    decide(turn, args) {
      const { name, player } = turn.character(args.who);
      refuseIf(!player && `${name} has no player in chat. Use link to give them one.`);
      turn.emit({ type: 'linked', who: args.who, player: null });
      turn.say(`Nobody plays ${name} in chat now.`);
    },
  }),
  verb({
    name: 'away',
    example: 'away Ana',
    params: { who },
    decide(turn, args) {
      const { name, away } = turn.character(args.who);
      refuseIf(away && `${name} is already sitting out. Use back to bring them in.`);
      turn.emit({ type: 'satOut', who: args.who, away: true });
      turn.say(`${name} sits out.`);
    },
  }),
  verb({
    name: 'back',
    example: 'back Ana',
    params: { who },
    decide(turn, args) {
      const { name, away } = turn.character(args.who);
      refuseIf(!away && `${name} is not sitting out. Use away for that.`);
      turn.emit({ type: 'satOut', who: args.who, away: false });
      turn.say(`${name} is back.`);
    },
  }),
  verb({
    name: 'ask',
    example: 'ask Ana',
    params: { who },
    decide(turn, args) {
      const called = turn.living(args.who);
      refuseIf(turn.rules.roll.whyNot(called, turn.state));
      refuseIf(
        called.asked && `${called.name}’s roll is already called for. Their player rolls, or you can roll for them.`,
      );
      turn.emit({ type: 'asked', who: args.who, asked: true });
      turn.label = `Call for ${called.name}’s roll`;
      turn.say(`${called.name}, the roll is yours.`);
    },
  }),
  verb({
    name: 'withdraw',
    example: 'withdraw Ana',
    params: { who },
    decide(turn, args) {
      const { name, asked } = turn.character(args.who);
      refuseIf(!asked && `Nobody has called for ${name}’s roll. Use ask for that.`);
      turn.emit({ type: 'asked', who: args.who, asked: false });
      turn.say(`${name} need not roll after all.`);
    },
  }),
  verb({
    name: 'dead',
    example: 'dead Ana',
    params: { who, how: offChat(optional(text('How they died'))) },
    decide(turn, { who, how }) {
      const fallen = turn.living(who);
      kill(turn, fallen, how || 'Their story ends here', deathOf(fallen.name, how));
    },
  }),
  verb({
    name: 'revive',
    example: 'revive Ana',
    params: { who },
    decide(turn, { who }) {
      const fallen = turn.character(who);
      refuseIf(fallen.status !== 'dead' && `${fallen.name} is not dead. Use status to see how they are.`);
      turn.emit({ type: 'became', who, status: 'active', countdown: null });
      turn.label = `Bringing ${fallen.name} back`;
      turn.announce(
        'revival',
        fallen,
        { icon: 'sun', label: 'Lives again', tone: 'gold', detail: 'Back from the dead' },
        `${fallen.name} is brought back from the dead.`,
      );
    },
  }),
  verb({
    name: 'ruleset',
    words: [],
    example: '',
    params: { to: text('Rule set'), confirm: flag('Confirm') },
    decide(turn, { to, confirm }) {
      const { ruleSets } = turn.book;
      const rules = ruleSets.find(({ id }) => id === to);
      if (!rules)
        refuse(
          'bad_argument',
          `The rule set must be ${listed(
            ruleSets.map(({ id }) => id),
            'or',
          )}.`,
        );
      refuseIf(to === turn.state.ruleset && `This campaign already plays ${rules.name}. Choose another rule set.`);
      refuseIfSecret(turn, turn.state.party);
      const lost = sentences(lossesOf(turn.rules, turn.state));
      refuseIf(
        !confirm &&
          `Changing the rules keeps names, who plays them and your tables.${lost && ` It clears the rest. ${stopped(lost)}`} Confirm to go ahead.`,
      );
      const party = turn.state.party.map(({ id, name, player, away, namedAfterCommand }) => ({
        ...newCharacter(rules, id, name),
        player,
        away,
        ...(namedAfterCommand && startsWithCommand(rules, name) && { namedAfterCommand }),
      }));
      const fresh = newState(rules);
      const options = { ...fresh.options, ...ownTableFor(rules, turn.library) };
      turn.emit({ type: 'tableLaid', table: { ...fresh, options, party } });
      turn.say(`The table now plays ${rules.name}.`);
    },
  }),
];
