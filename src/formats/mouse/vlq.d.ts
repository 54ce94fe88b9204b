// The package has these types, but its `exports` do not list them.
declare module 'vlq' {
  export function encode(values: readonly number[]): string;
  export function decode(text: string): number[];
}
