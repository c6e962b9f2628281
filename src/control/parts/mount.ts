import '../styles/index.ts';
import { render, type VNode } from 'preact';
import { steadyControls } from './steady.ts';

export function mount(page: VNode): void {
  steadyControls();
  render(page, document.body);
}
