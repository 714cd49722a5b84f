/** `en`, `zh-Hans`, `zh-Hant`, or another tag for one of them, such as `zh-TW`. */
export type Language = string;

export interface Failure {
  line: number;
  column: number;
  message: string;
}

/** Runs a scene and checks its claims. A mistake in the scene is a failure too. */
export function check(
  sceneText: string,
  options?: { lang?: Language },
): Promise<{ claims: number; failures: Failure[] }>;

export interface RunOptions {
  jdk?: number;
  /** Replaces the text's own flags, even if it is empty. */
  flags?: string;
  lang?: Language;
  /** For Java: `CLASS` or `CLASS.method`. */
  main?: string;
  /** For Java: the arguments of `main`. */
  args?: string[];
  /** For Java: all that `System.in` holds. */
  stdin?: string;
  /** For Java: stops the program, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Gives what `heaplab run` prints for a scene or for Java. `notes` are Heaplab's own, on Java. */
export function run(
  text: string,
  options?: RunOptions,
): Promise<{ stdout: string; stderr: string; exitCode: number; notes?: string[] }>;

export interface Step {
  /** From 0, which is the empty heap. */
  step: number;
  /** The number of the last step, once the whole scene has run. */
  steps: number | undefined;
  line: number;
  /** `build`, `repeat`, `finalize`, `roots`, `copy`, `mark`, `references`, `swap` or `compact`. */
  phase: string;
  sentence: string;
  playing: boolean;
}

/** Each method fetches the player if need be, and resolves to the step that is then on screen. */
export interface HeapLabElement extends HTMLElement {
  /** The scene's text, with the reader's edits. Setting it overrides `src`. */
  scene: string;
  /** Each of these is its attribute. */
  src: string;
  link: string;
  sandbox: string;
  theme: "light" | "dark" | "";
  mark: string;
  panels: string;
  autoplay: boolean;
  readonly: boolean;
  predict: boolean;
  load(sceneText: string): Promise<Step | undefined>;
  play(): Promise<Step | undefined>;
  pause(): Promise<Step | undefined>;
  /** One step on, or so many. A negative number steps back. */
  step(by?: number): Promise<Step | undefined>;
  /** Goes to a step by its number, or to a `mark` by its name. */
  seek(to: number | string): Promise<Step | undefined>;
  reset(): Promise<Step | undefined>;
}

declare global {
  interface HTMLElementTagNameMap {
    "heap-lab": HeapLabElement;
  }
  interface GlobalEventHandlersEventMap {
    "heaplab:ready": CustomEvent<Step | null>;
    "heaplab:step": CustomEvent<Step>;
    "heaplab:edit": CustomEvent<{ text: string }>;
    "heaplab:error": CustomEvent<{ message: string }>;
  }
}
