import type { StageId } from '../../../session/modes/campaign/stages.js';
import { rowsOf, type Art } from '../../theme/art.js';

/** Each stage's landmark on the map. */
export const ISLANDS: Record<StageId, Art> = {
  patrol: rowsOf('...f..... ...d..... ..mmm.... ..fff.bb. .gmmmgmm. aaaaaaaaa'),
  crab: rowsOf('......... ..d...... .dhd.f.f. .ddd.fff. ddppdaaaa .dddaaaa.'),
  trawler: rowsOf('....ff... ....d.... ....d.... .o.mmm.o. .m.fff.m. w.w.w.w.w'),
  herring: rowsOf('.g.....g. ggg...ggg ddd.p.ddd dd...p.dd ddd.p.ddd .dd...dd.'),
  octopus: rowsOf('.gg.gg... g.ggg.g.. ...o..b.b ...o..bbb .aaaaa.b. aaaaaaaaa'),
  penguins: rowsOf('...m..... ..mmw.... ..mmww.m. .mmmww.mw .mmmwwmmw wwww.www.'),
  angler: rowsOf('......... ..ttttt.. .tssssst. tsasssast .tssssst. ..ttttt..'),
  waterspout: rowsOf('.mmmmmmm. ..ppppp.. ...www... ...pp.... w...w...w .ww.p.ww.'),
  narwhal: rowsOf('....m.... m...m.... h...h...m h..hh...h hh.hhd.hh dd.ddd.dd'),
  ghost: rowsOf('..d...g.. .ddd..d.. ..d..ddd. ..d...d.. tttt.tttt .tt...tt.'),
  whale: rowsOf('..dd.dd.. .dddddddd dddddddd. .w..aa.w. w..aa.w.. ....a....'),
  flagship: rowsOf('....a.... h.haaah.h hhh.h.hhh hfhhhhhfh hhhh.hhhh dddd.dddd'),
};
