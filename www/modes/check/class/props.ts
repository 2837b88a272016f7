import type { Language } from "../../../locales";
import type { Send } from "../../../model/actions";
import type { Words } from "../../../model/words";
import type { Marking, MarkingAction } from "./marking";

export type ClassProps = { marking: Marking; lang: Language; send: Send<MarkingAction>; t: Words };
