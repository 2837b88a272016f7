import "./Scroller.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Props = {
  name: string;
  class?: string;
  /** When this changes, the elements marked `aria-current` are brought into sight, or else the top. */
  showing?: string;
  children: ComponentChildren;
};

/** A box that scrolls by itself, without moving the page. */
export function Scroller({ name, showing, children, ...rest }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (showing === undefined) return;
    const current = box.current?.querySelectorAll<HTMLElement>("[aria-current]") ?? [];
    const [first, last] = [current[0], current[current.length - 1]];
    if (!box.current) return;
    if (!first || !last) return box.current.scrollTo({ top: 0 });
    const { top, height } = box.current.getBoundingClientRect();
    const above = first.getBoundingClientRect().top - top;
    const below = last.getBoundingClientRect().bottom - top - height;
    if (above < 0 || below > 0) box.current.scrollTop += Math.min(above, (above + below) / 2);
  }, [showing]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={box} class={`scroller ${rest.class ?? ""}`} aria-label={name} tabIndex={0}>
      {children}
    </section>
  );
}
