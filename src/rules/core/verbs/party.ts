import { listed, m, sentences, stopped, type Text } from '../../../messages/text.ts';
import { inEnglish } from '../../../messages/typed.ts';
import type { Badge } from '../model/display.ts';
import { newCharacter, newState } from '../model/fresh.ts';
import { LIMITS } from '../model/limits.ts';
import { rename, startsWithCommand } from '../model/names.ts';
import { firstTableFor, ownTableFor } from '../model/options.ts';
import { changes, character, choice, flag, login, names, offChat, optional, orFoe, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Rules, type Turn, type Verb, verbOn, verbsFor } from '../model/rule-set.ts';
import { type Character, type GameState, idsOf, type RuleTypes } from '../model/state.ts';
import { fold, nameKey } from '../model/text.ts';
import { isRecord } from '../model/values.ts';
import { takesTokens } from '../views/chances.ts';
import { lossesOf } from '../views/losses.ts';
import { correctedCopy } from './corrections.ts';
import { defeat, removeFoes } from './foes.ts';

export const PLATFORMS = ['twitch', 'youtube', 'kick'] as const;

const verb = verbsFor<RuleTypes>();
const who = character();

/** A cause that only says "dead" again is left out. */
export function deathOf(name: string, cause: Text = ''): Text {
  return typeof cause === 'string' && /^(|dead|death|died|dies)\W*$/.test(inEnglish(fold(cause)))
    ? m('core.isDead', { name })
    : stopped(m('core.isDeadOf', { name, cause }));
}

/** Any moment for a death but the plain one is a glorious one. */
export function deathVerdict(motif: string, detail: Text): Badge {
  const plain = motif === 'death';
  return { icon: plain ? 'skull' : 'candle', tone: plain ? 'deadly' : 'gold', label: m('core.isDeadLabel'), detail };
}

export function kill<K extends RuleTypes>(
  turn: Turn<K>,
  character: Character<K>,
  detail: Text,
  sentence: Text,
  motif: string = 'death',
): void {
  turn.become(character, 'dead');
  turn.announce(motif, character, deathVerdict(motif, detail), sentence);
}

/** Their dice would join the public chain, and an undo would then bring back a secret that anyone can read. */
function refuseIfSecret({ rules }: Turn, leavers: Character[]): void {
  const keeper = leavers.find((one) => rules.hidesDice?.(one));
  refuseIf(!!keeper && m('core.secretDiceNot', { name: keeper.name }));
}

/** G8: lays the `fresh` table of other rules, with all that carries over. */
export function changeRules(turn: Turn, rules: Rules, fresh: GameState): void {
  refuseIfSecret(turn, turn.state.party);
  const party = turn.state.party.map((old) => {
    const { id, name, player, away, namedAfterCommand, counters, conditions } = old;
    const carried: Character = { ...newCharacter(rules, id, name), player, away, counters, conditions };
    if (old.tokens && takesTokens(rules)) carried.tokens = old.tokens;
    rules.inherit?.(carried.sheet, old.sheet);
    return namedAfterCommand && startsWithCommand(rules, name) ? { ...carried, namedAfterCommand } : carried;
  });
  const options = { ...fresh.options, ...firstTableFor(rules, turn.book), ...ownTableFor(rules, turn.library) };
  turn.emit({
    type: 'tableLaid',
    table: { ...fresh, options, party, counters: turn.state.counters, foes: turn.state.foes },
  });
}

export const partyVerbs: Verb[] = [
  verb({
    name: 'add',
    example: 'add Ana, Sir Bo',
    params: {
      names: names(m('core.names')),
      fields: offChat(optional(changes(m('core.fields')))),
      // Fields for one character, by their place among the names.
      each: offChat(optional(changes(m('core.eachOneFields')))),
    },
    decide(turn, args) {
      if (turn.state.party.length + args.names.length > LIMITS.party) {
        refuse('over_limit', m('core.partyFull', { most: LIMITS.party }));
      }
      const added = args.names.map((given, i) => {
        // "Di, Ed, and Flo".
        const typed = i > 0 && i === args.names.length - 1 ? given.replace(/^(and|&) /, '') : given;
        const fresh = newCharacter(turn.rules, turn.newId(), '');
        rename(turn.rules, turn.state, fresh, typed);
        const own = args.each?.[i] ?? {};
        if (!isRecord(own)) refuse('bad_argument', m('core.fieldsObject', { name: fresh.name }));
        const { character } = correctedCopy(turn, fresh, { ...args.fields, ...own });
        turn.emit({ type: 'joined', character });
        turn.record('joined', character, m('core.joinsTheParty', { name: character.name }));
        return fresh.name;
      });
      turn.say(m('core.addedParty', { list: listed(added) }));
      const word = added.map(nameKey).find((key) => turn.rules.commands.has(key));
      if (word) turn.say(m('core.nameIsCommand', { word }));
      const [name = ''] = added;
      const { keys = [], needed } = turn.rules.sheet.onAdd ?? {};
      const [key = ''] = keys;
      if (needed && !args.fields && !args.each) turn.say(m('core.setThese', { list: listed(keys), name, key }));
    },
  }),
  verb({
    name: 'remove',
    example: 'remove Ana',
    params: { who: orFoe(who) },
    decide(turn, args) {
      const foe = turn.state.foes.find(({ id }) => id === args.who);
      if (foe) return removeFoes(turn, [foe]);
      const leaver = turn.character(args.who);
      refuseIfSecret(turn, [leaver]);
      turn.say(m('core.removedFromParty', { name: leaver.name }));
      turn.record('left', leaver, m('core.leavesTheParty', { name: leaver.name }));
      turn.emit({ type: 'left', who: leaver.id });
    },
  }),
  verb({
    name: 'link',
    example: 'link Ana @login',
    params: {
      who,
      login: { ...login(m('core.chatName')), about: m('core.channelAddress') },
      platform: {
        ...optional(
          choice(
            m('core.whereTheyChat'),
            PLATFORMS,
            (id) => ({ twitch: 'Twitch', youtube: 'YouTube', kick: 'Kick' })[id],
          ),
        ),
        blank: m('core.yourUsualChat'),
      },
    },
    decide(turn, args) {
      const player = { id: turn.newId(), login: args.login, platform: args.platform ?? null };
      turn.emit({ type: 'linked', who: args.who, player });
      turn.say(m('core.chatNowPlays', { login: args.login, name: turn.character(args.who).name }));
    },
  }),
  verbOn('unlink', (turn, { id: who, name, player }) => {
    refuseIf(!player && m('core.noPlayerChat', { name }));
    turn.emit({ type: 'linked', who, player: null });
    turn.say(m('core.nobodyPlaysChat', { name }));
  }),
  verbOn('away', (turn, { id: who, name, away }) => {
    refuseIf(away && m('core.alreadySittingOut', { name }));
    turn.emit({ type: 'satOut', who, away: true });
    turn.say(m('core.sitsOut', { name }));
  }),
  verbOn('back', (turn, { id: who, name, away }) => {
    refuseIf(!away && m('core.notSittingOut', { name }));
    turn.emit({ type: 'satOut', who, away: false });
    turn.say(m('core.isBack', { name }));
  }),
  verbOn('ask', (turn, { id: who }) => {
    const called = turn.living(who);
    refuseIf(turn.rules.roll.whyNot(called, turn.state));
    refuseIf(called.asked && m('core.rollAlreadyCalled', { name: called.name }));
    turn.emit({ type: 'asked', who, asked: true });
    turn.label = m('core.callRoll', { name: called.name });
    turn.say(m('core.rollYours', { name: called.name }));
  }),
  verbOn('withdraw', (turn, { id: who, name, asked }) => {
    refuseIf(!asked && m('core.nobodyCalledRoll', { name }));
    turn.emit({ type: 'asked', who, asked: false });
    turn.say(m('core.needNotRoll', { name }));
  }),
  verb({
    name: 'dead',
    example: 'dead Ana',
    params: { who: orFoe(who), how: offChat(optional(text(m('core.howTheyDied')))) },
    decide(turn, { who, how }) {
      const foe = turn.state.foes.find(({ id }) => id === who);
      if (foe) return defeat(turn, foe);
      const fallen = turn.character(who).chance?.fate ? turn.character(who) : turn.living(who);
      kill(turn, fallen, how || m('core.storyEndsHere'), deathOf(fallen.name, how));
    },
  }),
  verbOn('revive', (turn, fallen) => {
    refuseIf(fallen.status !== 'dead' && m('core.notDead', { name: fallen.name }));
    turn.become(fallen, 'active');
    turn.label = m('core.bringingBack', { name: fallen.name });
    turn.announce(
      'revival',
      fallen,
      { icon: 'sun', label: m('core.livesAgain'), tone: 'gold', detail: m('core.backFromDead') },
      m('core.broughtBackFrom', { name: fallen.name }),
    );
    turn.rules.dying.revived?.(turn, fallen);
  }),
  verb({
    name: 'ruleset',
    words: [],
    params: { to: text(m('core.ruleSet')), confirm: flag(m('core.confirm')) },
    decide(turn, { to, confirm }) {
      const { ruleSets } = turn.book;
      const rules = ruleSets.find(({ id }) => id === to);
      if (!rules) refuse('bad_argument', m('core.ruleSetList', { list: listed(idsOf(ruleSets), 'or') }));
      refuseIf(rules === turn.rules && m('core.sameRuleSet', { name: rules.name }));

      const lost = sentences(lossesOf(turn.rules, turn.state, rules));
      refuseIf(!confirm && m('core.changingRulesKeeps', { hasLost: !!lost, losses: stopped(lost) }));
      changeRules(turn, rules, newState(rules));
      turn.say(m('core.tableNowPlays', { name: rules.name }));
    },
  }),
];
