/** The name of a player who gave none. */
export const ANONYMOUS = 'player';

export type NameProblem = 'nameEmpty' | 'nameNotLetters' | 'nameTooLong';

/** A name is 1 to 10 English letters. */
export function nameProblem(name: string): NameProblem | undefined {
  if (name === '') return 'nameEmpty';
  if (!/^[a-z]+$/i.test(name)) return 'nameNotLetters';
  return name.length > 10 ? 'nameTooLong' : undefined;
}

export const isName = (name: string | undefined): name is string => name !== undefined && !nameProblem(name);
