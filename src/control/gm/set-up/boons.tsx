import type { VNode } from 'preact';
import type { Answer, Boon, GiftKind, Input } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands, useWhile } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { useAsked } from '../../parts/hooks/use-asked.ts';
import { useGm } from '../context.ts';
import { GiftLine, gapText } from '../gifts.tsx';
import { amount, logins, oneOf, toggle, words } from './settings-form.tsx';
import { Tips } from './tips.tsx';

const KINDS: Record<GiftKind, string> = {
  bits: 'Bits',
  subs: 'Subs',
  raid: 'A raid',
  points: 'Channel points',
  tool: 'Tips',
};
const BLANK: Boon = { name: '', kind: 'bits', price: 100, command: '', ask: false, goal: false };
const STATUSES = { given: 'Given.', waiting: 'Waiting.', declined: 'Not given.' };

/** `saved` is its name, if it is on offer already. */
function BoonForm({ boon, saved }: { boon: Boon; saved?: string }): VNode {
  const { boons } = useGm().view.gifts;
  const { call, close } = useCommands();
  useWhile(!saved || boons.some(({ name }) => name === saved), '');
  const save = async (own: Boon[]): Promise<Answer> => {
    const all = saved ? boons.flatMap((one) => (one.name === saved ? own : one)) : [...boons, ...own];
    const { field, ...reply }: Answer = await call((api) => api.boons.$put({ json: { boons: all } }));
    if (reply.ok) close();
    return { ...reply, field: field && { ...field, path: field.path.replace(/.*\./, '') } };
  };
  const params = {
    name: words('What chat calls it'),
    kind: oneOf('Paid with', KINDS),
    price: amount('Its price', 1, 1_000_000_000, 'For a raid, how many raiders'),
    goal: toggle('A shared goal', 'Gifts add up to it, in a bar on air'),
    ask: toggle('Ask me first'),
    command: logins('Its command', 'As in chat, with {who} for the character: heal {who} 2d4'),
  };
  const inputs = Object.entries(params).map(([key, param]): Input => ({ key, param, value: boon[key as keyof Boon] }));
  return (
    <>
      <Form
        inputs={inputs}
        label={boon.name ? `Offer “${boon.name}”` : 'Offer it'}
        submit={(values: Values) => save([values as unknown as Boon])}
      />
      {saved && <Button label="Stop offering it" press={() => save([])} />}
    </>
  );
}

function GiftsSoFar(): VNode {
  const { ask } = useCommands();
  const { entries, gifts } = useGm().view;
  const reply = useAsked(() => ask((api) => api.gifts.$get({ query: { limit: 50 } })), [entries, gifts.count]);
  if (!reply?.ok) return <p class="muted">{reply?.reply ?? 'Loading…'}</p>;
  return (
    <>
      {reply.gifts.length === 0 && <p class="muted">None yet.</p>}
      {reply.gifts.map((gift) => (
        <div key={gift.id} class="item">
          <GiftLine gift={gift} />
          <p class="muted">
            {STATUSES[gift.status]} {gift.reason}
          </p>
        </div>
      ))}
    </>
  );
}

export function Boons(): VNode {
  const { gifts, settings, chat } = useGm().view;
  const { open } = useCommands();
  const { boons, ready, gaps } = gifts;
  const has = (...kinds: GiftKind[]): boolean => boons.some(({ kind }) => kinds.includes(kind));
  const unheard = [
    has('bits', 'subs', 'raid') &&
      !settings.channel &&
      !chat.twitch?.signedIn &&
      'Under Chat, type your channel’s name, or Peril will hear no gifts.',
    has('points') && !chat.twitch?.signedIn && 'For channel points, press Connect with Twitch under Chat.',
    ...gaps.map(gapText),
  ];
  // Two at one price could not be told apart.
  const price = Math.max(0, ...boons.map((one) => (one.kind === BLANK.kind ? one.price : 0))) + BLANK.price;
  const offer = (boon: Partial<Boon>): void =>
    open(boon.name ?? 'A boon of your own', <BoonForm boon={{ ...BLANK, price, ...boon }} />);
  return (
    <>
      <p class="muted">
        Viewers buy the party a boon, and name a character as they give. {settings.prefix} boons tells them what is on
        offer. Nobody stakes or wins anything; read Twitch’s policies on bits and channel points all the same.
      </p>
      {unheard.map(
        (warning) =>
          warning && (
            <p key={warning} class="caution">
              {warning}
            </p>
          ),
      )}
      {boons.map((boon) => (
        <div key={boon.name} class="row item">
          <span>
            <bdi>{boon.name}</bdi>
            <small class="muted block">
              {boon.goal ? `A goal of ${boon.cost}, with ${boon.raised} so far` : boon.cost}
              {boon.ask && ' · asks you first'}
            </small>
          </span>
          <Button
            label="Change"
            about={boon.name}
            press={() => open(boon.name, <BoonForm boon={boon} saved={boon.name} />)}
          />
        </div>
      ))}
      <div class="choices">
        {ready
          .filter(({ name }) => !boons.some((boon) => boon.name === name))
          .map((boon) => (
            <Button key={boon.name} label={boon.name} icon="heart" press={() => offer(boon)} />
          ))}
        <Button label="Write your own" press={() => offer({})} />
      </div>
      <Fold title="Tips from other platforms">
        <Tips />
      </Fold>
      <Fold title="The latest gifts">
        <GiftsSoFar />
      </Fold>
    </>
  );
}
