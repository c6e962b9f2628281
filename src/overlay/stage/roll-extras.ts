// What only some rolls show beside their dice.
import '../styles/roll-extras.css';

export { Figure } from './figure.tsx';
export { Reel } from './reel.tsx';
