// What differs between the desktop app and the site. The build puts one of them behind "#shell".

import type { ChartBar, Command, ShellEvent, Ticket, View } from "../bindings";

export interface Shell {
  readonly isSite: boolean;
  /** What to show first. */
  firstView(): Promise<View>;
  /** Passes a command to the core. Rejects with a `Failure`. */
  run(command: Command): Promise<unknown>;
  /** Does a job that a command has begun, while other commands go on. */
  work(ticket: Ticket, onProgress: (share: number) => void): Promise<ChartBar[]>;
  /**
   * Comes before a command that asks for a file. A browser shows its dialog here, since only a
   * click in the page may open one. Unless that is dismissed, the function returned hands the file
   * to the next command.
   */
  offerFile(): Promise<(() => unknown) | null>;
  /** Sets the one handler of events. Those that came before it are delivered first. */
  listen(handler: (event: ShellEvent) => void): void;
  /** Goes on in this tab after another has taken over, with the changes of both. */
  takeBack(): Promise<void>;
  /** Answers the event `quitting`. */
  readyToQuit(): void;
}
