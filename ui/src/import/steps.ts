// The preview has an undo of its own, since nothing in it has reached the class yet.

type Step = "undo" | "redo";

let stepper: ((step: Step) => void) | null = null;

/** Lets the open preview take the steps, until the function that this returns is called. */
export function takeSteps(take: (step: Step) => void): () => void {
  stepper = take;
  return () => (stepper = null);
}

export function stepThroughPreview(step: Step): void {
  stepper?.(step);
}
