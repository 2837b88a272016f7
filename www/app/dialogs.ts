// Every dialog, by its name.

import "../locales/share";
import { GoTo } from "./GoTo";
import { Help } from "./Help";
import { More } from "./More";
import { Options } from "./Options";
import { Sizes } from "./Sizes";
import { QrDialog } from "./share/QrCode";
import { Share } from "./share/Share";

export const DIALOGS = {
  more: More,
  "go-to": GoTo,
  sizes: Sizes,
  options: Options,
  share: Share,
  qr: QrDialog,
  help: Help,
};
