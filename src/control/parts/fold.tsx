import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

/** A section that opens. What it holds is built only while it is open. */
export function Fold({
  title,
  note,
  open = false,
  toggled,
  children,
}: {
  title: string;
  note?: string;
  open?: boolean;
  toggled?(open: boolean): void;
  children: ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(open);
  return (
    <details
      class="panel fold"
      open={isOpen}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        toggled?.(currentTarget.open);
      }}
    >
      <summary>
        <h2>{title}</h2>
        {note && <small class="muted">{note}</small>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
