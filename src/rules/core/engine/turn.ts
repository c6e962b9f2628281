import {
  COIN_FACES,
  type CoinFace,
  type Dice,
  type Die,
  type DieWanted,
  dieName,
  type TableFace,
} from '../model/dice.ts';
import type { Badge, Banner, Moment } from '../model/display.ts';
import type { GameEvent } from '../model/events.ts';
import { applyEvent, draftOf, type Game, type Highlight, type Risk } from '../model/game.ts';
import { refuse } from '../model/refusal.ts';
import type { Actor, Library, Rulebook, RuleSet } from '../model/rule-set.ts';
import {
  type Character,
  type CharacterId,
  characterAt,
  type GameState,
  type RuleTypes,
  whyDead,
} from '../model/state.ts';
import { counted } from '../model/words.ts';

const HIGHLIGHTS: readonly Banner[] = ['dying', 'stabilized', 'mark', 'death', 'sacrifice', 'revival'];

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
}

/** One decision in the making. Each event is applied to a draft as it is emitted, so the next step sees it. */
export class Turn<K extends RuleTypes = RuleTypes> {
  readonly draft: Game;
  readonly events: GameEvent[] = [];
  readonly moments: Moment[] = [];
  readonly highlights: Highlight[] = [];
  readonly risks: Risk[] = [];
  readonly sentences: string[] = [];
  readonly whispers: string[] = [];
  readonly drawn: Die[] = [];
  /** What Peril rolled beside table dice. */
  readonly alsoRolled: Die[] = [];
  readonly actor: Actor;
  readonly book: Rulebook;
  /** The game clock. A skip moves it from deadline to deadline. */
  now: number;
  /** A few words for the undo button; the first sentence serves if none is given. */
  label: string | undefined;
  correction: boolean = false;
  /** The table uses real dice, and nobody is there to enter one: the clock must throw none. */
  gmThrows: boolean = false;
  #ids: number = 0;

  constructor(private readonly context: TurnContext) {
    this.draft = draftOf(context.game);
    this.actor = context.actor;
    this.book = context.book;
    this.now = context.now;
  }

  get state(): GameState<K> {
    return this.draft.table as GameState<K>;
  }

  get rules(): RuleSet<K> {
    return this.book.rulesOf(this.draft.table) as unknown as RuleSet<K>;
  }

  get library(): Library {
    return this.context.library ?? { titles: [], table: () => undefined };
  }

  get tableDice(): boolean {
    return this.context.rolled !== undefined;
  }

  character(id: CharacterId): Character<K> {
    return characterAt(this.state, id);
  }

  /** G1: the character, unless they are dead. */
  living(id: CharacterId): Character<K> {
    const character = this.character(id);
    const reason = whyDead(character);
    return reason ? refuse('not_now', reason) : character;
  }

  /** Built from the log's length, so an id is never used twice, even after an undo. */
  newId(): string {
    return `${this.context.game.entries + 1}-${++this.#ids}`;
  }

  emit(event: GameEvent<K>): void {
    this.events.push(event);
    applyEvent(this.book, this.draft, event, this.context.at);
  }

  say(sentence: string): void {
    this.sentences.push(sentence);
  }

  /** Tells the GM alone. */
  whisper(sentence: string): void {
    this.whispers.push(sentence);
  }

  show(moment: Moment): void {
    this.moments.push(moment.kind === 'banner' ? moment : { tableDice: this.tableDice, ...moment });
  }

  /** Gives a character the stage, and says the same in the reply. */
  announce(motif: Banner, { id, name }: Character<K>, verdict: Badge, sentence: string): void {
    this.show({ kind: 'banner', motif, character: id, name, verdict });
    this.say(sentence);
    if (HIGHLIGHTS.includes(motif)) this.highlights.push({ motif, character: id, name, text: sentence });
  }

  roll(sides: number, who: string, fate?: true): number {
    return this.#draw({ sides, who, ...(fate && { fate }) });
  }

  /** A last die, which a player's own sheet knows nothing of. Peril rolls it if their table dice stop short of it. */
  rollLast(sides: number, who: string): number {
    if (this.actor.gm || this.context.rolled?.length !== this.drawn.length) return this.roll(sides, who);
    const face = this.context.dice(sides, this.alsoRolled.length);
    this.alsoRolled.push({ sides, who, face });
    return face;
  }

  flip(who: string): CoinFace {
    return this.#draw({ sides: 2, who, coin: true }) === 1 ? 'heads' : 'tails';
  }

  /** G4: table dice that nothing drew mean that the GM expected another roll than this one. */
  checkAllDiceUsed(): void {
    const { rolled } = this.context;
    if (!rolled || rolled.length === this.drawn.length) return;
    const takes = this.drawn.length === 0 ? 'no dice' : counted(this.drawn.length, 'die', 'dice');
    refuse('bad_dice', `That takes ${takes}, and you gave ${rolled.length}. Send it again with the right count.`);
  }

  #draw(wanted: DieWanted): number {
    const { dice, rolled } = this.context;
    const index = this.drawn.length;
    const face = rolled ? readTableFace(wanted, rolled[index]) : dice(wanted.sides, index);
    this.drawn.push({ ...wanted, face });
    return face;
  }
}

function readTableFace(wanted: DieWanted, face: TableFace | undefined): number {
  const die = `${dieName(wanted)} for ${wanted.who}`;
  if (face === undefined)
    refuse('dice_needed', `Too few table dice: the ${die} is missing. Add it after the others.`, wanted);
  if (wanted.coin) {
    return (
      COIN_FACES.indexOf(face as CoinFace) + 1 || refuse('bad_dice', `The ${die} shows heads or tails, not ${face}.`)
    );
  }
  if (wanted.fate)
    return [-1, 0, 1].indexOf(face as number) + 1 || refuse('bad_dice', `A Fate die shows -1, 0 or 1, not ${face}.`);
  if (typeof face === 'number' && Number.isInteger(face) && face >= 1 && face <= wanted.sides) return face;
  return refuse('bad_dice', `The ${die} cannot show ${face}. Give a face from 1 to ${wanted.sides}.`);
}
