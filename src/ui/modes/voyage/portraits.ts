import type { Looks } from '../../../session/modes/voyage/enemies.js';
import { artOf, mirrored, type Art } from '../../theme/art.js';

// A hat on a beast makes 28 pixels by 16, like a portrait of the campaign. `c` is its own colour.

const HATS: Record<Looks['rank'], string> = {
  Captain: '..........dddd ....d...dddddd ....ddddddddmm .....ddddddddm ......aaaaaaaa',
  Admiral: '............mf ........tttttt .....tttttttaa ...ttttttttttt ..aaaaaaaaaaaa',
  Bosun: '.............. .............f ........mmmmmm .......mmmmmmm .......ttttttt',
  Skipper: '.............. .........aaaaa ........aaaaaa ........ffffff ...aaaaaaaaaaa',
  Cook: '.......mmm.mmm ......mmmmmmmm .......mmmmmmm .........mmmmm .........hhhhh',
  Queen: '.............. .......a..a..a .......aa.aa.a .......aaaaaaf .......mmmmmmm',
};

const BEASTS: Record<Looks['beast'], string> = {
  Walrus: `
    .......ccccccc ......cccccccc ......ccc..ccc ......ccc..ccc .....cccccccc. .....cchhhhhhh
    ....cchhhhhhhh ....ccchhmmhh. ...ccccccmm.cc ..cccccccmm.cc ..cccccccm.ccc`,
  Squid: `
    .......ccccccc ......cccccccc ......ccmmmccc ......ccm.mccc ......ccmmmccc .c.....ccccccc
    c.......ccccc. c....ccccccccc .ccccc..cc..c. .......cc...c. ....cccc..ccc.`,
  Frog: `
    ....cccc.ccccc ...cmmmmcccccc ...cm..mcccccc ...cmmmmcccccc ..cccccccccc.c ..cc.ccccccccc
    ..ccc......... ...ccccccccccc ....cccccccccc ..cccccmmmmmmm .ccc.ccmmmmmmm`,
  Cat: `
    ....c..ccccccc ....cc.ccccccc ....cccccccccc .....ccm.mcccc .....ccm.mcccc .mmm.ccccccccf
    .....cccccmmm. .mmm..ccccc..m .......ccccccc .....ccccccmmm ....cccccccmmm`,
  Puffin: `
    ........cccccc .......ccmmmcc ......ccmm.mmc ......ccmmmmaa ......ccmmmfff .......ccmmmff
    ......ccccmm.f ....cccccccccc ..cccccccmmmmm .ccc.cccmmmmmm .....cccmmmmmm`,
  Shark: `
    ........cccccc .......ccccccc ......cc..cccc .....ccccccccc .....chhhhhhhh .....chm.m.m.m
    ...c.ch....... ..cc.ch.m.m.m. .cccccchhhhhhh cccccccchhhhhh ......cchhhhhh`,
};

const COLOURS: Record<Looks['colour'], string> = {
  Red: 'b',
  Gold: 'a',
  Green: 'g',
  Blue: 'p',
  Grey: 'd',
  Rusty: 'o',
};

export function portraitOf({ rank, colour, beast }: Looks): Art {
  return mirrored(`${HATS[rank]} ${BEASTS[beast].replaceAll('c', COLOURS[colour])}`);
}

/** For the campaign's map. */
export const OPEN_SEA: Art = artOf('....df... ..mmdm... .mmmdmm.. mmmmdmmm. ooooooooo w.ooooo.w');

export const STRANGER: Art = portraitOf({ rank: 'Captain', colour: 'Grey', beast: 'Squid' });
