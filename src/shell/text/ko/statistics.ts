import type { Messages } from '../catalogue';

export const statistics: Messages['statistics'] = {
  title: '통계',
  about: '레벨 모음을 고르면 레벨마다 내 최소 이동 수를 기준 기록과 비교해 보여 줍니다.',
  progress: '모음별 클리어 비율 (%)',
  againstPar: '레벨별 기준 기록 대비 이동 수 (%)',
  noPar: '이 모음에는 기준 기록이 없습니다.',
  noneSolved: '이 모음의 레벨을 보조 없이 깨 보세요.',
  summary: (solved, levels, streak) => `레벨 ${solved}/${levels} 클리어 · 오늘의 퍼즐 ${streak}일 연속`,
};
