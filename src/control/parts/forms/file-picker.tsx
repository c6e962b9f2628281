import type { VNode } from 'preact';

export function FilePicker({
  label,
  accept,
  picked,
}: {
  label: string;
  accept: string;
  picked(file: File): unknown;
}): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) picked(file);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
