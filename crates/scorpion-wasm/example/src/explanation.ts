// Answers "Why?" for a lost game, with one step for each card of its knot.

import { type Game, type Knot, parseKnowledge } from "../scorpion/index.js";
import type { Message, Notice, Offer } from "./notice.js";
import { said } from "./sentence.js";
import { adviceWords as words } from "./words/advice.js";

/** At its end it goes back to the message that offered it. */
export function explainLoss(notice: Notice, game: Game, knot: Knot | null, from: Message): void {
  const offer = (label: string, message: () => Message): Offer => ({
    label,
    act: () => {
      notice.show(message());
    },
    repeats: label !== words().done,
  });
  const done = offer(words().done, () => from);

  function step(at: number): Message {
    const wait = knot?.waits[at];
    if (!knot || !wait) return { sentence: words().noKnot, offers: [done], stays: true };
    const sentence = said`${words().step(at + 1, knot.waits.length)} ${words().wait(wait)}.`;
    const named = sentence.flatMap((part) => (typeof part === "string" ? [] : part.card));
    const back = at > 0 ? [offer(words().previous, () => step(at - 1))] : [];
    const next = offer(words().next, () => step(at + 1));
    return {
      sentence,
      offers: at + 1 < knot.waits.length ? [done, ...back, next] : [...back, done],
      marks: { knot: knot.cards, named, layout: game.layout() },
      stays: true,
      known: parseKnowledge(game.toPosition()),
    };
  }

  notice.show(step(0));
}
