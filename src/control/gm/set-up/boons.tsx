import type { VNode } from 'preact';
import type { Answer, Boon, GiftKind, Input } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands, useWhile } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { useAsked } from '../../parts/hooks/use-asked.ts';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { GiftLine, gapText } from '../gifts.tsx';
import { amount, logins, oneOf, toggle, words } from './settings-form.tsx';
import { Tips } from './tips.tsx';

const kindLabels = (): Record<GiftKind, string> => ({
  bits: t('setUp.bits'),
  subs: t('setUp.subs'),
  raid: t('setUp.aRaid'),
  points: t('setUp.channelPoints'),
  tool: t('setUp.tips'),
});
const BLANK: Boon = { name: '', kind: 'bits', price: 100, command: '', ask: false, goal: false };
const statusLabels = () => ({ given: t('setUp.given'), waiting: t('setUp.waiting'), declined: t('setUp.notGiven') });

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
    name: words(t('setUp.whatChatCalls')),
    kind: oneOf(t('setUp.paidWith'), kindLabels()),
    price: amount(t('setUp.itsPrice'), 1, 1_000_000_000, t('setUp.raidHowMany')),
    goal: toggle(t('setUp.aSharedGoal'), t('setUp.giftsAddUp')),
    ask: toggle(t('setUp.askMeFirst')),
    command: logins(t('setUp.itsCommand'), t('setUp.chatWhoCharacter', { who: '{who}' })),
  };
  const inputs = Object.entries(params).map(([key, param]): Input => ({ key, param, value: boon[key as keyof Boon] }));
  return (
    <>
      <Form
        inputs={inputs}
        label={boon.name ? t('setUp.offerName', { name: boon.name }) : t('setUp.offerIt')}
        submit={(values: Values) => save([values as unknown as Boon])}
      />
      {saved && <Button label={t('setUp.stopOfferingIt')} press={() => save([])} />}
    </>
  );
}

function GiftsSoFar(): VNode {
  const { ask } = useCommands();
  const { entries, gifts } = useGm().view;
  const reply = useAsked(() => ask((api) => api.gifts.$get({ query: { limit: 50 } })), [entries, gifts.count]);
  if (!reply?.ok) return <p class="muted">{reply?.reply ?? t('setUp.loading')}</p>;
  return (
    <>
      {reply.gifts.length === 0 && <p class="muted">{t('setUp.noneYet')}</p>}
      {reply.gifts.map((gift) => (
        <div key={gift.id} class="item">
          <GiftLine gift={gift} />
          <p class="muted">
            {statusLabels()[gift.status]} {gift.reason}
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
    has('bits', 'subs', 'raid') && !settings.channel && !chat.twitch?.signedIn && t('setUp.underChatType'),
    has('points') && !chat.twitch?.signedIn && t('setUp.channelPointsPress'),
    ...gaps.map(gapText),
  ];
  // Two at one price could not be told apart.
  const price = Math.max(0, ...boons.map((one) => (one.kind === BLANK.kind ? one.price : 0))) + BLANK.price;
  const offer = (boon: Partial<Boon>): void =>
    open(boon.name ?? t('setUp.boonOwn'), <BoonForm boon={{ ...BLANK, price, ...boon }} />);
  return (
    <>
      <p class="muted">{t('setUp.viewersBuyParty', { prefix: settings.prefix })}</p>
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
              {boon.goal ? t('setUp.goalCostRaised', { cost: boon.cost, raised: boon.raised }) : boon.cost}
              {boon.ask && ` · ${t('setUp.asksYouFirst')}`}
            </small>
          </span>
          <Button
            label={t('setUp.change')}
            about={boon.name}
            press={() => open(boon.name, <BoonForm boon={boon} saved={boon.name} />)}
          />
        </div>
      ))}
      <div class="choices">
        {ready
          .filter(({ name, command }) => !boons.some((boon) => boon.name === name || boon.command === command))
          .map((boon) => (
            <Button key={boon.name} label={boon.name} icon="heart" press={() => offer(boon)} />
          ))}
        <Button label={t('setUp.writeYourOwn')} press={() => offer({})} />
      </div>
      <Fold title={t('setUp.tipsFromOther')}>
        <Tips />
      </Fold>
      <Fold title={t('setUp.theLatestGifts')}>
        <GiftsSoFar />
      </Fold>
    </>
  );
}
