import type { Messages } from '../catalogue';
import { arcade } from './arcade';
import { cli } from './cli';
import { common, menu, settings, watch } from './common';
import { editor } from './editor';
import { free } from './free';
import { library } from './library';
import { sokoban } from './sokoban';
import { statistics } from './statistics';

export const ko: Messages = { common, menu, settings, watch, sokoban, free, library, editor, statistics, arcade, cli };
