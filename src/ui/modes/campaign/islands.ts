import type { StageId } from '../../../session/modes/campaign/stages.js';
import type { Art } from '../../theme/art.js';

const art = (drawing: string): Art => drawing.split(' ');

/** Each stage's landmark on the map. */
export const ISLANDS: Record<StageId, Art> = {
  patrol: art('...f..... ...d..... ..mmm.... ..fff.bb. .gmmmgmm. aaaaaaaaa'),
  crab: art('......... ..d...... .dhd.f.f. .ddd.fff. ddppdaaaa .dddaaaa.'),
  trawler: art('....ff... ....d.... ....d.... .o.mmm.o. .m.fff.m. w.w.w.w.w'),
  herring: art('.g.....g. ggg...ggg ddd.p.ddd dd...p.dd ddd.p.ddd .dd...dd.'),
  octopus: art('.gg.gg... g.ggg.g.. ...o..b.b ...o..bbb .aaaaa.b. aaaaaaaaa'),
  penguins: art('...m..... ..mmw.... ..mmww.m. .mmmww.mw .mmmwwmmw wwww.www.'),
  angler: art('......... ..ttttt.. .tssssst. tsasssast .tssssst. ..ttttt..'),
  waterspout: art('.mmmmmmm. ..ppppp.. ...www... ...pp.... w...w...w .ww.p.ww.'),
  narwhal: art('....m.... m...m.... h...h...m h..hh...h hh.hhd.hh dd.ddd.dd'),
  ghost: art('..d...g.. .ddd..d.. ..d..ddd. ..d...d.. tttt.tttt .tt...tt.'),
  whale: art('..dd.dd.. .dddddddd dddddddd. .w..aa.w. w..aa.w.. ....a....'),
  flagship: art('....a.... h.haaah.h hhh.h.hhh hfhhhhhfh hhhh.hhhh dddd.dddd'),
};
