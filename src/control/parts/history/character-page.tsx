import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, CharacterHistory, Fallen, Luck } from '../../../protocol/wire.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { Button } from '../button.tsx';
import type { Reply } from '../commands/api.ts';
import { t } from '../words.ts';
import { saveMemorial } from './posters.ts';
import { longDate } from './times.ts';
import { usePages } from './use-pages.ts';

function LuckLine({ luck: { risks, expected, bad } }: { luck: Luck }): VNode | null {
  if (risks === 0) return null;
  const verdict =
    bad < expected - 0.5
      ? t('past.luckierThanOdds')
      : bad > expected + 0.5
        ? t('past.unluckierThanOdds')
        : t('past.oddsWouldHave');
  return (
    <p class="luck">
      <b>{verdict}</b>
      {t('past.risksOneThrow', { risks, bad, expected: Number(expected.toFixed(1)) })}
    </p>
  );
}

interface Props {
  campaign: string;
  /** The log's last entry. */
  upTo: number;
  load(query: { before?: number }): Promise<Reply<CharacterHistory>>;
}

/** All that has befallen one character, newest first. */
export function CharacterPage({ campaign, upTo, load }: Props): VNode {
  const { first, lines, fault, more } = usePages((before) => load({ before }), [upTo]);
  const [saved, setSaved] = useState<Answer>();
  if (!first?.ok) return <p class="muted">{first?.reply ?? t('past.loading')}</p>;
  const { fallen } = first;
  return (
    <>
      <LuckLine luck={first.luck} />
      {fallen && (
        <Button
          label={t('past.saveMemorialPicture')}
          icon="candle"
          press={() => saveMemorial(campaign, first, fallen).then(setSaved)}
        />
      )}
      {saved && <p role="status">{saved.reply}</p>}
      {[...new Set(lines.map(({ when }) => when))].map((episode) => (
        <section key={episode}>
          <h3>
            <bdi>{episode}</bdi>
          </h3>
          <ol class="story">
            {lines
              .filter(({ when }) => when === episode)
              .map(({ icon, tone, text }, i) => (
                <li key={i} class={tone}>
                  <Glyph icon={icon} />
                  <span>{text}</span>
                </li>
              ))}
          </ol>
        </section>
      ))}
      {fault && <p role="alert">{fault}</p>}
      {more && <Button label={t('past.older')} press={more} />}
    </>
  );
}

export function TheFallen({ fallen, open }: { fallen: Fallen[]; open(id: string, name: string): void }): VNode {
  return (
    <ul class="fallen">
      {fallen.map(({ character, name, how, at }) => (
        <li key={character}>
          <Glyph icon="candle" />
          <div>
            <h3>
              <bdi>{name}</bdi>
            </h3>
            <p>{how}</p>
            <small class="muted">{longDate(at)}</small>
          </div>
          <Button label={t('past.story')} about={name} press={() => open(character, name)} />
        </li>
      ))}
    </ul>
  );
}
