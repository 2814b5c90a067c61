import { catalogue, type Messages } from '../../../shell/text/catalogue';
import { en } from './en';
import { ko } from './ko';
import { zh } from './zh';

export type SnakeMessages = Messages & typeof en;

export const messages = catalogue({ en, ko, zh });
