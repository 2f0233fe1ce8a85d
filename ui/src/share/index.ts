export { printPlan } from "./print";
export { ShareView } from "./ShareView";
