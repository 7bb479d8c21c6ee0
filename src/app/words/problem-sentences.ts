import type { Line } from '../contract/view.ts';
import type { Problem, ProblemCode } from '../reading/problems.ts';

/** A language's sentence for each problem. The type checker finds one that is missing. */
export type ProblemSentences = {
  readonly [Code in ProblemCode]: (problem: Problem<Code>) => Line | string;
};

export function sentenceFor<Code extends ProblemCode>(
  sentences: ProblemSentences,
  problem: Problem<Code>,
): Line {
  const sentence = sentences[problem.code](problem);
  return typeof sentence === 'string' ? [sentence] : sentence;
}
