import type { VNode } from 'preact';
import type { Answer, Input } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { changeOf, counterInputs } from '../../parts/counters.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { t } from '../../parts/words.ts';

const nameInput = (): Input => ({
  key: 'name',
  value: '',
  param: {
    kind: 'text',
    label: t('setUp.whatItCounts'),
    max: 24,
    offers: [t('setUp.sanity'), t('setUp.stress'), t('setUp.luck'), t('setUp.fear'), t('setUp.doom'), t('setUp.gold')],
  },
});

export function Counters(): VNode {
  const { moves, party, send, say } = useCommands();
  const living = party.filter(({ status }) => status !== 'dead').map(({ id, brief }) => ({ value: id, label: brief }));
  const choices = [
    { value: 'all', label: t('setUp.eachCharacter') },
    { value: 'table', label: t('setUp.theTable') },
    ...living,
  ];
  const whose: Input = { key: 'who', value: 'all', param: { kind: 'choice', label: t('setUp.whoHasIt'), choices } };
  const kept = moves.counters
    .filter(({ fixed, who }) => !fixed && (!who || party.some(({ id }) => id === who)))
    .map(({ who, name }) => ({ who: who && 'all', name }));
  const submit = async ({ who, ...values }: Values): Promise<Answer> => {
    const answer = await send({
      verb: 'setCounter',
      args: { who: who === 'table' ? undefined : who === 'all' ? who : [who], ...values },
    });
    if (answer.ok) say({ ok: true, reply: t('setUp.addedButtonsUnder') });
    return answer;
  };
  return (
    <>
      <p class="muted">{t('setUp.anythingGoesUp')}</p>
      <Form inputs={[nameInput(), whose, ...counterInputs({})]} label={t('setUp.addTheCounter')} submit={submit} />
      <div class="buttons">
        {[...new Map(kept.map((one) => [`${one.who} ${one.name}`, one]))].map(([key, counter]) => (
          <Button
            key={key}
            label={t('setUp.removeName', { name: counter.name })}
            hint={counter.who ? t('setUp.fromEveryone') : t('setUp.fromTheTable')}
            press={() => send(changeOf(counter, 'off'))}
          />
        ))}
      </div>
    </>
  );
}
