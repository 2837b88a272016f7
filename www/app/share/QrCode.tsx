import "./QrCode.css";
import type { JSX } from "preact";
import { encode } from "uqr";
import { Dialog } from "../../widgets/Dialog";
import { state, words } from "../store";
import { reach, sharedLink } from "./link";

/** The most that a QR code holds, at the lowest error correction. */
const QR_BYTES = 2953;

/** The code alone, as large as the screen, for a room to scan. */
export function QrDialog(): JSX.Element {
  const t = words.value.share;
  const local = reach();
  return (
    <Dialog title={words.value.header.qrCode}>
      <QrCode text={sharedLink(state.value)} />
      {local && <p class="note warning">{t[local]}</p>}
    </Dialog>
  );
}

export function QrCode({ text }: { text: string }): JSX.Element {
  if (text.length > QR_BYTES) return <span class="note">{words.value.share.longForQr}</span>;
  const { data, size } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words.value.share.qr}
    >
      <path d={modules.join("")} />
    </svg>
  );
}
