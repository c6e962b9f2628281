import type { VNode } from 'preact';

/** A field's label, and under it what the label means. */
export function Caption({ for: id, label, about }: { for: string; label: string; about?: string | undefined }): VNode {
  return (
    <div class="caption">
      <label for={id}>{label}</label>
      {about && <small class="muted block">{about}</small>}
    </div>
  );
}
