import { GAMES } from '../../src/games';
import { localPorts, ProcessCommandLine } from '../../src/hosts/cli/process-command-line';
import type { Ports } from '../../src/shell/ports';

/** The real command line of this process, for calling a command without starting the built program. */
export function commandLine(ports: Partial<Ports> = {}) {
  return new ProcessCommandLine(GAMES, GAMES[0], {}, { ...localPorts({}), ...ports });
}
