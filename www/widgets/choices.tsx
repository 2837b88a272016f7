// The choices that several modes offer.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, ORDERS, type Order } from "../core";
import { size } from "../locales/numbers";
import type { Send } from "../model/actions";
import type { Words } from "../model/words";
import { Button, Choice, Select } from "./controls";
import { openDialog } from "./Dialog";

type OrderProps = { order: Order; send: Send<{ type: "order"; order: Order }>; t: Words };

export function OrderChoice({ order, send, t }: OrderProps): JSX.Element {
  return (
    <Choice
      class="order"
      name={t.playback.order}
      choices={ORDERS}
      chosen={order}
      label={(choice) => t.playback.orders[choice]}
      choose={(choice) => send({ type: "order", order: choice })}
    />
  );
}

/** A class has little use for a board above 64 × 64. */
const LARGEST_LISTED = 6;

function sizesListed(current: number, most: number): (number | "all")[] {
  const usual = Array.from({ length: Math.min(most, LARGEST_LISTED) }, (_, index) => index + 1);
  return most > LARGEST_LISTED ? [...new Set([...usual, current]), "all"] : usual;
}

type SizeProps = { board: Board; most: number; send: Send; t: Words };

export function SizeChoice({ board, most, send, t: { header: t } }: SizeProps): JSX.Element {
  const resize = (k: number): void => send({ type: "board", board: { ...board, k } });
  return useMemo(
    () => (
      <>
        <Button
          class="nudge"
          icon="minus"
          name={t.smaller}
          idle={board.k === 1}
          onClick={() => resize(board.k - 1)}
        />
        <Select
          class="quiet"
          name={t.size}
          choices={sizesListed(board.k, most)}
          chosen={board.k}
          label={(k) => (k === "all" ? t.allSizes : size(k))}
          choose={(k) => (k === "all" ? openDialog("sizes") : resize(k))}
        />
        <Button
          class="nudge"
          icon="plus"
          name={t.larger}
          idle={board.k === most}
          onClick={() => resize(board.k + 1)}
        />
      </>
    ),
    [board, most, t],
  );
}
