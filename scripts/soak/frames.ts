// Checks and measures the frames of the hard moments in no-guess Expert games: npm run soak:frames [-- GAMES]
import { report } from '../../bench/measure.ts';
import { LEVELS } from '../../src/core/board.ts';
import { formatPosition } from '../../src/formats/text/board-text.ts';
import { describeFrame } from '../../src/messages/proof/index.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { hardestStep } from '../../src/solver/proof/proof.ts';
import { SKILLS } from '../../src/solver/proof/skill.ts';
import { skillOf } from '../../src/solver/proof/skill-finder.ts';
import { faultsInFrames } from './frame-checker.ts';
import { hardMoments } from './hard-moments.ts';

const games = Number(process.argv[2] ?? 1000);
const measured = Array.from(hardMoments(LEVELS.expert, games), ({ position, proof }) => {
  const frames = framesOf(proof);
  const { rule, skill } = hardestStep(proof);
  const faults = faultsInFrames(position, frames, proof.cell);
  if (skill !== skillOf(position, proof.cell)) faults.push(`${skill} is not the skill of the cell`);
  if (faults.length > 0) console.error(`${faults.join('\n')}\n${formatPosition(position)}`);
  return {
    rule,
    skill,
    frames: frames.length,
    words: Math.max(...frames.map((frame) => describeFrame(frame, 'en').split(' ').length)),
    supposes: frames.some(({ supposing }) => supposing.length > 0),
    isUntold: frames.some(({ thought }) => thought.kind === 'exhausted'),
    isFaulty: faults.length > 0,
  };
});

function framesAt(share: number, proofs = measured): number {
  const lengths = proofs.map(({ frames }) => frames).sort((one, other) => one - other);
  return lengths[Math.ceil(share * lengths.length) - 1];
}

const groups = measured.filter(({ rule }) => rule === 'group');
const supposingShare = (100 * groups.filter(({ supposes }) => supposes).length) / groups.length;
const faulty = measured.filter(({ isFaulty }) => isFaulty).length;
report(`moments in ${games} games`, measured.length, 'proofs');
report('proofs with a fault', faulty, 'proofs', { atMost: 0 });
report('the longest sentence', Math.max(...measured.map(({ words }) => words)), 'words', { atMost: 25 });
report('a proof, median', framesAt(0.5), 'frames', { atMost: 5 });
report('a proof, 99th percentile', framesAt(0.99), 'frames', { atMost: 12 });
report('the longest proof', framesAt(1), 'frames');
report(`group proofs that suppose, of ${groups.length}`, supposingShare, '%', { atMost: 15 });
report('proofs with too many cases to show', measured.filter(({ isUntold }) => isUntold).length, 'proofs');
for (const skill of SKILLS) {
  const proofs = measured.filter((proof) => proof.skill === skill);
  const supposing = proofs.filter(({ supposes }) => supposes).length;
  if (proofs.length > 0)
    report(`${skill}: median of ${proofs.length}, ${supposing} supposing`, framesAt(0.5, proofs), 'frames');
}
process.exitCode = faulty > 0 ? 1 : 0;
