// What `cargo xtask build` writes into this folder. The Rust side is src/embed/bridge.rs and src/api.rs.

import type { check, run } from "../heaplab.js";

export interface Host {
  word(key: string): string | undefined;
  edited(text: string): void;
  shown(step: number, steps: number | undefined, line: number, phase: string, sentence: string, playing: boolean): void;
  crashed(): void;
}

export interface Player {
  configure(language: string, readonly: boolean, predict: boolean, panels: string, sandbox: string): void;
  load(text: string, isExample: boolean, mark: string | undefined): void;
  follow(fragment: string): string | undefined;
  restore(text: string): void;
  reset(): void;
  play(): void;
  pause(): void;
  step(by: number): void;
  seek(step: number): void;
  visit(mark: string): void;
  destroy(): void;
}

type Ran = Awaited<ReturnType<typeof run>>;

export interface Engine {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Player: new (root: Element, host: Host) => Player;
  /** The rest are only in the full build. */
  check(text: string, language: string): Awaited<ReturnType<typeof check>>;
  run(text: string, options: unknown[]): Ran;
  isJava(text: string): boolean;
  JavaRun: new (text: string, options: unknown[], library: Uint8Array) => { advance(): Ran | undefined };
}

type Lazy<T> = () => Promise<{ default: T }>;

export const builds: Record<"player" | "full", { glue: Lazy<() => Engine>; wasm: URL }>;
export const words: Record<"en" | "zh-Hans" | "zh-Hant", Lazy<Record<string, string>>>;
export const examples: Lazy<Record<string, string>>;
export const styles: string;
