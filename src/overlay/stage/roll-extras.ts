// What only some rolls show beside their dice, and a group's roster.
import '../styles/roll-extras.css';

export { dieOf } from '../colours.ts';
export { Cup } from './cup.tsx';
export { Figure } from './figure.tsx';
export { Reel } from './reel.tsx';
export { Tallies } from './tallies.tsx';
