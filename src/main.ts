#!/usr/bin/env node
import { loadBundle } from './io/bundle';

void loadBundle<typeof import('./hosts/cli/program')>('program').main(process.argv.slice(2));
