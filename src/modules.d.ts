// Modules that the plugins in scripts/build make.

declare module 'virtual:kaboom' {
  import type { KaboomCtx, KaboomOpt } from 'kaboom';
  export default function withGlobals(globals: Record<string, unknown>): (options: KaboomOpt) => KaboomCtx;
}

declare module '*/search.ts?portable' {
  const program: import('./core/search.ts').SearchProgram;
  export default program;
}

declare module '*/reviewer.ts?portable' {
  const program: import('./core/review.ts').ReviewProgram;
  export default program;
}

declare module '*/tick-search.ts?portable' {
  const program: () => { readonly search: import('./core/tick-rules.ts').TickSearch };
  export default program;
}

declare module 'virtual:board-texts' {
  const texts: Readonly<Record<string, import('./shell/strings.ts').Strings | undefined>>;
  export default texts;
}
