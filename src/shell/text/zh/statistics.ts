import type { Messages } from '../catalogue';

export const statistics: Messages['statistics'] = {
  title: '统计',
  about: '选择一个关卡集，对比你每一关的最少步数与标准步数。',
  progress: '各关卡集的过关率（%）',
  againstPar: '各关步数与标准步数之比（%）',
  noPar: '这个关卡集没有标准步数。',
  noneSolved: '不用辅助通过一关后即可查看。',
  summary: (solved, levels, streak) => `已过 ${solved}/${levels} 关 · 每日一题连续 ${streak} 天`,
};
