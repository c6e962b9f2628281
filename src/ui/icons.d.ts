// Outlines on a grid of 512, made by scripts/icons.ts.
declare module 'virtual:*icons' {
  const paths: Partial<Record<import('../protocol/wire.ts').Icon, string>>;
  export default paths;
}
