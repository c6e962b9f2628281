import { m, quoted, spoken, type Text } from '../../../messages/text.ts';
import { type Due, nextDue } from '../model/clock.ts';
import type { Show } from '../model/events.ts';
import { copy, isSame } from '../model/game.ts';
import { ownTableFor } from '../model/options.ts';
import { duration, number, offChat, optional, text } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import { creatureAt, findCharacter, type RuleTypes } from '../model/state.ts';
import { endConditions } from './conditions.ts';

const verb = verbsFor<RuleTypes>();

function setPaused(turn: Turn, paused: boolean): void {
  if (turn.draft.clock.paused !== paused) turn.emit({ type: 'clockSet', paused, reading: turn.now });
}

function pauseVerb(name: string, paused: boolean, done: Text, already: Text): Verb {
  return verb({
    name,
    outsideUndo: true,
    params: {},
    decide(turn) {
      refuseIf(turn.draft.clock.paused === paused && already);
      setPaused(turn, paused);
      turn.say(done);
    },
  });
}

function endEpisode(turn: Turn): void {
  const party = copy(turn.state.party);
  turn.rules.upkeep?.afterEpisode(turn);
  for (const { id: who, chance } of turn.state.party) if (chance && !chance.fate) turn.emit({ type: 'chanceSet', who });
  const lapses = party
    .map((before) => ({ before, after: copy(turn.character(before.id)) }))
    .filter(({ before, after }) => !isSame(before, after));
  if (!isSame(lapses, turn.draft.lapses ?? [])) turn.emit({ type: 'lapsesNoted', lapses });
}

/** G9: only a show that is on lets the clock run. */
function showVerb(name: string, show: Show, done: Text, already: Text): Verb {
  return verb({
    name,
    outsideUndo: true,
    params: {},
    decide(turn) {
      const ending = show === 'off' && turn.draft.show !== 'off';
      if (turn.draft.show !== show) turn.emit({ type: 'showSet', show });
      setPaused(turn, show !== 'on');
      refuseIf(turn.events.length === 0 && already);
      if (ending) endEpisode(turn);
      turn.say(done);
    },
  });
}

/** `due` is of the turn's own draft. */
export function settleDue(turn: Turn, { who, condition }: Due): void {
  const creature = creatureAt(turn.state, who);
  if (condition) turn.about([creature], () => endConditions(turn, creature, [condition]));
  else turn.rules.dying.timeUp(turn, turn.character(who));
}

export const clockVerbs: Verb[] = [
  pauseVerb('pause', true, m('core.clockPaused'), m('core.clockAlreadyPaused')),
  pauseVerb('resume', false, m('core.clockRunning'), m('core.clockAlreadyRunning')),
  showVerb('start', 'on', m('core.episodeClockRunning'), m('core.episodeAlready')),
  showVerb('break', 'break', m('core.takingBreak'), m('core.episodeAlreadyBreak')),
  showVerb('end', 'off', m('core.episodeOver'), m('core.noEpisode')),
  verb({
    name: 'reopen',
    outsideUndo: true,
    params: {},
    // G14. Whether there is one to reopen is for the keeper of the episodes to say.
    decide(turn) {
      turn.emit({ type: 'showSet', show: 'on', reopened: true });
      setPaused(turn, false);
      for (const { before, after } of turn.draft.lapses ?? [])
        if (isSame(after, findCharacter(turn.state, after.id))) turn.emit({ type: 'corrected', character: before });
      turn.say(m('core.lastEpisodeCarries'));
    },
  }),
  verb({
    name: 'chapter',
    example: 'chapter The bridge falls',
    params: { title: text(m('core.aFewWords'), 80) },
    decide(turn, { title }) {
      refuseIf(turn.draft.show === 'off' && m('core.nothingToMark'));
      refuseIf(title === '' && m('core.chapterNeedsFew'));
      turn.emit({ type: 'happened' });
      turn.record('chapter', { id: '', name: '' }, title);
      turn.label = m('core.theChapter', { typed: quoted(title) });
      turn.say(m('core.markedThisMoment', { title }));
    },
  }),
  verb({
    name: 'skip',
    example: 'skip 10m',
    params: { length: duration(m('core.timeToSkip')) },
    decide(turn, { length }) {
      const until = turn.now + length;
      turn.emit({ type: 'skipped', ms: length });
      turn.say(m('core.skipped', { time: spoken(length) }));
      for (let due = nextDue(turn.state); due && due.deadline <= until; due = nextDue(turn.state)) {
        turn.now = due.deadline;
        settleDue(turn, due);
      }
      turn.now = until;
      turn.label = m('core.skip', { time: spoken(length) });
    },
  }),
  verb({
    name: 'undo',
    outsideUndo: true,
    params: { target: offChat(optional(number(m('core.changeUndo'), 1, Number.MAX_SAFE_INTEGER))) },
    decide(turn, { target }) {
      const point = turn.draft.undo.at(-1);
      if (!point) refuse('not_now', m('core.nothingUndo'));
      if (target !== undefined && target !== point.n) {
        refuse('stale', m('core.latestChangeNow', { label: point.label }));
      }
      const { ruleset, options } = point.table;
      const own = ruleset !== turn.state.ruleset && ownTableFor(turn.book.rulesOf(point.table), turn.library);
      const edited = own && !isSame(options, { ...options, ...own });
      turn.emit({ type: 'undone', target: point.n, ...(edited && { keeps: own }) });
      turn.say(m('core.undone', { label: point.label }));
      const due = nextDue(turn.state);
      if (point.skip || (due && due.deadline <= turn.now)) {
        turn.emit({ type: 'clockSet', paused: true, reading: point.reading });
        turn.say(m('core.clockGoneBack'));
      }
    },
  }),
];
