// Runs the searches, so that the page never waits for one.

import { hint, init, nextWinnable, review } from "../scorpion/index.js";
import { messageOf } from "./dom.js";

const searches = {
  hint: (view: string) => hint(view),
  review: (record: string) => review(record, { maxNodes: 1_000_000 }),
  winnable: (from: string, rules: string) => nextWinnable(from, rules, { maxNodes: 100_000 }),
};

export type Searches = typeof searches;
export type Question = {
  [Name in keyof Searches]: [Name, ...Parameters<Searches[Name]>];
}[keyof Searches];
export type Answer = { result: unknown } | { error: string };

async function answer(question: Question): Promise<Answer> {
  try {
    await init();
    const isWinnable = question[0] === "winnable";
    return {
      result: isWinnable
        ? searches.winnable(question[1], question[2])
        : searches[question[0]](question[1]),
    };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  void answer(data).then((reply) => {
    postMessage(reply);
  });
});
