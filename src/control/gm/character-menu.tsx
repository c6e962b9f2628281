import type { VNode } from 'preact';
import type { Answer, Input } from '../../protocol/wire.ts';
import { Button } from '../parts/button.tsx';
import { Scores, Summary } from '../parts/character.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { Moves } from '../parts/commands/moves.tsx';
import { keyOf } from '../parts/commands/offers.ts';
import { Form } from '../parts/forms/form.tsx';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { t } from '../parts/words.ts';
import { AppearanceEditor } from './appearance.tsx';
import { useCard, useGm } from './context.ts';
import { useStory } from './history.tsx';

/** G7. The fields follow the character while the sheet is open, and only what was edited is sent. */
function Correction({ id }: { id: string }): VNode {
  const { ask, send, seen, held } = useCommands();
  const mark = seen[id] ?? '';
  const name = useCard(id)?.name;
  const reply = useAsked<{ fields: Input[]; mark: string }>(async () => {
    // The server's fields are ahead of a view that is being held.
    if (held) return { ok: false, code: 'offline', reply: '' };
    const reply = await ask((api) => api.characters[':character'].fields.$get({ param: { character: id } }));
    return reply.ok ? { ...reply, mark } : reply;
  }, [mark, name, held]);
  if (!reply?.ok) return <p class="muted">{reply?.reply ?? t('gm.loading')}</p>;
  const submit = (changes: object): Promise<Answer> =>
    send({ verb: 'correct', args: { who: id, changes }, seen: { [id]: reply.mark } });
  return (
    <Form inputs={reply.fields} label={t('gm.saveTheCorrection')} subject={reply.mark} changesOnly submit={submit} />
  );
}

/** All that can be done for one character. What waits on them comes first. */
export function CharacterMenu({ id }: { id: string }): VNode | null {
  const { moves: legal, paused } = useGm().view;
  const { open } = useCommands();
  const card = useCard(id);
  const openStory = useStory();
  if (!card) return null;
  const waiting = legal.prompts.filter(({ character }) => character === id).flatMap(({ moves }) => moves);
  const moves =
    legal.characters[id]?.filter(
      (move) => !waiting.some((one) => keyOf(one) === keyOf(move) && one.label === move.label),
    ) ?? [];
  const rest = moves.filter(({ main }) => !main);
  return (
    <>
      <Summary card={card} paused={paused} />
      <Scores card={card} />
      <div class="buttons">
        <Moves
          moves={[...waiting, ...moves.filter(({ main }) => main), ...rest.filter(({ tone }) => tone !== 'deadly')]}
        />
        <Button label={t('gm.theirStory')} icon="scar" press={() => openStory(id, card.name)} />
        <Button
          label={t('gm.editOrCorrect')}
          icon="book"
          press={() => open(t('gm.editName', { name: card.name }), <Correction id={id} />)}
        />
        <Button
          label={t('gm.portraitAndNameplate')}
          hint={card.shortName || card.brief === card.name ? undefined : t('gm.giveShortName')}
          icon="mask"
          press={() => open(t('gm.nameLook', { name: card.name }), <AppearanceEditor id={id} />)}
        />
        <Moves moves={rest.filter(({ tone }) => tone === 'deadly')} />
      </div>
    </>
  );
}
