// All that is used of fflate, so that the rest stays out of the page.

export { deflateSync, inflateSync } from "fflate";
