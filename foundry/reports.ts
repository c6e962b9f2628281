// What Peril is told of Foundry's messages and actors. dnd5e and pf2e publish no types, so their fields are read with care.

export interface RollReport {
  id: string;
  character: string | undefined;
  label: string;
  dice: { sides: number; face: number; dropped: boolean }[];
  total: number;
  save: boolean;
}

export interface SheetReport {
  character: string;
  hp?: number | undefined;
  maxHp?: number | undefined;
  tempHp?: number | undefined;
  counters?: Record<string, number | undefined>;
}

function at(holder: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], holder);
}

function countAt(holder: unknown, path: string): number | undefined {
  const value = at(holder, path);
  return typeof value === 'number' && Number.isFinite(value) ? Math.max(0, Math.floor(value)) : undefined;
}

export function isPublic({ whisper, blind }: ChatMessage): boolean {
  return whisper.length === 0 && !blind;
}

/** A death save in dnd5e, or a recovery check in pf2e. */
export function isSave({ flags }: ChatMessage): boolean {
  const about = JSON.stringify([at(flags, 'pf2e.context'), at(flags, 'pf2e.modifierName')]);
  return at(flags, 'dnd5e.roll.type') === 'death' || about.includes('dying-recovery');
}

/** A flavour is HTML, and in pf2e its heading is followed by tags and a DC that the players may not see. */
function labelOf(flavor: string): string {
  const { body } = new DOMParser().parseFromString(flavor, 'text/html');
  for (const unseen of body.querySelectorAll('[data-visibility]:not([data-visibility=all]), .secret')) unseen.remove();
  return (body.querySelector('h4') ?? body).textContent ?? '';
}

export function rollsOf(message: ChatMessage): RollReport[] {
  return message.rolls
    .map((roll, i) => ({
      id: `${message.id} ${i}`,
      character: message.speaker.alias,
      label: labelOf(message.flavor ?? ''),
      dice: roll.dice.flatMap(({ faces, results }) =>
        results.map(({ result, active }) => ({ sides: Number(faces), face: result, dropped: active === false })),
      ),
      total: Math.floor(roll.total ?? 0),
      save: i === 0 && isSave(message),
    }))
    .filter(({ dice }) => dice.length > 0 && dice.every(({ sides, face }) => face >= 1 && face <= sides));
}

function nameOf(actor: Actor): string {
  return actor.token?.name ?? actor.name;
}

/** The counts of death saves are never sent: a blind save changes them too. */
export function healthOf(actor: Actor, changed: object): SheetReport | undefined {
  const [now, news] = [actor, changed].map((holder) => at(holder, 'system.attributes'));
  const sheet: SheetReport = {
    character: nameOf(actor),
    ...(at(news, 'hp') !== undefined && {
      hp: countAt(now, 'hp.value'),
      maxHp: countAt(now, 'hp.effectiveMax') ?? countAt(now, 'hp.max'),
      tempHp: countAt(now, 'hp.temp') ?? 0,
    }),
    ...(at(news, 'exhaustion') !== undefined && { counters: { exhaustion: countAt(now, 'exhaustion') } }),
  };
  return Object.keys(sheet).length > 1 ? sheet : undefined;
}

/** In pf2e these are items, and the actor's numbers follow from them. */
export function conditionOf(item: Item): SheetReport | undefined {
  const slug = String(at(item, 'system.slug'));
  if (!item.actor || String(item.type) !== 'condition' || !['dying', 'wounded', 'doomed'].includes(slug))
    return undefined;
  return {
    character: nameOf(item.actor),
    counters: { [slug]: countAt(item.actor, `system.attributes.${slug}.value`) ?? 0 },
  };
}
