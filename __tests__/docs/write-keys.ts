import fs from 'node:fs';
import { keysPage } from './keys-page';

fs.writeFileSync('docs/keys.md', keysPage());
