import { labels } from './common';

export const arcade = {
  stage: (stage: number): string => `Stage ${stage}`,
  stageOf: (stage: number, stages: number): string => `Stage ${stage} of ${stages}`,
  paused: 'Paused',
  pausedText: 'Press p to go on.',
  cleared: 'Stage clear',
  lost: 'Game over',
  ending: 'Congratulations',
  score: (score: number): string => `Score ${score}.`,
  finalScore: (score: number): string => `Final score ${score}.`,
  clearedIn: (stage: number, time: string): string => `Stage ${stage} cleared in ${time}.`,
  keys: labels({
    pause: ['pause', 'Pause, or go on'],
    top: ['top', 'Show the rankings, and watch a run'],
    exit: ['exit', 'Exit'],
    next: ['next stage', 'Next stage'],
    again: ['play again', 'Play again'],
    leave: ['leave', 'Leave'],
  }),
  snake: {
    title: 'SNAKE',
    name: 'Snake',
    about:
      'Meet all four targets of the mission. A growth item (G) adds one to your length and a poison item (P) takes ' +
      'one off. From length 4, a pair of gates (?) opens in the walls. A wall, your own body, turning straight back ' +
      'or a length below 3 ends the game.',
    choose: (stages: number): string =>
      stages === 1 ? 'Press 1 to start.' : `Press a stage number, 1 to ${stages}, to start there.`,
    noStage: (stage: number): string => `There is no stage ${stage}.`,
    speed: (speed: string): string => `Speed: ‹ ${speed} ›`,
    speeds: { slow: 'slow', normal: 'normal', fast: 'fast' },
    missions: 'Missions: clear each stage against the clock',
    endlessOn: 'Endless: no mission, play for the score',
    endless: 'endless',
    ready: {
      left: 'The snake is heading left. Press a direction, or Space, to start.',
      up: 'The snake is heading up. Press a direction, or Space, to start.',
      right: 'The snake is heading right. Press a direction, or Space, to start.',
      down: 'The snake is heading down. Press a direction, or Space, to start.',
    },
    scoreboard: 'Scoreboard',
    mission: 'Mission',
    targets: { length: 'Length', growth: 'Growth', poison: 'Poison', gates: 'Gates' },
    causes: {
      wall: 'The snake hit a wall.',
      body: 'The snake bit its own body.',
      reversal: 'The snake turned back on itself.',
      short: 'Poison left the snake too short.',
    },
    endingText: 'That was the last mission!',
    keys: labels({
      turn: ['turn', 'Turn'],
      go: ['start', 'Start, straight ahead'],
      stage: ['stage', 'Start at that stage'],
      speed: ['speed', 'Slower, faster'],
      endless: ['endless', 'Switch between missions and endless'],
    }),
  },
  nuguri: {
    title: 'NUGURI',
    name: 'Nuguri',
    about:
      'Reach the exit. A coin is 20 points and the exit 100; an enemy costs a heart and 50. A jump made while ' +
      'running keeps its direction: left or right steers it, and up or down stops it.',
    tagline: 'A raccoon, some ladders and a pocketful of coins.',
    choose: 'Press p to play. Any other key leaves.',
    thisRun: 'This run',
    hearts: 'Hearts',
    coins: 'Coins left',
    course: 'Course',
    topRung: 'Press Space to jump up through this floor.',
    hurt: 'Ouch! That cost a heart.',
    lostText: 'No hearts left.',
    endingText: 'The raccoon is home!',
    wholeCourse: 'Only a run from stage 1 is ranked for the course.',
    ghostOn: (name: string): string => `The ghost is the best run of this stage, by ${name}.`,
    ghostOff: 'The ghost is hidden.',
    noGhost: 'The ghost appears once this stage has a best run.',
    keys: labels({
      play: ['play', 'Play'],
      run: ['run', 'Run, or steer a jump'],
      climb: ['climb', 'Climb, or catch a ladder'],
      jump: ['jump', 'Jump'],
      ghost: ['ghost', 'Show or hide the ghost of the best run'],
    }),
  },
};
