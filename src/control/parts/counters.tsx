// K1: the counters that this page may change, each with a tap for one less and one more.
import type { VNode } from 'preact';
import type { Answer, Command, Input, Stepper } from '../../protocol/wire.ts';
import { countOf } from '../../ui/pips.tsx';
import { Button } from './button.tsx';
import { useCommands, useWhile } from './commands/commands.ts';
import { Form, type Values } from './forms/form.tsx';
import { t } from './words.ts';

const MOST = 9999;

function choice(key: string, label: string, value: string, choices: Record<string, string>): Input {
  const listed = Object.entries(choices).map(([value, label]) => ({ value, label }));
  return { key, value, param: { kind: 'choice', label, choices: listed } };
}

export function counterInputs({
  value = 0,
  max,
  shown = 'everyone',
  style = 'number',
  players,
}: Partial<Stepper>): Input[] {
  return [
    { key: 'value', value, param: { kind: 'number', label: t('parts.itsValue'), min: 0, max: MOST } },
    {
      key: 'max',
      value: max ?? undefined,
      param: { kind: 'number', label: t('parts.itsMaximum'), min: 1, max: MOST, optional: true },
    },
    choice('shown', t('parts.whoSeesIt'), shown, {
      everyone: t('parts.everyone'),
      player: t('parts.itsPlayer'),
      gm: t('parts.onlyTheGm'),
    }),
    choice('style', t('parts.lookIfMaximum'), style, {
      number: t('parts.aNumber'),
      pips: t('parts.pips'),
      bar: t('parts.aBar'),
    }),
    { key: 'players', value: players, param: { kind: 'flag', label: t('parts.playersCanChange'), words: [] } },
  ];
}

export function changeOf({ who, name }: Pick<Stepper, 'name'> & { who?: string | undefined }, change: string): Command {
  return who
    ? { verb: 'counter', args: { who: who === 'all' ? who : [who], name, change } }
    : { verb: 'tableCounter', args: { name, change } };
}

/** It follows the counter while it is open. Only the GM may change more than the number, and only of the table's own. */
function CounterSheet({ opened, gm }: { opened: Stepper; gm: boolean }): VNode {
  const { moves, send } = useCommands();
  const found = moves.counters.find(({ who, name }) => who === opened.who && name === opened.name);
  useWhile(!!found, t('parts.counterGone'));
  const counter = found ?? opened;
  const { who, name } = counter;
  const whole = gm && !counter.fixed;
  const submit = (values: Values): Promise<Answer> =>
    send(
      whole
        ? { verb: 'setCounter', args: { who: who && [who], name, ...values } }
        : changeOf(counter, String(values.value)),
    );
  return (
    <>
      <Form inputs={counterInputs(counter).slice(0, whole ? undefined : 1)} label={t('parts.save')} submit={submit} />
      {whole && <Button label={t('parts.removeIt')} tone="deadly" press={() => send(changeOf(counter, 'off'))} />}
    </>
  );
}

function Dial({ counter, label, title, gm }: { counter: Stepper; label: string; title: string; gm: boolean }): VNode {
  const { send, open, held } = useCommands();
  const step = (change: string, sign: string, name: string): VNode => (
    <button
      type="button"
      data-repeats
      aria-label={name}
      disabled={held}
      onClick={() => send(changeOf(counter, change))}
    >
      {sign}
    </button>
  );
  return (
    <div class="dial">
      {step('-1', '−', t('parts.oneLessTitle', { title }))}
      <button
        type="button"
        data-is={title}
        aria-haspopup="dialog"
        onClick={() => open(title, <CounterSheet opened={counter} gm={gm} />)}
      >
        <bdi>{label}</bdi> <b>{countOf(counter)}</b>
      </button>
      {step('+1', '+', t('parts.oneMoreTitle', { title }))}
    </div>
  );
}

/** The GM's are grouped by what they count. */
export function CounterBoard({ gm = false }: { gm?: boolean }): VNode {
  const { moves, party, foes } = useCommands();
  const groupOf = ({ who, name }: Stepper): string => (gm && who ? name : '');
  return (
    <>
      {[...new Set(moves.counters.map(groupOf))].map((group) => (
        <section key={group} class="dials" aria-label={group || t('parts.counters')}>
          {group && (
            <h2>
              <bdi>{group}</bdi>
            </h2>
          )}
          {moves.counters
            .filter((one) => groupOf(one) === group)
            .map((counter) => {
              const card = [...party, ...foes.map((foe) => ({ ...foe, brief: foe.name }))].find(
                ({ id }) => id === counter.who,
              );
              const title = card ? `${card.name}: ${counter.name}` : counter.name;
              return <Dial key={title} {...{ counter, title, gm }} label={(group && card?.brief) || counter.name} />;
            })}
        </section>
      ))}
    </>
  );
}
