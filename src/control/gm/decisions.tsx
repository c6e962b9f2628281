// What waits for the GM.
import type { VNode } from 'preact';
import type { GiftView } from '../../protocol/gifts.ts';
import type { GmView, LegalPrompt } from '../../protocol/wire.ts';
import { withBriefNames } from '../parts/brief-text.ts';
import { Button } from '../parts/button.tsx';
import { useCommands, useWhile } from '../parts/commands/commands.ts';
import { LINGER_MS, Prompt } from '../parts/commands/prompts.tsx';
import { useSlots } from '../parts/hooks/use-slots.ts';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';
import { WaitingGifts } from './gifts.tsx';

function promptsOf({ moves, polls, pausedBecause }: GmView): LegalPrompt[] {
  const withVotes = moves.prompts.map((prompt) => {
    const poll = polls.find(({ character, votes }) => character === prompt.character && votes.some(Boolean));
    const tally = poll?.typed.map((word, i) => `${poll.votes[i]} ${word}`).join(', ');
    return tally ? { ...prompt, lines: [...(prompt.lines ?? []), t('gm.chatTally', { tally })] } : prompt;
  });
  if (!pausedBecause) return withVotes;
  const resume = { verb: 'resume', label: t('gm.resumeTheClock'), icon: 'play', tone: 'gold' } as const;
  return [
    { icon: 'pause', tone: 'gold', label: t('gm.clockPaused'), detail: pausedBecause, moves: [resume] },
    ...withVotes,
  ];
}

export type Decision = { key: string; label: string } & ({ prompt: LegalPrompt } | { first: GiftView; count: number });

/** The most pressing first. */
export function decisionsIn(view: GmView): Decision[] {
  const prompts = promptsOf(view).sort((a, b) => Number(b.tone === 'deadly') - Number(a.tone === 'deadly'));
  const {
    waiting: [first],
    count,
  } = view.gifts;
  return [
    ...prompts.map((prompt) => ({ key: prompt.label, label: prompt.label, prompt })),
    ...(first
      ? [{ key: 'gifts', label: count > 1 ? t('gm.countGifts', { count }) : t('gm.aGift'), first, count }]
      : []),
  ];
}

/** Some decisions in full, for as long as any of them waits. */
function Whole({ keys }: { keys: string[] }): VNode {
  const decisions = decisionsIn(useGm().view).filter(({ key }) => keys.includes(key));
  useWhile(decisions.length > 0, t('gm.gameMovedNo'));
  return <Decisions decisions={decisions} compact={false} />;
}

export function Decisions({ decisions, compact }: { decisions: Decision[]; compact: boolean }): VNode {
  const live = useGm();
  const { open } = useCommands();
  return (
    <div class={compact ? 'decisions compact' : 'decisions'}>
      {useSlots(decisions, ({ key }) => key, LINGER_MS).map(({ key, item, goneAt }) =>
        'prompt' in item ? (
          <Prompt
            key={`${key} ${compact}`}
            {...{ live, prompt: item.prompt, gone: goneAt !== undefined }}
            more={compact ? () => open(t('gm.toDecide'), <Whole keys={[key]} />) : undefined}
          />
        ) : (
          <WaitingGifts key={key} first={item.first} count={item.count} gone={goneAt !== undefined} />
        ),
      )}
    </div>
  );
}

/** Counts and names the decisions that have no room. */
export function MoreDecisions({ decisions }: { decisions: Decision[] }): VNode {
  const { open, party } = useCommands();
  const deadly = decisions.some((one) => 'prompt' in one && one.prompt.tone === 'deadly');
  return (
    <div class="more">
      <Button
        label={t('gm.countMoreDecide', { count: decisions.length })}
        hint={withBriefNames(decisions.map(({ label }) => label).join(' · '), party)}
        tone={deadly ? 'deadly' : 'gold'}
        press={() => open(t('gm.toDecide'), <Whole keys={decisions.map(({ key }) => key)} />)}
      />
    </div>
  );
}
