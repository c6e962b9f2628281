import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Fold } from '../../parts/fold.tsx';
import { Form } from '../../parts/forms/form.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { HouseRules } from './house-rules/editor.tsx';
import { OwnTable } from './library/tables.tsx';
import { RuleSetChange } from './rule-set-change.tsx';

export function Rules(): VNode {
  const { options: all, ruleSets, ruleset } = useGm().view;
  const options = all.filter(({ param }) => param.kind !== 'rows');
  const { send, open } = useCommands();
  return (
    <>
      <OwnTable />
      {options.length > 0 && (
        <Form
          key={ruleset}
          inputs={options}
          label={t('setUp.saveTheOptions')}
          changesOnly
          submit={(changes) => send({ verb: 'options', args: { changes } })}
        />
      )}
      <Fold title={t('setUp.houseRules')}>
        <HouseRules />
      </Fold>
      <h3 class="item">{t('setUp.playAnotherGame')}</h3>
      <div class="buttons">
        {ruleSets
          .filter(({ id }) => id !== ruleset && id !== 'house-rules')
          .map((to) => (
            <Button
              key={to.id}
              label={t('setUp.changeToName', { name: to.name })}
              press={() =>
                open(
                  t('setUp.changeToName', { name: to.name }),
                  <RuleSetChange
                    to={to}
                    change={() => send({ verb: 'ruleset', args: { to: to.id, confirm: true } })}
                  />,
                )
              }
            />
          ))}
      </div>
    </>
  );
}
