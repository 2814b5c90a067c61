export interface FileText {
  readonly text: string;
  /** Set when the file is not UTF-8 and its encoding had to be guessed. */
  readonly guessedEncoding?: string;
}

/** The files that a session may use. Each method throws an InputError that names the file and the cause. */
export interface Files {
  readText(path: string): FileText;
  /** The paths that begin with what was typed; folders end in a separator. */
  complete(typed: string): string[];
  /** A file that ships with the game, by its path below `assets/`. */
  asset(name: string): string;
}
