// Small facts about a scene, for the modes that show the recursion.

import { type Call, core, type Scene } from "../core";

export function isFinished({ step, board }: Scene): boolean {
  return step === core.count(board);
}

/** The innermost call of a stack. */
export function topOf(stack: Call[]): Call {
  const call = stack.at(-1);
  if (!call) throw new Error("BUG: a stack starts at the whole board");
  return call;
}
