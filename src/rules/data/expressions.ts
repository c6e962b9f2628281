// Whole numbers, names and comparisons. There is no loop, so the work is bounded by the length.

import jsep from 'jsep';
import { fold } from '../core/model/text.ts';
import type { Expression } from './definition.ts';

export type Scope = (name: string) => number;
type Evaluate = (scope: Scope) => number;

export interface Parsed {
  evaluate: Evaluate;
  names: string[];
}

const LARGEST = 1_000_000;

const OPERATORS = new Map<string, (a: number, b: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => (b === 0 ? 0 : Math.floor(a / b))],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
  ['==', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['&&', (a, b) => !!(a && b)],
  ['||', (a, b) => !!(a || b)],
]);

/** As people write them. */
const SPELLINGS: [RegExp, string][] = [
  [/\band\b/g, '&&'],
  [/\bor\b/g, '||'],
  [/\bnot\b/g, '!'],
  [/≥|=>/g, '>='],
  [/≤|=</g, '<='],
  [/≠|<>/g, '!='],
  [/(?<![<>!=])=+/g, '=='],
  [/×/g, '*'],
  [/÷/g, '/'],
];

export function clamp(value: number, min: number, max: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.max(min, Math.min(max, value)) + 0;
}

function compile(node: jsep.CoreExpression, names: string[]): Evaluate {
  const part = (inner: jsep.Expression): Evaluate => compile(inner as jsep.CoreExpression, names);
  if (node.type === 'Literal' && Number.isInteger(node.value)) return () => clamp(node.value as number, 0, LARGEST);
  if (node.type === 'Identifier') {
    names.push(node.name);
    return (scope) => scope(node.name);
  }
  if (node.type === 'UnaryExpression' && '-+!'.includes(node.operator)) {
    const of = part(node.argument);
    return node.operator === '!'
      ? (scope) => Number(!of(scope))
      : node.operator === '-'
        ? (scope) => 0 - of(scope)
        : of;
  }
  // "not a < b" and "a < b < c" do not mean what they seem to.
  const isTest = ({ operator }: jsep.Expression): boolean => /^(!|[<>]=?|[!=]=)$/.test(String(operator));
  if (node.type === 'BinaryExpression' && isTest(node) && isTest(node.left)) throw new SyntaxError(node.operator);
  const operate = node.type === 'BinaryExpression' && OPERATORS.get(node.operator);
  if (operate) {
    const [left, right] = [part(node.left), part(node.right)];
    return (scope) => clamp(Number(operate(left(scope), right(scope))), -LARGEST, LARGEST);
  }
  if (node.type === 'ConditionalExpression') {
    const [test, yes, no] = [part(node.test), part(node.consequent), part(node.alternate)];
    return (scope) => (test(scope) ? yes(scope) : no(scope));
  }
  const called = node.type === 'CallExpression' && node.arguments.length > 0 && node.callee.name;
  if (called !== 'min' && called !== 'max') throw new SyntaxError(node.type);
  const all = (node as jsep.CallExpression).arguments.map(part);
  return (scope) => Math[called](...all.map((one) => one(scope)));
}

/** Undefined if it cannot be read. */
export function parse(expression: Expression): Parsed | undefined {
  const plain = SPELLINGS.reduce((text, [spelling, sign]) => text.replace(spelling, sign), fold(String(expression)));
  const names: string[] = [];
  try {
    return { evaluate: compile(jsep(plain) as jsep.CoreExpression, names), names };
  } catch {
    return undefined;
  }
}

/** A name in braces, in a game's words. */
export const PLACEHOLDER = /\{(\w+)\}/g;
