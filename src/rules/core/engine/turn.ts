import { m, type Text } from '../../../messages/text.ts';
import type { Actor } from '../model/command.ts';
import { COIN_FACES, type CoinFace, type Dice, type Die, type DieWanted, type TableFace } from '../model/dice.ts';
import type { Badge, Moment, Motif, Outcome, Throw } from '../model/display.ts';
import type { GameEvent } from '../model/events.ts';
import { type Fact, type FactKind, factOf } from '../model/facts.ts';
import type { Game, Risk } from '../model/game.ts';
import { copy } from '../model/game.ts';
import type { BigMoment } from '../model/moments.ts';
import { refuse } from '../model/refusal.ts';
import type { Rulebook, Rules, Turn } from '../model/rule-set.ts';
import {
  type Character,
  type CharacterId,
  type Creature,
  characterAt,
  type GameState,
  isFoe,
  type Reroll,
  type Status,
  whyDead,
} from '../model/state.ts';
import type { Library } from '../model/table.ts';
import type { Stake } from '../verbs/chances.ts';
import { tokensOf } from '../views/chances.ts';
import { applyEvent, draftOf } from './apply.ts';

export interface TurnContext {
  book: Rulebook;
  game: Game;
  actor: Actor;
  /** Real time. */
  at: number;
  /** The game clock's reading. */
  now: number;
  dice: Dice;
  /** G4: table dice, which stand in for `dice`. */
  rolled?: TableFace[] | undefined;
  library?: Library | undefined;
  gmThrows?: boolean;
}

/** Gathers what a decision does. */
export class OpenTurn implements Turn {
  readonly draft: Game;
  readonly events: GameEvent[] = [];
  readonly moments: Moment[] = [];
  readonly facts: Fact[] = [];
  readonly risks: Risk[] = [];
  readonly sentences: Text[] = [];
  readonly whispers: Text[] = [];
  readonly drawn: Die[] = [];
  /** What Peril rolled beside table dice. */
  readonly alsoRolled: Die[] = [];
  readonly stakes: Map<CharacterId, Stake> = new Map();
  readonly withdrawn: Map<CharacterId, string[]> = new Map();
  readonly actor: Actor;
  readonly book: Rulebook;
  readonly gmThrows: boolean;
  now: number;
  label: Text | undefined;
  #ids: number = 0;
  #private: boolean = false;
  #privateDice: number = 0;

  constructor(private readonly context: TurnContext) {
    this.draft = draftOf(context.game);
    this.actor = context.actor;
    this.book = context.book;
    this.now = context.now;
    this.gmThrows = context.gmThrows ?? false;
  }

  get state(): GameState {
    return this.draft.table;
  }

  get rules(): Rules {
    return this.book.rulesOf(this.draft.table);
  }

  get library(): Library {
    return this.context.library ?? { titles: [], table: () => undefined };
  }

  get tableDice(): boolean {
    return this.context.rolled !== undefined;
  }

  character(id: CharacterId): Character {
    return characterAt(this.state, id);
  }

  living(id: CharacterId): Character {
    const character = this.character(id);
    const reason = whyDead(character);
    return reason ? refuse('not_now', reason) : character;
  }

  /** Built from the log's length, so an id is never used twice, even after an undo. */
  newId(): string {
    return `${this.context.game.entries + 1}-${++this.#ids}`;
  }

  emit(event: GameEvent): void {
    this.events.push(event);
    applyEvent(this.book, this.draft, event, this.context.at);
  }

  change({ id: who }: Character, changes: object): void {
    this.emit({ type: 'sheetChanged', who, changes });
  }

  changeScene(changes: object): void {
    this.emit({ type: 'sceneChanged', changes });
  }

  become({ id: who }: Character, status: Status, lengthMs?: number): void {
    this.emit({
      type: 'became',
      who,
      status,
      countdown: lengthMs ? { deadline: this.now + lengthMs, lengthMs } : null,
    });
  }

  say(sentence: Text): void {
    (this.#private ? this.whispers : this.sentences).push(sentence);
  }

  privately(work: () => void): void {
    const [was, { label }] = [this.#private, this];
    this.#private = true;
    work();
    this.#private = was;
    this.label = label;
  }

  about(creatures: readonly Creature[], work: () => void): void {
    if (creatures.every((one) => isFoe(one) && one.hidden)) this.privately(work);
    else work();
  }

  whisper(sentence: Text): void {
    this.whispers.push(sentence);
  }

  show(moment: Moment): void {
    if (!this.#private) this.moments.push(moment.kind === 'banner' ? moment : { tableDice: this.tableDice, ...moment });
  }

  showRoll(title: Text, throws: Throw[], outcomes?: Outcome[], motif: Motif = 'roll'): void {
    if (throws.length > 0) this.show({ kind: 'roll', motif, title, throws, outcomes });
  }

  showBanner(...[motif, { id: character, name }, verdict, choices]: Parameters<Turn['showBanner']>): void {
    const { weight, effect, sound } = this.#bigMoment(motif);
    this.show({ kind: 'banner', motif, character, name, verdict, choices, weight, effect, sound });
  }

  announce(motif: string, character: Character, verdict: Badge, sentence: Text): void {
    const { fact } = this.#bigMoment(motif);
    const stake = fact === 'died' && this.stakes.get(character.id);
    if (stake && tokensOf(this.rules, this.state, stake.was).value > 0) {
      stake.death = { motif, detail: verdict.detail ?? '', sentence };
      return;
    }
    this.showBanner(motif, character, verdict);
    this.say(sentence);
    const moment = { id: motif, icon: verdict.icon, tone: verdict.tone };
    if (fact) this.facts.push({ ...factOf(fact, character, sentence), moment });
  }

  record(...fact: Parameters<Turn['record']>): void {
    this.facts.push(factOf(...fact));
  }

  tell(kind: FactKind, character: Character, sentence: Text, injury?: string): void {
    this.record(kind, character, sentence, injury);
    this.say(sentence);
  }

  stake(character: Character, again: Reroll): void {
    if (this.rules.secondChances && !this.stakes.has(character.id))
      this.stakes.set(character.id, { again, was: copy(character) });
  }

  withdraw({ id }: Character, plights: string[]): void {
    this.withdrawn.set(id, plights);
  }

  roll(sides: number, who: Text, fate?: true): number {
    return this.#draw({ sides, who, ...(fate && { fate }) });
  }

  rollLast(sides: number, who: Text): number {
    if ((this.actor.gm && !this.actor.tool) || this.context.rolled?.length !== this.drawn.length)
      return this.roll(sides, who);
    const face = this.context.dice(sides, this.alsoRolled.length);
    this.alsoRolled.push({ sides, who, face });
    return face;
  }

  flip(who: Text): CoinFace {
    return this.#draw({ sides: 2, who, coin: true }) === 1 ? 'heads' : 'tails';
  }

  /** G4: table dice that nothing drew mean that the GM expected another roll than this one. */
  checkAllDiceUsed(): void {
    const { rolled } = this.context;
    const takes = this.drawn.length + this.#privateDice;
    if (!rolled || rolled.length === takes) return;
    refuse('bad_dice', m('core.wrongDiceCount', { takes, gave: rolled.length }));
  }

  #bigMoment(id: string): BigMoment {
    const moment = this.rules.moments.find((one) => one.id === id);
    if (!moment) throw new Error(`${this.rules.id} has no moment ${id}`);
    return moment;
  }

  #draw(wanted: DieWanted): number {
    const { dice, rolled } = this.context;
    const index = this.drawn.length;
    const face = rolled
      ? readTableFace(wanted, rolled[index + this.#privateDice])
      : dice(wanted.sides, this.#private ? undefined : index);
    if (this.#private) this.#privateDice++;
    else this.drawn.push({ ...wanted, face });
    return face;
  }
}

function readTableFace(wanted: DieWanted, face: TableFace | undefined): number {
  const die = m('core.dieFor', { coin: !!wanted.coin, sides: wanted.sides, who: wanted.who });
  if (face === undefined) refuse('dice_needed', m('core.tooFewDice', { die }), wanted);
  if (wanted.coin) {
    return COIN_FACES.indexOf(face as CoinFace) + 1 || refuse('bad_dice', m('core.badCoinFace', { die, face }));
  }
  if (wanted.fate)
    return [-1, 0, 1].indexOf(face as number) + 1 || refuse('bad_dice', m('core.fateDieShows', { face }));
  if (typeof face === 'number' && Number.isInteger(face) && face >= 1 && face <= wanted.sides) return face;
  return refuse('bad_dice', m('core.cannotShow', { die, face, sides: wanted.sides }));
}
