import type { StageId } from '../../../session/modes/campaign/stages.js';
import { artOf, type Art } from '../../theme/art.js';

/** Each stage's landmark on the map. */
export const ISLANDS: Record<StageId, Art> = {
  patrol: artOf('...f..... ...d..... ..mmm.... ..fff.bb. .gmmmgmm. aaaaaaaaa'),
  crab: artOf('......... ..d...... .dhd.f.f. .ddd.fff. ddppdaaaa .dddaaaa.'),
  trawler: artOf('....ff... ....d.... ....d.... .o.mmm.o. .m.fff.m. w.w.w.w.w'),
  herring: artOf('.g.....g. ggg...ggg ddd.p.ddd dd...p.dd ddd.p.ddd .dd...dd.'),
  octopus: artOf('.gg.gg... g.ggg.g.. ...o..b.b ...o..bbb .aaaaa.b. aaaaaaaaa'),
  penguins: artOf('...m..... ..mmw.... ..mmww.m. .mmmww.mw .mmmwwmmw wwww.www.'),
  angler: artOf('......... ..ttttt.. .tssssst. tsasssast .tssssst. ..ttttt..'),
  waterspout: artOf('.mmmmmmm. ..ppppp.. ...www... ...pp.... w...w...w .ww.p.ww.'),
  narwhal: artOf('....m.... m...m.... h...h...m h..hh...h hh.hhd.hh dd.ddd.dd'),
  ghost: artOf('..d...g.. .ddd..d.. ..d..ddd. ..d...d.. tttt.tttt .tt...tt.'),
  whale: artOf('..dd.dd.. .dddddddd dddddddd. .w..aa.w. w..aa.w.. ....a....'),
  flagship: artOf('....a.... h.haaah.h hhh.h.hhh hfhhhhhfh hhhh.hhhh dddd.dddd'),
};
