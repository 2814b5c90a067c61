import { art } from '../../../shell/art';

// Each sprite at 3, 4, 6 and 8 pixels a side, row by row, facing right. The letters are the inks in sheet.ts.

export const SOIL = {
  3: art('sss sSs sss'),
  4: art('ssss sSss ssss sssS'),
  6: art('ssssss sSSsss ssssss ssssss ssssSs ssssss'),
  8: art('ssssssss sSSsssss ssssssss ssssssSs ssssssss sssSSsss ssssssss Ssssssss'),
};

export const TURF = {
  3: art('ggg sGs sss'),
  4: art('gggg GGsG ssss sSss'),
  6: art('gggggg GgGGgG sGssGs ssssss ssSsss ssssss'),
  8: art('gggggggg gggggggg GgGGGgGG sGssGGss ssssssss ssSSssss ssssssSs ssssssss'),
};

export const LADDER = {
  3: art('l.l lLl l.l'),
  4: art('lLLl l..l lLLl l..l'),
  6: art('lLLLLl l....l l....l lLLLLl l....l l....l'),
  8: art('.lLLLLl. .l....l. .l....l. .l....l. .lLLLLl. .l....l. .l....l. .l....l.'),
};

export const DOOR = {
  3: art('ddd dDd dDd'),
  4: art('.dd. dDDd dDDd dDDd'),
  6: art('.dddd. ddDDdd dDDDDd dDDDDd dDDcDd dDDDDd'),
  8: art('..dddd.. .ddDDdd. ddDDDDdd dDDDDDDd dDDDDDDd dDDDDcDd dDDDDDDd dDDDDDDd'),
};

export const COIN = {
  3: art('cc. cC. ...'),
  4: art('.cc. cwcC cccC .CC.'),
  6: art('...... ..cc.. .cwcC. .cccC. ..CC.. ......'),
  8: art('........ ...cc... ..cwcC.. .cwcccC. .cccccC. ..cccC.. ...CC... ........'),
};

/** A walking enemy. */
export const BEETLE = {
  3: art('xx. xxw X.X'),
  4: art('.xx. xxwx xxxx X..X'),
  6: art('X.X... .xxxx. xxxwkx xxxxxx XXXXww .X..X.'),
  8: art('.X..X... .xxxxx.. Xxxxxxx. xxxxwwxx xxxxwkxx xxxxxxxx XXXXXwXw .X..X...'),
};

/** An enemy that stands still. */
export const URCHIN = {
  3: art('x.x xwx xxx'),
  4: art('x..x .xx. xwwx xxxx'),
  6: art('x.xx.x .xxxx. xwxxwx xkxxkx .xxxx. X.XX.X'),
  8: art('x..xx..x .x.xx.x. ..xxxx.. xxwxxwxx xxkxxkxx ..xxxx.. .XxXXxX. X..XX..X'),
};

/** The top of the raccoon's head, in the cell above. */
export const EARS = {
  3: art('... f.f fff'),
  4: art('.... .... f..f ffff'),
  6: art('...... ...... ...... f....f fF..Ff ffffff'),
  8: art('........ ........ ........ ........ ........ ff....ff fFf..fFf .ffffff.'),
};

/** The raccoon, without the last row, which holds its feet. */
export const RACCOON = {
  3: art('kfk fwf'),
  4: art('kwkw fwwk fff.'),
  6: art('kkkfkk kwkkwk fwwkww .ffff. Ffwwf.'),
  8: art('ffffffff fkkkfkkk kkwkkkwk fwwwwkww .fwwwww. .Ffffff. FFfwwff.'),
};

export const BACK = {
  3: art('kfk fff'),
  4: art('kffk fFFf ffff'),
  6: art('kffffk .ffff. fFFFFf .ffff. .FFFF.'),
  8: art('ffffffff kffffffk F.ffff.F ffFFFFff .ffffff. .fFFFFf. .ffffff.'),
};

export const FEET = {
  standing: { 3: 'F.F', 4: 'f.f.', 6: '.F..F.', 8: '..F..F..' },
  apart: { 3: 'f.f', 4: 'f..f', 6: 'F....F', 8: 'FF....FF' },
  together: { 3: '.f.', 4: '.ff.', 6: '..FF..', 8: '...FF...' },
};

/** The ringed tail, in the cell behind. */
export const TAIL = {
  3: art('... .kf ..k'),
  4: art('.... .k.. .fkf ..kf'),
  6: art('...... .kk... .kff.. ..fkkf ...kkf ......'),
  8: art('........ ........ ..kk.... .kkff... ..ffkk.. ...fkkfk ....kffk ........'),
};
