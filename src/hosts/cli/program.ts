import { Command, CommanderError } from 'commander';
import { codeOf } from '../../io/causes';
import { packageVersion } from '../../io/folders';
import { CATALOGUES, type Messages } from '../../shell/text/catalogue';
import { COMMANDS } from './commands';
import { systemLanguage } from './locale';
import { type Flags, optionOf } from './options';
import { DONE, print, reportFailure, type Status, UNUSABLE, warn } from './output';

const COMMON = ['saves', 'name', 'json', 'ascii', 'theme', 'lang', 'mute', 'encoding'] as const;

function examples({ cli }: Messages, lines: readonly string[]): string {
  return `\n${cli.headings.examples}\n${lines.map((line) => `  sokoban ${line}`.trimEnd()).join('\n')}`;
}

function buildProgram(t: Messages, finish: (status: Status) => void): Command {
  const { headings, commands } = t.cli;
  const titles: Record<string, string> = {
    'Usage:': headings.usage,
    'Options:': headings.options,
    'Global Options:': headings.common,
    'Commands:': headings.commands,
  };
  const specs = Object.entries(COMMANDS);
  const program = new Command('sokoban')
    .description(t.cli.about)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, '').trim()) })
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => titles[title] ?? title })
    .addHelpOption(optionOf('help', t))
    .helpCommand('help [command]', commands.help)
    .addHelpText(
      'after',
      `${examples(
        t,
        specs.flatMap(([, spec]) => spec.examples[0]),
      )}\n\n${t.cli.statuses}`,
    );
  for (const name of [...COMMON, 'version' as const]) program.addOption(optionOf(name, t));
  program.on('option:version', () => {
    print(packageVersion());
    throw new CommanderError(0, 'version', '');
  });

  for (const [name, spec] of specs) {
    const command = program.command(name, { isDefault: name === 'play' });
    command.description(commands[name as keyof typeof commands]).addHelpText('after', examples(t, spec.examples));
    if (spec.operand) command.argument(spec.operand);
    for (const option of spec.options) command.addOption(optionOf(option, t));
    command.action(async () => finish(await spec.run(command.args, command.optsWithGlobals<Flags>())));
  }
  return program;
}

/** The help is worded before the arguments are parsed. */
function helpMessages(args: readonly string[]): Messages {
  const asked = /(?:^| )--lang[ =](en|ko|zh)\b/.exec(args.join(' '))?.[1] as keyof typeof CATALOGUES | undefined;
  return CATALOGUES[asked ?? systemLanguage()];
}

export async function main(args: readonly string[]): Promise<void> {
  // A closed pipe ends the program quietly. A game saves first, since it listens for the exit.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? undefined : reportFailure(error)));
  process.stderr.on('error', () => undefined);
  try {
    await buildProgram(helpMessages(args), (status) => (process.exitCode = status)).parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has said its piece already.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? DONE : UNUSABLE;
    else process.exitCode = reportFailure(error);
  }
}
