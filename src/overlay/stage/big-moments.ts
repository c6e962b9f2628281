// All that takes the stage besides a roll.
import '../styles/banners.css';
import '../styles/flip.css';

export { Banner } from './banner.tsx';
export { Flip } from './flip.tsx';
