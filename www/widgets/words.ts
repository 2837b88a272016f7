// Lets a widget speak the page's language without being handed it.

import { createContext } from "preact";
import { LOCALES } from "../locales";

export const LocaleContext = createContext(LOCALES.en);
