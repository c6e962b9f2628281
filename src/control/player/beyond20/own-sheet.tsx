// Follows the player's D&D Beyond sheet, for this page's character alone.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, Card, Command, PlayerView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { newId } from '../../parts/commands/api.ts';
import { useCommands } from '../../parts/commands/commands.ts';
import { recall, remember, streamId } from '../../parts/commands/keys.ts';
import { rich, t } from '../../parts/words.ts';
import { newsIn, SHEET_EVENTS, type SheetNews, type SheetNumbers, type SheetRoll, type SheetSave } from './messages.ts';

/** Points that are tapped off one by one make one change. */
const SETTLE_MS = 1200;
const SAME_ROLL_MS = 5000;
const RETRY_MS = 10_000;
const PASSING = ['offline', 'no_answer', 'slow_down'];
const following = (): string => t('player.followingDBeyond');
const unreadNote = (): string => t('player.perilCouldNot');
const noDigitalDice = (): string => t('player.saveNotTaken');
const notAllowed = (): string => t('player.dBeyondSheet');

const spelt = (name: string): string => `${name.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ')} `;

/** "Ana Vell" on the sheet is Ana, unless the party has an Ana Vell. */
function ownerOf(sheetName: string, party: Card[]): Card | undefined {
  const begun = party.filter(({ name }) => spelt(sheetName).startsWith(spelt(name)));
  return begun.sort((a, b) => b.name.length - a.name.length)[0];
}

export function OwnSheet({ view }: { view: PlayerView }): VNode | null {
  const { ask, say } = useCommands();
  const [note, setNote] = useState<string>();
  const [stranger, setStranger] = useState<string>();
  const latest = useRef(view);
  latest.current = view;
  const alias = `sheet ${streamId()} ${view.character}`;

  useEffect(() => {
    const give = (command: Command, id: string): Promise<Answer> =>
      ask((api) => api.commands.$post({ json: { ...command, args: { ...command.args, who: view.character }, id } }));
    let heard: SheetNumbers = {};
    let listed: string[] = [];
    let unsent: SheetNumbers & { conditions?: Record<string, boolean> } = {};
    let timer: number | undefined;
    const sendAfter = (ms: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(async () => {
        const args = { ...unsent };
        unsent = {};
        const { code = '' } = await give({ verb: 'sheet', args }, newId());
        if (!PASSING.includes(code)) return;
        unsent = { ...args, ...unsent };
        sendAfter(RETRY_MS);
      }, ms);
    };
    const follow = (numbers: SheetNumbers): void => {
      // A sheet that only repeats itself must not put back what the GM has changed since.
      if (Object.entries(numbers).every(([key, value]) => heard[key as keyof SheetNumbers] === value)) return;
      heard = { ...heard, ...numbers };
      unsent = { ...unsent, ...numbers };
      sendAfter(SETTLE_MS);
    };
    // Only what has changed on the sheet is sent, so a condition that the GM gave stays.
    const followConditions = (conditions: string[]): void => {
      const changed = [...listed, ...conditions].filter((one) => listed.includes(one) !== conditions.includes(one));
      listed = conditions;
      if (changed.length === 0) return;
      unsent.conditions = {
        ...unsent.conditions,
        ...Object.fromEntries(changed.map((one) => [one, conditions.includes(one)])),
      };
      sendAfter(SETTLE_MS);
    };
    const show = async (rolls: SheetRoll[]): Promise<void> => {
      for (const roll of rolls) {
        // Each tab that has this page open hears it in the same few seconds.
        const id =
          `sheet ${Math.round(Date.now() / SAME_ROLL_MS)} ${roll.total} ${roll.dice.map(({ face }) => face)} ${roll.label}`.slice(
            0,
            200,
          );
        await give({ verb: 'sheet roll', args: { ...roll }, rolled: roll.dice.map(({ face }) => face) }, id);
      }
    };
    const save = async ({ faces, ...args }: SheetSave): Promise<void> => {
      // The same in each tab that has this page open, so that the save counts once.
      const id = `sheet ${latest.current.seq} ${faces}`;
      const answer = await give({ verb: 'sheet save', args, rolled: faces }, id);
      if (!answer.ok) say({ ok: false, reply: t('player.saveFromD', { reply: answer.reply }) });
    };
    const take = ({ name, numbers, conditions, rolls, save: thrown, fallback }: SheetNews): void => {
      const { party, character, opened } = latest.current;
      const owner = recall(alias) === name ? character : ownerOf(name, party)?.id;
      const allowed = opened.includes(numbers ? 'sheet' : rolls ? 'sheet roll' : 'sheet save');
      if (!owner && allowed) setStranger(name);
      if (owner !== character || (rolls && !allowed)) return;
      setNote(allowed ? following() : notAllowed());
      if (allowed && conditions) followConditions(conditions);
      if (allowed && numbers) follow(numbers);
      else if (rolls) void show(rolls);
      else if (allowed && thrown) void save(thrown);
      else if (allowed) say({ ok: false, reply: fallback ? noDigitalDice() : unreadNote() });
    };
    const listen = (event: Event): void => {
      const news = newsIn(event.type, (event as CustomEvent).detail);
      if (news) take(news);
    };
    for (const type of SHEET_EVENTS) document.addEventListener(type, listen);
    return () => {
      clearTimeout(timer);
      for (const type of SHEET_EVENTS) document.removeEventListener(type, listen);
    };
  }, [view.character]);

  if (!stranger) return note ? <p class="muted">{note}</p> : null;
  const claim = (): void => {
    remember(alias, stranger);
    setStranger(undefined);
    setNote(t('player.sheetFollowedFrom'));
  };
  return (
    <p class="row caution">
      <span>{rich('player.dBeyondSheetOpen', { stranger: <bdi>{stranger}</bdi> })}</span>
      <Button label={t('player.thatIsMine')} press={claim} />
    </p>
  );
}
