// The rules' shapes as they reach a page, with words in place of messages.
import type { Rendered } from '../messages/render.ts';
import type * as tables from '../rules/core/dice/injury-table.ts';
import type * as drafts from '../rules/core/dice/table-draft.ts';
import type * as dice from '../rules/core/model/dice.ts';
import type * as display from '../rules/core/model/display.ts';
import type * as params from '../rules/core/model/params.ts';
import type * as moves from '../rules/core/views/legal-moves.ts';

import type * as games from '../rules/data/faults.ts';

export type { ColumnRole } from '../rules/core/dice/table-draft.ts';
export type { Command } from '../rules/core/model/command.ts';
export type { CoinFace, TableFace } from '../rules/core/model/dice.ts';
export type { BodyPart, Icon, ShownDie, Tone } from '../rules/core/model/display.ts';
export type { Target, Total } from '../rules/core/model/params.ts';
export type { InjuryTable, Row } from '../rules/core/model/table.ts';
export type { Band, CounterRule, Definition, Effect, Expression, MoveRule } from '../rules/data/definition.ts';
export type { MoveOdds } from '../rules/data/workshop.ts';

export type Badge = Rendered<display.Badge>;
export type BannerMoment = Rendered<display.BannerMoment>;
export type Bar = Rendered<display.Bar>;
export type CoinMoment = Rendered<display.CoinMoment>;
export type Input = Rendered<display.Input>;
export type Meter = Rendered<display.Meter>;
export type Moment = Rendered<display.Moment>;
export type Notice = Rendered<display.Notice>;
export type Outcome = Rendered<display.Outcome>;
export type Poll = Rendered<display.Poll>;
export type RollMoment = Rendered<display.RollMoment>;
export type Throw = Rendered<display.Throw>;
export type Die = Rendered<dice.Die>;
export type DieWanted = Rendered<dice.DieWanted>;
export type Param = Rendered<params.Param>;
export type LegalMove = Rendered<moves.LegalMove>;
export type LegalMoves = Rendered<moves.LegalMoves>;
export type LegalPrompt = Rendered<moves.LegalPrompt>;
export type Stepper = LegalMoves['counters'][number];
export type Fault = Rendered<tables.Fault>;
export type Mark = Rendered<drafts.Mark>;
export type TableDraft = Rendered<drafts.TableDraft>;
export type GameFault = Rendered<games.GameFault>;
