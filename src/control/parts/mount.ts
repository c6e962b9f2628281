import paths from 'virtual:icons';
import rare from 'virtual:rare-icons';
import '../styles/index.ts';
import { render, type VNode } from 'preact';
import { steadyControls } from './steady.ts';

export function mount(page: VNode): void {
  Object.assign(paths, rare);
  steadyControls();
  render(page, document.body);
}
