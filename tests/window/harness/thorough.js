/** Set for the long run, which repeats tests in further browsers, sizes and themes. */
export const THOROUGH = Boolean(process.env.LEGEGRUPPER_THOROUGH);

/** The options of such a repeat, so that a short run lists it as skipped. */
export const IF_THOROUGH = { skip: !THOROUGH && "needs LEGEGRUPPER_THOROUGH" };
