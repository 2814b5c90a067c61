import { printable } from '../core/text';

const LONGEST = 1000;

/** A line of text being typed. */
export class TextField {
  /** `isOffer`: the text is a suggestion, which the first key typed replaces. */
  constructor(
    public value = '',
    public isOffer = false,
  ) {}

  /** False when the key is not one that edits text. */
  press(key: string): boolean {
    if (key === 'backspace') this.set([...this.value].slice(0, -1).join(''));
    else if (key === 'ctrl-u') this.set('');
    else if (key === 'space') this.insert(' ');
    else if ([...key].length === 1) this.insert(key);
    else return false;
    return true;
  }

  insert(text: string): void {
    this.set((this.isOffer ? '' : this.value) + printable(text.slice(0, LONGEST)));
  }

  set(text: string): void {
    this.value = text.slice(0, LONGEST);
    this.isOffer = false;
  }
}
